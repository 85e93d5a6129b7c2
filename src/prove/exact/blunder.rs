//! The moves that lead from a state that can win to one that cannot, and why each does.

use super::Space;
use super::facts::Fact;
use super::moves::Move;
use super::sets::Set;
use crate::game::Action;
use crate::prove::blame::{Cause, DeadEnd, Missed, Trail};
use crate::prove::holdings::Holdings;
use crate::prove::puzzle::Puzzle;
use crate::prove::{Budget, Obstruction, Spent};
use crate::world::{ItemId, NameId, ObstacleId, RoomId};
use fixedbitset::FixedBitSet;

/// A move, and the states of a node in which it loses the game.
#[derive(Clone, Copy)]
pub(in crate::prove) struct Blunder {
    pub(super) node: usize,
    pub(super) mistake: Move,
    pub(super) states: Set,
}

impl Space<'_> {
    /// One for each action and room that has any. There are none only if none exists.
    pub fn dead_ends(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<Vec<DeadEnd>, Spent> {
        const MOST: usize = 50;
        self.sets.pay(budget)?;
        let mut nodes: Vec<_> = (0..self.nodes.len()).collect();
        nodes.sort_by_key(|&node| self.turn(node));
        let mut found: Vec<DeadEnd> = Vec::new();
        for node in nodes {
            for (index, next) in self.nodes[node].links_out.clone() {
                let mistake @ Move { choice, room, case, .. } = self.moves[index];
                let is_told = |told: &DeadEnd| {
                    told.action == choice.action && (told.room == room || mistake.healing > 0)
                };
                if self.winning[next] == self.reached[next]
                    || found.len() == MOST
                    || found.iter().any(is_told)
                {
                    continue;
                }
                let (able, safe) = (
                    self.sets.and(self.winning[node], case.when),
                    self.sets.before(self.winning[next], case.effect),
                );
                let states = self.sets.without(able, safe);
                self.sets.pay(budget)?;
                if states != Set::NONE {
                    let mut blunder = Blunder { node, mistake, states };
                    let cause = self.cause(puzzle, blunder);
                    blunder.states = self.true_to(&cause, states);
                    self.sets.pay(budget)?;
                    // Every way of getting hurt leads to the same trouble, so one is told.
                    let is_about_health =
                        |cause: &Cause| matches!(cause, Cause::Hurt { .. } | Cause::Cornered { .. });
                    if is_about_health(&cause) && found.iter().any(|told| is_about_health(&told.cause)) {
                        continue;
                    }
                    found.push(DeadEnd {
                        room,
                        action: choice.action,
                        cause,
                        trail: Trail::Blunder(blunder),
                    });
                }
            }
        }
        found.sort_by_key(|dead_end| dead_end.room);
        Ok(found)
    }

    /// The states in which the same choice leads to the same zone, and loses nothing. It may go another
    /// way for them, as when they have a remedy to spare, or win by it.
    fn unharmed_by(&mut self, node: usize, mistake: Move) -> Set {
        let outline = |step: Move| (step.choice, step.room, step.clock, step.to.zone);
        let mut safe = Set::NONE;
        for &(index, next) in &self.nodes[node].links_out {
            if outline(self.moves[index]) == outline(mistake) {
                let case = self.moves[index].case;
                let helped = self.sets.before(self.winning[next], case.effect);
                let helped = self.sets.and(case.when, helped);
                safe = self.sets.or(safe, helped);
            }
        }
        self.sets.and(self.winning[node], safe)
    }

    /// Of two equal items either may be the one left behind, and the play must leave the one that is named.
    fn true_to(&mut self, cause: &Cause, states: Set) -> Set {
        let Cause::Missed(missed) = cause else { return states };
        let taken =
            missed.iter().filter_map(|missed| self.facts.index(Fact::Taken(missed.item, missed.room)));
        taken.fold(states, |states, fact| {
            let left = self.sets.with(fact, false);
            self.sets.and(states, left)
        })
    }

    /// Tells of the best equipped player whom the move still ruins.
    fn cause(&mut self, puzzle: &Puzzle, Blunder { node, mistake, states }: Blunder) -> Cause {
        let world = self.stakes.world;
        let facts = self.sets.pick(states, self.facts.all.len(), true);
        let to = self.places.room_of(mistake.to.zone);
        let safe = self.unharmed_by(node, mistake);
        let missed = self.missed(&facts, safe);
        let can_step_back = to == mistake.room || world.leads_to(to, mistake.room);
        let health =
            world.extras().health.filter(|_| self.stakes.health_matters).map(|full| full - self.turn(node).0);
        if let Some(waste) = self.waste(&facts, mistake).filter(|_| can_step_back || missed.is_empty()) {
            return waste;
        }
        if mistake.case.damage > 0 {
            let patrols = self.stakes.patrols().filter(|&patrol| world.obstacle(patrol).damage > 0).collect();
            return Cause::Hurt { left: health.unwrap_or(0) - mistake.case.damage, patrols };
        }
        // A player who comes here with everything shows whether the place itself is the trap.
        let mut everything = Holdings::none(puzzle);
        everything
            .gain_all(facts.ones().filter_map(|fact| puzzle.token_of(self.name_in(self.facts.all[fact])?)));
        let collected = facts.ones().filter_map(|fact| {
            if let Fact::Collected(room) = self.facts.all[fact] { Some(room) } else { None }
        });
        everything.gain_all(collected.filter_map(|room| puzzle.treasure_token(room)));
        let obstruction = Obstruction::find(puzzle, puzzle.zone_of(to), everything);
        let patrol = world
            .patrols()
            .iter()
            .find(|patrol| self.stakes.stands(patrol.obstacle) && patrol.route.contains(&to));
        match (obstruction, patrol) {
            // Past a one-way exit, what was left behind says more than the patrol does.
            (None, Some(patrol)) if can_step_back || missed.is_empty() => Cause::Cornered {
                patrol: patrol.obstacle,
                at: patrol.room_at(mistake.clock.unwrap_or(0)),
                health,
            },
            _ if !missed.is_empty() => Cause::Missed(missed),
            (obstruction, _) => obstruction.map_or(Cause::Untold, Cause::Obstructed),
        }
    }

    /// What the move spends, if another obstacle still wants it or it heals.
    fn waste(&self, facts: &FixedBitSet, Move { choice, to, case, .. }: Move) -> Option<Cause> {
        let (world, room) = (self.stakes.world, self.places.room_of(to.zone));
        let is_true = |fact| self.facts.index(fact).is_some_and(|index| facts.contains(index));
        let other_user = |name| {
            let mut users = self.users_of(name).filter(|&user| {
                !self.stakes.guards_in(room).any(|guard| guard == user)
                    || matches!(choice.action, Action::Use(_))
            });
            let is_passed = |user| match world.uses_up(user) {
                true => is_true(Fact::Cleared(world.obstacle(user).room)),
                false => is_true(Fact::Gone(user)),
            };
            users.find(|&user| !is_passed(user))
        };
        if let Action::Use(item) = choice.action {
            return Some(Cause::Wasted {
                name: world.item_name(item).into(),
                on: None,
                needed_by: other_user(world.item(item).name),
            });
        }
        let gets_in = case.damage == 0 && case.effect != Set::ALL && !is_true(Fact::Cleared(room));
        let mut hungry = self.stakes.guards_in(room).filter(|&guard| gets_in && world.uses_up(guard));
        hungry.find_map(|guard| {
            let needed_by = Some(other_user(world.obstacle(guard).remedy)?);
            Some(Cause::Wasted { name: world.remedy(guard).into(), on: Some(guard), needed_by })
        })
    }

    /// The least that a player who has done all this, and is safe, has fetched besides.
    fn missed(&mut self, facts: &FixedBitSet, safe: Set) -> Vec<Missed> {
        let is_for_good = |&fact: &usize| !matches!(self.facts.all[fact], Fact::Count(..));
        let done: Vec<_> = facts.ones().filter(is_for_good).map(|fact| (fact, true)).collect();
        let done = self.sets.setting(done.into_iter());
        let better = self.sets.and(safe, done);
        if better == Set::NONE {
            return Vec::new();
        }
        let better = self.sets.pick(better, self.facts.all.len(), false);
        let world = self.stakes.world;
        let missed = better.difference(facts).filter_map(|fact| self.source_of(self.facts.all[fact]));
        missed
            .map(|(item, room)| Missed { item, room, needed_by: self.users_of(world.item(item).name).next() })
            .collect()
    }

    fn source_of(&self, fact: Fact) -> Option<(ItemId, RoomId)> {
        let (world, state) = (self.stakes.world, self.stakes.state);
        match fact {
            Fact::Holds(name) => {
                self.facts.offers.iter().flatten().copied().find(|&(item, _)| world.item(item).name == name)
            }
            Fact::Taken(item, room) => Some((item, room)),
            Fact::Collected(room) => Some((state.treasures_in(world, room).next()?, room)),
            Fact::Count(..) | Fact::Cleared(_) | Fact::Gone(_) => None,
        }
    }

    /// The remedy that a true fact shows to be carried, or to have done its work.
    fn name_in(&self, fact: Fact) -> Option<NameId> {
        match fact {
            Fact::Holds(name) | Fact::Count(name, _) => Some(name),
            Fact::Taken(item, _) => Some(self.stakes.world.item(item).name),
            Fact::Cleared(_) | Fact::Gone(_) | Fact::Collected(_) => None,
        }
    }

    fn users_of(&self, name: NameId) -> impl Iterator<Item = ObstacleId> {
        self.stakes
            .standing
            .ones()
            .map(ObstacleId::new)
            .filter(move |&user| self.stakes.world.obstacle(user).remedy == name)
    }
}
