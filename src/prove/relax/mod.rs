//! The delete relaxation: what could be brought about if nothing that once held ever ceased to.
//!
//! It over-approximates real play, so what it cannot reach is out of reach for certain. What it does reach,
//! it reaches by a *relaxed plan*, whose size estimates the work that is left (the FF heuristic).

mod graph;
mod shortfall;

pub(super) use graph::{Change, Label};

use crate::lower::{Atom, Condition, Task, Valuation, VariableId};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use graph::{Graph, Node, SOURCE};

pub(super) struct Relaxation {
    graph: Graph,
    /// For each node, how many more of its inputs must be reached.
    lacking: Vec<u32>,
    /// For each node that was reached, the input that came last, which for an "or" is its only reason.
    supporters: Vec<Node>,
    /// The nodes reached, in order.
    reached: Vec<Node>,
}

/// The facts that a relaxed plan brings about.
pub(super) struct RelaxedPlan {
    subgoals: HashMap<VariableId, Vec<Atom>>,
    pub len: u32,
}

impl RelaxedPlan {
    /// Whether a variable's new value is one that the plan wants.
    pub fn wants(&self, variable: VariableId, value: u32) -> bool {
        self.subgoals.get(&variable).is_some_and(|atoms| atoms.iter().any(|atom| atom.admits(value)))
    }

    /// Whether a count has come nearer to what the plan wants.
    pub fn is_nearer(&self, variable: VariableId, before: u32, after: u32) -> bool {
        let is_approached = |atom: &Atom| atom.is_approached(before, after);
        self.subgoals.get(&variable).is_some_and(|atoms| atoms.iter().any(is_approached))
    }
}

impl Relaxation {
    pub fn new(task: &Task, goal: &Condition) -> Self {
        let graph = Graph::new(task, goal);
        let (lacking, supporters) = (graph.arities.clone(), vec![SOURCE; graph.arities.len()]);
        Self { graph, lacking, supporters, reached: Vec::new() }
    }

    /// About what one [`Self::plan`] costs, in steps.
    pub fn size(&self) -> usize {
        self.graph.arities.len()
    }

    /// `None` if the goal is out of reach from this state.
    pub fn plan(&mut self, task: &Task, values: &Valuation) -> Option<RelaxedPlan> {
        let goal = self.graph.goal;
        self.explore(values, Some(goal), |_| true);
        if self.lacking[goal as usize] > 0 {
            return None;
        }
        let mut plan = RelaxedPlan { subgoals: HashMap::default(), len: 0 };
        let (mut is_needed, mut waiting) = (FixedBitSet::with_capacity(self.size()), vec![goal]);
        while let Some(node) = waiting.pop() {
            if node == SOURCE || is_needed.put(node as usize) {
                continue;
            }
            let supporter = self.supporters[node as usize];
            match self.graph.labels[node as usize] {
                Label::All => waiting.extend(self.graph.inputs.row(node as usize)),
                Label::Atom(atom)
                    if supporter != SOURCE && !task.variables[atom.variable].meaning.is_position() =>
                {
                    plan.subgoals.entry(atom.variable).or_default().push(atom);
                    plan.len += 1;
                    waiting.push(supporter);
                }
                _ => waiting.push(supporter),
            }
        }
        Some(plan)
    }

    /// All that can be reached through what `is_allowed`, the nearest first.
    pub fn reachable(
        &mut self,
        values: &Valuation,
        is_allowed: impl Fn(Label) -> bool,
    ) -> impl Iterator<Item = Label> {
        self.explore(values, None, is_allowed);
        self.reached.iter().map(|&node| self.graph.labels[node as usize])
    }

    /// Breadth first, until `goal` is reached.
    fn explore(&mut self, values: &Valuation, goal: Option<Node>, is_allowed: impl Fn(Label) -> bool) {
        let Self { graph, lacking, supporters, reached } = self;
        lacking.copy_from_slice(&graph.arities);
        reached.clear();
        reached.push(SOURCE);
        for &(_, node) in graph.atoms.iter().filter(|(atom, _)| atom.admits(values[atom.variable])) {
            (lacking[node as usize], supporters[node as usize]) = (0, SOURCE);
            reached.push(node);
        }
        let mut done = 0;
        while let Some(&node) = reached.get(done).filter(|&&node| Some(node) != goal) {
            for &next in graph.outputs.row(node as usize) {
                let lacks = &mut lacking[next as usize];
                if *lacks > 1 {
                    *lacks -= 1;
                } else if *lacks == 1 && is_allowed(graph.labels[next as usize]) {
                    (*lacks, supporters[next as usize]) = (0, node);
                    reached.push(next);
                }
            }
            done += 1;
        }
    }
}
