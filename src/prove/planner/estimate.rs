//! The additive estimate over the graph, and the relaxed plans that it gives.

use super::graph::{ALWAYS, COST_OF_A_DEED, Fact, Graph, Label, Node};
use super::machine::{Machine, Step};
use crate::dice::Dice;
use crate::lower::{Atom, PLAYER, Valuation, VariableId};

const UNREACHED: u32 = u32::MAX;
/// Costs stop here, so that nodes can wait in a bucket for each cost.
const MOST_COST: u32 = 2_000;
const MOST_REPETITIONS: u32 = 12;
const MOST_TOLL: u32 = 60;
/// Of a plan that cannot take the advice that it has been given.
const COST_WITHOUT_A_CURE: u32 = 60;

pub(super) struct Estimator {
    pub graph: Graph,
    /// For each operator, its nodes.
    pub commands: Vec<Vec<Node>>,
    /// For each node, a fact that it has been found to need as well.
    pub advice: Vec<Option<Node>>,
    atoms: Vec<(Atom, Node)>,
    meetings: Vec<(VariableId, VariableId, Node)>,
    counts: Vec<(Atom, i64, Node)>,
    /// Each [`Fact::Found`], with whether it is settled.
    finds: Vec<(VariableId, bool, Node)>,
    /// For each room: the nodes for being there, and for being settled there.
    rooms: Vec<[Node; 2]>,
    fresh: Vec<Tally>,
    tallies: Vec<Tally>,
    /// For each node, the input that reached it. That of a fact that holds already is [`ALWAYS`].
    supporters: Vec<Node>,
    /// The edges that only this state has, as linked lists: from a room to each thing that lies there.
    first_find: Vec<Node>,
    next_find: Vec<Node>,
    buckets: Vec<Vec<Node>>,
    visits: Vec<u32>,
    visit: u32,
}

#[derive(Clone, Copy)]
struct Tally {
    /// For a node that needs all of its inputs, how many are not reached yet. For any other, [`UNREACHED`].
    lacking: u32,
    cost: u32,
}

#[derive(Default)]
pub(super) struct RelaxedPlan {
    pub cost: u32,
    pub commands: Vec<Step>,
    pub rooms: Vec<Node>,
    pub finds: Vec<VariableId>,
    /// Whether it leads only to what must come first.
    pub is_a_prelude: bool,
    /// The rooms in which automatic rules are to fire.
    pub waits: Vec<Option<u32>>,
    /// What it brings about, apart from where the player is.
    pub subgoals: Vec<(Fact, Node)>,
    /// What it relies on that holds already.
    pub givens: Vec<Atom>,
}

impl RelaxedPlan {
    /// The things that it wants `carried`, with `true`, and those that it wants not to be.
    pub fn wishes(&self, carried: u32) -> Vec<(VariableId, bool)> {
        let subgoals = self
            .subgoals
            .iter()
            .filter_map(|&(fact, _)| if let Fact::Holds(atom) = fact { Some(atom) } else { None });
        let telling = self
            .givens
            .iter()
            .copied()
            .chain(subgoals)
            .filter(|atom| !(atom.is_outside && atom.admits(carried)));
        telling.map(|atom| (atom.variable, atom.admits(carried))).collect()
    }
}

