//! Small, natural worlds of the kinds that have very many states. Each is a JSON model.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

pub type Generator = fn(scale: usize, seed: u64) -> String;

/// At a scale of 1, each has the size that its name gives.
pub const KINDS: [(&str, Generator); 11] = [
    ("a corridor of 55 doors, and keys of one name", |scale, _| corridor(55 * scale)),
    ("24 cells, and keys of one name", |scale, _| cells(24 * scale)),
    ("a dungeon of 50 rooms and 25 doors, and keys of one name", |scale, seed| dungeon(50 * scale, seed)),
    ("70 treasures in 100 rooms, and a patrol", |scale, seed| gems(100 * scale, None, seed)),
    ("the same, with health", |scale, seed| gems(100 * scale, Some(3), seed)),
    ("8 patrols in 100 rooms", |scale, seed| guards(100 * scale, 8 * scale, None, seed)),
    ("7 patrols in 30 rooms, and 100 points of health", |scale, seed| {
        guards(30 * scale, 7 * scale, Some(100 * scale), seed)
    }),
    ("a beat of 1,000 rooms", |scale, _| beat(1_000 * scale, None)),
    ("a beat of 100 rooms, with health", |scale, _| beat(100 * scale, Some(3))),
    ("90 drops and 50 doors in 500 rooms, and a patrol", |scale, seed| drops(500 * scale, None, seed)),
    ("the same, with health", |scale, seed| drops(500 * scale, Some(3), seed)),
];

const KEY: &str = "a small key";
const DIRECTIONS: [&str; 4] = ["north", "east", "south", "west"];

/// Rooms count from 0 here, and from 1 in the model.
#[derive(Default)]
struct Sketch {
    exits: Vec<[Option<usize>; 4]>,
    items: Vec<(usize, String)>,
    doors: Vec<(usize, String)>,
    treasures: Vec<usize>,
    routes: Vec<Vec<usize>>,
    health: Option<usize>,
}

impl Sketch {
    fn line(rooms: usize) -> Self {
        let mut sketch = Self { exits: vec![[None; 4]; rooms], ..Self::default() };
        (1..rooms).for_each(|room| sketch.link(room - 1, 1, room));
        sketch
    }

    /// Grown on a grid, each room beside an earlier one. One in five also opens on another, if it `has_loops`.
    fn maze(rooms: usize, has_loops: bool, random: &mut ChaCha8Rng) -> Self {
        let mut sketch = Self { exits: vec![[None; 4]], ..Self::default() };
        let mut cells = vec![(0, 0)];
        let beside = |(x, y): (i32, i32), way: usize| [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)][way];
        while cells.len() < rooms {
            let recent = if random.random_bool(0.7) { cells.len().saturating_sub(5) } else { 0 };
            let (from, way) = (random.random_range(recent..cells.len()), random.random_range(0..4));
            match cells.iter().position(|&cell| cell == beside(cells[from], way)) {
                Some(to) if has_loops && random.random_bool(0.1) => sketch.link(from, way, to),
                Some(_) => {}
                None => {
                    cells.push(beside(cells[from], way));
                    sketch.exits.push([None; 4]);
                    sketch.link(from, way, cells.len() - 1);
                }
            }
        }
        sketch
    }

    fn link(&mut self, from: usize, way: usize, to: usize) {
        (self.exits[from][way], self.exits[to][(way + 2) % 4]) = (Some(to), Some(from));
    }

    /// Each key lies in an earlier room than its door.
    fn lock(&mut self, doors: usize, key: impl Fn(usize) -> String, random: &mut ChaCha8Rng) {
        let mut rooms: Vec<_> = (1..self.exits.len()).collect();
        rooms.shuffle(random);
        for (index, room) in rooms.into_iter().take(doors).enumerate() {
            self.doors.push((room, key(index)));
            self.items.push((random.random_range(0..room), key(index)));
        }
    }

    /// Out along a random path of up to so many rooms, and back. It keeps out of the start.
    fn patrol(&mut self, rooms: usize, random: &mut ChaCha8Rng) {
        let mut path = vec![random.random_range(1..self.exits.len())];
        while path.len() < rooms {
            let here = path[path.len() - 1];
            let is_open =
                |&next: &usize| next != 0 && !path.contains(&next) && self.exits[next].contains(&Some(here));
            let onward: Vec<_> = self.exits[here].into_iter().flatten().filter(is_open).collect();
            let Some(&next) = onward.choose(random) else { break };
            path.push(next);
        }
        self.routes.push(there_and_back(path));
    }

    fn model(&self) -> String {
        let mut rooms: Vec<Value> = Vec::new();
        for (room, exits) in self.exits.iter().enumerate() {
            let items: Vec<_> = self.items.iter().filter(|item| item.0 == room).map(|item| &item.1).collect();
            rooms.push(json!({"description": format!("Room {}.", room + 1), "items": items}));
            for (direction, to) in DIRECTIONS.into_iter().zip(exits) {
                to.iter().for_each(|to| rooms[room][direction] = json!(to + 1));
            }
        }
        let door = |(room, key): &(usize, String)| json!({"room": room + 1, "description": format!("Door {room}."), "remedy": key, "without": "Shut.", "with": "Open."});
        let gem = |room: &usize| json!({"room": room + 1, "description": format!("Gem {room}.")});
        let mut model = json!({
            "version": 1,
            "rooms": rooms,
            "obstacles": Vec::from_iter(self.doors.iter().map(door)),
            "treasures": Vec::from_iter(self.treasures.iter().map(gem)),
        });
        for (index, route) in self.routes.iter().enumerate() {
            model["patrol"][format!("Guard {index}.")]["route"] = route.iter().map(|room| room + 1).collect();
        }
        if self.doors.iter().any(|door| door.1 == KEY) {
            model["item"][KEY]["used_up"] = json!(true);
        }
        self.health.iter().for_each(|health| model["health"] = json!(health));
        model.to_string()
    }
}

