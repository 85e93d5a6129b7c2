//! A state at the end of an errand, weighed by what the play so far has done and what is left.
//!
//! A relaxed plan's length goes up and down as things are carried about and doors are opened and shut. So, as with
//! landmarks, most of the weight is on those of its subgoals that the play has never yet brought about.

use super::Planner;
use super::graph::{Fact, Node};
use super::machine::Step;
use super::outings::Outing;
use super::traits::hash;
use crate::lower::Valuation;
use crate::prove::{Budget, BudgetExhausted};
use fixedbitset::FixedBitSet;

const COST_OF_A_LANDMARK: u32 = 4;
const COST_OF_DOOM: u32 = 60;
/// When all of it is used up.
const COST_OF_A_SUPPLY: u32 = 20;
/// Added for a target that has been reached before, and for one that the relaxed plan does without.
const DISTANCE_OF_THE_OLD: u32 = 50;
const DISTANCE_OF_THE_UNPLANNED: u32 = 40;

pub(super) struct Milestone {
    /// From its parent.
    pub outing: Outing,
    pub parent: Option<usize>,
    /// In steps, from the start.
    pub length: usize,
    pub history: History,
    pub cost: u32,
    /// How much of that is owed to what earlier rounds left undone.
    pub emphasis: u32,
    /// How much of what can be done the play has done.
    pub feats: u32,
    /// Milestones that have done the same have the same.
    pub cell: u64,
    /// The errands that can be run from here, each with how far off it looks.
    pub targets: Vec<(Node, u32)>,
    /// Those of its relaxed plan.
    pub subgoals: Vec<Node>,
    pub tried: Vec<Node>,
}

#[derive(Clone)]
pub(super) struct History {
    /// The facts that have held.
    pub facts: FixedBitSet,
    /// The rules' commands that have been given.
    deeds: FixedBitSet,
}

impl Planner {
    pub(super) fn history_at(
        &mut self,
        start: &Valuation,
        budget: &mut Budget,
    ) -> Result<History, BudgetExhausted> {
        self.explore(start, budget)?;
        let mut facts = FixedBitSet::with_capacity(self.estimator.size());
        facts.extend(
            self.estimator
                .graph
                .facts
                .values()
                .filter(|&&node| self.estimator.is_given(node))
                .map(|&node| node as usize),
        );
        Ok(History { facts, deeds: FixedBitSet::with_capacity(self.machine.operators.len()) })
    }

    pub(super) fn extend(&self, history: &mut History, start: &Valuation, steps: &[Step]) {
        let (mut before, mut after) = (start.clone(), start.clone());
        for &step in steps {
            self.machine.play(step, &mut after);
            history.deeds.extend(self.is_a_deed(step).then_some(step));
            for (variable, _) in self.machine.variables.iter().filter(|&(id, _)| before[id] != after[id]) {
                let facts = self.traits.facts_about[variable.index()].iter();
                let new =
                    facts.filter(|(fact, _)| fact.has_come_about(&before, &after, self.handling.carried));
                history.facts.extend(new.map(|&(_, node)| node as usize));
            }
            before.set_position(after.as_slice());
        }
    }

    /// `None` if the goal is out of reach. `weights` add to the cost of each fact that is still to be brought about.
    pub(super) fn milestone(
        &mut self,
        outing: Outing,
        history: History,
        weights: &[u32],
        budget: &mut Budget,
    ) -> Result<Option<Milestone>, BudgetExhausted> {
        let values = &outing.values;
        self.explore(values, budget)?;
        let Some(plan) = self.estimator.plan(&[self.estimator.graph.goal], values) else { return Ok(None) };
        let is_new = |node: &Node| !history.facts[*node as usize];
        let ends =
            plan.subgoals.iter().filter(|&&(fact, _)| self.is_an_end(fact, values)).map(|&(_, node)| node);
        let subgoals: Vec<_> = ends.chain(plan.rooms.iter().copied().filter(is_new)).collect();
        let new: Vec<_> = subgoals.iter().copied().filter(is_new).collect();

        let emphasis: u32 = new.iter().map(|&node| weights[node as usize]).sum();
        let mut cost = plan.cost / 2 + COST_OF_A_LANDMARK * new.len() as u32 + emphasis;
        // Some games end in a race, so doom counts for less near the goal.
        cost += if self.machine.is_doomed(values) { cost.min(COST_OF_DOOM) } else { 0 };
        for &(supply, most) in &self.traits.supplies {
            cost += COST_OF_A_SUPPLY * most.saturating_sub(values[supply]) / most;
        }

        let mut targets = Vec::new();
        for node in &subgoals {
            let Some(plan) = self.estimator.plan(&[*node], values) else { continue };
            let on_the_way = plan.subgoals.iter().map(|&(_, node)| node).chain(plan.rooms);
            let depth = on_the_way.filter(|other| other != node && new.contains(other)).count() as u32;
            targets.push((
                *node,
                (plan.cost + if is_new(node) { 3 } else { DISTANCE_OF_THE_OLD }) * (1 + depth),
            ));
        }
        let feats = self.traits.feats.iter().copied().filter(is_new);
        let deeds = history
            .deeds
            .zeroes()
            .filter(|&step| self.is_a_deed(step))
            .flat_map(|step| &self.estimator.commands[step]);
        let others = feats
            .chain(deeds.copied())
            .filter_map(|node| Some((node, self.estimator.cost(node)? + DISTANCE_OF_THE_UNPLANNED)));
        targets.extend(others);

        let done = self.traits.feats.iter().copied().filter(|node| !is_new(node));
        let done = Vec::from_iter(done.chain(history.deeds.ones().map(|step| step as u32)));
        let (feats, cell) = (done.len() as u32, hash(done.into_iter()));
        Ok(Some(Milestone {
            outing,
            parent: None,
            length: 0,
            history,
            cost,
            emphasis,
            feats,
            cell,
            targets,
            subgoals,
            tried: Vec::new(),
        }))
    }

    fn is_a_deed(&self, step: Step) -> bool {
        self.machine.operators[step].rule.is_some() && !self.handling.is_handling[step]
    }

    /// Merely to be rid of a thing is not one.
    fn is_an_end(&self, fact: Fact, values: &Valuation) -> bool {
        match fact {
            Fact::Holds(atom) if self.handling.is_portable[atom.variable.index()] => atom.value().is_some(),
            Fact::Found(place, _) => values[place] != self.handling.carried,
            _ => true,
        }
    }
}
