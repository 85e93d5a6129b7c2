// A published editor: new, open, download and publish.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "../browser.js";
import { STARTER, enter, field, verdict } from "../desk.js";
import { publish } from "../published.js";
import { NARROW, answered, assertAccessible, named, press, sees, type, visitSite } from "../served.js";
import { assertInSight } from "../sight.js";

const browser = await launch();
after(() => browser.close());

async function download({ page, path }, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), named(page, button).click()]);
  await file.saveAs(path(file.suggestedFilename()));
  return file.suggestedFilename();
}

const chooseFile = (page, name, text) =>
  page.getByLabel("From a file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(text) });
const upload = (page, name, text) => answered(page, () => chooseFile(page, name, text));

test("a world is built, mended, downloaded and published, and wend check agrees with the page", async (t) => {
  const visitor = await visitSite(t, browser, publish({ flags: ["--editor"] }), { viewport: NARROW });
  const { page, wend, path } = visitor;
  await named(page, "New").click();
  await enter(page, "Name of its file", "troll");
  await sees(page, "troll.txt is a new world.");
  await assertInSight(field(page, "Where does the player start?"));
  await enter(page, "Where does the player start?", "A hilltop.");
  for (const line of ["dig north A bridge.", "obstacle A troll. | a goat | It roars. | It runs.", "dig north A cave."])
    await type(page, line);
  await enter(page, "New treasure", "Gold.");
  await type(page, "title </script> & Troll");
  assert.equal(await verdict(page), "It cannot be won.");
  assert.equal(await download(visitor, "Download"), "troll.txt");
  assert.throws(() => wend("check", "troll.txt"), { stdout: /cannot be won/ });
  await named(page, "Publish").click();
  await page.getByRole("dialog").getByText("It cannot be won.").waitFor();
  await page.keyboard.press("Escape");

  await page.reload();
  await press(page, "Find fixes");
  await answered(page, () => page.locator(".fix").first().click());
  assert.equal(await verdict(page), "It can be won, and it has no dead ends.");
  await assertAccessible(page);
  await download(visitor, "Download");
  assert.match(wend("check", "troll.txt"), /It can be won, and it has no dead ends\./);

  await page.goto(pathToFileURL(path(await download(visitor, "Publish"))).href);
  for (const line of wend("solve", "troll.txt").trim().split("\n")) await type(page, line);
  await sees(page, "You have won.");
  assert.deepEqual([await page.title(), await page.locator("nav").count()], ["</script> & Troll", 0]);
});

test("opening a file loses no other world, and one that cannot be read says where and why", async (t) => {
  const { page } = await visitSite(t, browser, publish({ text: STARTER, flags: ["--editor"] }));
  await enter(page, "Description", "A lawn.");
  await named(page, "Open").click();
  await chooseFile(page, "game.html", "<!doctype html>");
  await page.getByRole("alert").getByText("is a web page").waitFor();
  await upload(page, "bad.txt", "three\n");
  await page.getByRole("alert").getByText("bad.txt:1").waitFor();
  await upload(page, "world.toml", "version = 1\n[[rooms]]\ndescription = 'A piñata.'");
  await sees(page, "world-2.txt");
  assert.equal(await field(page, "Description").inputValue(), "A piñata.");

  await named(page, "Open").click();
  await assertAccessible(page);
  await press(page, "world.txt");
  await press(page, "Recover the unsaved edits");
  await named(page, "Play", "link").click();
  await sees(page, "A lawn.");
});

test("a file from an older Windows program gets a second reading, and a map's losses are told", async (t) => {
  const { page } = await visitSite(t, browser, publish({ flags: ["--editor"] }), { viewport: NARROW });
  await named(page, "Open").click();
  await upload(page, "old.txt", Buffer.from("1\n1\nA \x93caf\xe9\x94.\n-1\n-1\n-1\n-1\n0\n0\n", "latin1"));
  await assertAccessible(page);
  await press(page, "Read it as windows-1252");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  assert.equal(await field(page, "Description").inputValue(), "A “café”.");

  await named(page, "Open").click();
  await upload(page, "sketch.trizbort", readFileSync("tests/samples/sketch.trizbort"));
  await page.getByRole("dialog").getByText("lost: regions").waitFor();
});
