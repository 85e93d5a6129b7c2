//! Darts as a challenge: a score to reach in one turn.

use super::board::{BULL, BULL_SCORE, SPOTS};
use super::throw::{Throw, USUAL_SPREAD, drift};
use crate::arcade::Point;
use crate::arcade::challenge::out_of_range;
use crate::text::english::count;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A dart is marked on the board by one digit.
const MOST_DARTS: u32 = 9;

/// Reach a score with so many darts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DartsTerms {
    /// The score to reach. A dart scores at most 60.
    #[schemars(range(min = 1))]
    pub score: u32,
    /// How many darts, up to 9.
    #[schemars(range(min = 1, max = MOST_DARTS))]
    pub darts: u32,
}

impl Default for DartsTerms {
    fn default() -> Self {
        Self { score: 100, darts: 3 }
    }
}

impl DartsTerms {
    pub fn fault(&self) -> Option<String> {
        out_of_range("darts", self.darts, 1..=MOST_DARTS)
            .or_else(|| (self.score == 0).then(|| "`score` is 0; make it at least 1".to_owned()))
    }
}

impl fmt::Display for DartsTerms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "score {} with {}", self.score, count(self.darts as usize, "dart"))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct DartsChallenge {
    pub terms: DartsTerms,
    pub marks: Vec<Throw>,
    drifts: Vec<[i32; 2]>,
}

impl DartsChallenge {
    /// The luck is the same at each try, so bad luck would last for ever. Darts are therefore made to fly true,
    /// from the last backwards, until a player wins who simply aims at the bull, or at a spot if bulls are too few.
    pub fn new(terms: DartsTerms, seed: u64) -> Self {
        let drifts = (0..terms.darts).map(|number| drift(USUAL_SPREAD, seed, number.into())).collect();
        let mut attempt = Self { terms, marks: Vec::new(), drifts };
        for dart in (0..attempt.drifts.len()).rev() {
            if attempt.targets().iter().all(|&target| attempt.aims_if_won(|_| target).is_some()) {
                break;
            }
            attempt.drifts[dart] = [0, 0];
        }
        attempt
    }

    pub fn throw(&mut self, aim: Point) {
        self.marks.push(Throw::new(aim, self.drifts[self.marks.len()]));
    }

    pub fn score(&self) -> u32 {
        self.marks.iter().map(|throw| throw.score).sum()
    }

    pub fn darts_left(&self) -> usize {
        let has_missed = self.marks.last().is_some_and(|throw| !throw.is_on_board);
        if has_missed { 0 } else { self.drifts.len() - self.marks.len() }
    }

    pub fn outcome(&self) -> Option<bool> {
        let is_won = self.score() >= self.terms.score;
        (is_won || self.darts_left() == 0).then_some(is_won)
    }

    /// Allowing for the drift hits any cell, and none beats a spot, so this is exact.
    pub fn winning_aims(&self) -> Option<Vec<Point>> {
        let hitting = |target: Point| self.aims_if_won(|[right, up]| target.moved([-right, -up]));
        let plainly = self.aims_if_won(|_| self.targets()[0]);
        plainly.or_else(|| hitting(BULL)).or_else(|| hitting(SPOTS[0]))
    }

    /// What a sensible player aims at.
    fn targets(&self) -> &'static [Point] {
        if self.terms.score <= self.terms.darts * BULL_SCORE { &[BULL] } else { &SPOTS }
    }

    /// Plays to the end, choosing each aim from the drift to come.
    fn aims_if_won(&self, aim: impl Fn([i32; 2]) -> Point) -> Option<Vec<Point>> {
        let mut attempt = self.clone();
        while attempt.outcome().is_none() {
            attempt.throw(aim(attempt.drifts[attempt.marks.len()]));
        }
        attempt.outcome()?.then(|| attempt.marks[self.marks.len()..].iter().map(|throw| throw.aim).collect())
    }
}
