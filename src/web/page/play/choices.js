// What can be done in this room, or at the end of the game.

import { button, icon } from "../controls.js";
import { h } from "../dom.js";
import { pileName } from "./pack.js";
import { askToRestore } from "./saves.js";

/** @import { Pile, PlayView, Say } from "../types.js" */

/**
 * @param {PlayView} view
 * @param {Say} say
 */
export function choices(view, say) {
  if (view.is_won) {
    const again = button("Play again", () => say("restart"), { class: "primary" });
    return h("div", { class: "ending won" }, icon("treasure"), h("strong", {}, "You have won."), again);
  }
  if (view.is_lost) {
    const undo = button("Undo the last turn", () => say("undo"), { class: "primary" });
    const restore = !view.is_trial && button("Restore a game", () => askToRestore(view, say));
    return h("div", { class: "ending lost" }, icon("heart"), h("strong", {}, "You have lost."), undo, restore);
  }
  if (view.challenge?.is_won === null) return [];
  const sight = (/** @type {string} */ name) =>
    button(name, () => say(`examine ${name}`), { class: "link", dir: "auto", "aria-label": `Examine ${name}` });
  const take = (/** @type {Pile} */ pile) =>
    button(h("span", {}, "Take ", h("bdi", {}, pileName(pile))), () => say(pile.commands[0]), {
      class: "take",
      icon: pile.is_treasure ? "treasure" : "item",
    });
  return [
    view.sights.length > 0 && h("p", { class: "sights" }, icon("look"), view.sights.map(sight)),
    view.can_try && button("Take up the challenge", () => say("try"), { class: "primary" }),
    ...view.items.map(take),
    view.items.length > 1 && button("Take all", () => say("take all"), { class: "take" }),
  ];
}
