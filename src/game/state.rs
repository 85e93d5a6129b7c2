//! Everything that play can change.

use super::floor::Floor;
use super::inventory::Inventory;
use crate::arcade::ChallengeState;
use crate::world::rules::{BookmarkId, CounterId, FlagId, Place};
use crate::world::{
    Direction, EndingId, ItemId, NameId, Obstacle, ObstacleId, Patrol, RoomId, RuleId, World,
};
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
    pub flags: BTreeSet<FlagId>,
    /// Those that a rule has changed.
    pub(super) counters: BTreeMap<CounterId, u32>,
    /// Likewise. Each is the start room at first.
    pub(super) bookmarks: BTreeMap<BookmarkId, RoomId>,
    /// The rules that have fired at least once.
    pub fired: BTreeSet<RuleId>,
    /// How often each rule has rolled. With the seed, that settles its next roll, so undo cannot reroll.
    pub rolls: BTreeMap<RuleId, u32>,
    /// The rolls that are settled otherwise.
    pub(super) luck: BTreeMap<RuleId, bool>,
    pub ending: Option<EndingId>,
}

/// A challenge in the course of being played. The player has not yet left the room before it.
#[derive(Clone, Debug)]
pub(crate) struct Contest {
    pub obstacle: ObstacleId,
    pub attempt: ChallengeState,
    /// The `after` rule that fires when it is over.
    pub rule_after: Option<RuleId>,
}

impl State {
    /// Before anything has happened, even the collecting of a treasure that lies at the start.
    pub fn new(world: &World) -> Self {
        let mut inventory = Inventory::default();
        world.carried_at_first().for_each(|item| inventory.add(world, item));
        Self {
            room: World::START,
            came_from: None,
            moves: 0,
            inventory,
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
            flags: BTreeSet::new(),
            counters: BTreeMap::new(),
            bookmarks: BTreeMap::new(),
            fired: BTreeSet::new(),
            rolls: BTreeMap::new(),
            luck: BTreeMap::new(),
            ending: None,
        }
    }

    /// What lies in a room, but for the treasures that wait to be collected.
    pub fn items_in<'a>(&'a self, world: &'a World, room: RoomId) -> impl Iterator<Item = ItemId> + 'a {
        self.on_floor(world, room).filter(move |&item| !self.is_waiting(world, item))
    }

