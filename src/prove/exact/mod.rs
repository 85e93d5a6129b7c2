//! The prover for worlds in which holding more can hurt, or the time matters: those with a patrol, or
//! with something that can be spent on the wrong thing.
//!
//! It finds every state that a player can reach, and then every one of those that can win. A *node*
//! is a spot and a number of wounds, and holds a set of combinations of the other facts.

mod blunder;
mod cases;
mod facts;
mod moves;
mod pilot;
mod places;
mod sets;

pub(super) use blunder::Blunder;
pub(super) use facts::Stakes;

use super::{Budget, Spent};
use crate::game::State;
use crate::world::{ItemId, RoomId};
use cases::Logic;
use facts::{Fact, Facts};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use indexmap::IndexMap;
use moves::{Move, Rules};
use places::{Places, Spot};
use sets::{Set, Sets};
use std::collections::BTreeSet;
use std::ops::Range;

/// The diagrams recurse once for each fact.
const MOST_FACTS: usize = 2_000;
const TOO_MANY_FACTS: &str = "with a patrol or a remedy that can be wasted, at most about 2,000 remedies and treasures can be followed";
const TOO_LONG_A_CYCLE: &str =
    "the patrols take over a million steps to come round together, so give their routes the same length";
const STEPS_FOR_A_LINK: usize = 16;

/// For each node, some of its states.
type Region = Vec<Set>;

#[derive(Default)]
struct Node {
    is_linked: bool,
    /// Each a move, by its index, and the node at its other end.
    links_out: Vec<(usize, usize)>,
    links_in: Vec<(usize, usize)>,
}

/// Every state that a player who drops nothing can reach alive.
pub(super) struct Space<'a> {
    stakes: Stakes<'a>,
    places: Places,
    facts: Facts,
    healers: Vec<ItemId>,
    sets: Sets,
    won: Set,
    moves: Vec<Move>,
    moves_from: HashMap<Spot, Range<usize>>,
    nodes: IndexMap<(Spot, u32), Node, foldhash::fast::RandomState>,
    reached: Region,
    winning: Region,
}

impl<'a> Space<'a> {
    pub fn explore(stakes: Stakes<'a>, budget: &mut Budget) -> Result<Self, Spent> {
        let Stakes { world, state, .. } = stakes;
        let places = Places::new(&stakes).ok_or_else(|| budget.give_up(TOO_LONG_A_CYCLE))?;
        let facts = Some(Facts::new(&stakes, &places.zones))
            .filter(|facts| facts.all.len() <= MOST_FACTS)
            .ok_or_else(|| budget.give_up(TOO_MANY_FACTS))?;
        let mut sets = Sets::new();
        sets.pay(budget)?;
        let collected = facts.all.iter().enumerate().filter(|(_, fact)| matches!(fact, Fact::Collected(_)));
        let won = if world.treasures().len() == 0 {
            Set::NONE
        } else {
            sets.setting(collected.map(|(index, _)| (index, true)))
        };
        let at_first = facts.of(world, state);
        let at_first = sets.setting((0..facts.all.len()).map(|fact| (fact, at_first.contains(fact))));

        let (moves, moves_from, nodes, reached, winning) = Default::default();
        let healers = stakes.healers();
        let mut space =
            Self { stakes, places, facts, healers, sets, won, moves, moves_from, nodes, reached, winning };
        space.node(space.key_of(state));
        space.reached[0] = at_first;
        space.spread(budget)?;
        space.winning = space.leading_to(|_| won, budget)?;
        Ok(space)
    }

    pub fn can_be_won(&self) -> bool {
        self.holds(&self.winning, self.stakes.state, &self.facts.of(self.stakes.world, self.stakes.state))
    }

    pub fn reaches(&self, room: RoomId) -> bool {
        let zone = self.places.spot(room, 0).zone;
        self.nodes
            .keys()
            .zip(&self.reached)
            .any(|((spot, _), &states)| spot.zone == zone && states != Set::NONE)
    }

    fn key_of(&self, state: &State) -> (Spot, u32) {
        (
            Spot { is_over: state.is_won(self.stakes.world), ..self.places.spot(state.room, state.clock) },
            if self.stakes.health_matters { state.wounds } else { 0 },
        )
    }

