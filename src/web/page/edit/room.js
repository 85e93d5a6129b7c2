// The form for one room.

import { button, checkbox, form, icon, select, submitButton } from "../controls.js";
import { h } from "../dom.js";
import { distance } from "../numbers.js";
import { liveField, parts, removeButton } from "./fields.js";

/** @import { EditView, MapRoom, Room } from "../types.js" */
/** @import { Command } from "./view.js" */
/** @typedef {(line: string) => Promise<boolean>} CommandHere */

const OBSTACLE_PARTS = [
  ["Obstacle", "A troll."],
  ["Remedy", "a goat"],
  ["Without it", "It roars."],
  ["With it", "It runs."],
];

/** @type {[string, string][]} */
const WAYS_PAST = [
  ["none", "carrying the remedy"],
  ["darts", "a win at darts"],
  ["pizza", "a win at pizza"],
  ["arena", "a win in the arena"],
];

/**
 * @param {EditView} view
 * @param {Room} room
 * @param {Command} command
 * @param {(direction: string, room: number) => unknown} dig
 */
export function roomForm(view, room, command, dig) {
  /** @type {CommandHere} */
  const here = (line) => command(line, room.number);
  return h(
    "div",
    { "data-key": room.number },
    h(
      "header",
      {},
      h("h2", {}, `Room ${room.number}`),
      room.is_start
        ? h("span", { class: "start" }, icon("start"), "The start")
        : button("Make it the start", () => here("start"), { class: "small" }),
      button("Try from here", () => here("play here"), { class: "small" }),
    ),
    liveField(room.name, (text) => here(`name ${text}`), {
      "aria-label": "Name",
      placeholder: "A short name, if you like",
      class: "name",
    }),
    liveField(room.description, (text) => here(`describe ${text}`), {
      "aria-label": "Description",
      class: "description",
    }),
    exits(view, room, command, dig),
    things("item", "Items", room.items, here),
    obstacles(room.obstacles, here),
    things("treasure", "Treasures", room.treasures, here),
    extras(room, here),
    h(
      "footer",
      {},
      button("Remove this room", () => here(`remove room ${room.number}`), { class: "small danger" }),
    ),
  );
}

/**
 * @param {EditView} view
 * @param {Room} room
 * @param {Command} command
 * @param {(direction: string, room: number) => unknown} dig
 */
