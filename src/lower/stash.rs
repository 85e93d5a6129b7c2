//! An abstraction for worlds in which many things can be dropped in many rooms.
//!
//! An item's *stash* is a set of rooms in which no rule can tell that it lies, and from which it can be fetched at
//! no cost. The abstract task has one place for all of them. It over-approximates, since it lets the player pick
//! the item up in any.

use super::condition::{Atom, Condition};
use super::effect::{self, Effect};
use super::variables::{Meaning, VariableId};
use super::{Operator, Task};
use crate::game::Action;
use crate::world::RoomId;
use indexmap::IndexSet;

/// Pairs of a [`Meaning::Place`] and a room.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stash(pub IndexSet<(VariableId, RoomId), foldhash::fast::RandomState>);

impl Task {
    /// The place of the item that an operator takes or drops.
    pub fn item_handled(&self, operator: &Operator) -> Option<VariableId> {
        let (Action::Take(item) | Action::Drop(item)) = operator.choice.action else { return None };
        self.variables.find(Meaning::Place(item))
    }

    /// Of a grounded task: where each item can be dropped and no operator can tell, but those that handle it there.
    pub fn untold_places(&self) -> Stash {
        let mut stash = Stash::default();
        for operator in
            self.operators.iter().filter(|operator| matches!(operator.choice.action, Action::Drop(_)))
        {
            stash.0.extend(self.item_handled(operator).zip(operator.room));
        }
        // Where taking one thing turns on where another is, as on a lamp, fetching is unlikely to be free.
        let droppable: foldhash::HashSet<_> = stash.0.iter().map(|&(place, _)| place).collect();
        for take in self
            .operators
            .iter()
            .filter(|operator| matches!(operator.choice.action, Action::Take(_)) && operator.rule.is_none())
        {
            let Some((place, room)) = self.item_handled(take).zip(take.room) else { continue };
            take.precondition.for_each_atom(&mut |atom| {
                if atom.variable != place && droppable.contains(&atom.variable) {
                    stash.0.swap_remove(&(place, room));
                }
            });
        }
        let mut told = foldhash::HashSet::default();
        let mut note = |own: Option<(VariableId, RoomId)>, variable, value: u32| {
            told.extend(Some((variable, RoomId::new(value as usize))).filter(|&pair| Some(pair) != own));
        };
        for operator in &self.operators {
            let own = self.item_handled(operator).zip(operator.room);
            operator.for_each_atom(&mut |atom| note(own, atom.variable, value_tested(atom)));
            Effect::walk(&operator.effects, &mut |effect| {
                if let Effect::Set(variable, value) = *effect {
                    note(own, variable, value);
                }
            });
        }
        for condition in self.watched.iter().chain([&self.goal]) {
            condition.for_each_atom(&mut |atom| note(None, atom.variable, value_tested(atom)));
        }
        self.variables.iter().for_each(|(variable, _)| note(None, variable, self.initial[variable]));
        stash.0.retain(|pair| !told.contains(pair));
        stash
    }

    /// The abstract task. In the `hub`, each item gets one more operator, which stands for the trip to fetch it.
    pub fn stashing(&self, stash: &Stash, hub: RoomId) -> Self {
        let (mut task, places) = (self.clone(), self.places());
        let mut operators = std::mem::take(&mut task.operators);
        for operator in &mut operators {
            let Some((place, room)) =
                self.item_handled(operator).zip(operator.room).filter(|pair| stash.0.contains(pair))
            else {
                continue;
            };
            let (here, is_stashed) = (room.index() as u32, Condition::equals(place, places.stashed));
            let atom = |atom: Atom| match atom.variable == place && value_tested(atom) == here {
                true if atom.admits(here) => is_stashed.clone(),
                true => is_stashed.negated(),
                false => Condition::Atom(atom),
            };
            let plain = |effect: &Effect| {
                if *effect == Effect::Set(place, here) {
                    Effect::Set(place, places.stashed)
                } else {
                    effect.clone()
                }
            };
            operator.precondition = operator.precondition.with_atoms(&atom);
            operator.effects = effect::translated(&operator.effects, &atom, &plain);
        }
        for place in IndexSet::<_>::from_iter(stash.0.iter().map(|&(place, _)| place)) {
            let (precondition, effects) =
                (Condition::equals(place, places.stashed), vec![Effect::Set(place, places.carried)]);
            operators.push(Operator::new(Some(hub), Action::Fiddle.into(), precondition, effects));
        }
        task.set_operators(operators);
        for remark in &mut task.remarks {
            remark.precondition = weakened(&remark.precondition, stash, places.stashed);
        }
        task
    }
}

impl Operator {
    /// The place that it changes, if it is the trip to fetch an item from its stash.
    pub fn item_fetched(&self) -> Option<VariableId> {
        self.effects.first().filter(|_| self.choice.action == Action::Fiddle)?.variable_written()
    }
}

/// A lifted condition, which now also holds where it would if a stashed item lay in the right room.
fn weakened(condition: &Condition, stash: &Stash, stashed: u32) -> Condition {
    let weaken = |part| weakened(part, stash, stashed);
    let is_stashed_in = |place, room: u32| stash.0.contains(&(place, RoomId::new(room as usize)));
    match *condition {
        Condition::Here(place, true) => condition.clone().or(Condition::equals(place, stashed)),
        Condition::Atom(atom) if atom.value().is_some_and(|room| is_stashed_in(atom.variable, room)) => {
            condition.clone().or(Condition::equals(atom.variable, stashed))
        }
        Condition::Atom(_) | Condition::Here(_, false) => condition.clone(),
        Condition::All(ref parts) => Condition::all(parts.iter().map(weaken)),
        Condition::Any(ref parts) => Condition::any(parts.iter().map(weaken)),
    }
}

/// A place is only ever tested for being one value, or for not being it.
fn value_tested(atom: Atom) -> u32 {
    if atom.high == u32::MAX { atom.low.saturating_sub(1) } else { atom.low }
}
