//! The delete relaxation of a lifted task, as an and/or graph that is small enough to search for every state.
//!
//! An operator that can apply in many rooms stands once, and asks only that its things can each be got to.
//! It takes some things to be needed that might not be, so it guides a search, but proves nothing.

mod conditions;
mod effects;
mod links;
mod perils;

use super::domains::Rooms;
use super::machine::{Machine, Step};
use crate::lower::{Atom, Condition, Effect, Meaning, PLAYER, Valuation, VariableId};
use crate::prove::table::Table;
use conditions::wanted_here;
use effects::clears;
use indexmap::IndexMap;
use perils::{Peril, perils_of};

pub(super) type Node = u32;
/// Reached from the start.
pub(super) const ALWAYS: Node = 0;
const NEVER: Node = 1;

/// What can apply in no more rooms than this gets a copy for each.
const FEW_ROOMS: usize = 3;
const COST_OF_A_WALK: u32 = 1;
pub(super) const COST_OF_A_DEED: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Fact {
    Holds(Atom),
    /// The player is in a room, and the automatic rules have let them live and stay to give a command.
    Settled(u32),
    /// An item lies in a room that the player can get to; with `true`, settle in.
    Found(VariableId, bool),
    /// Two items lie in one room.
    Beside(VariableId, VariableId),
}

