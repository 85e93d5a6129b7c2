//! Properties of every map, tried on seeded worlds.

mod drawing;
mod floors;
mod placement;
mod secrets;

use crate::draw::Chart;
use crate::interchange::Document;
use crate::testing::{Extra, Random, document, random_world, random_world_with};
use crate::world::Direction;
use crate::world::extras::Lock;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// For each room, where north, east, south and west lead.
type Exits = Vec<[Option<usize>; 4]>;

const STEPS: [[i64; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

fn world_of(exits: &[[Option<usize>; 4]]) -> Document {
    let mut text = format!("{}\n", exits.len());
    for (room, exits) in (1..).zip(exits) {
        let exits = exits.map(|exit| exit.map_or("-1".into(), |to| (to + 1).to_string()));
        text += &format!("{room}\nA place.\n{}\n0\n", exits.join("\n"));
    }
    document(&format!("{text}0\n{}\nA cup.\n", exits.len()))
}

/// A world made on squared paper, with loops and one-way exits, and where its rooms were put.
fn on_paper(random: &mut Random, rooms: usize) -> (Exits, Vec<[i64; 2]>) {
    let (mut exits, mut cells) = (vec![[None; 4]], vec![[0, 0]]);
    while cells.len() < rooms {
        let (from, way) = (random.random_range(0..cells.len()), random.random_range(0..4));
        let cell = [0, 1].map(|axis| cells[from][axis] + STEPS[way][axis]);
        let to = match cells.iter().position(|&taken| taken == cell) {
            Some(_) if random.random_bool(0.9) => continue,
            Some(to) => to,
            None => {
                cells.push(cell);
                exits.push([None; 4]);
                cells.len() - 1
            }
        };
        exits[from][way] = Some(to);
        if random.random_bool(0.8) {
            exits[to][way ^ 2] = Some(from);
        }
    }
    (exits, cells)
}

/// A world with no loops, made with no thought for where its rooms would lie.
fn tree(random: &mut Random, rooms: usize) -> Exits {
    let mut exits = vec![[None; 4]];
    while exits.len() < rooms {
        let (from, way, to) = (random.random_range(0..exits.len()), random.random_range(0..4), exits.len());
        if exits[from][way].is_none() {
            exits[from][way] = Some(to);
            exits.push([None; 4]);
            exits[to][way ^ 2] = Some(from);
        }
    }
    exits
}

/// Small tangles, and larger worlds in which a few exits lead anywhere at all.
fn awkward_worlds() -> impl Iterator<Item = Document> {
    (0..300).map(|seed| {
        let random = &mut Random::seed_from_u64(seed);
        let mut exits = match seed % 4 {
            0 => tree(random, 40),
            1 => on_paper(random, 40).0,
            _ => return random_world(random),
        };
        for _ in 0..6 {
            exits[random.random_range(0..40)][random.random_range(0..4)] = Some(random.random_range(0..40));
        }
        world_of(&exits)
    })
}

/// Rooms numbered from 1, joined both ways.
fn building(rooms: usize, joins: &[(i32, Direction, i32)]) -> Document {
    let plain = world_of(&vec![[None; 4]; rooms]);
    let old = plain.outline();
    let mut new = old.clone();
    for &(from, direction, to) in joins {
        new.room(from).set_exit(direction, Some(to));
        new.room(to).set_exit(direction.opposite(), Some(from));
    }
    plain.rewrite(&old, &new, false).unwrap().document
}

/// Small worlds with every extra, and larger ones that grew in all twelve directions, with a few locks.
fn worlds_with_extras() -> impl Iterator<Item = Document> {
    (0..120).map(|seed| {
        let random = &mut Random::seed_from_u64(seed);
        if seed % 2 == 0 {
            return random_world_with(&Extra::ALL, random);
        }
        let plain = world_of(&[[None; 4]; 30]);
        let old = plain.outline();
        let mut new = old.clone();
        for step in 1..36 {
            let (from, to) = (random.random_range(1..=step.min(30)), step % 30 + 1);
            let free = Direction::all().filter(|&way| new.room(from).exit(way).is_none());
            let Some(direction) = free.choose(random) else { continue };
            new.room(from).set_exit(direction, Some(to));
            if random.random_bool(0.8) {
                new.room(to).set_exit(direction.opposite(), Some(from));
            }
            if random.random_bool(0.15) {
                let lock = Lock { key: Some("a cup".into()), ..Lock::default() };
                new.room(from).extras_mut().locked.insert(direction, lock);
            }
        }
        new.tidy_extras();
        plain.rewrite(&old, &new, false).unwrap().document
    })
}

fn rows(chart: &Chart, size: Option<(usize, usize)>) -> Vec<String> {
    chart.text(size).iter().map(ToString::to_string).collect()
}
