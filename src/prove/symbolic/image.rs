//! An operator's image and pre-image: its effects carried out on a whole set of states, forwards or backwards.

use super::bdd::{Bdd, Update};
use super::encoding::Encoding;
use crate::lower::{Condition, Effect, Operator, PLAYER, VariableId};
use crate::world::RoomId;

/// A set of states, for each of the few rooms that one operator can leave the player in.
pub(super) type Flow = Vec<(RoomId, Bdd)>;

/// A change to a number. Those in `at_limit` become `limit`, and the others have the amount added.
struct Arithmetic {
    variable: VariableId,
    amount: i64,
    at_limit: Bdd,
    limit: u32,
}

impl Encoding {
    /// Where an operator leads from some states of a room.
    pub fn image(&mut self, operator: &Operator, room: RoomId, states: Bdd) -> Flow {
        let precondition = self.condition(&operator.precondition, room);
        let applicable = self.bdds.and(states, precondition);
        self.forwards(&operator.effects, room, applicable)
    }

    /// The states of a room from which an operator leads into `targets`.
    pub fn pre_image(&mut self, operator: &Operator, room: RoomId, targets: &dyn Fn(RoomId) -> Bdd) -> Bdd {
        let sources = self.backwards(&operator.effects, room, targets);
        let precondition = self.condition(&operator.precondition, room);
        self.bdds.and(sources, precondition)
    }

    /// An operator as a few guarded assignments, if it stays in its room and does no sums.
    pub fn updates(&mut self, operator: &Operator, room: RoomId) -> Option<Vec<Update>> {
        let applicable = self.condition(&operator.precondition, room);
        let cases = self.cases(&operator.effects, room, vec![(applicable, Bdd::TRUE)])?;
        let changing = cases.into_iter().filter(|&(_, cube)| cube != Bdd::TRUE);
        changing.map(|(guard, cube)| self.bdds.update(guard, cube)).collect()
    }

    /// Follows each way through some effects, as the states that go that way and the cube of what is assigned.
    fn cases(
        &mut self,
        effects: &[Effect],
        room: RoomId,
        mut cases: Vec<(Bdd, Bdd)>,
    ) -> Option<Vec<(Bdd, Bdd)>> {
        const MOST_CASES: usize = 6;
        cases.retain(|&(guard, _)| guard != Bdd::FALSE);
        for effect in effects {
            match *effect {
                Effect::Set(variable, value) if variable != PLAYER => {
                    let assigned = self.equals(variable, value);
                    cases.iter_mut().for_each(|(_, cube)| *cube = self.bdds.assign(*cube, assigned));
                }
                Effect::If { ref condition, ref then, ref otherwise } => {
                    let (condition, mut holding, mut failing) =
                        (self.condition(condition, room), Vec::new(), Vec::new());
                    for (guard, cube) in cases {
                        let holds = self.bdds.restrict(condition, cube);
                        holding.push((self.bdds.and(guard, holds), cube));
                        failing.push((self.bdds.difference(guard, holds), cube));
                    }
                    cases =
                        [self.cases(then, room, holding)?, self.cases(otherwise, room, failing)?].concat();
                }
                Effect::Emit(_) => {}
                _ if cases.is_empty() => {}
                _ => return None,
            }
            if cases.len() > MOST_CASES {
                return None;
            }
        }
        Some(cases)
    }

    /// As [`Self::image`], but only of the states in which the operator changes no fact other than `exception`.
    pub fn pure_image(&mut self, operator: &Operator, room: RoomId, exception: Option<VariableId>) -> Flow {
        let applicable = self.condition(&operator.precondition, room);
        self.purely(&operator.effects, vec![(room, applicable)], exception)
    }

    fn purely(&mut self, effects: &[Effect], mut flow: Flow, exception: Option<VariableId>) -> Flow {
        for effect in effects {
            for (room, states) in std::mem::take(&mut flow) {
                let outcomes = match (effect, effect.variable_written()) {
                    (Effect::If { condition, then, otherwise }, _) => {
                        let condition = self.condition(condition, room);
                        let (holds, fails) =
                            (self.bdds.and(states, condition), self.bdds.difference(states, condition));
                        let then = self.purely(then, vec![(room, holds)], exception);
                        [then, self.purely(otherwise, vec![(room, fails)], exception)].concat()
                    }
                    (_, None) => vec![(room, states)],
                    (_, written) if written == exception || written == Some(PLAYER) => {
                        self.forwards_once(effect, room, states)
                    }
                    (_, Some(variable)) => {
                        let idle = match *effect {
                            Effect::Set(_, value) => Condition::equals(variable, value),
                            Effect::Add(_, 1..) => Condition::at_least(variable, self.max(variable)),
                            Effect::Add(..) => Condition::equals(variable, 0),
                            _ => Condition::FALSE,
                        };
                        let idle = self.condition(&idle, room);
                        vec![(room, self.bdds.and(states, idle))]
                    }
                };
                outcomes.into_iter().for_each(|outcome| self.merge(&mut flow, outcome));
            }
        }
        flow
    }

    fn merge(&mut self, flow: &mut Flow, (room, states): (RoomId, Bdd)) {
        match flow.iter_mut().find(|other| other.0 == room) {
            Some((_, others)) => *others = self.bdds.or(*others, states),
            None => flow.extend((states != Bdd::FALSE).then_some((room, states))),
        }
    }

