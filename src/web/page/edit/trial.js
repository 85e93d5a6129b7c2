// What an author has above the game while trying the world.

import { button } from "../controls.js";
import { h } from "../dom.js";

/** @import { PlayView } from "../types.js" */

/**
 * @param {PlayView} view
 * @param {(line: string) => unknown} say
 * @param {(phrase: string) => unknown} makeRule
 */
export function trialTools({ trial }, say, makeRule) {
  if (!trial) return [];
  const { phrase, values } = trial;
  const value = (/** @type {[string, string]} */ [name, text]) => h("li", {}, `${name}: `, h("strong", {}, text));
  return [
    button("Make this a rule", () => phrase && makeRule(phrase), {
      class: "small",
      disabled: !phrase,
      title: phrase ? `A rule for this room, on: ${phrase}` : null,
    }),
    button("Why not?", () => say("why not"), {
      class: "small",
      disabled: !phrase,
      title: "Which rule took the last command, and why others did not",
    }),
    values.length > 0 &&
      h("ul", { class: "values", "aria-label": "Flags and counters", tabindex: 0 }, values.map(value)),
  ];
}
