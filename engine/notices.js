// Prints the licence notices that must go with the engine: wend's, and those of all that is compiled into it.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

const cargo = (/** @type {string} */ words) =>
  execFileSync("cargo", words.split(" "), { encoding: "utf8", maxBuffer: Infinity });

const LONGEST_COPYRIGHT = 300;

const target = "wasm32-unknown-unknown";
const tree = cargo(`tree --locked -p wend-engine --target ${target} -e normal,no-proc-macro --prefix none`);
const compiledIn = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
const { packages } = JSON.parse(cargo(`metadata --locked --format-version 1 --filter-platform ${target}`));

/** Where a crate offers a choice, the MIT licence is taken. @param {{ license: string, manifest_path: string }} crate */
function licencesOf({ license, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copyright|notice)/i.test(name));
  const mit = license.includes("AND") ? [] : files.filter((name) => /mit/i.test(name));
  const texts = (mit.length ? mit : files).map((name) => readFileSync(join(folder, name), "utf8"));
  return texts.length ? texts : [`Under the licence ${license}. The crate comes with no text of it.`];
}

/** The crate for which each text was first printed, by its words. @type {Map<string, string>} */
const firstUse = new Map();

/**
 * Most crates have the MIT licence's terms under a copyright of their own. The terms are printed only once.
 * @param {string} licence
 * @param {string} crate
 */
function print(licence, crate) {
  for (const text of licence.split(/(?=Permission is hereby granted)/)) {
    const words = text.trim().replace(/\s+/g, " ");
    const isRepeated = firstUse.has(words) && words.length > LONGEST_COPYRIGHT;
    console.log(`\n${isRepeated ? `The same terms as ${firstUse.get(words)}.` : text.trim()}`);
    if (!firstUse.has(words)) firstUse.set(words, crate);
  }
}

console.log("\nThis file holds wend, and the libraries that are named below. The game is its author's own.");
console.log("It also holds Rust's standard library: copyright The Rust Project Contributors, under the MIT licence.");
const wendFirst = packages.toSorted((one, other) => Number(other.name === "wend") - Number(one.name === "wend"));
for (const crate of wendFirst) {
  if (crate.name === "wend-engine" || !compiledIn.has(`${crate.name} v${crate.version}`)) continue;
  console.log(`\n== ${crate.name} ${crate.version} ==`);
  for (const licence of licencesOf(crate)) {
    const text = licence.replaceAll("\r", "").trim();
    if (/<\/script|<!--/i.test(text)) throw new Error(`${crate.name}'s licence would end the element that holds it`);
    print(text, crate.name);
  }
}
