import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { NARROW, answered, assertAccessible, named, press, sees, serverTest, visit } from "./served.js";

const browser = await launch();
after(() => browser.close());

const open = (t, game, viewport) => visit(t, browser, game, { world: "starter", viewport });
const texts = (page, selector) => page.locator(selector).allInnerTexts();

test("darts is finished by clicks", async (t) => {
  const { page } = await open(t, "darts");
  const throwAt = (target, options) => answered(page, () => target.click({ force: true, ...options }));
  const spot = (score) => page.locator(".dartboard text").getByText(score, { exact: true }).first();
  await page.getByLabel("Spread").fill("0");
  await press(page, "New match");
  for (const score of ["60", "30", "5"]) await throwAt(spot(score));
  await sees(page, "Player 2's turn");
  await throwAt(page.locator(".dartboard"), { position: { x: 20, y: 200 } });
  await sees(page, "misses the board");
  assert.deepEqual(await texts(page, ".scoreboard strong"), ["95", "0"]);
  for (let dart = 0; dart < 9; dart += 1) await throwAt(spot("50"));
  await sees(page, "Player 1 wins!");
  assert.deepEqual(await texts(page, ".scoreboard strong"), ["395", "150"]);
  await assertAccessible(page);

  await page.getByLabel("Against").selectOption("computer");
  await press(page, "New match");
  await throwAt(page.locator(".dartboard"), { position: { x: 20, y: 200 } });
  await sees(page, "The computer's turn");
  await sees(page, "Player 1's turn");
  assert.deepEqual(await texts(page, ".scoreboard strong"), ["0", "180"]);
});

test("pizza is finished, in a town of the chosen size", async (t) => {
  const { page } = await open(t, "pizza", NARROW);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await answered(page, () => page.getByLabel("Town").selectOption("15"));
  const houses = await texts(page, ".house");
  assert.equal(houses.length, 225);
  const address = named(page, "Address", "textbox");
  assert.equal(await address.getAttribute("autocomplete"), "off");
  const deliver = async (text) => {
    await address.fill(text);
    await press(page, "Deliver");
  };
  const customer = () => page.locator(".order .is-heading").innerText();
  const first = await customer();
  await deliver("next door");
  await deliver("99,99");
  assert.equal(await customer(), first);
  await assertAccessible(page);

  await page.evaluate(() => addEventListener("animationstart", ({ target }) => (window.animated = target.textContent)));
  for (let order = 0; order < 10; order += 1) {
    const house = houses.indexOf(await customer());
    await deliver(`${(house % 15) + 1},${15 - Math.floor(house / 15)}`);
  }
  await sees(page, "Final score");
  assert.deepEqual(await texts(page, ".counts dd"), ["10", "1", "1"]);
  assert.equal(await page.evaluate(() => window.animated), "Good Job!");
});

test("Enter throws at the board after the mouse has left it", async (t) => {
  const { page } = await open(t, "darts");
  await page.locator(".dartboard").focus();
  await page.locator(".dartboard").hover();
  await page.mouse.move(0, 300, { steps: 100 });
  await answered(page, () => page.keyboard.press("Enter"));
  await sees(page, "aimed at 11,11");
});

serverTest("the computer takes its turn though a request fails", async (t) => {
  const { page, errors } = await open(t, "darts");
  await page.getByLabel("Spread").fill("0");
  await page.getByLabel("Against").selectOption("computer");
  await press(page, "New match");
  let failures = 0;
  await page.route("**/api/darts", (route) =>
    route.request().postDataJSON().line === "" && failures++ === 0 ? route.abort() : route.continue(),
  );
  await page.locator(".dartboard").click({ position: { x: 20, y: 200 } });
  await sees(page, "The computer's turn");
  await sees(page, "Player 1's turn");
  assert.equal(errors.splice(0).length, 1);
});

test("a column and a row are clicked in either order, and Enter delivers", async (t) => {
  const { page } = await open(t, "pizza");
  const written = async (...numbers) => {
    for (const number of numbers) await named(page, number).click();
    return named(page, "Address", "textbox").inputValue();
  };
  assert.equal(await written("Row 3", "Column 2"), "2,3");
  assert.equal(await written("Column 4", "Column 1", "Row 2"), "1,2");
  await answered(page, () => page.keyboard.press("Enter"));
  assert.equal((await texts(page, ".counts dd"))[2], "0");

  await page.getByLabel("At a time").selectOption("3");
  await press(page, "New game");
  assert.equal(await written("Row 3", "Column 2", "Column 1", "Row 4", "Row 1"), "2,3 1,4 ?,1");
});

test("the arena is watched round by round, and takes other creatures", async (t) => {
  const { page } = await open(t, "arena");
  await sees(page, "Initial Board");
  await press(page, "Next round");
  assert.deepEqual(await texts(page, ".battle"), ["🤺", "🤺"]);
  await assertAccessible(page);
  await press(page, "Play to the end");
  await sees(page, "Dragon wins.");
  assert.deepEqual(await texts(page, ".score"), ["4", "-4", "0"]);
  await named(
    page,
    "Dragon is in row 4, column 2. Goblin is in row 2, column 5. Ogre is in row 3, column 2.",
    "img",
  ).waitFor();

  await page.getByText("Bring your own creatures").click();
  const file = named(page, "An arena file", "textbox");
  await file.fill((await file.inputValue()).replace("power = 3", "power = 9"));
  await press(page, "Line them up");
  await press(page, "Next round");
  assert.deepEqual(await texts(page, ".score"), ["-2", "2", "0"]);
});
