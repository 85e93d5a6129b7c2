import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { STARTER, assertSaves, choose, dig, enter, field, room, saved, verdict } from "./desk.js";
import { NARROW, answered, assertAccessible, named, press, sees, serverTest, type, visit } from "./served.js";

const browser = await launch();
after(() => browser.close());

test("a world is built, broken, fixed and saved by mouse, and passes wend check", async (t) => {
  const visitor = await visit(t, browser, "edit", {});
  const { page, wend } = visitor;
  await field(page, "Where does the player start?").fill("A hilltop.");
  await press(page, "Make the first room");
  await dig(page, "east", "A meadow.");
  await field(page, "New item").fill("a goat");
  await press(page, "Add the item");
  await dig(page, "north", "A wood.");
  await choose(page, 1);
  await dig(page, "north", "A bridge.");
  await answered(page, () => room(page, 4).dragTo(room(page, 3)));
  await sees(page, "Room 4 leads east to room 3, and west leads back.");
  await page.getByText("Another obstacle").click();
  for (const [part, text] of Object.entries({
    Obstacle: "A troll.",
    Remedy: "a goat",
    "Without it": "It roars.",
    "With it": "It runs.",
  })) {
    await field(page, part).fill(text);
  }
  await press(page, "Add the obstacle");
  await dig(page, "west", "A cave.");
  await field(page, "New treasure").fill("A crock of gold.");
  await press(page, "Add the treasure");
  assert.equal(await verdict(page), "It can be won, and it has no dead ends.");

  await choose(page, 2);
  await press(page, "Remove a goat");
  assert.equal(await verdict(page), "It cannot be won.");
  await answered(page, () => page.locator(".badge.error").click());
  await named(page, "Room 4", "heading").waitFor();
  await press(page, "Find fixes");
  await assertAccessible(page);
  await answered(page, () => page.locator(".fix").first().click());
  assert.equal(await verdict(page), "It can be won, and it has no dead ends.");
  await press(page, "Undo");
  assert.equal(await verdict(page), "It cannot be won.");
  await press(page, "Redo");
  await assertSaves(visitor, "", [
    ...["add A hilltop.", "dig east A meadow.", "item a goat", "dig north A wood.", "goto 1", "dig north A bridge."],
    ...["link east 3", "obstacle A troll. | a goat | It roars. | It runs.", "dig west A cave."],
    ...["treasure A crock of gold.", "remove goat", "fix 1"],
  ]);

  const report = JSON.parse(wend("check", "--json", "world.txt"));
  assert.deepEqual([report.rooms, report.exits, report.obstacles, report.winnable], [5, 10, 1, "yes"]);
});

test("the walkthrough and the way into a dead end are stepped through on the map", async (t) => {
  const { page } = await visit(t, browser, "edit", { text: STARTER, viewport: NARROW });
  const walk = async (name) => {
    await named(page, name).click();
    await sees(page, /^0 of \d+$/);
    const rooms = [];
    for (let step = Number(await page.getByRole("slider").getAttribute("max")); step > 0; step -= 1) {
      await named(page, "Next step").click();
      rooms.push(await page.locator(".walker").getAttribute("data-room"));
    }
    return rooms.join(" ");
  };
  assert.equal(await walk("Walkthrough"), "2 2 1 3 4");
  await sees(page, "You win!");
  await assertAccessible(page);
  await type(page, "goto 2");
  await type(page, "dig east A pit.");
  await type(page, "unlink west one-way");
  assert.equal(await walk("Dead end"), "2 5");
  assert.match(await page.locator(".told").innerText(), /is a dead end/);
});

test("controls reach the right thing, whatever its name", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER });
  const { page, file } = visitor;
  const awkward = "St. Elmo's | fire, and then \\| north";
  await choose(page, 3);
  for (const name of [awkward, "a coin", "item #1", "a coin"]) await enter(page, "New item", name);
  await enter(page, "New treasure", "a coin");
  await enter(page, "item 4", "a | bent. coin");
  await press(page, "Remove item #1");
  await enter(page, "Remedy", awkward);
  await enter(page, "treasure 1", "a crown");
  // Leaving a field sends it too, without losing the click that left it.
  await field(page, "With it").fill("It | wags.");
  await assertSaves(visitor, STARTER, [
    ...["goto 3", `item ${awkward}`, "item a coin", "item a | bent. coin", "treasure a crown"],
    `change obstacle | | ${awkward.replaceAll("|", "\\|")} | | It \\| wags.`,
  ]);
  const lines = file().split("\n");
  assert.deepEqual(lines.slice(lines.indexOf(awkward)).slice(0, 3), [awkward, "a coin", "a | bent. coin"]);
  assert.equal(lines.filter((line) => line === awkward).length, 2);
  assert.ok(lines.includes("It | wags.") && lines.includes("a crown"));

  await choose(page, 1);
  await enter(page, "New item", awkward);
  await named(page, "Play", "link").click();
  await press(page, `Take ${awkward}`);
  await press(page, "Go north");
  await sees(page, "It | wags.");
  await press(page, `drop ${awkward}`);
  await sees(page, "You drop St. Elmo's");
});

