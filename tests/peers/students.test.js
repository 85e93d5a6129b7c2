// `wend test --program` on real Java games: Game.java, and copies of it with a line or two changed.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { path, root, run, wend, write } from "./programs.js";

/** @typedef {[old: string, replacement: string]} Change */

const source = readFileSync(join(import.meta.dirname, "Game.java"), "utf8");
let games = 0;

/**
 * Compiles a game, and returns the command that runs it.
 * @param {Change[]} changes
 */
function compiled(changes) {
  let text = source;
  for (const [old, replacement] of changes) {
    assert.equal(text.split(old).length, 2, `Game.java should have this once: ${old}`);
    text = text.replace(old, () => replacement);
  }
  const folder = `game-${++games}`;
  mkdirSync(path(folder));
  run("javac", ["-d", folder, write(`${folder}/Game.java`, text)]);
  return `java -XX:TieredStopAtLevel=1 -cp ${folder} Game`;
}

/**
 * @param {string} command
 * @param {string} world
 * @param {string[]} flags
 */
function examine(command, world, flags = []) {
  const { status, out } = wend(["test", "--program", command, world, ...flags], { statuses: [0, 1] });
  return { status, out, unmet: [...out.matchAll(/^NOT MET: (.*)/gm)].map((match) => match[1]) };
}

const REFUSE = "System.out.println(obstacle.refusal);";
const PROMPT = 'System.out.print("What now? ");';
const PASS = "if (!getsPast(next)) return;";
const SET_OFF = "Room next = rooms[exit];";

test("Java: a right game meets every demand, in each world", () => {
  const command = compiled([]);
  wend(["new", "generated.txt", "--seed", "1"]);
  for (const world of ["starter", "teatime", "generated.txt"]) {
    const { status, out } = examine(command, world);
    assert.equal(status, 0, out);
    assert.match(out, /^13 demands met, 0 not met\.$/m);
  }
});

/** @type {[string, string, ...Change[]][]} */
const faults = [
  ["prints the refusal but lets the player by", "Without its remedy, an obstacle cannot be passed", ["return false;", "return true;"]],
  ["does not sort", "The inventory is sorted", ["new TreeSet<>()", "new ArrayList<>()"]],
  ["leaves what is taken in its room", "What is picked up leaves its room", ["items.remove(item)", "items.contains(item)"]],
  ["crashes at a wall", "Where there is no way, a message says so", ["exit == -1", "exit == 0"]],
  ["does not say where it moves", 'A move is announced, as in "Moving North"', ['"Moving "', '"Going "']],
  ["refuses only once", "Without its remedy, an obstacle cannot be passed", [REFUSE, `${REFUSE} room.obstacle = null;`]],
  ["bars the way in silence", "Without its remedy, an obstacle gives its refusal", [REFUSE, ""]],
  ["says nothing at a wall", "Where there is no way, a message says so", ['System.out.println("You cannot go that way.");', "describe(here);"]],
  ["never heeds the remedy", "With its remedy, an obstacle is overcome", ["!inventory.contains(obstacle.remedy)", "true"]],
  ["hides the items", "Items are shown with their room", ['"You see " + item', '"You see something"']],
  ["hides the obstacle", "An obstacle is shown with its room", ['"Look out! " + room.obstacle.description', '"Look out!"']],
  ["loses what is taken", "What is picked up is in the inventory", ["inventory.add(item);", ""]],
  ["has no goal", "The goal can be reached", ["here.treasure != null", "false"]],
  ["begins elsewhere", "The game begins in the first room", ["here = rooms[1];", "here = rooms[2];"]],
  ["mixes up east and west", "A move leads to the next room, and describes it", ['"east", "south", "west");', '"west", "south", "east");']],
];

// A larger world takes some twenty runs of a game, so only the commonest faults get one too.
const COMMONEST = 5;

for (const [rank, [fault, demand, ...changes]] of faults.entries()) {
  test(`Java: a game that ${fault} fails on that alone`, () => {
    const command = compiled(changes);
    for (const world of rank < COMMONEST ? ["starter", "teatime"] : ["starter"]) {
      const { status, unmet, out } = examine(command, world);
      assert.deepEqual({ status, unmet }, { status: 1, unmet: [demand] }, out);
    }
  });
}

/** @type {[string, ...Change[]][]} */
const choices = [
  ["kills the player who is refused", [REFUSE, `${REFUSE} System.exit(1);`]],
  ["sends the refused player to the start", [REFUSE, `${REFUSE} here = rooms[1]; describe(here);`]],
  ["settles an obstacle only on the way out", [PASS, "if (next.treasure != null && !getsPast(next)) return;"], [SET_OFF, `${SET_OFF} if (!getsPast(here)) return;`]],
  ["uses up a remedy", ["room.obstacle = null;", "room.obstacle = null; inventory.remove(obstacle.remedy);"]],
  ["keeps its obstacles, and goes on after the goal", ["room.obstacle = null;", ""], ["System.exit(0);", ""]],
  ["shows the room and the inventory at every turn", [PROMPT, `describe(here); obey("inventory"); ${PROMPT}`]],
  ["sorts without articles", ["new TreeSet<>()", 'new TreeSet<>(java.util.Comparator.comparing(name -> name.replaceFirst("^(a|the) ", "")))']],
  ["wraps its text in coloured capitals", ["println(room.description)", 'println("\\033[1m" + room.description.toUpperCase().replaceAll("(.{20,}?) ", "$1\\n") + "\\033[0m")']],
  ["makes a new Scanner for each line", ["keyboard.nextLine()", "new Scanner(System.in).nextLine()"]],
];

for (const [choice, ...changes] of choices) {
  test(`Java: a game that ${choice} passes`, () => {
    const { status, out } = examine(compiled(changes), "teatime");
    assert.equal(status, 0, out);
    assert.match(out, /^13 demands met/m);
  });
}

test("Java: a game is not blamed for a remedy that its world spells in two ways", () => {
  const starter = readFileSync(join(root, "worlds/starter.txt"), "utf8");
  const { status, out } = examine(compiled([]), write("loose.txt", starter.replace("a rubber ball", "The Rubber Ball")));
  assert.equal(status, 0, out);
  assert.match(out, /^not tried: The goal/m);
});

test("Java: a game that asks for a name and has its own words passes once they are given", () => {
  const command = compiled([
    ["here = rooms[1];", 'System.out.print("Your name? "); keyboard.nextLine(); here = rooms[1];'],
    ['"take "', '"grab "'],
    ['equals("inventory")', 'equals("i")'],
  ]);
  assert.equal(examine(command, "starter").status, 1);
  assert.match(examine(command, "starter", ["--first", "Player", "--spell", "take=grab,inventory=i"]).out, /^13 demands met/m);
});
