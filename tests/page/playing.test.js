import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { NARROW, answered, assertAccessible, named, press, sees, serverTest, type, visit } from "./served.js";
import { PHONE, assertInSight } from "./sight.js";

const browser = await launch();
after(() => browser.close());

const EXTRAS = readFileSync(new URL("extras.txt", import.meta.url), "utf8");
const texts = (page, selector) => page.locator(selector).allInnerTexts();

/** Does by the mouse what a line of a walkthrough says. */
async function click(page, line) {
  const [x, y] = line.split(",").map(Number);
  if (await page.locator(".dartboard.ready").count()) {
    const { width } = await page.locator(".dartboard").boundingBox();
    const position = { x: ((x + 1) / 24) * width, y: ((23 - y) / 24) * width };
    await answered(page, () => page.locator(".dartboard").click({ position }));
  } else if (y) {
    await named(page, `Column ${x}`).click();
    await named(page, `Row ${y}`).click();
    await press(page, "Deliver");
  } else {
    const verb = (await page.locator(".pad").count()) ? "Move " : /^(take|use) |^wait$/.test(line) ? "" : "Go ";
    await answered(page, () =>
      page
        .getByRole("button", { name: verb + line, exact: verb !== "" })
        .first()
        .click(),
    );
  }
}

async function winByButtons({ page, wend }, world) {
  await page.locator(".room").waitFor();
  for (const line of wend("solve", world).trim().split("\n")) await click(page, line);
  await sees(page, "You have won.");
}

test("a shipped world is won by buttons alone", async (t) => {
  const served = await visit(t, browser, "play", { world: "teatime" });
  await winByButtons(served, "teatime");
  await sees(served.page, "You win!");
  const carried = (await texts(served.page, ".pack .name")).map((name) =>
    name.toLowerCase().replace(/^(an?|the|some) /, ""),
  );
  assert.ok(carried.length > 5);
  assert.deepEqual(carried, carried.toSorted());
  await assertAccessible(served.page);
});

test("a world with a lock, a dark room and the three challenges is won by the mouse, on a phone", async (t) => {
  const served = await visit(t, browser, "play", { text: EXTRAS, viewport: NARROW });
  await winByButtons(served, "world.txt");
  await assertAccessible(served.page);
});

test("a challenge can be played from the keyboard, given up, and survives a reload", async (t) => {
  const { page } = await visit(t, browser, "play", { text: EXTRAS });
  await type(page, "take all. down. take key. up");
  await press(page, "Go east");
  await page.keyboard.press("ArrowUp");
  await answered(page, () => page.keyboard.press("Enter"));
  await sees(page, "Dart 1, aimed at 11,12");
  await page.reload();
  await page.locator(".dart").waitFor();
  assert.equal(await page.locator(".story pre").count(), 0);
  await assertAccessible(page);
  await press(page, "Give up");
  await sees(page, "He sneers.");
  assert.deepEqual(await texts(page, ".room[aria-current]"), ["Yard"]);
});

test("the dark gives nothing away; wounds heal; a lost game offers undo and restore", async (t) => {
  const { page } = await visit(t, browser, "play", { text: EXTRAS });
  const answer = await press(page, "Go down");
  await sees(page, "too dark");
  assert.doesNotMatch(answer, /hidden key|secrets|kennel|stall\./i);
  await press(page, "Go up");
  await press(page, "Take a bun");
  await press(page, "Wait");
  await sees(page, "A flutter.");
  await named(page, "Save").click();
  await named(page, "Name", "textbox").fill("whole");
  await answered(page, () => page.keyboard.press("Enter"));

  const health = () => page.locator(".tally .full .icon-heart").count();
  await press(page, "Go northwest");
  assert.equal(await health(), 1);
  await press(page, "use a bun");
  assert.equal(await health(), 3);
  await press(page, "Go northwest");
  await press(page, "Go northwest");
  await sees(page, "You have lost.");
  await assertAccessible(page);
  await press(page, "Undo the last turn");
  assert.equal(await health(), 1);
  await press(page, "Go northwest");
  await named(page, "Restore a game").click();
  await press(page, "whole");
  assert.equal(await health(), 3);
  assert.deepEqual(await texts(page, ".pack .name"), ["a bun"]);
});

