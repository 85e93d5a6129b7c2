//! Where the parts of a world stand in a foreign file, so that a finding can point there.

use crate::check::{Finding, Subject};
use crate::interchange::{Document, Node, Referrer};
use crate::world::rules::Place;
use crate::world::{ItemId, Kind};
use foldhash::HashMap;

/// A part's offset, and the parts within it. They go by the model's keys, and in a list by index.
#[derive(Default)]
pub(super) struct Spot {
    pub offset: usize,
    pub within: HashMap<String, Spot>,
}

impl Spot {
    pub fn at(offset: usize) -> Self {
        Self { offset, within: HashMap::default() }
    }

    pub fn list(offset: usize, entries: impl IntoIterator<Item = Self>) -> Self {
        Self { offset, within: (0..).map(|index: usize| index.to_string()).zip(entries).collect() }
    }

    pub fn table<'k>(offset: usize, entries: impl IntoIterator<Item = (&'k str, Self)>) -> Self {
        Self { offset, within: entries.into_iter().map(|(key, spot)| (key.to_owned(), spot)).collect() }
    }

    /// Of a JSON or TOML value.
    pub fn of(node: &Node) -> Self {
        match node.entries() {
            [] => {
                let pairs =
                    node.pairs().iter().filter_map(|(key, value)| Some((key.text()?, Self::of(value))));
                Self::table(node.span.start, pairs)
            }
            entries => Self::list(node.span.start, entries.iter().map(Self::of)),
        }
    }

    /// The offset of as much of the path as the file spells out.
    pub fn find(&self, path: &[String]) -> usize {
        let mut spot = self;
        for key in path {
            let Some(inner) = spot.within.get(key) else { break };
            spot = inner;
        }
        spot.offset
    }
}

/// A path of keys and indices.
macro_rules! keys {
    ($($key:expr),*) => { vec![$($key.to_string()),*] };
}
pub(super) use keys;

/// Where the model holds what a finding is about.
pub(super) fn path_of(document: &Document, finding: &Finding) -> Vec<String> {
    let world = &document.world;
    let obstacle_path = |id, is_remedy: bool| {
        let (obstacle, key) = (world.obstacle(id), if is_remedy { "remedy" } else { "description" });
        match obstacle.kind {
            Kind::Guard if is_remedy && obstacle.challenge.is_some() => {
                keys!["obstacle", world.guard_extras(id).map_or("", |(key, _)| key), "challenge"]
            }
            Kind::Guard => keys!["obstacles", id.index(), key],
            Kind::Lock(way) => keys!["rooms", obstacle.room.index(), "locked", way],
            Kind::Darkness => {
                let extras = world.room_extras(obstacle.room);
                let key = extras.dark.as_ref().map(|_| "dark").or(extras.lit.as_ref().map(|_| "lit"));
                keys!["rooms", obstacle.room.index(), key.unwrap_or("light")]
            }
            Kind::Patrol => keys!["patrol", world.obstacle_description(id), key],
        }
    };
    match finding.subject {
        Subject::Exit((room, way)) | Subject::Drop((room, way), _) => keys!["rooms", room.index(), way],
        Subject::Item(item) if world.is_treasure(item) => {
            keys!["treasures", item.index() - world.items().len(), "description"]
        }
        Subject::Item(item) => {
            let place = world.first_place(item);
            let before = (0..item.index()).rev().map(ItemId::new);
            let index = before.take_while(|&other| world.first_place(other) == place).count();
            match place {
                Place::Room(room) => keys!["rooms", room.index(), "items", index],
                Place::Carried => keys!["carried", index],
                Place::Offstage => keys!["offstage", index],
            }
        }
        Subject::Obstacle(obstacle) | Subject::Hindrance(obstacle) => obstacle_path(obstacle, false),
        Subject::RemedyOf(obstacle) => obstacle_path(obstacle, true),
        Subject::Rule(rule) => keys!["rules", rule.index()],
        Subject::Claim(index) => keys!["never", index, "if"],
        Subject::Flag(flag) => match world.rules().flag(flag).path() {
            [table, number, rest @ ..] if table == "room" => {
                let room = number.parse().ok().and_then(|number| world.room_numbered(number));
                [keys!["rooms", room.map_or(0, |room| room.index())], rest.to_vec()].concat()
            }
            path => path.to_vec(),
        },
        Subject::Link(link) => match link.referrer {
            Referrer::Exit(room, way) => keys!["rooms", room.index(), way],
            Referrer::Obstacle(index) => keys!["obstacles", index, "room"],
            Referrer::Treasure(index) => keys!["treasures", index, "room"],
        },
        Subject::World | Subject::Room(_) | Subject::Text(_) => {
            match finding.room.and_then(|number| world.room_numbered(number.into())) {
                Some(room) => keys!["rooms", room.index(), "description"],
                None => Vec::new(),
            }
        }
    }
}
