//! The play with the fewest moves, by A* over trips.

use super::trips::{Bounds, Pricing, Trips};
use super::{Path, Tree};
use crate::lower::{Task, Valuation};
use crate::prove::{Budget, BudgetExhausted};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

/// A play to the goal in fewer than `to_beat` moves; `None` if there is none.
/// `moves_left` must never be more than the truth.
pub(in crate::prove) fn shortest(
    task: &Task,
    to_beat: u64,
    mut moves_left: impl FnMut(&Valuation) -> u64,
    budget: &mut Budget,
) -> Result<Option<Path>, BudgetExhausted> {
    let bounds = Bounds { is_goal: &|values| task.goal.holds(values), is_allowed: &|_| true };
    let trips = Trips { task, bounds, pricing: Pricing::Moves, visits_per_room: u32::MAX };
    let (mut tree, mut moves_to) = (Tree::default(), vec![0]);
    tree.0.insert(task.initial.clone(), None);
    // Of two that promise the same, the one that has come further is nearer its end.
    let mut waiting = BinaryHeap::from([(Reverse(0), 0, Reverse(0))]);
    while let Some((Reverse(at_least), moves, Reverse(node))) = waiting.pop() {
        if moves > moves_to[node] || at_least >= to_beat {
            continue;
        }
        let (start, mut arrivals) = (tree.state(node).clone(), 0);
        if task.goal.holds(&start) {
            return Ok(Some(tree.path_to(node)));
        }
        trips.explore(&start, budget, |arrival| {
            arrivals += 1;
            let moves = moves + arrival.price;
            let is_better = tree.0.get_index_of(arrival.values).is_none_or(|known| moves < moves_to[known]);
            let at_least = if is_better { moves + moves_left(arrival.values) } else { to_beat };
            if at_least < to_beat {
                let child = tree.0.insert_full(arrival.values.clone(), Some((node, arrival.operators()))).0;
                moves_to.resize(tree.0.len(), moves);
                moves_to[child] = moves;
                waiting.push((Reverse(at_least), moves, Reverse(child)));
            }
            if moves < to_beat { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        budget.spend(arrivals * (16 + task.variables.len()))?;
    }
    Ok(None)
}
