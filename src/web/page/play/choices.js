// What can be done in this room, or at the end of the game.

import { button, icon } from "../controls.js";
import { h } from "../dom.js";
import { openMenu, phraseButtons } from "./menus.js";
import { pileName } from "./pack.js";
import { askToRestore } from "./saves.js";

/** @import { Menu, Pile, PlayView, Say } from "../types.js" */

/**
 * @param {PlayView} view
 * @param {Say} say
 */
export function choices(view, say) {
  const verdict = (/** @type {string} */ words) =>
    h("strong", {}, words, view.ending !== null && h("small", { dir: "auto" }, `Ending: ${view.ending}`));
  if (view.is_won) {
    const again = button("Play again", () => say("restart"), { class: "primary" });
    return h("div", { class: "ending won" }, icon("treasure"), verdict("You have won."), again);
  }
  if (view.is_lost) {
    const undo = button("Undo the last turn", () => say("undo"), { class: "primary" });
    const restore = !view.is_trial && button("Restore a game", () => askToRestore(view, say));
    return h("div", { class: "ending lost" }, icon("heart"), verdict("You have lost."), undo, restore);
  }
  if (view.challenge?.is_won === null) return [];
  const sight = (/** @type {string} */ name) =>
    button(name, () => say(`examine ${name}`), { class: "link", dir: "auto", "aria-label": `Examine ${name}` });
  const take = (/** @type {Pile} */ pile) =>
    button(h("span", {}, "Take ", h("bdi", {}, pileName(pile))), () => say(pile.commands[0]), {
      class: "take",
      icon: pile.is_treasure ? "treasure" : "item",
    });
  const thing = (/** @type {Menu} */ menu) =>
    button(menu.name, () => openMenu(menu, view, say), { class: "link", dir: "auto" });
  const sights = [...view.sights.map(sight), ...view.menus.filter((menu) => !menu.is_carried).map(thing)];
  return [
    sights.length > 0 && h("p", { class: "sights" }, icon("look"), sights),
    view.can_try && button("Take up the challenge", () => say("try"), { class: "primary" }),
    // Where things have menus, each is taken from its own, which leaves room for the story.
    ...(view.menus.length > 0 && view.items.length > 1 ? [] : view.items.map(take)),
    view.items.length > 1 && button("Take all", () => say("take all"), { class: "take" }),
    ...phraseButtons(view.phrases, say),
  ];
}