test("names, darkness, locks and challenges have controls, and other extras are shown", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER });
  const { page } = visitor;
  await enter(page, "Name", "Front garden");
  await page.getByText("Darkness and locks").click();
  await enter(page, "Key north", "a bent trowel");
  await enter(page, "Light", "a lamp");
  await enter(page, "Light", "");
  await type(page, "bar west A hedge.");
  await page.locator(".inspector").getByText("west: A hedge.").waitFor();
  await choose(page, 3);
  await answered(page, () => page.getByLabel("Passed by").selectOption("darts"));
  await assertSaves(visitor, STARTER, [
    ...["name Front garden", "lock north a bent trowel", "bar west A hedge."],
    "challenge sheepdog | darts",
  ]);
  await press(page, "Undo");
  assert.equal(await page.getByLabel("Passed by").inputValue(), "none");
});

test("no field's text is read as a command, or as the word that removes an extra", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER });
  const { page } = visitor;
  await page.getByText("Darkness and locks").click();
  const texts = {
    Name: "None",
    Description: "one-way. undo; quit!",
    Light: "\\none",
    "Key north": "none",
    "Key east": "with a | b",
  };
  for (const [name, text] of Object.entries(texts)) await enter(page, name, text);
  await press(page, "Save");
  for (const [name, text] of Object.entries(texts)) {
    assert.equal(await field(page, name).inputValue(), text);
    assert.ok((await saved(visitor)).includes(text), text);
  }
});

test("the keyboard edits, the map pans and zooms, and a trial comes back to the editor", async (t) => {
  const { page } = await visit(t, browser, "edit", { world: "starter" });
  await room(page, 1).focus();
  await answered(page, () => page.keyboard.press("ArrowRight"));
  await named(page, "Dig north").focus();
  await answered(page, () => page.keyboard.press("Enter"));
  await page.keyboard.type("A pond.");
  await answered(page, () => page.keyboard.press("Tab"));
  await room(page, 5).getByText("Pond").waitFor();
  await type(page, "obstacle A swan. | a bun | It hisses.");
  await enter(page, "what happens with it:", "It sulks.");
  await sees(page, "The world now has 2 obstacles.");

  const before = await room(page, 1).boundingBox();
  await page.mouse.move(30, 200);
  await page.mouse.down();
  await page.mouse.move(90, 220);
  await page.mouse.up();
  assert.equal(Math.round((await room(page, 1).boundingBox()).x - before.x), 60);
  await named(page, "Zoom out").click();
  assert.ok((await room(page, 1).boundingBox()).width < before.width);

  await choose(page, 3);
  await press(page, "Try from here");
  await press(page, "Go north");
  await sees(page, "You have won.");
  await press(page, "Back to the editor");
  await named(page, "Room 4", "heading").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), named(page, "Download").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /A pond\./);
});

serverTest("a second tab cannot overwrite the first one's edit, and keeps what it typed", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER });
  const { page, errors } = visitor;
  await field(page, "Description").fill("The slower text.");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await enter(other, "Description", "The quicker text.");
  await answered(page, () => field(page, "Description").press("Enter"));
  await page
    .getByRole("alert")
    .getByText(/Another tab.*The slower text/)
    .waitFor();
  await page.locator(".desk .room").getByText("Quicker text").waitFor();
  await choose(page, 1);
  await page.locator(".banners").getByText("The slower text.").waitFor();
  await assertSaves(visitor, STARTER, ["describe The quicker text."]);
  await other.reload();
  assert.equal(await field(other, "Description").inputValue(), "The quicker text.");
  assert.deepEqual(
    errors.splice(0).map((error) => error.match(/\d{3}/)[0]),
    ["409"],
  );
});

test("a world whose every text is HTML shows it all as text", async (t) => {
  const html = (word) =>
    `${word} "'></textarea></option><img src=x onerror="window.ran=1"><script>window.ran=1</script><b id=made>&amp;`;
  const quoted = (word) => JSON.stringify(html(word));
  const classic = [2, 1, html("hall"), 2, -1, -1, -1, 2, html("key"), html("bun"), 2, html("vault"), -1, -1, 1, -1, 0];
  const rest = [1, 2, html("guard"), html("key"), html("no"), html("yes"), 2, html("gold"), "== wend extras 1 =="];
  const extras = [
    ...["title", "author", "introduction", "ending"].map((key) => `${key} = ${quoted(key)}`),
    `room.1 = { name = ${quoted("name")}, barred.west = ${quoted("barred")} }`,
    `item.${quoted("bun")}.examine = ${quoted("crumbs")}`,
  ];
  const { page } = await visit(t, browser, "play", { text: [...classic, ...rest, ...extras, ""].join("\n") });
  const assertInert = async () => {
    assert.equal(await page.locator("img, #made, body script").count(), 0);
    assert.equal(await page.evaluate(() => window.ran), undefined);
  };
  await press(page, "Go north");
  await press(page, "Go west");
  await press(page, `Examine ${html("bun")}`);
  await press(page, "Take all");
  await press(page, "Go north");
  const story = await page.getByRole("log").innerText();
  for (const word of "title author introduction name hall key guard no barred crumbs yes vault gold ending".split(
    " ",
  )) {
    assert.ok(story.includes(html(word)), word);
  }
  await assertInert();

  await named(page, "Edit", "link").click();
  assert.equal(await field(page, "Description").inputValue(), html("hall"));
  await named(page, "Walkthrough").click();
  await named(page, "Next step").click();
  await assertInert();
  await press(page, `Remove ${html("key")}`);
  await choose(page, 2);
  await press(page, "Find fixes");
  assert.equal(await field(page, "Remedy").inputValue(), html("key"));
  await assertInert();
  await assertAccessible(page);
});
