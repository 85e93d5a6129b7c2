// What the player has: health, treasures and the inventory.

import { button, icon } from "../controls.js";
import { classes, h } from "../dom.js";
import { openMenu } from "./menus.js";

/** @import { Icon } from "../controls.js" */
/** @import { Pile, PlayView, Say } from "../types.js" */

/** More are told as a number alone. */
const MOST_PIPS = 8;

/** @param {Pile} pile */
export function pileName({ name, count }) {
  return count > 1 ? `${name} ×${count}` : name;
}

/** @param {PlayView} view */
export function tally({ health, treasures, points, moves }) {
  return [
    health && gauge("Health", "heart", health),
    treasures[1] > 0 && gauge("Treasures", "treasure", treasures),
    points !== null && h("div", {}, h("dt", {}, "Points"), h("dd", {}, points)),
    h("div", {}, h("dt", {}, "Moves"), h("dd", {}, moves)),
  ];
}

/**
 * @param {string} label
 * @param {Icon} name
 * @param {[number, number]} amounts
 */
function gauge(label, name, [filled, most]) {
  const pips = Array.from({ length: most <= MOST_PIPS ? most : 0 }, (_, pip) =>
    h("span", { class: classes("pip", pip < filled && "full") }, icon(name)),
  );
  return h(
    "div",
    {},
    h("dt", {}, label),
    h("dd", {}, pips, h("span", { class: classes(pips.length > 0 && "unseen") }, `${filled} of ${most}`)),
  );
}

/**
 * @param {PlayView} view
 * @param {boolean} canAct
 * @param {Say} say
 */
export function inventory(view, canAct, say) {
  const piles = view.inventory;
  const row = (/** @type {Pile} */ pile) => {
    const verb = (/** @type {string} */ command) => command.split(" ")[0];
    const name = [icon(pile.is_treasure ? "treasure" : "item"), h("bdi", {}, pileName(pile))];
    const commands = canAct ? pile.commands : [];
    const menu = view.menus.find((menu) => menu.is_carried && menu.name === pile.name);
    return h(
      "li",
      {},
      button(name, () => (menu ? openMenu(menu, view, say) : say(`examine ${pile.name}`)), {
        class: classes("bare name", menu && "has-menu"),
        "aria-label": menu ? null : `Examine ${pileName(pile)}`,
        disabled: !canAct,
      }),
      commands.map((command) =>
        button(verb(command), () => say(command), { class: "small", "aria-label": `${verb(command)} ${pile.name}` }),
      ),
    );
  };
  return [
    h("h2", {}, "You carry"),
    piles.length > 0 ? h("ul", {}, piles.map(row)) : h("p", { class: "is-aside" }, "Nothing yet."),
  ];
}
