// Shows the view that the address names, and keeps it in step with the engine.

import { ignoreSecondClicks } from "./clicks.js";
import { iconButton } from "./controls.js";
import { update } from "./dom.js";
import { changeSetting, setting } from "./settings.js";
import { hasSound, sound } from "./sound.js";

/** @typedef {{ element: HTMLElement, refresh: () => Promise<unknown> }} View */

const MILLISECONDS_BETWEEN_LOOKS = 2000;

/** @type {{ makers: Record<string, () => View>, title: (view: string) => string, first: string }} */
let site;
/** @type {Map<string, View>} */
const views = new Map();

function currentView() {
  const name = Object.hasOwn(site.makers, location.hash.slice(1)) ? location.hash.slice(1) : site.first;
  const view = views.get(name) ?? site.makers[name]();
  views.set(name, view);
  return { name, view };
}

function turnToView() {
  const { name, view } = currentView();
  document.querySelector("main")?.replaceChildren(view.element);
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
    if (link.ariaCurrent) document.title = site.title(link.textContent);
  }
  view.refresh();
}

/** Finds out about other tabs, and about a server that has stopped. */
async function keepLooking() {
  if (!document.hidden) await currentView().view.refresh().catch(reportError);
  setTimeout(keepLooking, MILLISECONDS_BETWEEN_LOOKS);
}

function showSettings() {
  const theme = setting("theme");
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = theme ?? "";
  const set = (/** @type {"theme" | "sound"} */ key, /** @type {string} */ value) => () => {
    changeSetting(key, value);
    showSettings();
    if (key === "sound") sound("take");
  };
  update(
    /** @type {HTMLElement} */ (document.getElementById("settings")),
    iconButton(hasSound() ? "sound" : "silent", "Sound", set("sound", hasSound() ? "off" : "on"), {
      "aria-pressed": hasSound(),
    }),
    iconButton("moon", "Dark colours", set("theme", isDark ? "light" : "dark"), { "aria-pressed": isDark }),
  );
}

/**
 * @param {Record<string, () => View>} makers
 * @param {(view: string) => string} title Gives the tab's title.
 * @param {string} [first] The view for an address that names none.
 */
export function start(makers, title, first = "play") {
  site = { makers, title, first };
  addEventListener("hashchange", turnToView);
  addEventListener("focus", () => currentView().view.refresh());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", showSettings);
  ignoreSecondClicks();
  showSettings();
  turnToView();
  setTimeout(keepLooking, MILLISECONDS_BETWEEN_LOOKS);
}
