// A small game that stands in a player's way.

import { button } from "../controls.js";
import { classes, h, update } from "../dom.js";
import { quoted } from "../quoting.js";
import { arenaGrid, arenaPad, roster } from "./arena.js";
import { dartboard, scoreboard } from "./darts.js";
import { orderPad, town } from "./pizza.js";

/** @import { Board, Challenge, PlayView, Say } from "../types.js" */

export class ChallengePanel {
  element = h("section", { class: "challenge", "aria-label": "Challenge", hidden: true });
  #say;
  #stage;
  #onPutAway;
  #isOn = false;
  /** The player has seen the result, and gone back to the map. */
  #isPutAway = false;

  /**
   * @param {Say} say
   * @param {HTMLElement} stage Its classes tell its layout to make room. With `:has()`, every move would restyle it.
   * @param {() => void} onPutAway
   */
  constructor(say, stage, onPutAway) {
    this.#say = say;
    this.#stage = stage;
    this.#onPutAway = onPutAway;
  }

  /**
   * @param {PlayView} view
   * @param {boolean} isAnswer
   */
  show({ challenge, is_lost }, isAnswer) {
    const [wasOn, hadFocus] = [this.#isOn, this.element.contains(document.activeElement)];
    this.#isOn = challenge?.is_won === null;
    if (this.#isOn || !challenge) this.#isPutAway = false;
    this.#setShown(challenge !== null && !this.#isPutAway);
    this.#stage.classList.toggle("in-a-challenge", this.#isOn);
    update(this.element, challenge && !this.#isPutAway && this.#draw(challenge, !is_lost));

    if (!isAnswer || wasOn === this.#isOn) return;
    // A player at the command line stays there. The result takes the focus, so that one Enter too many does nothing.
    const takesFocus = this.#isOn ? !document.activeElement?.closest(".prompt") : hadFocus;
    const first = this.element.querySelector(this.#isOn ? "[data-first]" : ".result");
    if (takesFocus && first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  /** @param {boolean} isShown */
  #setShown(isShown) {
    this.element.hidden = !isShown;
    this.#stage.classList.toggle("has-board", isShown);
  }

  /**
   * @param {Challenge} challenge
   * @param {boolean} mayTryAgain
   */
  #draw({ challenger, terms, board, is_won }, mayTryAgain) {
    const [picture, controls] = parts(board, this.#say);
    const giveUp = is_won === null && button("Give up", () => this.#say("give up"), { class: "small" });
    return h(
      "div",
      { class: `game ${board.game}`, "data-key": board.game },
      h("div", { class: "picture" }, picture),
      h(
        "div",
        { class: "panel" },
        h("header", {}, h("h2", { dir: "auto" }, challenger), h("p", {}, `${terms}.`), giveUp),
        is_won !== null && this.#result(is_won, mayTryAgain),
        controls,
      ),
    );
  }

  /**
   * @param {boolean} isWon
   * @param {boolean} mayTryAgain
   */
  #result(isWon, mayTryAgain) {
    const putAway = () => {
      this.#isPutAway = true;
      this.#setShown(false);
      this.#onPutAway();
    };
    return h(
      "div",
      { class: classes("result", "ending", isWon ? "won" : "lost"), tabindex: -1 },
      h("strong", {}, isWon ? "Challenge won!" : "Challenge lost."),
      !isWon && mayTryAgain && button("Try again", () => this.#say("try"), { class: "small primary" }),
      button("Back to the map", putAway, { class: "small" }),
    );
  }
}

/**
 * @param {Board} board
 * @param {Say} say
 */
function parts(board, say) {
  switch (board.game) {
    case "darts":
      return [dartboard(board, say), scoreboard(board)];
    case "pizza":
      return [town(board), !board.is_over && orderPad(board, (address) => say(`deliver to ${quoted(address)}`))];
    case "arena":
      return [arenaGrid(board), h("div", { class: "moves" }, roster(board), !board.is_over && arenaPad(say))];
  }
}
