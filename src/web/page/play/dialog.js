// A dialog over the game.

import { iconButton } from "../controls.js";
import { h } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} title
 * @param {(close: () => void) => Child[]} content
 */
export function openDialog(title, content) {
  const dialog = h("dialog", { "aria-label": title, closedby: "any", onclose: () => dialog.remove() });
  const close = () => dialog.close();
  dialog.append(h("h2", { dir: "auto" }, title), h("div", { class: "stack" }, content(close)), iconButton("close", "Close", close));
  document.body.append(dialog);
  dialog.showModal();
}
