//! Looks for a dead end by playing badly: seeded random walks that never win and never die.
//! A walk counts only if the search then proves that no play wins from where it ended.

use super::{Bounds, Path, Search};
use crate::dice::Dice;
use crate::lower::{Journal, Meaning, OperatorId, Task};
use crate::prove::{Budget, BudgetExhausted};

const STEPS_TO_APPLY: usize = 6;
/// A proof that needs more than this, besides a few relaxed plans, is not waited for.
const STEPS_FOR_A_PROOF: u64 = 20_000;

/// A play whose last operator is the first after which the game is proved lost. It tries until the budget runs out.
pub(in crate::prove) fn losing_play(
    task: &Task,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Path, BudgetExhausted> {
    let mut search = Search::new(task, &task.goal);
    loop {
        let mut walk = random_walk(task, dice, budget)?;
        if !is_proved_lost(&mut search, &walk, budget) {
            budget.spend(1)?;
            continue;
        }
        // Once lost, always lost, so the first losing step can be found by halving.
        let (mut low, mut high) = (1, walk.len());
        while low < high {
            let middle = (low + high) / 2;
            if is_proved_lost(&mut search, &walk[..middle], budget) {
                high = middle
            } else {
                low = middle + 1
            }
        }
        walk.truncate(high);
        return Ok(walk);
    }
}

fn is_proved_lost(search: &mut Search, walk: &[OperatorId], budget: &mut Budget) -> bool {
    let task = search.task;
    let bounds = Bounds { is_goal: &|values| task.goal.holds(values), is_allowed: &|_| true };
    let steps = STEPS_FOR_A_PROOF + 4 * search.relaxation.size() as u64;
    let state = task.after(walk);
    budget.spend(walk.len()).is_ok()
        && budget.at_most(steps, |budget| search.run(&state, bounds, budget)) == Ok(None)
}

/// Each walker has habits of its own. All prefer the rooms that they have seen least.
fn random_walk(task: &Task, dice: &mut Dice, budget: &mut Budget) -> Result<Path, BudgetExhausted> {
    let wounds = task.variables.find(Meaning::Wounds);
    let strayed = task.variables.find(Meaning::Strayed);
    let health = wounds.map_or(0, |wounds| task.variables[wounds].max as usize);
    let (takes_in_four, seeks_harm) = (dice.pick(&[0, 2, 3, 4, 4]), !dice.one_in(3));
    let length = (task.room_count() + if seeks_harm { 8 * health.min(10_000) } else { 0 }) << dice.below(5);

    let (mut values, mut walk) = (task.initial.clone(), Path::new());
    let (mut visits, journal) = (vec![0; task.room_count()], &mut Journal::default());
    while walk.len() < length {
        let (mut best, before) = (None, wounds.map(|wounds| values[wounds]));
        for operator in task.operators_in(values.room()) {
            budget.spend(STEPS_TO_APPLY + task.variables.position_len())?;
            task.apply(operator, &mut values, journal);
            let has_strayed = strayed.is_some_and(|strayed| values[strayed] > 0);
            if !journal.changes.is_empty() && !task.is_over(&values) && !has_strayed {
                let is_harm = wounds.map(|wounds| values[wounds]) > before;
                let is_urgent = match task.operator(operator).is_harmless {
                    true => Some(dice.below(4) < takes_in_four).filter(|&takes| takes),
                    false => Some(is_harm && seeks_harm),
                };
                let staleness = visits[values.room().index()] + dice.below(3);
                best =
                    best.max(is_urgent.map(|is_urgent| (is_urgent, std::cmp::Reverse(staleness), operator)));
            }
            journal.undo(&mut values);
        }
        let Some((.., operator)) = best else { break };
        task.apply(operator, &mut values, &mut Journal::default());
        visits[values.room().index()] += 1;
        walk.push(operator);
    }
    Ok(walk)
}
