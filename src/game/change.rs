//! The reversible changes of which all play is made.

use super::state::{Contest, State};
use crate::world::rules::{BookmarkId, CounterId, FlagId, Place};
use crate::world::{EndingId, ItemId, ObstacleId, RoomId, RuleId, World};
use std::sync::Arc;

/// The smallest step of play. Each holds what is needed to take it back.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Move {
        from: RoomId,
        to: RoomId,
        before_that: Option<RoomId>,
    },
    /// A rule moves the player, which is no move of theirs.
    Transport {
        from: RoomId,
        to: RoomId,
        before_that: Option<RoomId>,
    },
    See(RoomId),
    Glimpse(RoomId),
    Visit(RoomId),
    Light(RoomId),
    Take {
        item: ItemId,
        place: usize,
    },
    Drop(ItemId),
    Clear(ObstacleId),
    Collect(ItemId),
    UseUp(ItemId),
    Wait,
    Tick,
    Hurt(u32),
    Heal(u32),
    Contest {
        before: Option<Arc<Contest>>,
        after: Option<Arc<Contest>>,
    },
    /// `place` is the item's among those of the room that it leaves, if it leaves one.
    Relocate {
        item: ItemId,
        from: Place,
        place: usize,
        to: Place,
    },
    /// A treasure counts as found, wherever it is.
    Count(ItemId),
    ToggleFlag(FlagId),
    SetCounter {
        counter: CounterId,
        before: u32,
        after: u32,
    },
    Remember {
        bookmark: BookmarkId,
        before: RoomId,
        after: RoomId,
    },
    /// A rule has moved the player on before they could see this room.
    Forget(RoomId),
    Fire(RuleId),
    Roll(RuleId),
    Luck {
        rule: RuleId,
        before: Option<bool>,
        after: Option<bool>,
    },
    End(EndingId),
    Replace {
        before: Box<State>,
        after: Box<State>,
    },
}

impl State {
    pub(super) fn apply(&mut self, world: &World, change: &Change) {
        match *change {
            Change::Move { from, to, .. } => {
                (self.room, self.came_from, self.moves) = (to, Some(from), self.moves + 1)
            }
            Change::Transport { from, to, .. } => (self.room, self.came_from) = (to, Some(from)),
            Change::See(room) => _ = self.seen.insert(room),
            Change::Glimpse(room) => _ = self.glimpsed.insert(room),
            Change::Visit(room) => _ = self.glimpsed.remove(&room),
            Change::Light(room) => _ = self.lit.insert(room),
            Change::Take { item, place } => {
                self.floor(world, self.room).remove(world, place);
                self.inventory.add(world, item);
            }
            Change::Drop(item) => {
                self.inventory.remove(world, item);
                self.floor(world, self.room).push(world, item);
            }
            Change::Clear(obstacle) => _ = self.cleared.insert(obstacle),
            Change::UseUp(item) => self.inventory.remove(world, item),
            Change::Wait => self.moves += 1,
            Change::Tick => self.clock += 1,
            Change::Hurt(points) => self.wounds += points,
            Change::Heal(points) => self.wounds -= points,
            Change::Contest { ref after, .. } => self.contest.clone_from(after),
            Change::Relocate { item, from, place, to } => {
                match from {
                    Place::Room(room) => self.floor(world, room).remove(world, place),
                    Place::Carried => self.inventory.remove(world, item),
                    Place::Offstage => {}
                }
                match to {
                    Place::Room(room) => self.floor(world, room).push(world, item),
                    Place::Carried => self.inventory.add(world, item),
                    Place::Offstage => {}
                }
            }
            Change::Count(treasure) => _ = self.collected.insert(treasure),
            Change::ToggleFlag(flag) => self.toggle(flag),
            Change::SetCounter { counter, after, .. } => _ = self.counters.insert(counter, after),
            Change::Remember { bookmark, after, .. } => _ = self.bookmarks.insert(bookmark, after),
            Change::Forget(room) => _ = self.seen.remove(&room),
            Change::Fire(rule) => _ = self.fired.insert(rule),
            Change::Roll(rule) => *self.rolls.entry(rule).or_default() += 1,
            Change::Luck { rule, after, .. } => self.set_luck(rule, after),
            Change::End(ending) => self.ending = Some(ending),
            Change::Replace { ref after, .. } => self.clone_from(after),
            Change::Collect(treasure) => {
                self.collected.insert(treasure);
                self.inventory.add(world, treasure);
            }
        }
    }

    pub(super) fn revert(&mut self, world: &World, change: &Change) {
        match *change {
            Change::Move { from, before_that, .. } => {
                (self.room, self.came_from, self.moves) = (from, before_that, self.moves - 1)
            }
            Change::Transport { from, before_that, .. } => (self.room, self.came_from) = (from, before_that),
            Change::See(room) => _ = self.seen.remove(&room),
            Change::Glimpse(room) => _ = self.glimpsed.remove(&room),
            Change::Visit(room) => _ = self.glimpsed.insert(room),
            Change::Light(room) => _ = self.lit.remove(&room),
            Change::Take { item, place } => {
                self.inventory.remove(world, item);
                self.floor(world, self.room).insert(world, place, item);
            }
            Change::Drop(item) => {
                self.floor(world, self.room).pop(world);
                self.inventory.add(world, item);
            }
            Change::Clear(obstacle) => _ = self.cleared.remove(&obstacle),
            Change::UseUp(item) => self.inventory.add(world, item),
            Change::Wait => self.moves -= 1,
            Change::Tick => self.clock -= 1,
            Change::Hurt(points) => self.wounds -= points,
            Change::Heal(points) => self.wounds += points,
            Change::Contest { ref before, .. } => self.contest.clone_from(before),
            Change::Relocate { item, from, place, to } => {
                match to {
                    Place::Room(room) => self.floor(world, room).pop(world),
                    Place::Carried => self.inventory.remove(world, item),
                    Place::Offstage => {}
                }
                match from {
                    Place::Room(room) => self.floor(world, room).insert(world, place, item),
                    Place::Carried => self.inventory.add(world, item),
                    Place::Offstage => {}
                }
            }
            Change::Count(treasure) => _ = self.collected.remove(&treasure),
            Change::ToggleFlag(flag) => self.toggle(flag),
            Change::SetCounter { counter, before, .. } => _ = self.counters.insert(counter, before),
            Change::Remember { bookmark, before, .. } => _ = self.bookmarks.insert(bookmark, before),
            Change::Forget(room) => _ = self.seen.insert(room),
            Change::Fire(rule) => _ = self.fired.remove(&rule),
            Change::Roll(rule) => *self.rolls.entry(rule).or_default() -= 1,
            Change::Luck { rule, before, .. } => self.set_luck(rule, before),
            Change::End(_) => self.ending = None,
            Change::Replace { ref before, .. } => self.clone_from(before),
            Change::Collect(treasure) => {
                self.collected.remove(&treasure);
                self.inventory.remove(world, treasure);
            }
        }
    }

    fn toggle(&mut self, flag: FlagId) {
        if !self.flags.remove(&flag) {
            self.flags.insert(flag);
        }
    }

    fn set_luck(&mut self, rule: RuleId, luck: Option<bool>) {
        self.luck.remove(&rule);
        self.luck.extend(luck.map(|luck| (rule, luck)));
    }
}
