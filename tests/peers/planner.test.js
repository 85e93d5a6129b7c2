// Fast Downward judges the PDDL that wend writes, and must agree with wend's own verdict.

import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { test } from "node:test";
import { convert, installed, model, read, root, run, wend, write } from "./programs.js";
import { tangle, tangleWithExtras, worlds } from "./worlds.js";

const python = installed("bin/python");
const finder = "import importlib.util as u; print(u.find_spec('up_fast_downward').submodule_search_locations[0])";
const planner = `${run(python, ["-c", finder]).out.trim()}/downward/fast-downward.py`;
const PROVED_UNSOLVABLE = [10, 11];

/** The moves of a plan, or null if it is proved that there is none. */
function plan(world, search = "astar(blind())") {
  wend(["convert", world, "world.pddl", "--force"]);
  const { status } = run(python, [planner, "world.pddl", "--search", search], { statuses: [0, ...PROVED_UNSOLVABLE] });
  return status === 0 ? [...read("sas_plan").matchAll(/^\((?:go[ -](\w+)|(wait))/gm)].map((step) => step[1] ?? step[2]) : null;
}

for (const world of worlds) {
  test(`Fast Downward: its plan wins ${basename(world)} in wend`, () => {
    const moves = plan(world, "eager_greedy([ff()])");
    const input = ["take all", ...moves.flatMap((move) => [move, "take all", "take all"])].join("\n");
    assert.match(wend(["play", world], { input }).out, /You win/);
  });
}

test("Fast Downward: a world with no treasure has no plan", () => {
  assert.equal(plan(write("walk.json", JSON.stringify({ ...model(worlds[0]), treasures: [] }))), null);
});

test("Fast Downward: it agrees with the verdict on 50 random worlds", (context) => {
  const verdicts = { yes: 0, no: 0 };
  for (let seed = 1; seed <= 50; seed++) {
    const world = tangle(seed);
    const { winnable } = JSON.parse(wend(["check", "--json", world], { statuses: [0, 1] }).out);
    assert.equal(plan(world) ? "yes" : "no", winnable, `seed ${seed}`);
    verdicts[winnable]++;
  }
  context.diagnostic(JSON.stringify(verdicts));
  assert.ok(verdicts.yes >= 10 && verdicts.no >= 10, JSON.stringify(verdicts));
});

test("Fast Downward: it agrees with the verdict and the shortest win on 50 random worlds with extras", (context) => {
  const verdicts = { yes: 0, no: 0, changedByExtras: 0 };
  const verdict = (world) => JSON.parse(wend(["check", "--json", world], { statuses: [0, 1] }).out).winnable;
  for (let seed = 1; seed <= 50; seed++) {
    const world = tangleWithExtras(seed);
    const [winnable, moves] = [verdict(world), plan(world)];
    assert.equal(moves ? "yes" : "no", winnable, `seed ${seed}`);
    if (moves) {
      const commands = wend(["solve", "--shortest", world]).out.trim().split("\n");
      assert.equal(moves.length, commands.filter((command) => !/^(take|use) /.test(command)).length, `seed ${seed}`);
    }
    verdicts[winnable]++;
    verdicts.changedByExtras += Number(winnable !== verdict(tangle(seed)));
  }
  context.diagnostic(JSON.stringify(verdicts));
  assert.ok(verdicts.yes >= 10 && verdicts.no >= 10 && verdicts.changedByExtras >= 5, JSON.stringify(verdicts));
});

/** It is won by swapping items, rooms and counters, and only if the fare is one that `paid` can come to. */
const ferry = (fare) => ({
  version: 1,
  offstage: ["a ticket"],
  counter: { purse: { min: -1, max: 3, start: 2 }, paid: { min: -1, max: 3 } },
  rooms: [{ description: "A quay.", north: 2, items: ["a coin"] }, { description: "An office." }],
  rules: [
    { on: "pay", if: ["player is in 2"], do: ["swap a coin with a ticket"] },
    { follows: true, if: ["a ticket is carried"], do: ["swap purse with paid"] },
    { on: "whistle", do: ["swap player with the way back"] },
    { on: "board", if: ["player is in 1", "load = 1", `paid = ${fare}`], do: ["move a coin beside a ticket", "win"] },
  ],
});

test("Fast Downward: it agrees with the verdict and the shortest win on worlds with rules", () => {
  const cloak = model(join(root, "worlds/cloak.txt"));
  const hookless = { ...cloak, rules: [{ on: "anything", if: ["player is in 2"], say: "No." }, ...cloak.rules] };
  const lucky = { ...cloak, rules: [{ on: "pray", chance: 10, do: ["win"] }, ...cloak.rules] };
  const lighthouse = JSON.parse(convert(join(root, "tests/samples/lighthouse.dat"), "json", "--ending", "ferry"));
  const verdicts = [cloak, hookless, lucky, ferry(2), ferry(3), lighthouse, model(join(root, "tests/samples/harbour.txt"))].map((world, index) => {
    const file = write(`ruled-${index}.json`, JSON.stringify(world));
    const { status, out } = wend(["solve", "--shortest", file], { statuses: [0, 1] });
    assert.equal(plan(file) !== null, status === 0, file);
    const moves = out.split("\n").filter((command) => !/^(take |get |drop |use |#|$)/.test(command));
    if (status === 0) assert.match(read("sas_plan"), new RegExp(`cost = ${moves.length} `), file);
    return status;
  });
  assert.deepEqual(verdicts, [0, 1, 0, 0, 1, 0, 0]);
});
