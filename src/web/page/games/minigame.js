// What the three small games have in common when they are played for their own sake.

import { h, update } from "../dom.js";
import { sound } from "../sound.js";
import { Table } from "../table.js";

/** @import { Child } from "../dom.js" */
/** @import { Board, Choices } from "../types.js" */

/**
 * @template Shown
 * @typedef {object} Minigame
 * @property {Shown} board
 * @property {Choices} choices
 * @property {(line: string) => Promise<unknown>} say
 * @property {(choices: Partial<Choices>) => Promise<unknown>} begin
 */

/**
 * @template {Board} Shown
 * @param {Shown["game"]} name
 * @param {object} game
 * @param {(minigame: Minigame<Shown>) => Child[]} game.draw
 * @param {(board: Shown) => string | null} game.soundOf
 * @param {(board: Shown) => boolean} [game.goesOn] Whether the next step needs no player.
 */
export function minigameView(name, { draw, soundOf, goesOn }) {
  const MILLISECONDS_TO_A_STEP = 800;
  const element = h("div", { class: `view minigame ${name}` });
  /** @type {number | undefined} */
  let timer;
  /** @type {Shown} */
  let board;
  const stepSoon = () => {
    clearTimeout(timer);
    if (goesOn?.(board)) timer = setTimeout(step, MILLISECONDS_TO_A_STEP);
  };
  // No player can take this step, so one that fails is tried again.
  const step = async () => goesOn?.(board) && !(await table.send({ line: "" })) && stepSoon();
  /** @type {Table<{ board: Shown, choices: Choices }>} */
  const table = new Table(name, ({ view }, isAnswer) => {
    update(element, draw({ ...view, say: (line) => table.send({ line }), begin: (afresh) => table.send({ afresh }) }));
    if (isAnswer) sound(soundOf(view.board));
    board = view.board;
    stepSoon();
  });
  return { element, refresh: () => table.refresh() };
}
