// Random worlds with an author's rules and the extras, and no chance or challenge.

import assert from "node:assert/strict";
import { wend, write } from "./programs.js";
import { dice } from "./worlds.js";

const WAYS = ["north", "south", "east", "west", "up", "down"];
const ITEMS = ["a bell", "a cage", "a rope", "a lamp"];
const VERBS = ["ring", "shake", "polish"];
const FLAGS = ["awake", "flooded"];

/** Its rooms are "Place 1" and so on, and each rule says its number and the counter. @param {number} seed */
function ruled(seed) {
  const roll = dice(seed);
  const pick = (choices) => choices[roll(choices.length)];
  const oneIn = (chances) => roll(chances) === 0;
  const some = (most, make) => Array.from({ length: roll(most + 1) }, make);
  const isTwoWords = seed % 5 === 0;
  const rooms = Array.from({ length: 3 + roll(4) }, (_, index) => ({ name: `Place ${index + 1}`, description: "Plain.", items: [] }));
  const world = { version: 1, rooms, carried: [], offstage: [], item: {}, obstacles: [], treasures: [], rules: [] };
  const range = { min: -roll(2), max: 3 };
  world.counter = { ticks: { ...range, start: 1 }, tocks: range };
  const [room, item] = [() => 1 + roll(rooms.length), () => pick(ITEMS)];
  const noun = (name) => name.split(" ").at(-1).replace(".", "");
  const extras = (name) => (world.item[name] ??= {});

  const exits = [];
  for (let to = 2; to <= rooms.length; to++) {
    const from = 1 + roll(to - 1);
    const way = pick([0, 1, 2, 3, 4, 5].filter((way) => !rooms[from - 1][WAYS[way]]));
    rooms[from - 1][WAYS[way]] = to;
    rooms[to - 1][WAYS[way ^ 1]] = from;
    exits.push({ from, way: WAYS[way], to });
  }
  ITEMS.forEach((name) => pick([world.carried, world.offstage, ...Array.from({ length: 6 }, () => pick(rooms).items)]).push(name));
  // No rule can name a coin, since there are two.
  const coins = isTwoWords || oneIn(2) ? [] : ["a coin", "a coin"];
  coins.forEach((coin) => pick(rooms).items.push(coin));
  for (const description of ["A troll.", "An imp."].slice(0, roll(3))) {
    world.obstacles.push({ room: Math.max(room(), room()), description, remedy: pick([...ITEMS, ...coins]), without: "It holds.", with: "It yields." });
  }
  const obstacles = world.obstacles.map(({ description }) => description);
  if (oneIn(3)) {
    const { from, to } = pick(exits);
    world.patrol = { "A goose.": { route: pick([[to, from], [to, to, from]]), remedy: pick([undefined, item()]), without: "It hisses.", with: "It flees." } };
    obstacles.push("A goose.");
  }
  if (oneIn(2)) world.health = 3 + roll(4);
  if (world.health && !isTwoWords) extras(pick([...ITEMS, ...coins])).heals = 2;
  if (oneIn(2)) extras(pick([...ITEMS, ...coins, ...coins])).used_up = true;
  if (oneIn(5)) extras(item()).fixed = true;
  if (oneIn(4)) world.capacity = 1 + roll(3);
  if (isTwoWords) world.letters = 4;

  const is = () => pick(["is", "is not"]);
  const condition = () => pick([
    `player ${is()} in ${room()}`,
    `${item()} ${is()} ${pick(["carried", "carried", "here", "near", "offstage", `in ${room()}`])}`,
    pick(["", "not "]) + pick(FLAGS),
    `${pick(["ticks", "tocks", ...(world.health ? ["health"] : [])])} ${pick(["=", "!=", "<", "<=", ">", ">="])} ${1 + roll(2)}`,
    ...obstacles.slice(-1 - roll(2)).slice(0, 1).map((obstacle) => `${obstacle} ${is()} overcome`),
  ]);
  const effect = () => pick([
    `move ${item()} ${pick(["to player", "to here", "offstage", `to ${room()}`])}`,
    pick([`take ${item()}`, `move ${ITEMS[roll(2)]} beside ${ITEMS[2 + roll(2)]}`, `swap ${ITEMS[roll(2)]} with ${ITEMS[2 + roll(2)]}`]),
    pick([`move player to ${room()}`, ...(world.obstacles.some(({ room }) => room === 1) ? [] : ["swap player with yonder"])]),
    `${pick(["set", "set", "clear"])} ${pick(FLAGS)}`,
    pick(["add 1 to ticks", "subtract 2 from ticks", "set tocks to 2", "swap ticks with tocks"]),
    ...(world.health ? [pick(["subtract 1 from health", "add 1 to health"])] : []),
    ...obstacles.slice(-1 - roll(2)).slice(0, 1).map((obstacle) => `overcome ${obstacle}`),
  ]);

  const door = pick(exits);
  if (oneIn(2)) rooms[door.from - 1].locked = { [door.way]: { ...pick([{ key: item() }, { if: [condition()] }, { key: item(), if: [condition()] }]), hidden: oneIn(3) } };
  if (oneIn(2)) Object.assign(pick(rooms), pick([{ light: item() }, { dark: [condition()] }, { lit: [condition()] }]));
  Object.assign(pick(rooms), { instead: [{ if: [condition()], say: "Varied 1." }], also: [{ if: [condition()], say: "Varied 2." }] });
  extras(item()).note = [{ if: [condition()], say: "noted" }];

  const commands = [...WAYS, "wait", "pray"];
  const named = (name) => (isTwoWords ? noun(name) : `[${noun(name)}]`);
  const ownPhrase = () => {
    const phrase = pick([`${pick(VERBS)} ${named(item())}`, pick(VERBS), ...(isTwoWords ? [] : [`show [bell] to ${named(pick([...ITEMS.slice(1), ...obstacles]))}`, `examine ${named(item())}`])]);
    commands.push(...Array(2).fill(phrase.replace(/[[\]]/g, "")));
    return phrase;
  };
  const standard = () => pick([pick(WAYS), "wait", `take ${named(item())}`, `drop ${named(item())}`, isTwoWords ? "go nowhere" : `use ${named(item())}`, pick(["anything", "go nowhere"])]);
  const add = (rule) => world.rules.push({ say: `Rule ${world.rules.length + 1} at {ticks}.`, ...rule });
  for (let count = 4 + roll(6); count > 0; count--) {
    const kind = pick(["own", "own", "own", "standard", "standard", "automatic", "follower"]);
    const on = { own: ownPhrase, standard }[kind]?.();
    const follows = kind === "follower" && world.rules.length > 0;
    const once = oneIn(on || follows ? 5 : 2);
    add({ on, follows, once, after: kind === "standard" && (!isTwoWords || WAYS.includes(on)) && oneIn(2), if: [...some(1, condition), ...(kind === "own" ? [] : [condition()])], do: [effect(), ...some(2, effect)] });
  }
  if (oneIn(4)) add({ if: [condition(), condition(), "tocks = 2"], do: [pick(["lose a mishap", "end"])] });
  const saysWin = !oneIn(3);
  if (saysWin) add({ on: "pray", if: [`player is in ${rooms.length}`, condition()], do: ["win"] });
  if (!saysWin || oneIn(3)) world.treasures.push({ room: rooms.length, description: "A crown." }, { room: room(), description: "A pearl." });

  for (const name of [...ITEMS, ...coins.slice(1), ...world.treasures.map(({ description }) => description)].map(noun)) {
    commands.push(`take ${name}`, `take ${name}`, `drop ${name}`, ...(isTwoWords ? [] : [`use ${name}`]));
  }
  commands.push(...exits.flatMap(({ way }) => [way, way, WAYS[WAYS.indexOf(way) ^ 1]]));
  return { seed, isTwoWords, path: write(`ruled-${seed}.json`, JSON.stringify(world)), commands };
}

/**
 * The first so many that can be won, and not at once.
 * @returns {Generator<{ seed: number, isTwoWords: boolean, path: string, commands: string[], walkthrough: string[] }>}
 */
export function* winnableWorlds(count) {
  for (let seed = 1; count > 0; seed++) {
    const world = ruled(seed);
    const { status, out, err } = wend(["solve", world.path], { statuses: [0, 1] });
    assert.doesNotMatch(out + err, /error/);
    const walkthrough = out.trimEnd().split("\n");
    if (status === 0 && walkthrough.length >= 3) {
      count--;
      yield { ...world, walkthrough };
    }
  }
}
