//! Who is looking at the map, and so what they may know. Every secret is kept here.

use crate::game::State;
use crate::world::{Direction, ItemId, ObstacleId, Patrol, RoomId, World};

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
    pub fn knows_inside(self, room: RoomId) -> bool {
        match self {
            Self::Author { .. } => true,
            Self::Player(state) => self.knows(room) && !state.glimpsed.contains(&room),
        }
    }

    /// A hidden exit is none to a player, until it opens.
    pub fn sees_exit(self, world: &World, room: RoomId, way: Direction) -> bool {
        !matches!(self, Self::Player(state) if state.is_hidden(world, room, way))
    }

    /// To a player, a way that conditions have opened is simply open.
    pub fn sees_lock(self, world: &World, room: RoomId, way: Direction) -> bool {
        match (self, world.room_extras(room).locked.get(&way)) {
            (Self::Player(state), Some(lock)) if lock.hidden || lock.conditions.is_some() => {
                state.is_locked(world, room, way)
            }
            _ => world.lock(room, way).is_some(),
        }
    }

    pub fn description(self, world: &World, room: RoomId) -> &str {
        match self {
            Self::Author { .. } => world.description(room),
            Self::Player(_) if self.is_in_the_dark(world, room) => "A dark place.",
            Self::Player(state) => state.description(world, room),
        }
    }

    pub fn item_name(self, world: &World, item: ItemId) -> &str {
        match self {
            Self::Author { .. } => world.item_name(item),
            Self::Player(_) => world.shown_name(item),
        }
    }

    /// To find a light is not yet to have seen a dark room by it.
    pub fn is_in_the_dark(self, world: &World, room: RoomId) -> bool {
        match self {
            Self::Author { .. } => false,
            Self::Player(state) => {
                world.darkness(room).is_some() && (state.is_dark(world, room) || !state.lit.contains(&room))
            }
        }
    }

    /// The name of the light that a room needs, which a player is never told. It is empty if conditions decide.
    pub fn darkness(self, world: &World, room: RoomId) -> Option<&str> {
        match self {
            Self::Author { .. } => world.darkness(room).map(|darkness| world.remedy(darkness)),
            Self::Player(_) => self.is_in_the_dark(world, room).then_some("dark"),
        }
    }

    pub fn patrols(self, world: &World) -> &[Patrol] {
        match self {
            Self::Author { .. } => world.patrols(),
            Self::Player(_) => &[],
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

    /// Items and treasures. A player's map has no treasure that waits to be collected.
    pub fn things(self, world: &World, room: RoomId) -> Vec<ItemId> {
        match self {
            Self::Author { .. } => world.things_in(room).collect(),
            Self::Player(state) if self.knows_inside(room) && !self.is_in_the_dark(world, room) => {
                state.items_in(world, room).collect()
            }
            Self::Player(_) => Vec::new(),
        }
    }
}
