// Scott Adams data files, and the same commands played in wend and in ScottFree.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { path, wend, write } from "./programs.js";

const [SAVE, INVENTORY, PAUSE] = [71, 66, 88];
const [LAMP, DARK, CARRIED] = [9, 15, 255];

export function parse(text) {
  const tokens = [...text.matchAll(/"([^"]*)"|-?\d+/g)].map((token) => token[1] ?? Number(token[0]));
  const table = (last, width) => Array.from({ length: last + 1 }, () => tokens.splice(0, width));
  const [, items, lines, words, rooms, capacity, start, treasures, letters, lamp, messages, treasureRoom] = tokens.splice(0, 12);
  const tables = { lines: table(lines, 8), words: table(words, 2), rooms: table(rooms, 7), messages: table(messages, 1), items: table(items, 2) };
  return { capacity, start, treasures, letters, lamp, treasureRoom, ...tables };
}

export function spell({ capacity, start, treasures, letters, lamp, treasureRoom, lines, words, rooms, messages, items }) {
  const header = [0, ...[items, lines, words, rooms].map((table) => table.length - 1), capacity, start, treasures, letters, lamp, messages.length - 1, treasureRoom];
  const rows = [header, ...lines, ...words, ...rooms, ...messages, ...items, ...lines.map(() => [""]), [1, 1, 0]];
  return rows.map((row) => `${row.map((token) => (typeof token === "string" ? `"${token}"` : token)).join(" ")}\n`).join("");
}

const deedsOf = (line) => line.slice(6).flatMap((pair) => [Math.floor(pair / 150), pair % 150]);
export const packed = (deeds) => [0, 2].map((at) => 150 * (deeds[at] ?? 0) + (deeds[at + 1] ?? 0));

/** A copy in which every chance comes up, or none does. */
export function pinned(game, isLucky) {
  // A chance of 0 would make it the sequel of the line above, so it gets a test that fails instead.
  const never = [100, 4, 0, 0, 0, 0, 0, 0];
  return { ...game, lines: game.lines.map((line) => (line[0] === 0 || line[0] >= 100 ? line : isLucky ? [100, ...line.slice(1)] : never)) };
}

/** A copy whose rooms and items give their numbers, and which does one more deed at the end of every turn. */
function traced(game, deed) {
  const quiet = (line) => [...line.slice(0, 6), ...packed(deedsOf(line).map((code) => ([PAUSE, INVENTORY].includes(code) ? 0 : code)))];
  return {
    ...game,
    lines: [...game.lines.map(quiet), [100, 0, 0, 0, 0, 0, 150 * deed, 0]],
    rooms: game.rooms.map((room, number) => [...room.slice(0, 6), `*room${number}`]),
    items: game.items.map(([text, place], number) => [`${text.startsWith("*") ? "*" : ""}item${number}${text.match(/\/.*/s)?.[0] ?? ""}`, place]),
  };
}

/** The state at the start and after each turn, as ScottFree saves it, for as long as the game goes on. */
async function inScottFree(game, commands) {
  const folder = mkdtempSync(path("saves-"));
  const file = write(join(folder, "game.dat"), spell(traced(game, SAVE)));
  const child = spawn("/usr/games/scottfree", [file], { cwd: folder, env: { TERM: "vt100" } });
  await Promise.race([once(child, "spawn"), once(child, "error").then(([error]) => assert.fail(`${error}; run tests/peers/install`))]);
  child.stdin.on("error", () => {}).write(`${commands.map((command, turn) => `${turn}\n${command}\n`).join("")}${commands.length}\n`);
  // It never leaves by itself, and shows nothing more once the game or the commands have ended.
  let shown = 0;
  child.stdout.on("data", (bytes) => (shown += bytes.length));
  for (let before = -1; shown === 0 || shown > before; await pause(400)) before = shown;
  child.kill("SIGKILL");
  return Array.from({ length: readdirSync(folder).length - 1 }, (_, turn) => {
    const numbers = readFileSync(join(folder, `${turn}`), "utf8").trim().split(/\s+/).map(Number);
    const [flags, , room] = numbers.slice(32);
    const places = numbers.slice(38).map((place) => (place === -1 ? CARRIED : place));
    const at = (wanted) => places.flatMap((place, item) => (place === wanted ? [item] : []));
    const isDark = flags & (1 << DARK) && ![room, CARRIED].includes(places[LAMP]);
    return { room, inView: isDark ? [] : at(room), carried: at(CARRIED) };
  });
}

function inWend(game, commands, isConverted) {
  const original = write("traced.dat", spell(traced(game, INVENTORY)));
  const file = isConverted ? path("traced.txt") : original;
  if (isConverted) wend(["convert", original, file, "--force"]);
  // That way to look is wend's own, so it takes no turn.
  const input = ["where am i", ...commands.flatMap((command) => [command, "where am i"])].join("\n");
  const parts = wend(["play", file], { input }).out.split("\n> ");
  const items = (text) => [...text.matchAll(/item(\d+)/g)].map((found) => Number(found[1])).sort((a, b) => a - b);
  const states = [];
  for (let at = 0; parts[at]?.includes("You are carrying"); at += 2) {
    const [turn, look] = parts.slice(at, at + 2);
    const carried = items(turn.match(/You are carrying.*(\n {2}.*)*/)[0]);
    states.push({ room: Number(look.match(/room(\d+)/i)[1]), inView: items(look), carried });
  }
  return states;
}

/** Fails at the first turn in which the two differ. Returns the states that they went through. */
export async function playBoth(game, commands, { isConverted = false, label = "" } = {}) {
  const [theirs, ours] = [await inScottFree(game, commands), inWend(game, commands, isConverted)];
  for (let turn = 0; turn < Math.max(theirs.length, ours.length); turn++) {
    const latest = commands.slice(Math.max(0, turn - 5), turn).join(". ");
    assert.deepEqual(ours[turn], theirs[turn], `${label}, turn ${turn}, after ${latest}: ${JSON.stringify([ours[turn], theirs[turn]])}`);
  }
  return ours;
}

/** Commands in the game's own cut words: directions, the words of its lines, and any verb with any noun. */
export function randomCommands(game, count, below) {
  const pick = (choices) => choices[below(choices.length)];
  const [verbs, nouns] = [0, 1].map((kind) => game.words.map((pair) => pair[kind].replace("*", "").toLowerCase()));
  const isWord = (word) => /^\w+$/.test(word);
  // wend keeps these verbs for itself, and handles each thing of "all" in a turn of its own.
  const isComparable = ([verb, noun]) => isWord(verb) && !/^(sav|qui|sto|aut|res|loa|map)/.test(verb) && !["all", "and", "then", "it", "to"].includes(noun) && (!noun || isWord(noun));
  const portable = game.items.flatMap(([text]) => text.match(/\/(\w+)\//)?.[1].toLowerCase() ?? []).filter((noun) => nouns.includes(noun));
  const lines = game.lines.filter((line) => line[0] >= 150).map(([words]) => [verbs[Math.floor(words / 150)], words % 150 ? nouns[words % 150] : ""]);
  const kinds = [
    () => [pick(nouns.slice(1, 7))],
    () => [verbs[1], pick(nouns.slice(1, 7))],
    () => [verbs[10], pick(portable) ?? ""],
    () => [verbs[pick([10, 18])], pick(portable) ?? ""],
    () => [pick(verbs), pick(nouns.slice(1))],
    ...Array(4).fill(() => pick(lines)),
  ];
  const commands = [];
  while (commands.length < count) {
    const words = pick(kinds)();
    if (isComparable(words)) commands.push(words.join(" ").trim());
  }
  return commands;
}
