// What rules work with, in the world as a whole: items that start in no room, a capacity, counters and claims.

import { button, form, icon, submitButton } from "../controls.js";
import { h } from "../dom.js";
import { clauseField, keyed } from "./clauses.js";
import { liveField, parts, removeButton, requiredField } from "./fields.js";

/** @import { Child } from "../dom.js" */
/** @import { Rulebook } from "../types.js" */
/** @import { Command } from "./view.js" */

/**
 * @param {Rulebook} rulebook
 * @param {Command} command
 */
export function propsSection(rulebook, command) {
  const capacity = liveField(
    "capacity",
    rulebook.capacity?.toString() ?? null,
    (text, field) => command(`capacity ${text || "none"}`, undefined, field),
    { placeholder: "no limit", "aria-label": "Capacity" },
  );
  return h(
    "section",
    { class: "props" },
    h("h3", {}, icon("item"), "The whole world"),
    folded(
      "Carried at the start",
      rulebook.carried,
      unplaced("carried", rulebook.carried, command),
      h("div", { class: "parts" }, h("label", {}, "Capacity", capacity)),
    ),
    folded("Offstage, until a rule moves them", rulebook.offstage, unplaced("offstage", rulebook.offstage, command)),
    folded("Counters", rulebook.counters, counters(rulebook, command)),
    folded("What must never happen", rulebook.claims, claims(rulebook, command)),
  );
}

/**
 * @param {string} title
 * @param {unknown[]} entries
 * @param {...(Child | Child[])} children
 */
function folded(title, entries, ...children) {
  return h("details", {}, h("summary", {}, title, entries.length > 0 && ` (${entries.length})`), ...children);
}

/**
 * @param {"carried" | "offstage"} place
 * @param {string[]} names
 * @param {Command} command
 */
function unplaced(place, names, command) {
  const row = (/** @type {string} */ name, /** @type {number} */ index) => {
    const thing = `${place} #${index + 1}`;
    return h(
      "li",
      {},
      liveField(
        `name of ${place} item ${index + 1}`,
        name,
        (text, field) => command(`change ${thing} | ${parts([text])}`, undefined, field),
        { "aria-label": `${place} item ${index + 1}` },
      ),
      button("Put here", () => command(`move ${thing} here`), { class: "small", title: `Put ${name} in this room` }),
      removeButton(`Remove ${name}`, () => command(`remove ${thing}`)),
    );
  };
  return [
    h("ul", {}, names.map(row)),
    form(
      ({ name }, element) => command(`${place} ${name}`, undefined, element),
      { class: "row", "data-title": `new ${place} item` },
      requiredField({ name: "name", "aria-label": `New ${place} item`, placeholder: "A new item, or one from a room" }),
      submitButton("plus", `Add the ${place} item`),
    ),
  ];
}

/**
 * @param {Rulebook} rulebook
 * @param {Command} command
 */
function counters({ counters: all }, command) {
  const row = (/** @type {Rulebook["counters"][number]} */ [name, max, start]) => {
    const number = (
      /** @type {string} */ label,
      /** @type {number} */ value,
      /** @type {(text: string) => string[]} */ range,
    ) =>
      h(
        "label",
        { class: "amount" },
        label,
        liveField(
          `${label} of ${name}`,
          String(value),
          (text, field) => command(`counter ${parts([name, ...range(text)])}`, undefined, field),
          { "aria-label": `${label} of ${name}`, inputmode: "numeric" },
        ),
      );
    const rename = (/** @type {string} */ text, /** @type {HTMLElement} */ field) =>
      command(`rename counter ${parts([name, text])}`, undefined, field);
    return h(
      "li",
      {},
      liveField(`name of ${name}`, name, rename, { "aria-label": `Name of ${name}` }),
      number("start", start, (text) => [String(max), text]),
      number("max", max, (text) => [text.replace(/^none$/i, "\\$&"), String(start)]),
      removeButton(`Remove ${name}`, () => command(`counter ${parts([name])} | none`)),
    );
  };
  return [
    h("ul", {}, all.map(row)),
    form(
      ({ name, max }, element) => command(`counter ${parts([name, max])}`, undefined, element),
      { class: "row", "data-title": "new counter" },
      requiredField({ name: "name", "aria-label": "New counter", placeholder: "Another counter" }),
      requiredField({ name: "max", "aria-label": "Its max", placeholder: "max", pattern: "\\d+", class: "amount" }),
      submitButton("plus", "Add the counter"),
    ),
  ];
}

/**
 * @param {Rulebook} rulebook
 * @param {Command} command
 */
function claims(rulebook, command) {
  const row = (/** @type {string[]} */ conditions, /** @type {number} */ index) =>
    h(
      "li",
      {},
      h("p", {}, conditions.join(", and ")),
      removeButton(`Remove claim ${index + 1}`, () => command(`remove never ${index + 1}`)),
    );
  return [
    h("ul", {}, rulebook.claims.map(row)),
    form(
      ({ never }, element) => never.trim() && command(`never ${parts(keyed("if", never))}`, undefined, element),
      { class: "rule-form", "data-title": "new claim" },
      clauseField(rulebook, "if", { name: "never", label: "Never", placeholder: "all of these at once" }),
      h("button", { class: "small" }, "Add the claim"),
    ),
  ];
}
