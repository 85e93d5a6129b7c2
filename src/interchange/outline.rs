//! What a document says, as plain data that is easy to change. Rooms go by their numbers, so an
//! outline can also hold a reference to a room that does not exist.

use super::{Document, NO_EXIT, Referrer};
use crate::world::Direction;
use crate::world::extras::{Extras, Mention, RoomExtras, is_unset};

/// Which of the document's own records this was, so that its lines and comments can be kept.
/// It has no bearing on what an outline says, so any two are equal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin(pub(super) Option<u32>);

impl Origin {
    /// `None` for a record that is new.
    pub fn index(self) -> Option<usize> {
        self.0.map(|index| index as usize)
    }
}

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outline<'a> {
    pub rooms: Vec<RoomOutline<'a>>,
    pub obstacles: Vec<Placed<ObstacleTexts<'a>>>,
    pub treasures: Vec<Placed<&'a str>>,
    pub extras: Extras,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoomOutline<'a> {
    pub origin: Origin,
    pub number: i32,
    pub description: &'a str,
    pub exits: [i32; 4],
    pub items: Vec<(Origin, &'a str)>,
    extras: SeldomExtras,
}

/// Costs a room without extras only a pointer.
#[derive(Clone, Debug, Default)]
struct SeldomExtras(Option<Box<RoomExtras>>);

impl SeldomExtras {
    fn get(&self) -> &RoomExtras {
        self.0.as_deref().unwrap_or(RoomExtras::none())
    }
}

impl PartialEq for SeldomExtras {
    fn eq(&self, other: &Self) -> bool {
        (self.0.is_none() && other.0.is_none()) || self.get() == other.get()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ObstacleTexts<'a> {
    pub description: &'a str,
    /// The name of the item that gets past it.
    pub remedy: &'a str,
    /// Shown to a player who lacks the remedy.
    pub without: &'a str,
    /// Shown to a player who has it.
    pub with: &'a str,
}

impl<'a> ObstacleTexts<'a> {
    pub fn from_file_order([description, remedy, without, with]: [&'a str; 4]) -> Self {
        Self { description, remedy, without, with }
    }

    pub fn in_file_order(self) -> [&'a str; 4] {
        [self.description, self.remedy, self.without, self.with]
    }
}

/// An obstacle with its four texts, or a treasure with its one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placed<Text> {
    pub origin: Origin,
    pub room: i32,
    pub text: Text,
}

impl<Text> Placed<Text> {
    pub fn new(room: i32, text: Text) -> Self {
        Self { origin: Origin::default(), room, text }
    }
}

impl<'a> RoomOutline<'a> {
    /// With no exits and nothing in it.
    pub fn new(number: i32, description: &'a str) -> Self {
        let (origin, extras) = Default::default();
        Self { origin, number, description, exits: [NO_EXIT; 4], items: Vec::new(), extras }
    }

    pub fn with_items(self, names: impl IntoIterator<Item = &'a str>) -> Self {
        Self { items: names.into_iter().map(|name| (Origin::default(), name)).collect(), ..self }
    }

    /// North, east, south and west.
    pub fn with_exits(self, exits: [Option<i32>; 4]) -> Self {
        Self { exits: exits.map(|exit| exit.unwrap_or(NO_EXIT)), ..self }
    }

    /// Whether it is the same room of the document, under the same number.
    fn is(&self, other: &Self) -> bool {
        (self.origin.0, self.number) == (other.origin.0, other.number)
    }

    pub fn extras(&self) -> &RoomExtras {
        self.extras.get()
    }

    pub fn extras_mut(&mut self) -> &mut RoomExtras {
        self.extras.0.get_or_insert_default()
    }

    pub fn has_extras(&self) -> bool {
        self.extras.0.as_deref().is_some_and(|extras| !is_unset(extras))
    }

    pub fn exit(&self, direction: Direction) -> Option<i32> {
        match self.exits.get(direction as usize) {
            Some(&classic) => (classic != NO_EXIT).then_some(classic),
            None => self.extras.0.as_ref()?.exit(direction),
        }
    }

    /// In all twelve directions.
    pub fn all_exits(&self) -> impl Iterator<Item = (Direction, i32)> {
        Direction::all().filter_map(|direction| Some((direction, self.exit(direction)?)))
    }

    pub fn set_exit(&mut self, direction: Direction, to: Option<i32>) {
        if let Some(classic) = self.exits.get_mut(direction as usize) {
            *classic = to.unwrap_or(NO_EXIT);
        } else if let Some(further) = self.extras_mut().exit_mut(direction) {
            *further = to;
        }
    }
}

impl Outline<'_> {
    /// Whether the extension block of the other will do for this one too.
    pub fn has_same_extras(&self, other: &Self) -> bool {
        let is_same =
            |(one, other): (&RoomOutline, &RoomOutline)| one.is(other) && one.extras == other.extras;
        self.rooms.len() == other.rooms.len()
            && self.rooms.iter().zip(&other.rooms).all(is_same)
            && self.extras == other.extras
    }

    /// Whether all that a rule can name is as it was in the other.
    pub fn has_same_names(&self, other: &Self) -> bool {
        let is_same = |(one, other): (&RoomOutline, &RoomOutline)| {
            let [items, other_items] =
                [one, other].map(|room| room.items.iter().map(|&(origin, name)| (origin.0, name)));
            one.is(other) && items.eq(other_items) && one.extras().differs_only_in_prose(other.extras())
        };
        let [obstacles, other_obstacles] = [self, other]
            .map(|all| all.obstacles.iter().map(|it| (it.origin.0, it.room, it.text.description)));
        let [treasures, other_treasures] =
            [self, other].map(|all| all.treasures.iter().map(|it| (it.origin.0, it.room, it.text)));
        self.rooms.len() == other.rooms.len()
            && self.rooms.iter().zip(&other.rooms).all(is_same)
            && obstacles.eq(other_obstacles)
            && treasures.eq(other_treasures)
            && self.extras.differs_only_in_prose(&other.extras)
    }

    /// Visits the world's own extras, and then those of each room.
    pub fn visit_mentions(&mut self, mut visit: impl FnMut(Mention)) {
        self.extras.visit_mentions(&mut visit);
        for room in &mut self.rooms {
            if let Some(extras) = &mut room.extras.0 {
                extras.visit_mentions(room.number, &mut visit);
            }
        }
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
            extras: SeldomExtras::default(),
            items: world
                .room(room)
                .items
                .iter()
                .map(|&item| (origin(item.index()), world.item_name(item)))
                .collect(),
        };
        let mut rooms: Vec<_> = world.rooms().map(room).collect();
        for (room, extras) in world.rooms_with_extras() {
            rooms[room.index()].extras_mut().clone_from(extras);
        }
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
            text: ObstacleTexts::from_file_order(fields.texts.map(|text| world.text(text))),
        });
        let treasures = self.layout.treasures.iter().enumerate().map(|(index, fields)| Placed {
            origin: origin(index),
            room: fields.room.value,
            text: world.text(fields.description),
        });
        Outline {
            rooms,
            obstacles: obstacles.collect(),
            treasures: treasures.collect(),
            extras: world.extras().clone(),
        }
    }
}
