// Builds a world into a SugarCube story with Extwee, and plays it in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { compileTwine2HTML, parseStoryFormat, parseTwee } from "extwee";
import { launch, watchForErrors } from "../page/browser.js";
import { convert, installed, model, write } from "./programs.js";

const sugarCube = readFileSync(installed("format.js"), "utf8");
export const browser = await launch();
after(() => browser.close());
const page = await browser.newPage();
const errors = watchForErrors(page);

/** @param {string} world Its path. */
export function build(world) {
  const story = parseTwee(convert(world, "twee"));
  assert.equal(story.passages.filter((passage) => passage.tags.includes("nobr")).length, model(world).rooms.length);
  return write("story.html", compileTwine2HTML(story, parseStoryFormat(sugarCube)));
}

/**
 * Plays each list of commands from the start. A command is clicked if it has a link, and else typed if there is a box.
 * @param {string} story
 * @param {string[][]} plays
 * @returns {Promise<{ text: string, room: string, carried: string[], wasTyped: boolean }[][]>} Each passage that was shown.
 */
export async function playEach(story, plays) {
  await page.goto(pathToFileURL(story).href);
  await page.waitForSelector(".passage");
  const shown = await page.evaluate((plays) => {
    const { Config, Save } = window.SugarCube;
    // SugarCube compresses its whole history at each step, which would take most of the time.
    Config.history.maxStates = 1;
    const start = Save.serialize();
    const passage = () => [...document.querySelectorAll(".passage")].at(-1);
    const bare = (command) => {
      const words = command.normalize("NFD").toLowerCase().replaceAll("`", "'").split(" ").map((word) => word.replace(/^[.,;:!?"'“”()]+|[.,;:!?"'“”()]+$/g, ""));
      return words.filter((word, index) => word && (!/^(an?|the|some)$/.test(word) || index === words.length - 1)).join(" ");
    };
    const read = (wasTyped) => ({
      text: passage().querySelector(".error, b, img, em") ? `FAULT ${passage().innerHTML}` : passage().textContent,
      room: passage().querySelector(":scope > h2")?.textContent,
      carried: [...passage().querySelectorAll(".carried bdi")].map((name) => name.textContent),
      wasTyped,
    });
    return plays.map((commands) => {
      Save.deserialize(start);
      const passages = [read(false)];
      passages[0].text = `${document.querySelector("#story-title").textContent}\n${passages[0].text}`;
      for (const command of commands) {
        const link = [...passage().querySelectorAll("a")].find((link) => link.dataset.command === bare(command));
        const box = passage().querySelector("input");
        if (link) {
          link.click();
        } else if (box) {
          box.value = command;
          box.form.requestSubmit();
        }
        if (link || box) passages.push(read(!link));
      }
      return passages;
    });
  }, plays);
  // The next story would go on from this one's session.
  await page.evaluate(() => window.SugarCube.session.clear());
  assert.deepEqual(errors.splice(0), []);
  shown.flat().forEach(({ text }) => assert.doesNotMatch(text, /FAULT|Error/));
  return shown;
}

/** All that was shown. @param {string} story @param {string[]} commands */
export async function play(story, commands) {
  const [passages] = await playEach(story, [commands]);
  return passages.map(({ text }) => text).join("\n");
}