    /// The items of one name that can be taken here, each with its place among the room's.
    pub fn named_here<'a>(&'a self, world: &'a World, name: NameId) -> impl Iterator<Item = (usize, ItemId)> {
        let all =
            self.named_in(world, self.room, name).filter(move |&(_, item)| !self.is_waiting(world, item));
        self.can_grope(world).then_some(all).into_iter().flatten()
    }

    /// Whether things here can be found. In a two-word game they can, even in the dark.
    fn can_grope(&self, world: &World) -> bool {
        world.rules().vocabulary.is_some() || !self.is_dark(world, self.room)
    }

    fn on_floor<'a>(&'a self, world: &'a World, room: RoomId) -> impl Iterator<Item = ItemId> + 'a {
        let floor = self.floors.get(&room);
        let untouched = floor.is_none().then(|| first_floor(world, room));
        untouched.into_iter().flatten().chain(floor.into_iter().flat_map(|floor| floor.items()))
    }

    fn named_in<'a>(
        &'a self,
        world: &'a World,
        room: RoomId,
        name: NameId,
    ) -> impl Iterator<Item = (usize, ItemId)> {
        let floor = self.floors.get(&room);
        let untouched = floor.is_none().then(|| first_floor(world, room).enumerate()).into_iter().flatten();
        let untouched = untouched.filter(move |&(_, item)| world.item(item).name == name);
        untouched.chain(floor.into_iter().flat_map(move |floor| floor.named(name)))
    }

    /// Its place among a room's items, if it lies there.
    pub fn place_in(&self, world: &World, room: RoomId, item: ItemId) -> Option<usize> {
        self.named_in(world, room, world.item(item).name)
            .find(|&(_, lying)| lying == item)
            .map(|(place, _)| place)
    }

    pub fn place_of(&self, world: &World, item: ItemId) -> Place {
        if self.carries(world, item) {
            return Place::Carried;
        }
        if self.is_waiting(world, item) && !world.rules().are_in_use {
            return world.first_place(item);
        }
        let mut rooms = [world.item(item).room].into_iter().chain(self.floors.keys().copied());
        rooms.find(|&room| self.place_in(world, room, item).is_some()).map_or(Place::Offstage, Place::Room)
    }

    /// Whether it is a treasure that is collected by being found, and has not been.
    pub fn is_waiting(&self, world: &World, item: ItemId) -> bool {
        world.is_treasure(item) && !world.rules().can_win && !self.collected.contains(&item)
    }

    /// None in the dark.
    pub fn items_seen_in<'a>(&'a self, world: &'a World, room: RoomId) -> impl Iterator<Item = ItemId> + 'a {
        (!self.is_dark(world, room)).then(|| self.items_in(world, room)).into_iter().flatten()
    }

    /// Every item that lies in a room, with that room.
    pub fn items_lying<'a>(&'a self, world: &'a World) -> impl Iterator<Item = (RoomId, ItemId)> + 'a {
        let untouched = world.items_and_treasures().filter_map(|item| match world.first_place(item) {
            Place::Room(room) if world.rules().are_in_use || !world.is_treasure(item) => Some((room, item)),
            _ => None,
        });
        let touched =
            self.floors.iter().flat_map(|(&room, floor)| floor.items().map(move |item| (room, item)));
        let all = untouched.filter(|(room, _)| !self.floors.contains_key(room)).chain(touched);
        all.filter(move |&(_, item)| !self.is_waiting(world, item))
    }

    pub fn obstacles_in<'a>(
        &'a self,
        world: &'a World,
        room: RoomId,
    ) -> impl Iterator<Item = ObstacleId> + 'a {
        // Only a rule can remove one alone. Otherwise they go together, and the first speaks for all.
        let (guards, may_go_alone) = (world.obstacles_in(room), world.rules().are_in_use);
        let are_gone = !may_go_alone && guards.first().is_some_and(|first| self.cleared.contains(first));
        let guards = if are_gone { &[] } else { guards }.iter().copied();
        guards.filter(move |guard| !may_go_alone || !self.cleared.contains(guard))
    }

    /// Those that wait to be collected.
    pub fn treasures_in<'a>(&'a self, world: &'a World, room: RoomId) -> impl Iterator<Item = ItemId> + 'a {
        let (unmoved, has_rules) = (world.treasures_in(room), world.rules().are_in_use);
        let are_there = !has_rules && unmoved.first().is_some_and(|first| !self.collected.contains(first));
        let on_floor = has_rules.then(|| self.on_floor(world, room)).into_iter().flatten();
        let unmoved = if are_there { unmoved } else { &[] }.iter().copied();
        unmoved.chain(on_floor.filter(move |&item| self.is_waiting(world, item)))
    }

    pub fn holds(&self, world: &World, name: NameId) -> bool {
        !self.inventory.named(world, name).is_empty()
    }

    pub fn carries(&self, world: &World, item: ItemId) -> bool {
        self.inventory.holds(world, item)
    }

    /// For a lock or a darkness, whether all that it asks is met.
    pub fn has_remedy(&self, world: &World, obstacle: ObstacleId) -> bool {
        let Obstacle { remedy, room, .. } = *world.obstacle(obstacle);
        let Some(gate) = world.rules().gate(obstacle) else { return self.holds(world, remedy) };
        let all_hold = gate.conditions.iter().all(|&condition| self.satisfies_in(world, room, condition));
        all_hold != gate.is_inverted && (world.remedy(obstacle).is_empty() || self.holds(world, remedy))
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
            let guard = guards[index];
            !self.cleared.contains(&guard)
                && (world.obstacle(guard).challenge.is_some() || !self.has_remedy(world, guard))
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

    pub fn has_full_hands(&self, world: &World) -> bool {
        world.extras().capacity.is_some_and(|most| self.inventory.len() >= most as usize)
    }

    /// `None` in a world without health.
    pub fn health(&self, world: &World) -> Option<u32> {
        world.extras().health.map(|full| full - self.wounds)
    }

    pub fn is_lost(&self, world: &World) -> bool {
        self.health(world) == Some(0)
            || self.ending.is_some_and(|ending| !world.rules().ending(ending).is_win())
    }

    pub fn is_over(&self, world: &World) -> bool {
        self.is_won(world) || self.is_lost(world)
    }

    pub fn is_won(&self, world: &World) -> bool {
        match world.rules().can_win {
            true => self.ending.is_some_and(|ending| world.rules().ending(ending).is_win()),
            false => !self.collected.is_empty() && self.collected.len() == world.treasures().len(),
        }
    }

    pub(super) fn floor(&mut self, world: &World, room: RoomId) -> &mut Floor {
        let untouched = || Arc::new(Floor::new(world, &Vec::from_iter(first_floor(world, room))));
        Arc::make_mut(self.floors.entry(room).or_insert_with(untouched))
    }
}

/// Where rules can move them, treasures lie among the items.
fn first_floor(world: &World, room: RoomId) -> impl Iterator<Item = ItemId> {
    let treasures = if world.rules().are_in_use { world.treasures_in(room) } else { &[] };
    world.room(room).items.iter().chain(treasures).copied()
}
