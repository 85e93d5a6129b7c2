//! Darts: two players throw in turns until one has 300.

mod board;
mod challenge;
#[cfg(test)]
mod tests;
mod throw;

pub(crate) use board::{BULL, Colour, SIDE, Zone, zone};
pub(crate) use challenge::{DartsChallenge, DartsTerms};
pub(crate) use throw::{Throw, USUAL_SPREAD, best_aim};

use super::Point;

pub(crate) const DARTS_IN_A_TURN: usize = 3;
pub(crate) const WINNING_SCORE: u32 = 300;
pub(crate) const HOW_TO_AIM: &str = "An aim is x,y, from 1 at the bottom left: the bull is `11,11`.";

/// A match. Its players are 0 and 1.
#[derive(Clone, Debug)]
pub(crate) struct Darts {
    /// The deviation of a throw on each axis, in cells.
    pub spread: f64,
    pub scores: [u32; 2],
    /// Who throws next.
    pub player: usize,
    /// The darts of the latest turn. They stay in the board until the next turn's first is thrown.
    pub marks: Vec<Throw>,
    pub darts_left: usize,
    pub winner: Option<usize>,
    seed: u64,
    thrown: u64,
}

impl Darts {
    pub fn new(spread: f64, seed: u64) -> Self {
        let (marks, darts_left) = (Vec::new(), DARTS_IN_A_TURN);
        Self { spread, scores: [0; 2], player: 0, marks, darts_left, winner: None, seed, thrown: 0 }
    }

    /// `None` once the match is over.
    pub fn throw(&mut self, aim: Point) -> Option<Throw> {
        if self.winner.is_some() {
            return None;
        }
        if self.is_between_turns() {
            self.marks.clear();
        }
        let throw = Throw::new(aim, throw::drift(self.spread, self.seed, self.thrown));
        self.thrown += 1;
        self.marks.push(throw);
        self.scores[self.player] += throw.score;
        self.darts_left -= 1;
        if self.darts_left == 0 || !throw.is_on_board {
            self.end_turn();
        }
        Some(throw)
    }

    pub fn is_between_turns(&self) -> bool {
        self.darts_left == DARTS_IN_A_TURN
    }

    fn end_turn(&mut self) {
        self.winner = (self.scores[self.player] >= WINNING_SCORE).then_some(self.player);
        self.player = 1 - self.player;
        self.darts_left = DARTS_IN_A_TURN;
    }
}
