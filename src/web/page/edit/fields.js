// Fields whose texts go to the editor as parts of commands.

import { iconButton } from "../controls.js";
import { h, isField, isTouched } from "../dom.js";

/** @import { Attributes } from "../dom.js" */

/** A file holds each text on one line. @param {string} text */
const onOneLine = (text) => text.replace(/\s*\n\s*/g, " ").trim();

/** The editor's way to give several texts. @param {string[]} texts */
export const parts = (texts) => texts.map((text) => onOneLine(text).replaceAll("|", "\\|")).join(" | ");

/**
 * @param {string} label
 * @param {() => unknown} remove
 */
export function removeButton(label, remove) {
  return iconButton("close", label, remove);
}

/**
 * Its text is sent when it is left, or on Enter. Only one with a placeholder may be emptied.
 * @param {string | null} text
 * @param {(text: string) => Promise<boolean>} change
 * @param {Attributes} attributes
 */
export function liveField(text, change, attributes) {
  const send = async (/** @type {Event} */ { currentTarget: field }) => {
    if (!isField(field) || !isTouched(field) || field.dataset.sent === field.value) return;
    const typed = (field.dataset.sent = field.value);
    const line = onOneLine(typed) || (attributes.placeholder ? "none" : "");
    const isSettled = !line || (await change(line));
    if (isSettled && field.value === typed) field.value = field.defaultValue;
    delete field.dataset.sent;
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Escape" && isField(event.currentTarget))
      event.currentTarget.value = event.currentTarget.defaultValue;
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    send(event);
  };
  return h("textarea", { rows: 1, onchange: send, onkeydown, ...attributes }, text);
}
