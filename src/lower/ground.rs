//! Grounding: a copy of each operator for each room in which it can apply, simplified by what is then known.

use super::condition::{Atom, Condition};
use super::effect::Effect;
use super::variables::{Meaning, PLAYER, VariableId, Variables};
use super::{Operator, Task};
use crate::game::Action;
use crate::world::RoomId;

/// What becomes of the operators that only show a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Remarks {
    Kept,
    /// They go to [`Task::remarks`], and stay only in the rooms where a rule can catch a wait.
    SetAside,
}

impl Task {
    /// The same game with no lifted operator, and with no test of a variable that never changes.
    pub fn grounded(mut self, remarks: Remarks) -> Self {
        let mut constants: Vec<_> = self.initial.as_slice().iter().copied().map(Some).collect();
        constants[PLAYER.index()] = None;
        self.walk(&mut |effect| {
            effect.variables_written().for_each(|written| constants[written.index()] = None)
        });
        let variables = &self.variables;
        variables.find(Meaning::Scratch).into_iter().for_each(|scratch| constants[scratch.index()] = None);
        let is_playing = self.over().negated();
        let mut grounded = Vec::new();
        for room in (0..self.room_count()).map(RoomId::new) {
            let mut known = Knowledge {
                variables,
                constants: &constants,
                rooms: vec![room.index() as u32],
                atoms: Vec::new(),
            };
            known.learn(&is_playing);
            let operators = || self.operators_in(room).map(|operator| self.operator(operator));
            let catches_a_wait = |operator: &Operator| {
                operator.choice.action == Action::Wait
                    && operator.rule.is_some()
                    && !known.rules_out(&operator.precondition)
            };
            let keeps_remarks = remarks == Remarks::Kept || operators().any(catches_a_wait);
            for operator in operators() {
                if (operator.is_remark && !keeps_remarks) || known.rules_out(&operator.precondition) {
                    continue;
                }
                let precondition = known.simplified(&operator.precondition);
                if precondition != Condition::FALSE {
                    let mut known = known.clone();
                    known.learn(&precondition);
                    let mut effects = known.follow(&operator.effects);
                    effects.extend(known.follow(if operator.ends_turn { &self.epilogue } else { &[] }));
                    let Operator { choice, is_harmless, rule, is_remark, .. } = *operator;
                    grounded.push(Operator {
                        room: Some(room),
                        choice,
                        precondition,
                        effects,
                        is_harmless,
                        rule,
                        is_remark,
                        ends_turn: false,
                    });
                }
            }
        }
        let mut anywhere = Knowledge {
            variables,
            constants: &constants,
            rooms: (0..self.room_count() as u32).collect(),
            atoms: Vec::new(),
        };
        self.watched.iter_mut().for_each(|condition| *condition = anywhere.simplified(condition));
        let lifted = std::mem::take(&mut self.operators).into_iter();
        let set_aside = lifted.filter(|operator| operator.is_remark && remarks == Remarks::SetAside);
        self.remarks = set_aside.map(|remark| Operator { effects: Vec::new(), ..remark }).collect();
        self.epilogue.clear();
        self.set_operators(grounded);
        self
    }
}

/// What is certain at one point of an operator.
#[derive(Clone)]
struct Knowledge<'a> {
    variables: &'a Variables,
    constants: &'a [Option<u32>],
    /// The player is in one of these.
    rooms: Vec<u32>,
    atoms: Vec<Atom>,
}