test("the map grows, the keyboard steers, and a reload loses nothing", async (t) => {
  const { page } = await visit(t, browser, "play", { world: "starter" });
  await page.locator(".room").waitFor();
  assert.equal(await page.locator(".room").count(), 1);
  await named(page, "Go east").focus();
  await answered(page, () => page.keyboard.press("Enter"));
  await press(page, "Take all");
  await named(page, "Go west").focus();
  await answered(page, () => page.keyboard.press("ArrowLeft"));
  await answered(page, () => page.keyboard.press("Alt+ArrowUp"));
  await sees(page, "A bored sheepdog.");
  await press(page, "Undo");
  await press(page, "Hint");
  assert.match(await page.getByRole("log").innerText(), /cobwebs[^]*Ask again/);
  await answered(page, () => page.locator(".room", { hasText: "Shed" }).click());

  const shown = async () => [
    await texts(page, ".story"),
    await texts(page, ".pack .name"),
    await texts(page, ".room[aria-current]"),
  ];
  const before = await shown();
  assert.deepEqual(before.slice(1), [["a bent trowel", "a rubber ball"], ["Shed"]]);
  await page.reload();
  await page.locator(".room").nth(1).waitFor();
  assert.deepEqual(await shown(), before);
});

test("sound is off until it is asked for", async (t) => {
  const { page } = await visit(t, browser, "play", { world: "starter" });
  await page.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.notes += 1);
  });
  const notes = () => page.evaluate(() => window.notes);
  await press(page, "Go east");
  assert.equal(await notes(), 0);
  await named(page, "Sound").click();
  const before = await notes();
  await press(page, "Go west");
  assert.ok((await notes()) > before);
});

serverTest("a stopped server is shown", async (t) => {
  const { page, stop, errors } = await visit(t, browser, "play", { world: "starter" });
  await page.locator(".room").waitFor();
  await stop();
  await page.getByRole("alert").getByText("The server has stopped.").waitFor();
  await page.close();
  assert.deepEqual(
    errors.splice(0).filter((error) => !error.includes("ERR_CONNECTION")),
    [],
  );
});

test("on a phone, harm and the answer to a tap far below come into sight", async (t) => {
  const { page } = await visit(t, browser, "play", { world: "sixpence", viewport: PHONE });
  for (let step = 0; step < 4; step += 1) await press(page, "Go north");
  await press(page, "Go northeast");
  await assertInSight(page.getByText(/^You lose \d+ points? of health/));
  await assertInSight(page.getByText("You are back in the room you came from"));
  await assertInSight(page.locator(".tally dd").first());

  const pocket = await visit(t, browser, "play", { world: "starter", viewport: PHONE });
  await type(pocket.page, "east. take all");
  await press(pocket.page, "Examine a rubber ball");
  await assertInSight(pocket.page.getByText("which you are carrying"));
});

test("the compass moves, though a question is open that its direction would answer", async (t) => {
  const rooms = [
    { description: "A hall.", north: 2, items: ["a north key", "a south key"] },
    { description: "A yard.", south: 1 },
  ];
  const { page } = await visit(t, browser, "play", { world: "a.json", text: JSON.stringify({ version: 1, rooms }) });
  await type(page, "take key");
  await press(page, "Go north");
  await sees(page, "A yard.");
  assert.deepEqual(await texts(page, ".echo"), ["take key", "Moving North"]);
});

test("each step of a hint has a button", async (t) => {
  const { page } = await visit(t, browser, "play", { world: "starter" });
  for (const name of ["Hint", "Show the place", "Show the steps", "Do it for me"]) await press(page, name);
  assert.deepEqual(await texts(page, ".pack .name"), ["a rubber ball"]);
});

test("each text takes its own direction", async (t) => {
  const text = 'version = 1\n[[rooms]]\nname = "מטבח!"\ndescription = "ריח של לחם!"\nitems = ["מפתח!", "ספר!"]\n';
  const { page } = await visit(t, browser, "play", { world: "world.toml", text });
  /** Which side of the letter before it each `!` is drawn on. */
  const sidesOfTheMarks = () =>
    page.evaluate(() => {
      const sides = new Set();
      const nodes = document.createNodeIterator(document.querySelector("main"), NodeFilter.SHOW_TEXT);
      for (let node = nodes.nextNode(); node; node = nodes.nextNode()) {
        const [mark, range] = [node.data.indexOf("!"), new Range()];
        const left = (at) => (range.setStart(node, at), range.setEnd(node, at + 1), range.getBoundingClientRect().left);
        if (mark > 0) sides.add(left(mark) < left(mark - 1) ? "left" : `right, in ${node.parentElement.outerHTML}`);
      }
      return [...sides];
    });
  await press(page, "Take ספר!");
  assert.deepEqual(await sidesOfTheMarks(), ["left"]);
});
