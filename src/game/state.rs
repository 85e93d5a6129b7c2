//! Everything that play can change, and the reversible changes that change it.

use super::floor::Floor;
use super::inventory::Inventory;
use crate::arcade::ChallengeState;
use crate::world::{Direction, ItemId, NameId, Obstacle, ObstacleId, Patrol, RoomId, World};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The difference between a game and its untouched world. Its size follows the play, not the world.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub room: RoomId,
    pub came_from: Option<RoomId>,
    pub moves: usize,
    pub inventory: Inventory,
    /// Shared, since the prover copies games by the thousand.
    floors: BTreeMap<RoomId, Arc<Floor>>,
    /// Which of a room's obstacles last stood in the way. It saves a search, and means nothing in play.
    sticking_point: usize,
    pub cleared: BTreeSet<ObstacleId>,
    pub collected: BTreeSet<ItemId>,
    /// Includes rooms from which the player was turned back.
    pub seen: BTreeSet<RoomId>,
    /// Those of the rooms seen in which the player has never stood.
    pub glimpsed: BTreeSet<RoomId>,
    /// The dark rooms in which the player has stood with their light.
    pub lit: BTreeSet<RoomId>,
    /// The steps that each patrol has taken.
    pub clock: u64,
    /// The points of health that are missing.
    pub wounds: u32,
    pub contest: Option<Arc<Contest>>,
}

/// A challenge in the course of being played. The player has not yet left the room before it.
#[derive(Clone, Debug)]
pub(crate) struct Contest {
    pub obstacle: ObstacleId,
    pub attempt: ChallengeState,
}

/// The smallest step of play. Each holds what is needed to take it back.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Move { from: RoomId, to: RoomId, before_that: Option<RoomId> },
    See(RoomId),
    Glimpse(RoomId),
    Visit(RoomId),
    Light(RoomId),
    Take { item: ItemId, place: usize },
    Drop(ItemId),
    Clear(ObstacleId),
    Collect(ItemId),
    UseUp(ItemId),
    Wait,
    Tick,
    Hurt(u32),
    Heal(u32),
    Contest { before: Option<Arc<Contest>>, after: Option<Arc<Contest>> },
}

impl State {
    /// Before anything has happened, even the collecting of a treasure that lies at the start.
    pub fn new() -> Self {
        Self {
            room: World::START,
            came_from: None,
            moves: 0,
            inventory: Inventory::default(),
            floors: BTreeMap::new(),
            sticking_point: 0,
            cleared: BTreeSet::new(),
            collected: BTreeSet::new(),
            seen: BTreeSet::from([World::START]),
            glimpsed: BTreeSet::new(),
            lit: BTreeSet::new(),
            clock: 0,
            wounds: 0,
            contest: None,
        }
    }

    pub fn items_in<'a>(&'a self, world: &'a World, room: RoomId) -> impl Iterator<Item = ItemId> + 'a {
        let floor = self.floors.get(&room);
        let untouched = if floor.is_none() { &*world.room(room).items } else { &[] };
        untouched.iter().copied().chain(floor.into_iter().flat_map(|floor| floor.items()))
    }

