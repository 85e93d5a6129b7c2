//! The extras that change how a world plays, as against how it reads.

use super::World;
use super::extras::{Extras, ItemExtras, Lock, ObstacleExtras};
use super::obstacle::Kind;
use super::rules::Variant;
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
    /// An author's rules, or what goes with them: conditions, claims, a capacity, and things fixed or in no room.
    Rules,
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
            carried,
            offstage,
            capacity,
            counters,
            letters,
            verbs: _,
            nouns: _,
            rules,
            never,
        } = self.extras();
        let mut mechanics = BTreeSet::from_iter(health.map(|_| Mechanic::Health));
        let mut has_rules = capacity.is_some()
            || letters.is_some()
            || !(carried.is_empty()
                && offstage.is_empty()
                && counters.is_empty()
                && rules.is_empty()
                && never.is_empty());
        for ItemExtras { examine: _, words: _, shown: _, used_up, heals, fixed, instead, note } in
            items.values()
        {
            mechanics.extend(used_up.then_some(Mechanic::UsedUp));
            mechanics.extend(heals.map(|_| Mechanic::Healing));
            has_rules |= *fixed || has_conditions(instead) || has_conditions(note);
        }
        for (_, room) in self.rooms_with_extras() {
            let asks_more_than_a_key = |Lock { key, conditions, hidden: _, without: _, with: _ }: &Lock| {
                key.is_none() || conditions.is_some()
            };
            has_rules |=
                room.dark.is_some() || room.lit.is_some() || room.locked.values().any(asks_more_than_a_key);
            has_rules |= has_conditions(&room.instead) || has_conditions(&room.also);
        }
        mechanics.extend(has_rules.then_some(Mechanic::Rules));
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

fn has_conditions(variants: &[Variant]) -> bool {
    variants.iter().any(|variant| !variant.conditions.is_empty())
}
