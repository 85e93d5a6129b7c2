//! Who is looking at the map, and so what they may know. Every secret is kept here.

use crate::game::State;
use crate::world::{ItemId, ObstacleId, RoomId, World};

#[derive(Clone, Copy)]
pub(super) enum Viewer<'w> {
    Author { here: Option<RoomId> },
    Player(&'w State),
}

impl Viewer<'_> {
    pub fn here(self) -> Option<RoomId> {
        match self {
            Self::Author { here } => here,
            Self::Player(state) => Some(state.room),
        }
    }

    /// In the order of the file.
    pub fn known_rooms(self, world: &World) -> Box<dyn ExactSizeIterator<Item = RoomId>> {
        match self {
            Self::Author { .. } => Box::new(world.rooms()),
            Self::Player(state) => Box::new(Vec::from_iter(state.seen.iter().copied()).into_iter()),
        }
    }

    pub fn knows(self, room: RoomId) -> bool {
        match self {
            Self::Author { .. } => true,
            Self::Player(state) => state.seen.contains(&room),
        }
    }

    /// A player who was turned back from a room has seen neither its exits nor its items.
    /// To get in is to clear its obstacles, except in the start room, which cannot be left until then.
    pub fn knows_inside(self, world: &World, room: RoomId) -> bool {
        match self {
            Self::Author { .. } => true,
            Self::Player(state) => {
                room == state.room || self.knows(room) && state.obstacles_in(world, room).next().is_none()
            }
        }
    }

    pub fn obstacles(self, world: &World, room: RoomId) -> Vec<ObstacleId> {
        match self {
            Self::Author { .. } => world.obstacles_in(room).to_vec(),
            // An obstacle whose remedy is carried goes unmentioned while another bars the room, so
            // one that was never met cannot be told from one whose remedy has been found since.
            Self::Player(state) => match Vec::from_iter(state.unmet(world, room)) {
                unmet if unmet.is_empty() => state.obstacles_in(world, room).collect(),
                unmet => unmet,
            },
        }
    }

    /// Items and treasures. The only treasures on a player's map are those that they put down.
    pub fn things(self, world: &World, room: RoomId) -> Vec<ItemId> {
        match self {
            Self::Author { .. } => [&world.room(room).items, world.treasures_in(room)].concat(),
            Self::Player(state) if self.knows_inside(world, room) => state.items_in(world, room).collect(),
            Self::Player(_) => Vec::new(),
        }
    }
}
