// Fields for the extras that are not rules: the world's title and texts, health, healing, damage and patrols.

import { checkbox, form, icon } from "../controls.js";
import { h } from "../dom.js";
import { liveField, orNone, parts, removeButton, requiredField } from "./fields.js";

/** @import { Extras, Patrol, Room } from "../types.js" */
/** @import { CommandHere } from "./room.js" */
/** @import { Command } from "./view.js" */

const PATROL_PARTS = [
  ["Remedy", "none: it must be dodged"],
  ["Without it", "the usual words"],
  ["With it", "the usual words"],
  ["Sound", "what is heard next door"],
];

/**
 * @param {CommandHere} send
 * @param {object} field
 * @param {string} field.label
 * @param {string} [field.of] What it belongs to, where there are several.
 * @param {string | number | null} field.value
 * @param {string} [field.placeholder] Without one, it may not be emptied.
 * @param {(text: string) => string} field.line
 */
function labelled(send, { label, of, value, placeholder, line }) {
  const name = of ? `${label}: ${of}` : label;
  const change = (/** @type {string} */ text, /** @type {HTMLElement} */ field) => send(line(text), field);
  const field = liveField(`field “${name}”`, String(value ?? ""), change, { "aria-label": name, placeholder });
  return h("label", {}, label, field);
}

/**
 * @param {CommandHere} send
 * @param {string} of
 * @param {string} target How the editor is told which one is meant.
 * @param {string | null} value
 */
function damageField(send, of, target, value) {
  const line = (/** @type {string} */ text) => `damage ${parts([target, text || "1"])}`;
  return labelled(send, { label: "Damage", of, value, placeholder: "1 point; or a number, or all", line });
}

/**
 * What the room's items and obstacles do. Healing and damage are there only in a world with health.
 * @param {Room} room
 * @param {Extras} extras
 * @param {CommandHere} here
 */
export function thingExtras(room, { items, damages, health }, here) {
  const item = (/** @type {string} */ of, /** @type {number} */ index) => {
    const [{ examine, heals, is_used_up }, target] = [items[index], `item #${index + 1}`];
    const line = (/** @type {string} */ verb) => (/** @type {string} */ text) =>
      `${verb} ${parts([target, orNone(text)])}`;
    return [
      h("h4", {}, of),
      labelled(here, { label: "A close look", of, value: examine, placeholder: "nothing special", line: line("examine") }),
      health !== null &&
        labelled(here, { label: "Heals", of, value: heals, placeholder: "no points", line: line("heals") }),
      checkbox("Used up as a remedy", {
        "aria-label": `Used up as a remedy: ${of}`,
        checked: is_used_up,
        onchange: () => here(`used-up ${target}${is_used_up ? " | none" : ""}`),
      }),
    ];
  };
  const obstacle = (/** @type {Room["obstacles"][number]} */ [[of]], /** @type {number} */ index) => [
    h("h4", {}, of),
    damageField(here, of, `obstacle #${index + 1}`, damages[index]),
  ];
  const fields = [...room.items.flatMap(item), ...(health === null ? [] : room.obstacles.flatMap(obstacle))];
  return h(
    "details",
    {},
    h("summary", {}, "Healing, damage and used-up things"),
    h("div", { class: "parts" }, fields),
    health === null && h("p", { class: "is-aside" }, "Nothing heals or hurts until the player is given health, below."),
  );
}

/**
 * @param {Extras} extras
 * @param {Command} command
 */
export function storySection(extras, command) {
  /** @type {CommandHere} */
  const send = (line, source) => command(line, undefined, source);
  const credit = (/** @type {"title" | "author"} */ verb, /** @type {string} */ label) =>
    labelled(send, { label, value: extras[verb], placeholder: "none", line: (text) => `${verb} ${orNone(parts([text]))}` });
  const health = labelled(send, {
    label: "Points",
    of: "health",
    value: extras.health,
    placeholder: "none: nothing hurts",
    line: (text) => `health ${text || "none"}`,
  });
  return h(
    "section",
    { class: "extras" },
    h("h3", {}, icon("start"), "The game"),
    h(
      "details",
      {},
      h("summary", {}, "Title and texts"),
      h(
        "div",
        { class: "parts" },
        credit("title", "Title"),
        credit("author", "Author"),
        paragraphs(send, "Introduction", extras.introduction),
        paragraphs(send, "Ending", extras.ending),
      ),
    ),
    h("details", {}, h("summary", {}, "Health"), h("div", { class: "parts" }, health)),
    h(
      "details",
      {},
      h("summary", {}, "Patrols", extras.patrols.length > 0 && ` (${extras.patrols.length})`),
      h("ul", {}, extras.patrols.map((patrol) => patrolCard(send, patrol, extras.health !== null))),
      newPatrol(send),
    ),
  );
}

/**
 * A field for each paragraph, and an empty one for the next.
 * @param {CommandHere} send
 * @param {"Introduction" | "Ending"} title
 * @param {string | null} whole
 */
function paragraphs(send, title, whole) {
  const all = [...(whole?.trim().split(/\n\s*\n/) ?? []), ""];
  return all.map((value, index) =>
    labelled(send, {
      label: index === 0 ? title : `Paragraph ${index + 1}`,
      of: index === 0 ? undefined : title.toLowerCase(),
      value,
      placeholder: index === 0 ? "none" : "another paragraph",
      line: (text) => `${title.toLowerCase()} ${orNone(parts(all.with(index, text).filter(Boolean)))}`,
    }),
  );
}

/**
 * @param {CommandHere} send
 * @param {Patrol} patrol
 * @param {boolean} hasHealth
 */
function patrolCard(send, { description: of, route, texts, damage }, hasHealth) {
  // A part that is left empty stays as it is.
  const change = (/** @type {number} */ part, /** @type {string} */ text) =>
    `patrol ${parts([of, ...Array(part).fill(""), text])}`;
  const fields = [
    labelled(send, { label: "Patrol", of, value: of, line: (text) => `rename ${parts([of, text])}` }),
    labelled(send, { label: "Route", of, value: route, line: (text) => change(0, orNone(text)) }),
    ...PATROL_PARTS.map(([label, placeholder], part) =>
      labelled(send, { label, of, value: texts[part], placeholder, line: (text) => change(part + 1, orNone(text)) }),
    ),
    hasHealth && damageField(send, of, of, damage),
  ];
  return h("li", {}, h("div", { class: "parts" }, fields), removeButton(`Remove ${of}`, () => send(change(0, "none"))));
}

/** @param {CommandHere} send */
function newPatrol(send) {
  return form(
    ({ description, route }, element) => send(`patrol ${parts([description, orNone(route.trim())])}`, element),
    { class: "parts", "data-title": "new patrol" },
    h("label", {}, "New patrol", requiredField({ name: "description", placeholder: "A night watchman." })),
    h("label", {}, "Calls at", requiredField({ name: "route", placeholder: "rooms, such as 3, 5" })),
    h("button", { class: "small" }, "Add the patrol"),
  );
}
