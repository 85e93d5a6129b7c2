import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { banner, choose, dig, enter, field, save, saved, unfold } from "./desk.js";
import { answered, assertAccessible, named, press, sees, type, visit } from "./served.js";
import { PHONE } from "./sight.js";

const browser = await launch();
after(() => browser.close());

const HARBOUR = readFileSync(new URL("../samples/harbour.txt", import.meta.url), "utf8");

const newRule = (page) => page.locator(".new-rule");

async function asJson(visitor, file = "world.txt") {
  await saved(visitor);
  return JSON.parse(visitor.wend("convert", file, "-", "--to", "json"));
}

async function addItem(page, name, isFixed) {
  await field(page, "New item").fill(name);
  await press(page, "Add the item");
  if (isFixed) await answered(page, () => named(page, `${name} is fixed`, "checkbox").click());
}

/** Adds a line to a field through its dialog. A blank is chosen from a list, pressed or typed, as it allows. */
async function compose(within, label, shape, blanks = {}) {
  await within.getByRole("button", { name: `${label}: choose` }).click();
  const dialog = within.page().getByRole("dialog");
  await dialog.getByLabel("Form").selectOption(shape);
  for (const [name, value] of Object.entries(blanks)) {
    if (await named(dialog, name, "combobox").count()) await named(dialog, name, "combobox").selectOption(value);
    else if (await named(dialog, value).count()) await named(dialog, value).click();
    else await field(dialog, name).fill(value);
  }
  await named(dialog, "Add").click();
}

async function addRule(page, say, clauses) {
  await unfold(page, "Another rule");
  for (const clause of clauses) await compose(newRule(page), ...clause);
  await field(newRule(page), "Say").fill(say);
  await press(page, "Add the rule");
}

async function setGate(page, label, ...clause) {
  await unfold(page, "Conditions on exits and light");
  await compose(page.locator(".extras"), label, ...clause);
  await press(page, `Set: ${label}`);
}

test("a game with a trade, a lever and two endings is written by mouse", async (t) => {
  const visitor = await visit(t, browser, "edit", {});
  const { page } = visitor;
  await field(page, "Where does the player start?").fill("A wet quay.");
  await press(page, "Make the first room");
  await enter(page, "Name", "Quay");
  await unfold(page, "Carried at the start");
  await enter(page, "New carried item", "a silver coin");
  await unfold(page, "Offstage, until");
  await enter(page, "New offstage item", "a herring");

  await dig(page, "east", "A market.");
  await addItem(page, "a fishwife", true);
  const trade = { words: "give", thing: "[silver coin]", "second words": "to", "second thing": "[fishwife]" };
  await addRule(page, "She wraps a herring.", [
    ["On", "WORDS THING WORDS THING", trade],
    ["If", "ITEM is carried", { item: "a silver coin" }],
    ["Do", "move ITEM offstage", { item: "a silver coin" }],
    ["Do", "move ITEM to player", { item: "a herring" }],
  ]);

  await dig(page, "north", "A lane.");
  await dig(page, "east", "A mill.");
  await addItem(page, "a lever", true);
  await press(page, "Try from here");
  await type(page, "pull lever");
  await press(page, "Make this a rule");
  await page.keyboard.insertText("Far off, a gate rises.");
  await compose(newRule(page), "Do", "set FLAG", { flag: "gate open" });
  await newRule(page).getByText("Once, points and more").click();
  await newRule(page).getByLabel("It fires only once").click();
  await assertAccessible(page);
  await press(page, "Add the rule");

  await dig(page, "north", "A loft.");
  await addItem(page, "a lantern");
  await choose(page, 3);
  await dig(page, "north", "A gatehouse.");
  await dig(page, "north", "A yard.");
  await choose(page, 6);
  await setGate(page, "Open north if", "FLAG", { flag: "gate open" });
  await choose(page, 7);
  await dig(page, "west", "A cellar.");
  await setGate(page, "Lit only if", "ITEM is near", { item: "a lantern" });
  await addItem(page, "a cask", true);
  await addRule(page, "You sleep through the tide.", [
    ["On", "WORDS THING", { words: "drink from" }],
    ["Do", "lose ENDING", { ending: "asleep" }],
  ]);

  await choose(page, 7);
  await dig(page, "north", "A kitchen.");
  await unfold(page, "Another obstacle");
  const cat = {
    Obstacle: "A cat.",
    Remedy: "nothing",
    "Without it": "It spits.",
    "With it": "It leaves with the fish.",
  };
  for (const [part, text] of Object.entries(cat)) await field(page, part).fill(text);
  await press(page, "Add the obstacle");
  await addRule(page, "", [
    ["On", "WORDS THING", { words: "feed", thing: "[cat]" }],
    ["If", "ITEM is carried", { item: "a herring" }],
    ["Do", "move ITEM offstage", { item: "a herring" }],
    ["Do", "overcome OBSTACLE"],
  ]);
  await dig(page, "east", "A belfry.");
  await addItem(page, "a bell", true);
  await addRule(page, "The ferry turns back for you.", [
    ["On", "WORDS THING", { words: "ring" }],
    ["Do", "win ENDING", { ending: "the ferry" }],
  ]);
  assert.match(await page.locator(".verdict").innerText(), /^It can be won/);
  await named(page, "Ending", "combobox").selectOption("asleep");
  await press(page, "Can a player?");
  assert.match(await page.locator(".answer").innerText(), /^Yes.*drink from a cask/s);
  await compose(page.locator(".inspector"), "Without", "ITEM is carried", { item: "a lantern" });
  await press(page, "Can a player?");
  assert.match(await page.locator(".answer").innerText(), /^No: /);
  await save(page);
  writeFileSync(visitor.path("expected.txt"), HARBOUR);
  assert.deepEqual(await asJson(visitor), await asJson(visitor, "expected.txt"));
});

