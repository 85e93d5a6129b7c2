//! Where each thing can ever be, and so in which rooms a condition can hold. Most things never leave one room.

use crate::lower::{Condition, Effect, Meaning, Operator, PLAYER, Task, VariableId};
use fixedbitset::FixedBitSet;

pub(super) type Rooms = FixedBitSet;

/// For each place and each bookmark, the rooms among its values.
pub(super) struct Domains {
    of_variables: Vec<Rooms>,
    everywhere: Rooms,
}

impl Domains {
    pub fn new(task: &Task, operators: &[Operator], epilogue: &[Effect]) -> Self {
        let nowhere = Rooms::with_capacity(task.room_count());
        let mut everywhere = nowhere.clone();
        everywhere.insert_range(..);
        let mut domains = Self { of_variables: vec![nowhere; task.variables.len()], everywhere };
        domains.of_variables[PLAYER.index()] = domains.everywhere.clone();
        for (id, variable) in task.variables.iter() {
            if matches!(variable.meaning, Meaning::Place(_) | Meaning::Bookmark(_)) {
                domains.admit(id, task.initial[id]);
            }
        }
        loop {
            let known = domains.of_variables.clone();
            domains.follow(epilogue, domains.everywhere.clone());
            operators
                .iter()
                .for_each(|operator| _ = domains.follow(&operator.effects, domains.rooms_of(operator)));
            if domains.of_variables == known {
                return domains;
            }
        }
    }

    pub fn of(&self, variable: VariableId) -> &Rooms {
        &self.of_variables[variable.index()]
    }

    pub fn everywhere(&self) -> &Rooms {
        &self.everywhere
    }

    pub fn only(&self, room: u32) -> Rooms {
        self.those(|other| other == room)
    }

    pub fn rooms_of(&self, operator: &Operator) -> Rooms {
        let rooms = self.rooms_for(&operator.precondition);
        operator.room.map_or(rooms.clone(), |room| &rooms & &self.only(room.index() as u32))
    }

    /// Those in which the player may be while a condition holds.
    pub fn rooms_for(&self, condition: &Condition) -> Rooms {
        match *condition {
            Condition::Atom(atom) if atom.variable == PLAYER => self.those(|room| atom.admits(room)),
            Condition::Here(place, true) => self.of(place).clone(),
            Condition::Atom(_) | Condition::Here(_, false) => self.everywhere.clone(),
            Condition::All(ref parts) => {
                parts.iter().fold(self.everywhere.clone(), |all, part| &all & &self.rooms_for(part))
            }
            Condition::Any(ref parts) => {
                parts.iter().fold(self.those(|_| false), |any, part| &any | &self.rooms_for(part))
            }
        }
    }

    fn those(&self, is_wanted: impl Fn(u32) -> bool) -> Rooms {
        let mut rooms = Rooms::with_capacity(self.everywhere.len());
        rooms.extend(self.everywhere.ones().filter(|&room| is_wanted(room as u32)));
        rooms
    }

    fn admit(&mut self, variable: VariableId, value: u32) {
        self.of_variables[variable.index()]
            .extend(Some(value as usize).filter(|&room| room < self.everywhere.len()));
    }

    /// From where the player may be before some effects, to where they may be afterwards.
    fn follow(&mut self, effects: &[Effect], mut rooms: Rooms) -> Rooms {
        for effect in effects {
            match *effect {
                Effect::Set(PLAYER, room) => rooms = self.only(room),
                Effect::Set(variable, value) => self.admit(variable, value),
                Effect::If { ref condition, ref then, ref otherwise } => {
                    let then = self.follow(then, &rooms & &self.rooms_for(condition));
                    rooms = &then | &self.follow(otherwise, rooms);
                }
                _ => {
                    let before = rooms.clone();
                    for (from, to) in effect.flows() {
                        let values = if from == PLAYER { before.clone() } else { self.of(from).clone() };
                        if to == PLAYER {
                            rooms = values
                        } else {
                            self.of_variables[to.index()].union_with(&values)
                        }
                    }
                }
            }
        }
        rooms
    }
}
