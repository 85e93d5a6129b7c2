// Extwee builds what wend writes into a SugarCube story, and Chromium plays it by wend's rules.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { model, walkthrough, write } from "./programs.js";
import { browser, build, play } from "./sugarcube.js";
import { textsOfAWin, tower, withoutARemedy, worlds } from "./worlds.js";

for (const world of worlds) {
  test(`Twine: ${basename(world)} is won by its walkthrough, and not without a remedy`, async () => {
    const story = build(world);
    const won = await play(story, walkthrough(world));
    assert.match(won, /You win!/);
    for (const text of [model(world).title ?? "", ...textsOfAWin(world)]) {
      assert.ok(won.includes(text), `${text} is not in ${won}`);
    }
    const lost = await play(story, withoutARemedy(world));
    assert.doesNotMatch(lost, /You win/);
    assert.ok(model(world).obstacles.some((obstacle) => lost.includes(obstacle.without)));
  });
}

test("Twine: texts for examine, and the obstacles' rules", async () => {
  const story = build(tower);
  assert.match(await play(story, ["in", "examine cobbles", "take crust", "in"]), /between you and everywhere.*Worn smooth.*settles for the crust.*Moving In/s);
  const commands = ["take crust", "in", "down", "examine oil can", "take oil can", "southeast", "southwest", "in", "up", "drop oil can", "up"];
  assert.match(await play(story, commands), /Half full.*hinge will not turn.*You are back in the room you came from.*The stairs go on/s);
  assert.match(await play(story, ["take crust", "northeast", "examine rag"]), /Oily\./);
});

test("Twine: each text runs in the direction of its own script", async () => {
  const rooms = [{ name: "מטבח!", description: "יש כאן ריח של לחם!", items: ["ספר!"] }];
  const story = build(write("hebrew.json", JSON.stringify({ version: 1, introduction: "Welcome!", rooms })));
  const page = await browser.newPage();
  await page.goto(pathToFileURL(story).href);
  const direction = (text) => page.getByText(text, { exact: true }).last().evaluate((element) => getComputedStyle(element).direction);
  assert.deepEqual(await Promise.all(["Welcome!", "מטבח!", "יש כאן ריח של לחם!", "ספר!"].map(direction)), ["ltr", "rtl", "rtl", "rtl"]);
  await page.getByText("take", { exact: true }).click();
  assert.equal(await direction("You take ספר!."), "ltr");
  await page.close();
});
