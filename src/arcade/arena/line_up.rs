//! The grid and its creatures before a battle, and what can be wrong with them.

use super::challenge::LONGEST_SIDE;
use super::creature::{Cell, Creature, Move};
use crate::text::is_unprintable;
use foldhash::HashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

// Only a challenge has a schema, so these bounds are a challenge's.
/// One number for a square, or rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a size is one number, or [rows, columns]")]
pub(crate) enum Size {
    Square(#[schemars(range(min = 1, max = LONGEST_SIDE))] i32),
    Oblong(#[schemars(inner(range(min = 1, max = LONGEST_SIDE)))] [i32; 2]),
}

impl Default for Size {
    fn default() -> Self {
        Self::Square(5)
    }
}

impl Size {
    /// Rows and columns.
    pub fn sides(self) -> [i32; 2] {
        match self {
            Self::Square(side) => [side; 2],
            Self::Oblong(sides) => sides,
        }
    }

    pub(super) fn holds(self, [row, column]: Cell) -> bool {
        let [rows, columns] = self.sides();
        (0..rows).contains(&row) && (0..columns).contains(&column)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LineUp {
    pub size: Size,
    /// In the order in which they move.
    pub creatures: Vec<Creature>,
}

/// What is wrong, and under which key: a creature's, or else the file's own.
pub(super) struct InvalidLineUp {
    pub creature: Option<usize>,
    pub key: &'static str,
    pub why: String,
}

impl LineUp {
    /// The battle of Mythos.
    pub fn classic() -> Self {
        use Move::{Down, Left, Right, Up};
        let creatures = vec![
            Creature::new("Dragon", [2, 2], &[Right, Left, Down], 7, "🐉"),
            Creature::new("Goblin", [2, 3], &[Left, Right, Up], 3, "👺"),
            Creature::new("Ogre", [0, 0], &[Right, Down, Down], 5, "👹"),
        ];
        Self { size: Size::default(), creatures }
    }

    /// The first fault. The creature that a player moves needs no moves of its own.
    pub(super) fn check(&self, longest_side: i32, player: Option<usize>) -> Result<(), InvalidLineUp> {
        let [rows, columns] = self.size.sides();
        if ![rows, columns].iter().all(|side| (1..=longest_side).contains(side)) {
            let why = format!("the grid is {rows} by {columns}; make each side from 1 to {longest_side}");
            return Err(InvalidLineUp { creature: None, key: "size", why });
        }
        if self.creatures.is_empty() {
            let why = "there are no creatures; give each a [[creature]] table".to_owned();
            return Err(InvalidLineUp { creature: None, key: "creature", why });
        }
        let (mut names, mut starts) = (HashMap::default(), HashMap::default());
        for (index, Creature { name, start, moves, icon, .. }) in self.creatures.iter().enumerate() {
            let [row, column] = start;
            let (key, why) = if name.trim().is_empty() {
                ("name", "a creature's name is empty; give it one".to_owned())
            } else if names.insert(name.trim().to_lowercase(), index).is_some() {
                ("name", format!("the name {name} is repeated; give each creature its own"))
            } else if !self.size.holds(*start) {
                let last = format!("[{}, {}]", rows - 1, columns - 1);
                (
                    "start",
                    format!(
                        "{name} starts off the grid, at [{row}, {column}]; it runs from [0, 0] to {last}"
                    ),
                )
            } else if let Some(other) = starts.insert(start, name) {
                ("start", format!("{name} and {other} start on the same cell, [{row}, {column}]; move one"))
            } else if moves.is_empty() && player != Some(index) {
                ("moves", format!("{name} has no moves; give it some, as in moves = [\"UP\", \"LEFT\"]"))
            } else if !(1..=2).contains(&icon.trim().width()) || icon.contains(is_unprintable) {
                (
                    "icon",
                    format!("the icon of {name} does not fit a cell; use an emoji, or one or two letters"),
                )
            } else {
                continue;
            };
            return Err(InvalidLineUp { creature: Some(index), key, why });
        }
        Ok(())
    }
}
