//! The puzzle without its words: the map, and where the locks, remedies and treasure lie.
//!
//! It can be won, because each remedy lies in a region that opens before its lock does. No lock can
//! be skipped, because each region leads to a later one or holds its remedy. There is no dead end,
//! because every way in is also a way out, and a shortcut leads only where the player is welcome.

use super::Recipe;
use super::maze::Maze;
use super::regions::{self, Region};
use crate::dice::Dice;
use crate::world::Direction;
use std::collections::BTreeMap;

/// More loops than this make a map no better.
const ROOMS_PER_LOOP: usize = 7;
const ROOMS_PER_SHORTCUT: usize = 30;
/// The proof costs more for each one-way exit and each lock, so both cannot grow with the world.
const MOST_SHORTCUTS: usize = 24;

pub(super) struct Lock {
    pub gate: usize,
    pub remedy_room: usize,
}

pub(super) struct Blueprint {
    pub maze: Maze,
    pub regions: Vec<Region>,
    /// By room.
    pub region_of: Vec<usize>,
    pub locks: Vec<Lock>,
    /// The one-way exit of each room that has one.
    pub shortcuts: BTreeMap<usize, Direction>,
    pub treasure_room: usize,
    loops: usize,
}

impl Blueprint {
    /// A small map can come out dull by bad luck, so it is the best of several.
    pub fn draw(recipe: Recipe, dice: &mut Dice) -> Self {
        let drafts = (2_000 / recipe.rooms).clamp(1, 24);
        (0..drafts).map(|_| Self::draft(recipe, dice)).max_by_key(Self::merit).expect("there is a draft")
    }

    fn merit(&self) -> impl Ord + use<> {
        let size = self.maze.rooms.len();
        let has_fork = (0..size).any(|room| self.maze.exit_count(room) > 2);
        let smallest_region = self.regions.iter().map(|region| region.rooms.len()).min();
        let is_roomy = smallest_region >= Some(3);
        (self.loops > 0, has_fork, is_roomy, self.loops.min(size / ROOMS_PER_LOOP), smallest_region)
    }

    fn draft(recipe: Recipe, dice: &mut Dice) -> Self {
        let mut maze = Maze::grow(recipe.rooms, dice);
        let regions = regions::divide(&maze, recipe.locks);
        let mut region_of = vec![0; recipe.rooms];
        for (index, region) in regions.iter().enumerate() {
            region.rooms.iter().for_each(|&room| region_of[room] = index);
        }
        let loops = add_loops(&mut maze, &region_of, dice);
        let treasure_room = far_end(&maze, &regions[recipe.locks]);
        let shortcuts = add_shortcuts(&mut maze, dice, |from, to| {
            let (here, there) = (region_of[from], region_of[to]);
            // The game ends at the treasure, so nobody could use a shortcut from there.
            from != treasure_room && (there == here || there == regions[here].parent)
        });
        let locks = (1..regions.len())
            .map(|index| Lock {
                gate: regions[index].rooms[0],
                remedy_room: hiding_place(&maze, &regions, index, dice),
            })
            .collect();
        Self { maze, regions, region_of, locks, shortcuts, treasure_room, loops }
    }
}

/// Knocks through most of the walls inside each region. One between regions would bypass a lock.
fn add_loops(maze: &mut Maze, region_of: &[usize], dice: &mut Dice) -> usize {
    let mut walls = walls_where(maze, |from, to| from < to && region_of[from] == region_of[to]);
    dice.shuffle(&mut walls);
    walls.truncate(walls.len() - walls.len() / 3);
    walls.iter().for_each(|&(room, direction)| maze.join(room, direction));
    walls.len()
}

fn add_shortcuts(
    maze: &mut Maze,
    dice: &mut Dice,
    is_harmless: impl Fn(usize, usize) -> bool,
) -> BTreeMap<usize, Direction> {
    // Always toward the start, so that two never face each other and make an ordinary passage.
    let is_homeward = |from: usize, to: usize| maze.rooms[to].depth < maze.rooms[from].depth;
    let mut walls = walls_where(maze, |from, to| is_homeward(from, to) && is_harmless(from, to));
    dice.shuffle(&mut walls);
    walls.truncate(MOST_SHORTCUTS.min(maze.rooms.len() / ROOMS_PER_SHORTCUT));
    let shortcuts = BTreeMap::from_iter(walls);
    shortcuts.iter().for_each(|(&room, &direction)| maze.open_one_way(room, direction));
    shortcuts
}

fn walls_where(maze: &Maze, is_wanted: impl Fn(usize, usize) -> bool) -> Vec<(usize, Direction)> {
    let walls = (0..maze.rooms.len()).flat_map(|from| maze.walls(from).map(move |(way, to)| (from, way, to)));
    walls.filter(|&(from, _, to)| is_wanted(from, to)).map(|(from, way, _)| (from, way)).collect()
}

/// Where the remedy lies for the lock of this region: as a rule, deep in the region before it.
fn hiding_place(maze: &Maze, regions: &[Region], locked: usize, dice: &mut Dice) -> usize {
    let previous = locked - 1;
    // A side branch must hold the remedy, or its own lock would guard nothing.
    let is_on_the_way = regions[locked].parent == previous;
    if previous > 1 && is_on_the_way && dice.one_in(3) {
        dice.pick(&regions[previous - 1].rooms)
    } else {
        far_end(maze, &regions[previous])
    }
}

/// A leaf if the region has one, so that the trip is a detour and not on the way to the next gate.
fn far_end(maze: &Maze, region: &Region) -> usize {
    maze.far_end(region.rooms.iter().copied()).expect("a region has a gate")
}
