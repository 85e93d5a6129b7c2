//! One round of the search over errands, with tastes of its own.

use super::Planner;
use super::errand::{Errand, Outcome};
use super::graph::Node;
use super::machine::Step;
use super::milestone::Milestone;
use super::outings::Outing;
use super::pruning::{pruned, what_applies};
use crate::lower::{Meaning, Valuation};
use crate::prove::{Budget, BudgetExhausted};
use foldhash::HashMap;

/// How many states an errand may weigh, at the least.
const LEAST_PATIENCE: usize = 25;
/// The best play is tidied after so many errands in a row have come to nothing, if it has grown by so many steps.
const IDLE_BEFORE_TIDYING: usize = 50;
const GROWTH_BEFORE_TIDYING: usize = 20;

pub(super) enum Ending {
    Won(Vec<Step>),
    /// With the best play, its estimate, and what it leaves to be done.
    Stalled {
        steps: Vec<Step>,
        cost: u32,
        undone: Vec<Node>,
    },
}

pub(super) struct Round<'a> {
    start: &'a Valuation,
    /// For each fact, what it adds to an estimate until it has been brought about.
    weights: &'a [u32],
    milestones: Vec<Milestone>,
    best: usize,
    /// The errands since the best was found.
    idle: usize,
    /// What a feat is worth, beside the estimate.
    curiosity: u32,
    /// In how many errands out of two things are picked up for later.
    providence: usize,
    /// The fewest steps to each state.
    lengths: HashMap<u64, usize>,
    errands_from: HashMap<u64, u32>,
    attempts: HashMap<(u64, Node), u32>,
    /// For each target, how often it has lately come to nothing.
    failures: Vec<u32>,
    /// The length of the latest play that was tidied.
    tidied: usize,
}

