// A world that takes any search exponential time: more pigeons than holes, and each must have its own.

/** One-way forks give a key, "in" or "out", for each pigeon and hole. Gates then ask for one of several keys. */
export function pigeons(holes) {
  const upTo = (count) => [...Array(count).keys()];
  const [rooms, gates, obstacles] = [[], [], []];
  const room = (north, east, ...items) => rooms.push([rooms.length + 1, "A room.", north, east, -1, -1, items.length, items]);
  for (const pigeon of upTo(holes + 1)) {
    gates.push(upTo(holes).map((hole) => `in ${pigeon} ${hole}`));
    for (const hole of upTo(holes)) {
      const fork = rooms.length + 1;
      room(fork + 1, fork + 2);
      for (const way of ["in", "out"]) room(fork + 3, -1, `${way} ${pigeon} ${hole}`);
      gates.push(...upTo(pigeon).map((other) => [`out ${pigeon} ${hole}`, `out ${other} ${hole}`]));
    }
  }
  for (const keys of gates) {
    const beyond = rooms.length + 2 * keys.length + 1;
    for (const key of keys) {
      const hall = rooms.length + 1;
      room(hall + 1, hall + 2 < beyond ? hall + 2 : -1);
      obstacles.push([room(beyond, -1), "A keeper.", key, "No.", "Yes."]);
    }
  }
  room(-1, -1);
  return `${[rooms.length, rooms, obstacles.length, obstacles, rooms.length, "An egg."].flat(3).join("\n")}\n`;
}
