//! What the player carries, sorted by name.

use super::tree::Tree;
use crate::world::{ItemId, NameId, World};

/// From a folded name to the items that have it, so equal items are counted and never lost.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inventory(Tree<String, Vec<ItemId>>);

impl Inventory {
    pub fn add(&mut self, world: &World, item: ItemId) {
        let name = world.folded_name(item);
        match self.0.get_mut(name) {
            Some(equals) => equals.push(item),
            None => self.0.insert(name.to_owned(), vec![item]),
        }
    }

    pub fn remove(&mut self, world: &World, item: ItemId) {
        let name = world.folded_name(item);
        let Some(equals) = self.0.get_mut(name) else { return };
        if let Some(index) = equals.iter().rposition(|&held| held == item) {
            equals.remove(index);
        }
        if equals.is_empty() {
            self.0.remove(name);
        }
    }

    pub fn named(&self, world: &World, name: NameId) -> &[ItemId] {
        self.0.get(world.names().folded(name)).map_or(&[], Vec::as_slice)
    }

    /// The items in order, with equal ones together.
    pub fn groups(&self) -> impl Iterator<Item = &[ItemId]> {
        self.0.values().map(Vec::as_slice)
    }
}
