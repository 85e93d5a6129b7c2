// Where a published file begins: it starts its own engine, and then shows the same page as the server.

import { h } from "../dom.js";
import { complain } from "../notices.js";
import { connectTo } from "../table.js";
import { part, startEngine } from "./engine.js";
import { carryOn } from "./reload.js";
import { Store } from "./store.js";

/** @import { Publication } from "../types.js" */

/** @type {Publication} */
const { name, has_editor } = JSON.parse(part("publication"));
const blank = /** @type {HTMLElement} */ (has_editor && document.documentElement.cloneNode(true));

if (!has_editor) {
  document.body.classList.add("published-game");
  document.querySelector("nav")?.remove();
  document.querySelector("h1")?.replaceChildren(h("bdi", {}, name));
}

/** Gives the function that starts them. */
async function loadGameViews() {
  const [{ start }, { playView }] = await Promise.all([import("../app.js"), import("../play/view.js")]);
  return () => start({ play: playView }, () => name);
}

async function loadAllViews() {
  const { startWorkbench } = await import("./worlds.js");
  return () => startWorkbench(call, blank);
}

const key = `wend ${JSON.stringify([location.pathname, has_editor || name])} `;
const call = startEngine(new Store(key));
// The views load while the engine gets ready.
const [opened, showViews] = await Promise.all([
  call("open", part("publication")),
  has_editor ? loadAllViews() : loadGameViews(),
]);

if (opened.ok) {
  connectTo(await carryOn(call, key));
  showViews();
} else {
  complain(await opened.text());
}
