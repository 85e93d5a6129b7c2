import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { answered, assertAccessible, named, press, sees, type, visit } from "./served.js";

const browser = await launch();
after(() => browser.close());

const texts = (page, selector) => page.locator(selector).allInnerTexts();
const carried = (page) => texts(page, ".pack .name");

async function saveAs(page, name) {
  await named(page, "Save").click();
  await named(page, "Name", "textbox").fill(name);
  await answered(page, () => page.keyboard.press("Enter"));
}

test("any name is one save, listed with its date, room and turns", async (t) => {
  const { page } = await visit(t, browser, "play", { world: "starter" });
  await press(page, "Go east");
  const names = ["Sam, level 2", "Sam, level 1", "Gran's room", "12:30", 'a". west', "one and west"];
  for (const name of names) await saveAs(page, name);
  assert.deepEqual(await texts(page, ".room[aria-current]"), ["Shed"]);
  await named(page, "Restore").click();
  assert.deepEqual((await texts(page, ".saves button")).toSorted(), names.toSorted());
  for (const details of await texts(page, ".saves p")) assert.match(details, /20\d\d.* · The shed.*, 1 turn in$/);
  await assertAccessible(page);
  await press(page, 'a". west');
  await sees(page, "Restored, 1 turn in.");
  assert.deepEqual(await texts(page, ".room[aria-current]"), ["Shed"]);
});

test("the dialog keeps a name that is refused, and asks before it replaces a save", async (t) => {
  const { page } = await visit(t, browser, "play", { world: "starter" });
  const dialog = page.getByRole("dialog");
  const saves = (answer) => JSON.parse(answer).view.saved_games.map(({ name, progress }) => [name, progress.turns]);
  await saveAs(page, "mine");
  await press(page, "Go east");
  await saveAs(page, "up/down");
  await dialog.getByText("no slash").waitFor();
  assert.equal(await named(page, "Name", "textbox").inputValue(), "up/down");

  await named(page, "Name", "textbox").fill("Mine");
  const question = await answered(page, () => page.keyboard.press("Enter"));
  await dialog.getByText("is saved as “mine” already").waitFor();
  assert.deepEqual(saves(question), [["mine", 0]]);
  const replaced = await press(page, "Replace it");
  await dialog.waitFor({ state: "detached" });
  assert.deepEqual(saves(replaced), [["Mine", 1]]);
});

test("Undo takes back a restore, and a second restart", async (t) => {
  const { page } = await visit(t, browser, "play", { world: "starter" });
  await press(page, "Go east");
  await saveAs(page, "mine");
  await press(page, "Take a rubber ball");
  await named(page, "Restore").click();
  await press(page, "mine");
  await press(page, "Undo");
  assert.deepEqual(await carried(page), ["a rubber ball"]);
  for (const name of ["Restart", "Go east", "Restart", "Undo", "Undo", "Undo"]) await press(page, name);
  assert.deepEqual(await carried(page), ["a rubber ball"]);
});

test("the offer to resume stays, and so does its game, until it is answered", async (t) => {
  const { page, comeBack } = await visit(t, browser, "play", { world: "starter" });
  await type(page, "east. take ball");
  await comeBack();
  await press(page, "Go east");
  await named(page, "Resume the unfinished game").waitFor();
  await assertAccessible(page);

  await comeBack();
  await press(page, "Resume unfinished game 2");
  assert.deepEqual(await carried(page), ["a rubber ball"]);
  await sees(page, "1 turn in.");
  await press(page, "Forget it");
  assert.equal(await page.locator(".left-game").count(), 0);
});
