//! A creature and its moves, as an author spells them.

use super::challenge::LONGEST_SIDE;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use std::fmt;

/// Row and column, from 0 at the top left.
pub(crate) type Cell = [i32; 2];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Creature {
    #[schemars(pattern(r"\S"))]
    pub name: String,
    /// Row and column, from 0 at the top left.
    #[schemars(inner(range(min = 0, max = LONGEST_SIDE - 1)))]
    pub start: Cell,
    /// One for each round. The creature that a player moves needs none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Move>,
    pub power: u32,
    /// An emoji, or one or two letters.
    #[schemars(pattern(r"\S"))]
    pub icon: String,
}

impl Creature {
    pub(super) fn new(name: &str, start: Cell, moves: &[Move], power: u32, icon: &str) -> Self {
        Self { name: name.to_owned(), start, moves: moves.to_vec(), power, icon: icon.to_owned() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub(crate) enum Move {
    Up,
    Down,
    Left,
    Right,
}

impl Move {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// In any case.
    pub fn parse(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.name().eq_ignore_ascii_case(word.trim()))
    }

    pub(super) fn from(self, [row, column]: Cell) -> Cell {
        match self {
            Self::Up => [row - 1, column],
            Self::Down => [row + 1, column],
            Self::Left => [row, column - 1],
            Self::Right => [row, column + 1],
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        let unknown =
            || de::Error::custom(format!("unknown move \"{word}\"; the moves are UP, DOWN, LEFT and RIGHT"));
        Self::parse(&word).ok_or_else(unknown)
    }
}
