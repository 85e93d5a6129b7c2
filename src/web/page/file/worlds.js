// A published editor, with its bar: a new world, another one, a download, and a game to give away.

import { start } from "../app.js";
import { button, form } from "../controls.js";
import { h } from "../dom.js";
import { download, downloadButton } from "../download.js";
import { requiredField } from "../edit/fields.js";
import { complain } from "../notices.js";
import { openDialog } from "../play/dialog.js";
import { spans } from "../story.js";
import { VIEWS } from "../views.js";
import { askForWorld } from "./opening.js";

/** @import { Call } from "../table.js" */
/** @import { EditView, State } from "../types.js" */
/** @import { TurnTo } from "./opening.js" */

const worldName = () => document.getElementById("world-name")?.textContent ?? "";

/**
 * @param {Call} call
 * @param {HTMLElement} blank This file's root element, as it was before the page began.
 */
export function startWorkbench(call, blank) {
  const edit = () => {
    const view = VIEWS.edit();
    view.element.prepend(worldsBar(call, blank, view.refresh));
    return view;
  };
  start({ ...VIEWS, edit }, (view) => `${view} · wend`, "edit");
}

/**
 * @param {Call} call
 * @param {HTMLElement} blank
 * @param {() => Promise<unknown>} refresh
 */
function worldsBar(call, blank, refresh) {
  /** @type {TurnTo} */
  const turnTo = async (name, bytes) => {
    const answer = await call("worlds", JSON.stringify({ name, bytes }));
    await refresh();
    return answer;
  };
  return h(
    "div",
    { class: "worlds", role: "group", "aria-label": "Worlds" },
    button("New", () => askForName(turnTo), { icon: "plus", class: "small" }),
    button("Open", () => askForWorld(call, turnTo), { icon: "folder", class: "small" }),
    downloadButton(worldName, { class: "small" }),
    button("Publish", () => publish(call, blank), { icon: "publish", class: "small" }),
  );
}

/** @param {TurnTo} turnTo */
function askForName(turnTo) {
  openDialog("A new world", (close) => [
    form(
      ({ name }) => (close(), turnTo(`${name.trim().replace(/\.txt$/i, "").replaceAll("/", "-")}.txt`, "")),
      { class: "row" },
      requiredField({ name: "name", "aria-label": "Name of its file", placeholder: "A name for its file" }),
      h("button", { class: "primary" }, "Begin"),
    ),
    h("p", {}, "The world that is open now stays in this browser, under Open."),
  ]);
}

/**
 * A game is this same file with another publication in it.
 * @param {Call} call
 * @param {HTMLElement} blank
 */
async function publish(call, blank) {
  /** @type {State<EditView>} */
  const { view } = await (await call("edit")).json();
  if (!view.room) return complain("There is nothing to publish yet. Make the first room.");
  const response = await call("publication");
  const publication = await response.text();
  if (!response.ok) return complain(publication);
  const write = () => {
    /** @type {HTMLElement} */ (blank.querySelector("#publication")).textContent = publication;
    /** @type {HTMLElement} */ (blank.querySelector("title")).textContent = JSON.parse(publication).name;
    const html = ['<!doctype html>\n<html lang="en">', blank.getHTML(), "</html>\n"];
    download(worldName().replace(/\.txt$/, ".html"), new Blob(html, { type: "text/html" }));
  };
  if (view.can_be_won) return write();
  openDialog("Publish it as it is?", (close) => [
    h("p", {}, spans(view.verdict)),
    button("Publish it all the same", () => (close(), write()), { class: "danger" }),
  ]);
}
