//! A classic world as a problem in plain STRIPS, for the one domain that serves them all.

use super::{comment, item_id, obstacle_id, room_id, treasure_id};
use crate::convert::names::room_name;
use crate::convert::texts::Namesakes;
use crate::text::printable;
use crate::world::{Direction, RoomId, World};
use std::collections::BTreeSet;
use std::fmt::{self, Write};

pub(super) const DOMAIN: &str = include_str!("domain.pddl");

pub(super) fn problem(out: &mut String, world: &World) -> fmt::Result {
    writeln!(out, "(define (problem adventure)\n  (:domain wend)\n  (:objects")?;
    let namesakes = &Namesakes::of(world);
    objects(out, world, namesakes)?;
    writeln!(out, "  )\n  (:init\n    (at {})", room_id(world, World::START))?;
    world.rooms().try_for_each(|room| facts(out, world, namesakes, room))?;
    writeln!(out, "  )\n  (:goal (and")?;
    for treasure in world.treasures() {
        writeln!(out, "    (collected {})", treasure_id(world, treasure))?;
    }
    if world.treasures().len() == 0 {
        writeln!(out, "    (collected no-treasure)")?;
    }
    writeln!(out, "  )))")
}

fn objects(out: &mut String, world: &World, namesakes: &Namesakes) -> fmt::Result {
    writeln!(out, "    {} - direction", Vec::from_iter(Direction::all().map(Direction::name)).join(" "))?;
    for room in world.rooms() {
        writeln!(out, "    {} - room{}", room_id(world, room), comment([world.description(room)]))?;
    }
    let things = world.items_and_treasures().map(|item| world.item(item).name);
    for name in BTreeSet::from_iter(things.chain(world.obstacles().map(|id| world.obstacle(id).remedy))) {
        writeln!(out, "    {} - item", item_id(world, name))?;
    }
    for obstacle in world.obstacles() {
        let texts = comment(namesakes.obstacle_texts(obstacle));
        writeln!(out, "    {} - obstacle{texts}", obstacle_id(world, obstacle))?;
    }
    for treasure in world.treasures() {
        writeln!(out, "    {} - treasure", treasure_id(world, treasure))?;
    }
    if world.treasures().len() == 0 {
        writeln!(out, "    no-treasure - treasure ; An empty goal would count as won.")?;
    }
    Ok(())
}

fn facts(out: &mut String, world: &World, namesakes: &Namesakes, room: RoomId) -> fmt::Result {
    let here = room_id(world, room);
    writeln!(out, "\n    ; {}", printable(&room_name(world, room)))?;
    for (words, text) in &world.room_extras(room).scenery {
        writeln!(out, "   {}", comment([&**words, text]))?;
    }
    for (direction, to) in world.exits(room) {
        writeln!(out, "    (exit {here} {direction} {})", room_id(world, to))?;
    }
    for item in world.things_in(room) {
        let about = comment(namesakes.thing_texts(item));
        let name = item_id(world, world.item(item).name);
        if world.is_treasure(item) {
            writeln!(out, "    (waits {} {name} {here}){about}", treasure_id(world, item))?;
        } else {
            writeln!(out, "    (lies {name} {here}){about}")?;
        }
    }
    let obstacles = world.obstacles_in(room);
    let gates: Vec<_> =
        obstacles.iter().map(|&obstacle| obstacle_id(world, obstacle)).chain([here]).collect();
    writeln!(out, "    (unguarded {})", gates[0])?;
    for (&obstacle, pair) in obstacles.iter().zip(gates.windows(2)) {
        let remedy = item_id(world, world.obstacle(obstacle).remedy);
        writeln!(out, "    (guards {0} {1}) (needs {0} {remedy})", pair[0], pair[1])?;
    }
    Ok(())
}
