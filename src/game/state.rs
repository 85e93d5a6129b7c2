//! Everything that play can change, and the reversible changes that change it.

use super::inventory::Inventory;
use crate::world::{ItemId, NameId, ObstacleId, RoomId, World};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// The difference between a game and its untouched world. Its size follows the play, not the world.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub room: RoomId,
    pub came_from: Option<RoomId>,
    pub moves: usize,
    pub inventory: Inventory,
    /// The item lists of the rooms in which something was taken or dropped.
    floors: BTreeMap<RoomId, VecDeque<ItemId>>,
    pub cleared: BTreeSet<ObstacleId>,
    pub collected: BTreeSet<ItemId>,
    /// Includes rooms from which the player was turned back.
    pub seen: BTreeSet<RoomId>,
}

/// The smallest step of play. Each holds what is needed to take it back.
#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Move { from: RoomId, to: RoomId, before_that: Option<RoomId> },
    See(RoomId),
    Take { item: ItemId, place: usize },
    Drop(ItemId),
    Clear(ObstacleId),
    Collect(ItemId),
}

impl State {
    pub(super) fn new() -> Self {
        Self {
            room: World::START,
            came_from: None,
            moves: 0,
            inventory: Inventory::default(),
            floors: BTreeMap::new(),
            cleared: BTreeSet::new(),
            collected: BTreeSet::new(),
            seen: BTreeSet::from([World::START]),
        }
    }

    pub fn items_in<'a>(&'a self, world: &'a World, room: RoomId) -> impl Iterator<Item = ItemId> + 'a {
        let (front, back) =
            self.floors.get(&room).map_or((&*world.room(room).items, &[][..]), VecDeque::as_slices);
        front.iter().chain(back).copied()
    }

    /// Every item that lies in a room, with that room.
    pub fn items_lying<'a>(&'a self, world: &'a World) -> impl Iterator<Item = (RoomId, ItemId)> + 'a {
        let untouched = world
            .items()
            .map(|item| (world.item(item).room, item))
            .filter(|(room, _)| !self.floors.contains_key(room));
        untouched
            .chain(self.floors.iter().flat_map(|(&room, items)| items.iter().map(move |&item| (room, item))))
    }

    pub fn obstacles_in<'a>(
        &'a self,
        world: &'a World,
        room: RoomId,
    ) -> impl Iterator<Item = ObstacleId> + 'a {
        world.obstacles_in(room).iter().copied().filter(|obstacle| !self.cleared.contains(obstacle))
    }

    pub fn treasures_in<'a>(&'a self, world: &'a World, room: RoomId) -> impl Iterator<Item = ItemId> + 'a {
        world.treasures_in(room).iter().copied().filter(|treasure| !self.collected.contains(treasure))
    }

    pub fn holds(&self, world: &World, name: NameId) -> bool {
        !self.inventory.named(world, name).is_empty()
    }

    /// The obstacles of a room whose remedies are not carried.
    pub fn unmet<'a>(&'a self, world: &'a World, room: RoomId) -> impl Iterator<Item = ObstacleId> + 'a {
        self.obstacles_in(world, room).filter(|&obstacle| !self.holds(world, world.obstacle(obstacle).remedy))
    }

    /// Whether the player carries all that it takes to stay in a room.
    pub fn is_open(&self, world: &World, room: RoomId) -> bool {
        self.unmet(world, room).next().is_none()
    }

    pub fn is_won(&self, world: &World) -> bool {
        !self.collected.is_empty() && self.collected.len() == world.treasures().len()
    }

    pub(super) fn apply(&mut self, world: &World, change: Change) {
        match change {
            Change::Move { from, to, .. } => {
                (self.room, self.came_from, self.moves) = (to, Some(from), self.moves + 1)
            }
            Change::See(room) => _ = self.seen.insert(room),
            Change::Take { item, place } => {
                self.floor(world).remove(place);
                self.inventory.add(world, item);
            }
            Change::Drop(item) => {
                self.inventory.remove(world, item);
                self.floor(world).push_back(item);
            }
            Change::Clear(obstacle) => _ = self.cleared.insert(obstacle),
            Change::Collect(treasure) => {
                self.collected.insert(treasure);
                self.inventory.add(world, treasure);
            }
        }
    }

    pub(super) fn revert(&mut self, world: &World, change: Change) {
        match change {
            Change::Move { from, before_that, .. } => {
                (self.room, self.came_from, self.moves) = (from, before_that, self.moves - 1)
            }
            Change::See(room) => _ = self.seen.remove(&room),
            Change::Take { item, place } => {
                self.inventory.remove(world, item);
                self.floor(world).insert(place, item);
            }
            Change::Drop(item) => {
                self.floor(world).pop_back();
                self.inventory.add(world, item);
            }
            Change::Clear(obstacle) => _ = self.cleared.remove(&obstacle),
            Change::Collect(treasure) => {
                self.collected.remove(&treasure);
                self.inventory.remove(world, treasure);
            }
        }
    }

    fn floor(&mut self, world: &World) -> &mut VecDeque<ItemId> {
        self.floors.entry(self.room).or_insert_with(|| world.room(self.room).items.iter().copied().collect())
    }
}
