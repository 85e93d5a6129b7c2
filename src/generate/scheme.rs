//! Where the extras go in a blueprint, without their words.
//!
//! The blueprint's promises survive them. Stairs only rename a way, and the diagonal stays inside a region.
//! The light lies before the first lock, and the key before the last door. One obstacle wants the remedy
//! that is used up. The patrol walks a ring, so a player can always step ahead of it, unhurt.

use super::blueprint::Blueprint;
use super::maze::START;
use crate::dice::Dice;
use crate::world::Direction::{self, East, North, Northeast, Northwest, South, Southeast, Southwest, West};
use std::collections::BTreeSet;

/// A patrol sends the prover down its exact search, which suits no larger world.
pub(super) const MOST_ROOMS_WITH_A_PATROL: usize = 200;
/// The districts come round again, and the floors should not go on for ever.
const MOST_STAIRS: usize = 8;

pub(super) struct Scheme {
    /// Each is a gate, and the direction in which it is now entered.
    pub stairs: Vec<(usize, Direction)>,
    pub corner: Option<Corner>,
    pub has_patrol: bool,
    /// The lock whose remedy is used up.
    pub toll: Option<usize>,
    /// The lock that is a challenge. The key takes the place of its remedy, so that no region is idle.
    pub challenge: Option<usize>,
    /// For the key to the treasure's room.
    pub key_room: usize,
    /// For the light that the key's room needs, if that is dark.
    pub light_room: Option<usize>,
    pub tonic_room: usize,
}

/// Three rooms round a corner, and the diagonal that cuts it from the last of them to the first.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub rooms: [usize; 3],
    pub diagonal: Direction,
}

impl Scheme {
    /// `storey` says how high a room's district lies.
    pub fn draw(blueprint: &Blueprint, storey: impl Fn(usize) -> i32, dice: &mut Dice) -> Self {
        let (maze, last) = (&blueprint.maze, blueprint.locks.len().checked_sub(1));
        let challenge = last.filter(|&last| last > 0);
        let far_end = || maze.far_end((0..maze.rooms.len()).filter(|&room| room != blueprint.treasure_room));
        let key_room =
            challenge.map(|lock| blueprint.locks[lock].remedy_room).or_else(far_end).unwrap_or(START);
        let mut near_the_start = |region: usize| {
            let rooms = blueprint.regions[region.min(blueprint.locks.len())].rooms.iter().copied();
            let rooms =
                Vec::from_iter(rooms.filter(|room| ![key_room, blueprint.treasure_room].contains(room)));
            (!rooms.is_empty()).then(|| dice.pick(&rooms))
        };
        let light_room = near_the_start(0).filter(|_| key_room != START);
        let tonic_room = near_the_start(1).unwrap_or(START);
        let corner = corner(blueprint, key_room, dice);
        Self {
            stairs: stairs(blueprint, storey),
            has_patrol: corner.is_some() && maze.rooms.len() <= MOST_ROOMS_WITH_A_PATROL,
            corner,
            toll: last.map(|last| last / 2),
            challenge,
            key_room,
            light_room,
            tonic_room,
        }
    }
}

/// At gates between districts of different heights. No shortcut may join the two floors on the level.
fn stairs(blueprint: &Blueprint, storey: impl Fn(usize) -> i32) -> Vec<(usize, Direction)> {
    let Blueprint { maze, region_of, .. } = blueprint;
    let leaves_its_region = |&(&room, &way): &(&usize, &Direction)| {
        maze.exit(room, way).is_some_and(|to| region_of[to] != region_of[room])
    };
    let leaky = BTreeSet::from_iter(
        blueprint.shortcuts.iter().filter(leaves_its_region).map(|exit| region_of[*exit.0]),
    );
    let mut taken = BTreeSet::new();
    let gates = blueprint.locks.iter().map(|lock| lock.gate);
    let gates = gates.filter(|&gate| gate != blueprint.treasure_room && !leaky.contains(&region_of[gate]));
    let flight = |gate: usize| {
        let foot = maze.rooms[gate].parent;
        let rise = storey(gate) - storey(foot);
        let way = if rise > 0 { Direction::Up } else { Direction::Down };
        let is_free = rise != 0 && taken.insert((foot, way)) && taken.insert((gate, way.opposite()));
        is_free.then_some((gate, way))
    };
    gates.filter_map(flight).take(MOST_STAIRS).collect()
}

/// Away from the start and the dark if it can be, so that the patrol is heard before it is met.
fn corner(blueprint: &Blueprint, dark_room: usize, dice: &mut Dice) -> Option<Corner> {
    const TURNS: [(Direction, Direction, Direction); 4] = [
        (North, East, Northwest),
        (East, South, Northeast),
        (South, West, Southeast),
        (West, North, Southwest),
    ];
    let Blueprint { maze, region_of, .. } = blueprint;
    let corner_at = |middle: usize, (one, other, diagonal): (Direction, Direction, Direction)| {
        let beside =
            |way: Direction| maze.exit(middle, way).filter(|&next| maze.exit(next, way.opposite()).is_some());
        let rooms = [beside(one)?, middle, beside(other)?];
        let is_fit = |&room: &usize| room != blueprint.treasure_room && region_of[room] == region_of[middle];
        rooms.iter().all(is_fit).then_some(Corner { rooms, diagonal })
    };
    let middles = 0..maze.rooms.len().min(MOST_ROOMS_WITH_A_PATROL);
    let mut corners =
        Vec::from_iter(middles.flat_map(|middle| TURNS.map(|turn| corner_at(middle, turn))).flatten());
    dice.shuffle(&mut corners);
    corners.into_iter().min_by_key(|corner| [START, dark_room].map(|room| corner.rooms.contains(&room)))
}
