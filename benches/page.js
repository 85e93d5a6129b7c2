// How soon the page's server answers a command, and how soon the page draws a map of 1,000 rooms.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { launch } from "../tests/page/browser.js";
import { WIDE, serve } from "../tests/page/served.js";

const profile = "release";
const program = resolve(process.env.CARGO_TARGET_DIR ?? "target", profile, "wend");
const large = {
  profile,
  text: execFileSync(program, ["new", "-", "--rooms", "1000", "--locks", "50", "--seed", "1"], { encoding: "utf8" }),
};
const rows = [];

function note(measure, times, target) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share) => Number(sorted[Math.floor(share * (sorted.length - 1))].toFixed(1));
  rows.push({
    measure,
    runs: times.length,
    "median ms": at(0.5),
    "99th ms": at(0.99),
    "target ms": target,
    met: at(0.5) < target,
  });
}

/** Times each line from the request to the parsed answer, and gives the last view. */
async function timeCommands(measure, server, table, lines) {
  const address = `${server.address}api/${table}`;
  let state = await (await fetch(address)).json();
  const times = [];
  for (const line of lines) {
    const request = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ revision: state.revision, line }),
    };
    const start = performance.now();
    state = await (await fetch(address, request)).json();
    times.push(performance.now() - start);
    if (state.entries.some((entry) => entry.has_failed)) throw new Error(`${line} was refused`);
  }
  note(measure, times, 10);
  return state.view;
}

for (const [name, world] of [
  ["sixpence", { profile, world: "sixpence" }],
  ["1,000 rooms", large],
]) {
  const server = await serve(world);
  const walkthrough = server
    .wend("solve", world.world ?? "world.txt")
    .trim()
    .split("\n");
  const end = await timeCommands(`a move, ${name}`, server, "play", walkthrough);
  if (!end.is_won) throw new Error("the walkthrough did not win");
  await timeCommands(
    `an edit, ${name}`,
    server,
    "edit",
    Array.from({ length: 100 }, (_, number) => `item pebble ${number}`),
  );
  await server.stop();
}

// An edit to prose keeps the proofs. Among the extras it takes more rewriting than among the rooms.
for (const [world, commands] of [
  ["sixpence", ["describe", "introduction"]],
  ["moonrise", ["describe", "introduction", "rule 3 say"]],
]) {
  const server = await serve({ profile, world });
  for (const command of commands) {
    const lines = Array.from({ length: 100 }, (_, number) => `${command} Seen ${number} times.`);
    await timeCommands(`an edit to text by ${command}, ${world}`, server, "edit", lines);
  }
  await server.stop();
}

const [server, browser] = await Promise.all([serve(large), launch()]);
const [loads, draws] = [[], []];
for (let run = 0; run < 7; run += 1) {
  const page = await browser.newPage({ viewport: WIDE });
  // A map is drawn by the frame after the one that has every room.
  await page.addInitScript(() => {
    window.drawn = new Promise((done) => {
      const look = () =>
        requestAnimationFrame(
          document.querySelectorAll(".room").length === 1000 ? () => done(performance.now()) : look,
        );
      look();
    });
  });
  await page.goto(`${server.address}#edit`);
  const drawn = await page.evaluate(() => window.drawn);
  const asked = await page.evaluate(
    () => performance.getEntriesByType("resource").find(({ name }) => name.includes("/api/")).startTime,
  );
  loads.push(drawn);
  draws.push(drawn - asked);
  await page.close();
}
note("fetch and draw a map of 1,000 rooms", draws, 1000);
note("the same, with loading the page in a new tab", loads, 1000);
await Promise.all([browser.close(), server.stop()]);
console.table(rows);
