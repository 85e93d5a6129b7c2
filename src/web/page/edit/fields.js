// Fields whose texts go to the editor as parts of commands, and are never read as anything but text.

import { iconButton } from "../controls.js";
import { h, isField, isTouched } from "../dom.js";

/** @import { Attributes } from "../dom.js" */

/** A file holds each text on one line. @param {string} text */
const onOneLine = (text) => text.replace(/\s*\n\s*/g, " ").trim();

/** The editor's way to give several texts. @param {string[]} texts */
export const parts = (texts) => texts.map((text) => onOneLine(text).replaceAll("|", "\\|")).join(" | ");

/** `none` takes an extra away, so an empty field says that, and the word itself is escaped. @param {string} text */
export const orNone = (text) => text.replace(/^\\*none$/i, "\\$&") || "none";

/**
 * @param {string} label
 * @param {() => unknown} remove
 */
export function removeButton(label, remove) {
  return iconButton("close", label, remove);
}

/** A field of a form. Left blank, it would have the editor ask for the text. @param {Attributes} attributes */
export function requiredField(attributes) {
  return h("input", { required: true, pattern: ".*\\S.*", ...attributes });
}

/**
 * Its text is sent when it is left, or on Enter. Only one with a placeholder may be emptied.
 * @param {string} title What it is called where its text is spoken of.
 * @param {string | null} text
 * @param {(text: string, field: HTMLElement) => unknown} change
 * @param {Attributes} attributes
 */
export function liveField(title, text, change, attributes) {
  const send = (/** @type {Event} */ { currentTarget: field }) => {
    if (!isField(field) || !isTouched(field)) return;
    const typed = onOneLine(field.value);
    if (typed || attributes.placeholder) change(typed, field);
    else takeBack(field);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.isComposing) return;
    if (event.key === "Escape" && isField(event.currentTarget)) takeBack(event.currentTarget);
    if (event.key !== "Enter") return;
    event.preventDefault();
    send(event);
  };
  return h("textarea", { rows: 1, "data-title": title, onchange: send, onkeydown, ...attributes }, text);
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
function takeBack(field) {
  field.value = field.defaultValue;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
