//! Smaller tasks that give the same answers.

use super::condition::{Atom, Condition};
use super::effect::{self, Effect};
use super::variables::{Meaning, PLAYER, Trend, VariableId};
use super::{Operator, Remarks, Task};
use crate::game::Event;
use fixedbitset::FixedBitSet;

impl Task {
    /// For a prover, which has no use for events, or for operators that can change nothing.
    /// It keeps those by which a search can see that a rule has fired, or that an ending has come.
    pub fn without_events(self) -> Self {
        let task = self.without(|effect| matches!(effect, Effect::Emit(event) if !matches!(event, Event::Fired(_) | Event::Ended(_))));
        if !task.has_rules {
            return task;
        }
        let mut untested = task.variables_tested();
        for condition in task.watched.iter().chain([&task.goal, &task.won]) {
            condition.for_each_atom(&mut |atom| untested.insert(atom.variable.index()));
        }
        untested.extend(
            [Some(PLAYER), task.variables.find(Meaning::Strayed)]
                .into_iter()
                .flatten()
                .map(VariableId::index),
        );
        untested.toggle_range(..);
        task.ignoring(&untested)
    }

    /// The form that the searches and the planners take.
    pub fn simplified(self) -> Self {
        if self.has_rules { self.grounded(Remarks::SetAside) } else { self }.without_events()
    }

    /// The projection in which some variables keep their first values. It is exact if nothing tests them.
    pub fn ignoring(self, variables: &FixedBitSet) -> Self {
        self.without(|effect| effect.variable_written().is_some_and(|written| variables[written.index()]))
    }

    /// The *inert* variables of the goal: each only ever becomes true, and nothing else turns on it.
    /// A treasure that is no remedy is one.
    pub fn inert_goals(&self) -> FixedBitSet {
        let mut inert = FixedBitSet::with_capacity(self.variables.len());
        for conjunct in self.goal.conjuncts() {
            inert.extend(self.milestone_in(conjunct).map(VariableId::index));
        }
        loop {
            let tested = self.clone().ignoring(&inert).variables_tested();
            if inert.is_disjoint(&tested) {
                return inert;
            }
            inert.difference_with(&tested);
        }
    }

    /// Makes each operator wait for whatever `first` says must hold before it.
    pub fn requiring(mut self, first: impl Fn(&Operator) -> Condition) -> Self {
        for operator in &mut self.operators {
            let first = first(operator);
            if first != Condition::TRUE {
                operator.precondition = first.and(operator.precondition.clone());
            }
        }
        self
    }

    /// The variables that some operator tests or sets, or on which the end of the game turns.
    pub fn variables_used(&self) -> FixedBitSet {
        let mut used = self.variables_tested();
        for condition in self.watched.iter().chain([&self.goal, &self.won]) {
            condition.for_each_atom(&mut |atom| used.insert(atom.variable.index()));
        }
        for operator in &self.operators {
            Effect::walk(&operator.effects, &mut |effect| {
                used.extend(effect.variable_written().map(VariableId::index))
            });
        }
        used
    }

    fn milestone_in(&self, condition: &Condition) -> Option<VariableId> {
        let Condition::Atom(atom) = *condition else { return None };
        let variable = self.variables[atom.variable];
        (variable.trend == Trend::Rises && variable.max == 1 && atom.admits(1) && !atom.admits(0))
            .then_some(atom.variable)
    }

    fn variables_tested(&self) -> FixedBitSet {
        let mut tested = FixedBitSet::with_capacity(self.variables.len());
        let note = &mut |atom: Atom| tested.insert(atom.variable.index());
        self.lost.for_each_atom(note);
        Effect::walk(&self.epilogue, &mut |effect| {
            if let Effect::If { condition, .. } = effect {
                condition.for_each_atom(note);
            }
        });
        self.eligible.iter().for_each(|(.., condition)| condition.for_each_atom(note));
        self.operators.iter().chain(&self.remarks).for_each(|operator| operator.for_each_atom(note));
        self.walk(&mut |effect| tested.extend(effect.flows().map(|(from, _)| from.index())));
        tested
    }

    fn without(mut self, is_dropped: impl Fn(&Effect) -> bool) -> Self {
        let mut keep = |effect| Vec::from_iter((!is_dropped(&effect)).then_some(effect));
        effect::rewrite(&mut self.epilogue, &mut keep);
        let mut operators = std::mem::take(&mut self.operators);
        for operator in &mut operators {
            effect::rewrite(&mut operator.effects, &mut keep);
            operator.ends_turn &= !self.epilogue.is_empty();
            if !operator.ends_turn {
                hoist_conditions(operator);
            }
        }
        let acts = |operator: &Operator| operator.ends_turn || !operator.effects.is_empty();
        operators.retain(|operator| acts(operator) && operator.precondition != Condition::FALSE);
        self.set_operators(operators);
        self
    }
}

/// Where an operator does nothing unless a condition holds, that becomes part of its precondition.
fn hoist_conditions(operator: &mut Operator) {
    while let [Effect::If { condition, then, otherwise }] = &mut operator.effects[..] {
        let (condition, effects) = match (then.is_empty(), otherwise.is_empty()) {
            (false, true) => (condition.clone(), std::mem::take(then)),
            (true, false) => (condition.negated(), std::mem::take(otherwise)),
            _ => return,
        };
        operator.precondition = operator.precondition.clone().and(condition);
        operator.effects = effects;
    }
}