impl Knowledge<'_> {
    fn learn(&mut self, condition: &Condition) {
        for conjunct in condition.conjuncts() {
            if let Condition::Atom(atom) = *conjunct {
                self.atoms.push(atom);
            }
        }
    }

    fn forget(&mut self, variable: VariableId) {
        self.atoms.retain(|atom| atom.variable != variable);
    }

    fn possible_rooms(&self) -> impl Iterator<Item = u32> {
        let is_possible =
            |&room: &u32| self.atoms.iter().all(|atom| atom.variable != PLAYER || atom.admits(room));
        self.rooms.iter().copied().filter(is_possible)
    }

    /// Those that `from` may have, and `to` can hold.
    fn possible_values(&self, from: VariableId, to: VariableId) -> Vec<u32> {
        let is_possible = |&value: &u32| {
            self.verdict(Atom { variable: from, low: value, high: value, is_outside: false }) != Some(false)
        };
        match from {
            PLAYER => self.possible_rooms().collect(),
            _ => (0..=self.variables[from].max.min(self.variables[to].max)).filter(is_possible).collect(),
        }
    }

    fn verdict(&self, atom: Atom) -> Option<bool> {
        if atom.variable == PLAYER {
            let mut answers = self.possible_rooms().map(|room| atom.admits(room));
            let first = answers.next().unwrap_or(false);
            return answers.all(|answer| answer == first).then_some(first);
        }
        let mut known = self.atoms.iter().filter(|known| known.variable == atom.variable);
        self.constants[atom.variable.index()]
            .map(|value| atom.admits(value))
            .or_else(|| known.find_map(|known| known.decides(atom)))
    }

    /// A quick look, which spares most operators the work of being simplified in most rooms.
    fn rules_out(&self, condition: &Condition) -> bool {
        match *condition {
            Condition::Atom(atom) => self.verdict(atom) == Some(false),
            Condition::Here(variable, is_here) => self.constants[variable.index()]
                .is_some_and(|place| self.possible_rooms().all(|room| (room == place) != is_here)),
            Condition::All(ref parts) => parts.iter().any(|part| self.rules_out(part)),
            Condition::Any(ref parts) => parts.iter().all(|part| self.rules_out(part)),
        }
    }

    fn simplified(&mut self, condition: &Condition) -> Condition {
        match *condition {
            Condition::Atom(atom) => self.verdict(atom).map_or(Condition::Atom(atom), Condition::constant),
            Condition::Here(variable, is_here) => {
                let by_room = Condition::here_among(variable, is_here, self.possible_rooms());
                self.simplified(&by_room)
            }
            Condition::All(ref parts) => Condition::all(self.simplified_parts(parts, &Condition::FALSE)),
            Condition::Any(ref parts) => Condition::any(self.simplified_parts(parts, &Condition::TRUE)),
        }
    }

    /// Each part matters only if no other is `decisive`, so each is simplified on that supposition, the atoms first.
    fn simplified_parts(&mut self, parts: &[Condition], decisive: &Condition) -> Vec<Condition> {
        let (known, mut kept) = (self.atoms.len(), Vec::new());
        let is_atom = |part: &&Condition| matches!(part, Condition::Atom(_));
        for part in parts.iter().filter(is_atom).chain(parts.iter().filter(|part| !is_atom(part))) {
            let part = self.simplified(part);
            match part {
                _ if part == *decisive => {
                    kept = vec![part];
                    break;
                }
                _ if *decisive == Condition::FALSE => self.learn(&part),
                Condition::Atom(_) => self.learn(&part.negated()),
                _ => {}
            }
            kept.push(part);
        }
        self.atoms.truncate(known);
        kept
    }

    /// Simplifies some effects, and comes to know what holds after them.
    fn follow(&mut self, effects: &[Effect]) -> Vec<Effect> {
        let mut simplified = Vec::new();
        for effect in effects {
            match *effect {
                Effect::If { ref condition, ref otherwise, .. } if self.rules_out(condition) => {
                    simplified.extend(self.follow(otherwise));
                }
                Effect::If { ref condition, ref then, ref otherwise } => match self.simplified(condition) {
                    condition if condition == Condition::TRUE => simplified.extend(self.follow(then)),
                    condition if condition == Condition::FALSE => simplified.extend(self.follow(otherwise)),
                    condition => simplified.extend(self.follow_both(condition, then, otherwise)),
                },
                Effect::Copy(to, from) if to == from => {}
                Effect::Copy(to, from) => {
                    let case = |value| {
                        Effect::when(Condition::equals(from, value), vec![Effect::Set(to, value)], Vec::new())
                    };
                    let cases = Vec::from_iter(self.possible_values(from, to).into_iter().flat_map(case));
                    simplified.extend(self.follow(&cases));
                }
                Effect::Swap(one, other) => {
                    let scratch = self.variables.find(Meaning::Scratch).expect("a task with a swap has one");
                    let copies =
                        [Effect::Copy(scratch, one), Effect::Copy(one, other), Effect::Copy(other, scratch)];
                    simplified.extend(self.follow(&[&copies[..], &[Effect::Set(scratch, 0)]].concat()));
                }
                Effect::Set(PLAYER, room) => {
                    self.forget(PLAYER);
                    self.rooms = vec![room];
                    simplified.push(effect.clone());
                }
                Effect::Set(variable, value) => {
                    self.forget(variable);
                    self.learn(&Condition::equals(variable, value));
                    simplified.push(effect.clone());
                }
                Effect::Add(variable, _) | Effect::Advance(variable) => {
                    self.forget(variable);
                    simplified.push(effect.clone());
                }
                Effect::Emit(_) => simplified.push(effect.clone()),
            }
        }
        simplified
    }

    fn follow_both(&mut self, condition: Condition, then: &[Effect], otherwise: &[Effect]) -> Vec<Effect> {
        let mut other = self.clone();
        other.learn(&condition.negated());
        self.learn(&condition);
        let (then, otherwise) = (self.follow(then), other.follow(otherwise));
        let mut rooms: Vec<_> = self.possible_rooms().chain(other.possible_rooms()).collect();
        rooms.sort_unstable();
        rooms.dedup();
        self.rooms = rooms;
        self.atoms.retain(|atom| other.atoms.contains(atom));
        Effect::when(condition, then, otherwise)
    }
}
