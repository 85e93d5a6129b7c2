//! Forward search: greedy best-first over trips, aimed by the relaxed plan.
//!
//! It keeps every state that it has met, and assumes nothing about which way facts change. It finds plays
//! quickly; it proves that there is none only when it runs out of states.

mod errand;
mod probe;
mod shortest;
mod trips;

pub(super) use probe::losing_play;
pub(super) use shortest::shortest;
pub(super) use trips::Bounds;

use super::relax::{Relaxation, RelaxedPlan};
use super::{Budget, BudgetExhausted};
use crate::lower::{Condition, Meaning, OperatorId, Task, Valuation};
use indexmap::IndexMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use trips::{Arrival, Extent, Pricing, Trips};

/// The operators of a play, in order.
pub(super) type Path = Vec<OperatorId>;

/// How many positions in a room a first look walks on from. Each further look allows four times as many.
const FIRST_VISITS: u32 = 8;

pub(super) struct Search<'a> {
    task: &'a Task,
    relaxation: Relaxation,
}

/// The states met, each with the one before it and the trip between.
#[derive(Default)]
struct Tree(IndexMap<Valuation, Option<(usize, Path)>, foldhash::fast::RandomState>);

impl Tree {
    fn path_to(&self, mut node: usize) -> Path {
        let mut trips = Vec::new();
        while let Some((parent, trip)) = &self.0[node] {
            trips.push(trip);
            node = *parent;
        }
        trips.into_iter().rev().flatten().copied().collect()
    }

    fn state(&self, node: usize) -> &Valuation {
        self.0.get_index(node).expect("states are never removed").0
    }

    /// The new node, or `None` if the state has been met before.
    fn add(&mut self, parent: usize, arrival: &Arrival) -> Option<usize> {
        let is_new = !self.0.contains_key(arrival.values);
        is_new.then(|| self.0.insert_full(arrival.values.clone(), Some((parent, arrival.operators()))).0)
    }
}

/// What one look at a state's trips came to.
#[derive(Default)]
struct Expansion {
    goal: Option<usize>,
    /// The nearest first.
    children: Vec<usize>,
    is_complete: bool,
}

impl<'a> Search<'a> {
    /// `aim` must hold in every state that counts as the goal.
    pub fn new(task: &'a Task, aim: &Condition) -> Self {
        Self { task, relaxation: Relaxation::new(task, aim) }
    }

    /// A play from `start` to a goal, or `None` if there is none within the bounds.
    pub fn run(
        &mut self,
        start: &Valuation,
        bounds: Bounds,
        budget: &mut Budget,
    ) -> Result<Option<Path>, BudgetExhausted> {
        if (bounds.is_goal)(start) || self.task.is_over(start) {
            return Ok((bounds.is_goal)(start).then(Path::new));
        }
        let mut tree = Tree::default();
        tree.0.insert(start.clone(), None);
        // A node waits under its parent's estimate, which is called deferred evaluation. Ties go to the latest.
        // It is first given one helpful trip, and comes back for the others, with a wider look each time.
        let (mut waiting, mut pushes) = (BinaryHeap::from([(Reverse(0), 0, 0, 0)]), 0);
        while let Some((_, _, node, looks)) = waiting.pop() {
            budget.spend(self.relaxation.size())?;
            let Some(plan) = self.relaxation.plan(self.task, tree.state(node)) else { continue };
            let expansion = match looks {
                0 => self.helpful_trip(&mut tree, node, &plan, bounds, budget)?,
                _ => self.expand(&mut tree, node, None, visits_at(looks - 1), bounds, budget)?,
            };
            if let Some(goal) = expansion.goal {
                return Ok(Some(tree.path_to(goal)));
            }
            let mut push = |priority: u32, node, looks| {
                pushes += 1;
                waiting.push((Reverse(priority), pushes, node, looks));
            };
            if !expansion.is_complete {
                let delay = if looks == 0 && expansion.children.is_empty() { 0 } else { 2 * (looks + 1) };
                push(plan.len + delay, node, looks + 1);
            }
            expansion.children.into_iter().rev().for_each(|child| push(plan.len, child, 0));
        }
        Ok(None)
    }

