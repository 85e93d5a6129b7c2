//! Rounds of search, until one wins.
//!
//! A round that stalls has usually made a mistake that the relaxation cannot see. What it left undone weighs
//! more in the next, and so is seen to sooner: this is called squeaky wheel optimisation.

use super::Planner;
use super::machine::Step;
use super::round::Ending;
use crate::lower::Valuation;
use crate::prove::{Budget, BudgetExhausted};

/// How many errands in a row may come to nothing in the first round, and how many more in each later one.
const FIRST_PATIENCE: usize = 150;
const MORE_PATIENCE: usize = 20;
/// After so many rounds with no gain, the luck is taken to be at fault.
const MOST_FRUITLESS_ROUNDS: usize = 2;
const WEIGHT_OF_THE_UNDONE: u32 = 3;

/// The play that has come nearest to the goal.
struct Champion {
    cost: u32,
    steps: Vec<Step>,
}

impl Planner {
    /// `None` if the relaxation shows no way from the start.
    pub(super) fn run_campaign(
        &mut self,
        start: &Valuation,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Step>>, BudgetExhausted> {
        if self.machine.goal.holds(start) {
            return Ok(Some(Vec::new()));
        }
        let mut weights = vec![0; self.estimator.size()];
        let mut champion = Champion { cost: u32::MAX, steps: Vec::new() };
        let mut fruitless_rounds = 0;
        for number in 0.. {
            self.estimator.forget_some(&mut self.dice);
            let Some(mut round) = self.begin_round(start, &weights, budget)? else { break };
            if fruitless_rounds == MOST_FRUITLESS_ROUNDS {
                fruitless_rounds = 0;
                self.machine.grant_mercy(&self.machine.after_all(&champion.steps, start));
                self.resume(&mut round, &champion.steps, budget)?;
            } else if number > 0 && self.dice.below(4) < 2 {
                // The mistake was more likely late than early.
                let length = champion.steps.len();
                let kept = length - self.dice.below(length + 1) * self.dice.below(101) / 100;
                self.resume(&mut round, &champion.steps[..kept], budget)?;
            }
            match self.run_round(round, FIRST_PATIENCE + MORE_PATIENCE * number, budget)? {
                Ending::Won(steps) => return Ok(Some(steps)),
                Ending::Stalled { steps, cost, undone } => {
                    fruitless_rounds =
                        if cost < champion.cost - champion.cost / 8 { 0 } else { fruitless_rounds + 1 };
                    champion.challenge(cost, steps);
                    weights.iter_mut().for_each(|weight| *weight = *weight * 3 / 4);
                    undone.into_iter().for_each(|node| weights[node as usize] += WEIGHT_OF_THE_UNDONE);
                }
            }
        }
        Ok(None)
    }
}

impl Champion {
    /// It grows easier to beat each time, since it may be near the goal only in the relaxation.
    fn challenge(&mut self, cost: u32, steps: Vec<Step>) {
        self.cost = self.cost.saturating_add(self.cost / 8);
        if cost < self.cost {
            *self = Self { cost, steps };
        }
    }
}
