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

/** @import { Entry, PlayView, Say } from "../types.js" */

export class Stage {
  #say;
  #story;
  #chart;
  #challenge;
  #here = -1;
  /** The challenge's board as it was last shown, in JSON. */
  #board = "";
  #choices = h("div", { class: "choices", role: "group", "aria-label": "Here" });
  #tools = h("div", { class: "tools", role: "group", "aria-label": "Game" });
  #compass = h("div", { class: "compass", role: "group", "aria-label": "Compass" });
  #tally = h("dl", { class: "tally" });
  #pack = h("section", { class: "pack", "aria-label": "Inventory", tabindex: 0 });

  /** @param {Say} say */
  constructor(say) {
    this.#say = say;
    this.#story = new Story("Story", say);
    this.#challenge = new ChallengePanel(say, () => this.#story.element.focus());
    const pick = (/** @type {number} */ room, /** @type {string | null | undefined} */ onward) =>
      say([room !== this.#here && `go to ${room}`, onward && move(onward)].filter(Boolean).join(". ") || "look");
    this.#chart = new Chart({ isNumbered: false, pick, step: (east, south) => say(step(east, south)) });
    const prompt = new Prompt("Or type a command, such as help", say);
    const parts = [
      h("div", { class: "tale" }, this.#story.element, this.#choices),
      this.#challenge.element,
      this.#compass,
      this.#tools,
      prompt.element,
      h("div", { class: "belongings" }, this.#tally, this.#pack),
      this.#chart.element,
    ];
    this.element = h("div", { class: "stage" }, parts);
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
    this.#story.add(entries);
    this.#here = view.here;
    this.#chart.show(view.map, view.here);
    this.#challenge.show(view, isAnswer);
    update(this.#choices, choices(view, say));
    update(this.#compass, canAct ? compass(view.exits, view.barred, say) : compass([], [], say));
    update(this.#tally, tally(view));
    update(this.#pack, inventory(view, canAct, say));
    update(
      this.#tools,
      button("Undo", () => say("undo"), { icon: "undo", ...repeatable("undo") }),
      button("Hint", () => say("hint"), { icon: "hint" }),
      view.can_wait && button("Wait", () => say("wait"), { icon: "wait", disabled: !canAct, ...repeatable("wait") }),
      !view.is_trial && button("Save", () => askToSave(say), { icon: "save" }),
      !view.is_trial && button("Restore", () => askToRestore(view, say), { icon: "restore" }),
      button("Restart", () => say("restart"), { icon: "restart" }),
    );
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
}