    /// The nearest trip that the relaxed plan wants. It may take a wait for a patrol to go right round.
    fn helpful_trip(
        &self,
        tree: &mut Tree,
        node: usize,
        plan: &RelaxedPlan,
        bounds: Bounds,
        budget: &mut Budget,
    ) -> Result<Expansion, BudgetExhausted> {
        if self.task.has_rules {
            let is_new = |values: &Valuation| !tree.0.contains_key(values);
            if let Some((values, path)) =
                errand::nearest(self.task, tree.state(node), plan, bounds, is_new, budget)?
            {
                let is_goal = (bounds.is_goal)(&values);
                let child = tree.0.insert_full(values, Some((node, path))).0;
                return Ok(Expansion {
                    goal: is_goal.then_some(child),
                    children: vec![child],
                    is_complete: false,
                });
            }
        }
        let lengths = self.task.variables.iter().map(|(_, variable)| match variable.meaning {
            Meaning::Phase(length) => length,
            _ => 0,
        });
        let longest_loop = lengths.take(self.task.variables.position_len()).max().unwrap_or(0);
        for looks in 0.. {
            let expansion = self.expand(tree, node, Some(plan), visits_at(looks), bounds, budget)?;
            if !expansion.children.is_empty() || expansion.is_complete || visits_at(looks) > 2 * longest_loop
            {
                return Ok(Expansion { is_complete: false, ..expansion });
            }
        }
        unreachable!("the visits outgrow any loop")
    }

    /// Adds the trips from a node to the tree: all of them, or the first that a relaxed plan wants.
    fn expand(
        &self,
        tree: &mut Tree,
        node: usize,
        plan: Option<&RelaxedPlan>,
        visits_per_room: u32,
        bounds: Bounds,
        budget: &mut Budget,
    ) -> Result<Expansion, BudgetExhausted> {
        let trips = Trips { task: self.task, bounds, pricing: Pricing::Careful, visits_per_room };
        let (start, mut expansion) = (tree.state(node).clone(), Expansion::default());
        let extent = trips.explore(&start, budget, |arrival| {
            let is_helpful = |plan: &RelaxedPlan| {
                arrival.changes.iter().any(|&(variable, _)| plan.wants(variable, arrival.values[variable]))
            };
            let is_wanted = arrival.is_goal || plan.is_none_or(is_helpful);
            let Some(child) = is_wanted.then(|| tree.add(node, arrival)).flatten() else {
                return ControlFlow::Continue(());
            };
            expansion.children.push(child);
            expansion.goal = arrival.is_goal.then_some(child);
            if arrival.is_goal || plan.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        budget.spend((1 + expansion.children.len()) * (16 + self.task.variables.len()))?;
        Ok(Expansion { is_complete: extent == Extent::All, ..expansion })
    }
}

fn visits_at(looks: u32) -> u32 {
    FIRST_VISITS.saturating_mul(4u32.saturating_pow(looks))
}

#[test]
fn a_look_at_all_the_trips_ends_at_the_first_that_reaches_the_goal() {
    use crate::lower::Scope;
    let game = &crate::testing::example::example(
        "Hall | e2 n3\nVault | | $gold\nLane | n4\nShed | | key\nSty | | !rat<key",
        "",
    );
    let scope = Scope::for_verdicts(game.world(), Scope::standing_in(game.world(), game.state()));
    let (task, mut tree) = (Task::new(game.world(), game.state(), &scope), Tree::default());
    tree.0.insert(task.initial.clone(), None);
    let bounds = Bounds { is_goal: &|values| task.goal.holds(values), is_allowed: &|_| true };
    let look = Search::new(&task, &task.goal).expand(&mut tree, 0, None, 8, bounds, &mut Budget::default());
    assert!(look.unwrap().goal.is_some());
}
