//! Tests on the variables, in negation normal form.

use super::variables::{PLAYER, Valuation, VariableId};
use crate::world::RoomId;

/// The constructors fold constants, so a condition that cannot vary is [`Self::TRUE`] or [`Self::FALSE`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Atom(Atom),
    /// Whether a variable is, or with `false` is not, the player's room. [Grounding](super::Task::grounded) removes these.
    Here(VariableId, bool),
    All(Vec<Self>),
    Any(Vec<Self>),
}

/// A variable lies between two values, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Atom {
    pub variable: VariableId,
    pub low: u32,
    /// [`u32::MAX`] where there is no upper bound.
    pub high: u32,
    /// It lies anywhere else instead.
    pub is_outside: bool,
}

impl Atom {
    pub fn admits(self, value: u32) -> bool {
        (self.low..=self.high).contains(&value) != self.is_outside
    }

    /// The one value that it admits, if there is just one.
    pub fn value(self) -> Option<u32> {
        (self.low == self.high && !self.is_outside).then_some(self.low)
    }

    /// Whether a count has moved toward its range, without getting there.
    pub fn is_approached(self, before: u32, after: u32) -> bool {
        !self.is_outside && ((before < after && after < self.low) || (before > after && after > self.high))
    }

    /// What it settles of another test of its variable.
    pub fn decides(self, other: Self) -> Option<bool> {
        let within = |one: Self, other: Self| other.low <= one.low && one.high <= other.high;
        let is_in_range = match self.is_outside {
            false if within(self, other) => true,
            false if self.high < other.low || other.high < self.low => false,
            true if within(other, self) => false,
            _ => return None,
        };
        Some(is_in_range != other.is_outside)
    }
}

impl Condition {
    pub const TRUE: Self = Self::All(Vec::new());
    pub const FALSE: Self = Self::Any(Vec::new());

    pub fn constant(holds: bool) -> Self {
        if holds { Self::TRUE } else { Self::FALSE }
    }

    pub fn between(variable: VariableId, low: u32, high: u32) -> Self {
        match (low, high) {
            (0, u32::MAX) => Self::TRUE,
            _ if low > high => Self::FALSE,
            _ => Self::Atom(Atom { variable, low, high, is_outside: false }),
        }
    }

    pub fn equals(variable: VariableId, value: u32) -> Self {
        Self::between(variable, value, value)
    }

    pub fn at_least(variable: VariableId, low: u32) -> Self {
        Self::between(variable, low, u32::MAX)
    }

    pub fn player_in(room: RoomId) -> Self {
        Self::equals(PLAYER, room.index() as u32)
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut kept = Vec::new();
        for part in parts {
            match part {
                Self::All(inner) => kept.extend(inner),
                _ if part == Self::FALSE => return Self::FALSE,
                _ => kept.push(part),
            }
        }
        if kept.len() == 1 { kept.remove(0) } else { Self::All(kept) }
    }

    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut kept = Vec::new();
        for part in parts {
            match part {
                Self::Any(inner) => kept.extend(inner),
                _ if part == Self::TRUE => return Self::TRUE,
                _ => kept.push(part),
            }
        }
        if kept.len() == 1 { kept.remove(0) } else { Self::Any(kept) }
    }

    pub fn and(self, other: Self) -> Self {
        Self::all([self, other])
    }

    pub fn or(self, other: Self) -> Self {
        Self::any([self, other])
    }

    pub fn negated(&self) -> Self {
        match *self {
            Self::Atom(Atom { variable, low: 0, high, is_outside: false }) => {
                Self::at_least(variable, high + 1)
            }
            Self::Atom(Atom { variable, low, high: u32::MAX, is_outside: false }) => {
                Self::between(variable, 0, low - 1)
            }
            Self::Atom(atom) => Self::Atom(Atom { is_outside: !atom.is_outside, ..atom }),
            Self::Here(variable, is_here) => Self::Here(variable, !is_here),
            Self::All(ref parts) => Self::any(parts.iter().map(Self::negated)),
            Self::Any(ref parts) => Self::all(parts.iter().map(Self::negated)),
        }
    }

    pub fn holds(&self, values: &Valuation) -> bool {
        self.holds_with(&|variable| values[variable])
    }

    pub fn holds_with(&self, value_of: &impl Fn(VariableId) -> u32) -> bool {
        match self {
            Self::Atom(atom) => atom.admits(value_of(atom.variable)),
            Self::Here(variable, is_here) => (value_of(*variable) == value_of(PLAYER)) == *is_here,
            Self::All(parts) => parts.iter().all(|part| part.holds_with(value_of)),
            Self::Any(parts) => parts.iter().any(|part| part.holds_with(value_of)),
        }
    }

    /// The parts that must all hold.
    pub fn conjuncts(&self) -> &[Self] {
        if let Self::All(parts) = self { parts } else { std::slice::from_ref(self) }
    }

    pub fn for_each_atom(&self, visit: &mut impl FnMut(Atom)) {
        match self {
            Self::Atom(atom) => visit(*atom),
            Self::Here(variable, _) => {
                for variable in [*variable, PLAYER] {
                    visit(Atom { variable, low: 0, high: u32::MAX, is_outside: false });
                }
            }
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.for_each_atom(visit)),
        }
    }

    pub fn with_atoms(&self, replace: &impl Fn(Atom) -> Self) -> Self {
        match self {
            Self::Atom(atom) => replace(*atom),
            Self::Here(..) => self.clone(),
            Self::All(parts) => Self::all(parts.iter().map(|part| part.with_atoms(replace))),
            Self::Any(parts) => Self::any(parts.iter().map(|part| part.with_atoms(replace))),
        }
    }

    /// What [`Self::Here`] comes to, for a player who is in one of some rooms.
    pub fn here_among(variable: VariableId, is_here: bool, rooms: impl Iterator<Item = u32>) -> Self {
        Self::any(rooms.map(|room| {
            let is_there = Self::equals(variable, room);
            Self::equals(PLAYER, room).and(if is_here { is_there } else { is_there.negated() })
        }))
    }

    /// That at least so many of some conditions hold.
    pub fn at_least_of(count: usize, conditions: &[Self]) -> Self {
        match conditions {
            _ if count == 0 => Self::TRUE,
            _ if count > conditions.len() => Self::FALSE,
            [first, rest @ ..] => {
                first.clone().and(Self::at_least_of(count - 1, rest)).or(Self::at_least_of(count, rest))
            }
            [] => Self::FALSE,
        }
    }
}