    /// Whether a region holds a state of the engine, of which these facts are true.
    fn holds(&self, region: &Region, state: &State, facts: &FixedBitSet) -> bool {
        self.nodes
            .get_index_of(&self.key_of(state))
            .is_some_and(|node| self.sets.contains(region[node], facts))
    }

    fn node(&mut self, key: (Spot, u32)) -> usize {
        let entry = self.nodes.entry(key);
        let index = entry.index();
        entry.or_default();
        self.reached.resize(self.nodes.len(), Set::NONE);
        index
    }

    /// The order in which nodes are worked on. Finishing with the healthy before turning to the hurt,
    /// and with near zones before far ones, hands on few sets that will have to be handed on again.
    fn turn(&self, node: usize) -> (u32, usize, usize) {
        let (spot, wounds) =
            self.nodes.get_index(node).map(|(&key, _)| key).expect("nodes are never removed");
        (wounds, spot.zone.index(), node)
    }

    fn spread(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        let mut waiting = BTreeSet::from([self.turn(0)]);
        while let Some((.., node)) = waiting.pop_first() {
            self.link(node, budget)?;
            for link in 0..self.nodes[node].links_out.len() {
                let (index, next) = self.nodes[node].links_out[link];
                let case = self.moves[index].case;
                let able = self.sets.and(self.reached[node], case.when);
                let arrivals = self.sets.after(able, case.effect);
                let all = self.sets.or(self.reached[next], arrivals);
                if std::mem::replace(&mut self.reached[next], all) != all {
                    waiting.insert(self.turn(next));
                }
                self.sets.pay(budget)?;
            }
        }
        Ok(())
    }

    /// The states reached from which some play comes to a goal.
    fn leading_to(&mut self, goal: impl Fn(usize) -> Set, budget: &mut Budget) -> Result<Region, Spent> {
        self.sets.pay(budget)?;
        let mut region: Region =
            (0..self.nodes.len()).map(|node| self.sets.and(self.reached[node], goal(node))).collect();
        let mut waiting: BTreeSet<_> =
            (0..region.len()).filter(|&node| region[node] != Set::NONE).map(|node| self.turn(node)).collect();
        while let Some((.., node)) = waiting.pop_first() {
            for link in 0..self.nodes[node].links_in.len() {
                let (index, previous) = self.nodes[node].links_in[link];
                if region[previous] == self.reached[previous] {
                    continue;
                }
                let case = self.moves[index].case;
                let (able, helped) = (
                    self.sets.and(self.reached[previous], case.when),
                    self.sets.before(region[node], case.effect),
                );
                let leaving = self.sets.and(able, helped);
                let all = self.sets.or(region[previous], leaving);
                if std::mem::replace(&mut region[previous], all) != all {
                    waiting.insert(self.turn(previous));
                }
                self.sets.pay(budget)?;
            }
        }
        self.sets.pay(budget)?;
        Ok(region)
    }

    /// Gives a node its links, when it is first reached. A move that kills leads nowhere.
    fn link(&mut self, node: usize, budget: &mut Budget) -> Result<(), Spent> {
        let Some((&(spot, wounds), Node { is_linked: is_linked @ false, .. })) =
            self.nodes.get_index_mut(node)
        else {
            return Ok(());
        };
        *is_linked = true;
        if spot.is_over {
            return Ok(());
        }
        if !self.moves_from.contains_key(&spot) {
            let logic = Logic { stakes: &self.stakes, facts: &self.facts, sets: &mut self.sets };
            let first = self.moves.len();
            self.moves.extend(
                Rules {
                    logic,
                    healers: &self.healers,
                    places: &self.places,
                    won: self.won,
                    moves: Vec::new(),
                }
                .moves_from(spot, budget)?,
            );
            self.moves_from.insert(spot, first..self.moves.len());
        }
        let full = self.stakes.world.extras().health.unwrap_or(u32::MAX);
        budget.spend(STEPS_FOR_A_LINK * self.moves_from[&spot].len())?;
        for index in self.moves_from[&spot].clone() {
            let Move { case, healing, to, .. } = self.moves[index];
            let after = (wounds + case.damage).saturating_sub(healing);
            let is_idle =
                (to, after, case.effect) == (spot, wounds, Set::ALL) || (healing > 0 && wounds == 0);
            if after < full && !is_idle {
                let next = self.node((to, after));
                self.nodes[node].links_out.push((index, next));
                self.nodes[next].links_in.push((index, node));
            }
        }
        Ok(())
    }
}
