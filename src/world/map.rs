//! The graph of rooms and exits.

use super::{Direction, RoomId};
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::BTreeMap;
use std::iter::from_fn;

const ROOMS_TO_FETCH: usize = 64;

/// A node has its room's index. What is in the room is kept apart, so that far more nodes fit in the cache.
pub(crate) type Map = DiGraph<(), Passage>;

/// An edge of the map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage {
    pub direction: Direction,
    /// Whether the opposite exit at the other end leads back. In a huge world, finding that out
    /// again at each use would miss the cache every time.
    pub is_matched: bool,
    pub is_locked: bool,
    /// Whether the opposite exit, which leads back, is locked.
    pub is_locked_behind: bool,
}

pub(super) fn node(room: RoomId) -> NodeIndex {
    NodeIndex::new(room.index())
}

/// Takes the exits of every room: the four classic ones in their order, and any further ones.
pub(crate) fn map_of(exits: &[[Option<RoomId>; 4]], further: &BTreeMap<(RoomId, Direction), RoomId>) -> Map {
    let mut map = Map::with_capacity(exits.len(), exits.iter().flatten().flatten().count() + further.len());
    exits.iter().for_each(|_| _ = map.add_node(()));
    let mut further_left = further.iter().peekable();
    for (index, (classic, matched)) in exits.iter().zip(matched_exits(exits)).enumerate() {
        if index % ROOMS_TO_FETCH == 0 {
            fetch_into_cache(&map, exits[index..].iter().take(ROOMS_TO_FETCH).flatten().flatten());
        }
        let room = RoomId::new(index);
        let mut add = |direction, to, is_matched| {
            let passage = Passage { direction, is_matched, is_locked: false, is_locked_behind: false };
            map.add_edge(node(room), node(to), passage);
        };
        // petgraph lists the newest edge first.
        if further_left.peek().is_some_and(|((from, _), _)| *from == room) {
            let here: Vec<_> = from_fn(|| further_left.next_if(|((from, _), _)| *from == room)).collect();
            for (&(_, direction), &to) in here.into_iter().rev() {
                add(direction, to, further.get(&(to, direction.opposite())) == Some(&room));
            }
        }
        for direction in Direction::CLASSIC.into_iter().rev() {
            if let Some(to) = classic[direction as usize] {
                add(direction, to, matched & bit(direction) != 0);
            }
        }
    }
    map
}

/// For each room, a bit for each exit whose opposite leads back. Each look at another room may miss
/// the cache, so a pair is looked at from one end, in a loop short enough for the misses to overlap.
fn matched_exits(exits: &[[Option<RoomId>; 4]]) -> Vec<u8> {
    let mut matched = vec![0; exits.len()];
    for (room, here) in exits.iter().enumerate() {
        for direction in [Direction::North, Direction::East] {
            let Some(to) = here[direction as usize] else { continue };
            if exits[to.index()][direction.opposite() as usize] == Some(RoomId::new(room)) {
                matched[room] |= bit(direction);
                matched[to.index()] |= bit(direction.opposite());
            }
        }
    }
    matched
}

fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

/// Adding an edge waits for the room that it leads to. In a file that lists a million rooms in no order,
/// asking for many at once lets those waits overlap.
fn fetch_into_cache<'a>(map: &Map, rooms: impl Iterator<Item = &'a RoomId>) {
    rooms.for_each(|&room| _ = std::hint::black_box(map.first_edge(node(room), petgraph::Incoming)));
}
