//! What a map shows, before anything has a position.

use super::conditions;
use super::fit::{brief, one_line};
use super::label::label;
use super::mark::Mark;
use super::viewer::Viewer;
use crate::world::{Control, Direction, ObstacleId, Pathfinder, RoomId, World};
use foldhash::HashSet;
use indexmap::IndexSet;
use std::borrow::Cow;
use std::collections::BTreeSet;

/// A layout costs more than linear time, and nobody reads a larger one.
pub(super) const MOST_ROOMS: usize = 1000;

pub(super) struct Scene<'w> {
    pub title: Option<&'w str>,
    /// In the order of the file, so that the layout stays put as the viewer moves about.
    pub places: Vec<Place<'w>>,
    /// The place to keep in view.
    pub focus: usize,
    /// Includes those left out of a huge world.
    pub known_rooms: usize,
}

/// A room as the viewer knows it.
#[derive(Clone)]
pub(super) struct Place<'w> {
    /// Not for a player.
    pub number: Option<u32>,
    /// What a command calls it. No drawing shows this.
    pub key: u32,
    pub label: String,
    pub description: &'w str,
    pub standings: Vec<Mark>,
    /// Each of [`Mark::CONTENTS`], with the start of its name.
    pub contents: Vec<(Mark, Cow<'w, str>)>,
    /// `None` where the viewer has not been let in to see them.
    pub exits: Option<Vec<(Direction, Target)>>,
    pub locked: Vec<Direction>,
    /// For an author, what the rules mean for it: that it is "dark", "locked" or "reached", and how.
    pub notes: Vec<(&'static str, String)>,
    /// How far above the first place it is. [`super::Chart`] works this out from the exits.
    pub floor: i64,
}

/// Where an exit leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Place(usize),
    /// A known room that is too far off to be laid out, with its number.
    Distant(Option<u32>),
    Unexplored,
}

impl Target {
    pub fn place(self) -> Option<usize> {
        if let Self::Place(place) = self { Some(place) } else { None }
    }
}

impl Place<'_> {
    pub fn has(&self, mark: Mark) -> bool {
        match mark {
            Mark::Locked => !self.locked.is_empty(),
            Mark::Up | Mark::Down => self.known_exits().any(|exit| Mark::of_stairs(exit.0) == Some(mark)),
            _ => self.standings.contains(&mark) || self.names(mark).next().is_some(),
        }
    }

    pub fn names(&self, mark: Mark) -> impl Iterator<Item = &str> {
        self.contents.iter().filter(move |thing| thing.0 == mark).map(|thing| &*thing.1)
    }

    pub fn known_exits(&self) -> impl Iterator<Item = (Direction, Target)> {
        self.exits.as_deref().unwrap_or_default().iter().copied()
    }

    pub fn exit(&self, direction: Direction) -> Option<Target> {
        self.known_exits().find(|exit| exit.0 == direction).map(|exit| exit.1)
    }
}

impl<'w> Scene<'w> {
    pub fn new(world: &'w World, viewer: Viewer) -> Self {
        let focus = viewer.here().unwrap_or(World::START);
        let rooms = nearest_rooms(world, viewer, focus);
        let is_author = matches!(viewer, Viewer::Author { .. });
        let unreachable = if is_author { unreachable(world, &rooms) } else { HashSet::default() };
        let number = |room| is_author.then(|| world.number(room));
        let target = |room| match rooms.binary_search(&room) {
            Ok(place) => Target::Place(place),
            Err(_) if viewer.knows(room) => Target::Distant(number(room)),
            Err(_) => Target::Unexplored,
        };
        let place = |&room: &RoomId| {
            let standings = [
                (Mark::Here, viewer.here() == Some(room)),
                (Mark::Start, room == World::START),
                (Mark::Unreachable, unreachable.contains(&room)),
            ];
            let description = viewer.description(world, room);
            let ways = world.exits(room).filter(|exit| viewer.sees_exit(world, room, exit.0));
            let exits: Option<Vec<_>> = viewer
                .knows_inside(room)
                .then(|| ways.map(|(direction, to)| (direction, target(to))).collect());
            let directions = exits.iter().flatten().map(|exit| exit.0);
            Place {
                number: number(room),
                key: world.number(room),
                label: world.room_name(room).map_or_else(|| label(description), one_line),
                description,
                standings: standings.into_iter().filter_map(|(mark, holds)| holds.then_some(mark)).collect(),
                contents: contents(world, viewer, room),
                locked: directions.filter(|&direction| viewer.sees_lock(world, room, direction)).collect(),
                notes: if is_author { notes(world, room) } else { Vec::new() },
                exits,
                floor: 0,
            }
        };
        let mut places: Vec<_> = rooms.iter().map(place).collect();
        for patrol in viewer.patrols(world) {
            let route = BTreeSet::from_iter(patrol.route.iter().filter_map(|&room| target(room).place()));
            let mark = (Mark::Patrol, brief(world.obstacle_description(patrol.obstacle)));
            route.into_iter().for_each(|place| places[place].contents.push(mark.clone()));
        }
        for leap in if is_author { conditions::leaps(world) } else { Vec::new() } {
            let from = leap.from.map_or(String::new(), |from| format!(" from room {}", world.number(from)));
            let note = ("reached", one_line(&format!("by {}{from}", leap.by)));
            if let Some(place) = target(leap.to).place().filter(|&place| !places[place].notes.contains(&note))
            {
                places[place].notes.push(note);
            }
        }
        Self {
            title: world.title(),
            places,
            focus: rooms.partition_point(|&room| room < focus),
            known_rooms: viewer.known_rooms(world).len(),
        }
    }