impl Estimator {
    pub fn new(graph: Graph, machine: &Machine) -> Self {
        let (rooms, mut commands) = (machine.rooms.len(), vec![Vec::new(); machine.operators.len()]);
        let mut meetings = Vec::new();
        let (mut atoms, mut counts, mut finds, mut fresh) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (node, &label) in (0..).zip(&graph.labels) {
            match label {
                Label::Fact(Fact::Holds(atom)) if atom.variable != PLAYER => atoms.push((atom, node)),
                Label::Fact(Fact::Found(place, is_settled)) => finds.push((place, is_settled, node)),
                Label::Fact(Fact::Beside(one, other)) => meetings.push((one, other, node)),
                Label::Command(step) => commands[step].push(node),
                Label::Count(atom, amount) => counts.push((atom, amount, node)),
                _ => {}
            }
            fresh.push(match label.needs_all_inputs() {
                true => Tally {
                    lacking: graph.inputs.row(node as usize).len() as u32,
                    cost: graph.costs[node as usize],
                },
                false => Tally { lacking: UNREACHED, cost: UNREACHED },
            });
        }
        let nodes_for = |room| {
            [Fact::Holds(super::graph::equals(PLAYER, room)), Fact::Settled(room)]
                .map(|fact| graph.facts[&fact])
        };
        let rooms = (0..rooms as u32).map(nodes_for).collect();
        let nodes = vec![ALWAYS; fresh.len()];
        Self {
            commands,
            advice: vec![None; fresh.len()],
            graph,
            atoms,
            meetings,
            counts,
            finds,
            rooms,
            tallies: fresh.clone(),
            fresh,
            supporters: nodes.clone(),
            first_find: nodes.clone(),
            next_find: nodes.clone(),
            buckets: vec![Vec::new(); MOST_COST as usize + 1],
            visits: nodes,
            visit: 0,
        }
    }

    pub fn size(&self) -> usize {
        self.fresh.len()
    }

    /// As of the latest [`Self::explore`].
    pub fn cost(&self, node: Node) -> Option<u32> {
        let Tally { lacking, cost } = self.tallies[node as usize];
        (cost != UNREACHED && (lacking == 0 || lacking == UNREACHED)).then_some(cost)
    }

    /// Makes an operator look dearer, so that relaxed plans take another way if there is one.
    pub fn shun(&mut self, step: Step, toll: u32) {
        for &node in &self.commands[step] {
            let cost = &mut self.fresh[node as usize].cost;
            *cost = (*cost + toll).min(MOST_TOLL);
        }
    }

    /// Makes a fact part of every plan that uses an operator. Returns whether it was not already.
    pub fn advise(&mut self, step: Step, cure: Node) -> bool {
        let earlier = self.commands[step].iter().map(|&node| self.advice[node as usize].replace(cure));
        earlier.filter(|&earlier| earlier != Some(cure)).count() > 0
    }

    /// Drops the tolls and some of the advice, and shuns a few operators at random, so that other plans come up.
    pub fn forget_some(&mut self, dice: &mut Dice) {
        for step in 0..self.commands.len() {
            self.commands[step]
                .iter()
                .for_each(|&node| self.fresh[node as usize].cost = self.graph.costs[node as usize]);
            if dice.one_in(8) {
                self.shun(step, dice.below(30) as u32);
            }
        }
        self.advice.iter_mut().for_each(|advice| _ = advice.take_if(|_| dice.one_in(4)));
    }

    pub fn is_given(&self, node: Node) -> bool {
        self.cost(node) == Some(0) && self.supporters[node as usize] == ALWAYS
    }

    pub fn atoms(&self) -> &[(Atom, Node)] {
        &self.atoms
    }

    /// Works out what each node costs from a state, and returns whether the goal can be reached.
    pub fn explore(&mut self, values: &Valuation) -> bool {
        self.tallies.copy_from_slice(&self.fresh);
        for &(atom, amount, node) in &self.counts {
            self.tallies[node as usize].cost = repetitions(atom, amount, values[atom.variable]);
        }
        self.rooms.iter().flatten().for_each(|&room| self.first_find[room as usize] = ALWAYS);
        for &(place, is_settled, node) in &self.finds {
            if let Some(room) = self.rooms.get(values[place] as usize) {
                let first = &mut self.first_find[room[usize::from(is_settled)] as usize];
                self.next_find[node as usize] = std::mem::replace(first, node);
            }
        }
        let given =
            self.atoms.iter().filter(|(atom, _)| atom.admits(values[atom.variable])).map(|&(_, node)| node);
        let rooms = self.rooms.len() as u32;
        let met = self
            .meetings
            .iter()
            .filter(|&&(one, other, _)| values[one] == values[other] && values[one] < rooms);
        for node in
            given.chain(met.map(|meeting| meeting.2)).chain(self.rooms[values.room().index()]).chain([ALWAYS])
        {
            (self.tallies[node as usize].cost, self.supporters[node as usize]) = (0, ALWAYS);
            self.buckets[0].push(node);
        }

        let (mut cost, mut dearest) = (0, 0);
        while cost <= dearest {
            while let Some(node) = self.buckets[cost as usize].pop() {
                if self.tallies[node as usize].cost == cost {
                    dearest = dearest.max(self.pass_on(node, cost));
                }
            }
            cost += 1;
        }
        self.cost(self.graph.goal).is_some()
    }

