//! Tests on the variables, in negation normal form.

use super::variables::{Valuation, VariableId};

/// The constructors fold constants, so a condition that cannot vary is [`Self::TRUE`] or [`Self::FALSE`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Atom(Atom),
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
}

impl Atom {
    pub fn admits(self, value: u32) -> bool {
        (self.low..=self.high).contains(&value)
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
            _ => Self::Atom(Atom { variable, low, high }),
        }
    }

    pub fn equals(variable: VariableId, value: u32) -> Self {
        Self::between(variable, value, value)
    }

    pub fn at_least(variable: VariableId, low: u32) -> Self {
        Self::between(variable, low, u32::MAX)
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
            Self::Atom(Atom { variable, low, high }) => {
                let below = low.checked_sub(1).map(|high| Self::between(variable, 0, high));
                let above = high.checked_add(1).map(|low| Self::at_least(variable, low));
                Self::any(below.into_iter().chain(above))
            }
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
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.for_each_atom(visit)),
        }
    }
}
