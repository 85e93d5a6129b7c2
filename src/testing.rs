//! Worlds for the unit tests.

use crate::interchange::{Document, ReadOptions};
use rand::RngExt;
use std::fmt::Write;

pub(crate) use crate::script::Memory;

pub(crate) type Random = rand::rngs::ChaCha8Rng;

pub(crate) fn document(text: &str) -> Document {
    Document::read(text.into(), ReadOptions::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// A small world of no merit: one-way exits, shared remedies, several obstacles to a room,
/// obstacles at the start, and treasures that are remedies.
pub(crate) fn random_world(random: &mut Random) -> Document {
    let rooms: usize = random.random_range(1..=11);
    let one_way = [0.0, 0.15, 0.4, 0.9][random.random_range(0..4)];
    let mut exits = vec![Vec::new(); rooms];
    let mut links: Vec<_> =
        (1..rooms).map(|room| (random.random_range(room.saturating_sub(3)..room), room)).collect();
    links.extend(
        (0..random.random_range(0..=rooms))
            .map(|_| (random.random_range(0..rooms), random.random_range(0..rooms))),
    );
    for (from, to) in links {
        exits[from].push(to as i32 + 1);
        if !random.random_bool(one_way) {
            exits[to].push(from as i32 + 1);
        }
    }
    let names = random.random_range(1..=5);
    let mut items = vec![Vec::new(); rooms];
    for name in 0..names + random.random_range(0..2) {
        items[random.random_range(0..rooms).min(random.random_range(0..rooms))].push(name % names);
    }

    let mut text = format!("{rooms}\n");
    for room in 0..rooms {
        writeln!(text, "{}\nPlace {}.", room + 1, room + 1).unwrap();
        (0..4).for_each(|slot| writeln!(text, "{}", exits[room].get(slot).unwrap_or(&-1)).unwrap());
        writeln!(text, "{}", items[room].len()).unwrap();
        items[room].iter().for_each(|name| writeln!(text, "a key {name}").unwrap());
    }
    let obstacles = random.random_range(0..=rooms.min(6));
    writeln!(text, "{obstacles}").unwrap();
    for index in 0..obstacles {
        let room = random.random_range(1..=rooms).max(random.random_range(0..=rooms));
        let name = random.random_range(0..names + usize::from(index == 2));
        writeln!(text, "{room}\nA gate {index}.\na key {name}\nIt holds.\nIt opens.").unwrap();
    }
    for index in 0..[1, 1, 2, 3][random.random_range(0..4)] {
        let room = random.random_range(1..=rooms).max(random.random_range(1..=rooms));
        let name = if random.random_bool(0.3) {
            format!("key {}", random.random_range(0..=names))
        } else {
            format!("cup {index}")
        };
        writeln!(text, "{room}\nThe {name}.").unwrap();
    }
    document(&text)
}
