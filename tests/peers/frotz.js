// Compiles a world with Inform 6, and plays it in Frotz.

import assert from "node:assert/strict";
import { convert, run, write } from "./programs.js";

/** @param {string} world Its path. */
export function compile(world) {
  write("story.inf", convert(world, "inf"));
  assert.doesNotMatch(run("inform6", ["story.inf", "story.z5"]).out, /warning/i);
}

/**
 * Plays what was last compiled. Frotz reads a backslash as the start of a command of its own, unless it is doubled.
 * @param {string[]} commands
 */
export function play(commands, seed = 1) {
  const input = [...commands, "quit", "y", ""].join("\n").replaceAll("\\", "\\\\");
  const played = run("dfrotz", ["-m", "-p", "-q", "-s", `${seed}`, "-w", "250", "story.z5"], { input, statuses: [0, 1] }).out;
  assert.doesNotMatch(played, /Programming error/);
  return played.replace(/\s+/g, " ");
}
