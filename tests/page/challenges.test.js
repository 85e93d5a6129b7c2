import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { LAPTOP, PHONE, assertInSight } from "./sight.js";
import { answered, assertAccessible, named, press, sees, type, visit } from "./served.js";

const browser = await launch();
after(() => browser.close());

const EXTRAS = readFileSync(new URL("extras.txt", import.meta.url), "utf8");

/** Plays the walkthrough up to the first, second or third challenge: darts, pizza or the arena. */
async function walkTo(number, { page, wend }) {
  const steps = wend("solve", "world.txt").trim().split("\n");
  const entrances = [...steps.keys()].filter((index) => steps[index] === "east");
  await type(page, steps.slice(0, entrances[number - 1]).join(". "));
  await press(page, "Go east");
  return steps.slice(entrances[number - 1] + 1, entrances[number]);
}

async function deliver(page, address) {
  await page.keyboard.type(address);
  await answered(page, () => page.keyboard.press("Enter"));
}

test("the panel tells a loss and a win, and another try gets the keyboard", async (t) => {
  const served = await visit(t, browser, "play", { text: EXTRAS });
  const [{ page }, addresses] = [served, await walkTo(2, served)];
  const panel = named(page, "Challenge", "region");
  for (const address of ["9,9", "9,9"]) await deliver(page, address);
  assert.match(await panel.innerText(), /Challenge lost/);
  assert.doesNotMatch(await panel.innerText(), /last order/);
  await assertAccessible(page);
  await press(page, "Try again");
  for (const address of addresses) await deliver(page, address);
  assert.match(await panel.innerText(), /Challenge won/);
  await named(page, "Back to the map").click();
  await press(page, "Look");
  assert.deepEqual([await panel.count(), await named(page, "Map", "region").isVisible()], [0, true]);
});

test("an address is never a command", async (t) => {
  const served = await visit(t, browser, "play", { text: EXTRAS });
  const { page } = served;
  await walkTo(2, served);
  for (const address of ["9,9", "G", "q", "give up", '1,1". restart']) await deliver(page, address);
  await sees(page, "Order 1 of 2");
  assert.doesNotMatch(await page.getByRole("log").innerText(), /Goodbye|gone cold|scowls|start over/);
  await named(page, "Give up").waitFor();
});

for (const viewport of [LAPTOP, PHONE]) {
  test(`each challenge has all its controls in sight at ${viewport.width} by ${viewport.height}`, async (t) => {
    const served = await visit(t, browser, "play", { text: EXTRAS, viewport });
    for (const number of [1, 2, 3]) {
      await type(served.page, "restart");
      await walkTo(number, served);
      assert.equal(await served.page.locator(".compass").isVisible(), false);
      for (const control of await served.page.locator(".challenge :is(button, input, .dartboard, .ring)").all())
        await assertInSight(control);
    }
    await press(served.page, "Hint");
    await assertInSight(named(served.page, "Show the answer"));
  });
}
