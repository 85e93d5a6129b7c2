//! What an operator does, as a short program with no loops.

use super::condition::{Atom, Condition};
use super::variables::{PLAYER, Valuation, VariableId, Variables};
use crate::game::Event;
use crate::world::RoomId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Set(VariableId, u32),
    /// Stops at 0 and at the variable's maximum.
    Add(VariableId, i64),
    /// Adds 1, and goes round to 0 after the maximum.
    Advance(VariableId),
    /// The first gets the value of the second. [Grounding](super::Task::grounded) removes these, and the next.
    Copy(VariableId, VariableId),
    Swap(VariableId, VariableId),
    /// Changes nothing. The engine reports this event here, and so shows its text.
    Emit(Event),
    If {
        condition: Condition,
        then: Vec<Self>,
        otherwise: Vec<Self>,
    },
}

/// What some effects did: enough to take them back.
#[derive(Default)]
pub(crate) struct Journal {
    /// Each variable that changed, with the value that it had.
    pub changes: Vec<(VariableId, u32)>,
    pub events: Vec<Event>,
}

impl Journal {
    pub fn undo(&mut self, values: &mut Valuation) {
        for (variable, before) in self.changes.drain(..).rev() {
            values[variable] = before;
        }
        self.events.clear();
    }
}

impl Effect {
    /// A branch, unless it could go only one way or would make no difference.
    pub fn when(condition: Condition, then: Vec<Self>, otherwise: Vec<Self>) -> Vec<Self> {
        if condition == Condition::TRUE || then == otherwise {
            then
        } else if condition == Condition::FALSE {
            otherwise
        } else {
            vec![Self::If { condition, then, otherwise }]
        }
    }

    /// Of a swap, this is only the first.
    pub fn variable_written(&self) -> Option<VariableId> {
        match *self {
            Self::Set(variable, _)
            | Self::Add(variable, _)
            | Self::Advance(variable)
            | Self::Copy(variable, _)
            | Self::Swap(variable, _) => Some(variable),
            Self::Emit(_) | Self::If { .. } => None,
        }
    }

    pub fn variables_written(&self) -> impl Iterator<Item = VariableId> + use<> {
        let second = if let Self::Swap(_, second) = *self { Some(second) } else { None };
        self.variable_written().into_iter().chain(second)
    }

    /// Each variable whose value it hands on, with the variable that gets it.
    pub fn flows(&self) -> impl Iterator<Item = (VariableId, VariableId)> + use<> {
        let flows = match *self {
            Self::Copy(to, from) => [Some((from, to)), None],
            Self::Swap(one, other) => [Some((one, other)), Some((other, one))],
            _ => [None; 2],
        };
        flows.into_iter().flatten()
    }

    /// What becomes of the variable that it writes.
    pub fn applied_to(&self, old: u32, max: u32) -> u32 {
        match *self {
            Self::Set(_, value) => value,
            Self::Add(_, amount) => (i64::from(old) + amount).clamp(0, max.into()) as u32,
            Self::Advance(_) if old == max => 0,
            Self::Advance(_) => old + 1,
            Self::Copy(..) | Self::Swap(..) | Self::Emit(_) | Self::If { .. } => old,
        }
    }

    /// Every room to which a program might take the player.
    pub fn destinations(effects: &[Self]) -> Vec<RoomId> {
        let mut rooms = Vec::new();
        Self::walk(effects, &mut |effect| {
            if let Self::Set(PLAYER, room) = *effect {
                rooms.push(RoomId::new(room as usize));
            }
        });
        rooms
    }

    /// Visits each effect of a program, those within branches too.
    pub fn walk(effects: &[Self], visit: &mut impl FnMut(&Self)) {
        for effect in effects {
            visit(effect);
            if let Self::If { then, otherwise, .. } = effect {
                Self::walk(then, visit);
                Self::walk(otherwise, visit);
            }
        }
    }
}

pub(super) fn run(effects: &[Effect], variables: &Variables, values: &mut Valuation, journal: &mut Journal) {
    for effect in effects {
        match *effect {
            Effect::Set(variable, _) | Effect::Add(variable, _) | Effect::Advance(variable) => {
                let value = effect.applied_to(values[variable], variables[variable].max);
                if values[variable] != value {
                    journal.changes.push((variable, std::mem::replace(&mut values[variable], value)));
                }
            }
            Effect::Copy(to, from) => run(&[Effect::Set(to, values[from])], variables, values, journal),
            Effect::Swap(one, other) => run(
                &[Effect::Set(one, values[other]), Effect::Set(other, values[one])],
                variables,
                values,
                journal,
            ),
            Effect::Emit(event) => journal.events.push(event),
            Effect::If { ref condition, ref then, ref otherwise } => {
                run(if condition.holds(values) { then } else { otherwise }, variables, values, journal);
            }
        }
    }
}

/// Replaces each effect that is not a branch, and folds the branches that this leaves idle.
pub(super) fn rewrite(effects: &mut Vec<Effect>, replace: &mut impl FnMut(Effect) -> Vec<Effect>) {
    for effect in std::mem::take(effects) {
        effects.extend(match effect {
            Effect::If { condition, mut then, mut otherwise } => {
                rewrite(&mut then, replace);
                rewrite(&mut otherwise, replace);
                Effect::when(condition, then, otherwise)
            }
            plain => replace(plain),
        });
    }
}

/// Replaces each test of one variable, and each effect that is not a branch.
pub(super) fn translated(
    effects: &[Effect],
    atom: &impl Fn(Atom) -> Condition,
    plain: &impl Fn(&Effect) -> Effect,
) -> Vec<Effect> {
    let translate = |effect: &Effect| match effect {
        Effect::If { condition, then, otherwise } => Effect::when(
            condition.with_atoms(atom),
            translated(then, atom, plain),
            translated(otherwise, atom, plain),
        ),
        _ => vec![plain(effect)],
    };
    effects.iter().flat_map(translate).collect()
}
