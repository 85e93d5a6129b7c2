// What the engine says: lines of tagged spans, and the log that they gather in.

import { button } from "./controls.js";
import { h, update } from "./dom.js";
import { offersIn } from "./offers.js";

/** @import { Entry, Line } from "./types.js" */

const MOST_ENTRIES = 500;

/** A name within a sentence takes its own direction, and leaves the sentence its own. @param {Line} line */
export function spans(line) {
  const dir = line.spans.length > 1 ? "auto" : null;
  return line.spans.flatMap(([role, text]) => {
    if (role === "plain") return text;
    if (role !== "command") return h("span", { class: `is-${role}`, dir }, text);
    const command = text.trimEnd();
    return [h("code", {}, command.replace(/^`(.*)`$/, "$1")), text.slice(command.length)];
  });
}

/** Rows that follow one another are a drawing or a table, and stay together. @param {Line[]} lines */
export function paragraphs(lines) {
  /** @type {HTMLElement[]} */
  const made = [];
  for (const line of lines) {
    const last = made.at(-1);
    if (line.is_row && last instanceof HTMLPreElement) last.append("\n", ...spans(line));
    else if (line.spans.length > 0)
      made.push(line.is_row ? h("pre", { tabindex: 0 }, spans(line)) : h("p", { dir: "auto" }, spans(line)));
  }
  return made;
}

/**
 * A command and its answer. An answer that begins by repeating the command stands in for it.
 * @param {string | null} command
 * @param {Line[]} lines
 */
export function exchange(command, lines) {
  const opening = lines.at(0)?.spans.at(0)?.[1];
  const isRepeated = opening?.toLowerCase() === `moving ${command?.replace(/^go /, "")}`;
  return [
    command !== null && h("p", { class: "echo" }, isRepeated ? opening : verbAndRest(command)),
    ...paragraphs(lines.slice(Number(isRepeated))),
  ];
}

/** What follows the verb may be a name in another script. @param {string} command */
function verbAndRest(command) {
  const rest = command.indexOf(" ") + 1;
  return [command.slice(0, rest), h("bdi", {}, command.slice(rest))];
}

export class Story {
  #offers = h("div", { class: "offers" });
  #log = h("div", { role: "log" });
  #say;

  /**
   * @param {string} label
   * @param {(line: string) => unknown} say
   */
  constructor(label, say) {
    this.#say = say;
    this.element = h("section", { class: "story", tabindex: 0, "aria-label": label }, this.#log, this.#offers);
    new ResizeObserver(() => this.#showLatest()).observe(this.element);
  }

  /** @param {Entry[]} entries */
  add(entries) {
    const latest = entries.at(-1);
    if (!latest) return;
    for (const { command, lines } of entries) {
      if (command === null) this.clear();
      this.#log.append(h("div", { class: "entry" }, exchange(command, lines)));
    }
    while (this.#log.childElementCount > MOST_ENTRIES) this.#log.firstElementChild?.remove();
    update(
      this.#offers,
      [...offersIn(latest.lines)].map(([command, label]) => button(label, () => this.#say(command))),
    );
    // Scrolling at once would wait, in Chromium, until the last frame has been drawn.
    requestAnimationFrame(() => this.#showLatest());
  }

  clear() {
    this.#log.replaceChildren();
  }

  /** Scrolls to the start of the latest entry, or as much further as it takes to show its last warning. */
  #showLatest() {
    const latest = this.#log.lastElementChild;
    if (!(latest instanceof HTMLElement)) return;
    const MARGIN = 8;
    const start = latest.previousSibling ? latest.offsetTop - MARGIN : 0;
    const warning = [...latest.querySelectorAll("p:has(> .is-warning)")].at(-1);
    const end = warning instanceof HTMLElement ? latest.offsetTop + warning.offsetTop + warning.offsetHeight : 0;
    const room = this.element.clientHeight - this.#offers.offsetHeight - MARGIN;
    this.element.scrollTop = Math.max(start, end - room);
  }
}
