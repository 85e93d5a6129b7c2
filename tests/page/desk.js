// Works the page's editor as an author does, and holds what it saves against the file.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { savedWorld } from "./published.js";
import { IS_FILE, answered, named, press } from "./served.js";

export const STARTER = readFileSync(new URL("../../worlds/starter.txt", import.meta.url), "utf8");

export const room = (page, number) => page.locator(`.desk [data-room="${number}"]`);
export const field = (page, name) => named(page, name, "textbox");
export const verdict = (page) => page.locator(".verdict").innerText();
export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
export const save = (page) => answered(page, () => page.locator(".toolbar .save").click());
export const banner = (page, text) => page.locator(".banners .banner", { hasText: text });

export async function choose(page, number) {
  await answered(page, () => room(page, number).click());
  await named(page, `Room ${number}`, "heading").waitFor();
}

export async function enter(page, name, text) {
  await field(page, name).fill(text);
  await answered(page, () => page.keyboard.press("Enter"));
}

/** The new room's description is ready to be typed over. */
export async function dig(page, direction, description) {
  await press(page, `Dig ${direction}`);
  await page.keyboard.insertText(description);
  await answered(page, () => page.keyboard.press("Enter"));
}

/** The world's file. A published editor has it in the browser, so it is first put where `wend` can read it. */
export async function saved({ page, file, path }) {
  if (IS_FILE) writeFileSync(path("world.txt"), await savedWorld(page));
  return file();
}

/** Saves, and asserts that the file is, byte for byte, what these commands make of `text` at the prompt. */
export async function assertSaves({ page, file, path, start }, text, commands) {
  await save(page);
  writeFileSync(path("expected.txt"), text);
  const editor = start("edit", "expected.txt");
  editor.stdout.resume();
  editor.stdin.end([...commands, "save"].join("\n"));
  assert.deepEqual(await once(editor, "exit"), [0, null]);
  assert.equal(await saved({ page, file, path }), readFileSync(path("expected.txt"), "utf8"));
}