impl Fact {
    /// Places below `rooms` are rooms.
    pub fn has_come_about(self, before: &Valuation, after: &Valuation, rooms: u32) -> bool {
        match self {
            Self::Holds(atom) => atom.admits(after[atom.variable]) && !atom.admits(before[atom.variable]),
            Self::Settled(room) => after[PLAYER] == room && before[PLAYER] != room,
            Self::Found(place, _) => after[place] < rooms && after[place] != before[place],
            Self::Beside(one, other) => {
                let holds = |values: &Valuation| values[one] == values[other] && values[one] < rooms;
                holds(after) && !holds(before)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Fact(Fact),
    Any,
    All,
    Command(Step),
    /// The player trusts to luck or to haste, where something might kill them.
    Risk,
    /// An automatic rule fires, in this room if that is known.
    Automatic(Option<u32>),
    /// Something is added to a counter, again and again, until an atom holds.
    Count(Atom, i64),
}

impl Label {
    pub fn needs_all_inputs(self) -> bool {
        !matches!(self, Self::Fact(_) | Self::Any)
    }
}

pub(super) struct Graph {
    pub labels: Vec<Label>,
    pub costs: Vec<u32>,
    pub inputs: Table<Node>,
    pub outputs: Table<Node>,
    pub facts: IndexMap<Fact, Node, foldhash::fast::RandomState>,
    pub goal: Node,
}

/// Where the player is at some point of a turn.
#[derive(Clone)]
struct Scene {
    rooms: Rooms,
    /// The command has yet to move them.
    is_settled: bool,
    /// The index of the automatic rule that is being tried, if one is.
    automatic: Option<usize>,
    /// The signals that are known to be set.
    raised: Vec<VariableId>,
    /// What was asked about this room on the way here.
    surroundings: Vec<Condition>,
}

impl Scene {
    fn automatic(rooms: Rooms, index: usize) -> Self {
        Self {
            rooms,
            is_settled: false,
            automatic: Some(index),
            raised: Vec::new(),
            surroundings: Vec::new(),
        }
    }

    fn room(&self) -> Option<u32> {
        self.rooms.minimum().filter(|_| self.rooms.count_ones(..) == 1).map(|room| room as u32)
    }
}

/// An effect that is no branch, and the node for its being carried out.
struct Write {
    effect: Effect,
    cause: Node,
    scene: Scene,
}

struct Builder<'m> {
    machine: &'m Machine,
    is_portable: &'m [bool],
    /// The flags that an automatic rule always clears. They only pass word from one rule to another.
    signals: Vec<VariableId>,
    /// Whether the command that is being added moves the player.
    moves_later: bool,
    perils: Vec<Peril>,
    labels: Vec<Label>,
    costs: Vec<u32>,
    edges: Vec<(Node, Node)>,
    facts: IndexMap<Fact, Node, foldhash::fast::RandomState>,
    junctions: foldhash::HashMap<(bool, Vec<Node>), Node>,
    writes: Vec<Write>,
}

impl Graph {
    pub fn new(machine: &Machine, is_portable: &[bool]) -> Self {
        let (labels, costs, edges, facts, junctions, writes) = Default::default();
        let flags =
            machine.variables.iter().filter(|(_, it)| matches!(it.meaning, Meaning::Flag(_))).map(|it| it.0);
        let signals = flags
            .filter(|&flag| {
                machine.initial[flag] == 0 && machine.epilogue.iter().any(|rule| clears(rule, flag))
            })
            .collect();
        let perils = perils_of(machine);
        let mut builder = Builder {
            machine,
            perils,
            is_portable,
            signals,
            moves_later: false,
            labels,
            costs,
            edges,
            facts,
            junctions,
            writes,
        };
        builder.add(Label::All, 0, &[]);
        builder.add(Label::Any, 0, &[]);
        builder.add_commands();
        builder.add_automatic_rules();
        let anywhere = Scene::automatic(machine.domains.everywhere().clone(), 0);
        let goal = builder.condition(&machine.goal, &anywhere);
        // Whatever would keep an automatic rule from firing may be wanted as a cure.
        Effect::walk(&machine.epilogue, &mut |effect| {
            let Effect::If { condition, .. } = effect else { return };
            for part in condition.conjuncts() {
                match (wanted_here(part), part.negated()) {
                    (Some((place, _)), _) => {
                        _ = builder.fact(Fact::Holds(equals(place, anywhere.rooms.len() as u32 + 1)))
                    }
                    (None, opposite) => _ = builder.condition(&opposite, &anywhere),
                }
            }
        });
        builder.link_facts();

        let Builder { labels, costs, edges, facts, .. } = builder;
        let inputs = Table::new(labels.len(), edges.iter().map(|&(from, to)| (to, from)).collect());
        Self { outputs: Table::new(labels.len(), edges), labels, costs, inputs, facts, goal }
    }
}

impl Builder<'_> {
    fn add(&mut self, label: Label, cost: u32, inputs: &[Node]) -> Node {
        let node = self.labels.len() as Node;
        self.labels.push(label);
        self.costs.push(cost);
        self.edges.extend(inputs.iter().map(|&input| (input, node)));
        node
    }

    fn fact(&mut self, fact: Fact) -> Node {
        if !self.facts.contains_key(&fact) {
            let node = self.add(Label::Fact(fact), 0, &[]);
            self.facts.insert(fact, node);
        }
        self.facts[&fact]
    }

    fn junction(&mut self, needs_all: bool, mut inputs: Vec<Node>) -> Node {
        let (neutral, decisive) = if needs_all { (ALWAYS, NEVER) } else { (NEVER, ALWAYS) };
        inputs.retain(|&input| input != neutral);
        inputs.sort_unstable();
        inputs.dedup();
        match inputs[..] {
            _ if inputs.contains(&decisive) => decisive,
            [] => neutral,
            [only] => only,
            _ => match self.junctions.get(&(needs_all, inputs.clone())) {
                Some(&known) => known,
                None => {
                    let node = self.add(if needs_all { Label::All } else { Label::Any }, 0, &inputs);
                    *self.junctions.entry((needs_all, inputs)).or_insert(node)
                }
            },
        }
    }

    fn player_in(&mut self, room: u32, is_settled: bool) -> Node {
        self.fact(if is_settled { Fact::Settled(room) } else { Fact::Holds(equals(PLAYER, room)) })
    }
}

pub(super) fn equals(variable: VariableId, value: u32) -> Atom {
    Atom { variable, low: value, high: value, is_outside: false }
}
