// The form for one room.

import { button, checkbox, form, icon, select, submitButton } from "../controls.js";
import { h } from "../dom.js";
import { exits } from "./exits.js";
import { thingExtras } from "./extras.js";
import { liveField, orNone, parts, removeButton, requiredField } from "./fields.js";
import { gates } from "./gates.js";
import { showRules } from "./rules.js";

/** @import { EditView, Room } from "../types.js" */
/** @import { Command, Dig } from "./view.js" */
/** @typedef {(line: string, source?: HTMLElement) => Promise<boolean>} CommandHere */

const OBSTACLE_PARTS = [
  ["Obstacle", "A troll.", "description"],
  ["Remedy", "a goat, or nothing", "remedy"],
  ["Without it", "It roars.", "text for failure"],
  ["With it", "It runs.", "text for success"],
];

/** @type {[string, string][]} */
const WAYS_PAST = [
  ["none", "carrying the remedy"],
  ["darts", "a win at darts"],
  ["pizza", "a win at pizza"],
  ["arena", "a win in the arena"],
];

/** @param {Command} command */
export function firstRoomForm(command) {
  return form(
    ({ text }, element) => command(`add ${text}`, undefined, element),
    { class: "first-room", "data-title": "first room" },
    h("h2", {}, "A new world"),
    h("label", {}, "Where does the player start?", requiredField({ name: "text", placeholder: "A windy hilltop." })),
    h("button", { class: "primary" }, "Make the first room"),
  );
}

/**
 * @param {EditView} view
 * @param {Room} room
 * @param {Command} command
 * @param {Dig} dig
 */
export function roomForm(view, room, command, dig) {
  /** @type {CommandHere} */
  const here = (line, source) => command(line, room.number, source);
  return h(
    "div",
    { "data-key": room.number, "data-form-of": room.number },
    h(
      "header",
      {},
      h("h2", {}, `Room ${room.number}`),
      room.is_start
        ? h("span", { class: "start" }, icon("start"), "The start")
        : button("Set as start", () => here("start"), { class: "small" }),
      button("Try from here", () => here("play here"), { class: "small" }),
      button(`Rules (${view.rulebook.rules.filter((rule) => rule.is_here).length})`, showRules, {
        class: "small link",
        icon: "rule",
      }),
    ),
    liveField("name", room.name, (text, field) => here(`name ${orNone(text)}`, field), {
      "aria-label": "Name",
      placeholder: "A short name, if you like",
      class: "name",
    }),
    liveField("description", room.description, (text, field) => here(`describe ${text}`, field), {
      "aria-label": "Description",
      class: "description",
    }),
    exits(view, room, command, dig),
    things("item", "Items", room.items, here, room.fixed),
    obstacles(room.obstacles, here),
    things("treasure", "Treasures", room.treasures, here),
    extras(room, view, here),
    h(
      "footer",
      {},
      button("Remove this room", () => here(`remove room ${room.number}`), { class: "small danger" }),
    ),
  );
}

/**
 * @param {"item" | "treasure"} kind
 * @param {string} title
 * @param {string[]} names
 * @param {CommandHere} here
 * @param {string[]} [fixed] Those that cannot be taken, if any can be made so.
 */
function things(kind, title, names, here, fixed) {
  const row = (/** @type {string} */ name, /** @type {number} */ index) =>
    h(
      "li",
      {},
      liveField(
        `name of ${kind} ${index + 1}`,
        name,
        (text, field) => here(`change ${kind} #${index + 1} | ${parts([text])}`, field),
        { "aria-label": `${kind} ${index + 1}` },
      ),
      fixed &&
        checkbox("fixed", {
          "aria-label": `${name} is fixed`,
          checked: fixed.includes(name),
          onchange: () => here(`fixed item #${index + 1}${fixed.includes(name) ? " | none" : ""}`),
        }),
      removeButton(`Remove ${name}`, () => here(`remove ${kind} #${index + 1}`)),
    );
  return h(
    "section",
    {},
    h("h3", {}, icon(kind), title),
    h("ul", {}, names.map(row)),
    form(
      ({ name }, element) => here(`${kind} ${name}`, element),
      { class: "row", "data-title": `new ${kind}` },
      requiredField({ name: "name", "aria-label": `New ${kind}`, placeholder: `Another ${kind}` }),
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
      `change obstacle #${index + 1} | ${parts(texts.map((_, other) => (other === part ? text : "")))}`;
    const fields = OBSTACLE_PARTS.map(([label, , title], part) =>
      h(
        "label",
        {},
        label,
        liveField(`${title} of obstacle ${index + 1}`, texts[part], (text, field) => here(change(part, text), field), {
          "aria-label": label,
        }),
      ),
    );
    const remove = removeButton(`Remove ${texts[0]}`, () => here(`remove obstacle #${index + 1}`));
    const onchange = (/** @type {Event} */ event) =>
      here(`challenge obstacle #${index + 1} | ${/** @type {HTMLSelectElement} */ (event.target).value}`);
    const way = h("label", {}, "Passed by", select({ onchange }, WAYS_PAST, game ?? "none"));
    return h("li", {}, h("div", { class: "parts" }, fields, way), remove);
  };
  const add = async (/** @type {Record<string, string>} */ values, /** @type {HTMLFormElement} */ element) => {
    const isAdded = await here(`obstacle ${parts(OBSTACLE_PARTS.map(([label]) => values[label]))}`, element);
    if (isAdded) element.closest("details")?.removeAttribute("open");
  };
  const fields = OBSTACLE_PARTS.map(([label, placeholder]) =>
    h("label", {}, label, requiredField({ name: label, placeholder })),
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
      form(
        add,
        { class: "parts", "data-title": "new obstacle" },
        fields,
        h("button", { class: "small" }, "Add the obstacle"),
      ),
    ),
  );
}

/**
 * @param {Room} room
 * @param {EditView} view
 * @param {CommandHere} here
 */
function extras(room, view, here) {
  const { light, exits, extras: told } = room;
  const keyField = (/** @type {Room["exits"][number]} */ [direction, , key]) =>
    h(
      "label",
      { "data-key": direction },
      `Key ${direction}`,
      liveField(
        `key for going ${direction}`,
        key,
        (text, field) => here(`lock ${direction} with ${parts([orNone(text)])}`, field),
        { placeholder: "not locked", "aria-label": `Key ${direction}` },
      ),
    );
  const lightField = h(
    "label",
    {},
    "Light",
    liveField("light", light, (text, field) => here(`dark without ${orNone(text)}`, field), {
      placeholder: "not dark",
      "aria-label": "Light",
    }),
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
    thingExtras(room, view.extras, here),
    gates(room, view.rulebook, here),
    h("div", { class: "told-extras" }, told.map(owner)),
    h("p", { class: "is-aside" }, "For the rest, type ", h("code", {}, "help extras"), " at the command line."),
  );
}
