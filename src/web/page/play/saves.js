// The dialogs for saving and restoring a game, and the offer of one that was left unfinished.

import { button, form } from "../controls.js";
import { h, update } from "../dom.js";
import { quoted } from "../quoting.js";
import { paragraphs } from "../story.js";
import { openDialog } from "./dialog.js";

/** @import { PlayView, Progress, SavedGame, Say } from "../types.js" */

/** @type {Intl.DateTimeFormatOptions} */
const DATE = { dateStyle: "medium", timeStyle: "short" };

/** The dialog stays open, with the name in it, until the game is saved. @param {Say} say */
export function askToSave(say) {
  openDialog("Save the game", (close) => {
    const trouble = h("div", { class: "trouble", role: "alert" });
    const save = async (/** @type {string} */ verb, /** @type {string} */ name) => {
      const state = await say(name.trim() ? `${verb} ${quoted(name)}` : verb);
      const attempt = state?.view?.mode === "play" ? state.view.latest_save : null;
      const replace = () => save("save!", name);
      if (!state) update(trouble, "The game was not saved.");
      else if (attempt?.outcome === "saved") close();
      else if (attempt?.outcome === "taken") update(trouble, askToReplace(attempt, replace));
      else update(trouble, paragraphs(state.entries.flatMap((entry) => entry.lines)));
    };
    const oninput = () => update(trouble);
    const fields = form(
      ({ name }) => save("save", name),
      { class: "row" },
      h("input", { name: "name", "aria-label": "Name", placeholder: "A name, if you like", oninput }),
      h("button", { class: "primary" }, "Save"),
    );
    return [fields, trouble];
  });
}

/**
 * @param {SavedGame} game
 * @param {() => unknown} replace
 */
function askToReplace(game, replace) {
  return [
    h("p", {}, "A game is saved as “", h("bdi", {}, game.name), "” already. Replace it, or change the name."),
    details(game),
    button("Replace it", replace, { class: "danger" }),
  ];
}

/**
 * @param {PlayView} view
 * @param {Say} say
 */
export function askToRestore({ saved_games, moves }, say) {
  openDialog("Restore a game", (close) => {
    if (saved_games.length === 0) return [h("p", {}, "No game of this world has been saved yet.")];
    const row = (/** @type {SavedGame} */ game) => {
      const restore = () => (close(), say(`restore ${quoted(game.name)}`));
      return h("li", {}, button(h("bdi", {}, game.name), restore, { icon: "save" }), details(game));
    };
    return [
      h("ul", { class: "saves" }, saved_games.map(row)),
      moves > 0 && h("p", {}, "Undo will bring back the game that you are playing now."),
    ];
  });
}

/**
 * @param {Progress[]} games The latest comes first.
 * @param {Say} say
 */
export function leftGames(games, say) {
  return games.map((game, index) =>
    h(
      "p",
      { class: "banner left-game" },
      h("span", {}, index === 0 ? "You left a game unfinished: " : "And an earlier one: ", howFar(game), "."),
      button("Resume", () => say(`resume ${index + 1}`), {
        class: "small primary",
        "aria-label": index === 0 ? "Resume the unfinished game" : `Resume unfinished game ${index + 1}`,
      }),
      button("Forget it", () => say(`forget ${index + 1}`), { class: "small" }),
    ),
  );
}

/** @param {SavedGame} game */
function details({ progress, saved_at }) {
  const date = saved_at !== null && `${new Date(saved_at * 1000).toLocaleString(undefined, DATE)} · `;
  return h("p", { class: "is-aside" }, date, progress ? howFar(progress) : "It cannot be read.");
}

/** @param {Progress} progress */
function howFar({ room, turns }) {
  const time = h("span", { class: "unbroken" }, `${turns} ${turns === 1 ? "turn" : "turns"} in`);
  return [h("bdi", {}, room.replace(/\.$/, "")), ", ", time];
}
