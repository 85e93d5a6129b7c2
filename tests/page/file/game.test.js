// What a published game shows, and what it keeps.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch } from "../browser.js";
import { STARTER } from "../desk.js";
import { publish } from "../published.js";
import { NARROW, assertAccessible, named, press, sees, type, visitSite } from "../served.js";
import { PHONE, assertInSight } from "../sight.js";

const browser = await launch();
after(() => browser.close());

test("it has the game's own title, as text, and no editor", async (t) => {
  const title = "</title></script><!--<script>window.ran=1</script> &amp; $& \u2028 Ω";
  const text = `1\n0\n== wend extras 1 ==\ntitle = ${JSON.stringify(title)}\n`.replace("1\n0\n", () => {
    return `2\n1\n</script>A hall.\n2\n-1\n-1\n-1\n0\n2\nA vault.\n-1\n-1\n1\n-1\n0\n0\n2\nGold.\n`;
  });
  const { page } = await visitSite(t, browser, publish({ text }), { view: "edit", viewport: NARROW });
  await sees(page, "</script>A hall.");
  assert.deepEqual([await page.title(), await page.locator("h1").textContent()], [title, title]);
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.equal(await page.locator("nav, .desk").count(), 0);
  await type(page, "edit");
  await sees(page, "without its editor");
  await assertAccessible(page);
});

test("a long title leaves the prompt in sight on a phone", async (t) => {
  const title = "The Long and Unlikely Adventure of the Lighthouse Keeper and Her Cat";
  const text = readFileSync("worlds/cloak.txt", "utf8").replace('title = "Cloak of Darkness"', `title = "${title}"`);
  const { page } = await visitSite(t, browser, publish({ text }), { viewport: PHONE });
  await page.locator(".story").getByText(title).waitFor();
  await assertInSight(page.locator("h1"));
  await assertInSight(page.locator(".prompt input"));
});

test("two games in one folder keep their saves apart, and two tabs of one share them", async (t) => {
  const { page, address, path } = await visitSite(t, browser, publish({ text: STARTER }));
  const twin = await page.context().newPage();
  await twin.goto(address);
  await named(twin, "Go east").waitFor();
  await type(page, "east. save shed");
  await twin.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith("shed")));
  assert.match(await type(twin, "restore shed"), /cobwebs/);

  copyFileSync(path("game.html"), path("other.html"));
  await twin.goto(address.replace("game.html", "other.html"));
  const { saved_games, left_games } = JSON.parse(await type(twin, "look")).view;
  assert.deepEqual([saved_games, left_games], [[], []]);
});

function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
}

function fillStorage() {
  for (let size = 1 << 23; size >= 1; size >>= 1) {
    try {
      localStorage.setItem(`${size}`, "x".repeat(size));
    } catch {
      // A smaller piece may fit.
    }
  }
}

for (const [trouble, prepare] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
  test(`if storage is ${trouble}, play goes on and the page says that nothing is kept`, async (t) => {
    const { page } = await visitSite(t, browser, publish({ text: STARTER }), { prepare });
    await press(page, "Go east");
    await page.getByRole("alert").getByText("Nothing is being kept").waitFor();
    await named(page, "Dark colours").click();
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    await type(page, "take ball. save. west. restore. west. north. north");
    await sees(page, "You have won.");
  });
}
