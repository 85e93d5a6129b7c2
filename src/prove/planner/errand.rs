//! An errand: a small best-first search over outings, for one fact or one command.

use super::Planner;
use super::estimate::RelaxedPlan;
use super::graph::{Label, Node};
use super::machine::Step;
use super::outings::{Breadth, Outing, Outings};
use crate::lower::Valuation;
use crate::prove::{Budget, BudgetExhausted};
use foldhash::HashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How many of an errand's blunders are looked into.
const MOST_BLUNDERS: usize = 3;
/// Added to the estimate of a state in which the player has only a few turns to live.
const COST_OF_DOOM: u32 = 15;
const TOLL_ON_A_BLUNDER: u32 = 10;

pub(super) struct Errand {
    pub target: Node,
    /// How many states it may weigh.
    pub patience: usize,
    /// Whether to pick up on the way what will be wanted later.
    pub is_provident: bool,
}

pub(super) enum Outcome {
    Done(Outing),
    /// With the way to wherever the goal seemed nearest, if that is not where it began.
    Failed(Option<Outing>),
}

struct Visit {
    outing: Outing,
    parent: Option<usize>,
    /// In steps, from the start of the errand.
    length: usize,
}

struct Search<'a> {
    errand: &'a Errand,
    label: Label,
    visits: Vec<Visit>,
    /// Each with its estimate, or at first its parent's. A visit comes back for a wider look.
    waiting: BinaryHeap<Reverse<(u32, usize, usize, Breadth)>>,
    seen: HashSet<u64>,
    /// The values that some outing has given a variable. One that nothing asked for must bring a new one.
    values_met: HashSet<(usize, u32)>,
    /// What must come first, and the steps that must wait for it.
    prerequisites: Vec<Node>,
    postponed: Vec<Step>,
    /// The steps that have lost the game.
    shunned: Vec<Step>,
    blunders: usize,
    has_sought_a_cure: bool,
    /// The best visit that did the errand, but left the player only a few turns to live.
    reckless: (u32, usize),
    /// The visit that came nearest to the goal, and the one that came nearest to the target, each with its estimate.
    best: (u32, usize),
    furthest: (u32, usize),
}

impl Planner {
    pub(super) fn run_errand(
        &mut self,
        errand: &Errand,
        start: &Valuation,
        budget: &mut Budget,
    ) -> Result<Outcome, BudgetExhausted> {
        let search = &mut Search::new(errand, self.estimator.graph.labels[errand.target as usize], start);
        search.seen.insert(self.traits.key(start));
        let mut patience = errand.patience;
        while let Some(Reverse((promise, _, index, breadth))) = search.waiting.pop().filter(|_| patience > 0)
        {
            patience -= 1;
            let values = &search.visits[index].outing.values.clone();
            if self.machine.goal.holds(values) {
                return Ok(Outcome::Done(search.way_to(index)));
            }
            if !self.is_hopeful(values, budget)? {
                if self.learn_from_blunder(search, index, promise, budget)? {
                    patience += errand.patience / 2;
                }
                continue;
            }
            let is_done = index > 0 && self.is_done(search, &search.visits[index].outing);
            let is_doomed = index > 0 && breadth == Breadth::Nearest && self.machine.is_doomed(values);
            if is_done && (!is_doomed || promise > 0) {
                return Ok(Outcome::Done(search.way_to(index)));
            }
            let whole =
                self.estimator.plan(&[self.estimator.graph.goal], values).expect("the goal can be reached");
            if is_done {
                search.reckless = search.reckless.min((whole.cost, index));
            }
            let Some(plan) = self.plan_for(search, values) else { continue };
            let estimate = plan.cost + if is_doomed { COST_OF_DOOM } else { 0 };
            search.furthest = search.furthest.min((estimate, index));

            let parent = search.visits[index]
                .parent
                .filter(|&parent| is_doomed && !self.machine.is_doomed(&search.visits[parent].outing.values));
            if let Some(parent) = parent
                && self.seek_cure(search, parent, budget)?
            {
                patience += errand.patience;
                search.wait(0, parent, Breadth::Nearest);
                search.wait(estimate + COST_OF_DOOM, index, breadth);
            } else if breadth == Breadth::Nearest && (is_done || estimate > promise + 2) {
                // It waited under its parent's estimate, and its own is worse.
                search.wait(estimate, index, breadth);
                patience += usize::from(!is_done);
            } else {
                self.expand(search, index, &plan, &whole, breadth);
            }
        }
        if search.reckless.1 > 0 {
            return Ok(Outcome::Done(search.way_to(search.reckless.1)));
        }
        let furthest = search.furthest.1;
        self.seek_cure(search, furthest, budget)?;
        Ok(Outcome::Failed((search.best.1 > 0).then(|| search.way_to(search.best.1))))
    }

    fn is_done(&self, search: &Search, outing: &Outing) -> bool {
        match search.label {
            Label::Fact(fact) => {
                fact.has_come_about(&search.visits[0].outing.values, &outing.values, self.handling.carried)
            }
            label => outing.steps.last().is_some_and(|&step| label == Label::Command(step)),
        }
    }

    /// For the state that has just been explored. It leads to the prerequisites first, but its cost is that of all.
    fn plan_for(&mut self, search: &Search, values: &Valuation) -> Option<RelaxedPlan> {
        let mut aims = search.prerequisites.clone();
        aims.retain(|&aim| self.estimator.cost(aim).is_some());
        let ahead = self.estimator.plan(&aims, values).filter(|plan| !plan.subgoals.is_empty());
        aims.push(search.errand.target);
        let plan = self.estimator.plan(&aims, values)?;
        Some(match ahead {
            Some(ahead) => RelaxedPlan { cost: plan.cost + 6, is_a_prelude: true, ..ahead },
            None => plan,
        })
    }

