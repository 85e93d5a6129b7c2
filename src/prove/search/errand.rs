//! The nearest thing to do that a relaxed plan wants, where an author's rules can change facts on a mere walk.

use super::{Bounds, Path};
use crate::game::Action;
use crate::lower::{Journal, Meaning, OperatorId, PLAYER, Task, Valuation};
use crate::prove::relax::RelaxedPlan;
use crate::prove::{Budget, BudgetExhausted};
use indexmap::IndexMap;

const STEPS_TO_APPLY: usize = 6;
const VISITS_PER_ROOM: u32 = 3;

/// A walk, found breadth first, and then one operator that helps. `is_new` tells the states that are worth having.
pub(super) fn nearest(
    task: &Task,
    start: &Valuation,
    plan: &RelaxedPlan,
    bounds: Bounds,
    is_new: impl Fn(&Valuation) -> bool,
    budget: &mut Budget,
) -> Result<Option<(Valuation, Path)>, BudgetExhausted> {
    let mut states: IndexMap<Valuation, Option<(usize, OperatorId)>, foldhash::fast::RandomState> =
        IndexMap::default();
    states.insert(start.clone(), None);
    let (mut visits, journal) = (vec![0; task.room_count()], &mut Journal::default());
    for index in 0.. {
        let Some(mut values) = states.get_index(index).map(|(values, _)| values.clone()) else { break };
        budget.spend(16 + task.variables.len())?;
        for operator in task.operators_in(values.room()) {
            budget.spend(STEPS_TO_APPLY)?;
            task.apply(operator, &mut values, journal);
            let is_goal = (bounds.is_goal)(&values);
            if !journal.changes.is_empty()
                && (is_goal || !task.is_over(&values))
                && (bounds.is_allowed)(&values)
            {
                if is_goal || (helps(task, plan, &values, journal) && is_new(&values)) {
                    let steps = std::iter::successors(Some((index, operator)), |&(index, _)| states[index]);
                    let mut path: Path = steps.map(|(_, operator)| operator).collect();
                    path.reverse();
                    return Ok(Some((values, path)));
                }
                let walks = journal.changes.iter().any(|change| change.0 == PLAYER);
                let visits = &mut visits[values.room().index()];
                let goes_on = walks || task.operator(operator).choice.action == Action::Wait;
                if goes_on && *visits < VISITS_PER_ROOM && !states.contains_key(&values) {
                    *visits += 1;
                    states.insert(values.clone(), Some((index, operator)));
                }
            }
            journal.undo(&mut values);
        }
    }
    Ok(None)
}

fn helps(task: &Task, plan: &RelaxedPlan, values: &Valuation, journal: &Journal) -> bool {
    journal.changes.iter().any(|&(variable, before)| {
        let is_a_count = !matches!(task.variables[variable].meaning, Meaning::Place(_));
        plan.wants(variable, values[variable])
            || (is_a_count && plan.is_nearer(variable, before, values[variable]))
    })
}
