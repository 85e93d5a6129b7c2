// The worlds that every peer is given.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { model, read, root, walkthrough, wend, winsInWend, write } from "./programs.js";

export const AWKWARD = [
  ':: Start [tag] {"a":1}',
  "\"quotes\" and ''doubled'' ones",
  "a back\\slash \\n \\N and \\",
  "@@64 @'e @{41} ^2 ~ @1",
  "$moved $& $$x$$ _temp ?template ${x} `y`",
  "<b>bold</b> <<exit>> </script> &amp; #35; <img src=x>",
  "[[link]] [x] {{{code}}} %%{init}%% //slant// __low__ **stars** a--b",
  "café, naïve, Ærø — “curled”",
  "Привет, 古い図書館",
  "emoji 🔑",
  "! (a) ; | * # > -",
  "see http://localhost/a",
];

/** As items, each means something else to a parser, a compiler or a planner. */
const RESERVED = ["all", "north", "it", "42.", "a bow and arrow", "St. Elmo's fire", "end", "Object", "x"];

/** Mulberry32. It returns whole numbers below a bound. */
export function dice(seed) {
  return (bound) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % bound;
  };
}

/** A generated world with awkward text throughout, and two rooms of one name. */
function awkward(seed, remedies) {
  const world = model(write("plain.txt", wend(["new", "-", "--rooms", "24", "--locks", `${remedies.length}`, "--seed", `${seed}`]).out));
  const text = (index) => AWKWARD[(seed + index) % AWKWARD.length];
  const names = new Map(world.obstacles.map(({ remedy }, index) => [remedy, remedies[index]]));
  world.title = `"${text(4)}" ${text(5)}`;
  [world.author, world.introduction, world.ending] = [text(0), `${text(1)}\n\n${text(2)}`, text(3)];
  world.rooms.forEach((room, index) => {
    room.description = text(index);
    room.name = ["StoryInit", "7", "end", "Twin", "Twin", "graph"][index] ?? text(index + 5);
    room.items = room.items?.map((item) => names.get(item) ?? item);
  });
  world.obstacles.forEach((obstacle, index) => {
    Object.assign(obstacle, { description: text(index), remedy: remedies[index], without: `No: ${text(index + 1)}`, with: `Yes: ${text(index + 2)}` });
  });
  return write(`awkward-${seed}.json`, JSON.stringify(world));
}

/** The same world every time for one seed. It may or may not be winnable. */
export function tangle(seed) {
  const roll = dice(seed);
  const count = 3 + roll(7);
  const rooms = Array.from({ length: count }, (_, index) => ({ description: AWKWARD[(seed + index) % AWKWARD.length], items: [] }));
  const ways = ["north", "south", "east", "west", "up", "down", "in", "out", "northeast", "southwest"];
  for (let to = 1; to < count + 2; to++) {
    const [from, way] = [roll(Math.min(to, count)), roll(ways.length)];
    rooms[from][ways[way]] ??= (to % count) + 1;
    if (roll(3) > 0) rooms[to % count][ways[way ^ 1]] ??= from + 1;
  }
  const names = ["a rope", "a pole", "a lamp"];
  names.forEach((name) => rooms[Math.min(roll(count), roll(count))].items.push(name));
  const obstacles = Array.from({ length: roll(4) }, (_, index) => {
    return { room: 1 + roll(count), description: `A gate ${index}.`, remedy: [...names, "a cup 0"][roll(4)], without: "It holds.", with: "It opens." };
  });
  const treasures = Array.from({ length: 1 + roll(2) }, (_, index) => ({ room: 2 + roll(count - 1), description: `A cup ${index}.` }));
  return write(`tangle-${seed}.json`, JSON.stringify({ version: 1, rooms, obstacles, treasures }));
}

/** The same, with locks, darkness, things that are used up, and mostly a patrol and health. */
export function tangleWithExtras(seed) {
  const world = JSON.parse(read(tangle(seed)));
  const roll = dice(1000 + seed);
  const pick = (choices) => choices[roll(choices.length)];
  const names = ["a rope", "a pole", "a lamp"];
  const exits = world.rooms.flatMap((room, index) => {
    return Object.entries(room).flatMap(([way, to]) => (typeof to === "number" ? [{ from: index + 1, way, to }] : []));
  });
  const door = pick(exits);
  world.rooms[door.from - 1].locked = { [door.way]: { key: pick(names) } };
  pick(world.rooms).light = pick(names);
  world.item = { [pick(names)]: { used_up: true } };
  const beats = exits.filter(({ from, to }) => from > 1 && to > 1 && exits.some((back) => back.from === to && back.to === from));
  if (beats.length > 0) {
    const { from, to } = pick(beats);
    world.patrol = { "A goose.": { route: pick([[from, to], [from, from, to], [from, from, to, to]]), remedy: pick([undefined, ...names]) } };
  }
  if (roll(3) > 0) {
    world.health = 1 + roll(3);
    (world.item[pick(names)] ??= {}).heals = 1;
  }
  return write(`tangle-extras-${seed}.json`, JSON.stringify(world));
}

const shipped = readdirSync(join(root, "worlds")).filter((name) => name.endsWith(".txt")).map((name) => join(root, "worlds", name));
const classic = shipped.filter((world) => !/^== wend extras/m.test(readFileSync(world, "utf8")));
assert.ok(classic.length > 0, "no shipped world is classic");

export const tower = join(import.meta.dirname, "tower.toml");
export const awkwardWorlds = [awkward(1, RESERVED), awkward(2, AWKWARD.slice(0, 10))];
export const worlds = [...classic, tower, ...awkwardWorlds];

/** The walkthrough less the taking of one remedy, with which wend itself does not win. */
export function withoutARemedy(world) {
  const commands = walkthrough(world);
  const last = commands.findLastIndex((command) => command.startsWith("take "));
  const lacking = commands.filter((_, index) => index !== last);
  assert.ok(last >= 0 && !winsInWend(world, lacking));
  return lacking;
}

/** What a winning player must have read: the start, the credits, and each obstacle giving way. */
export function textsOfAWin(world) {
  const { rooms, obstacles, introduction = "", ending = "" } = model(world);
  const played = wend(["play", world], { input: walkthrough(world).join("\n") }).out;
  const met = [...rooms.map((room) => room.description), ...obstacles.flatMap((obstacle) => [obstacle.description, obstacle.with])];
  return [rooms[0].description, ...met.filter((text) => played.includes(text)), ...`${introduction}\n${ending}`.split("\n").filter(Boolean)];
}
