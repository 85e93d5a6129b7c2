//! The win with the fewest moves. Taking is free, so this player takes every remedy in passing,
//! and the search leaps from one room with something new in it to the next, the most promising first.

use super::estimate::Estimate;
use super::flood::Flood;
use super::puzzle::Puzzle;
use crate::prove::table::Table;
use crate::prove::{Budget, BudgetExhausted};
use crate::world::{Control, Pathfinder, RoomId};
use fixedbitset::FixedBitSet;
use indexmap::IndexMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The fewest moves known to a position, and the position before it.
#[derive(Clone, Copy)]
struct Way {
    moves: u32,
    previous: Option<u32>,
}

/// The rooms to call at, in order, for a win in fewer than `to_beat` moves; `None` if there is none.
pub(super) fn calls(
    puzzle: &Puzzle,
    flood: &Flood,
    to_beat: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<RoomId>>, BudgetExhausted> {
    let (world, state) = (puzzle.world, puzzle.state);
    let is_open =
        |zone, held: &FixedBitSet| puzzle.needs(zone).iter().all(|token| held.contains(token.index()));
    let remedies = state
        .items_lying(world)
        .filter_map(|(room, item)| Some((room.index() as u32, puzzle.token_of(world.item(item).name)?)))
        .collect();
    let remedies = Table::new(world.rooms().len(), remedies);
    let tokens_in = |room: RoomId, held: &FixedBitSet| {
        let (contents, is_dark) =
            (puzzle.contents_of(room), puzzle.contents_of(room) != puzzle.zone_of(room));
        let is_seen = !is_dark || is_open(contents, held);
        remedies
            .row(room.index())
            .iter()
            .chain(puzzle.gifts(contents))
            .map(|token| token.index())
            .filter(move |_| is_seen)
    };
    let with_tokens_in = |room, mut held: FixedBitSet| {
        held.extend(tokens_in(room, &held));
        (room, held)
    };
    let steps_to_remember = 24 + puzzle.token_count() / 16;

    let mut ways: IndexMap<_, _, foldhash::fast::RandomState> = IndexMap::default();
    ways.insert(
        with_tokens_in(state.room, FixedBitSet::with_capacity(puzzle.token_count())),
        Way { moves: 0, previous: None },
    );
    let mut estimate = Estimate::new(puzzle, flood, budget)?;
    // Of two that promise the same, the one that has come further is nearer its end.
    let mut waiting = BinaryHeap::from([(Reverse(0), 0, Reverse(0))]);
    let mut paths = Pathfinder::new(world);
    let mut leaps = Vec::new();
    while let Some((_, moves, Reverse(index))) = waiting.pop() {
        let Some(((room, held), _)) = ways.get_index(index as usize).filter(|(_, way)| way.moves == moves)
        else {
            continue;
        };
        if held.contains_all_in_range(..puzzle.treasure_count) {
            let positions = std::iter::successors(Some(index), |&index| ways[index as usize].previous);
            let mut rooms: Vec<_> =
                positions.filter_map(|index| Some(ways.get_index(index as usize)?.0.0)).collect();
            rooms.reverse();
            return Ok(Some(rooms));
        }
        let has_key = |lock| match puzzle.token_of(world.obstacle(lock).remedy) {
            Some(key) => held.contains(key.index()),
            None => state.has_remedy(world, lock),
        };
        paths.search(*room, has_key, |next, distance| {
            if !is_open(puzzle.zone_of(next), held) {
                return Control::Avoid;
            }
            if tokens_in(next, held).all(|token| held.contains(token)) {
                return Control::Pass;
            }
            leaps.push((next, moves + distance));
            Control::Halt
        });
        budget
            .spend(paths.effort() + leaps.len() * steps_to_remember + std::mem::take(&mut estimate.effort))?;
        let held = held.clone();
        for (next, moves) in leaps.drain(..) {
            let (next, held) = with_tokens_in(next, held.clone());
            let at_least = moves.saturating_add(estimate.moves_left(next, &held));
            if at_least as usize >= to_beat {
                continue;
            }
            let entry = ways.entry((next, held));
            let position = entry.index() as u32;
            let way = entry.or_insert(Way { moves: u32::MAX, previous: None });
            if moves < way.moves {
                *way = Way { moves, previous: Some(index) };
                waiting.push((Reverse(at_least), moves, Reverse(position)));
            }
        }
    }
    Ok(None)
}
