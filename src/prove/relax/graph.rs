//! A task as an and/or graph, in which a node is reached once all, or any, of its inputs are.

use crate::game::Event;
use crate::lower::{Atom, Condition, Effect, Task, VariableId};
use crate::prove::table::Table;
use crate::world::RoomId;
use foldhash::HashMap;
use indexmap::IndexMap;

pub(super) type Node = u32;
/// Reached from the start.
pub(super) const SOURCE: Node = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::prove) enum Label {
    All,
    Any,
    Atom(Atom),
    Change(VariableId, Change),
    /// An operator of this room emits the event. The effects that follow in its block depend on it.
    Event(Option<RoomId>, Event),
}

/// A counter that can rise at all is taken to reach every value above 0, and likewise for one that can fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::prove) enum Change {
    To(u32),
    Up,
    Down,
    /// To any value.
    Round,
}

pub(super) struct Graph {
    pub labels: Vec<Label>,
    /// How many inputs each node needs.
    pub arities: Vec<u32>,
    pub inputs: Table<Node>,
    pub outputs: Table<Node>,
    pub atoms: Vec<(Atom, Node)>,
    pub goal: Node,
}

impl Graph {
    pub fn new(task: &Task, goal: &Condition) -> Self {
        let last_places =
            task.variables.iter().map(|(_, it)| it.meaning.is_a_place().then_some(it.max)).collect();
        let mut builder = Builder { rooms: task.room_count() as u32, last_places, ..Builder::default() };
        builder.add(Label::All, &[]);
        for (_, operator) in task.operators() {
            let room = operator.room.map_or(Condition::TRUE, Condition::player_in);
            let applies = builder.condition(&room.and(operator.precondition.clone()));
            builder.effects(operator.room, &operator.effects, applies);
        }
        builder.effects(None, &task.epilogue, SOURCE);
        let goal = builder.condition(goal);
        builder.link_changes_to_atoms(task);

        let Builder { labels, arities, edges, atoms, .. } = builder;
        let inputs = Table::new(labels.len(), edges.iter().map(|&(from, to)| (to, from)).collect());
        let outputs = Table::new(labels.len(), edges);
        Self { labels, arities, inputs, outputs, atoms: atoms.into_iter().collect(), goal }
    }
}

#[derive(Default)]
struct Builder {
    rooms: u32,
    /// For each variable whose values are places, the greatest.
    last_places: Vec<Option<u32>>,
    /// The node for each [`Condition::Here`].
    heres: HashMap<(VariableId, bool), Node>,
    labels: Vec<Label>,
    arities: Vec<u32>,
    edges: Vec<(Node, Node)>,
    atoms: IndexMap<Atom, Node, foldhash::fast::RandomState>,
    changes: IndexMap<(VariableId, Change), Node, foldhash::fast::RandomState>,
}

impl Builder {
    fn add(&mut self, label: Label, inputs: &[Node]) -> Node {
        let node = self.labels.len() as Node;
        self.labels.push(label);
        self.arities.push(if label == Label::All { inputs.len() as u32 } else { 1 });
        self.edges.extend(inputs.iter().map(|&input| (input, node)));
        node
    }

    fn condition(&mut self, condition: &Condition) -> Node {
        let (label, parts) = match condition {
            Condition::Atom(atom) => {
                if !self.atoms.contains_key(atom) {
                    let node = self.add(Label::Atom(*atom), &[]);
                    self.atoms.insert(*atom, node);
                }
                return self.atoms[atom];
            }
            &Condition::Here(variable, is_here) => {
                if !self.heres.contains_key(&(variable, is_here)) {
                    let node = self.condition(&Condition::here_among(variable, is_here, 0..self.rooms));
                    self.heres.insert((variable, is_here), node);
                }
                return self.heres[&(variable, is_here)];
            }
            Condition::All(parts) if parts.is_empty() => return SOURCE,
            Condition::All(parts) => (Label::All, parts),
            Condition::Any(parts) => (Label::Any, parts),
        };
        let mut inputs: Vec<_> = parts.iter().map(|part| self.condition(part)).collect();
        inputs.sort_unstable();
        inputs.dedup();
        self.add(label, &inputs)
    }

    /// `context` is the node for "these effects are carried out".
    fn effects(&mut self, room: Option<RoomId>, effects: &[Effect], mut context: Node) {
        // Events of one kind happen together, so none depends on another.
        let mut last_event = None;
        for effect in effects {
            match *effect {
                Effect::Set(variable, value) => self.change(variable, Change::To(value), context),
                Effect::Add(variable, 1..) => self.change(variable, Change::Up, context),
                Effect::Add(variable, _) => self.change(variable, Change::Down, context),
                Effect::Advance(variable) => self.change(variable, Change::Round, context),
                Effect::Copy(..) | Effect::Swap(..) => {
                    effect.flows().for_each(|(from, to)| self.copy(from, to, context))
                }
                Effect::Emit(event) => {
                    let kind = std::mem::discriminant(&event);
                    let (_, cause) = *last_event
                        .insert(last_event.filter(|&(last, _)| last == kind).unwrap_or((kind, context)));
                    context = self.add(Label::Event(room, event), &[cause]);
                }
                Effect::If { ref condition, ref then, ref otherwise } => {
                    for (condition, branch) in [(condition, then), (&condition.negated(), otherwise)] {
                        if !branch.is_empty() {
                            let holds = self.condition(condition);
                            let taken = if holds == context {
                                context
                            } else {
                                self.add(Label::All, &[context, holds])
                            };
                            self.effects(room, branch, taken);
                        }
                    }
                }
            }
        }
    }

    /// A place is handed on as it is. A counter is taken to get any value.
    fn copy(&mut self, from: VariableId, to: VariableId, context: Node) {
        let Some(last) = self.last_places[from.index()] else {
            return self.change(to, Change::Round, context);
        };
        for place in 0..=last {
            let is_there = self.condition(&Condition::equals(from, place));
            let both = self.add(Label::All, &[context, is_there]);
            self.change(to, Change::To(place), both);
        }
    }

    fn change(&mut self, variable: VariableId, change: Change, context: Node) {
        if !self.changes.contains_key(&(variable, change)) {
            let node = self.add(Label::Change(variable, change), &[]);
            self.changes.insert((variable, change), node);
        }
        self.edges.push((context, self.changes[&(variable, change)]));
    }

    fn link_changes_to_atoms(&mut self, task: &Task) {
        // The player's room has an atom for each value, so those are looked up rather than gone through.
        let mut all_atoms: HashMap<VariableId, Vec<(Atom, Node)>> = HashMap::default();
        let mut ranges = all_atoms.clone();
        for (&atom, &node) in &self.atoms {
            all_atoms.entry(atom.variable).or_default().push((atom, node));
            if atom.value().is_none() {
                ranges.entry(atom.variable).or_default().push((atom, node));
            }
        }
        for (&(variable, change), &from) in &self.changes {
            let candidates = if matches!(change, Change::To(_)) { &ranges } else { &all_atoms };
            for &(atom, to) in candidates.get(&variable).into_iter().flatten() {
                let is_met = match change {
                    Change::To(value) => atom.admits(value),
                    Change::Up => atom.low > 0 || atom.is_outside,
                    Change::Down => atom.high < task.variables[variable].max || atom.is_outside,
                    Change::Round => true,
                };
                self.edges.extend(is_met.then_some((from, to)));
            }
            if let Change::To(value) = change {
                self.edges.extend(
                    self.atoms
                        .get(&Atom { variable, low: value, high: value, is_outside: false })
                        .map(|&to| (from, to)),
                );
            }
        }
    }
}
