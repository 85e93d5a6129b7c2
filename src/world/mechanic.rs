//! The extras that change how a world plays, as against how it reads.

use super::World;
use super::extras::{Extras, ItemExtras, ObstacleExtras};
use super::obstacle::Kind;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mechanic {
    Lock,
    Darkness,
    Challenge,
    Health,
    Patrol,
    UsedUp,
    Healing,
}

impl World {
    /// Every field is named here, so that a new extra does not compile until it is known to be mere text or not.
    pub(crate) fn mechanics(&self) -> BTreeSet<Mechanic> {
        let Extras {
            title: _,
            author: _,
            introduction: _,
            ending: _,
            seed: _,
            health,
            items,
            obstacles,
            patrols: _,
        } = self.extras();
        let mut mechanics = BTreeSet::from_iter(health.map(|_| Mechanic::Health));
        for ItemExtras { examine: _, words: _, used_up, heals } in items.values() {
            mechanics.extend(used_up.then_some(Mechanic::UsedUp));
            mechanics.extend(heals.map(|_| Mechanic::Healing));
        }
        for ObstacleExtras { examine: _, damage: _, challenge } in obstacles.values() {
            mechanics.extend(challenge.as_ref().map(|_| Mechanic::Challenge));
        }
        for obstacle in self.all_obstacles().skip(self.obstacles().len()) {
            mechanics.extend(match self.obstacle(obstacle).kind {
                Kind::Guard => None,
                Kind::Lock(_) => Some(Mechanic::Lock),
                Kind::Darkness => Some(Mechanic::Darkness),
                Kind::Patrol => Some(Mechanic::Patrol),
            });
        }
        mechanics
    }
}
