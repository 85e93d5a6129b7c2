// Extwee builds what wend writes into a SugarCube story, and Chromium plays it by wend's rules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { compileTwine2HTML, parseStoryFormat, parseTwee } from "extwee";
import { launch, watchForErrors } from "../page/browser.js";
import { convert, installed, model, walkthrough, write } from "./programs.js";
import { textsOfAWin, tower, withoutARemedy, worlds } from "./worlds.js";

const sugarCube = readFileSync(installed("format.js"), "utf8");
const browser = await launch();
after(() => browser.close());

function build(world) {
  const story = parseTwee(convert(world, "twee"));
  assert.equal(story.passages.filter((passage) => passage.tags.includes("nobr")).length, model(world).rooms.length);
  return write("story.html", compileTwine2HTML(story, parseStoryFormat(sugarCube)));
}

/** Clicks the link that a player would for each command, if there is one, and returns all that was shown. */
async function play(story, commands) {
  const page = await browser.newPage();
  const errors = watchForErrors(page);
  await page.goto(pathToFileURL(story).href);
  await page.waitForSelector(".passage");
  const shown = await page.evaluate(async (commands) => {
    const passage = () => [...document.querySelectorAll(".passage")].at(-1);
    const bare = (name) => name.normalize("NFD").toLowerCase().replace(/^(\w+ )(an?|the|some) /, "$1").replace(/\.$/, "").replaceAll("`", "'");
    const pages = [document.querySelector("#story-title").textContent, passage().textContent];
    for (const command of commands.flatMap((command) => [command, "back"])) {
      const link = [...passage().querySelectorAll("a")].find((link) => link.dataset.command === bare(command));
      if (link) {
        link.click();
        await new Promise((resolve) => setTimeout(resolve));
        pages.push(passage().querySelector(".error, b, img, em") ? `FAULT ${passage().innerHTML}` : passage().textContent);
      }
    }
    return pages.join("\n");
  }, commands);
  await page.close();
  assert.deepEqual(errors, []);
  assert.doesNotMatch(shown, /FAULT|Error/);
  return shown;
}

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
  assert.match(await play(story, ["in", "examine cobbles, stones", "take crust", "in"]), /between you and everywhere.*Worn smooth.*settles for the crust.*Moving In/s);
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
