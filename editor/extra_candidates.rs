//! Small edits to the extras that might mend a finding.

use super::candidates::{Change, Ideas};
use super::upkeep::entry_mut;
use crate::arcade::Terms;
use crate::interchange::Outline;
use crate::text::english::the;
use crate::world::extras::Damage;
use crate::world::{Direction, ItemId, Kind, ObstacleId};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum ExtraChange {
    /// A new key or light, or none and so no lock or darkness.
    Key(i32, Direction, Option<String>),
    Light(i32, Option<String>),
    PatrolRemedy(String, Option<String>),
    Harmless(String),
    NoPatrol(String),
    Kept(String),
    NoHealing(String),
    Challenge(String, Option<Terms>),
}

impl ExtraChange {
    pub fn apply(&self, outline: &mut Outline) {
        match self {
            Self::Key(room, direction, Some(key)) => {
                outline.room(*room).extras_mut().locked.entry(*direction).or_default().key = Some(key.clone())
            }
            Self::Key(room, direction, None) => {
                _ = outline.room(*room).extras_mut().locked.shift_remove(direction)
            }
            Self::Light(room, light) => {
                let extras = outline.room(*room).extras_mut();
                (extras.light, extras.dark, extras.lit) = (light.clone(), None, None);
            }
            Self::PatrolRemedy(name, remedy) => {
                entry_mut(&mut outline.extras.patrols, name).remedy.clone_from(remedy)
            }
            Self::Harmless(name) => {
                entry_mut(&mut outline.extras.patrols, name).damage = Some(Damage::Points(0))
            }
            Self::NoPatrol(name) => _ = outline.extras.patrols.shift_remove(name),
            Self::Kept(name) => entry_mut(&mut outline.extras.items, name).used_up = false,
            Self::NoHealing(name) => entry_mut(&mut outline.extras.items, name).heals = None,
            Self::Challenge(name, terms) => {
                entry_mut(&mut outline.extras.obstacles, name).challenge.clone_from(terms)
            }
        }
    }
}

impl Ideas<'_> {
    /// The change that gives an obstacle of any kind another remedy.
    pub fn new_remedy(&self, obstacle: ObstacleId, name: &str) -> Change {
        let (details, name) = (self.world.obstacle(obstacle), name.to_owned());
        Change::Extra(match details.kind {
            Kind::Guard => return Change::Remedy(obstacle.index(), name),
            Kind::Lock(direction) => ExtraChange::Key(self.number(details.room), direction, Some(name)),
            Kind::Darkness => ExtraChange::Light(self.number(details.room), Some(name)),
            Kind::Patrol => {
                ExtraChange::PatrolRemedy(self.world.obstacle_description(obstacle).into(), Some(name))
            }
        })
    }

    /// Takes away a lock, a darkness, a patrol or a challenge.
    pub fn lift(&mut self, obstacle: ObstacleId) {
        let (details, description) =
            (self.world.obstacle(obstacle), self.world.obstacle_description(obstacle));
        let (room, name) = (self.number(details.room), the(description));
        match details.kind {
            Kind::Lock(way) => self
                .suggest(format!("unlock the way {way} from room {room}"), ExtraChange::Key(room, way, None)),
            Kind::Darkness => self.suggest(format!("make room {room} light"), ExtraChange::Light(room, None)),
            Kind::Patrol => self.suggest(format!("remove {name}"), ExtraChange::NoPatrol(description.into())),
            Kind::Guard => {
                let usual = match self.world.terms(obstacle) {
                    None => return,
                    Some(Terms::Darts(_)) => Terms::Darts(Default::default()),
                    Some(Terms::Pizza(_)) => Terms::Pizza(Default::default()),
                    Some(Terms::Arena(_)) => Terms::Arena(Default::default()),
                };
                self.suggest(
                    format!("let {name} ask a player to {usual}"),
                    ExtraChange::Challenge(description.into(), Some(usual)),
                );
                self.suggest(
                    format!("let {name} ask for its remedy instead of a game"),
                    ExtraChange::Challenge(description.into(), None),
                );
            }
        }
    }

    /// For a patrol that cannot be dodged, or a guard whose remedy runs out.
    pub fn relieve(&mut self, obstacle: ObstacleId) {
        let (world, remedy) = (self.world, self.world.remedy(obstacle));
        if !remedy.is_empty() {
            self.add_spare(obstacle);
        }
        if world.uses_up(obstacle) {
            self.suggest(format!("let {} be kept after use", the(remedy)), ExtraChange::Kept(remedy.into()));
        }
        self.soften_patrols();
        self.lift(obstacle);
    }

    pub fn soften_patrols(&mut self) {
        let world = self.world;
        for patrol in world.patrols().iter().filter(|patrol| world.obstacle(patrol.obstacle).damage > 0) {
            let description = world.obstacle_description(patrol.obstacle);
            self.suggest(
                format!("let {} take no health", the(description)),
                ExtraChange::Harmless(description.into()),
            );
        }
    }

    /// For an item that can be spent on health too soon.
    pub fn stop_healing(&mut self, item: ItemId) {
        let name = self.world.item_name(item);
        if self.world.heals(item).is_some() {
            self.suggest(format!("let {} no longer heal", the(name)), ExtraChange::NoHealing(name.into()));
        }
    }

    fn suggest(&mut self, words: String, change: ExtraChange) {
        self.add(words, vec![Change::Extra(change)]);
    }
}