    /// Only the first `most` places to which exits lead from the focus, on its floor.
    pub fn close_up(&self, most: usize) -> Self {
        let mut kept = IndexSet::<_, foldhash::fast::RandomState>::from_iter([self.focus]);
        for visited in 0..most {
            let Some(&place) = kept.get_index(visited) else { break };
            let next = self.places[place].known_exits().filter_map(|(_, target)| target.place());
            kept.extend(next.filter(|&next| self.places[next].floor == self.places[place].floor));
        }
        kept.truncate(most);
        kept.sort_unstable();
        let mut places: Vec<_> = kept.iter().map(|&place| self.places[place].clone()).collect();
        for (_, target) in places.iter_mut().flat_map(|place| &mut place.exits).flatten() {
            if let Target::Place(to) = *target {
                *target =
                    kept.get_index_of(&to).map_or(Target::Distant(self.places[to].number), Target::Place);
            }
        }
        Self { places, focus: kept.partition_point(|&place| place < self.focus), ..*self }
    }
}

fn notes(world: &World, room: RoomId) -> Vec<(&'static str, String)> {
    let lock = |(way, _)| Some(("locked", format!("going {way} ({})", conditions::lock(world, room, way)?)));
    let darkness = conditions::darkness(world, room).map(|when| ("dark", when));
    let notes = darkness.into_iter().chain(world.exits(room).filter_map(lock));
    notes.map(|(topic, words)| (topic, one_line(&words))).collect()
}

fn contents<'w>(world: &'w World, viewer: Viewer, room: RoomId) -> Vec<(Mark, Cow<'w, str>)> {
    let obstacles = viewer.obstacles(world, room).into_iter();
    let things = viewer.things(world, room).into_iter();
    let kind = |item| if world.is_treasure(item) { Mark::Treasure } else { Mark::Item };
    let sort = |obstacle: ObstacleId| match world.obstacle(obstacle).challenge {
        Some(_) => Mark::Challenge,
        None => Mark::Obstacle,
    };
    let darkness = viewer.darkness(world, room).map(|light| (Mark::Dark, light));
    darkness
        .into_iter()
        .chain(obstacles.map(|obstacle| (sort(obstacle), world.obstacle_description(obstacle))))
        .chain(things.map(|item| (kind(item), viewer.item_name(world, item))))
        .map(|(mark, name)| (mark, brief(name)))
        .collect()
}

/// Spreads from `focus` along known exits, either way, and then from the rooms that this missed.
/// The result is sorted.
fn nearest_rooms(world: &World, viewer: Viewer, focus: RoomId) -> Vec<RoomId> {
    let mut found = IndexSet::<_, foldhash::fast::RandomState>::from_iter([focus]);
    let mut seeds = viewer.known_rooms(world);
    let mut visited = 0;
    while found.len() < MOST_ROOMS {
        let Some(&room) = found.get_index(visited) else {
            let Some(seed) = seeds.next() else { break };
            found.insert(seed);
            continue;
        };
        visited += 1;
        let ahead = world.exits(room).map(|exit| exit.1);
        let ahead = ahead.filter(|&to| viewer.knows_inside(room) && viewer.knows(to));
        let behind = world.entrances(room);
        let behind = behind.map(|(from, _)| from);
        for next in ahead.chain(behind.filter(|&from| viewer.knows_inside(from))) {
            if found.insert(next) && found.len() == MOST_ROOMS {
                break;
            }
        }
    }
    found.sort_unstable();
    found.into_iter().collect()
}

/// Those of `rooms` to which no exits lead from the start, or from where a rule can put the player. Obstacles are left aside.
fn unreachable(world: &World, rooms: &[RoomId]) -> HashSet<RoomId> {
    let mut missing: HashSet<_> = rooms.iter().copied().collect();
    let mut pathfinder = Pathfinder::new(world);
    let mut passed = HashSet::default();
    let arrivals = conditions::leaps(world).into_iter().map(|leap| leap.to);
    let has_leaps = arrivals.len() > 0;
    for start in [World::START].into_iter().chain(arrivals) {
        missing.remove(&start);
        if missing.is_empty() || !passed.insert(start) {
            continue;
        }
        pathfinder.search(
            start,
            |_| true,
            |room, _| {
                missing.remove(&room);
                match has_leaps && !passed.insert(room) {
                    _ if missing.is_empty() => Control::Arrive,
                    true => Control::Avoid,
                    false => Control::Pass,
                }
            },
        );
    }
    missing
}