    /// Returns the highest cost at which something now waits.
    #[inline]
    fn pass_on(&mut self, node: Node, cost: u32) -> u32 {
        let mut dearest = 0;
        let mut find = self.first_find[node as usize];
        while find != ALWAYS {
            if cost < self.tallies[find as usize].cost {
                (self.tallies[find as usize].cost, self.supporters[find as usize]) = (cost, node);
                self.buckets[cost as usize].push(find);
            }
            find = self.next_find[find as usize];
        }
        for &next in self.graph.outputs.row(node as usize) {
            let tally = &mut self.tallies[next as usize];
            if tally.lacking != UNREACHED {
                tally.lacking -= 1;
                // The inputs come in order of cost. The others overlap with the dearest, so they count for less.
                tally.cost = (tally.cost + if tally.lacking == 0 { cost } else { cost / 3 }).min(MOST_COST);
                if tally.lacking > 0 {
                    continue;
                }
            } else if cost < tally.cost {
                (tally.cost, self.supporters[next as usize]) = (cost, node);
            } else {
                continue;
            }
            dearest = dearest.max(tally.cost);
            self.buckets[tally.cost as usize].push(next);
        }
        dearest
    }

    /// `None` if one of the targets is out of reach.
    pub fn plan(&mut self, targets: &[Node], values: &Valuation) -> Option<RelaxedPlan> {
        targets.iter().all(|&target| self.cost(target).is_some()).then_some(())?;
        self.visit += 1;
        let (mut plan, mut waiting) = (RelaxedPlan::default(), targets.to_vec());
        while let Some(node) = waiting.pop() {
            if std::mem::replace(&mut self.visits[node as usize], self.visit) == self.visit {
                continue;
            }
            let (label, supporter) = (self.graph.labels[node as usize], self.supporters[node as usize]);
            plan.cost += self.graph.costs[node as usize];
            match label {
                Label::Command(step) => plan.commands.push(step),
                Label::Automatic(room) => plan.waits.push(room),
                Label::Count(atom, amount) => plan.cost += repetitions(atom, amount, values[atom.variable]),
                Label::Fact(Fact::Holds(atom)) if atom.variable == PLAYER => {}
                Label::Fact(Fact::Holds(atom)) if supporter == ALWAYS => plan.givens.push(atom),
                Label::Fact(Fact::Settled(_)) => plan.rooms.push(node),
                Label::Fact(Fact::Found(place, _))
                    if matches!(self.graph.labels[supporter as usize], Label::Fact(_)) =>
                {
                    plan.finds.push(place)
                }
                Label::Fact(fact) if supporter != ALWAYS => plan.subgoals.push((fact, node)),
                _ => {}
            }
            match self.advice[node as usize].filter(|_| !self.is_given(node) || label.needs_all_inputs()) {
                Some(cure) if self.cost(cure).is_some() => waiting.push(cure),
                Some(_) => plan.cost += COST_WITHOUT_A_CURE,
                None => {}
            }
            match label.needs_all_inputs() {
                true => waiting.extend(self.graph.inputs.row(node as usize)),
                false => waiting.push(supporter),
            }
        }
        Some(plan)
    }
}

/// How often an amount must be added after the first time. It is high if that leads the wrong way.
fn repetitions(atom: Atom, amount: i64, value: u32) -> u32 {
    let distance = match (value < atom.low, amount > 0) {
        _ if atom.is_outside || atom.admits(value) => 1,
        (true, true) => atom.low - value,
        (false, false) => value - atom.high,
        _ => return COST_OF_A_DEED * MOST_REPETITIONS,
    };
    (distance.div_ceil(amount.unsigned_abs() as u32) - 1).min(MOST_REPETITIONS)
}