    /// The items of one name that can be taken here, each with its place among the room's.
    pub fn named_here<'a>(&'a self, world: &'a World, name: NameId) -> impl Iterator<Item = (usize, ItemId)> {
        let floor = self.floors.get(&self.room);
        let untouched = if floor.is_none() { &*world.room(self.room).items } else { &[] };
        let untouched =
            untouched.iter().copied().enumerate().filter(move |&(_, item)| world.item(item).name == name);
        let all = untouched.chain(floor.into_iter().flat_map(move |floor| floor.named(name)));
        (!self.is_dark(world, self.room)).then_some(all).into_iter().flatten()
    }

    /// None in the dark.
    pub fn items_seen_in<'a>(&'a self, world: &'a World, room: RoomId) -> impl Iterator<Item = ItemId> + 'a {
        (!self.is_dark(world, room)).then(|| self.items_in(world, room)).into_iter().flatten()
    }

    /// Every item that lies in a room, with that room.
    pub fn items_lying<'a>(&'a self, world: &'a World) -> impl Iterator<Item = (RoomId, ItemId)> + 'a {
        let untouched = world
            .items()
            .map(|item| (world.item(item).room, item))
            .filter(|(room, _)| !self.floors.contains_key(room));
        untouched
            .chain(self.floors.iter().flat_map(|(&room, floor)| floor.items().map(move |item| (room, item))))
    }

    pub fn obstacles_in<'a>(
        &'a self,
        world: &'a World,
        room: RoomId,
    ) -> impl Iterator<Item = ObstacleId> + 'a {
        all_or_none(world.obstacles_in(room), &self.cleared)
    }

    pub fn treasures_in<'a>(&'a self, world: &'a World, room: RoomId) -> impl Iterator<Item = ItemId> + 'a {
        all_or_none(world.treasures_in(room), &self.collected)
    }

    pub fn holds(&self, world: &World, name: NameId) -> bool {
        !self.inventory.named(world, name).is_empty()
    }

    pub fn carries(&self, world: &World, item: ItemId) -> bool {
        self.inventory.holds(world, item)
    }

    pub fn has_remedy(&self, world: &World, obstacle: ObstacleId) -> bool {
        self.holds(world, world.obstacle(obstacle).remedy)
    }

    /// The obstacles of a room whose remedies are not carried. Each that uses one up needs its own.
    pub fn unmet<'a>(&'a self, world: &'a World, room: RoomId) -> impl Iterator<Item = ObstacleId> + 'a {
        let mut promised = BTreeMap::new();
        self.obstacles_in(world, room).filter(move |&obstacle| {
            let Obstacle { remedy, ref challenge, .. } = *world.obstacle(obstacle);
            let needed = if world.uses_up(obstacle) {
                *promised.entry(remedy).and_modify(|count| *count += 1).or_insert(1)
            } else {
                1
            };
            challenge.is_none() && self.inventory.named(world, remedy).len() < needed
        })
    }

    /// Whether an obstacle here sets a challenge or lacks its remedy. The search goes on from where it
    /// last ended, so that taking their remedies one by one does not cost a look at all of them each time.
    pub(super) fn is_held_up(&mut self, world: &World) -> bool {
        let guards = world.obstacles_in(self.room);
        if self.obstacles_in(world, self.room).next().is_none() {
            return false;
        }
        let holds_up = |&index: &usize| {
            world.obstacle(guards[index]).challenge.is_some() || !self.has_remedy(world, guards[index])
        };
        let found = (0..guards.len()).map(|step| (self.sticking_point + step) % guards.len()).find(holds_up);
        self.sticking_point = found.unwrap_or(0);
        found.is_some() || self.unmet(world, self.room).next().is_some()
    }

    pub fn has_challenge(&self, world: &World, room: RoomId) -> bool {
        self.obstacles_in(world, room).any(|obstacle| world.obstacle(obstacle).challenge.is_some())
    }

    /// Whether the player carries all that it takes to stay in a room, and can win its challenges.
    pub fn is_open(&self, world: &World, room: RoomId) -> bool {
        let is_fair = |obstacle: &Obstacle| obstacle.challenge.is_none() || obstacle.can_be_beaten();
        self.unmet(world, room).next().is_none()
            && self.obstacles_in(world, room).all(|obstacle| is_fair(world.obstacle(obstacle)))
    }

    pub fn is_locked(&self, world: &World, room: RoomId, direction: Direction) -> bool {
        world.lock(room, direction).is_some_and(|lock| !self.has_remedy(world, lock))
    }

    pub fn is_dark(&self, world: &World, room: RoomId) -> bool {
        world.darkness(room).is_some_and(|darkness| !self.has_remedy(world, darkness))
    }

    /// Those that still walk.
    pub fn patrols<'a>(&'a self, world: &'a World) -> impl Iterator<Item = &'a Patrol> {
        world.patrols().iter().filter(|patrol| !self.cleared.contains(&patrol.obstacle))
    }

    /// Those that the player meets by going to a room now, or by staying in this one.
    pub fn patrols_met<'a>(&'a self, world: &'a World, to: RoomId) -> impl Iterator<Item = ObstacleId> + 'a {
        self.patrols(world)
            .filter(move |patrol| patrol.meets(self.clock, self.room, to))
            .map(|patrol| patrol.obstacle)
    }

    /// `None` in a world without health.
    pub fn health(&self, world: &World) -> Option<u32> {
        world.extras().health.map(|full| full - self.wounds)
    }

    pub fn is_lost(&self, world: &World) -> bool {
        self.health(world) == Some(0)
    }

    pub fn is_over(&self, world: &World) -> bool {
        self.is_won(world) || self.is_lost(world)
    }

    pub fn is_won(&self, world: &World) -> bool {
        !self.collected.is_empty() && self.collected.len() == world.treasures().len()
    }

    pub(super) fn apply(&mut self, world: &World, change: &Change) {
        match *change {
            Change::Move { from, to, .. } => {
                (self.room, self.came_from, self.moves) = (to, Some(from), self.moves + 1)
            }
            Change::See(room) => _ = self.seen.insert(room),
            Change::Glimpse(room) => _ = self.glimpsed.insert(room),
            Change::Visit(room) => _ = self.glimpsed.remove(&room),
            Change::Light(room) => _ = self.lit.insert(room),
            Change::Take { item, place } => {
                self.floor(world).remove(world, place);
                self.inventory.add(world, item);
            }
            Change::Drop(item) => {
                self.inventory.remove(world, item);
                self.floor(world).push(world, item);
            }
            Change::Clear(obstacle) => _ = self.cleared.insert(obstacle),
            Change::UseUp(item) => self.inventory.remove(world, item),
            Change::Wait => self.moves += 1,
            Change::Tick => self.clock += 1,
            Change::Hurt(points) => self.wounds += points,
            Change::Heal(points) => self.wounds -= points,
            Change::Contest { ref after, .. } => self.contest.clone_from(after),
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
            Change::See(room) => _ = self.seen.remove(&room),
            Change::Glimpse(room) => _ = self.glimpsed.remove(&room),
            Change::Visit(room) => _ = self.glimpsed.insert(room),
            Change::Light(room) => _ = self.lit.remove(&room),
            Change::Take { item, place } => {
                self.inventory.remove(world, item);
                self.floor(world).insert(world, place, item);
            }
            Change::Drop(item) => {
                self.floor(world).pop(world);
                self.inventory.add(world, item);
            }
            Change::Clear(obstacle) => _ = self.cleared.remove(&obstacle),
            Change::UseUp(item) => self.inventory.add(world, item),
            Change::Wait => self.moves -= 1,
            Change::Tick => self.clock -= 1,
            Change::Hurt(points) => self.wounds -= points,
            Change::Heal(points) => self.wounds += points,
            Change::Contest { ref before, .. } => self.contest.clone_from(before),
            Change::Collect(treasure) => {
                self.collected.remove(&treasure);
                self.inventory.remove(world, treasure);
            }
        }
    }

    fn floor(&mut self, world: &World) -> &mut Floor {
        let untouched = || Arc::new(Floor::new(world, &world.room(self.room).items));
        Arc::make_mut(self.floors.entry(self.room).or_insert_with(untouched))
    }
}

/// A room's obstacles go together, and so do its treasures, so the first speaks for all.
fn all_or_none<'a, T: Copy + Ord>(
    things: &'a [T],
    gone: &BTreeSet<T>,
) -> impl Iterator<Item = T> + use<'a, T> {
    let are_gone = things.first().is_some_and(|first| gone.contains(first));
    if are_gone { &[] } else { things }.iter().copied()
}