    fn forwards(&mut self, effects: &[Effect], room: RoomId, states: Bdd) -> Flow {
        let mut flow = Flow::from_iter((states != Bdd::FALSE).then_some((room, states)));
        for effect in effects {
            for (room, states) in std::mem::take(&mut flow) {
                self.forwards_once(effect, room, states)
                    .into_iter()
                    .for_each(|outcome| self.merge(&mut flow, outcome));
            }
        }
        flow
    }

    fn forwards_once(&mut self, effect: &Effect, room: RoomId, states: Bdd) -> Flow {
        let states = match *effect {
            Effect::Set(PLAYER, to) => return vec![(RoomId::new(to as usize), states)],
            Effect::Set(variable, value) => {
                let cube = self.equals(variable, value);
                self.bdds.assign(states, cube)
            }
            Effect::Emit(event) => {
                if !self.events.contains(&event) {
                    self.events.push(event);
                }
                states
            }
            Effect::If { ref condition, ref then, ref otherwise } => {
                let condition = self.condition(condition, room);
                let (holds, fails) =
                    (self.bdds.and(states, condition), self.bdds.difference(states, condition));
                return [self.forwards(then, room, holds), self.forwards(otherwise, room, fails)].concat();
            }
            _ => {
                let Some(Arithmetic { variable, amount, at_limit, limit }) = self.arithmetic(effect) else {
                    return vec![(room, states)];
                };
                let (limited, others) =
                    (self.bdds.and(states, at_limit), self.bdds.difference(states, at_limit));
                let (field, limit) = (self.field(variable), self.equals(variable, limit));
                let (limited, others) =
                    (self.bdds.assign(limited, limit), self.bdds.add(others, field, amount));
                self.bdds.or(limited, others)
            }
        };
        vec![(room, states)]
    }

    /// The weakest precondition of some effects, for a player in `room`.
    fn backwards(&mut self, effects: &[Effect], room: RoomId, targets: &dyn Fn(RoomId) -> Bdd) -> Bdd {
        // The rooms in which the player may be, before each effect and after the last.
        let mut rooms = vec![vec![room]];
        for (index, effect) in effects.iter().enumerate() {
            let mut next = Effect::destinations(std::slice::from_ref(effect));
            if !matches!(effect, Effect::Set(PLAYER, _)) {
                next.extend(&rooms[index]);
            }
            next.sort_unstable();
            next.dedup();
            rooms.push(next);
        }
        let mut flow: Flow = rooms[effects.len()].iter().map(|&room| (room, targets(room))).collect();
        for (effect, rooms) in effects.iter().zip(&rooms).rev() {
            let after = |room| flow.iter().find(|entry| entry.0 == room).map_or(Bdd::FALSE, |entry| entry.1);
            flow = rooms.iter().map(|&room| (room, self.backwards_once(effect, room, &after))).collect();
        }
        flow[0].1
    }

    fn backwards_once(&mut self, effect: &Effect, room: RoomId, targets: &dyn Fn(RoomId) -> Bdd) -> Bdd {
        match *effect {
            Effect::Set(PLAYER, to) => targets(RoomId::new(to as usize)),
            Effect::Set(variable, value) => {
                let cube = self.equals(variable, value);
                self.bdds.restrict(targets(room), cube)
            }
            Effect::If { ref condition, ref then, ref otherwise } => {
                let condition = self.condition(condition, room);
                let (then, otherwise) =
                    (self.backwards(then, room, targets), self.backwards(otherwise, room, targets));
                self.bdds.if_then_else(condition, then, otherwise)
            }
            _ => {
                let states = targets(room);
                let Some(Arithmetic { variable, amount, at_limit, limit }) = self.arithmetic(effect) else {
                    return states;
                };
                let (field, limit) = (self.field(variable), self.equals(variable, limit));
                let (limited, others) =
                    (self.bdds.restrict(states, limit), self.bdds.add(states, field, -amount));
                self.bdds.if_then_else(at_limit, limited, others)
            }
        }
    }

    fn arithmetic(&mut self, effect: &Effect) -> Option<Arithmetic> {
        let variable = effect.variable_written()?;
        let max = self.max(variable);
        let (amount, at_limit, limit) = match *effect {
            Effect::Copy(..) | Effect::Swap(..) => unreachable!("the task is grounded"),
            Effect::Add(_, amount) if amount.unsigned_abs() >= max.into() => {
                (0, Bdd::TRUE, if amount > 0 { max } else { 0 })
            }
            Effect::Add(_, amount @ 0..) => {
                (amount, self.at_least(variable, (i64::from(max) - amount + 1) as u64), max)
            }
            Effect::Add(_, amount) => {
                let enough = self.at_least(variable, amount.unsigned_abs());
                (amount, self.bdds.difference(Bdd::TRUE, enough), 0)
            }
            // Where the values fill their bits, the sum wraps round by itself.
            _ if (u64::from(max) + 1).is_power_of_two() => (1, Bdd::FALSE, 0),
            _ => (1, self.equals(variable, max), 0),
        };
        Some(Arithmetic { variable, amount, at_limit, limit })
    }
}
