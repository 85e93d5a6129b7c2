//! The board: a bull, four square rings and four spots, on white.

use crate::arcade::Point;
use serde::Serialize;

pub(crate) const SIDE: i32 = 21;
pub(crate) const BULL: Point = Point::new(11, 11);
pub(super) const SPOTS: [Point; 4] =
    [Point::new(11, 21), Point::new(21, 11), Point::new(11, 1), Point::new(1, 11)];
pub(super) const BULL_SCORE: u32 = 50;
const SPOT_SCORE: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Colour {
    White,
    Red,
    Green,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Zone {
    pub colour: Colour,
    pub score: u32,
}

/// `None` off the board.
pub(crate) fn zone(cell: Point) -> Option<Zone> {
    const NORTH_AND_SOUTH: [u32; 4] = [30, 20, 15, 10];
    const EAST_AND_WEST: [u32; 4] = [20, 15, 10, 5];
    let (across, up) = (cell.x.abs_diff(BULL.x) as usize, cell.y.abs_diff(BULL.y) as usize);
    let (colour, score) = match across.max(up) {
        0 => (Colour::Red, BULL_SCORE),
        ring @ (2 | 4 | 6 | 8) if up == ring => (Colour::Green, NORTH_AND_SOUTH[ring / 2 - 1]),
        ring @ (2 | 4 | 6 | 8) => (Colour::Blue, EAST_AND_WEST[ring / 2 - 1]),
        _ if SPOTS.contains(&cell) => (Colour::Red, SPOT_SCORE),
        _ => (Colour::White, 0),
    };
    cell.is_within(SIDE).then_some(Zone { colour, score })
}
