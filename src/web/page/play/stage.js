// A game on the screen. It serves for the game proper and for an author's trial.

import { repeatable } from "../clicks.js";
import { ARROWS, button, icon } from "../controls.js";
import { h, isField, update } from "../dom.js";
import { challenge } from "../games/challenge.js";
import { Chart } from "../map/chart.js";
import { COMPASS } from "../map/geometry.js";
import { Prompt } from "../prompt.js";
import { sound } from "../sound.js";
import { Story } from "../story.js";
import { compass, heading } from "./compass.js";
import { inventory, pileName, tally } from "./pack.js";
import { askToRestore, askToSave } from "./saves.js";

/** @import { Entry, PlayView } from "../types.js" */

export class Stage {
  #say;
  #story;
  #chart;
  #here = -1;
  #choices = h("div", { class: "choices", role: "group", "aria-label": "Here" });
  #tools = h("div", { class: "tools", role: "group", "aria-label": "Game" });
  #compass = h("div", { class: "compass", role: "group", "aria-label": "Compass" });
  #pack = h("section", { class: "pack", "aria-label": "Inventory", tabindex: 0 });
  #challenge = h("section", { class: "challenge", "aria-label": "Challenge" });

  /** @param {(line: string) => Promise<unknown>} say */
  constructor(say) {
    this.#say = say;
    this.#story = new Story("Story", say);
    const pick = (/** @type {number} */ room, /** @type {string | null | undefined} */ onward) =>
      say([room !== this.#here && `go to ${room}`, onward].filter(Boolean).join(". ") || "look");
    this.#chart = new Chart({ isNumbered: false, pick, step: (east, south) => say(heading(east, south)) });
    const prompt = new Prompt("Or type a command, such as help", say);
    const parts = [
      h("div", { class: "tale" }, this.#story.element, this.#choices),
      this.#challenge,
      this.#compass,
      this.#tools,
      prompt.element,
      this.#pack,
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
        say(heading(...arrow));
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
    const isChallenged = view.challenge?.board.is_over === false;
    const canAct = !view.is_won && !view.is_lost && !isChallenged;
    const isNewChallenge = isChallenged && !this.element.classList.contains("challenged");
    this.element.classList.toggle("challenged", Boolean(view.challenge));
    this.element.classList.toggle("in-the-dark", view.is_dark);
    // Up, down, in and out are shown from the first room that has any of them.
    if ([...view.exits, ...view.barred].some((direction) => !COMPASS.includes(direction)))
      this.element.classList.add("has-stairs");
    this.#story.add(entries);
    this.#here = view.here;
    this.#chart.show(view.map, view.here);
    update(
      this.#challenge,
      view.challenge ? challenge(view.challenge, say, () => this.show({ ...view, challenge: null }, [], false)) : [],
    );
    update(this.#choices, this.#choicesIn(view));
    update(this.#compass, canAct ? compass(view.exits, view.barred, say) : compass([], [], say));
    update(this.#pack, tally(view), inventory(view.inventory, canAct, say));
    update(
      this.#tools,
      button("Undo", () => say("undo"), { icon: "undo", ...repeatable("undo") }),
      button("Hint", () => say("hint"), { icon: "hint" }),
      view.can_wait && button("Wait", () => say("wait"), { icon: "wait", disabled: !canAct, ...repeatable("wait") }),
      !view.is_trial && button("Save", () => askToSave(say), { icon: "save" }),
      !view.is_trial && button("Restore", () => askToRestore(view.saves, say), { icon: "restore" }),
      button("Restart", () => say("restart"), { icon: "restart" }),
    );
    if (!isAnswer) return;
    sound(entries.at(-1)?.sound);
    if (isNewChallenge && !(document.activeElement instanceof HTMLInputElement)) {
      /** @type {HTMLElement | null} */ (this.#challenge.querySelector("[data-first]"))?.focus();
    }
  }

  clear() {
    this.#story.clear();
  }

  /** @param {PlayView} view */
  #choicesIn(view) {
    const say = this.#say;
    if (view.is_won) {
      const again = button("Play again", () => say("restart"), { class: "primary" });
      return h("div", { class: "ending won" }, icon("treasure"), h("strong", {}, "You have won."), again);
    }
    if (view.is_lost) {
      const undo = button("Undo the last turn", () => say("undo"), { class: "primary" });
      const restore = !view.is_trial && button("Restore a game", () => askToRestore(view.saves, say));
      return h("div", { class: "ending lost" }, icon("heart"), h("strong", {}, "You have lost."), undo, restore);
    }
    if (view.challenge?.board.is_over === false) return [];
    const piles = view.items;
    const sight = (/** @type {string} */ name) =>
      button(name, () => say(`examine ${name}`), { class: "link", "aria-label": `Examine ${name}` });
    return [
      view.sights.length > 0 && h("p", { class: "sights" }, icon("look"), view.sights.map(sight)),
      view.can_try && button("Take up the challenge", () => say("try"), { class: "primary" }),
      ...piles.map((pile) =>
        button(`Take ${pileName(pile)}`, () => say(pile.commands[0]), {
          class: "take",
          icon: pile.is_treasure ? "treasure" : "item",
        }),
      ),
      piles.length > 1 && button("Take all", () => say("take all"), { class: "take" }),
    ];
  }
}
