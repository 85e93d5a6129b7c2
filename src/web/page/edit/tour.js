// Steps through a walkthrough, or the way into a dead end, on the map.

import { repeatable } from "../clicks.js";
import { iconButton } from "../controls.js";
import { h, update } from "../dom.js";
import { complain } from "../notices.js";
import { clamp } from "../numbers.js";
import { exchange } from "../story.js";
import { callEngine, countRequests } from "../table.js";

/** @import { Chart } from "../map/chart.js" */
/** @import { Stop } from "../types.js" */

const MILLISECONDS_TO_A_STEP = 900;

export class Tour {
  element = h("section", { class: "tour", "aria-label": "Steps", hidden: true });
  #chart;
  /** @type {Stop[]} */
  #stops = [];
  #step = 0;
  #title = "";
  /** @type {number | undefined} */
  #timer;

  /** @param {Chart} chart */
  constructor(chart) {
    this.#chart = chart;
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  /** @param {"walkthrough" | "dead-end"} destination */
  async open(destination) {
    countRequests(1);
    const response = await callEngine(`tour/${destination}`).finally(() => countRequests(-1));
    if (!response) return;
    if (!response.ok) return complain(await response.text());
    this.#stops = await response.json();
    this.#title = destination === "walkthrough" ? "Walkthrough" : "Into a dead end";
    this.element.hidden = false;
    this.#goTo(0);
    this.element.querySelector("input")?.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "end" });
  }

  close() {
    if (this.element.hidden) return;
    clearTimeout(this.#timer);
    this.element.hidden = true;
    this.#chart.trace([]);
  }

  /** @param {number} step */
  #goTo(step, goesOn = false) {
    const last = this.#stops.length - 1;
    this.#step = clamp(0, step, last);
    const isPlaying = goesOn && this.#step < last;
    clearTimeout(this.#timer);
    if (isPlaying) this.#timer = setTimeout(() => this.#goTo(this.#step + 1, true), MILLISECONDS_TO_A_STEP);
    const { command, lines } = this.#stops[this.#step];
    const oninput = (/** @type {Event} */ event) =>
      this.#goTo(/** @type {HTMLInputElement} */ (event.target).valueAsNumber);
    const next = this.#step === last ? 0 : this.#step + 1;
    update(
      this.element,
      h(
        "div",
        { class: "row" },
        h("h2", {}, this.#title),
        iconButton("back", "Previous step", () => this.#goTo(this.#step - 1), repeatable("previous step")),
        iconButton(isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play the steps", () =>
          this.#goTo(isPlaying ? this.#step : next, !isPlaying),
        ),
        iconButton("next", "Next step", () => this.#goTo(this.#step + 1), repeatable("next step")),
        h("input", { type: "range", min: 0, max: last, "aria-label": "Step", oninput }),
        h("span", { class: "count" }, `${this.#step} of ${last}`),
        iconButton("close", "Close the steps", () => this.close()),
      ),
      h("div", { class: "told", "aria-live": "polite", tabindex: 0 }, exchange(command || "the start", lines)),
    );
    /** @type {HTMLInputElement} */ (this.element.querySelector("input")).valueAsNumber = this.#step;
    this.#chart.trace(this.#stops.slice(0, this.#step + 1).map((stop) => stop.room));
  }
}
