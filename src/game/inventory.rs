//! What the player carries, sorted by name.

use super::tree::Tree;
use crate::world::{ItemId, NameId, World};
use std::collections::VecDeque;

/// From a folded name to the items that have it, so equal items are counted and never lost.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inventory(Tree<String, VecDeque<ItemId>>);

impl Inventory {
    pub fn add(&mut self, world: &World, item: ItemId) {
        let name = world.folded_name(item);
        match self.0.get_mut(name) {
            Some(equals) => equals.push_back(item),
            None => self.0.insert(name.to_owned(), [item].into()),
        }
    }

    pub fn remove(&mut self, world: &World, item: ItemId) {
        let name = world.folded_name(item);
        let Some(equals) = self.0.get_mut(name) else { return };
        if let Some(index) = place_of(item, equals) {
            equals.remove(index);
        }
        if equals.is_empty() {
            self.0.remove(name);
        }
    }

    pub fn named(&self, world: &World, name: NameId) -> &VecDeque<ItemId> {
        static NONE: VecDeque<ItemId> = VecDeque::new();
        self.0.get(world.names().folded(name)).unwrap_or(&NONE)
    }

    pub fn holds(&self, world: &World, item: ItemId) -> bool {
        place_of(item, self.named(world, world.item(item).name)).is_some()
    }

    pub fn len(&self) -> usize {
        self.groups().map(VecDeque::len).sum()
    }

    /// The items in order, with equal ones together.
    pub fn groups(&self) -> impl Iterator<Item = &VecDeque<ItemId>> {
        self.0.values()
    }
}

/// Looks from both ends, since a name means the first of its items and undo takes back the last.
fn place_of(item: ItemId, equals: &VecDeque<ItemId>) -> Option<usize> {
    (0..equals.len()).flat_map(|step| [step, equals.len() - 1 - step]).find(|&place| equals[place] == item)
}
