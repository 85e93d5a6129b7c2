// A room's exits, and the form for another.

import { button, checkbox, form, icon, select, submitButton } from "../controls.js";
import { h } from "../dom.js";
import { distance } from "../numbers.js";
import { removeButton } from "./fields.js";

/** @import { EditView, MapRoom, Room } from "../types.js" */
/** @import { Command, Dig } from "./view.js" */

/**
 * @param {EditView} view
 * @param {Room} room
 * @param {Command} command
 * @param {Dig} dig
 */
export function exits({ directions, map }, room, command, dig) {
  const rooms = map?.rooms ?? [];
  const labels = new Map(rooms.map(numbered));
  const drawn = rooms.find(({ number }) => number === room.number)?.exits ?? [];
  const free = directions.filter((name) => !room.exits.some(([taken]) => taken === name));
  const link = (/** @type {string} */ direction, /** @type {string | number} */ to, /** @type {boolean} */ isOneWay) =>
    command(`link ${direction} ${to}${isOneWay ? " one-way" : ""}`, room.number);

  const row = (/** @type {Room["exits"][number]} */ [direction, to, key]) =>
    h(
      "li",
      { "data-key": direction },
      h("span", { class: "direction" }, direction),
      button(labels.get(to) ?? `Room ${to}`, () => command(undefined, to), { class: "link" }),
      lockMark(key, room.gates.find(([locked]) => locked === direction)?.[1]),
      to !== room.number &&
        checkbox("one-way", {
          "aria-label": `The exit ${direction} is one-way`,
          checked: drawn.some((exit) => exit.direction === direction && exit.is_one_way),
          onchange: (/** @type {Event} */ { target }) =>
            link(direction, to, /** @type {HTMLInputElement} */ (target).checked),
        }),
      removeButton(`Remove the exit ${direction}`, () => command(`unlink ${direction}`, room.number)),
    );
  const add = (/** @type {Record<string, string>} */ { direction, to, oneWay }) =>
    to ? link(direction, to, Boolean(oneWay)) : dig(direction, room.number, Boolean(oneWay));
  return h(
    "section",
    {},
    h("h3", {}, icon("route"), "Exits"),
    h("ul", { class: "exits" }, room.exits.map(row)),
    free.length > 0 &&
      form(
        add,
        { class: "row new-exit" },
        select(
          { name: "direction", "aria-label": "Direction" },
          free.map((name) => [name, name]),
        ),
        select({ name: "to", "aria-label": "Leads to" }, [["", "a new room"], ...nearestRooms(rooms, room.number)]),
        checkbox("one-way", { name: "oneWay" }),
        submitButton("plus", "Add the exit"),
      ),
  );
}

/**
 * @param {string | null} key
 * @param {string[]} [conditions]
 */
function lockMark(key, conditions) {
  const needs = [key && `without ${key}`, conditions && `unless ${conditions.join(", and ")}`].filter(Boolean);
  const label = `locked, ${needs.join(", and ")}`;
  return needs.length > 0 && h("span", { role: "img", "aria-label": label, title: label }, icon("lock"));
}

/**
 * @param {MapRoom} room
 * @returns {[number, string]}
 */
function numbered({ number, label }) {
  return [number, `${number} · ${label}`];
}

/**
 * A longer list is slow, and no use. `link` at the command line reaches any room.
 * @param {MapRoom[]} rooms
 * @param {number} number
 */
function nearestRooms(rooms, number) {
  const MOST_LISTED = 100;
  const here = rooms.find((room) => room.number === number) ?? rooms[0];
  const nearest = rooms.toSorted((one, other) => distance(here, one) - distance(here, other)).slice(0, MOST_LISTED);
  return nearest.sort((one, other) => one.number - other.number).map(numbered);
}
