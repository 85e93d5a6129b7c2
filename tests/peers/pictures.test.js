// Graphviz and Mermaid draw what wend writes, and the world's text comes out as text.

import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { launch } from "../page/browser.js";
import { convert, model, root, run, write } from "./programs.js";
import { AWKWARD, worlds } from "./worlds.js";

const browser = await launch();
after(() => browser.close());
const page = await browser.newPage();
await page.addScriptTag({ path: join(root, "node_modules/mermaid/dist/mermaid.min.js") });

const squeezed = (text) => text.replace(/\s/g, "");

/** The text in each box of a picture. */
function boxes(svg, type) {
  return page.evaluate(([svg, type]) => {
    const picture = new DOMParser().parseFromString(svg, type);
    if (picture.querySelector("parsererror, b, img, em, strong")) throw new Error(`markup got into ${svg}`);
    return [...picture.querySelectorAll("g.node")].map((node) => [...node.querySelectorAll("text, .nodeLabel")].map((text) => text.textContent).join(""));
  }, [svg, type]);
}

const PEERS = {
  Graphviz(world, ...flags) {
    const { out, err } = run("dot", ["-Tsvg"], { input: convert(world, "dot", ...flags) });
    assert.equal(err, "");
    return boxes(out, "image/svg+xml");
  },
  async Mermaid(world, ...flags) {
    const svg = await page.evaluate(async (text) => {
      await window.mermaid.parse(text);
      return (await window.mermaid.render("picture", text)).svg;
    }, convert(world, "mmd", ...flags));
    return boxes(svg, "text/html");
  },
};

for (const [peer, draw] of Object.entries(PEERS)) {
  for (const world of worlds) {
    test(`${peer}: the map and the puzzles of ${basename(world)}`, async () => {
      const { rooms, obstacles, treasures } = model(world);
      const map = (await draw(world)).map(squeezed);
      assert.equal(map.length, rooms.length);
      for (const { number, name = "", items = [] } of rooms) {
        const box = map.find((text) => text.startsWith(squeezed(`${number} · ${name}`)));
        assert.ok(box, `room ${number}, ${name}, is not among ${map.join("\n")}`);
        items.forEach((item) => assert.ok(box.toLowerCase().includes(squeezed(item.toLowerCase().replace(/\.$/, ""))), `${item} is not in ${box}`));
      }
      const steps = await draw(world, "--puzzles");
      const count = (verb) => steps.filter((text) => text.startsWith(verb)).length;
      const guarded = new Set(obstacles.map((obstacle) => obstacle.room)).size;
      assert.deepEqual(["Start", "Pass", "Collect", "Win"].map(count), [1, guarded, treasures.length, 1]);
    });
  }
}

const worldOf = (rooms) => write("rooms.json", JSON.stringify({ version: 1, rooms }));

test("Graphviz: a tooltip is the description as it stands", async () => {
  const descriptions = ["C:\\Nowhere \\\\ \\G \\l", ...AWKWARD];
  const svg = run("dot", ["-Tsvg"], { input: convert(worldOf(descriptions.map((description) => ({ description }))), "dot") }).out;
  const tooltips = await page.evaluate((svg) => {
    const links = new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("g.node a");
    return [...links].map((link) => link.getAttribute("xlink:title"));
  }, svg);
  assert.deepEqual(tooltips, descriptions);
});

test("Mermaid: a label may speak of a direction", async () => {
  const names = ["direction TB", "a misdirection\u00a0LR"];
  const map = await PEERS.Mermaid(worldOf(names.map((name) => ({ name, description: "A hall." }))));
  assert.deepEqual(map.map(squeezed), ["1·directionTB(start)", "2·amisdirectionLR"]);
});
