//! The fields of the layout, and what to call each in a message.

use crate::text::english::ordinal;
use crate::world::Direction;
use std::fmt;

/// The four lines of text in an obstacle, in the order of the file.
pub(crate) const OBSTACLE_PARTS: [&str; 4] =
    ["description", "remedy", "text without the remedy", "text with the remedy"];

/// How a message can point at a room before the numbering is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoomLabel {
    Numbered(u32),
    /// By its index in the file.
    Listed(u32),
}

/// What one line is for. Items, obstacles and treasures go by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    RoomCount,
    RoomNumber(RoomLabel),
    Description(RoomLabel),
    Exit(RoomLabel, Direction),
    ItemCount(RoomLabel),
    Item(RoomLabel, usize),
    ObstacleCount,
    ObstacleRoom(usize),
    /// An obstacle, and an index into [`OBSTACLE_PARTS`].
    ObstacleText(usize, usize),
    TreasureRoom(usize),
    Treasure(usize),
}

impl Field {
    pub fn is_text(self) -> bool {
        matches!(self, Self::Description(_) | Self::Item(..) | Self::ObstacleText(..) | Self::Treasure(_))
    }

    pub fn room_number(self) -> Option<u32> {
        match self {
            Self::Description(label)
            | Self::Exit(label, _)
            | Self::ItemCount(label)
            | Self::Item(label, _) => label.number(),
            _ => None,
        }
    }
}

impl RoomLabel {
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Numbered(number) => Some(number),
            Self::Listed(_) => None,
        }
    }
}

impl fmt::Display for RoomLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Numbered(number) => write!(f, "room {number}"),
            Self::Listed(index) => write!(f, "the {} room", ordinal(index as usize + 1)),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let nth = |index: usize| ordinal(index + 1);
        match *self {
            Self::RoomCount => write!(f, "the room count"),
            Self::RoomNumber(room) => write!(f, "{room}'s number"),
            Self::Description(room) => write!(f, "{room}'s description"),
            Self::Exit(room, direction) => write!(f, "{room}'s {direction} exit"),
            Self::ItemCount(room) => write!(f, "{room}'s item count"),
            Self::Item(room, index) => write!(f, "{room}'s {} item", nth(index)),
            Self::ObstacleCount => write!(f, "the obstacle count"),
            Self::ObstacleRoom(index) => write!(f, "the {} obstacle's room", nth(index)),
            Self::ObstacleText(index, part) => {
                write!(f, "the {} obstacle's {}", nth(index), OBSTACLE_PARTS[part])
            }
            Self::TreasureRoom(0) => write!(f, "the treasure's room"),
            Self::TreasureRoom(index) => write!(f, "the {} treasure's room", nth(index)),
            Self::Treasure(0) => write!(f, "the treasure's description"),
            Self::Treasure(index) => write!(f, "the {} treasure's description", nth(index)),
        }
    }
}