function exits({ directions, map }, room, command, dig) {
  const labels = new Map(map?.rooms.map(numbered));
  const free = directions.filter((name) => !room.exits.some(([taken]) => taken === name));
  const row = (/** @type {Room["exits"][number]} */ [direction, to, key]) =>
    h(
      "li",
      { "data-key": direction },
      h("span", { class: "direction" }, direction),
      button(labels.get(to) ?? `Room ${to}`, () => command(undefined, to), { class: "link" }),
      key && h("span", { role: "img", "aria-label": `locked, without ${key}`, title: key }, icon("lock")),
      removeButton(`Remove the exit ${direction}`, () => command(`unlink ${direction}`, room.number)),
    );
  const add = (/** @type {Record<string, string>} */ { direction, to, oneWay }) =>
    to ? command(`link ${direction} ${to}${oneWay ? " one-way" : ""}`, room.number) : dig(direction, room.number);
  return h(
    "section",
    {},
    h("h3", {}, icon("route"), "Exits"),
    h("ul", {}, room.exits.map(row)),
    free.length > 0 &&
      form(
        add,
        { class: "row new-exit" },
        select(
          { name: "direction", "aria-label": "Direction" },
          free.map((name) => [name, name]),
        ),
        select({ name: "to", "aria-label": "Leads to" }, [
          ["", "a new room"],
          ...nearestRooms(map?.rooms ?? [], room.number),
        ]),
        checkbox("one way", { name: "oneWay" }),
        submitButton("plus", "Add the exit"),
      ),
  );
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

/**
 * @param {"item" | "treasure"} kind
 * @param {string} title
 * @param {string[]} names
 * @param {CommandHere} here
 */
function things(kind, title, names, here) {
  const row = (/** @type {string} */ name, /** @type {number} */ index) =>
    h(
      "li",
      {},
      liveField(name, (text) => here(`change ${kind} #${index + 1} | ${parts([text])}`), {
        "aria-label": `${kind} ${index + 1}`,
      }),
      removeButton(`Remove ${name}`, () => here(`remove ${kind} #${index + 1}`)),
    );
  return h(
    "section",
    {},
    h("h3", {}, icon(kind), title),
    h("ul", {}, names.map(row)),
    form(
      async ({ name }, element) => (await here(`${kind} ${name}`)) && element.reset(),
      { class: "row" },
      h("input", { name: "name", required: true, "aria-label": `New ${kind}`, placeholder: `Another ${kind}` }),
      submitButton("plus", `Add the ${kind}`),
    ),
  );
}

/**
 * @param {Room["obstacles"]} present
 * @param {CommandHere} here
 */
function obstacles(present, here) {
  const card = (/** @type {Room["obstacles"][number]} */ [texts, game], /** @type {number} */ index) => {
    // A part that is left empty stays as it is.
    const change = (/** @type {number} */ part, /** @type {string} */ text) =>
      here(`change obstacle #${index + 1} | ${parts(texts.map((_, other) => (other === part ? text : "")))}`);
    const fields = OBSTACLE_PARTS.map(([label], part) =>
      h(
        "label",
        {},
        label,
        liveField(texts[part], (text) => change(part, text), { "aria-label": label }),
      ),
    );
    const remove = removeButton(`Remove ${texts[0]}`, () => here(`remove obstacle #${index + 1}`));
    const onchange = (/** @type {Event} */ event) =>
      here(`challenge obstacle #${index + 1} | ${/** @type {HTMLSelectElement} */ (event.target).value}`);
    const way = h("label", {}, "Passed by", select({ onchange }, WAYS_PAST, game ?? "none"));
    return h("li", {}, h("div", { class: "parts" }, fields, way), remove);
  };
  const add = async (/** @type {Record<string, string>} */ values, /** @type {HTMLFormElement} */ element) => {
    if (!(await here(`obstacle ${parts(OBSTACLE_PARTS.map(([label]) => values[label]))}`))) return;
    element.reset();
    element.closest("details")?.removeAttribute("open");
  };
  const fields = OBSTACLE_PARTS.map(([label, placeholder]) =>
    h("label", {}, label, h("input", { name: label, required: true, placeholder })),
  );
  return h(
    "section",
    {},
    h("h3", {}, icon("obstacle"), "Obstacles"),
    h("ul", {}, present.map(card)),
    h(
      "details",
      {},
      h("summary", {}, "Another obstacle"),
      form(add, { class: "parts" }, fields, h("button", { class: "small" }, "Add the obstacle")),
    ),
  );
}

/**
 * @param {Room} room
 * @param {CommandHere} here
 */
function extras({ light, exits, extras: told }, here) {
  const keyField = (/** @type {Room["exits"][number]} */ [direction, , key]) =>
    h(
      "label",
      { "data-key": direction },
      `Key ${direction}`,
      liveField(key, (text) => here(`lock ${direction} with ${parts([text])}`), {
        placeholder: "not locked",
        "aria-label": `Key ${direction}`,
      }),
    );
  const lightField = h(
    "label",
    {},
    "Light",
    liveField(light, (text) => here(`dark ${text}`), { placeholder: "not dark", "aria-label": "Light" }),
  );
  const owner = (/** @type {Room["extras"][number]} */ [name, fields]) =>
    h(
      "div",
      {},
      h("h4", {}, name),
      fields.map(([label, text]) => h("p", {}, h("span", { class: "is-aside" }, `${label.trim()} `), text)),
    );
  return h(
    "section",
    { class: "extras" },
    h("h3", {}, icon("lock"), "Extras"),
    h(
      "details",
      {},
      h("summary", {}, "Darkness and locks"),
      h("div", { class: "parts" }, lightField, exits.map(keyField)),
    ),
    h("div", { class: "told-extras" }, told.map(owner)),
    h("p", { class: "is-aside" }, "For the rest, type ", h("code", {}, "help extras"), " at the command line."),
  );
}
