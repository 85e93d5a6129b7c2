// A reload ends the engine with the page. So the tab remembers how things stood, and takes them up again.

/** @import { Call } from "../table.js" */
/** @import { Entry, State, View } from "../types.js" */

/**
 * @typedef {object} Memory
 * @property {string} name The world's.
 * @property {Entry[]} story
 * @property {number | null} otherGames How many were on offer beside this tab's. Null if it has none to resume.
 * @property {boolean} hasEdits
 */

const MOST_ENTRIES = 500;

/**
 * Recovers the edits and resumes the game that this tab had. Gives a call that keeps track from there.
 * @param {Call} call
 * @param {string} key
 * @returns {Promise<Call>}
 */
export async function carryOn(call, key) {
  const memory = recall(key) ?? { name: "", story: [], otherGames: null, hasEdits: false };
  if (memory.hasEdits) await accept(call, "edit", "recover", 0);
  let isResumed = memory.otherGames !== null && (await accept(call, "play", "resume", memory.otherGames));

  return async (address, body) => {
    const response = await call(address, body);
    const table = address.split("?")[0];
    if (response.status !== 200 || !["play", "edit"].includes(table)) return response;
    /** @type {State<View | null>} */
    const state = await response.json();
    const { view, entries } = state;
    if (state.name !== memory.name) Object.assign(memory, { name: state.name, otherGames: null });
    if (table === "play") {
      if (isResumed) state.entries = memory.story;
      else if (entries[0]?.command === null) memory.story = entries;
      else memory.story = [...memory.story, ...entries].slice(-MOST_ENTRIES);
      isResumed = false;
      memory.otherGames = view?.mode === "play" && !state.is_outdated ? view.left_games.length : null;
    } else if (view?.mode === "edit") {
      memory.hasEdits = view.is_unsaved && !view.draft;
    }
    remember(key, memory);
    return { ...response, json: async () => state };
  };
}

/**
 * Takes up what the engine has on offer, and tells whether there was any.
 * @param {Call} call
 * @param {"play" | "edit"} table
 * @param {string} line
 * @param {number} others How many offers are not this tab's own.
 */
async function accept(call, table, line, others) {
  /** @type {State<View | null>} */
  const { revision, view } = await (await call(table)).json();
  const offers = view?.mode === "play" ? view.left_games.length : Number(Boolean(view?.draft));
  return offers > others && (await call(table, JSON.stringify({ revision, line }))).ok;
}

/**
 * @param {string} key
 * @returns {Memory | null}
 */
function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {Memory} memory
 */
function remember(key, memory) {
  try {
    sessionStorage.setItem(key, JSON.stringify(memory));
  } catch {
    // The game and the edits are then offered after a reload, if they could be kept at all.
  }
}
