// Random data files must play in wend as they do in ScottFree, turn by turn.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, wend } from "./programs.js";
import { packed, parse, pinned, playBoth, randomCommands } from "./scott.js";
import { dice } from "./worlds.js";

const [GAMES, TURNS] = [Math.ceil(10 * (process.env.WEND_TEST_SCALE ?? 1)), 150];
const [ROOMS, ITEMS, MESSAGES, REGISTERS] = [5, 11, 55, 2];
const VERBS = "AUT GO *WAL RUB PUS *PRE SIN DIG WAV TAP GET *TAK KIC BLO SPI HUM PAT TUG DRO".split(" ");
const NOUNS = "ANY NOR SOU EAS WES UP DOW BEL *GON CAG ROP LAM GEM JAR MAT PIN POT RAG TIN".split(" ");
const [END, DIE, GO_ON] = [63, 61, 73];

const from = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const TESTS = from(1, 19);
// All but saving, which wend keeps for itself. The first and the last print messages.
const DEEDS = [1, ...from(52, 89).filter((deed) => deed !== 71), 102];

/** What the value of each test is, and what parameters each deed takes. */
const VALUES = { item: [1, 2, 3, 5, 6, 12, 13, 14, 17, 18], room: [4, 7], flag: [8, 9], amount: [10, 11, 15, 16, 19] };
const PARAMETERS = {
  item: [52, 53, 55, 59, 74],
  "item item": [72, 75],
  "item place": [62],
  room: [54],
  flag: [58, 60],
  amount: [79, 82, 83, 89],
  register: [81, 87],
};
const kindsOf = (table, code) => Object.keys(table).find((kinds) => table[kinds].includes(code))?.split(" ") ?? [];

function randomGame(below) {
  const pick = (choices) => choices[below(choices.length)];
  const value = {
    item: () => below(ITEMS),
    room: () => 1 + below(ROOMS),
    place: () => below(ROOMS + 1),
    flag: () => pick([0, 1, 2, 15, 16]),
    amount: () => below(4),
    register: () => below(REGISTERS),
  };

  /** As many tests as fit beside the parameters, up to the number wanted. */
  function line(words, deeds, wanted) {
    const parameters = deeds.flatMap((deed) => kindsOf(PARAMETERS, deed)).map((kind) => 20 * value[kind]());
    const codes = Array.from({ length: Math.min(wanted, 5 - parameters.length) }, () => pick(TESTS));
    const tests = codes.map((code) => 20 * value[kindsOf(VALUES, code)[0]]() + code);
    return [words, ...[...tests, ...parameters, 0, 0, 0, 0, 0].slice(0, 5), ...packed(deeds)];
  }

  const heads = (words) => from(1, words.length - 1).filter((index) => !words[index].startsWith("*"));
  const command = () => 150 * pick(heads(VERBS)) + pick([0, ...heads(NOUNS).slice(6)]);
  const harmless = DEEDS.filter((deed) => ![END, DIE].includes(deed));
  // A stored room is nowhere at first in ScottFree, so the game begins by storing the start in each.
  const lines = [
    [100, 20 * 3 + 9, 0, 20, 0, 0, ...packed([87, 54, GO_ON])],
    [0, 20, 20, 0, 0, 0, ...packed([87, 54])],
    [0, 20, 20 * 3, 0, 0, 0, ...packed([80, 54, 58])],
  ];
  for (const deed of DEEDS) {
    const isAutomatic = harmless.includes(deed) && below(8) === 0;
    lines.push(line(isAutomatic ? pick([30, 100]) : command(), [deed, pick(harmless)], deed === END ? 4 : isAutomatic ? 2 : below(3)));
  }
  for (let group = 0; group < 8; group++) {
    lines.push(line(below(4) === 0 ? 100 : command(), [pick([81, ...harmless]), GO_ON], below(2)));
    for (let sequel = below(3); sequel >= 0; sequel--) lines.push(line(0, [pick([81, 82, pick(harmless)]), pick(harmless)], below(2)));
  }

  const exits = () => from(1, 6).map(() => (below(8) > 0 ? value.room() : 0));
  const item = (number) => [`${number < 2 ? "*" : ""}thing${below(4) > 0 ? `/${NOUNS[pick(heads(NOUNS).slice(6))]}/` : ""}`, pick([-1, value.place(), value.room()])];
  return {
    ...{ capacity: 6, start: 1, treasures: 2, letters: 3, lamp: pick([-1, 12, 40]), treasureRoom: 2, lines },
    words: VERBS.map((verb, index) => [verb, NOUNS[index]]),
    rooms: from(0, ROOMS).map(() => [...exits(), "room"]),
    messages: from(0, MESSAGES).map((number) => [`Message ${number}.`]),
    items: from(0, ITEMS - 1).map(item),
  };
}

for (const isConverted of [false, true]) {
  test(`ScottFree: random games play alike when ${isConverted ? "converted" : "opened directly"}`, async (context) => {
    const [tests, states] = [new Set(), []];
    for (let seed = 1; seed <= GAMES; seed++) {
      const below = dice(seed + 1000 * isConverted);
      const game = pinned(randomGame(below), seed % 2 === 0);
      game.lines.forEach((line) => line.slice(1, 6).forEach((packed) => tests.add(packed % 20)));
      states.push(...(await playBoth(game, randomCommands(game, TURNS, below), { isConverted, label: `seed ${seed}` })));
    }
    const different = new Set(states.map((state) => JSON.stringify(state))).size;
    context.diagnostic(`${states.length} turns, ${different} different states`);
    assert.ok(TESTS.every((code) => tests.has(code)) && different > 10 * GAMES);
  });
}

test("ScottFree: what solve prints ends the sample there too", async () => {
  const file = join(root, "tests/samples/lighthouse.dat");
  const commands = wend(["solve", file, "--ending", "ferry"]).out.trim().split("\n");
  const states = await playBoth(parse(readFileSync(file, "utf8")), commands);
  assert.equal(states.length, commands.length);
  assert.equal(states.at(-1).room, 4);
});
