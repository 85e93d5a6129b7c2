//! What is compared of a world: its words and its shape, without its numbers.

use crate::marking::words::words;
use crate::text::clipped;
use crate::world::{RoomId, World};
use indexmap::IndexSet;
use std::collections::BTreeSet;

/// Every room of one world is compared with every room of another.
const MOST_ROOMS: usize = 300;
const MOST_LETTERS: usize = 2000;

#[derive(Default)]
pub(crate) struct Profile {
    /// The words of each room's description, nearest to the start first, so that renumbering changes nothing.
    pub(super) rooms: Vec<Vec<String>>,
    /// Pairs of rooms with an exit between them, the lesser first. Turning the map changes none.
    pub(super) links: BTreeSet<(usize, usize)>,
    pub(super) items: BTreeSet<Vec<String>>,
    pub(super) obstacles: BTreeSet<Vec<String>>,
}

impl Profile {
    pub fn of_world(world: &World) -> Self {
        let rooms = nearest_rooms(world);
        let mut links = BTreeSet::new();
        for (from, &room) in rooms.iter().enumerate() {
            let neighbours = world.exits(room).filter_map(|(_, next)| rooms.get_index_of(&next));
            links.extend(neighbours.filter(|&to| to != from).map(|to| link(from, to)));
        }
        let things = rooms.iter().flat_map(|&room| world.things_in(room));
        let obstacles = rooms.iter().flat_map(|&room| world.obstacles_in(room));
        Self {
            links,
            items: things.map(|thing| words(world.folded_name(thing))).collect(),
            obstacles: obstacles.map(|&obstacle| words(world.obstacle_description(obstacle))).collect(),
            ..Self::of_descriptions(rooms.iter().map(|&room| world.description(room)))
        }
    }

    /// For a file that cannot be read. A copy with a slip in it is still a copy.
    pub fn of_descriptions<'a>(descriptions: impl IntoIterator<Item = &'a str>) -> Self {
        let opening = |text| words(&clipped(text, MOST_LETTERS));
        Self { rooms: descriptions.into_iter().take(MOST_ROOMS).map(opening).collect(), ..Self::default() }
    }
}

pub(super) fn link(one: usize, other: usize) -> (usize, usize) {
    (one.min(other), one.max(other))
}

/// Breadth first from the start, and then from each room that was not reached.
fn nearest_rooms(world: &World) -> IndexSet<RoomId> {
    let (mut rooms, mut next) = (IndexSet::new(), 0);
    for root in world.rooms().take(MOST_ROOMS) {
        rooms.insert(root);
        while let Some(&room) = rooms.get_index(next).filter(|_| next < MOST_ROOMS) {
            rooms.extend(world.exits(room).map(|(_, neighbour)| neighbour));
            next += 1;
        }
    }
    rooms.truncate(MOST_ROOMS);
    rooms
}
