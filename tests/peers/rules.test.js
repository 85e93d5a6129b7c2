// Inform and Twee keep an author's rules: Frotz and SugarCube play them as wend does.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as frotz from "./frotz.js";
import { root, walkthrough, wend, write } from "./programs.js";
import { winnableWorlds } from "./ruled.js";
import * as twine from "./sugarcube.js";
import { dice } from "./worlds.js";

const END = /You win|game is (?:lost|over)/;
const rulesIn = (text) => text.match(/Rule \d+ at -?\d+/g) ?? [];
const ending = (text) => [rulesIn(text), END.exec(text)[0] === "You win" ? "won" : "lost"].join(" | ");
const state = (text, room, varied, carried) => [rulesIn(text), room, varied.match(/Varied \d|too dark/g) ?? [], carried.sort()].join(" | ");
const names = (text) => text.match(/\b(?:bell|cage|rope|lamp|coin|crown|pearl)\b(?: \(noted\))?/gi) ?? [];

/** For each command, the rules that fired, the room, how it looks and the inventory. `play` gives a transcript. */
function statesAtAPrompt(play, commands) {
  const transcript = play(["inventory", "look", "inventory", ...commands.flatMap((command) => [command, "inventory", "look", "inventory"])]);
  const [playing] = transcript.split(END);
  // The inventory comes twice, so that the look stands apart from what the command printed.
  const parts = playing.replaceAll("coin (×2)", "coin a coin").replace(/\s+/g, " ").split(/You are carrying(?: nothing\.|:((?: (?:a \w+|\(noted\))\.?)+))/i);
  const states = [];
  for (; parts.length > 4; parts.splice(0, 4)) {
    states.push(state(parts[0], /Place \d/.exec(parts[2])?.[0], parts[2], names(parts[3] ?? "")));
  }
  return END.test(transcript) ? [...states, ending(parts[0] + END.exec(transcript)[0])] : states;
}

function statesInTwine(passages) {
  return passages.map(({ text, room, carried }) => (END.test(text) ? ending(text) : state(text, room, text.slice(text.lastIndexOf(room)), carried.flatMap(names))));
}

test("50 random worlds with rules are won by their walkthroughs, and random play matches wend's", async (context) => {
  const seen = { turns: 0, rules: 0, losses: 0, twoWords: 0 };
  for (const world of winnableWorlds(50)) {
    const roll = dice(world.seed);
    const atRandom = (count) => Array.from({ length: count }, () => world.commands[roll(world.commands.length)]);
    const plays = [world.walkthrough, atRandom(40), [...world.walkthrough.slice(0, -1), ...atRandom(25)]];
    frotz.compile(world.path);
    const inTwine = await twine.playEach(twine.build(world.path), plays);
    plays.forEach((commands, index) => {
      const labelled = (states) => states.map((state, turn) => `world ${world.seed}, play ${index}, ${commands[turn - 1] ?? "start"}: ${state}`);
      const expected = labelled(statesAtAPrompt((lines) => wend(["play", world.path], { input: lines.join("\n") }).out, commands));
      assert.ok(index > 0 || expected.at(-1).endsWith("won"));
      assert.deepEqual(labelled(statesAtAPrompt(frotz.play, commands)), expected);
      assert.deepEqual(labelled(statesInTwine(inTwine[index])), expected);
      seen.turns += expected.length;
      seen.rules += rulesIn(expected.join()).length;
      seen.losses += expected.at(-1).endsWith("lost");
    });
    seen.twoWords += world.isTwoWords;
  }
  context.diagnostic(JSON.stringify(seen));
  assert.ok(seen.turns > 2000 && seen.rules > 500 && seen.losses > 0 && seen.twoWords > 4);
});

for (const name of ["cloak", "moonrise", "sixpence"]) {
  test(`${name} is won by its walkthrough in Frotz and in SugarCube`, async () => {
    const [world, commands] = [join(root, `worlds/${name}.txt`), walkthrough(name)];
    frotz.compile(world);
    assert.match(frotz.play(commands), /You win!/);
    assert.match(await twine.play(twine.build(world), commands), /You win!/);
  });
}

const hall = (extras) => write("hall.json", JSON.stringify({ version: 1, rooms: [{ description: "A hall.", items: ["a brass lamp"] }], ...extras }));

async function inBoth(world, commands) {
  frotz.compile(world);
  return [frotz.play(commands), await twine.play(twine.build(world), commands)];
}

test("a rule that is left to chance fires about that often", async () => {
  const world = hall({ rules: [{ on: "wait", chance: 25, say: "Heads." }, { on: "wait", say: "Tails." }] });
  for (const played of await inBoth(world, Array(200).fill("wait"))) {
    const [heads, tails] = [/Heads/g, /Tails/g].map((face) => played.match(face).length);
    assert.equal(heads + tails, 200);
    // Six standard deviations, since SugarCube's dice have no seed.
    assert.ok(Math.abs(heads - 50) < 37, `${heads} heads`);
  }
});

test("a phrase takes synonyms and parts of names, and a secret one is not offered", async () => {
  const awkward = '</script><<run 1>> $x "~^@" {other}';
  const world = hall({
    verbs: { rub: ["polish", "buff up"], take: ["make off with"] },
    counter: { rubs: { max: 9 } },
    rules: [{ on: "rub [lamp]", say: `Rub {rubs}: ${awkward}`, do: ["add 1 to rubs"], points: 2 }, { on: "say plugh", secret: true, say: "Hollow.", do: ["win"] }],
  });
  const [inFrotz, inTwine] = await inBoth(world, ["polish the lamp", "buff up brass", "rub a brass lamp", "make off with lamp", "say plugh"]);
  for (const played of [inFrotz, inTwine]) {
    assert.deepEqual(played.match(/Rub \d|You score \d|You take|Hollow|You win/g), ["Rub 0", "You score 2", "Rub 1", "Rub 2", "You take", "Hollow", "You win"]);
    assert.ok(played.includes(awkward));
  }
  assert.match(inTwine, /rub the brass lamp/);
  assert.doesNotMatch(inTwine, /plugh/);
  assert.match(frotz.play(["buff up hall", "x me"]), /Nothing comes of that.*as you always do/);
  assert.match(frotz.play(["rub lamp. take lamp then rub lamp", "again", "undo", "rub lamp"]), /Rub 0.*You take.*Rub 1.*Rub 2.*undone.*Rub 2/);
});

test("in a two-word game only the first letters count, and a rule can repeat the noun", async () => {
  const world = hall({ letters: 3, nouns: { lamp: ["lantern"] }, rules: [{ on: "rub lamp", say: "Shiny." }, { on: "say", say: "You say {noun}." }] });
  for (const played of await inBoth(world, ["rubbish lanyard", "say hello", "take lam"])) {
    assert.match(played, /Shiny.*You say hello\..*You take a brass lamp/s);
  }
});
