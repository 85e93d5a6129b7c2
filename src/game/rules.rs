//! The rules of play. Whatever plays, replays or checks a game comes through here.

use super::state::{Change, State};
use crate::world::{Direction, ItemId, ObstacleId, RoomId, World};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Leave by an exit.
    Go(Direction),
    /// Pick up an item that lies in the room.
    Take(ItemId),
    /// Put down an item that is carried.
    Drop(ItemId),
}

/// Taking and dropping are free.
pub(crate) fn moves_in(actions: &[Action]) -> usize {
    actions.iter().filter(|action| matches!(action, Action::Go(_))).count()
}

/// Something that happens, in answer to an [`Action`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player sets off this way.
    Moved(Direction),
    /// There is no exit this way.
    NoExit(Direction),
    /// The player sees this room, but may yet be turned back.
    Entered(RoomId),
    /// The player lacks this obstacle's remedy.
    Stopped(ObstacleId),
    /// The player is back in this room.
    TurnedBack(RoomId),
    /// This obstacle is gone for good.
    Overcame(ObstacleId),
    /// This item is now carried.
    Took(ItemId),
    /// This item now lies in the room.
    Dropped(ItemId),
    /// This item is not where the action needs it.
    OutOfReach(ItemId),
    /// This treasure is collected.
    Collected(ItemId),
    /// That was the last treasure.
    Won,
}

/// One action in the course of being carried out.
pub(super) struct Step<'a> {
    world: &'a World,
    state: &'a mut State,
    pub events: Vec<Event>,
    pub changes: Vec<Change>,
}

impl<'a> Step<'a> {
    pub fn new(world: &'a World, state: &'a mut State) -> Self {
        Self { world, state, events: Vec::new(), changes: Vec::new() }
    }

    pub fn begin_game(&mut self) {
        self.events.push(Event::Entered(self.state.room));
        self.settle();
    }

    pub fn act(&mut self, action: Action) {
        match action {
            _ if self.state.is_won(self.world) => {}
            Action::Go(direction) => self.go(direction),
            Action::Take(item) => self.take(item),
            Action::Drop(item) => self.drop(item),
        }
    }

    fn go(&mut self, direction: Direction) {
        let from = self.state.room;
        let Some(to) = self.world.exit(from, direction) else {
            return self.events.push(Event::NoExit(direction));
        };
        // Only in the start room can a player stand beside an obstacle. It bars the exits.
        if self.is_stopped_in(from) {
            return;
        }
        self.events.extend([Event::Moved(direction), Event::Entered(to)]);
        if !self.state.seen.contains(&to) {
            self.change(Change::See(to));
        }
        if self.is_stopped_in(to) {
            return self.events.push(Event::TurnedBack(from));
        }
        self.change(Change::Move { from, to, before_that: self.state.came_from });
        self.settle();
    }

    fn take(&mut self, item: ItemId) {
        let Some(place) = self.state.items_in(self.world, self.state.room).position(|lying| lying == item)
        else {
            return self.events.push(Event::OutOfReach(item));
        };
        self.change(Change::Take { item, place });
        self.events.push(Event::Took(item));
        self.settle();
    }

    fn drop(&mut self, item: ItemId) {
        if !self
            .state
            .inventory
            .named(self.world, self.world.item(item).name)
            .iter()
            .rev()
            .any(|&held| held == item)
        {
            return self.events.push(Event::OutOfReach(item));
        }
        self.change(Change::Drop(item));
        self.events.push(Event::Dropped(item));
    }

    fn is_stopped_in(&mut self, room: RoomId) -> bool {
        let before = self.events.len();
        self.events.extend(self.state.unmet(self.world, room).map(Event::Stopped));
        self.events.len() > before
    }

    /// A room's obstacles go together or not at all, and then its treasures are collected.
    fn settle(&mut self) {
        let (world, room) = (self.world, self.state.room);
        if !self.state.is_open(world, room) {
            return;
        }
        for obstacle in self.state.obstacles_in(world, room).collect::<Vec<_>>() {
            self.change(Change::Clear(obstacle));
            self.events.push(Event::Overcame(obstacle));
        }
        for treasure in self.state.treasures_in(world, room).collect::<Vec<_>>() {
            self.change(Change::Collect(treasure));
            self.events.push(Event::Collected(treasure));
        }
        if self.state.is_won(world) {
            self.events.push(Event::Won);
        }
    }

    fn change(&mut self, change: Change) {
        self.state.apply(self.world, change);
        self.changes.push(change);
    }
}
