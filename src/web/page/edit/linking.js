// The command that a drag from one room to another stands for.

import { COMPASS, bearing, opposite } from "../map/geometry.js";

/** @import { MapRoom } from "../types.js" */

/**
 * Rooms that are linked already get no second exit: the drag changes whether their link is one-way.
 * Gives null if it would change nothing.
 * @param {MapRoom[]} rooms An exit leads to a place in this list.
 * @param {MapRoom} from
 * @param {MapRoom} to
 * @param {{ side?: string | null, isOneWay: boolean }} drag `side` is that of the handle which it began on.
 */
export function linkCommand(rooms, from, to, { side, isOneWay }) {
  const link = (/** @type {string} */ direction, oneWay = isOneWay) =>
    `link ${direction} ${to.number}${oneWay ? " one-way" : ""}`;
  const exitBetween = (/** @type {MapRoom} */ near, /** @type {MapRoom} */ far) =>
    near.exits.find((exit) => exit.to !== null && rooms[exit.to].number === far.number);
  if (side) return link(side);

  const [there, back] = [exitBetween(from, to), exitBetween(to, from)];
  if (there) return Boolean(there.is_one_way) === isOneWay ? null : link(there.direction);
  if (!back) return link(likelySide(from, to));
  const answering = opposite(back.direction);
  return link(isFree(from, answering) ? answering : likelySide(from, to), true);
}

/**
 * Up or down to another floor, and otherwise the free side that most nearly faces the other room.
 * @param {MapRoom} from
 * @param {MapRoom} to
 */
function likelySide(from, to) {
  if (from.floor !== to.floor) return to.floor > from.floor ? "up" : "down";
  const facing = COMPASS.indexOf(bearing(from, to));
  const nearby = [0, 1, 7, 2, 6].map((turn) => COMPASS[(facing + turn) % 8]);
  const free = nearby.filter((side) => isFree(from, side));
  return free.find((side) => isFree(to, opposite(side))) ?? free[0] ?? nearby[0];
}

/**
 * @param {MapRoom} room
 * @param {string} side
 */
function isFree(room, side) {
  return room.exits.every((exit) => exit.direction !== side);
}
