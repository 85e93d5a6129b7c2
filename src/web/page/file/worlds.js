// The bar of a published editor: a new world, another one, a download, and a game to give away.

import { button, form } from "../controls.js";
import { h } from "../dom.js";
import { download, downloadButton } from "../download.js";
import { requiredField } from "../edit/fields.js";
import { complain } from "../notices.js";
import { openDialog } from "../play/dialog.js";
import { spans } from "../story.js";

/** @import { Call } from "../table.js" */
/** @import { EditView, State } from "../types.js" */

const MOST_BYTES = 32 * 1024 * 1024;

const worldName = () => document.getElementById("world-name")?.textContent ?? "";

/**
 * @param {Call} call
 * @param {HTMLElement} blank This file's root element, as it was before the page began.
 * @param {() => Promise<unknown>} refresh
 */
export function worldsBar(call, blank, refresh) {
  /** With no bytes, it is a world that is kept already. @param {string} name @param {string} [bytes] */
  const turnTo = async (name, bytes) => {
    const response = await call("worlds", JSON.stringify({ name, bytes }));
    complain(await response.text());
    await refresh();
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

/** @param {(name: string, bytes: string) => unknown} turnTo */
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
 * @param {Call} call
 * @param {(name: string, bytes?: string) => unknown} turnTo
 */
async function askForWorld(call, turnTo) {
  /** @type {string[]} */
  const names = await (await call("worlds")).json();
  openDialog("Open a world", (close) => {
    const onchange = async (/** @type {Event} */ event) => {
      const file = /** @type {HTMLInputElement} */ (event.target).files?.[0];
      if (!file) return;
      close();
      if (file.size > MOST_BYTES) complain(`${file.name} is too large to open here.`);
      else inBase64(file).then((bytes) => turnTo(file.name, bytes), () => complain(`${file.name} cannot be read.`));
    };
    const row = (/** @type {string} */ name) => h("li", {}, button(h("bdi", {}, name), () => (close(), turnTo(name))));
    return [
      h("label", { class: "stack" }, "From a file", h("input", { type: "file", onchange })),
      h("p", {}, "Or one that is kept in this browser:"),
      h("ul", { class: "saves" }, names.map(row)),
    ];
  });
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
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