    fn expand(
        &mut self,
        search: &mut Search,
        index: usize,
        plan: &RelaxedPlan,
        whole: &RelaxedPlan,
        breadth: Breadth,
    ) {
        let (values, length) = (&search.visits[index].outing.values.clone(), search.visits[index].length);
        search.best = search.best.min((whole.cost, index));
        let (pickups, spare) = self.handling.baggage(plan, whole, &mut self.dice);
        let shunned = [&search.shunned[..], if plan.is_a_prelude { &search.postponed } else { &[] }].concat();
        let pickups = if search.errand.is_provident { &pickups[..] } else { &[] };
        let outings = Outings {
            machine: &self.machine,
            handling: &self.handling,
            plan,
            breadth,
            target: search.label,
            shunned: &shunned,
            pickups,
            spare: &spare,
        };
        for outing in outings.from(values) {
            let is_done = self.is_done(search, &outing) || self.machine.goal.holds(&outing.values);
            let is_worth_a_look =
                is_done || breadth != Breadth::Any || self.is_novel(search, values, &outing.values);
            if is_worth_a_look && search.seen.insert(self.traits.key(&outing.values) ^ u64::from(is_done)) {
                let promise = match breadth {
                    _ if is_done => 0,
                    Breadth::Any => plan.cost + 3,
                    _ => plan.cost.saturating_sub(3),
                };
                search.visits.push(Visit {
                    parent: Some(index),
                    length: length + outing.steps.len(),
                    outing,
                });
                search.wait(promise, search.visits.len() - 1, Breadth::Nearest);
            }
        }
        match breadth {
            Breadth::Nearest => search.wait(plan.cost + 1, index, Breadth::Helpful),
            Breadth::Helpful => search.wait(plan.cost + 4, index, Breadth::Any),
            Breadth::Any => {}
        }
    }

    fn is_novel(&self, search: &mut Search, before: &Valuation, after: &Valuation) -> bool {
        let changed = self.traits.steady_variables().filter(|&variable| before[variable] != after[variable]);
        changed.filter(|&variable| search.values_met.insert((variable.index(), after[variable]))).count() > 0
    }

    /// For a visit from which the goal is out of reach. Returns whether the errand has begun again, the wiser.
    fn learn_from_blunder(
        &mut self,
        search: &mut Search,
        index: usize,
        promise: u32,
        budget: &mut Budget,
    ) -> Result<bool, BudgetExhausted> {
        search.blunders += 1;
        let Some(parent) = search.visits[index].parent.filter(|_| search.blunders <= MOST_BLUNDERS) else {
            return Ok(false);
        };
        let (before, outing) = (&search.visits[parent].outing.values, &search.visits[index].outing);
        let safe_steps = self.first_hopeless_step(before, &outing.steps, budget)?;
        let (blunder, brink) =
            (outing.steps[safe_steps], self.machine.after_all(&outing.steps[..safe_steps], before));
        if self.take_precaution(&brink, blunder, budget)? {
            search.begin_again();
            return Ok(true);
        }
        let mut omissions = self.omissions(before, &outing.values, blunder, budget)?;
        omissions.retain(|omission| !search.prerequisites.contains(omission));
        if omissions.is_empty() {
            if !search.shunned.contains(&blunder) {
                search.shunned.push(blunder);
                search.wait(promise, parent, Breadth::Nearest);
            }
            self.estimator.shun(blunder, TOLL_ON_A_BLUNDER);
            return Ok(false);
        }
        search.prerequisites.extend(omissions);
        search.postponed.push(blunder);
        search.begin_again();
        Ok(true)
    }

    /// Once in an errand: looks for what would let the player get on from a visit, and live. Returns whether it found any.
    fn seek_cure(
        &mut self,
        search: &mut Search,
        index: usize,
        budget: &mut Budget,
    ) -> Result<bool, BudgetExhausted> {
        let values = &search.visits[index].outing.values.clone();
        if std::mem::replace(&mut search.has_sought_a_cure, true) || !self.explore(values, budget)? {
            return Ok(false);
        }
        let Some(plan) = self.plan_for(search, values) else { return Ok(false) };
        Ok(self.take_advice(values, &plan, search.errand.target))
    }
}

impl<'a> Search<'a> {
    fn new(errand: &'a Errand, label: Label, start: &Valuation) -> Self {
        let outing = Outing { steps: Vec::new(), values: start.clone() };
        Self {
            errand,
            label,
            visits: vec![Visit { outing, parent: None, length: 0 }],
            waiting: BinaryHeap::from([Reverse((u32::MAX - 2, 0, 0, Breadth::Nearest))]),
            seen: HashSet::default(),
            values_met: HashSet::default(),
            prerequisites: Vec::new(),
            postponed: Vec::new(),
            shunned: Vec::new(),
            blunders: 0,
            has_sought_a_cure: false,
            reckless: (u32::MAX, 0),
            best: (u32::MAX, 0),
            furthest: (u32::MAX, 0),
        }
    }

    fn begin_again(&mut self) {
        (self.seen, self.waiting) = Default::default();
        self.wait(0, 0, Breadth::Nearest);
    }

    fn wait(&mut self, promise: u32, index: usize, breadth: Breadth) {
        self.waiting.push(Reverse((promise, self.visits[index].length, index, breadth)));
    }

    fn way_to(&self, end: usize) -> Outing {
        let chain = Vec::from_iter(std::iter::successors(Some(end), |&index| self.visits[index].parent));
        let steps = chain.iter().rev().flat_map(|&index| &self.visits[index].outing.steps);
        Outing { steps: steps.copied().collect(), values: self.visits[end].outing.values.clone() }
    }
}
