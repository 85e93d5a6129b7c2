//! Sets of a task's states, as diagrams. Each variable is a binary number in neighbouring bits, but for the
//! player's room, which is kept beside the diagram.

use super::bdd::{Bdd, BddManager};
use crate::lower::{Atom, Condition, PLAYER, Task, Valuation, VariableId};
use crate::world::RoomId;
use fixedbitset::FixedBitSet;
use std::ops::Range;

/// The diagrams recurse once for each.
const MOST_BITS: usize = 2_000;

pub(super) struct Encoding {
    pub bdds: BddManager,
    /// Each variable's bits, the least significant first. One that the task does not use has none.
    fields: Vec<Range<u32>>,
    maxima: Vec<u32>,
    variable_at: Vec<VariableId>,
}

impl Encoding {
    /// `None` past [`MOST_BITS`].
    pub fn new(task: &Task) -> Option<Self> {
        let (used, mut fields, mut variable_at) = (task.variables_used(), Vec::new(), Vec::new());
        for (id, variable) in task.variables.iter() {
            let width =
                if id != PLAYER && used[id.index()] { u32::BITS - variable.max.leading_zeros() } else { 0 };
            fields.push(variable_at.len() as u32..variable_at.len() as u32 + width);
            variable_at.extend((0..width).map(|_| id));
        }
        let maxima = task.variables.iter().map(|(_, variable)| variable.max).collect();
        (variable_at.len() <= MOST_BITS).then(|| Self {
            bdds: BddManager::new(),
            fields,
            maxima,
            variable_at,
        })
    }

    pub fn field(&self, variable: VariableId) -> Range<u32> {
        self.fields[variable.index()].clone()
    }

    pub fn max(&self, variable: VariableId) -> u32 {
        self.maxima[variable.index()]
    }

    /// The cube in which a variable has a value.
    pub fn equals(&mut self, variable: VariableId, value: u32) -> Bdd {
        let field = self.field(variable);
        self.bdds.cube(field.clone().map(|bit| (bit, value >> (bit - field.start) & 1 == 1)))
    }

    /// The states that agree with one on some variables.
    pub fn singleton(&mut self, values: &Valuation, variables: &FixedBitSet) -> Bdd {
        let bits = variables.ones().flat_map(|variable| self.fields[variable].clone());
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
                if atom.admits(room.index() as u32) {
                    Bdd::TRUE
                } else {
                    Bdd::FALSE
                }
            }
            Condition::Atom(Atom { variable, low, high }) if low == high && high <= self.max(variable) => {
                self.equals(variable, low)
            }
            Condition::Atom(Atom { variable, low, high }) => {
                let (enough, too_much) =
                    (self.at_least(variable, low.into()), self.at_least(variable, u64::from(high) + 1));
                self.bdds.difference(enough, too_much)
            }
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
            let field = self.field(variable);
            for bit in field.clone().rev() {
                let mut is_set = wants_high(variable);
                let mut cofactor = |is_set| {
                    let literal = self.bdds.literal(bit, is_set);
                    self.bdds.restrict(set, literal)
                };
                is_set ^= cofactor(is_set) == Bdd::FALSE;
                set = cofactor(is_set);
                let mask = 1 << (bit - field.start);
                values[variable] = if is_set { values[variable] | mask } else { values[variable] & !mask };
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

    fn is_set(&self, values: &Valuation, bit: u32) -> bool {
        let variable = self.variable_at[bit as usize];
        values[variable] >> (bit - self.fields[variable.index()].start) & 1 == 1
    }
}
