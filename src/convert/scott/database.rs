//! A data file's tables, as they stand in it. Everything goes by its index, and each offset is into the file's text.

use crate::world::Direction;

/// In the order of a room's exits, and of nouns 1 to 6.
pub(super) const DIRECTIONS: [Direction; 6] =
    [Direction::North, Direction::South, Direction::East, Direction::West, Direction::Up, Direction::Down];

// The numbers to which an interpreter gives a meaning.
pub(super) const GO: usize = 1;
pub(super) const GET: usize = 10;
pub(super) const DROP: usize = 18;
pub(super) const LAMP: usize = 9;
pub(super) const DARK: usize = 15;
pub(super) const LAMP_OUT: usize = 16;

pub(super) struct Database {
    pub capacity: usize,
    pub start: usize,
    /// How many must lie in the treasure room.
    pub treasures: usize,
    pub treasure_room: usize,
    pub letters: usize,
    /// `None` if the lamp burns for ever.
    pub lamp_turns: Option<usize>,
    pub lines: Vec<ActionLine>,
    pub verbs: Vec<String>,
    pub nouns: Vec<String>,
    /// Room 0 is nowhere, and the last is where the dead go.
    pub rooms: Vec<Room>,
    pub messages: Vec<String>,
    pub items: Vec<Item>,
}

pub(super) struct ActionLine {
    pub offset: usize,
    pub verb: usize,
    /// With verb 0, the line's chance in a hundred.
    pub noun: usize,
    /// Each is a code and its value. Code 0 makes the value a parameter for the deeds.
    pub tests: [(usize, usize); 5],
    pub deeds: [usize; 4],
    pub comment: String,
}

pub(super) struct Room {
    pub offset: usize,
    /// 0 where there is none.
    pub exits: [usize; 6],
    pub text: String,
}

pub(super) struct Item {
    pub text: String,
    /// The noun by which `get` and `drop` move it.
    pub noun: Option<String>,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Nowhere,
    Carried,
    Room(usize),
}

impl Item {
    pub fn is_treasure(&self) -> bool {
        self.text.starts_with('*')
    }
}

impl Place {
    /// `None` if there is no such room.
    pub fn numbered(number: i64, rooms: usize) -> Option<Self> {
        match number {
            0 => Some(Self::Nowhere),
            -1 | 255 => Some(Self::Carried),
            _ => usize::try_from(number).ok().filter(|&room| room < rooms).map(Self::Room),
        }
    }
}
