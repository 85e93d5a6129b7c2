// The conditions on a room's exits and on its light.

import { checkbox, form } from "../controls.js";
import { h } from "../dom.js";
import { clauseField, keyed } from "./clauses.js";
import { parts } from "./fields.js";

/** @import { Room, Rulebook } from "../types.js" */
/** @import { CommandHere } from "./room.js" */

/**
 * @param {Room} room
 * @param {Rulebook} rulebook
 * @param {CommandHere} here
 */
export function gates(room, rulebook, here) {
  /**
   * @param {string} start The command, up to its conditions.
   * @param {{ label: string, lines?: string[], placeholder: string }} field
   */
  const conditionsForm = (start, field) =>
    form(
      ({ conditions }, element) => here(`${start} ${parts(keyed("if", conditions))}`, element),
      { class: "gate", "data-key": start, "data-title": `condition “${field.label}”` },
      clauseField(rulebook, "if", { name: "conditions", ...field }),
      h("button", { class: "small", "aria-label": `Set: ${field.label}` }, "Set"),
    );
  const lock = (/** @type {Room["exits"][number]} */ [direction]) => {
    const [, lines, isHidden] = room.gates.find(([locked]) => locked === direction) ?? [];
    const onchange = () => here(`hidden ${direction}${isHidden ? " none" : ""}`);
    return h(
      "div",
      { "data-key": direction },
      conditionsForm(`lock ${direction}`, { label: `Open ${direction} if`, lines, placeholder: "always" }),
      lines && checkbox(`Hide the way ${direction} until then`, { checked: isHidden, onchange }),
    );
  };
  return h(
    "details",
    {},
    h("summary", {}, "Conditions on exits and light"),
    room.exits.map(lock),
    room.lit.length === 0 && conditionsForm("dark", { label: "Dark if", lines: room.dark, placeholder: "never" }),
    room.dark.length === 0 && conditionsForm("lit", { label: "Lit only if", lines: room.lit, placeholder: "always" }),
  );
}
