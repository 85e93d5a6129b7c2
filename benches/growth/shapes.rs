//! Worlds in which one thing is huge.

use std::fmt::Display;
use std::io::{Result, Write};

pub struct Shape {
    pub name: &'static str,
    pub world: fn(&mut dyn Write, usize) -> Result<()>,
    /// As many commands as suit the size, each line after a prefix.
    pub commands: fn(&mut dyn Write, usize, &str) -> Result<()>,
}

impl Shape {
    /// To a converter, these differ little from the other shapes that are many rooms.
    pub fn is_only_bare_rooms(&self) -> bool {
        self.name.starts_with("bare rooms")
    }
}

pub const SHAPES: [Shape; 16] = [
    Shape { name: "a huge description", world: huge_description, commands: huge_commands },
    Shape { name: "a huge name", world: huge_name, commands: huge_commands },
    Shape { name: "items in a room", world: |out, size| store(out, size, thing), commands: take_each },
    Shape { name: "equal items", world: |out, size| store(out, size, |_| thing(0)), commands: to_and_fro },
    Shape { name: "obstacles in a room", world: crowded_gate, commands: take_each },
    Shape { name: "treasures in a room", world: hoard, commands: to_and_fro },
    Shape { name: "extras in a room", world: furnished_store, commands: take_each },
    Shape { name: "a corridor of locks", world: |out, size| gates(out, size, thing), commands: to_and_fro },
    Shape {
        name: "misspelt remedies",
        world: |out, size| gates(out, size, |number| format!("a tihng {number}")),
        commands: to_and_fro,
    },
    Shape { name: "extras in every room", world: dark_rooms, commands: to_and_fro },
    Shape { name: "patrols", world: patrols, commands: |_, _, _| Ok(()) },
    Shape { name: "a long patrol", world: long_patrol, commands: to_and_fro },
    Shape { name: "bare rooms, dead ends", world: pits, commands: to_and_fro },
    Shape {
        name: "bare rooms, one-way exits",
        world: |out, size| bare_rooms(out, size, |room| [1, room % size + 1]),
        commands: to_and_fro,
    },
    Shape {
        name: "bare rooms, unreachable",
        world: |out, size| bare_rooms(out, size, |room| [room, 1]),
        commands: to_and_fro,
    },
    Shape {
        name: "bare rooms, missing",
        world: |out, size| bare_rooms(out, size, |room| [room + size, room % size + 1]),
        commands: to_and_fro,
    },
];

fn thing(number: usize) -> String {
    format!("a thing {number}")
}

fn words(size: usize) -> String {
    (0..size).map(|number| format!("thing {number}, and so ")).collect::<String>() + "on"
}

/// Exits go north, east, south and west, and 0 is none.
fn room(
    out: &mut dyn Write,
    number: usize,
    description: impl Display,
    exits: [usize; 4],
    mut items: impl ExactSizeIterator<Item = String>,
) -> Result<()> {
    writeln!(out, "{number}\n{description}")?;
    exits.iter().try_for_each(|&to| if to == 0 { writeln!(out, "-1") } else { writeln!(out, "{to}") })?;
    writeln!(out, "{}", items.len())?;
    items.try_for_each(|item| writeln!(out, "{item}"))
}

fn obstacle(out: &mut dyn Write, room: usize, number: usize, remedy: &str) -> Result<()> {
    writeln!(out, "{room}\nA gate {number}.\n{remedy}\nIt holds.\nIt opens.")
}

/// Three in a row, with the items in the first.
fn three_rooms(out: &mut dyn Write, first: &str, items: impl ExactSizeIterator<Item = String>) -> Result<()> {
    writeln!(out, "3")?;
    room(out, 1, first, [0, 2, 0, 0], items)?;
    room(out, 2, "A room between.", [3, 0, 0, 1], [].into_iter())?;
    room(out, 3, "The last room.", [0, 0, 2, 0], [].into_iter())
}

fn huge_description(out: &mut dyn Write, size: usize) -> Result<()> {
    three_rooms(out, &words(size), [thing(0)].into_iter())?;
    writeln!(out, "0\n3\nThe prize.")
}

fn huge_name(out: &mut dyn Write, size: usize) -> Result<()> {
    let name = words(size);
    three_rooms(out, "A store.", [name.clone()].into_iter())?;
    writeln!(out, "2")?;
    obstacle(out, 2, 0, &name)?;
    obstacle(out, 3, 1, &format!("{name} again"))?;
    writeln!(out, "2\nThe prize.")
}

fn store(out: &mut dyn Write, size: usize, name: fn(usize) -> String) -> Result<()> {
    three_rooms(out, "A store.", (0..size).map(name))?;
    writeln!(out, "1")?;
    obstacle(out, 3, 0, &name(size - 1))?;
    writeln!(out, "3\nThe prize.")
}

