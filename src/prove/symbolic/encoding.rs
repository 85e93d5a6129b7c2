//! Sets of a task's states, as diagrams. Each variable is a binary number in neighbouring bits, but for the
//! player's room, which is kept beside the diagram.

use super::bdd::{Bdd, BddManager};
use super::ordering;
use crate::game::Event;
use crate::lower::{Atom, Condition, Effect, Meaning, PLAYER, Task, Valuation, Variable, VariableId};
use crate::world::RoomId;
use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use indexmap::IndexSet;
use std::ops::Range;

/// The diagrams recurse once for each.
const MOST_BITS: usize = 2_000;

pub(super) struct Encoding {
    pub bdds: BddManager,
    /// Each variable's bits, the least significant first. One that the task does not use has none.
    fields: Vec<Range<u32>>,
    maxima: Vec<u32>,
    /// An item can be in few of the places that there are, so its bits hold an index into a list of those.
    codes: Vec<Option<IndexSet<u32>>>,
    variable_at: Vec<VariableId>,
    initial: Valuation,
    atoms: HashMap<Atom, Bdd>,
    /// The events that some image has come upon.
    pub events: Vec<Event>,
}

impl Encoding {
    /// `None` past [`MOST_BITS`].
    pub fn new(task: &Task) -> Option<Self> {
        let first_code = |(id, variable): (_, Variable)| {
            matches!(variable.meaning, Meaning::Place(_)).then(|| IndexSet::from([task.initial[id]]))
        };
        let mut codes: Vec<_> = task.variables.iter().map(first_code).collect();
        for (_, operator) in task.operators() {
            Effect::walk(&operator.effects, &mut |effect| {
                if let Effect::Set(variable, value) = *effect {
                    codes[variable.index()].iter_mut().for_each(|codes| _ = codes.insert(value));
                }
            });
        }
        let highest = |(id, variable): (VariableId, Variable)| {
            codes[id.index()].as_ref().map_or(variable.max, |codes| codes.len() as u32 - 1)
        };
        let maxima: Vec<_> = task.variables.iter().map(highest).collect();

        let (used, mut fields, mut variable_at) =
            (task.variables_used(), vec![0..0; maxima.len()], Vec::new());
        for id in ordering::of(task).into_iter().filter(|&id| id != PLAYER && used[id.index()]) {
            let width = u32::BITS - maxima[id.index()].leading_zeros();
            fields[id.index()] = variable_at.len() as u32..variable_at.len() as u32 + width;
            variable_at.extend((0..width).map(|_| id));
        }
        let (bdds, atoms, events) = (BddManager::new(), HashMap::default(), Vec::new());
        (variable_at.len() <= MOST_BITS).then_some(Self {
            bdds,
            fields,
            maxima,
            codes,
            variable_at,
            initial: task.initial.clone(),
            atoms,
            events,
        })
    }

    pub fn field(&self, variable: VariableId) -> Range<u32> {
        self.fields[variable.index()].clone()
    }

    pub fn max(&self, variable: VariableId) -> u32 {
        self.maxima[variable.index()]
    }

    /// The cube in which a variable has a value that it can take.
    pub fn equals(&mut self, variable: VariableId, value: u32) -> Bdd {
        self.has_code(variable, self.code(variable, value))
    }

    /// A cube of all the bits of some variables, to quantify over.
    pub fn bits_of(&mut self, variables: impl IntoIterator<Item = VariableId>) -> Bdd {
        let mut bits: Vec<_> = variables.into_iter().flat_map(|variable| self.field(variable)).collect();
        bits.sort_unstable();
        bits.dedup();
        self.bdds.cube(bits.into_iter().map(|bit| (bit, true)))
    }

    /// The states that agree with one on some variables.
    pub fn singleton(&mut self, values: &Valuation, variables: &FixedBitSet) -> Bdd {
        let bits = (0..self.variable_at.len() as u32)
            .filter(|&bit| variables[self.variable_at[bit as usize].index()]);
        let literals: Vec<_> = bits.map(|bit| (bit, self.is_set(values, bit))).collect();
        self.bdds.cube(literals.into_iter())
    }

    pub fn contains(&self, set: Bdd, values: &Valuation) -> bool {
        self.bdds.contains(set, |bit| self.is_set(values, bit))
    }

