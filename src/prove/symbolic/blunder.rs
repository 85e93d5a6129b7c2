//! The operators that lead from a state that can win to a living one that cannot.

use super::bdd::Bdd;
use super::{Effort, Region, StateSpace};
use crate::lower::{Condition, Journal, Meaning, OperatorId, PLAYER, Trend, Valuation, Variable, VariableId};
use crate::prove::search::Path;
use crate::prove::{Budget, BudgetExhausted};
use crate::world::RoomId;

/// An operator, and some states of a room in which it loses the game.
#[derive(Clone)]
pub(in crate::prove) struct Blunder {
    pub operator: OperatorId,
    /// Of those states, the one in which the player has done the most.
    pub brink: Valuation,
    /// The least that must also have been done for the operator to be safe there; empty if nothing would do.
    pub omissions: Vec<VariableId>,
    states: Bdd,
}

impl StateSpace {
    /// One for each operator and room that has any, and so none only if the task has no dead end.
    /// Those that need the fewest wounds come first.
    pub fn blunders(&mut self, most: usize, budget: &mut Budget) -> Result<Vec<Blunder>, BudgetExhausted> {
        // The sets stay smaller if all progress is made before the player is hurt.
        if let Some(wounds) = self.task.variables.find(Meaning::Wounds) {
            self.encoding.bdds.pay(budget)?;
            let unhurt = Condition::equals(wounds, self.task.initial[wounds]);
            self.allow(|encoding, task, _| encoding.condition(&unhurt, task.initial.room()));
            let explored = self.explore(budget);
            self.allow(|_, _, _| Bdd::TRUE);
            explored?;
        }
        self.explore(budget)?;
        let won = self.reached_where(&self.task.goal.clone());
        let winning = self.leading_to(won, budget)?;
        let living = self.living();
        let doomed = self.without(&living, &winning);
        self.blunders_between(&winning, &doomed, most, budget)
    }

    /// The reached states that are not lost, of a player who has dropped only what could matter.
    pub(super) fn living(&mut self) -> Region {
        let strayed = self.task.variables.find(Meaning::Strayed);
        let has_kept_all = strayed.map_or(Condition::TRUE, |strayed| Condition::equals(strayed, 0));
        self.reached_where(&self.task.lost.negated().and(has_kept_all))
    }

