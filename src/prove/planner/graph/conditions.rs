//! The nodes for conditions, in a room that may not be known.

use super::{ALWAYS, Builder, FEW_ROOMS, Fact, NEVER, Node, Scene, equals};
use crate::lower::{Atom, Condition, Meaning, VariableId};

impl Builder<'_> {
    /// The node for a condition: one for each room, if it can hold in only a few.
    pub(super) fn cases(&mut self, condition: &Condition, scene: &Scene) -> Vec<(Node, Scene)> {
        let rooms = &scene.rooms & &self.machine.domains.rooms_for(condition);
        let mut cases = Vec::new();
        let about_here = condition.conjuncts().iter().filter(|part| wanted_here(part).is_some()).cloned();
        let scene = &Scene {
            surroundings: scene.surroundings.iter().cloned().chain(about_here).collect(),
            ..scene.clone()
        };
        if rooms.count_ones(..) > FEW_ROOMS {
            let scene = Scene { rooms, ..scene.clone() };
            cases.push((self.meeting(condition, &scene), scene));
        } else {
            for room in rooms.ones().map(|room| room as u32) {
                let scene = Scene { rooms: self.machine.domains.only(room), ..scene.clone() };
                let inputs = vec![self.player_in(room, scene.is_settled), self.condition(condition, &scene)];
                cases.push((self.junction(true, inputs), scene));
            }
        }
        cases.retain(|&(node, _)| node != NEVER);
        cases
    }

    /// A condition in a room that is not known. If it wants several things there, they must be brought together.
    fn meeting(&mut self, condition: &Condition, scene: &Scene) -> Node {
        let things = Vec::from_iter(condition.conjuncts().iter().filter_map(wanted_here));
        let host = things
            .iter()
            .min_by_key(|&&(place, may_be_carried)| (self.is_portable[place.index()], may_be_carried));
        let Some(&(host, _)) = host else { return self.condition(condition, scene) };
        let mut inputs = Vec::new();
        for part in condition.conjuncts() {
            let is_a_guest = |place: VariableId| things.len() > 1 && self.is_portable[place.index()];
            inputs.push(match (wanted_here(part), part) {
                (Some((place, true)), Condition::Any(ways)) if is_a_guest(place) => {
                    self.condition(&ways[0], scene)
                }
                (Some((place, false)), _) if place != host && is_a_guest(place) => {
                    self.fact(Fact::Beside(place, host))
                }
                (_, &Condition::Here(unwanted, false)) => self.parting(host, unwanted),
                _ => self.condition(part, scene),
            });
        }
        self.junction(true, inputs)
    }

    /// That two things are apart. If they begin in one room, one of them must have left it.
    fn parting(&mut self, one: VariableId, other: VariableId) -> Node {
        let room = self.machine.initial[one];
        if room != self.machine.initial[other] || room as usize >= self.machine.rooms.len() {
            return ALWAYS;
        }
        let ways = [one, other]
            .map(|place| self.fact(Fact::Holds(Atom { is_outside: true, ..equals(place, room) })));
        self.junction(false, ways.into())
    }

    pub(super) fn condition(&mut self, condition: &Condition, scene: &Scene) -> Node {
        match *condition {
            Condition::Atom(atom) => self.atom(atom, scene),
            Condition::Here(place, is_here) => match scene.room() {
                Some(room) if !self.machine.domains.of(place)[room as usize] => {
                    if is_here {
                        NEVER
                    } else {
                        ALWAYS
                    }
                }
                Some(room) => self.fact(Fact::Holds(Atom { is_outside: !is_here, ..equals(place, room) })),
                None if is_here => self.fact(Fact::Found(place, scene.is_settled)),
                None => ALWAYS,
            },
            Condition::All(ref parts) | Condition::Any(ref parts) => {
                let inputs = parts.iter().map(|part| self.condition(part, scene)).collect();
                self.junction(matches!(condition, Condition::All(_)), inputs)
            }
        }
    }

    pub(super) fn atom(&mut self, atom: Atom, scene: &Scene) -> Node {
        let variables = &self.machine.variables;
        match variables[atom.variable].meaning {
            Meaning::Player => {
                let rooms = Vec::from_iter(
                    scene.rooms.ones().map(|room| room as u32).filter(|&room| atom.admits(room)),
                );
                if rooms.len() == scene.rooms.count_ones(..) || rooms.len() > FEW_ROOMS {
                    return ALWAYS;
                }
                let inputs = rooms.into_iter().map(|room| self.player_in(room, scene.is_settled)).collect();
                self.junction(false, inputs)
            }
            Meaning::Load
                if atom.admits(0) && !atom.admits(1) && !atom.admits(variables[atom.variable].max) =>
            {
                let places =
                    variables.iter().filter(|(_, variable)| matches!(variable.meaning, Meaning::Place(_)));
                let carried = self.machine.domains.everywhere().len() as u32;
                let inputs = places.map(|(place, _)| {
                    self.fact(Fact::Holds(Atom { is_outside: true, ..equals(place, carried) }))
                });
                let inputs = inputs.collect();
                self.junction(true, inputs)
            }
            Meaning::Load | Meaning::Lucky(_) => ALWAYS,
            _ if scene.raised.contains(&atom.variable) && atom.admits(1) => ALWAYS,
            _ => self.fact(Fact::Holds(atom)),
        }
    }
}

/// The item that a condition wants in the player's room, and whether it may be carried instead.
pub(super) fn wanted_here(condition: &Condition) -> Option<(VariableId, bool)> {
    match condition {
        &Condition::Here(place, true) => Some((place, false)),
        Condition::Any(ways) => match ways[..] {
            [Condition::Atom(atom), Condition::Here(place, true)] if atom.variable == place => {
                Some((place, true))
            }
            _ => None,
        },
        _ => None,
    }
}
