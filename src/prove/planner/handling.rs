//! Which operators merely take or drop a thing. Those are means, and never ends in themselves.

use super::estimate::RelaxedPlan;
use super::machine::{Machine, Step};
use crate::dice::Dice;
use crate::lower::{Effect, Meaning, PLAYER, Valuation, VariableId};

pub(super) struct Portable {
    pub place: VariableId,
    pub takes: Vec<Step>,
    pub drops: Vec<Step>,
}

pub(super) struct Handling {
    pub portables: Vec<Portable>,
    /// For each variable: whether it is the place of one of them.
    pub is_portable: Vec<bool>,
    /// For each operator: whether it merely takes or drops.
    pub is_handling: Vec<bool>,
    /// For each operator: whether it asks how much is carried.
    pub asks_the_load: Vec<bool>,
    /// The value of a place for a thing that is carried.
    pub carried: u32,
    /// The variable for how much is carried, and the value at which no more can be.
    limit: Option<(VariableId, u32)>,
}

impl Handling {
    pub fn new(machine: &Machine) -> Self {
        let (carried, load) = (machine.rooms.len() as u32, machine.variables.find(Meaning::Load));
        let places =
            machine.variables.iter().filter(|(_, variable)| matches!(variable.meaning, Meaning::Place(_)));
        let mut portables: Vec<_> =
            places.map(|(place, _)| Portable { place, takes: Vec::new(), drops: Vec::new() }).collect();
        let (mut is_handling, mut limit) = (vec![false; machine.operators.len()], None);
        for (step, operator) in machine.operators.iter().enumerate() {
            let mut writes = Vec::new();
            Effect::walk(&operator.effects, &mut |effect| {
                writes.extend(
                    effect
                        .variable_written()
                        .filter(|&variable| Some(variable) != load)
                        .map(|_| effect.clone()),
                )
            });
            for Portable { place, takes, drops } in &mut portables {
                if writes.contains(&Effect::Set(*place, carried)) {
                    takes.extend((writes.len() == 1).then_some(step));
                } else if writes.contains(&Effect::Copy(*place, PLAYER)) {
                    drops.extend((writes.len() == 1).then_some(step));
                }
                is_handling[step] |= takes.last() == Some(&step) || drops.last() == Some(&step);
            }
            operator.for_each_atom(&mut |atom| {
                if Some(atom.variable) == load && atom.low == 0 {
                    limit = limit.max(Some((atom.variable, atom.high.saturating_add(1))));
                }
            });
        }
        portables.retain(|portable| !portable.takes.is_empty());
        let mut is_portable = vec![false; machine.variables.len()];
        portables.iter().for_each(|portable| is_portable[portable.place.index()] = true);
        let asks_the_load =
            machine.operators.iter().map(|it| load.is_some_and(|load| it.tests(load))).collect();
        Self { portables, is_portable, is_handling, asks_the_load, carried, limit }
    }

    /// For an errand's `plan`, within a `whole` one: what is worth picking up, and all things, the least wanted first.
    pub fn baggage(
        &self,
        plan: &RelaxedPlan,
        whole: &RelaxedPlan,
        dice: &mut Dice,
    ) -> (Vec<&Portable>, Vec<&Portable>) {
        let (wanted_now, wanted_later) = (plan.wishes(self.carried), whole.wishes(self.carried));
        let is_worth_it = |it: &&Portable| {
            wanted_later.contains(&(it.place, true)) && !wanted_now.contains(&(it.place, false))
        };
        let mut spare: Vec<_> = self.portables.iter().collect();
        dice.shuffle(&mut spare);
        spare.sort_by_cached_key(|it| {
            [&wanted_now, &wanted_later].map(|wishes| wishes.contains(&(it.place, true)))
        });
        (self.portables.iter().filter(is_worth_it).collect(), spare)
    }

    /// Whether a step asks for a free hand, there is none, and it would apply if there were. It leaves the values as they are.
    pub fn is_hindered(&self, machine: &Machine, step: Step, values: &mut Valuation) -> bool {
        let Some((load, _)) = self.limit.filter(|_| self.asks_the_load[step] && self.has_full_hands(values))
        else {
            return false;
        };
        let things = std::mem::take(&mut values[load]);
        let would_apply = machine.applies(step, values);
        values[load] = things;
        would_apply
    }

    pub fn has_full_hands(&self, values: &Valuation) -> bool {
        self.limit.is_some_and(|(load, most)| values[load] >= most)
    }
}
