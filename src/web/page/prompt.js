// The command line, with its history on the arrow keys.

import { form, submitButton } from "./controls.js";
import { h } from "./dom.js";
import { clamp } from "./numbers.js";

export class Prompt {
  #sign = h("span", { class: "sign" }, ">");
  #input;
  /** @type {string[]} */
  #history = [];
  #place = 0;
  #question = "";

  /**
   * @param {string} placeholder
   * @param {(line: string) => Promise<unknown>} say Gives null if the line was not taken.
   * @param {() => unknown} [withdraw] Drops a question.
   */
  constructor(placeholder, say, withdraw) {
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Escape" && this.#question) withdraw?.();
      if (event.altKey || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
      event.preventDefault();
      this.#place = clamp(0, this.#place + (event.key === "ArrowUp" ? -1 : 1), this.#history.length);
      this.#input.value = this.#history[this.#place] ?? "";
    };
    this.#input = h("input", {
      "aria-label": "Command",
      placeholder,
      onkeydown,
      autocapitalize: "off",
      spellcheck: "false",
    });
    const submit = async () => {
      const line = this.#input.value;
      if (!line.trim() && !this.#question) return;
      this.#place = this.#history.push(line);
      this.#input.value = "";
      if (!(await say(line))) this.#input.value ||= line;
    };
    this.element = form(submit, { class: "prompt" }, this.#sign, this.#input, submitButton("next", "Send"));
  }

  /** @param {[prompt: string, initial: string] | null} question */
  ask(question) {
    const [prompt, initial] = question ?? ["", ""];
    if (prompt === this.#question) return;
    this.#question = prompt;
    this.#sign.textContent = prompt || ">";
    this.#input.ariaLabel = prompt || "Command";
    this.#input.value = initial;
    if (prompt) this.#input.focus();
  }
}
