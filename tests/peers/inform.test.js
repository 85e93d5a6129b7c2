// Inform 6 compiles what wend writes, and Frotz plays it by wend's rules.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";
import { convert, model, run, walkthrough, wend, winsInWend, write } from "./programs.js";
import { dice, tangle, textsOfAWin, tower, withoutARemedy, worlds } from "./worlds.js";

function compile(world) {
  write("story.inf", convert(world, "inf"));
  assert.doesNotMatch(run("inform6", ["story.inf", "story.z5"]).out, /warning/i);
}

/** Frotz reads a backslash as the start of a command of its own, unless it is doubled. */
function play(commands) {
  const input = [...commands, "quit", "y", ""].join("\n").replaceAll("\\", "\\\\");
  return run("dfrotz", ["-m", "-p", "-q", "-w", "250", "story.z5"], { input, statuses: [0, 1] }).out.replace(/\s+/g, " ");
}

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