fn furnished_store(out: &mut dyn Write, size: usize) -> Result<()> {
    store(out, size, thing)?;
    writeln!(out, "== wend extras 1 ==\n[room.1.scenery]")?;
    (0..size / 2).try_for_each(|number| writeln!(out, "\"shelf {number}\" = \"Dusty.\""))?;
    (0..size / 2)
        .try_for_each(|number| writeln!(out, "[item.\"{}\"]\nwords = [\"w{number}\"]", thing(number)))
}

fn crowded_gate(out: &mut dyn Write, size: usize) -> Result<()> {
    three_rooms(out, "A store.", (0..size).map(thing))?;
    writeln!(out, "{size}")?;
    (0..size).try_for_each(|number| obstacle(out, 2, number, &thing(number)))?;
    writeln!(out, "3\nThe prize.")
}

fn hoard(out: &mut dyn Write, size: usize) -> Result<()> {
    three_rooms(out, "A store.", [].into_iter())?;
    writeln!(out, "0\n3\nThe prize.")?;
    (0..size).try_for_each(|number| writeln!(out, "2\n{}", thing(number)))
}

/// Each room holds the thing for the next one's gate.
fn gates(out: &mut dyn Write, size: usize, remedy: fn(usize) -> String) -> Result<()> {
    writeln!(out, "{size}")?;
    for number in 1..=size {
        let exits = [0, (number + 1) % (size + 1), 0, number - 1];
        room(out, number, format_args!("Room {number}."), exits, [thing(number)].into_iter())?;
    }
    writeln!(out, "{}", size - 1)?;
    (1..size).try_for_each(|number| obstacle(out, number + 1, number, &remedy(number)))?;
    writeln!(out, "{size}\nThe prize.")
}

fn corridor_with_extras(out: &mut dyn Write, size: usize) -> Result<()> {
    bare_rooms(out, size, |room| [room - 1, (room + 1) % (size + 1)])?;
    writeln!(out, "== wend extras 1 ==")
}

/// No light exists, so each room has a finding that points into the extras.
fn dark_rooms(out: &mut dyn Write, size: usize) -> Result<()> {
    corridor_with_extras(out, size / 2)?;
    (1..size / 2)
        .try_for_each(|room| writeln!(out, "[room.{room}]\nname = \"No. {room}\"\nlight = \"lamp {room}\""))
}

fn patrols(out: &mut dyn Write, size: usize) -> Result<()> {
    corridor_with_extras(out, size / 2)?;
    (2..size / 2)
        .try_for_each(|room| writeln!(out, "[patrol.\"Owl {room}\"]\nroute = [{room}, {}]", room + 1))
}

fn long_patrol(out: &mut dyn Write, size: usize) -> Result<()> {
    corridor_with_extras(out, size / 2)?;
    writeln!(out, "[patrol.Owl]\nroute = {:?}", Vec::from_iter((1..size / 2).chain((2..=size / 2).rev())))
}

/// A corridor, from every room of which a player can fall into one pit.
fn pits(out: &mut dyn Write, size: usize) -> Result<()> {
    writeln!(out, "{}", size + 1)?;
    for number in 1..=size {
        let exits = [size + 1, (number + 1) % (size + 1), 0, number - 1];
        room(out, number, format_args!("Room {number}."), exits, [].into_iter())?;
    }
    room(out, size + 1, "A pit.", [0; 4], [].into_iter())?;
    writeln!(out, "0\n{size}\nThe prize.")
}

fn bare_rooms(out: &mut dyn Write, size: usize, north_and_east: impl Fn(usize) -> [usize; 2]) -> Result<()> {
    writeln!(out, "{size}")?;
    for number in 1..=size {
        let [north, east] = north_and_east(number);
        room(out, number, format_args!("Room {number}."), [north, east, 0, 0], [].into_iter())?;
    }
    writeln!(out, "0\n{size}\nThe prize.")
}

fn huge_commands(out: &mut dyn Write, size: usize, prefix: &str) -> Result<()> {
    let phrase = words(size).replace(", and", "");
    ["take", "examine", "go to", "use", "save", "xyzzy"]
        .iter()
        .try_for_each(|verb| writeln!(out, "{prefix}{verb} {phrase}"))?;
    writeln!(out, "{prefix}{}", "wait. ".repeat(size))
}

/// From the far end of the room's list, and then all on one line.
fn take_each(out: &mut dyn Write, size: usize, prefix: &str) -> Result<()> {
    (0..size).rev().try_for_each(|number| writeln!(out, "{prefix}take {}", thing(number)))?;
    writeln!(out, "{prefix}drop {}", Vec::from_iter((0..size).map(thing)).join(", "))?;
    writeln!(out, "{prefix}save. undo {size}. restore")
}

fn to_and_fro(out: &mut dyn Write, size: usize, prefix: &str) -> Result<()> {
    writeln!(out, "{prefix}take all\n{prefix}east")?;
    (0..size / 4).try_for_each(|_| writeln!(out, "{prefix}west\n{prefix}east"))
}