test("on a phone, a refused rule waits in its form, and its texts stay text", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: HARBOUR, viewport: PHONE });
  const { page } = visitor;
  await unfold(page, "Another rule");
  await field(newRule(page), "On").fill("kick [levre]");
  await field(newRule(page), "Say").fill("Ow | do win\nnone");
  await newRule(page).getByText("Once, points and more").click();
  await newRule(page).getByLabel("It fires only once").click();
  await press(page, "Add the rule");
  await banner(page, "Did you mean [lever]?").waitFor();
  await type(page, "goto 4");
  await field(newRule(page), "On").fill("kick [lever]");
  await assertAccessible(page);
  await press(page, "Add the rule");
  await press(page, "Move rule 6 up");
  await unfold(page, "2. on pull [lever]");
  const lever = page.locator(".rule", { hasText: "2. on pull" });
  await field(lever, "If").fill("");
  await answered(page, () => named(lever, "Change the rule").click());
  await unfold(page, "The other rules");
  await press(page, "Remove rule 3");
  await unfold(page, "Counters");
  await field(page, "New counter").fill("tide");
  await enter(page, "Its max", "5");
  await enter(page, "start of tide", "2");
  await enter(page, "Name of tide", "hours");
  await unfold(page, "What must never happen");
  await compose(page.locator(".props"), "Never", "COUNTER SIGN N");
  await press(page, "Add the claim");
  await assertAccessible(page);
  await save(page);

  const { rules, counter, never } = await asJson(visitor);
  assert.deepEqual(rules[1], { on: "pull [lever]", say: "Far off, a gate rises.", do: ["set gate open"], once: true });
  assert.deepEqual(rules[3], { on: "kick [lever]", say: "Ow | do win\n\nnone", once: true });
  assert.deepEqual([rules.length, counter, never], [5, { hours: { max: 5, start: 2 } }, [{ if: ["hours = 1"] }]]);
});

test("an author who tries the world sees its flags, and why a rule did not fire", async (t) => {
  const { page } = await visit(t, browser, "edit", { text: HARBOUR, viewport: PHONE });
  await press(page, "Try it");
  await sees(page, "gate open: clear");
  await type(page, "e. n. e. pull lever");
  await sees(page, "gate open: set");
  await type(page, "pull lever");
  await press(page, "Why not?");
  await sees(page, "would not fire now: it fires only once");
  await assertAccessible(page);
});
