// The Gridlock Arena, round by round.

import { repeatable } from "../clicks.js";
import { button, form, onArrow } from "../controls.js";
import { classes, h } from "../dom.js";
import { paragraphs } from "../story.js";
import { minigameView } from "./minigame.js";

/** @import { ArenaBoard } from "../types.js" */
/** @import { Minigame } from "./minigame.js" */

/** @type {Record<string, string>} */
const SIGNS = { up: "↑", left: "←", down: "↓", right: "→" };
/** Of a long list of moves, only so many are shown. */
const MOST_MOVES = 8;

let isRunning = false;

/** @param {ArenaBoard} board */
export function arenaGrid({ size: [rows, columns], creatures, battles, round, player }) {
  const at = (/** @type {[number, number]} */ [row, column]) => ({ row, column });
  const isInBattle = (/** @type {number[]} */ cell) =>
    battles.some(([row, column]) => row === cell[0] && column === cell[1]);
  const places = creatures.map(({ name, cell }) => `${name} is in row ${cell[0] + 1}, column ${cell[1] + 1}.`);
  return h(
    "div",
    { class: "ring", role: "img", "aria-label": places.join(" "), vars: { rows, columns } },
    h(
      "div",
      {},
      battles.map((cell) => h("span", { class: "tile battle", "data-key": round, vars: at(cell) }, "🤺")),
    ),
    h(
      "div",
      {},
      creatures.map(({ icon, cell }, index) =>
        h(
          "span",
          { class: classes("tile", index === player && "mine", isInBattle(cell) && "fighting"), vars: at(cell) },
          h("span", {}, icon),
        ),
      ),
    ),
  );
}

/** @param {ArenaBoard} board */
export function roster({ creatures, round, player }) {
  const first = Math.max(0, round - MOST_MOVES / 2);
  const move = (/** @type {string} */ name, /** @type {number} */ index) =>
    h(
      "span",
      {
        class: classes("move", first + index === round && "next", first + index < round && "made"),
        role: "img",
        "aria-label": name,
      },
      SIGNS[name],
    );
  const row = (
    /** @type {ArenaBoard["creatures"][number]} */ { icon, name, power, moves, score },
    /** @type {number} */ index,
  ) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `${icon} ${name}`),
      h("td", {}, power),
      h("td", {}, index === player ? "you choose" : moves.slice(first, first + MOST_MOVES).map(move)),
      h("td", { class: "score" }, score),
    );
  const titles = ["Creature", "Power", "Moves", "Score"].map((title) => h("th", { scope: "col" }, title));
  return h("table", { class: "roster" }, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, creatures.map(row)));
}

/** @param {(line: string) => unknown} say */
export function arenaPad(say) {
  const onkeydown = onArrow((_, key) => say(key.replace("Arrow", "").toLowerCase()));
  const keys = Object.entries(SIGNS).map(([move, sign]) =>
    button(sign, () => say(move), { class: move, "aria-label": `Move ${move}`, "data-first": "" }),
  );
  return h("div", { class: "pad", onkeydown }, keys);
}

/** The board's creatures as an arena file, for an author to start from. @param {ArenaBoard} board */
function asFile({ size, creatures }) {
  const list = (/** @type {unknown[]} */ values) => `[${values.map((value) => JSON.stringify(value)).join(", ")}]`;
  const tables = creatures.map(({ name, cell, moves, power, icon }) =>
    [
      `[[creature]]`,
      `name = "${name}"`,
      `icon = "${icon}"`,
      `power = ${power}`,
      `start = ${list(cell)}`,
      `moves = ${list(moves)}`,
    ].join("\n"),
  );
  return [`size = ${list(size)}`, ...tables].join("\n\n");
}

let usualFile = "";

/** @param {Minigame<ArenaBoard>} minigame */
function draw({ board, choices, say, begin }) {
  if (board.round === 0 && choices.line_up === null) usualFile = asFile(board);
  if (board.is_over) isRunning = false;
  const restart = (/** @type {string | null} */ line_up) => ((isRunning = false), begin({ line_up }));
  const step = (/** @type {boolean} */ runs) => ((isRunning = runs), say(""));
  const controls = board.is_over
    ? [button("Start again", () => restart(choices.line_up), { icon: "restart", class: "primary" })]
    : [
        button("Next round", () => step(false), { icon: "next", class: "primary", ...repeatable("next round") }),
        button("Play to the end", () => step(true), { icon: "play", disabled: isRunning }),
      ];
  const panel = h(
    "div",
    { class: "panel" },
    h(
      "header",
      {},
      h("p", { class: "eyebrow" }, "The Gridlock Arena"),
      h(
        "h2",
        { "aria-live": "polite" },
        board.round === 0 ? "Initial Board" : `Round ${board.round} of ${board.rounds}`,
      ),
    ),
    h("div", { class: "row" }, controls),
    roster(board),
    h(
      "div",
      { class: "said", role: "status" },
      board.round === 0
        ? h(
            "p",
            {},
            "Creatures move in the order listed. When one runs into another, each gains its own power and loses the other's.",
          )
        : paragraphs(board.said),
    ),
    h(
      "details",
      { class: "settings" },
      h("summary", {}, "Bring your own creatures"),
      form(
        ({ file }) => restart(file.trim() ? file : null),
        { class: "stack" },
        h(
          "textarea",
          {
            name: "file",
            rows: 9,
            "aria-label": "An arena file",
            spellcheck: "false",
            placeholder: "An arena file, in TOML",
          },
          choices.line_up ?? usualFile,
        ),
        h("button", {}, "Line them up"),
      ),
    ),
  );
  return [h("div", { class: "game arena" }, h("div", { class: "picture" }, arenaGrid(board)), panel)];
}

export function arenaView() {
  const soundOf = (/** @type {ArenaBoard} */ { round, battles, is_over }) =>
    round === 0 ? null : battles.length > 0 ? "hurt" : is_over ? "good" : "step";
  return minigameView("arena", { draw, soundOf, goesOn: () => isRunning });
}
