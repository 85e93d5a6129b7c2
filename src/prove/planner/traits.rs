//! What the planner knows about a game's variables and facts before it begins.

use super::estimate::Estimator;
use super::graph::{Fact, Node};
use super::handling::Handling;
use super::machine::Machine;
use crate::lower::{Atom, Condition, Effect, Meaning, PLAYER, Valuation, VariableId};
use foldhash::HashSet;

/// A counter that runs down from less than this is part of a puzzle, and no supply to be spared.
const LEAST_SUPPLY: u32 = 30;

pub(super) struct Traits {
    kinds: Vec<Kind>,
    /// The counters that run down with time, each with the most that it holds.
    pub supplies: Vec<(VariableId, u32)>,
    /// For each variable, the facts that a change in it can bring about.
    pub facts_about: Vec<Vec<(Fact, Node)>>,
    /// The facts that count as progress the first time, whatever the goal needs.
    pub feats: Vec<Node>,
    /// The facts that automatic rules ask about and commands can bring about, each with a value that makes it hold.
    pub suppositions: Vec<(Atom, u32, Node)>,
    /// While one of these holds, the player may be killed at any turn, wherever they are.
    pub threats: Vec<Condition>,
}

#[derive(Clone, PartialEq)]
enum Kind {
    Steady,
    Rolls,
    /// A counter that changes with mere time, with the tests of it.
    Clock(Vec<Atom>),
}

impl Traits {
    pub fn new(machine: &Machine, handling: &Handling, estimator: &Estimator) -> Self {
        let kind_of = |id| if machine.is_a_roll(id) { Kind::Rolls } else { Kind::Steady };
        let mut kinds: Vec<_> = machine.variables.iter().map(|(id, _)| kind_of(id)).collect();
        let (mut peaks, mut supplies) = (machine.initial.clone(), Vec::new());
        for effects in machine.operators.iter().map(|operator| &operator.effects).chain([&machine.epilogue]) {
            Effect::walk(effects, &mut |effect| {
                if let Effect::Set(variable, value) = *effect {
                    peaks[variable] = peaks[variable].max(value);
                }
            });
        }
        Effect::walk(&machine.epilogue, &mut |effect| {
            let Effect::Add(counter, amount) = *effect else { return };
            if machine.variables[counter].meaning != Meaning::Load {
                let tests =
                    estimator.atoms().iter().map(|&(atom, _)| atom).filter(|atom| atom.variable == counter);
                kinds[counter.index()] = Kind::Clock(tests.collect());
                supplies.extend(
                    (amount < 0 && peaks[counter] >= LEAST_SUPPLY).then_some((counter, peaks[counter])),
                );
            }
        });
        supplies.sort_unstable();
        supplies.dedup();

        let (mut facts_about, mut feats) = (vec![Vec::new(); kinds.len()], Vec::new());
        for (&fact, &node) in &estimator.graph.facts {
            let (variables, is_a_feat) = match fact {
                Fact::Holds(atom) if handling.is_portable[atom.variable.index()] => {
                    (vec![atom.variable], atom.value() == Some(handling.carried))
                }
                Fact::Holds(Atom { variable, .. }) => {
                    (vec![variable], variable != PLAYER && kinds[variable.index()] == Kind::Steady)
                }
                Fact::Settled(_) => (vec![PLAYER], true),
                Fact::Found(place, _) => (vec![place], false),
                Fact::Beside(one, other) => (vec![one, other], false),
            };
            variables.into_iter().for_each(|variable| facts_about[variable.index()].push((fact, node)));
            feats.extend(is_a_feat.then_some(node));
        }
        Self {
            kinds,
            supplies,
            facts_about,
            feats,
            suppositions: suppositions(machine, handling, estimator),
            threats: threats(machine),
        }
    }

    /// Those that change only when something happens.
    pub fn steady_variables(&self) -> impl Iterator<Item = VariableId> {
        (0..self.kinds.len()).filter(|&index| self.kinds[index] == Kind::Steady).map(VariableId::new)
    }

    pub fn is_steady(&self, variable: VariableId) -> bool {
        self.kinds[variable.index()] == Kind::Steady
    }

    /// Whether no condition can tell two states apart.
    pub fn are_alike(&self, one: &Valuation, other: &Valuation) -> bool {
        self.kinds.iter().zip(one.as_slice().iter().zip(other.as_slice())).all(|(kind, (&one, &other))| {
            match kind {
                Kind::Steady => one == other,
                Kind::Rolls => true,
                Kind::Clock(tests) => tests.iter().all(|test| test.admits(one) == test.admits(other)),
            }
        })
    }

    /// States that differ only in their rolls, or by a little time, have the same.
    pub fn key(&self, values: &Valuation) -> u64 {
        hash(self.kinds.iter().zip(values.as_slice()).map(|(kind, &value)| {
            match kind {
                Kind::Steady => value,
                Kind::Rolls => 0,
                Kind::Clock(tests) => tests.iter().fold((value + 1).ilog2(), |key, test| {
                    key.rotate_left(1) ^ u32::from(test.admits(value))
                }),
            }
        }))
    }
}

/// The same on every machine, so that a search is too.
pub(super) fn hash(numbers: impl Iterator<Item = u32>) -> u64 {
    numbers.fold(0, |hash: u64, number| {
        (hash.rotate_left(5) ^ u64::from(number)).wrapping_mul(0x517c_c1b7_2722_0a95)
    })
}

fn suppositions(machine: &Machine, handling: &Handling, estimator: &Estimator) -> Vec<(Atom, u32, Node)> {
    let places = [handling.carried + 1, handling.carried];
    let (mut is_asked, mut can_be_set) = (HashSet::default(), HashSet::default());
    for effects in machine.operators.iter().map(|operator| &operator.effects).chain([&machine.epilogue]) {
        Effect::walk(effects, &mut |effect| {
            if let Effect::If { condition, .. } = effect {
                condition.for_each_atom(&mut |atom| _ = is_asked.insert(atom.variable));
            }
        });
    }
    for operator in &machine.operators {
        Effect::walk(&operator.effects, &mut |effect| match *effect {
            Effect::Set(variable, value) => _ = can_be_set.insert((variable, value)),
            _ => can_be_set.extend(
                effect
                    .flows()
                    .filter(|&(from, _)| from != PLAYER)
                    .flat_map(|(_, to)| places.map(|place| (to, place))),
            ),
        });
    }
    let supposition = |&(atom, node): &(Atom, Node)| {
        let values = match machine.variables[atom.variable].meaning {
            Meaning::Place(_) => places,
            Meaning::Flag(_) => [0, 1],
            _ => return None,
        };
        let value = values.into_iter().find(|&value| atom.admits(value))?;
        (is_asked.contains(&atom.variable) && can_be_set.contains(&(atom.variable, value)))
            .then_some((atom, value, node))
    };
    estimator.atoms().iter().filter_map(supposition).collect()
}

fn threats(machine: &Machine) -> Vec<Condition> {
    let mut threats = Vec::new();
    for rule in &machine.epilogue {
        let Effect::If { condition, then, .. } = rule else { continue };
        if machine.loses(then) && machine.domains.rooms_for(condition) == *machine.domains.everywhere() {
            threats.push(condition.with_atoms(&|atom| {
                if machine.is_a_roll(atom.variable) { Condition::TRUE } else { Condition::Atom(atom) }
            }));
        }
    }
    threats.retain(|threat| !threat.holds(&machine.initial));
    threats
}
