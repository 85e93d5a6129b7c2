//! Tells whether two worlds differ only in prose: text that is shown, and that nothing can refer to.
//!
//! Names are no prose, nor are the descriptions of obstacles and treasures, which serve as their names. Whatever is
//! not struck out here is compared, so a new extra is safe until it is added. Order counts too, since ids follow it.

use super::World;
use super::extras::{Extras, RoomExtras};
use super::rules::{RuleExtras, Variant};

impl World {
    /// If so, an id means the same in both, and so does every play.
    pub(crate) fn differs_only_in_prose(&self, other: &Self) -> bool {
        let counts = |world: &Self| (world.carried.clone(), world.first_treasure, world.guard_count);
        let [rooms, other_rooms] = [self, other].map(|world| world.rooms().map(|room| world.number(room)));
        let [exits, other_exits] = [self, other]
            .map(|world| world.passages().map(|(from, passage, to)| (from, passage.direction, to)));
        let [items, other_items] =
            [self, other].map(|world| world.items.iter().map(|item| (item.room, world.text(item.text))));
        let [obstacles, other_obstacles] = [self, other].map(|world| {
            let all = world.obstacles.iter();
            all.map(|it| (it.kind, it.room, world.text(it.description), world.text(it.remedy_text)))
        });
        let mut rooms_with_extras = self.rooms_with_extras().chain(other.rooms_with_extras());
        counts(self) == counts(other)
            && rooms.eq(other_rooms)
            && exits.eq(other_exits)
            && items.eq(other_items)
            && obstacles.eq(other_obstacles)
            && self.extras().differs_only_in_prose(other.extras())
            && rooms_with_extras
                .all(|(room, _)| self.room_extras(room).differs_only_in_prose(other.room_extras(room)))
    }
}

impl Extras {
    pub fn differs_only_in_prose(&self, other: &Self) -> bool {
        let is_same = |one: &Self, other: &Self| one == other && one.keys().eq(other.keys());
        is_same(self, other) || is_same(&self.without_prose(), &other.without_prose())
    }

    /// Two maps are equal in any order, so their keys are compared apart.
    fn keys(&self) -> impl Iterator<Item = &String> {
        let things = self.items.keys().chain(self.obstacles.keys()).chain(self.patrols.keys());
        things.chain(self.counters.keys()).chain(self.verbs.keys()).chain(self.nouns.keys())
    }

    fn without_prose(&self) -> Self {
        let mut bare = Self { title: None, author: None, introduction: None, ending: None, ..self.clone() };
        for item in bare.items.values_mut() {
            item.examine = None;
            silence(item.instead.iter_mut().chain(&mut item.note));
        }
        for obstacle in bare.obstacles.values_mut() {
            obstacle.examine = None;
        }
        for patrol in bare.patrols.values_mut() {
            (patrol.without, patrol.with, patrol.sound, patrol.examine) = (None, None, None, None);
        }
        bare.rules.iter_mut().for_each(RuleExtras::drop_prose);
        // In a two-word game, the order of the entries settles which item a shared noun means.
        if bare.letters.is_none() {
            bare.drop_empty_entries();
        }
        bare
    }
}

impl RoomExtras {
    pub fn differs_only_in_prose(&self, other: &Self) -> bool {
        self.locked.keys().eq(other.locked.keys())
            && self.scenery.keys().eq(other.scenery.keys())
            && (self == other || self.without_prose() == other.without_prose())
    }

    fn without_prose(&self) -> Self {
        let mut bare = self.clone();
        silence(bare.instead.iter_mut().chain(&mut bare.also));
        bare.barred.clear();
        bare.scenery.values_mut().for_each(String::clear);
        for lock in bare.locked.values_mut() {
            (lock.without, lock.with) = (None, None);
        }
        bare
    }
}

impl RuleExtras {
    pub fn differs_only_in_prose(&self, other: &Self) -> bool {
        let mut both = [self.clone(), other.clone()];
        both.iter_mut().for_each(Self::drop_prose);
        both[0] == both[1]
    }

    fn drop_prose(&mut self) {
        (self.name, self.say, self.hint) = (None, None, None);
    }
}

fn silence<'a>(variants: impl Iterator<Item = &'a mut Variant>) {
    variants.for_each(|variant| variant.say.clear());
}
