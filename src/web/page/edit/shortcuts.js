// Ctrl-S, Ctrl-Z and Ctrl-Shift-Z.

import { isField, isTouched } from "../dom.js";

/** @import { Command } from "./view.js" */

/**
 * Undo and redo belong to a field while it has typing of its own to act on, and otherwise to the world.
 * @param {HTMLElement} desk
 * @param {Command} command
 * @param {() => unknown} save
 */
export function listenForShortcuts(desk, command, save) {
  /** The field whose typing was the last thing to be undone. @type {EventTarget | null} */
  let undoneIn = null;
  desk.addEventListener("input", (event) => {
    undoneIn = event instanceof InputEvent && event.inputType === "historyUndo" ? event.target : null;
  });

  addEventListener("keydown", (event) => {
    if (!desk.checkVisibility() || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    const [key, field] = [event.key.toLowerCase(), document.activeElement];
    if (key === "s") {
      event.preventDefault();
      // Leaving a field sends its text, which must go before the save.
      if (isField(field)) {
        field.blur();
        field.focus();
      }
      save();
    } else if (key === "z") {
      if (isField(field) && (isTouched(field) || (event.shiftKey && undoneIn === field))) return;
      event.preventDefault();
      undoneIn = null;
      command(event.shiftKey ? "redo" : "undo");
    }
  });
}
