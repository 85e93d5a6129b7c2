// Making exits on the page, and making none by accident.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { STARTER, assertSaves, choose, field, room } from "./desk.js";
import { answered, named, press, sees, type, visit } from "./served.js";
import { PHONE, assertInSight } from "./sight.js";

const browser = await launch();
after(() => browser.close());

async function drag(page, from, to) {
  await room(page, from).hover();
  await page.mouse.down();
  await room(page, to).hover();
  await page.mouse.up();
}

test("a click that leaves a field applies the text and chooses the room, however long it is held", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER });
  const { page } = visitor;
  await field(page, "Description").fill("A lawn.");
  await choose(page, 2);

  // The answer is sure to come while the button is down, and the hand shakes a little.
  await field(page, "Description").fill("A hut.");
  await room(page, 3).hover({ position: { x: 60, y: 30 } });
  await answered(page, () => page.mouse.down());
  await room(page, 3).hover({ position: { x: 63, y: 32 } });
  await answered(page, () => page.mouse.up());
  assert.equal(await page.locator(".inspector h2").innerText(), "Room 3");
  await assertSaves(visitor, STARTER, ["describe A lawn.", "goto 2", "describe A hut."]);
});

test("an exit to a new room can be one-way, and so can one that is there", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER });
  const { page } = visitor;
  await page.getByLabel("Direction").selectOption("south");
  await named(page, "one-way", "checkbox").click();
  await press(page, "Add the exit");
  const dug = ["dig south", "unlink north one-way"];
  await assertSaves(visitor, STARTER, dug);

  await choose(page, 1);
  const isOneWay = (direction) => named(page, `The exit ${direction} is one-way`, "checkbox");
  await answered(page, () => isOneWay("east").click());
  await assertSaves(visitor, STARTER, [...dug, "goto 2", "unlink west one-way"]);
  await press(page, "Undo");
  assert.equal(await isOneWay("east").isChecked(), false);
  await answered(page, () => isOneWay("south").click());
  await assertSaves(visitor, STARTER, ["dig south"]);
});

test("a drag between linked rooms adds no second exit", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER });
  const { page } = visitor;
  await drag(page, 1, 2);
  await assertSaves(visitor, STARTER, []);
  await drag(page, 1, 2);
  await sees(page, "Room 1 leads to room 2 already.");
  for (const [from, to] of [
    [1, 2],
    [2, 1],
  ]) {
    await page.keyboard.down("Shift");
    await answered(page, () => drag(page, 1, 2));
    await page.keyboard.up("Shift");
    await assertSaves(visitor, STARTER, ["goto 2", "unlink west one-way"]);
    await answered(page, () => drag(page, from, to));
    await assertSaves(visitor, STARTER, []);
  }
});

test("a drag between floors makes stairs", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER, viewport: { width: 1280, height: 1000 } });
  const { page } = visitor;
  const attic = ["dig up An attic.", "dig east A loft.", "dig north A roof."];
  for (const line of attic) await type(page, line);
  await named(page, "Show the whole map").click();
  await answered(page, () => drag(page, 2, 6));
  await answered(page, () => drag(page, 7, 3));
  await assertSaves(visitor, STARTER, [...attic, "goto 2", "link up 6", "goto 7", "link down 3"]);
});

test("on a phone, a new room's description comes into sight to be typed", async (t) => {
  const { page } = await visit(t, browser, "edit", { text: STARTER, viewport: PHONE });
  await press(page, "Dig south");
  await assertInSight(field(page, "Description"));
});

test("Ctrl-Z takes back the typing in a new room, and then the room", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER });
  const { page } = visitor;
  await press(page, "Dig south");
  await page.keyboard.insertText("A road.");
  for (const [keys, text] of [
    ["Control+z", "TODO"],
    ["Control+Shift+z", "A road."],
    ["Control+z", "TODO"],
  ]) {
    await page.keyboard.press(keys);
    assert.equal(await field(page, "Description").inputValue(), text);
  }
  await answered(page, () => page.keyboard.press("Control+z"));
  await assertSaves(visitor, STARTER, []);
  await answered(page, () => page.keyboard.press("Control+Shift+z"));
  await assertSaves(visitor, STARTER, ["dig south"]);
});
