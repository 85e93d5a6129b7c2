// Inform 6 compiles what wend writes, and Frotz plays it by wend's rules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { compile, play } from "./frotz.js";
import { convert, model, path, run, walkthrough, wend, winsInWend, write } from "./programs.js";
import { dice, tangle, textsOfAWin, tower, withoutARemedy, worlds } from "./worlds.js";

const LIBRARY = "/usr/share/inform6/library";

for (const world of worlds) {
  test(`Inform: ${basename(world)} is won by its walkthrough, and not without a remedy`, () => {
    compile(world);
    const won = play(walkthrough(world));
    assert.match(won, /You win!/);
    assert.doesNotMatch(won, /Programming error|can't see any such/);
    for (const text of textsOfAWin(world)) {
      assert.ok(won.includes(text.replace(/[\u{10000}-\u{10ffff}]/gu, "?")), `${text} is not in ${won}`);
    }
    const lost = play(withoutARemedy(world));
    assert.doesNotMatch(lost, /You win/);
    assert.ok(model(world).obstacles.some((obstacle) => lost.includes(obstacle.without.replace("🔑", "?"))));
  });
}

test("Inform: other words, texts for examine, and the obstacles' rules", () => {
  compile(tower);
  assert.match(play(["in", "x cobbles", "take crust", "in"]), /Yard A cobbled yard.*between you and everywhere.*Worn smooth.*settles for the crust.*Moving In/);
  assert.match(play(["take crust", "in", "d", "x oiler", "take can", "se", "sw", "in", "u", "drop oil can", "u", "look"]), /Half full.*hinge will not turn\. You are back in the room you came from.*The stairs go on/);
  assert.match(play(["take crust", "ne", "take rag", "x rag"]), /Oily\./);
});

/** A porch full of things, of which the last opens the way to the treasure. */
function porch(items, emptyRooms = 0) {
  const rooms = [{ description: "A porch.", north: 2, items }, { description: "A vault." }, ...Array(emptyRooms).fill({ description: "A cell." })];
  const obstacles = [{ room: 2, description: "A guard.", remedy: items.at(-1), without: "No.", with: "Yes." }];
  return write("porch.json", JSON.stringify({ version: 1, rooms, obstacles, treasures: [{ room: 2, description: "A cup." }] }));
}

test("Inform: names that differ only in a space, or late in a word, are told apart", () => {
  for (const [other, remedy, ...ways] of [
    ["a notebook", "a note book", "take a note book", "take note  book", "take book"],
    ["a note book", "a notebook", "take a notebook"],
    ["a screwdriver1", "a screwdriver2", "take screwdriver2", "pick up the screwdriver2", "x screwdriver2. take it"],
    ["старый клюв", "старый ключ", "take ключ", "take старый\nключ"],
    ["a brass key", "a key", "take key", "take the key."],
  ]) {
    compile(porch([other, remedy]));
    for (const way of ways) {
      const played = play([way, "inventory", "north"]);
      assert.ok(played.includes(`carrying: ${remedy} >`) && played.includes("You win!"), `${way}: ${played}`);
    }
  }
});

test("Inform: a world too large for Z-code compiles for Glulx, whatever its letters", () => {
  // Debian's library lacks the header of Glk's calls. To compile, it is enough that each name is defined.
  const library = ["parser.h", "verblib.h", "english.h"].map((file) => readFileSync(`${LIBRARY}/${file}`, "latin1")).join("");
  const names = (pattern) => [...new Set(library.match(pattern))];
  const calls = names(/\bglk_\w+/g).map((name) => `[ ${name}; ];`);
  const constants = names(/\b(evtype|gestalt|style)_[A-Z]\w+/g).map((name, value) => `Constant ${name} ${value};`);
  write("infglk.h", ["System_file;", ...calls, ...constants].join("\n"));
  const source = convert(porch(["ключ", "a złoty"], 2000), "inf");
  assert.match(source, /^!% -G/);
  write("story.inf", source);
  assert.doesNotMatch(run("inform6", [`+include_path=${path(".")},${LIBRARY}`, "story.inf", "story.ulx"]).out, /story\.inf|^line /m);
});

test("Inform: random play ends as it does in wend", () => {
  const outcomes = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const [world, roll] = [tangle(seed), dice(seed)];
    const verbs = ["north", "south", "east", "west", "up", "down", "in", "out", "northeast", "southwest", "take a rope", "take a pole", "take a lamp", "drop a rope"];
    compile(world);
    const commands = Array.from({ length: 150 }, () => verbs[roll(verbs.length)]);
    const events = (text) => text.match(/Moving \w+|It holds|It opens|You are back|found a treasure|You win|Programming error/g) ?? [];
    const expected = events(wend(["play", world], { input: commands.join("\n") }).out);
    assert.deepEqual(events(play(commands)), expected, `seed ${seed}`);
    outcomes.add(winsInWend(world, commands));
  }
  assert.equal(outcomes.size, 2);
});

test("Inform: a world of 500 rooms fits its story file, and is won", () => {
  const world = write("large.txt", wend(["new", "-", "--rooms", "500", "--seed", "1"]).out);
  compile(world);
  assert.match(play(walkthrough(world)), /You win!/);
});
