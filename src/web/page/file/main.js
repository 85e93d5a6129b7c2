// Where a published file begins: it starts its own engine, and then shows the same page as the server.

import { VIEWS, start } from "../app.js";
import { h } from "../dom.js";
import { complain } from "../notices.js";
import { connectTo } from "../table.js";
import { part, startEngine } from "./engine.js";
import { carryOn } from "./reload.js";
import { Store } from "./store.js";
import { worldsBar } from "./worlds.js";

/** @import { Publication } from "../types.js" */

/** @type {Publication} */
const { name, has_editor } = JSON.parse(part("publication"));
const blank = /** @type {HTMLElement} */ (has_editor && document.documentElement.cloneNode(true));

if (!has_editor) {
  document.body.classList.add("published-game");
  document.querySelector("nav")?.remove();
  document.querySelector("h1")?.replaceChildren(h("bdi", {}, name));
}

const key = `wend ${JSON.stringify([location.pathname, has_editor || name])} `;
const call = startEngine(new Store(key));
const opened = await call("open", part("publication"));

function editView() {
  const view = VIEWS.edit();
  view.element.prepend(worldsBar(call, blank, view.refresh));
  return view;
}

if (opened.ok) {
  connectTo(await carryOn(call, key));
  if (has_editor) start({ ...VIEWS, edit: editView }, (view) => `${view} · wend`, "edit");
  else start({ play: VIEWS.play }, () => name);
} else {
  complain(await opened.text());
}
