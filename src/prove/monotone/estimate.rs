//! The fewest moves that a win can still take, judged from the tokens that every win must gain.
//! It never says too many, since it walks through every obstacle.

use super::certainties::Certainties;
use super::flood::Flood;
use super::puzzle::{Puzzle, Token};
use crate::prove::{Budget, BudgetExhausted};
use crate::world::{RoomId, World};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use std::collections::VecDeque;

/// A set of errands, one bit to each.
type Errands = u32;
const NO_WAY: u32 = u32::MAX;
/// A walk over the map costs about this much for each room.
const STEPS_FOR_A_ROOM: usize = 4;

struct Errand {
    token: Token,
    rooms: Vec<RoomId>,
    /// From each room to the nearest of those.
    distances: Vec<u32>,
}

pub(super) struct Estimate {
    errands: Vec<Errand>,
    /// Between each two errands, whichever way is shorter.
    gaps: Vec<Vec<u32>>,
    tours: HashMap<Errands, u32>,
    /// The work done since this was last taken.
    pub effort: usize,
}

impl Estimate {
    /// Takes on as many errands as a quarter of the budget pays for.
    pub fn new(puzzle: &Puzzle, flood: &Flood, budget: &mut Budget) -> Result<Self, BudgetExhausted> {
        let (world, state) = (puzzle.world, puzzle.state);
        let price = STEPS_FOR_A_ROOM * world.rooms().len();
        let most = (budget.left() / 4 / price as u64).min(Errands::BITS.into()) as usize;
        let mut errands = Vec::new();
        for token in if most > 0 { needed_tokens(puzzle, flood, most, budget)? } else { Vec::new() } {
            budget.spend(price + world.items().len())?;
            let treasures = world.treasures().map(|treasure| (world.item(treasure).room, treasure));
            let rooms = state.items_lying(world).chain(treasures).filter(|&(room, item)| {
                puzzle.token_of(world.item(item).name) == Some(token)
                    || puzzle.treasure_token(room) == Some(token)
            });
            let rooms: Vec<_> = rooms.map(|(room, _)| room).collect();
            errands.push(Errand { token, distances: distances_to(world, &rooms), rooms });
        }
        let leg = |from: &Errand, to: &Errand| {
            from.rooms.iter().map(|room| to.distances[room.index()]).min().unwrap_or(NO_WAY)
        };
        let gaps_from = |one| errands.iter().map(|other| leg(one, other).min(leg(other, one))).collect();
        Ok(Self {
            gaps: errands.iter().map(gaps_from).collect(),
            errands,
            tours: HashMap::default(),
            effort: 0,
        })
    }

    /// A player must get to the furthest errand, and also to the nearest and then round them all.
    pub fn moves_left(&mut self, room: RoomId, held: &FixedBitSet) -> u32 {
        let (mut left, mut nearest, mut furthest) = (0, NO_WAY, 0);
        self.effort += self.errands.len();
        for (index, errand) in self.errands.iter().enumerate() {
            if !held.contains(errand.token.index()) {
                let distance = errand.distances[room.index()];
                (left, nearest, furthest) =
                    (left | 1 << index, nearest.min(distance), furthest.max(distance));
            }
        }
        if left == 0 {
            return 0;
        }
        let tour = *self.tours.entry(left).or_insert_with(|| {
            self.effort += left.count_ones().pow(2) as usize;
            spanning_tree(&self.gaps, left)
        });
        furthest.max(nearest.saturating_add(tour))
    }
}

/// Up to `most` of the tokens that every win gains, the treasures first.
fn needed_tokens(
    puzzle: &Puzzle,
    flood: &Flood,
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Token>, BudgetExhausted> {
    let mut needed: Vec<_> = puzzle.treasure_tokens().rev().take(most).collect();
    let mut certainties = Certainties::new(puzzle, flood);
    for treasure in needed.clone().into_iter().filter_map(|token| puzzle.treasure_of(token)) {
        let (certain, effort) = certainties.at(puzzle.contents_of(puzzle.world.item(treasure).room));
        budget.spend(effort + puzzle.token_count())?;
        for token in (0..puzzle.token_count()).map(Token::new).filter(|&token| certain.has(token)) {
            if needed.len() < most && !needed.contains(&token) {
                needed.push(token);
            }
        }
    }
    Ok(needed)
}

fn distances_to(world: &World, ends: &[RoomId]) -> Vec<u32> {
    let mut distances = vec![NO_WAY; world.rooms().len()];
    let mut waiting: VecDeque<_> = ends.iter().map(|&end| (end, 0)).collect();
    while let Some((room, distance)) = waiting.pop_front() {
        if distances[room.index()] == NO_WAY {
            distances[room.index()] = distance;
            waiting.extend(world.entrances(room).map(|(before, _)| (before, distance + 1)));
        }
    }
    distances
}

/// The length of the shortest tree that joins these errands. A walk round them is such a tree too.
fn spanning_tree(gaps: &[Vec<u32>], errands: Errands) -> u32 {
    let mut outside: Vec<_> =
        (0..gaps.len()).filter(|errand| errands >> errand & 1 == 1).map(|errand| (NO_WAY, errand)).collect();
    let (mut length, mut joined) = (0u32, outside.swap_remove(0).1);
    loop {
        outside.iter_mut().for_each(|(gap, errand)| *gap = gaps[joined][*errand].min(*gap));
        let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index]) else { return length };
        let (gap, errand) = outside.swap_remove(nearest);
        (length, joined) = (length.saturating_add(gap), errand);
    }
}
