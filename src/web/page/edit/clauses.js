// Fields that hold phrases, conditions or effects, one to a line, and the dialog that composes one from the
// world's own names. The forms and the names both come from the server.

import { button, form, iconButton, select } from "../controls.js";
import { h, update } from "../dom.js";
import { orNone } from "./fields.js";

/** @import { Rulebook, Vocabulary } from "../types.js" */
/** @typedef {"on" | "if" | "do"} Key */

/** @type {Record<Key, string>} */
const NOUNS = { on: "phrase", if: "condition", do: "effect" };

/** The blanks that are typed, each with an example. Any other is chosen from a list. @type {Record<string, string>} */
const TYPED = { WORDS: "pull", FLAG: "gate open", ENDING: "a name, if you like", N: "1" };

/** @param {string} text */
export const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/**
 * A part of a command for each line, or the one that says there are none.
 * @param {string} key
 * @param {string} text
 */
export function keyed(key, text) {
  const lines = linesOf(text);
  return (lines.length > 0 ? lines : [""]).map((line) => `${key} ${orNone(line)}`);
}

/**
 * @param {Rulebook} rulebook
 * @param {Key} key
 * @param {{ name: string, label: string, lines?: string[], placeholder?: string }} field
 */
export function clauseField(rulebook, key, { name, label, lines = [], placeholder }) {
  const onclick = (/** @type {MouseEvent} */ { currentTarget }) => {
    const field = /** @type {HTMLElement} */ (currentTarget).parentElement?.querySelector("textarea");
    if (field) compose(rulebook, key, (clause) => append(field, clause));
  };
  return h(
    "div",
    { class: "clauses" },
    h("label", {}, label, h("textarea", { name, rows: 1, placeholder, "aria-label": label }, lines.join("\n"))),
    iconButton("plus", `${label}: choose ${key === "do" ? "an" : "a"} ${NOUNS[key]}`, () => {}, { onclick }),
  );
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {string} line
 */
function append(field, line) {
  field.value = [...linesOf(field.value), line].join("\n");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {Rulebook} rulebook
 * @param {Key} key
 * @param {(clause: string) => void} take
 */
function compose({ forms, vocabulary }, key, take) {
  const choices = (/** @type {string} */ blank) => vocabulary[/** @type {keyof Vocabulary} */ (blank)] ?? [];
  const isBlank = (/** @type {string} */ word) => word === word.toUpperCase();
  const canBeFilled = (/** @type {string} */ word) => !isBlank(word) || word in TYPED || choices(word).length > 0;
  const offered = (forms[key] ?? []).filter((shape) => shape.split(" ").every(canBeFilled));

  const blanks = h("div", { class: "blanks" });
  const showBlanks = (/** @type {string} */ shape) => {
    const words = shape.split(" ");
    const piece = (/** @type {string} */ word, /** @type {number} */ index) => {
      const isRepeat = words.indexOf(word) < index;
      return isBlank(word) ? blankField(word, index, choices(word), isRepeat) : h("span", {}, word);
    };
    update(blanks, h("div", { "data-key": shape }, words.map(piece)));
  };
  const submit = (/** @type {Record<string, string>} */ values) => {
    const words = values.shape.split(" ").map((word, index) => values[index]?.trim() ?? word);
    dialog.close();
    take(words.filter(Boolean).join(" "));
  };
  const onchange = (/** @type {Event} */ { target }) => showBlanks(/** @type {HTMLSelectElement} */ (target).value);
  const title = `Choose ${key === "do" ? "an" : "a"} ${NOUNS[key]}`;
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("h2", {}, title),
    form(
      submit,
      { class: "stack" },
      select(
        { name: "shape", "aria-label": "Form", onchange },
        offered.map((shape) => [shape, shape]),
      ),
      blanks,
      button("Add", () => {}, { type: "submit", class: "primary" }),
    ),
    iconButton("close", "Close", () => dialog.close()),
  );
  showBlanks(offered[0]);
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {string} blank
 * @param {number} name
 * @param {string[]} choices
 * @param {boolean} isRepeat
 */
function blankField(blank, name, choices, isRepeat) {
  const attributes = { name, "aria-label": isRepeat ? `second ${blank.toLowerCase()}` : blank.toLowerCase() };
  const option = (/** @type {string} */ choice) => /** @type {[string, string]} */ ([choice, choice]);
  if (!(blank in TYPED)) return select(attributes, choices.map(option));
  if (blank === "N") return h("input", { ...attributes, type: "number", min: 0, value: TYPED.N, required: true });
  const placeholder = isRepeat ? "with" : TYPED[blank];
  const field = h("input", { ...attributes, placeholder, required: blank !== "ENDING" });
  const offer = (/** @type {string} */ choice) => button(choice, () => (field.value = choice), { class: "small" });
  return h("div", { class: "typed" }, field, choices.length > 0 && h("div", { class: "known" }, choices.map(offer)));
}