fn there_and_back(mut path: Vec<usize>) -> Vec<usize> {
    let back: Vec<_> = path.iter().copied().skip(1).rev().skip(1).collect();
    path.extend(back);
    path
}

fn corridor(doors: usize) -> String {
    let items = (0..doors).map(|room| (room, KEY.into())).collect();
    let doors_in_a_row = (1..=doors).map(|room| (room, KEY.into())).collect();
    Sketch { items, doors: doors_in_a_row, treasures: vec![doors], ..Sketch::line(doors + 1) }.model()
}

fn cells(count: usize) -> String {
    let mut sketch = Sketch::line(count);
    for room in 0..count {
        sketch.exits.push([None; 4]);
        sketch.link(room, 0, count + room);
        sketch.items.push((room, KEY.into()));
        sketch.doors.push((count + room, KEY.into()));
        sketch.treasures.push(count + room);
    }
    sketch.model()
}

fn dungeon(rooms: usize, seed: u64) -> String {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut sketch = Sketch { treasures: vec![rooms - 1], ..Sketch::maze(rooms, false, random) };
    sketch.lock(rooms / 2, |_| KEY.into(), random);
    sketch.model()
}

fn gems(rooms: usize, health: Option<usize>, seed: u64) -> String {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut sketch = Sketch { health, treasures: (1..rooms).collect(), ..Sketch::maze(rooms, true, random) };
    sketch.treasures.shuffle(random);
    sketch.treasures.truncate(rooms * 7 / 10);
    sketch.patrol(3, random);
    sketch.model()
}

fn guards(rooms: usize, patrols: usize, health: Option<usize>, seed: u64) -> String {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut sketch = Sketch { health, treasures: vec![rooms - 1], ..Sketch::maze(rooms, true, random) };
    sketch.lock(3, |index| format!("key {index}"), random);
    for length in 3..patrols + 3 {
        // Most random paths run into a wall early, so the longest of several is kept.
        let first = sketch.routes.len();
        (0..30).for_each(|_| sketch.patrol(length, random));
        let longest = sketch.routes.drain(first..).max_by_key(Vec::len);
        sketch.routes.extend(longest);
    }
    sketch.model()
}

fn beat(rooms: usize, health: Option<usize>) -> String {
    let routes = vec![there_and_back((1..rooms - 1).collect())];
    Sketch { routes, health, treasures: vec![rooms - 1], ..Sketch::line(rooms) }.model()
}

/// Some of the links that close a loop go only one way.
fn drops(rooms: usize, health: Option<usize>, seed: u64) -> String {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut sketch = Sketch { health, ..Sketch::maze(rooms, false, random) };
    sketch.patrol(3, random);
    for _ in 0..rooms * 9 / 50 {
        let (from, to) = (random.random_range(0..rooms), random.random_range(0..rooms));
        let free = sketch.exits[from].iter_mut().find(|exit| exit.is_none());
        free.into_iter().for_each(|exit| *exit = Some(to));
    }
    sketch.lock(rooms / 10, |index| format!("key {index}"), random);
    sketch.treasures = (1..rooms).rev().step_by(25).collect();
    sketch.model()
}

/// Each key lies at the other end from its door, so the walkthrough has about half the square of the doors in moves.
pub fn zigzag(doors: usize) -> String {
    let mut sketch = Sketch::line(1);
    for room in 1..=doors {
        sketch.exits.push([None; 4]);
        sketch.link(room.saturating_sub(2), if room % 2 == 1 { 1 } else { 3 }, room);
        sketch.items.push((room - 1, format!("key {room}")));
        sketch.doors.push((room, format!("key {room}")));
    }
    sketch.treasures.push(doors);
    sketch.model()
}
