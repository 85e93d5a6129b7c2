//! Chooses a start for a map that marks none.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use petgraph::visit::{Dfs, NodeIndexable};

/// Counting exactly can take the square of a map's size. After so many steps, a room is counted only for
/// the first candidate that reaches it.
const MOST_EXACT_STEPS: usize = 2_000_000;

/// The first of the rooms from which most can be reached. Exits are pairs of indices.
pub(super) fn reaching_most(rooms: usize, exits: impl Iterator<Item = (usize, usize)>) -> usize {
    let mut map = DiGraph::<(), ()>::with_capacity(rooms, 0);
    (0..rooms).for_each(|_| _ = map.add_node(()));
    exits.for_each(|(from, to)| _ = map.add_edge(map.from_index(from), map.from_index(to), ()));

    // A room that an earlier one reaches has no more to reach than that one, and needs no search.
    let mut is_reached = vec![false; rooms];
    let mut best = (0, std::cmp::Reverse(0));
    let (mut search, mut steps) = (Dfs::empty(&map), 0);
    for first in kosaraju_scc(&map).into_iter().rev().filter_map(|part| part.into_iter().min()) {
        if !is_reached[first.index()] {
            if steps < MOST_EXACT_STEPS {
                search.reset(&map);
            }
            search.move_to(first);
            let reached = std::iter::from_fn(|| search.next(&map));
            let count = reached.inspect(|room| is_reached[room.index()] = true).count();
            // Each reset clears a bit for every room.
            steps += count + rooms / 64;
            best = best.max((count, std::cmp::Reverse(first.index())));
        }
    }
    best.1.0
}

#[test]
fn a_start_is_still_found_once_counting_exactly_is_given_up() {
    // Each of the first rooms leads into one corridor.
    const ROOMS: usize = 2_000;
    let corridor = (ROOMS..2 * ROOMS).map(|room| (room, room + 1));
    let exits = (0..ROOMS).map(|room| (room, ROOMS)).chain(corridor);
    let start = reaching_most(2 * ROOMS + 1, exits);
    assert!(start < ROOMS);
}
