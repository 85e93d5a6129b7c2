// A published game in both browsers, from a file: address and with the network off.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, before, suite, test } from "node:test";
import { BOTH_BROWSERS } from "../browser.js";
import { publish } from "../published.js";
import { NARROW } from "../served.js";
import { pigeons } from "./pigeons.js";

const WORLDS = readdirSync("worlds").flatMap((file) => file.match(/(.*)\.txt$/)?.[1] ?? []);

async function open(t, browser, site) {
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error));
  t.after(async () => {
    await page.close();
    site.stop();
    assert.deepEqual(errors, []);
  });
  await page.setViewport(NARROW);
  await page.setOfflineMode(true);
  await page.goto(site.address);
  assert.equal(await page.evaluate(() => navigator.onLine), false);
  return page;
}

/** Gives each line to the command line from within the page, which is much quicker than a round trip for each key. */
const say = (page, lines) =>
  page.evaluate(async (lines) => {
    for (const line of lines) {
      const form = document.querySelector(".prompt");
      form.querySelector("input").value = line;
      form.requestSubmit();
      while (document.body.classList.contains("waiting")) await new Promise((done) => setTimeout(done, 2));
    }
  }, lines);

const shows = (page, text) => page.waitForFunction((text) => document.body.innerText.includes(text), {}, text);

async function shown(page) {
  await page.waitForSelector(".entry");
  const texts = await page.$$eval(".story, .belongings, .room", (parts) =>
    parts.map((part) => [part.className, part.title, part.style.cssText, part.textContent].join()),
  );
  return texts.sort();
}

for (const [name, launch] of Object.entries(BOTH_BROWSERS)) {
  suite(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    for (const world of WORLDS) {
      test(`${world} is won, and a reload in mid-game loses nothing`, async (t) => {
        const site = publish({ world });
        const [page, walkthrough] = [await open(t, browser, site), site.wend("solve", world).trim().split("\n")];
        await shown(page);
        await say(page, walkthrough.splice(0, walkthrough.length / 2));
        const before = await shown(page);
        await page.reload();
        assert.deepEqual(await shown(page), before);
        await say(page, ["undo", "redo", ...walkthrough]);
        await shows(page, "You have won.");
      });
    }

    test("a long proof goes on until it is stopped, and the edits and their undo stay", async (t) => {
      const page = await open(t, browser, publish({ text: pigeons(13), flags: ["--editor", "--budget", `${1e12}`] }));
      await shows(page, "unknown");
      await say(page, ["item a feather"]);
      await Promise.all([say(page, ["solve"]), page.locator(".working button").click()]);
      await shows(page, "the search was stopped");
      await page.waitForSelector('[aria-label="Remove a feather"]');
      await say(page, ["undo"]);
      await page.waitForSelector('[aria-label="Remove a feather"]', { hidden: true });
    });
  });
}
