//! What the planner learns from its mistakes. All of it is only advice, which later errands may overrule.

use super::Planner;
use super::estimate::RelaxedPlan;
use super::graph::{Fact, Node};
use super::machine::Step;
use super::outings::{Breadth, Outings};
use crate::lower::Valuation;
use crate::prove::{Budget, BudgetExhausted};

impl Planner {
    /// The index of the first of some steps after which there is no hope. There is none after the last.
    pub(super) fn first_hopeless_step(
        &mut self,
        start: &Valuation,
        steps: &[Step],
        budget: &mut Budget,
    ) -> Result<usize, BudgetExhausted> {
        let (mut hopeful, mut hopeless) = (0, steps.len());
        while hopeless - hopeful > 1 {
            // It is usually near the end.
            let middle = hopeless - 1 - (hopeless - hopeful - 1) / 3;
            let values = self.machine.after_all(&steps[..middle], start);
            if self.is_hopeful(&values, budget)? { hopeful = middle } else { hopeless = middle }
        }
        Ok(hopeless - 1)
    }

    /// What the goal needs, could have been seen to before a blunder, and cannot be after it.
    pub(super) fn omissions(
        &mut self,
        before: &Valuation,
        after: &Valuation,
        blunder: Step,
        budget: &mut Budget,
    ) -> Result<Vec<Node>, BudgetExhausted> {
        self.explore(before, budget)?;
        let whole = self.estimator.plan(&[self.estimator.graph.goal], before);
        // If the plan does without that step, it is simply one to avoid.
        let Some(whole) = whole.filter(|whole| whole.commands.contains(&blunder)) else {
            return Ok(Vec::new());
        };
        let mut wanted = Vec::new();
        for &(fact, node) in &whole.subgoals {
            let needs_it =
                self.estimator.plan(&[node], before).is_some_and(|plan| plan.commands.contains(&blunder));
            wanted.extend((matches!(fact, Fact::Holds(_)) && !needs_it).then_some(node));
        }
        let carried = self.handling.carried;
        let was_dropped = whole
            .givens
            .iter()
            .filter(|atom| atom.value() == Some(carried) && after[atom.variable] < carried);
        wanted.extend(was_dropped.map(|&atom| self.estimator.graph.facts[&Fact::Holds(atom)]));
        self.explore(after, budget)?;
        wanted.retain(|&node| self.estimator.cost(node).is_none());
        Ok(wanted)
    }

    /// Looks for a fact that would have kept an automatic rule from making a step a blunder. If there is one that is news,
    /// it is made part of every later plan that takes the step.
    pub(super) fn take_precaution(
        &mut self,
        brink: &Valuation,
        blunder: Step,
        budget: &mut Budget,
    ) -> Result<bool, BudgetExhausted> {
        let ruin = self.machine.after_all(&[blunder], brink);
        self.explore(brink, budget)?;
        let mut suppositions = self.traits.suppositions.clone();
        suppositions.retain(|&(atom, _, cure)| {
            !atom.admits(brink[atom.variable]) && self.estimator.cost(cure).is_some()
        });
        self.dice.shuffle(&mut suppositions);
        for (atom, value, cure) in suppositions {
            let mut supposed = brink.clone();
            supposed[atom.variable] = value;
            let Some(outcome) = self.machine.after(blunder, &mut supposed) else { continue };
            let differs = |variable| variable != atom.variable && outcome[variable] != ruin[variable];
            if self.traits.steady_variables().any(differs) && self.is_hopeful(&outcome, budget)? {
                let is_news = self.estimator.advise(blunder, cure);
                return Ok(is_news);
            }
        }
        Ok(false)
    }

    /// Where no outing that a plan wants leaves the player safe, an automatic rule may be to blame, which the relaxation
    /// cannot see. So each fact that those rules ask about is supposed in turn. One that lets the player get on is
    /// made part of every later plan that needs the same step. Returns whether there is one.
    pub(super) fn take_advice(&mut self, values: &Valuation, plan: &RelaxedPlan, target: Node) -> bool {
        let Self { machine, handling, estimator, traits, dice, .. } = self;
        let (label, (_, spare)) =
            (estimator.graph.labels[target as usize], handling.baggage(plan, plan, dice));
        let outings = Outings {
            machine,
            handling,
            plan,
            breadth: Breadth::Nearest,
            target: label,
            shunned: &[],
            pickups: &[],
            spare: &spare,
        };
        let gain_from = |start: &Valuation| {
            let outing = outings.from(start).into_iter().find(|outing| !machine.is_doomed(&outing.values))?;
            let is_gained =
                |(fact, _): &&(Fact, Node)| fact.has_come_about(start, &outing.values, handling.carried);
            Some(plan.subgoals.iter().find(is_gained).map_or(target, |&(_, node)| node))
        };
        if gain_from(values).is_some() {
            return false;
        }
        let mut suppositions = traits.suppositions.clone();
        dice.shuffle(&mut suppositions);
        for (atom, value, cure) in suppositions {
            let is_planned = plan.subgoals.iter().any(|&(_, node)| node == cure);
            let mut supposed = values.clone();
            supposed[atom.variable] = value;
            if !atom.admits(values[atom.variable])
                && !is_planned
                && let Some(gain) = gain_from(&supposed)
            {
                estimator.advice[gain as usize] = Some(cure);
                return true;
            }
        }
        false
    }
}
