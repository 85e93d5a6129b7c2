//! Joins each fact to the effects that can bring it about.

use super::{ALWAYS, Builder, Fact, Label, NEVER, Node, Write, equals};
use crate::lower::{Atom, Effect, Meaning, PLAYER, VariableId};

impl Builder<'_> {
    /// Gives each fact the ways in which it can come about. That may call for further facts.
    pub(super) fn link_facts(&mut self) {
        let writes = std::mem::take(&mut self.writes);
        let mut by_variable = vec![Vec::new(); self.machine.variables.len()];
        for write in &writes {
            write
                .effect
                .variable_written()
                .into_iter()
                .for_each(|variable| by_variable[variable.index()].push(write));
        }
        for room in self.machine.domains.everywhere().ones() {
            self.player_in(room as u32, true);
        }
        let mut linked = 0;
        while let Some((&fact, &node)) = self.facts.get_index(linked) {
            let ways: Vec<_> = match fact {
                Fact::Holds(atom) => by_variable[atom.variable.index()]
                    .iter()
                    .map(|write| self.way_to_hold(atom, write))
                    .collect(),
                Fact::Found(place, is_settled) => by_variable[place.index()]
                    .iter()
                    .map(|write| self.way_to_find(is_settled, write))
                    .collect(),
                Fact::Beside(place, _) => {
                    by_variable[place.index()].iter().map(|write| self.way_to_find(true, write)).collect()
                }
                Fact::Settled(room) => {
                    // An automatic rule may bring the player here after those that would harm them have been tried.
                    let late =
                        by_variable[PLAYER.index()].iter().filter(|write| write.scene.automatic.is_some());
                    let late =
                        Vec::from_iter(late.map(|write| self.way_to_hold(equals(PLAYER, room), write)));
                    let arrives = vec![self.player_in(room, false), self.survival_in(room, true)];
                    [late, vec![self.junction(true, arrives)]].concat()
                }
            };
            self.edges.extend(ways.into_iter().filter(|&way| way != NEVER).map(|way| (way, node)));
            linked += 1;
        }
    }

    fn way_to_hold(&mut self, atom: Atom, Write { effect, cause, scene }: &Write) -> Node {
        let never_holds = |from: VariableId, room: u32| {
            let is_a_room =
                matches!(self.machine.variables[from].meaning, Meaning::Place(_) | Meaning::Bookmark(_));
            is_a_room && (room as usize) < scene.rooms.len() && !self.machine.domains.of(from)[room as usize]
        };
        let also = match *effect {
            Effect::Set(_, value) => {
                if atom.admits(value) {
                    ALWAYS
                } else {
                    NEVER
                }
            }
            Effect::Copy(_, PLAYER) => self.atom(Atom { variable: PLAYER, ..atom }, scene),
            Effect::Copy(_, from) if atom.value().is_some_and(|room| never_holds(from, room)) => NEVER,
            Effect::Copy(_, from) => self.fact(Fact::Holds(Atom { variable: from, ..atom })),
            Effect::Add(variable, amount) => {
                let max = self.machine.variables[variable].max;
                let is_a_way = atom.is_outside || if amount > 0 { atom.low > 0 } else { atom.high < max };
                return if is_a_way { self.add(Label::Count(atom, amount), 0, &[*cause]) } else { NEVER };
            }
            _ => ALWAYS,
        };
        self.junction(true, vec![*cause, also])
    }

    fn way_to_find(&mut self, is_settled: bool, Write { effect, cause, scene }: &Write) -> Node {
        let also = match *effect {
            Effect::Set(_, room) if (room as usize) < scene.rooms.len() => self.player_in(room, is_settled),
            Effect::Set(..) => NEVER,
            Effect::Copy(_, PLAYER) => scene.room().map_or(ALWAYS, |room| self.player_in(room, is_settled)),
            Effect::Copy(_, from) => self.fact(Fact::Found(from, is_settled)),
            _ => ALWAYS,
        };
        self.junction(true, vec![*cause, also])
    }
}