    /// The states of a room in which a condition holds.
    pub fn condition(&mut self, condition: &Condition, room: RoomId) -> Bdd {
        match *condition {
            Condition::Atom(atom) if atom.variable == PLAYER => {
                Bdd::constant(atom.admits(room.index() as u32))
            }
            Condition::Atom(atom) => match self.atoms.get(&atom) {
                Some(&known) => known,
                None => {
                    let states = self.atom(atom);
                    self.atoms.extend(self.bdds.is_sound().then_some((atom, states)));
                    states
                }
            },
            Condition::Here(variable, is_here) => self.condition(
                &Condition::here_among(variable, is_here, [room.index() as u32].into_iter()),
                room,
            ),
            // The parts are mostly in the order of their bits, and joining from the last is then linear.
            Condition::All(ref parts) => parts.iter().rev().fold(Bdd::TRUE, |all, part| {
                let part = self.condition(part, room);
                self.bdds.and(all, part)
            }),
            Condition::Any(ref parts) => parts.iter().rev().fold(Bdd::FALSE, |any, part| {
                let part = self.condition(part, room);
                self.bdds.or(any, part)
            }),
        }
    }

    /// One member of a set that has any. Each variable in turn is as high as it can be if it `wants_high`, and
    /// otherwise as low. Those that have no bits stay as they are in `values`.
    pub fn pick(
        &mut self,
        mut set: Bdd,
        mut values: Valuation,
        wants_high: impl Fn(VariableId) -> bool,
    ) -> Valuation {
        for variable in (0..self.fields.len()).map(VariableId::new) {
            let (field, mut code) = (self.field(variable), 0);
            for bit in field.clone().rev() {
                let mut is_set = wants_high(variable);
                let mut cofactor = |is_set| {
                    let literal = self.bdds.literal(bit, is_set);
                    self.bdds.restrict(set, literal)
                };
                is_set ^= cofactor(is_set) == Bdd::FALSE;
                set = cofactor(is_set);
                code = code << 1 | u32::from(is_set);
            }
            if !field.is_empty() {
                let code = code.min(self.max(variable));
                values[variable] =
                    self.codes[variable.index()].as_ref().map_or(code, |codes| codes[code as usize]);
            }
        }
        values
    }

    pub fn at_least(&mut self, variable: VariableId, low: u64) -> Bdd {
        if low > self.max(variable).into() {
            return Bdd::FALSE;
        }
        let (field, mut set) = (self.field(variable), Bdd::TRUE);
        for bit in field.clone() {
            let literal = self.bdds.literal(bit, true);
            set = if low >> (bit - field.start) & 1 == 1 {
                self.bdds.and(literal, set)
            } else {
                self.bdds.or(literal, set)
            };
        }
        set
    }

    fn atom(&mut self, atom @ Atom { variable, low, high, is_outside }: Atom) -> Bdd {
        if self.field(variable).is_empty() {
            return Bdd::constant(atom.admits(self.initial[variable]));
        }
        let Some(codes) = self.codes[variable.index()].clone() else {
            let (enough, too_much) =
                (self.at_least(variable, low.into()), self.at_least(variable, u64::from(high) + 1));
            let within = self.bdds.difference(enough, too_much);
            return if is_outside { self.bdds.difference(Bdd::TRUE, within) } else { within };
        };
        // The spare codes count as the last, so that a test of every code is a test of every place.
        let mut states = Bdd::FALSE;
        for code in 0..1 << self.field(variable).len() {
            if atom.admits(codes[(code as usize).min(codes.len() - 1)]) {
                let cube = self.has_code(variable, code);
                states = self.bdds.or(states, cube);
            }
        }
        states
    }

    fn has_code(&mut self, variable: VariableId, code: u32) -> Bdd {
        let field = self.field(variable);
        self.bdds.cube(field.clone().map(|bit| (bit, code >> (bit - field.start) & 1 == 1)))
    }

    fn code(&self, variable: VariableId, value: u32) -> u32 {
        let index =
            |codes: &IndexSet<u32>| codes.get_index_of(&value).expect("some operator puts it there") as u32;
        self.codes[variable.index()].as_ref().map_or(value, index)
    }

    fn is_set(&self, values: &Valuation, bit: u32) -> bool {
        let variable = self.variable_at[bit as usize];
        self.code(variable, values[variable]) >> (bit - self.fields[variable.index()].start) & 1 == 1
    }
}
