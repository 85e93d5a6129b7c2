//! The items of a room in which something was taken or dropped.

use crate::world::{ItemId, NameId, World};
use std::collections::{BTreeMap, BTreeSet};

/// Each item keeps its place in the list for good, so none of a crowded room's has to move up.
#[derive(Clone, Debug, Default)]
pub(super) struct Floor {
    by_place: BTreeMap<usize, ItemId>,
    by_name: BTreeSet<(NameId, usize)>,
}

impl Floor {
    pub fn new(world: &World, items: &[ItemId]) -> Self {
        Self {
            by_place: items.iter().copied().enumerate().collect(),
            by_name: items.iter().map(|&item| world.item(item).name).zip(0..).collect(),
        }
    }

    pub fn items(&self) -> impl Iterator<Item = ItemId> {
        self.by_place.values().copied()
    }

    /// Those with one name, in order, each with its place.
    pub fn named(&self, name: NameId) -> impl Iterator<Item = (usize, ItemId)> {
        self.by_name.range((name, 0)..=(name, usize::MAX)).map(|&(_, place)| (place, self.by_place[&place]))
    }

    pub fn insert(&mut self, world: &World, place: usize, item: ItemId) {
        self.by_place.insert(place, item);
        self.by_name.insert((world.item(item).name, place));
    }

    pub fn remove(&mut self, world: &World, place: usize) {
        if let Some(item) = self.by_place.remove(&place) {
            self.by_name.remove(&(world.item(item).name, place));
        }
    }

    pub fn push(&mut self, world: &World, item: ItemId) {
        self.insert(world, self.last_place().map_or(0, |last| last + 1), item);
    }

    pub fn pop(&mut self, world: &World) {
        self.last_place().into_iter().for_each(|last| self.remove(world, last));
    }

    fn last_place(&self) -> Option<usize> {
        self.by_place.keys().next_back().copied()
    }
}
