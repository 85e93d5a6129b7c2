// Neovim, set up with the lines in the manual, shows a finding, applies its fix, and sees it clear.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { convert, path, read, root, run, write } from "./programs.js";

const ITEM = "a 🧹 balai à franges";
const MISSPELT = "a 🧹 balai à frangs";

const manual = readFileSync(join(root, "docs/text-editors.md"), "utf8");
const setUp = manual.split("```lua\n").map((block) => block.split("```")[0]).find((block) => block.includes("start_client"));
const starter = readFileSync(join(root, "worlds/starter.txt"), "utf8").replaceAll("a rubber ball", ITEM).replace("A bored sheepdog", "A 🐕 épagneul");

process.env.PATH = `${resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug")}:${process.env.PATH}`;
for (const folder of ["CACHE", "CONFIG", "DATA", "STATE"]) process.env[`XDG_${folder}_HOME`] = path("neovim");

/** What Neovim saw as it went through neovim.lua with this file. */
function inNeovim(name, text) {
  const script = join(root, "tests/peers/neovim.lua");
  run("nvim", ["--headless", "-n", "-i", "NONE", "-u", write("init.lua", setUp), write(name, text), "-S", script]);
  return JSON.parse(read("seen.json"));
}

const written = (format) => convert(write("starter.txt", starter), format);
// On one line, every position comes after accents and emoji.
const files = {
  "world.txt": starter,
  "windows.txt": starter.replaceAll("\n", "\r\n"),
  "world.toml": written("toml"),
  "world.json": `${JSON.stringify(JSON.parse(written("json")))}\n`,
};

for (const [name, sound] of Object.entries(files)) {
  test(`Neovim: a finding in ${name} is shown, fixed and cleared`, () => {
    const remedy = sound.lastIndexOf(ITEM);
    const seen = inNeovim(name, sound.slice(0, remedy) + MISSPELT + sound.slice(remedy + ITEM.length));
    assert.equal(seen.failure, undefined);
    assert.equal(seen.code, "missing-remedy");
    assert.equal(seen.underlined, name.endsWith(".txt") ? MISSPELT : `"${MISSPELT}"`);
    assert.ok(seen.fix.includes(ITEM), seen.fix);
    assert.equal(seen.mended, sound.replaceAll("\r\n", "\n"));
    assert.equal(seen.renamed, seen.mended.replaceAll(ITEM, "a 🪣 seau"));
    assert.equal(seen.typed, "missing-remedy");
  });
}
