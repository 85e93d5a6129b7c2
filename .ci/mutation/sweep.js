// Runs the unit tests against the planted faults, and lists those that no test finds. `.ci/mutants` starts it.
//
// Each test is run only against the faults that it reaches, and against many at once. A group that fails is halved until
// one fault fails alone. Faults may hide each other, so the list can be too long, but never too short.
//
// Arguments: the test program, cargo-gamma's list, a file for the results, and optionally a pattern for the faults' names.
// A later run goes on from that file, and tries the survivors only against new tests, or with new settings.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

/**
 * @typedef {{ id: string, guard: number, name: string }} Fault
 * @typedef {{ name: string, seconds: number, reached: Set<number> }} Test
 * @typedef {{ failed?: string, stalled?: string, passed: number[] }} Result
 */

/** With `GROUP=1`, no fault hides another. */
const LARGEST_GROUP = Number(process.env.GROUP ?? 64);
/** A fault can turn a search into an endless one that fills the memory. */
const MOST_BYTES = 3 * 2 ** 30;
/** These take long at any scale, and test speed. */
const SKIPPED = /stays_shallow|the_default_world|the_default_budget|thousands_of_forks/;

const [program, listFile, resultsFile, pattern = ""] = process.argv.slice(2);
const scale = process.env.WEND_TEST_SCALE;

/** @type {{ trials: string[], faults: Record<string, Result> }} */
const results = existsSync(resultsFile) ? JSON.parse(readFileSync(resultsFile, "utf8")) : { trials: [], faults: {} };

/** @returns {Fault[]} */
function plantedFaults() {
  const { mutants } = JSON.parse(readFileSync(listFile, "utf8")).plan;
  const faults = [];
  for (const { id, ordinal, file, line, mutator, original, replacement, outcome } of mutants) {
    const change = [original, replacement].map((code) => code.replace(/\s+/g, " ").slice(0, 160)).join("  =>  ");
    if (outcome === "Pending") faults.push({ id, guard: ordinal, name: `${file}:${line} ${mutator}: ${change}` });
  }
  return faults.filter(({ name }) => new RegExp(pattern).test(name));
}

/** @param {Fault} fault */
function resultOf({ id }) {
  return (results.faults[id] ??= { passed: [] });
}

/** @param {Fault} fault */
function survives(fault) {
  return !resultOf(fault).failed && !resultOf(fault).stalled;
}

/**
 * The limit is on processor time, so that other work on the machine kills no fault.
 * @param {string} test
 * @param {Fault[]} faults
 * @param {number} mostSeconds
 */
function run(test, faults, mostSeconds) {
  const script = `ulimit -c 0 -d ${MOST_BYTES / 1024} -t ${Math.ceil(mostSeconds)}; TIMEFORMAT='took %U'; time "$0" --exact "$1"`;
  const env = { ...process.env, FAULTS: faults.map(({ guard }) => guard).join(), RUST_BACKTRACE: "0", LC_ALL: "C" };
  const { status, stderr } = spawnSync("bash", ["-c", script, program, test], {
    env,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  const reached = new Set([...stderr.matchAll(/^reached (\d+)$/gm)].map(([, guard]) => Number(guard)));
  const seconds = Number(stderr.match(/^took (.*)$/m)?.[1]);
  return { hasPassed: status === 0, hasStalled: seconds >= Math.ceil(mostSeconds) * 0.8, reached, seconds };
}

/** @returns {Test[]} the quickest first */
function unitTests() {
  const listing = spawnSync(program, ["--list", "game::", "lower::", "prove::"], { encoding: "utf8" }).stdout;
  const tests = [];
  for (const [, name] of listing.matchAll(/^(.*): test$/gm)) {
    if (SKIPPED.test(name)) continue;
    const { hasPassed, reached, seconds } = run(name, [], 600);
    if (!hasPassed) throw new Error(`${name} fails with no fault planted`);
    tests.push({ name, seconds, reached });
  }
  return tests.sort((one, other) => one.seconds - other.seconds);
}

/**
 * Settles each fault of a group, except those that another kept the test from reaching.
 * @param {Test} test
 * @param {number} trial
 * @param {Fault[]} group
 */
function sift(test, trial, group) {
  const { hasPassed, hasStalled, reached } = run(test.name, group, 0.5 + 3 * test.seconds);
  if (hasPassed) {
    const tried = group.filter(({ guard }) => reached.has(guard));
    for (const fault of tried.length > 0 ? tried : group) resultOf(fault).passed.push(trial);
  } else if (group.length === 1) {
    resultOf(group[0])[hasStalled ? "stalled" : "failed"] = test.name;
  } else {
    const suspects = group.filter(({ guard }) => reached.has(guard));
    const parted = suspects.length > 0 ? suspects : group;
    const half = Math.ceil(parted.length / 2);
    for (const part of [parted.slice(0, half), parted.slice(half)]) if (part.length > 0) sift(test, trial, part);
  }
}

/**
 * @param {Test} test
 * @param {Fault[]} faults
 */
function sweep(test, faults) {
  const label = `${test.name} at ${scale}, by ${LARGEST_GROUP}`;
  const trial = results.trials.includes(label) ? results.trials.indexOf(label) : results.trials.push(label) - 1;
  const isDue = (/** @type {Fault} */ fault) => survives(fault) && !resultOf(fault).passed.includes(trial);
  const all = faults.filter((fault) => test.reached.has(fault.guard) && isDue(fault));
  let saved = Date.now();
  for (let due = all; due.length > 0; due = due.filter(isDue)) {
    // A group should pass about as often as it fails. Its members lie far apart in the source.
    const found = all.filter((fault) => !survives(fault)).length;
    const size = Math.min(LARGEST_GROUP, (all.length - due.length + 16) / (found + 1) / 2);
    const stride = Math.ceil(due.length / Math.max(1, size));
    sift(test, trial, due.filter((_, index) => index % stride === 0));
    if (Date.now() - saved > 10_000) {
      writeFileSync(resultsFile, JSON.stringify(results));
      saved = Date.now();
    }
  }
  writeFileSync(resultsFile, JSON.stringify(results));
  console.error(`${faults.filter(survives).length} left after ${test.name} (${test.seconds} s), which reached ${all.length}`);
}

const faults = plantedFaults();
for (const test of unitTests()) sweep(test, faults);

const survivors = faults.filter(survives);
for (const fault of survivors) console.log(`${resultOf(fault).passed.length > 0 ? "survived" : "unreached"} ${fault.name}`);
const stalled = faults.filter((fault) => resultOf(fault).stalled).length;
console.log(
  `${faults.length} faults: ${faults.length - stalled - survivors.length} failed a test, ` +
    `${stalled} ran out of time, ${survivors.length} survived`,
);