impl Planner {
    /// `None` if the relaxation shows no way from the start.
    pub(super) fn begin_round<'a>(
        &mut self,
        start: &'a Valuation,
        weights: &'a [u32],
        budget: &mut Budget,
    ) -> Result<Option<Round<'a>>, BudgetExhausted> {
        let history = self.history_at(start, budget)?;
        let outing = Outing { steps: Vec::new(), values: start.clone() };
        let Some(root) = self.milestone(outing, history, weights, budget)? else { return Ok(None) };
        Ok(Some(Round {
            start,
            weights,
            milestones: vec![root],
            best: 0,
            idle: 0,
            curiosity: self.dice.below(4) as u32,
            providence: self.dice.below(3),
            lengths: HashMap::default(),
            errands_from: HashMap::default(),
            attempts: HashMap::default(),
            failures: vec![0; self.estimator.size()],
            tidied: 0,
        }))
    }

    /// It stalls once `patience` errands in a row have come to nothing.
    pub(super) fn run_round(
        &mut self,
        mut round: Round,
        patience: usize,
        budget: &mut Budget,
    ) -> Result<Ending, BudgetExhausted> {
        while round.idle < patience {
            if let Some(steps) = self.advance(&mut round, budget)? {
                return Ok(Ending::Won(steps));
            }
            let has_grown = round.milestones[round.best].length > round.tidied + GROWTH_BEFORE_TIDYING;
            if round.idle == IDLE_BEFORE_TIDYING && has_grown {
                self.tidy(&mut round, budget)?;
            }
        }
        let steps = round.steps_to(round.best);
        let Milestone { cost, emphasis, subgoals, .. } = round.milestones.swap_remove(round.best);
        Ok(Ending::Stalled { steps, cost: cost - emphasis, undone: subgoals })
    }

    /// Carries a new round through part of an earlier play, with milestones on the way to go back to.
    pub(super) fn resume(
        &mut self,
        round: &mut Round,
        play: &[Step],
        budget: &mut Budget,
    ) -> Result<(), BudgetExhausted> {
        const STEPS_BETWEEN_MILESTONES: usize = 12;
        for steps in play.chunks(STEPS_BETWEEN_MILESTONES) {
            let from = &round.milestones[round.best];
            // The luck may have changed since.
            let Some(outing) = what_applies(&self.machine, &from.outing.values, steps) else { break };
            if self.machine.is_over.holds(&outing.values) {
                break;
            }
            let (mut history, length) = (from.history.clone(), from.length + outing.steps.len());
            self.extend(&mut history, &from.outing.values, &outing.steps);
            let Some(milestone) = self.milestone(outing, history, round.weights, budget)? else { break };
            round.milestones.push(Milestone { parent: Some(round.best), length, ..milestone });
            round.best = round.milestones.len() - 1;
        }
        self.tidy(round, budget)
    }

    /// Runs one errand, and returns the whole play if that reaches the goal.
    fn advance(
        &mut self,
        round: &mut Round,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Step>>, BudgetExhausted> {
        budget.spend(round.milestones.len() / 2)?;
        round.idle += 1;
        let index = self.choose_milestone(round);
        let Some(target) = self.choose_target(round, index) else { return Ok(None) };
        let patience = LEAST_PATIENCE * (1 + self.dice.below(2) * self.dice.below(4));
        let errand = Errand { target, patience, is_provident: self.dice.below(2) < round.providence };
        let from = &round.milestones[index];
        let outcome = self.run_errand(&errand, &from.outing.values, budget)?;

        let is_a_gain = matches!(outcome, Outcome::Done(_)) && !from.history.facts[target as usize];
        let failures = &mut round.failures[target as usize];
        *failures = if is_a_gain { *failures / 2 } else { *failures + 1 };
        let (Outcome::Done(outing) | Outcome::Failed(Some(outing))) = outcome else { return Ok(None) };
        if self.machine.goal.holds(&outing.values) {
            return Ok(Some([round.steps_to(index), outing.steps].concat()));
        }

        let will_do =
            |rest: &[Step], end: &Valuation| !rest.is_empty() && self.traits.are_alike(end, &outing.values);
        let outing = pruned(&self.machine, &from.outing.values, outing.steps.clone(), will_do);
        let length = from.length + outing.steps.len();
        let shortest = round
            .lengths
            .entry(self.traits.key(&outing.values) ^ u64::from(from.feats))
            .or_insert(usize::MAX);
        if length < *shortest {
            *shortest = length;
            let mut history = from.history.clone();
            self.extend(&mut history, &from.outing.values, &outing.steps);
            if let Some(milestone) = self.milestone(outing, history, round.weights, budget)? {
                round.add(Milestone { parent: Some(index), length, ..milestone });
            }
        }
        Ok(None)
    }

    /// Mostly the most promising of those that have been least tried; otherwise an earlier one, or any.
    fn choose_milestone(&mut self, round: &Round) -> usize {
        if !self.dice.one_in(4) {
            let score = |&index: &usize| {
                let milestone = &round.milestones[index];
                let tries = round.errands_from.get(&milestone.cell).copied().unwrap_or(0)
                    + milestone.tried.len() as u32;
                round.worth(milestone) + i64::from(2 * tries) + (milestone.length / 10) as i64
            };
            (0..round.milestones.len()).min_by_key(score).unwrap_or(0)
        } else if self.dice.one_in(2) {
            self.dice.pick(&round.chain_to(round.best))
        } else {
            self.dice.below(round.milestones.len())
        }
    }

    /// Roughly the nearest of those that have been least tried.
    fn choose_target(&mut self, round: &mut Round, index: usize) -> Option<Node> {
        let milestone = &mut round.milestones[index];
        *round.errands_from.entry(milestone.cell).or_default() += 1;
        let rank = |&&(target, distance): &&(Node, u32)| {
            let in_the_cell = round.attempts.get(&(milestone.cell, target)).copied().unwrap_or(0);
            let from_here = milestone.tried.iter().filter(|&&tried| tried == target).count() as u32;
            let staleness = u64::from(1 + 2 * in_the_cell + 4 * from_here)
                * u64::from(1 + round.failures[target as usize]);
            let jitter = 100 + self.dice.below(200) as u64;
            let nearness = (64 * u64::from(distance)).isqrt();
            nearness * nearness.isqrt() * staleness * jitter / u64::from(3 + round.weights[target as usize])
        };
        let &(target, _) = milestone.targets.iter().min_by_key(rank)?;
        *round.attempts.entry((milestone.cell, target)).or_default() += 1;
        milestone.tried.push(target);
        Some(target)
    }

    /// Cuts the wandering out of the best play, since it may have used up a lamp or a clock.
    fn tidy(&mut self, round: &mut Round, budget: &mut Budget) -> Result<(), BudgetExhausted> {
        let best = &round.milestones[round.best];
        let (end, carried) = (&best.outing.values, self.handling.carried);
        self.explore(end, budget)?;
        let Some(plan) = self.estimator.plan(&[self.estimator.graph.goal], end) else { return Ok(()) };
        // What looks idle now may matter later, so half of the time all that has been done stays done.
        let keeps_all = self.dice.one_in(2);
        let will_do = |_: &[Step], other: &Valuation| {
            if self.machine.is_over.holds(other) {
                return false;
            }
            let is_as_good = |variable| match self.machine.variables[variable].meaning {
                _ if other[variable] == end[variable] => true,
                Meaning::Load => true,
                Meaning::Player | Meaning::Bookmark(_) | Meaning::Ended(_) => false,
                _ if !keeps_all && !plan.finds.contains(&variable) => true,
                _ => {
                    self.handling.is_portable[variable.index()]
                        && (other[variable] <= carried) == (end[variable] <= carried)
                }
            };
            let keeps_the_plan = plan
                .givens
                .iter()
                .all(|atom| atom.admits(other[atom.variable]) || !self.traits.is_steady(atom.variable));
            keeps_the_plan && self.traits.steady_variables().all(is_as_good)
        };
        let outing = pruned(&self.machine, round.start, round.steps_to(round.best), will_do);
        let (length, cost) = (outing.steps.len(), best.cost);
        round.tidied = length;
        let tidier = self.milestone(outing, best.history.clone(), round.weights, budget)?;
        if let Some(tidier) = tidier.filter(|tidier| length < best.length && tidier.cost <= cost + 4) {
            (round.best, round.idle) = (round.milestones.len(), 0);
            round.milestones.push(Milestone { parent: Some(0), length, cell: !tidier.cell, ..tidier });
        }
        Ok(())
    }
}

impl Round<'_> {
    /// The lower, the better.
    fn worth(&self, milestone: &Milestone) -> i64 {
        i64::from(milestone.cost) - i64::from(self.curiosity * milestone.feats)
    }

    fn add(&mut self, milestone: Milestone) {
        if self.worth(&milestone) < self.worth(&self.milestones[self.best]) {
            (self.best, self.idle) = (self.milestones.len(), 0);
        }
        self.milestones.push(milestone);
    }

    /// From a milestone back to the start.
    fn chain_to(&self, end: usize) -> Vec<usize> {
        std::iter::successors(Some(end), |&index| self.milestones[index].parent).collect()
    }

    fn steps_to(&self, end: usize) -> Vec<Step> {
        self.chain_to(end)
            .iter()
            .rev()
            .flat_map(|&index| &self.milestones[index].outing.steps)
            .copied()
            .collect()
    }
}
