import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { answered, named, press, sees, type, visit } from "./served.js";

const browser = await launch();
after(() => browser.close());

const texts = (page, selector) => page.locator(selector).allInnerTexts();

/** The second click comes to the same spot once the page has answered the first. */
async function doubleClick(page, control) {
  await control.hover();
  const click = async (clickCount) => {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.locator("body:not(.waiting)").waitFor();
  };
  await click(1);
  await click(2);
}

test("a double click drops one thing, and leaves a dialog open", async (t) => {
  const { page } = await visit(t, browser, "play", { world: "starter" });
  await type(page, "east. take all");
  await doubleClick(page, named(page, "drop a bent trowel"));
  assert.deepEqual(await texts(page, ".pack .name"), ["a rubber ball"]);
  await doubleClick(page, named(page, "Save"));
  await page.keyboard.type("mine");
  assert.equal(await named(page, "Name", "textbox").inputValue(), "mine");
});

test("Undo takes two quick clicks as two", async (t) => {
  const { page } = await visit(t, browser, "play", { world: "starter" });
  await type(page, "east. take ball. take trowel");
  await doubleClick(page, named(page, "Undo"));
  assert.deepEqual(await texts(page, ".pack .name"), []);
});

test("a double click on the arena's last round leaves the result", async (t) => {
  const { page } = await visit(t, browser, "arena", { world: "starter" });
  await doubleClick(page, named(page, "Next round"));
  await sees(page, "Round 2 of 3");
  await doubleClick(page, named(page, "Next round"));
  assert.deepEqual(await texts(page, ".score"), ["4", "-4", "0"]);
});

test("a double click throws one dart", async (t) => {
  const { page } = await visit(t, browser, "darts", { world: "starter" });
  await page.getByLabel("Spread").fill("0");
  await press(page, "New match");
  for (let dart = 0; dart < 2; dart += 1) await answered(page, () => page.locator(".dartboard").click());
  await doubleClick(page, page.locator(".dartboard"));
  assert.deepEqual(await texts(page, ".scoreboard strong"), ["150", "0"]);
});

test("a double click makes one fix, and removes one item", async (t) => {
  const { page } = await visit(t, browser, "edit", { world: "starter" });
  const commands = () => page.locator(".terminal .echo").count();
  await type(page, "goto 2");
  await doubleClick(page, page.getByRole("button", { name: /^Remove a / }).first());
  assert.equal(await commands(), 2);
  await type(page, "obstacle A cat. | a fish | It hisses. | It purrs.");
  await answered(page, () => named(page, "Find fixes").first().click());
  const before = await commands();
  await page.locator(".fix").first().dblclick({ delay: 0 });
  await page.locator("body:not(.waiting)").waitFor();
  assert.equal(await commands(), before + 1);
});
