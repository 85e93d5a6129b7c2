// Ajv, at its strictest, takes wend's schema, and judges single values as wend does.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { model, path, root, wend, write } from "./programs.js";
import { worlds } from "./worlds.js";

const validator = () => new Ajv({ strict: true }).compile(JSON.parse(wend(["convert", "--schema"]).out));

const WRONG_VALUES = [-2, -1, 0, 16, 51, 10_001, 2 ** 31, 2 ** 32, 1.5, "", " ", null, {}];

/** What wend says where one part does not fit another, which is beyond a schema. */
const MISFITS = /does not exist|two rooms are numbered|no exit|needs a world with health|"remedy" is missing|there is no (item|obstacle)|same cell|off the grid|has no moves|names no creature/;

/** A world with every key, and each kind of challenge. */
function fullWorld() {
  const world = model(join(root, "tests/samples/version-1.toml"));
  const creature = (name, start) => ({ name, start, moves: ["UP"], power: 3, icon: "x" });
  const arena = { player: "Imp", size: [3, 4], creature: [creature("Imp", [1, 1]), creature("Elf", [2, 2])] };
  for (const [description, challenge] of [["A cook.", { pizza: { orders: 2, size: 3 } }], ["A knight.", { arena }]]) {
    world.obstacles.push({ ...world.obstacles[1], description });
    world.obstacle[description] = { challenge };
  }
  return world;
}

/** Copies of a value in each of which one part, at any depth, is replaced. Each comes with words for the change. */
function* spoilt(value) {
  for (const [key, part] of typeof value === "object" ? Object.entries(value) : []) {
    const wrongValues = Array.isArray(part) ? [...WRONG_VALUES, [], part.slice(1)] : WRONG_VALUES;
    for (const [change, replacement] of [...wrongValues.map((wrong) => [` = ${JSON.stringify(wrong)}`, wrong]), ...spoilt(part)]) {
      yield [`/${key}${change}`, Object.assign(structuredClone(value), { [key]: replacement })];
    }
  }
}

test("Ajv: what wend writes is valid", () => {
  const isValid = validator();
  for (const world of [fullWorld(), ...[...worlds, "sixpence", "fair"].map(model)]) {
    assert.ok(isValid(world), JSON.stringify(isValid.errors));
  }
});

test("Ajv: the schema refuses just the values that wend refuses", () => {
  const isValid = validator();
  const cases = [...spoilt(fullWorld())];
  mkdirSync(path("spoilt"));
  const files = cases.map(([, world], index) => write(`spoilt/${index}.json`, JSON.stringify(world)));
  const reports = wend(["check", "--json", "--budget", "1", ...files], { statuses: [1] }).out.trimEnd().split("\n").map((line) => JSON.parse(line));
  assert.equal(reports.length, cases.length);
  const disagreements = [];
  for (const { file, findings } of reports) {
    const [change, world] = cases[Number(basename(file, ".json"))];
    const refusal = findings.find(({ code }) => code === "syntax" || code === "missing-room");
    const agrees = isValid(world) ? !refusal || MISFITS.test(`${refusal.message} ${refusal.help}`) : refusal;
    if (!agrees) disagreements.push(`${change}: ${refusal?.message ?? "wend reads it"}`);
  }
  assert.deepEqual(disagreements, []);
});
