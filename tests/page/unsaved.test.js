// Work on the page that is not in the file yet: refused texts, unfinished forms, drafts and conflicts.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { STARTER, assertSaves, banner, choose, enter, field } from "./desk.js";
import { NARROW, answered, assertAccessible, named, press, sees, serverTest, type, visit } from "./served.js";

const browser = await launch();
after(() => browser.close());

const saveButton = (page) => page.locator(".toolbar .save").innerText();

/** Leaves a draft, as a terminal does that is closed in the middle of an edit. */
async function leaveUnsaved({ start }, command) {
  const editor = start("edit", "world.txt");
  editor.stdin.write(`${command}\n# done\n`);
  for await (const line of createInterface(editor.stdout)) if (line === "> # done") break;
  editor.kill("SIGKILL");
  await once(editor, "exit");
}

test("a refused text is kept, with its warning, until it is mended or dropped", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER, viewport: NARROW });
  const { page } = visitor;
  await field(page, "Description").fill("1984");
  await choose(page, 2);
  await choose(page, 3);
  assert.match(await page.getByRole("alert").allInnerTexts().then(String), /room 1[^]*1984[^]*a bare number/);
  await assertSaves(visitor, STARTER, []);
  assert.equal(await saveButton(page), "Save");

  await press(page, "Go to it");
  assert.equal(await field(page, "Description").inputValue(), "1984");
  await assertAccessible(page);
  await page.keyboard.press("End");
  await page.keyboard.type(" again.");
  await answered(page, () => page.keyboard.press("Enter"));
  await enter(page, "New item", "// a pin");
  await named(page, "Drop it").click();
  assert.equal(await field(page, "New item").inputValue(), "");
  await assertSaves(visitor, STARTER, ["describe 1984 again."]);
  assert.deepEqual([await saveButton(page), await banner(page).count()], ["Saved", 0]);
});

test("half-typed forms wait in their room, and the world is not called saved", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER });
  const { page } = visitor;
  await field(page, "New item").fill("a go");
  await page.getByText("Another obstacle").click();
  await field(page, "Obstacle").fill("A troll.");
  await choose(page, 2);
  assert.equal(await field(page, "New item").inputValue(), "");
  assert.equal(await saveButton(page), "Save");
  await choose(page, 1);
  assert.equal(await field(page, "New item").inputValue(), "a go");
  await assertSaves(visitor, STARTER, []);
  await banner(page, /new obstacle in room 1.*not saved/).waitFor();

  await enter(page, "New item", "a goat");
  await field(page, "Remedy").fill("a goat");
  await field(page, "Without it").fill("No.");
  await enter(page, "With it", "Yes.");
  await assertSaves(visitor, STARTER, ["item a goat", "obstacle A troll. | a goat | No. | Yes."]);
  assert.equal(await saveButton(page), "Saved");
});

serverTest("a file that has changed on disk is pointed out, and either version can be had", async (t) => {
  const { page, path, file } = await visit(t, browser, "edit", { text: STARTER });
  const [ours, theirs] = ["a ladle", "a spade"].map((name) => STARTER.replace("a bent trowel", name));
  await choose(page, 2);
  assert.equal(await saveButton(page), "Saved");
  writeFileSync(path("world.txt"), theirs);
  await named(page, "Save").waitFor();
  await type(page, "change trowel | a ladle");
  await press(page, "Save");
  await banner(page, "Nothing was saved. The file has changed on disk.").waitFor();
  assert.equal(await page.getByText("another name").count(), 0);
  await assertAccessible(page);

  const [download] = await Promise.all([page.waitForEvent("download"), named(page.locator(".banners"), "Download").click()]);
  assert.equal(readFileSync(await download.path(), "utf8"), ours);
  await press(page, "Take the file's version");
  assert.equal(await page.locator(".inspector textarea", { hasText: "a spade" }).count(), 1);
  assert.deepEqual([await saveButton(page), await banner(page).count(), file()], ["Saved", 0, theirs]);

  await press(page, "Undo");
  writeFileSync(path("world.txt"), STARTER);
  await press(page, "Overwrite the file");
  assert.equal(file(), ours);
});

serverTest("a file that has gone is not called saved", async (t) => {
  const { page, path, file } = await visit(t, browser, "edit", { text: STARTER });
  await named(page, "Saved").waitFor();
  rmSync(path("world.txt"));
  await banner(page, "The file is gone").waitFor();
  await press(page, "Save");
  assert.deepEqual([await saveButton(page), await banner(page).count(), file()], ["Saved", 0, STARTER]);
});

serverTest("the offer of a draft stays in view, and asks before it replaces newer edits", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER, viewport: NARROW });
  const { page } = visitor;
  await leaveUnsaved(visitor, "item a pin");
  await type(page, "quit");
  await enter(page, "New item", "a cup");
  const { y } = await named(page, "Recover the unsaved edits").boundingBox();
  assert.ok(y > 0 && y < NARROW.height / 2, "the offer is out of sight");
  await named(page, "Recover the unsaved edits").click();
  await named(page, "Keep my newer edits").click();
  await named(page, "Recover the unsaved edits").click();
  await press(page, "Replace them");
  assert.equal(await banner(page).count(), 0);
  await press(page, "Undo");
  await press(page, "Discard them");
  await assertSaves(visitor, STARTER, ["item a cup"]);
  await press(page, "Redo");
  await assertSaves(visitor, STARTER, ["item a pin"]);
});

test("a game that is under way hears of an edit", async (t) => {
  const { page } = await visit(t, browser, "play", { text: STARTER });
  await press(page, "Go east");
  await named(page, "Edit", "link").click();
  await enter(page, "Description", "A lawn.");
  await named(page, "Play", "link").click();
  await press(page, "Start again in the edited world");
  await sees(page, "A lawn.");
});
