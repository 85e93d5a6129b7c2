//! A planner for large games with rules. It works on the lifted task, and takes whole errands as single steps.
//!
//! It only ever finds plays: that it finds none proves nothing. From the top down:
//!
//! - `campaign` runs rounds, each with tastes of its own, until one wins.
//! - A `round` is a search over `milestone`s, in which one step is an `errand`.
//! - An errand is a small search over `outings`, led by a relaxed plan (`estimate`, `graph`), and it draws `lessons`.
//! - The `machine` plays the turns.

mod campaign;
mod domains;
mod errand;
mod estimate;
mod graph;
mod handling;
mod lessons;
mod machine;
mod milestone;
mod outings;
mod paring;
mod program;
mod pruning;
mod round;
mod traits;

use super::{Budget, BudgetExhausted};
use crate::dice::Dice;
use crate::lower::{Choice, Task, Valuation};
use crate::world::RuleId;
use estimate::Estimator;
use graph::Graph;
use handling::Handling;
use machine::{Luck, Machine, Step};
use pruning::pruned;
use traits::Traits;

/// One turn of a play.
pub(super) struct PlannedTurn {
    pub choice: Choice,
    /// How the rolls that matter come out.
    pub rolls: Vec<(RuleId, bool)>,
}

/// A play to a task's goal, by the luck that is given if that will do. `None` if the planner sees no way to begin.
pub(super) fn plan(
    task: &Task,
    luck: Luck,
    budget: &mut Budget,
) -> Result<Option<Vec<PlannedTurn>>, BudgetExhausted> {
    let mut planner = Planner::new(task, luck);
    let mut values = planner.machine.initial.clone();
    let Some(steps) = planner.run_campaign(&values, budget)? else { return Ok(None) };
    let machine = &planner.machine;
    let mut steps = pruned(machine, &values, steps, |_, end| machine.goal.holds(end)).steps;
    // Each cut can make an earlier step needless.
    steps = pruned(machine, &values, steps, |_, end| machine.goal.holds(end)).steps;
    let turn = |step: Step| PlannedTurn {
        choice: machine.operators[step].choice,
        rolls: machine.play_and_tell(step, &mut values),
    };
    Ok(Some(steps.into_iter().map(turn).collect()))
}

struct Planner {
    machine: Machine,
    estimator: Estimator,
    handling: Handling,
    traits: Traits,
    dice: Dice,
}

impl Planner {
    fn new(task: &Task, luck: Luck) -> Self {
        let machine = Machine::new(task, luck);
        let handling = Handling::new(&machine);
        let estimator = Estimator::new(Graph::new(&machine, &handling.is_portable), &machine);
        let traits = Traits::new(&machine, &handling, &estimator);
        Self { machine, estimator, handling, traits, dice: Dice::new(0) }
    }

    /// Returns whether the relaxation reaches the goal.
    fn explore(&mut self, values: &Valuation, budget: &mut Budget) -> Result<bool, BudgetExhausted> {
        const INSTRUCTIONS_IN_A_STEP: usize = 8;
        budget.spend((self.machine.take_work() + 3 * self.estimator.size()) / INSTRUCTIONS_IN_A_STEP)?;
        Ok(self.estimator.explore(values))
    }

    fn is_hopeful(&mut self, values: &Valuation, budget: &mut Budget) -> Result<bool, BudgetExhausted> {
        const LONGEST_RACE: u32 = 30;
        if !self.explore(values, budget)? {
            return Ok(false);
        }
        let is_threatened = self.traits.threats.iter().any(|threat| threat.holds(values));
        let mut is_near = || {
            self.estimator
                .plan(&[self.estimator.graph.goal], values)
                .is_some_and(|plan| plan.cost <= LONGEST_RACE)
        };
        Ok(!is_threatened || is_near())
    }
}
