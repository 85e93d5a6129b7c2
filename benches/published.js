// How large a published `sixpence` is, how soon it shows its first room, and how soon it answers a move.

import { statSync } from "node:fs";
import { BOTH_BROWSERS } from "../tests/page/browser.js";
import { publish } from "../tests/page/published.js";
import { WIDE } from "../tests/page/served.js";

// The engine and the page are the same whichever build of wend writes them.
const game = publish({ world: "sixpence", profile: process.argv[2] ?? "release" });
const walkthrough = game.wend("solve", "sixpence").trim().split("\n");
const rows = [];

function note(measure, values, target) {
  const median = values.toSorted((one, other) => one - other)[values.length >> 1];
  rows.push({ measure, runs: values.length, median: Number(median.toFixed(2)), target, met: median <= target });
}

/** Runs in the page. A room is shown by the frame after the one that has it. */
function timeFirstRoom() {
  window.shown = new Promise((done) => {
    const look = () => requestAnimationFrame(document.querySelector(".entry") ? () => done(performance.now()) : look);
    look();
  });
}

/** Runs in the page. Each move is timed from the command line until the page has changed to show its answer. */
async function timeMoves(lines) {
  const [form, log, times] = [document.querySelector(".prompt"), document.querySelector("[role=log]"), []];
  for (const line of lines) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    form.querySelector("input").value = line;
    const start = performance.now();
    await new Promise((done) => {
      new MutationObserver((_, observer) => done(observer.disconnect())).observe(log, { childList: true });
      form.requestSubmit();
    });
    times.push(performance.now() - start);
  }
  return times;
}

note("size, MB", [statSync(game.path("game.html")).size / 1e6], 2.5);
for (const [name, start] of Object.entries(BOTH_BROWSERS)) {
  const [browser, loads] = [await start(), []];
  let page;
  for (let run = 0; run < 7; run += 1) {
    await page?.close();
    page = await browser.newPage();
    await page.setViewport(WIDE);
    await page.evaluateOnNewDocument(timeFirstRoom);
    await page.goto(game.address);
    loads.push(await page.evaluate(() => window.shown));
  }
  note(`first room in ${name}, ms`, loads, 1000);
  note(`a move in ${name}, ms`, await page.evaluate(timeMoves, walkthrough), 20);
  await page.waitForFunction(() => document.body.innerText.includes("You have won."));
  await browser.close();
}
game.stop();
console.table(rows);
