// The compass: a point for each direction, lit where there is an exit.

import { repeatable } from "../clicks.js";
import { button, iconButton, onArrow } from "../controls.js";
import { classes, h } from "../dom.js";
import { COMPASS } from "../map/geometry.js";

/** The command for a move. A bare direction could be taken for the answer to "which key?". @param {string} direction */
export const move = (direction) => `go ${direction}`;

/** The command for a step east and south. @param {number} east @param {number} south */
export function step(east, south) {
  return move(east ? (east > 0 ? "east" : "west") : south > 0 ? "south" : "north");
}

/**
 * @param {string[]} exits
 * @param {string[]} barred These look shut, but can be tried.
 * @param {(line: string) => unknown} say
 */
export function compass(exits, barred, say) {
  const isOpen = (/** @type {string} */ direction) => exits.includes(direction) || barred.includes(direction);
  const go = (/** @type {string} */ direction) => isOpen(direction) && say(move(direction));
  // A shut way keeps its button, so that a keyboard's focus does not fall off it.
  const attributes = (/** @type {string} */ direction, /** @type {string} */ kind) => ({
    class: classes(kind, !exits.includes(direction) && "shut"),
    "aria-label": `Go ${direction}`,
    "aria-disabled": !isOpen(direction),
    tabindex: isOpen(direction) ? 0 : -1,
    ...repeatable(direction),
  });
  const point = (/** @type {string} */ direction, /** @type {number} */ eighths) => {
    const letters = direction.match(/north|south|east|west/g)?.map((word) => word[0].toUpperCase());
    const own = {
      ...attributes(direction, eighths % 2 ? "point minor" : "point"),
      vars: { turn: `${eighths * 45}deg` },
    };
    return button(h("span", { "data-letters": letters?.join("") }), () => go(direction), own);
  };
  const onkeydown = onArrow((arrow) => say(step(...arrow)));
  const stair = (/** @type {string} */ direction) => button(direction, () => go(direction), attributes(direction, ""));
  return [
    h(
      "div",
      { class: "rose", onkeydown },
      COMPASS.map(point),
      iconButton("look", "Look", () => say("look"), { class: "hub" }),
    ),
    h("div", { class: "stairs" }, ["up", "down", "in", "out"].map(stair)),
  ];
}
