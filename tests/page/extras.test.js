// The editor's fields for the title and texts, health, healing, damage, used-up things and patrols.

import { after, test } from "node:test";
import { launch } from "./browser.js";
import { STARTER, assertSaves, choose, enter, field, unfold } from "./desk.js";
import { NARROW, answered, assertAccessible, named, press, visit } from "./served.js";

const browser = await launch();
after(() => browser.close());

test("a title and texts are written in fields, whatever they say", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER });
  const { page } = visitor;
  await unfold(page, "Title and texts");
  await enter(page, "Title", "Cat | Dog");
  await enter(page, "Author", "none");
  await enter(page, "Introduction", "One.");
  await enter(page, "Paragraph 2: introduction", "Two | too.");
  await enter(page, "Paragraph 3: introduction", "Three.");
  await enter(page, "Introduction", "");
  await enter(page, "Ending", "The end.");
  await enter(page, "Ending", "");
  await assertSaves(visitor, STARTER, ["title Cat \\| Dog", "author \\none", "introduction Two \\| too. | Three."]);
});

test("health, healing, damage, used-up things and patrols have fields, on a phone", async (t) => {
  const visitor = await visit(t, browser, "edit", { text: STARTER, viewport: NARROW });
  const { page } = visitor;
  await unfold(page, /^Health/);
  await enter(page, "Points: health", "5");
  await unfold(page, "Patrols");
  for (const name of ["A goose.", "A gander."]) {
    await field(page, "New patrol").fill(name);
    await enter(page, "Calls at", "2, 1");
  }
  await press(page, "Remove A gander.");
  await enter(page, "Remedy: A goose.", "a bent trowel");
  await enter(page, "Sound: A goose.", "A honk.");
  await enter(page, "Damage: A goose.", "all");
  await enter(page, "Route: A goose.", "2, 2, 1");
  await enter(page, "Patrol: A goose.", "A swan.");

  await choose(page, 2);
  await unfold(page, "Healing, damage");
  await enter(page, "Heals: a bent trowel", "2");
  await enter(page, "A close look: a bent trowel", "Rusty.");
  await answered(page, () => named(page, "Used up as a remedy: a rubber ball", "checkbox").click());
  await assertAccessible(page);
  await choose(page, 3);
  await unfold(page, "Healing, damage");
  await enter(page, "Damage: A bored sheepdog.", "3");
  await assertSaves(visitor, STARTER, [
    ...["health 5", "patrol A goose. | 2, 1", "patrol A gander. | 2, 1", "remove gander"],
    ...["patrol goose | | a bent trowel", "patrol goose | | | | | A honk.", "damage goose | all", "patrol goose | 2, 2, 1"],
    ...["rename goose | A swan.", "heals trowel | 2", "examine trowel | Rusty.", "used-up ball", "damage sheepdog | 3"],
  ]);
});
