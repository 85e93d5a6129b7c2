// Pizza: the map of Hyattsville, and the pad on which an address is written.

import { checkbox, form, select } from "../controls.js";
import { classes, h } from "../dom.js";
import { paragraphs, spans } from "../story.js";
import { minigameView } from "./minigame.js";

/** @import { PizzaBoard, Point } from "../types.js" */
/** @import { Minigame } from "./minigame.js" */

const answersIn = (/** @type {PizzaBoard} */ { tally }) => tally.correct + tally.wrong + tally.invalid;

/**
 * Puts a column or a row into the address that is being written, in either order. `?` holds the other's place.
 * @param {string} written
 * @param {Partial<Point>} part
 * @param {boolean} isRoute Whether a whole address stays, with the next after it.
 */
function withPart(written, part, isRoute) {
  const pairs = [...written.matchAll(/(\d+|\?)[\s,]*(\d+|\?)?/g)].map(([, x, y = "?"]) => [x, y]);
  const [x, y] = (pairs.at(-1)?.includes("?") && pairs.pop()) || ["?", "?"];
  return [...(isRoute ? pairs : []), [part.x ?? x, part.y ?? y]].map((pair) => pair.join(",")).join(" ");
}

/**
 * A number on the map's edge writes itself on the pad, so that no keyboard is needed.
 * @param {PointerEvent} event
 * @param {Partial<Point>} part
 * @param {boolean} isRoute
 */
function writeNumber(event, part, isRoute) {
  const pad = /** @type {Element} */ (event.currentTarget).closest(".game")?.querySelector(".order input");
  if (!(pad instanceof HTMLInputElement)) return;
  pad.value = withPart(pad.value, part, isRoute);
  // Enter is to deliver next. On a phone the field would bring up a keyboard over the map.
  (event.pointerType === "touch" ? pad.form?.querySelector("button") : pad)?.focus({ preventScroll: true });
}

/** @param {PizzaBoard} board */
export function town(board) {
  const side = board.rows.length;
  const edge = (/** @type {"row" | "col"} */ scope, /** @type {number} */ number) => {
    const [label, part] = scope === "row" ? ["Row", { y: number }] : ["Column", { x: number }];
    const onclick = (/** @type {PointerEvent} */ event) => writeNumber(event, part, board.rules.at_once > 1);
    return h("th", { scope }, h("button", { onclick, tabindex: -1, "aria-label": `${label} ${number}` }, number));
  };
  const house = (/** @type {string} */ name, /** @type {number} */ x, /** @type {number} */ y) => {
    const isAt = (/** @type {Point | null} */ point) => point?.x === x && point.y === y;
    const visit = board.delivered_to.some(isAt) ? "fed" : isAt(board.knocked_at) && "knocked";
    return h("td", {}, h("span", { class: classes("house", visit), "data-key": visit && answersIn(board) }, name));
  };
  const rows = board.rows.map((names, top) =>
    h(
      "tr",
      {},
      edge("row", side - top),
      names.map((name, left) => house(name, left + 1, side - top)),
    ),
  );
  return h(
    "div",
    { class: classes("town", side > 8 && "crowded"), vars: { side } },
    h(
      "table",
      { "aria-label": "Map of Hyattsville" },
      h("tbody", {}, rows),
      h(
        "tfoot",
        {},
        h(
          "tr",
          {},
          h("td"),
          rows.map((_, left) => edge("col", left + 1)),
        ),
      ),
    ),
    board.delivered_to.length > 0 &&
      h("p", { class: "praise", "data-key": answersIn(board), "aria-hidden": true }, "Good Job!"),
  );
}

/**
 * @param {PizzaBoard} board
 * @param {(address: string) => unknown} deliver
 */
export function orderPad({ order, rules }, deliver) {
  return h(
    "div",
    { class: "order" },
    h("p", { role: "status" }, order ? spans(order) : "That was the last order."),
    order &&
      form(
        ({ address }, element) => (element.reset(), deliver(address)),
        { class: "row" },
        h("input", {
          name: "address",
          "aria-label": "Address",
          placeholder: rules.at_once > 1 ? "x,y  x,y  x,y" : "x,y",
          autocomplete: "off",
          required: true,
          "data-first": "",
        }),
        h("button", { class: "primary" }, "Deliver"),
      ),
  );
}

/** @param {Minigame<PizzaBoard>} minigame */
function draw({ board, choices, say, begin }) {
  const { correct, wrong, invalid, cold } = board.tally;
  const counts = Object.entries({
    Correct: correct,
    Wrong: wrong,
    Invalid: invalid,
    ...(board.rules.goes_cold && { Cold: cold }),
  });
  /** @type {[number, string][]} */
  const sizes = Array.from({ length: 14 }, (_, index) => [index + 2, `${index + 2} by ${index + 2}`]);
  /** @type {[number, string][]} */
  const routes = [1, 3, 4, 5, 6, 7, 8, 9].map((stops) => [stops, stops === 1 ? "one" : `${stops}, as a route`]);
  // Until play starts, the town follows the choices at once.
  const onchange = (/** @type {Event} */ event) =>
    answersIn(board) === 0 && /** @type {HTMLFormElement} */ (event.currentTarget).requestSubmit();
  const settings = form(
    ({ size, orders, atOnce, cold }) =>
      begin({ size: Number(size) || null, orders: Number(orders), at_once: Number(atOnce), goes_cold: Boolean(cold) }),
    { class: "settings", onchange },
    h("label", {}, "Town", select({ name: "size" }, [...sizes, [0, "the book's"]], choices.size ?? 0)),
    h(
      "label",
      {},
      "Orders",
      h("input", { name: "orders", type: "number", min: 1, required: true, value: choices.orders }),
    ),
    h("label", {}, "At a time", select({ name: "atOnce" }, routes, choices.at_once)),
    checkbox("Pizzas go cold", { name: "cold", checked: choices.goes_cold }),
    h("button", { class: classes(board.is_over && "primary") }, "New game"),
  );
  const panel = h(
    "div",
    { class: "panel" },
    h("header", {}, h("p", { class: "eyebrow" }, "Pizza"), h("h2", {}, board.is_over ? "Final score" : "Hyattsville")),
    orderPad(board, say),
    h(
      "div",
      { class: "said", role: "status" },
      paragraphs(board.said),
      board.delivered_to.length > 0 && h("p", { class: "is-good" }, "Good Job!"),
    ),
    h(
      "dl",
      { class: "counts" },
      counts.map(([name, count]) => h("div", {}, h("dt", {}, name), h("dd", {}, count))),
    ),
    settings,
  );
  return [h("div", { class: "game pizza" }, h("div", { class: "picture" }, town(board)), panel)];
}

export function pizzaView() {
  const soundOf = (/** @type {PizzaBoard} */ board) =>
    board.is_over ? "win" : answersIn(board) === 0 ? null : board.delivered_to.length > 0 ? "good" : "bump";
  return minigameView("pizza", { draw, soundOf });
}
