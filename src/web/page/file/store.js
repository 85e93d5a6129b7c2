// Keeps in the browser what the engine writes, and tells the engine what other tabs have written.

import { h } from "../dom.js";

/** @typedef {Record<string, string | null>} Changes Null removes a key. */

const NOTHING_KEPT =
  "Nothing is being kept, because this browser's storage is blocked or full. " +
  "You can go on, but what you save lasts only until you close or reload this page.";

export class Store {
  #prefix;
  /** @type {Changes} */
  #news = {};
  /** They are tried again with the next change. @type {Map<string, string | null>} */
  #unkept = new Map();
  #warning = h("p", { class: "banner", role: "alert" }, NOTHING_KEPT);

  /** @param {string} prefix Sets this file's keys apart from those of all others on its host. */
  constructor(prefix) {
    this.#prefix = prefix;
    this.#attempt(() => Object.entries(localStorage).forEach(([key, value]) => this.#hear(key, value)));
    addEventListener("storage", ({ key, newValue }) => this.#hear(key ?? "", newValue));
  }

  takeNews() {
    const news = this.#news;
    this.#news = {};
    return news;
  }

  /** @param {Changes} changes */
  keep(changes) {
    if (Object.keys(changes).length === 0) return;
    for (const [key, value] of Object.entries(changes)) this.#unkept.set(key, value);
    this.#attempt(() => {
      // Removals come last, so that what has moved to another key is never lost.
      const all = [...this.#unkept];
      for (const [key, value] of all) if (value !== null) localStorage.setItem(this.#prefix + key, value);
      for (const [key, value] of all) if (value === null) localStorage.removeItem(this.#prefix + key);
      this.#unkept.clear();
    });
  }

  /**
   * @param {string} key
   * @param {string | null} value
   */
  #hear(key, value) {
    if (key.startsWith(this.#prefix)) this.#news[key.slice(this.#prefix.length)] = value;
  }

  /** @param {() => void} use */
  #attempt(use) {
    try {
      use();
      this.#warning.remove();
    } catch {
      if (!this.#warning.isConnected) document.querySelector("main")?.before(this.#warning);
    }
  }
}
