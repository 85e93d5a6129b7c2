//! A cell of the dartboard or of the town, as a player types it.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::{IntErrorKind, ParseIntError};

/// Column and row, from 1 at the bottom left. It may lie off the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Reads `2,3`, `2 3` or `(2, 3)`.
    pub fn parse(text: &str) -> Option<Self> {
        Self::parse_all(text).filter(|points| points.len() == 1)?.pop()
    }

    /// Reads any number of pairs in a row.
    pub fn parse_all(text: &str) -> Option<Vec<Self>> {
        let numbers: Vec<i32> = words(text).map(whole_number).collect::<Option<_>>()?;
        let (pairs, rest) = numbers.as_chunks();
        rest.is_empty().then(|| pairs.iter().map(|&[x, y]| Self { x, y }).collect())
    }

    /// The cells of a square, as they are drawn: row by row from the top.
    pub fn rows(side: i32) -> impl Iterator<Item = impl Iterator<Item = Self>> {
        (1..=side).rev().map(move |y| (1..=side).map(move |x| Self { x, y }))
    }

    pub fn is_within(self, side: i32) -> bool {
        (1..=side).contains(&self.x) && (1..=side).contains(&self.y)
    }

    pub fn moved(self, [right, up]: [i32; 2]) -> Self {
        Self { x: self.x.saturating_add(right), y: self.y.saturating_add(up) }
    }

    /// The distance in city blocks.
    pub fn blocks_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// What stands between spaces, commas and brackets.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | '(' | ')')).filter(|word| !word.is_empty())
}

/// A number too great to hold is still a number, and far off any grid.
fn whole_number(word: &str) -> Option<i32> {
    match word.parse().as_ref().map_err(ParseIntError::kind) {
        Ok(number) => Some(*number),
        Err(IntErrorKind::PosOverflow) => Some(i32::MAX),
        Err(IntErrorKind::NegOverflow) => Some(i32::MIN),
        Err(_) => None,
    }
}
