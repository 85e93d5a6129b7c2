//! Where a dart lands, and where it is best aimed.

use super::board::{BULL, SIDE, zone};
use crate::arcade::Point;
use crate::dice::Dice;
use serde::Serialize;
use std::f64::consts::SQRT_2;

pub(crate) const USUAL_SPREAD: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Throw {
    pub aim: Point,
    pub landed: Point,
    pub is_on_board: bool,
    pub score: u32,
}

impl Throw {
    pub(super) fn new(aim: Point, drift: [i32; 2]) -> Self {
        let landed = aim.moved(drift);
        let zone = zone(landed);
        Self { aim, landed, is_on_board: zone.is_some(), score: zone.map_or(0, |zone| zone.score) }
    }
}

/// By how many cells, right and up, the dart of this number misses its aim.
pub(super) fn drift(spread: f64, seed: u64, number: u64) -> [i32; 2] {
    let mut dice = Dice::stream(seed, number);
    [dice.noise(), dice.noise()].map(|noise| (noise * spread).round() as i32)
}

/// The cell with the highest expected score. Of equals, the first from the top left.
pub(crate) fn best_aim(spread: f64) -> Point {
    const ROUNDING: f64 = 1e-9;
    // The area under the bell curve, from its middle to so many cells out.
    let below = |cells: f64| libm::erf(cells / spread / SQRT_2) / 2.0;
    let chances: Vec<f64> =
        (0..SIDE).map(f64::from).map(|miss| below(miss + 0.5) - below(miss - 0.5)).collect();
    let chance = |aim: i32, cell: i32| chances[aim.abs_diff(cell) as usize];
    let cells = || Point::rows(SIDE).flatten();
    let scoring: Vec<_> = cells().map(|cell| Throw::new(cell, [0, 0])).filter(|hit| hit.score > 0).collect();
    let expected = |aim: Point| -> f64 {
        let worth =
            |hit: &Throw| chance(aim.x, hit.landed.x) * chance(aim.y, hit.landed.y) * f64::from(hit.score);
        scoring.iter().map(worth).sum()
    };
    let better =
        |best: (Point, f64), next: (Point, f64)| if next.1 > best.1 + ROUNDING { next } else { best };
    cells().map(|aim| (aim, expected(aim))).fold((BULL, 0.0), better).0
}
