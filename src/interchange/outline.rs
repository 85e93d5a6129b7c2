//! What a document says, as plain data that is easy to change. Rooms go by their numbers, so an
//! outline can also hold a reference to a room that does not exist.

use super::{Document, NO_EXIT, Referrer};
use crate::world::Direction;

/// Which of the document's own records this was, so that its lines and comments can be kept.
/// It has no bearing on what an outline says, so any two are equal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin(pub(super) Option<u32>);

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outline<'a> {
    pub rooms: Vec<RoomOutline<'a>>,
    pub obstacles: Vec<Placed<[&'a str; 4]>>,
    pub treasures: Vec<Placed<&'a str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoomOutline<'a> {
    pub origin: Origin,
    pub number: i32,
    pub description: &'a str,
    pub exits: [i32; 4],
    pub items: Vec<(Origin, &'a str)>,
}

/// An obstacle with its four texts, or a treasure with its one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placed<Text> {
    pub origin: Origin,
    pub room: i32,
    pub text: Text,
}

impl RoomOutline<'_> {
    pub fn exit(&self, direction: Direction) -> Option<i32> {
        self.exits.get(direction as usize).copied().filter(|&exit| exit != NO_EXIT)
    }

    pub fn set_exit(&mut self, direction: Direction, to: Option<i32>) {
        self.exits[direction as usize] = to.unwrap_or(NO_EXIT);
    }
}

impl Document {
    pub fn outline(&self) -> Outline<'_> {
        let world = &*self.world;
        let origin = |index: usize| Origin(Some(index as u32));
        let room = |room| RoomOutline {
            origin: origin(crate::world::RoomId::index(room)),
            number: world.number(room) as i32,
            description: world.description(room),
            exits: [NO_EXIT; 4],
            items: world
                .room(room)
                .items
                .iter()
                .map(|&item| (origin(item.index()), world.item_name(item)))
                .collect(),
        };
        let mut rooms: Vec<_> = world.rooms().map(room).collect();
        for (from, passage, to) in world.passages() {
            rooms[from.index()].set_exit(passage.direction, Some(world.number(to) as i32));
        }
        for link in &self.broken_links {
            if let Referrer::Exit(from, direction) = link.referrer {
                rooms[from.index()].set_exit(direction, Some(link.number));
            }
        }
        let obstacles = self.layout.obstacles.iter().enumerate().map(|(index, fields)| Placed {
            origin: origin(index),
            room: fields.room.value,
            text: fields.texts.map(|text| world.text(text)),
        });
        let treasures = self.layout.treasures.iter().enumerate().map(|(index, fields)| Placed {
            origin: origin(index),
            room: fields.room.value,
            text: world.text(fields.description),
        });
        Outline { rooms, obstacles: obstacles.collect(), treasures: treasures.collect() }
    }
}
