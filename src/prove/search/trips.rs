//! The search's steps. A *trip* is a walk that changes only the player's position, and then one operator
//! that changes a fact or reaches the goal. Trips are found by Dijkstra's algorithm, the cheapest first.

use crate::game::Action;
use crate::lower::{Journal, Meaning, OperatorId, Task, Valuation, VariableId};
use crate::prove::{Budget, BudgetExhausted};
use foldhash::HashMap;
use indexmap::IndexMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

const STEPS_TO_APPLY: usize = 4;
const STEPS_TO_REMEMBER: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pricing {
    /// Goes a long way round rather than get hurt, and would rather wait than pace about.
    Careful,
    /// Counts only moves, and does whatever is harmless as soon as it can.
    Moves,
}

/// Which states a play may go through, and which end it.
#[derive(Clone, Copy)]
pub(in crate::prove) struct Bounds<'a> {
    pub is_goal: &'a dyn Fn(&Valuation) -> bool,
    pub is_allowed: &'a dyn Fn(&Valuation) -> bool,
}

pub(super) struct Trips<'a> {
    pub task: &'a Task,
    pub bounds: Bounds<'a>,
    pub pricing: Pricing,
    /// With patrols and health, one room has many positions. Only this many are walked on from.
    pub visits_per_room: u32,
}

/// Where a trip ends.
pub(super) struct Arrival<'a> {
    pub values: &'a Valuation,
    /// The variables that its last operator changed, with the values that they had.
    pub changes: &'a [(VariableId, u32)],
    pub price: u64,
    pub is_goal: bool,
    last: Hop,
    positions: &'a Positions,
}

/// An operator, and the index of the position in which it is applied.
type Hop = (usize, OperatorId);
/// Each position with its lowest price so far, and the step that leads to it.
type Positions = IndexMap<Box<[u32]>, (u64, Option<Hop>), foldhash::fast::RandomState>;

impl Arrival<'_> {
    pub fn operators(&self) -> Vec<OperatorId> {
        let steps = std::iter::successors(Some(self.last), |&(position, _)| self.positions[position].1);
        let mut operators: Vec<_> = steps.map(|(_, operator)| operator).collect();
        operators.reverse();
        operators
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Entry {
    End(Hop),
    Position(usize),
}

/// Whether all the trips from a state were shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    All,
    /// The limit on visits left some out.
    Limited,
    Stopped,
}

impl Trips<'_> {
    /// Shows `visit` the trips from a state, until it breaks.
    pub fn explore(
        &self,
        start: &Valuation,
        budget: &mut Budget,
        mut visit: impl FnMut(&Arrival) -> ControlFlow<()>,
    ) -> Result<Extent, BudgetExhausted> {
        let (task, width) = (self.task, self.task.variables.position_len());
        let (values, journal) = (&mut start.clone(), &mut Journal::default());
        let mut positions = Positions::default();
        positions.insert(start.as_slice()[..width].into(), (0, None));
        // Ties go to what was found first.
        let (mut waiting, mut found) = (BinaryHeap::from([Reverse((0, 0, Entry::Position(0)))]), 0);
        let (mut visits, mut uses) = (HashMap::default(), HashMap::default());
        let mut extent = Extent::All;
        let mut is_within = |count: &mut u32, most: u32| {
            *count += 1;
            extent = if *count > most { Extent::Limited } else { extent };
            *count <= most
        };

        while let Some(Reverse((price, _, entry))) = waiting.pop() {
            let (Entry::Position(index) | Entry::End((index, _))) = entry;
            let (position, &(lowest, _)) = positions.get_index(index).expect("positions are never removed");
            values.set_position(position);
            if let Entry::End(last @ (_, operator)) = entry {
                task.apply(operator, values, journal);
                let is_goal = (self.bounds.is_goal)(values);
                if is_goal || is_within(uses.entry(operator).or_default(), self.visits_per_room.div_ceil(8)) {
                    let changes = &journal.changes;
                    if visit(&Arrival { values, changes, price, is_goal, last, positions: &positions })
                        .is_break()
                    {
                        return Ok(Extent::Stopped);
                    }
                }
                journal.undo(values);
                continue;
            }
            if price > lowest || !is_within(visits.entry(values.room()).or_default(), self.visits_per_room) {
                continue;
            }
            let forced = self.forced_operator(values, journal);
            for operator in
                task.operators_in(values.room()).filter(|&other| forced.is_none_or(|forced| other == forced))
            {
                budget.spend(STEPS_TO_APPLY + width)?;
                task.apply(operator, values, journal);
                let is_goal = (self.bounds.is_goal)(values);
                let is_worthwhile = !journal.changes.is_empty() && (is_goal || !task.is_over(values));
                if is_worthwhile && (self.bounds.is_allowed)(values) {
                    let price = price + self.price(operator, journal);
                    let entry = if is_goal || journal.changes.iter().any(|change| change.0.index() >= width) {
                        Some(Entry::End((index, operator)))
                    } else {
                        improve(&mut positions, &values.as_slice()[..width], price, (index, operator))
                    };
                    if let Some(entry) = entry {
                        budget.spend(STEPS_TO_REMEMBER)?;
                        found += 1;
                        waiting.push(Reverse((price, found, entry)));
                    }
                }
                journal.undo(values);
            }
        }
        Ok(extent)
    }

    fn forced_operator(&self, values: &mut Valuation, journal: &mut Journal) -> Option<OperatorId> {
        let mut operators = self.task.operators_in(values.room()).filter(|_| self.pricing == Pricing::Moves);
        operators.find(|&operator| {
            let applies =
                self.task.operator(operator).is_harmless && self.task.apply(operator, values, journal);
            let changes_something = applies && !journal.changes.is_empty();
            journal.undo(values);
            changes_something
        })
    }

    fn price(&self, operator: OperatorId, journal: &Journal) -> u64 {
        const MOVE: u64 = 10;
        const HARM: u64 = 10_000;
        let action = self.task.operator(operator).choice.action;
        if self.pricing == Pricing::Moves {
            return action.is_move().into();
        }
        let is_wounds = |change: &(VariableId, u32)| self.task.variables[change.0].meaning == Meaning::Wounds;
        let harm = if journal.changes.iter().any(is_wounds) { HARM } else { 0 };
        harm + if action == Action::Wait { MOVE - 1 } else { MOVE * u64::from(action.is_move()) }
    }
}

/// Notes a way to a position, if it is the cheapest yet.
fn improve(positions: &mut Positions, position: &[u32], price: u64, step: Hop) -> Option<Entry> {
    match positions.get_full_mut(position) {
        Some((_, _, known)) if known.0 <= price => None,
        Some((index, _, known)) => {
            *known = (price, Some(step));
            Some(Entry::Position(index))
        }
        None => Some(Entry::Position(positions.insert_full(position.into(), (price, Some(step))).0)),
    }
}
