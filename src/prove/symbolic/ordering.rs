//! The order of the variables in a diagram, on which its size depends.

use crate::lower::{Condition, Effect, Meaning, Task, VariableId};
use indexmap::IndexSet;

const ROUNDS: usize = 30;
const MOST_SIFTED: usize = 300;

/// The task's own order suits keys and locks. With rules it is improved by the FORCE heuristic (Aloul, Markov and
/// Sakallah), which moves each variable toward those that it is used with.
pub(super) fn of(task: &Task) -> Vec<VariableId> {
    let mut order: Vec<_> = task.variables.iter().map(|(id, _)| id).collect();
    if !task.has_rules {
        return order;
    }
    let mut groups = IndexSet::new();
    for (_, operator) in task.operators() {
        add_groups(&operator.precondition, &operator.effects, task.variables.position_len(), &mut groups);
    }
    let (mut best, mut least_span) = (order.clone(), u64::MAX);
    for _ in 0..ROUNDS {
        let mut position = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(variable, index)| position[variable.index()] = index);
        // Whole numbers, so that the order is the same on every machine.
        let (mut pulls, mut span) = (vec![(0, 0); order.len()], 0);
        for group in &groups {
            let positions = || group.iter().map(|variable: &VariableId| position[variable.index()]);
            let centre: u64 = 1000 * positions().sum::<u64>() / group.len() as u64;
            span += positions().max().unwrap_or(0) - positions().min().unwrap_or(0);
            for variable in group {
                let (sum, count) = &mut pulls[variable.index()];
                (*sum, *count) = (*sum + centre, *count + 1);
            }
        }
        if span < least_span {
            (best, least_span) = (order.clone(), span);
        }
        order.sort_by_key(|variable| {
            let (sum, count) = pulls[variable.index()];
            sum.checked_div(count).unwrap_or(1000 * position[variable.index()])
        });
    }
    if best.len() <= MOST_SIFTED {
        sift(&mut best, &groups);
    }
    // Nearly every operator asks first whether the game is over, and changes the position.
    best.sort_by_key(|&variable| match task.variables[variable].meaning {
        Meaning::Ended(_) => 0,
        meaning if meaning.is_position() => 1 + variable.index(),
        _ => usize::MAX,
    });
    best
}

/// Moves each variable in turn to wherever the groups are then shortest.
fn sift(order: &mut Vec<VariableId>, groups: &IndexSet<Vec<VariableId>>) {
    for variable in [order.clone(), order.clone()].concat() {
        order.retain(|&other| other != variable);
        let mut position = vec![0; order.len() + 1];
        order.iter().enumerate().for_each(|(index, other)| position[other.index()] = index);
        // What it adds to the spans, for each gap that it could go in.
        let mut costs = vec![0; order.len() + 1];
        for group in groups {
            let others =
                group.iter().filter(|&&other| other != variable).map(|other| position[other.index()]);
            let (first, last) = (others.clone().min().unwrap_or(0), others.max().unwrap_or(0));
            costs[first + 1..=last].iter_mut().for_each(|cost| *cost += 1);
            if group.contains(&variable) {
                (0..=first).for_each(|gap| costs[gap] += first - gap + 1);
                (last + 1..costs.len()).for_each(|gap| costs[gap] += gap - last);
            }
        }
        order.insert((0..costs.len()).min_by_key(|&gap| costs[gap]).unwrap_or(0), variable);
    }
}

/// The variables of a condition with those that it guards, and likewise for each branch within.
fn add_groups(
    condition: &Condition,
    effects: &[Effect],
    position: usize,
    groups: &mut IndexSet<Vec<VariableId>>,
) {
    let mut group: Vec<_> = effects.iter().filter_map(Effect::variable_written).collect();
    condition.for_each_atom(&mut |atom| group.push(atom.variable));
    group.retain(|&variable| variable.index() >= position);
    group.sort_unstable();
    group.dedup();
    groups.extend((group.len() > 1).then_some(group));
    for effect in effects {
        if let Effect::If { condition, then, otherwise } = effect {
            add_groups(condition, then, position, groups);
            add_groups(condition, otherwise, position, groups);
        }
    }
}
