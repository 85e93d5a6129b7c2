// The buttons above the map.

import { repeatable } from "../clicks.js";
import { button, iconButton } from "../controls.js";
import { classes, h } from "../dom.js";
import { downloadButton } from "../download.js";

/** @import { Attributes } from "../dom.js" */
/** @import { EditView, State } from "../types.js" */
/** @import { Tour } from "./tour.js" */
/** @import { Command } from "./view.js" */

/**
 * @param {State<EditView>} state
 * @param {object} editor
 * @param {Command} editor.command
 * @param {() => unknown} editor.save
 * @param {Tour} editor.tour
 * @param {boolean} editor.hasUnsentText
 */
export function toolbarActions(state, { command, save, tour, hasUnsentText }) {
  const { view } = state;
  const isUnsaved = view.is_unsaved || hasUnsentText;
  return [
    button("Walkthrough", () => tour.open("walkthrough"), { icon: "route", disabled: !view.can_be_won }),
    view.has_dead_end && button("Dead end", () => tour.open("dead-end"), { icon: "dead-end" }),
    button("Try it", () => command("play"), { icon: "play", disabled: !view.room }),
    h("span", { class: "gap" }),
    iconButton("undo", "Undo", () => command("undo"), repeatable("undo")),
    iconButton("redo", "Redo", () => command("redo"), repeatable("redo")),
    state.has_file
      ? button(isUnsaved ? "Save" : "Saved", save, { icon: "save", class: classes("save", isUnsaved && "primary") })
      : downloadWorld(state, {
          class: classes(isUnsaved && "primary"),
          title: "This world is built in, so it has no file to save to.",
        }),
  ];
}

/**
 * @param {State<unknown>} state
 * @param {Attributes} attributes
 */
export function downloadWorld({ has_file, name }, attributes) {
  const file = has_file ? name.replace(/.*[\\/]/, "") : `${name}.txt`;
  return downloadButton(() => file, attributes);
}
