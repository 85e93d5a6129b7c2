// A game on the screen. It serves for the game proper and for an author's trial.

import { repeatable } from "../clicks.js";
import { ARROWS, button } from "../controls.js";
import { h, isField, update } from "../dom.js";
import { ChallengePanel } from "../games/challenge.js";
import { Chart } from "../map/chart.js";
import { COMPASS } from "../map/geometry.js";
import { Prompt } from "../prompt.js";
import { sound } from "../sound.js";
import { Story } from "../story.js";
import { choices } from "./choices.js";
import { compass, move, step } from "./compass.js";
import { inventory, tally } from "./pack.js";
import { askToRestore, askToSave } from "./saves.js";

/** @import { Child } from "../dom.js" */
/** @import { Entry, PlayView, Say } from "../types.js" */

export class Stage {
  element = h("div", { class: "stage" });
  #say;
  #story;
  #chart;
  #challenge;
  #here = -1;
  /** The challenge's board as it was last shown, in JSON. */
  #board = "";
  /** @type {Map<HTMLElement, string>} */
  #drawn = new Map();
  #choices = h("div", { class: "choices", role: "group", "aria-label": "Here" });
  #tools = h("div", { class: "tools", role: "group", "aria-label": "Game" });
  #compass = h("div", { class: "compass", role: "group", "aria-label": "Compass" });
  #tally = h("dl", { class: "tally" });
  #pack = h("section", { class: "pack", "aria-label": "Inventory", tabindex: 0 });

  /** @param {Say} say */
  constructor(say) {
    this.#say = say;
    this.#story = new Story("Story", say);
    this.#challenge = new ChallengePanel(say, this.element, () => this.#story.element.focus());
    const pick = (/** @type {number} */ room, /** @type {string | null | undefined} */ onward) =>
      say([room !== this.#here && `go to ${room}`, onward && move(onward)].filter(Boolean).join(". ") || "look");
    this.#chart = new Chart({ isNumbered: false, pick, step: (east, south) => say(step(east, south)) });
    const prompt = new Prompt("Or type a command, such as help", say);
    this.element.append(
      h("div", { class: "tale" }, this.#story.element, this.#choices),
      this.#challenge.element,
      this.#compass,
      this.#tools,
      prompt.element,
      h("div", { class: "belongings" }, this.#tally, this.#pack),
      this.#chart.element,
    );
    // A letter typed anywhere begins a command, and Alt with an arrow moves, as it does in a terminal.
    addEventListener("keydown", (event) => {
      const { key, target, altKey } = event;
      if (event.ctrlKey || event.metaKey || !this.element.checkVisibility()) return;
      const arrow = altKey && !(isField(target) && target.value) && ARROWS[key];
      if (arrow) {
        event.preventDefault();
        say(step(...arrow));
      } else if (!altKey && /^[a-z]$/i.test(key) && !isField(target)) {
        prompt.element.querySelector("input")?.focus();
      }
    });
  }

  /**
   * @param {PlayView} view
   * @param {Entry[]} entries
   * @param {boolean} isAnswer
   */
  show(view, entries, isAnswer) {
    const say = this.#say;
    const canAct = !view.is_won && !view.is_lost && view.challenge?.is_won !== null;
    this.element.classList.toggle("in-the-dark", view.is_dark);
    // Up, down, in and out are shown from the first room that has any of them.
    if ([...view.exits, ...view.barred].some((direction) => !COMPASS.includes(direction)))
      this.element.classList.add("has-stairs");
    this.#here = view.here;
    update(this.#choices, choices(view, say));
    const [exits, barred] = canAct ? [view.exits, view.barred] : [[], []];
    this.#redraw(this.#compass, [exits, barred], () => compass(exits, barred, say));
    this.#redraw(this.#pack, [view.inventory, view.menus, canAct], () => inventory(view, canAct, say));
    this.#redraw(this.#tools, [view.can_wait, view.is_trial, view.saved_games, view.moves > 0, canAct], () => [
      button("Undo", () => say("undo"), { icon: "undo", ...repeatable("undo") }),
      button("Hint", () => say("hint"), { icon: "hint" }),
      view.can_wait && button("Wait", () => say("wait"), { icon: "wait", disabled: !canAct, ...repeatable("wait") }),
      !view.is_trial && button("Save", () => askToSave(say), { icon: "save" }),
      !view.is_trial && button("Restore", () => askToRestore(view, say), { icon: "restore" }),
      button("Restart", () => say("restart"), { icon: "restart" }),
    ]);
    update(this.#tally, tally(view));
    this.#story.add(entries);
    this.#challenge.show(view, isAnswer);
    // The map measures the page, so it comes after all else that changes it.
    this.#chart.show(view.map, view.here);
    const board = JSON.stringify(view.challenge?.board ?? null);
    const isNewBoard = board !== this.#board;
    this.#board = board;
    if (!isAnswer) return;
    sound(entries.at(-1)?.sound);
    // On a small screen the control that was pressed may be far below its answer.
    for (const part of [this.#story.element, this.#tally]) part.scrollIntoView({ block: "nearest" });
    if (isNewBoard) this.#challenge.element.scrollIntoView({ block: "nearest" });
  }

  clear() {
    this.#story.clear();
  }

  /**
   * @param {HTMLElement} part
   * @param {unknown[]} facts All that the part and its buttons depend on. While they stay the same, it is left alone.
   * @param {() => Child[]} draw
   */
  #redraw(part, facts, draw) {
    const json = JSON.stringify(facts);
    if (this.#drawn.get(part) !== json) update(part, draw());
    this.#drawn.set(part, json);
  }
}