    pub(super) fn blunders_between(
        &mut self,
        winning: &Region,
        doomed: &Region,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Blunder>, BudgetExhausted> {
        self.encoding.bdds.pay(budget)?;
        let mut candidates = Vec::new();
        for stop in &self.tour {
            if stop.destinations.iter().chain([&stop.room]).any(|room| doomed[room.index()] != Bdd::FALSE) {
                candidates.extend(stop.operators.iter().map(|&operator| (stop.room, operator)));
            }
        }
        let mut seen = foldhash::HashSet::default();
        candidates
            .retain(|&candidate| self.guards[candidate.1.index()] != Bdd::FALSE && seen.insert(candidate));
        let mut found = Vec::new();
        for (room, operator) in candidates {
            match self.blunder(room, operator, winning, doomed, budget) {
                Ok(blunder) => found.extend(blunder),
                // One settles the verdict.
                Err(BudgetExhausted) if !found.is_empty() => break,
                Err(BudgetExhausted) => return Err(BudgetExhausted),
            }
            if found.len() == most {
                break;
            }
        }
        let wounds = self.task.variables.find(Meaning::Wounds);
        found.sort_by_key(|blunder| wounds.map(|wounds| blunder.brink[wounds]));
        Ok(found)
    }

    /// A play that ends with a blunder.
    pub fn path_through(&mut self, blunder: &Blunder, budget: &mut Budget) -> Result<Path, BudgetExhausted> {
        let mut brink = vec![Bdd::FALSE; self.reached.len()];
        brink[blunder.brink.room().index()] = blunder.states;
        let mut path = self.laziest_path(&brink, budget)?;
        path.push(blunder.operator);
        Ok(path)
    }

    fn blunder(
        &mut self,
        room: RoomId,
        id: OperatorId,
        winning: &Region,
        doomed: &Region,
        budget: &mut Budget,
    ) -> Result<Option<Blunder>, BudgetExhausted> {
        let losing = self.encoding.pre_image(self.task.operator(id), room, &|room| doomed[room.index()]);
        let playing = self.encoding.bdds.difference(winning[room.index()], self.over[room.index()]);
        let losing = self.encoding.bdds.and(losing, self.guards[id.index()]);
        let states = self.encoding.bdds.and(playing, losing);
        self.encoding.bdds.pay(budget)?;
        if states == Bdd::FALSE {
            return Ok(None);
        }
        // What a player could also have dropped about the place would only muddle the cause.
        let tidiest = self.with_fewest_drops(states);
        let mut brink = self.pick(tidiest, Effort::Most);
        brink[PLAYER] = room.index() as u32;
        let mut after = brink.clone();
        self.task.apply(id, &mut after, &mut Journal::default());
        let unharmed =
            |other: RoomId| if other == after.room() { winning[other.index()] } else { Bdd::FALSE };
        let safe = self.encoding.pre_image(self.task.operator(id), room, &unharmed);
        let safe = self.encoding.bdds.and(playing, safe);
        let omissions = self.omissions(&brink, safe);

        // The play must fit what is told of it: the same position, and the same things left undone.
        let position =
            self.task.variables.iter().filter_map(|(variable, Variable { meaning, .. })| match meaning {
                Meaning::Wounds => Some(variable),
                Meaning::Phase(_) => self.task.operator(id).tests(variable).then_some(variable),
                _ => None,
            });
        let places =
            self.task.variables.iter().filter(|(_, variable)| matches!(variable.meaning, Meaning::Place(_)));
        let as_told = Condition::all(
            position
                .chain(places.map(|(id, _)| id))
                .chain(omissions.iter().copied())
                .map(|id| Condition::equals(id, brink[id])),
        );
        let as_told = self.encoding.condition(&as_told, room);
        let states = self.encoding.bdds.and(states, as_told);
        self.encoding.bdds.pay(budget)?;
        Ok(Some(Blunder { operator: id, brink, omissions, states }))
    }

    /// Narrows a set, item by item, to the states in which it is carried, or else gone, or else where it began.
    fn with_fewest_drops(&mut self, mut states: Bdd) -> Bdd {
        let places = self.task.places();
        for (place, _) in
            self.task.variables.iter().filter(|(_, variable)| matches!(variable.meaning, Meaning::Place(_)))
        {
            for value in [places.carried, places.offstage, self.task.initial[place]] {
                let is_there =
                    self.encoding.condition(&Condition::equals(place, value), self.task.initial.room());
                let narrowed = self.encoding.bdds.and(states, is_there);
                states = if narrowed == Bdd::FALSE { states } else { narrowed };
            }
        }
        states
    }

    /// The facts in which the laziest `safe` state that has done all that `brink` has goes beyond it.
    fn omissions(&mut self, brink: &Valuation, safe: Bdd) -> Vec<VariableId> {
        let as_much = self.task.variables.iter().map(|(id, variable)| match variable.trend {
            _ if self.encoding.field(id).is_empty() => Condition::TRUE,
            _ if variable.meaning.is_position() => Condition::equals(id, brink[id]),
            Trend::Rises => Condition::at_least(id, brink[id]),
            Trend::Falls => Condition::between(id, 0, brink[id]),
            Trend::Varies => Condition::TRUE,
        });
        let as_much = Condition::all(as_much);
        let as_much = self.encoding.condition(&as_much, brink.room());
        let better = self.encoding.bdds.and(safe, as_much);
        if better == Bdd::FALSE {
            return Vec::new();
        }
        let better = self.pick(better, Effort::Least);
        let lasting = self.task.variables.iter().filter(|(_, variable)| variable.trend != Trend::Varies);
        lasting.map(|(id, _)| id).filter(|&id| better[id] != brink[id]).collect()
    }
}
