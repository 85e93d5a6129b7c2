import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { answered, assertAccessible, named, press, sees, type, visit } from "./served.js";
import { LAPTOP, PHONE, assertInSight } from "./sight.js";

const browser = await launch();
after(() => browser.close());

const INN = readFileSync(new URL("../scripts/phrases/inn.txt", import.meta.url), "utf8");
const dialog = (page) => page.getByRole("dialog");
const offered = (page) => dialog(page).locator(".menu button").allInnerTexts();

/** Opens a thing's menu, and makes each choice in turn. */
async function choose(page, thing, ...choices) {
  await named(page, thing).click();
  for (const choice of choices.slice(0, -1)) await named(dialog(page), choice).click();
  await answered(page, () => named(dialog(page), choices.at(-1)).click());
}

test("Cloak of Darkness is won by touch, on a phone", async (t) => {
  const { page } = await visit(t, browser, "play", { world: "cloak", viewport: PHONE });
  await press(page, "Go west");
  await named(page, "a brass hook").click();
  await assertAccessible(page);
  await named(page, "Hang … on brass hook").click();
  await assertInSight(dialog(page));
  await answered(page, () => named(dialog(page), "a velvet cloak (worn)").click());
  for (const name of ["Go east", "Go south", "message"]) await press(page, name);
  await sees(page, "You have won.");
  await assertInSight(page.locator(".ending small"));
  await assertAccessible(page);
});

test("a menu leaves the other thing to be chosen from all that is in sight", async (t) => {
  const { page } = await visit(t, browser, "play", { text: INN, viewport: LAPTOP });
  await named(page, "a damp coat").click();
  assert.deepEqual(await offered(page), ["Examine damp coat", "Drop damp coat", "Hang damp coat on …"]);
  await named(page, "Hang damp coat on …").click();
  assert.deepEqual(await offered(page), ["a peg", "a red mushroom", "a white mushroom", "a brass lamp", "bell"]);
  await answered(page, () => named(dialog(page), "a brass lamp").click());
  await sees(page, "on the brass lamp, but nothing comes of it.");
  await choose(page, "a damp coat", "Hang damp coat on …", "a peg");
  await sees(page, "Something falls out of the pocket.");
  assert.match(await page.locator(".tally").innerText(), /Points\s+5/i);
});

test("a hidden exit lights up when it opens, and a phrase with no thing is offered in its room", async (t) => {
  const { page } = await visit(t, browser, "play", { text: INN, viewport: PHONE });
  await press(page, "Go north");
  assert.equal(await named(page, "Go north").getAttribute("aria-disabled"), "true");
  await choose(page, "a lever", "Pull lever");
  assert.equal(await named(page, "Go north").getAttribute("aria-disabled"), "false");
  await press(page, "Go west");
  assert.equal(await named(page, "Order supper").count(), 0);
  await choose(page, "A stout porter fills the doorway, arms folded", "Give … to stout porter", "a coin");
  await press(page, "Go west");
  await press(page, "Order supper");
  await sees(page, "You have won.");
});

test("a secret phrase never reaches the page, but can be typed", async (t) => {
  const { page } = await visit(t, browser, "play", { text: INN });
  assert.doesNotMatch(await press(page, "Sing and dance"), /swordfish/);
  await type(page, "say swordfish");
  await sees(page, "The world blinks.");
});
