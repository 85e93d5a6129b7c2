//! Conditions and effects, compiled to one flat list of instructions. Most of the planner's time is spent in them.

use crate::lower::{Condition, Effect, Meaning, VariableId, Variables};

/// An index into the instructions.
pub(super) type Address = u32;
/// Where a program ends if its condition held and the game goes on.
pub(super) const YES: Address = 0;
pub(super) const NO: Address = 1;

/// Each is followed by the one at `next`; but a test that fails, by the one at `otherwise`.
#[derive(Clone, Copy)]
pub(super) struct Instruction {
    pub operation: Operation,
    pub variable: u32,
    pub next: Address,
    pub otherwise: Address,
}

#[derive(Clone, Copy)]
pub(super) enum Operation {
    /// The value is at least `low`, and at most `span` more.
    IsWithin {
        low: u32,
        span: u32,
    },
    IsHere,
    /// The rule whose luck this is comes up.
    Roll,
    Set(u32),
    Add {
        amount: i32,
        max: u32,
    },
    Advance {
        max: u32,
    },
    CopyFrom(u32),
    SwapWith(u32),
}

pub(super) struct Compiler<'a> {
    pub instructions: Vec<Instruction>,
    variables: &'a Variables,
    is_over: &'a Condition,
}

impl<'a> Compiler<'a> {
    pub fn new(variables: &'a Variables, is_over: &'a Condition) -> Self {
        let end = Instruction { operation: Operation::IsHere, variable: 0, next: NO, otherwise: NO };
        Self { instructions: vec![end; 2], variables, is_over }
    }

    /// A rule's luck is the last of its conditions, and the tests keep their order, so it rolls just when the engine does.
    pub fn condition(&mut self, condition: &Condition, yes: Address, no: Address) -> Address {
        match *condition {
            Condition::Atom(atom) if matches!(self.variables[atom.variable].meaning, Meaning::Lucky(_)) => {
                let [lucky, unlucky] = [1, 0].map(|value| if atom.admits(value) { yes } else { no });
                self.add(Operation::Roll, atom.variable, lucky, unlucky)
            }
            Condition::Atom(atom) => {
                let (within, outside) = if atom.is_outside { (no, yes) } else { (yes, no) };
                self.add(
                    Operation::IsWithin { low: atom.low, span: atom.high - atom.low },
                    atom.variable,
                    within,
                    outside,
                )
            }
            Condition::Here(place, true) => self.add(Operation::IsHere, place, yes, no),
            Condition::Here(place, false) => self.add(Operation::IsHere, place, no, yes),
            Condition::All(ref parts) => parts.iter().rfold(yes, |rest, part| self.condition(part, rest, no)),
            Condition::Any(ref parts) => parts.iter().rfold(no, |rest, part| self.condition(part, yes, rest)),
        }
    }

    /// They stop at [`NO`] as soon as the game is over.
    pub fn effects(&mut self, effects: &[Effect], next: Address) -> Address {
        effects.iter().rfold(next, |rest, effect| self.effect(effect, rest))
    }

    fn effect(&mut self, effect: &Effect, mut next: Address) -> Address {
        let (variable, operation) = match *effect {
            Effect::If { ref condition, ref then, ref otherwise } => {
                let (yes, no) = (self.effects(then, next), self.effects(otherwise, next));
                return self.condition(condition, yes, no);
            }
            Effect::Emit(_) => return next,
            Effect::Set(variable, value) => (variable, Operation::Set(value)),
            Effect::Add(variable, amount) => {
                let amount = amount.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
                (variable, Operation::Add { amount, max: self.variables[variable].max })
            }
            Effect::Advance(variable) => (variable, Operation::Advance { max: self.variables[variable].max }),
            Effect::Copy(to, from) => (to, Operation::CopyFrom(from.index() as u32)),
            Effect::Swap(one, other) => (one, Operation::SwapWith(other.index() as u32)),
        };
        let mut may_end_it = false;
        self.is_over.for_each_atom(&mut |atom| may_end_it |= atom.variable == variable);
        if may_end_it {
            next = self.condition(self.is_over, NO, next);
        }
        self.add(operation, variable, next, next)
    }

    fn add(
        &mut self,
        operation: Operation,
        variable: VariableId,
        next: Address,
        otherwise: Address,
    ) -> Address {
        self.instructions.push(Instruction { operation, variable: variable.index() as u32, next, otherwise });
        self.instructions.len() as Address - 1
    }
}
