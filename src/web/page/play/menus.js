// In a world with rules: what can be done with a thing, or without one.

import { button } from "../controls.js";
import { h, update } from "../dom.js";
import { openDialog } from "./dialog.js";

/** @import { Menu, PlayView, Say } from "../types.js" */

/** More phrases than this wait behind one button. */
const MOST_IN_A_ROW = 2;

/** @param {string} text */
const capitalized = (text) => text.replace(/^./, (letter) => letter.toUpperCase());

/** @param {string[]} pieces A command, cut where a thing has yet to be chosen. */
const withBlanks = (pieces) => capitalized(pieces.join(" … ").trim());

/**
 * @param {Menu} menu
 * @param {PlayView} view
 * @param {Say} say
 */
export function openMenu(menu, view, say) {
  if (menu.commands.length === 1) return void say(menu.commands[0][0]);
  const others = view.menus.filter((other) => other !== menu);
  const commands = menu.commands.filter((pieces) => pieces.length === 1 || others.length > 0);
  openDialog(capitalized(menu.name), (close) => {
    const list = h("div", { class: "menu" });
    /** @param {string[]} pieces */
    const choose = (pieces) => {
      const [start, next, ...rest] = pieces;
      if (next === undefined) return (close(), say(start.trim()));
      const fill = (/** @type {Menu} */ other) =>
        button(h("bdi", {}, other.name), () => choose([`${start} ${other.typed} ${next}`, ...rest]));
      update(list, h("p", {}, withBlanks(pieces)), others.map(fill));
      list.querySelector("button")?.focus();
    };
    list.append(...commands.map((pieces) => button(h("bdi", {}, withBlanks(pieces)), () => choose(pieces))));
    return [list];
  });
}

/**
 * The buttons for the phrases that name no thing.
 * @param {string[]} phrases
 * @param {Say} say
 */
export function phraseButtons(phrases, say) {
  const buttons = (/** @type {() => void} */ first) =>
    phrases.map((phrase) => button(h("bdi", {}, capitalized(phrase)), () => (first(), say(phrase)), { class: "phrase" }));
  if (phrases.length <= MOST_IN_A_ROW) return buttons(() => {});
  const open = () => openDialog("Do something else", (close) => [h("div", { class: "menu" }, buttons(close))]);
  return [button("Do something else…", open, { class: "phrase" })];
}
