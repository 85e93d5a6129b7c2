//! The tokens that an imagined player holds, with a way to put time back.

use super::puzzle::{Puzzle, Token};
use fixedbitset::FixedBitSet;

pub(super) struct Holdings {
    held: FixedBitSet,
    /// In the order of gaining.
    trail: Vec<Token>,
    treasure_count: usize,
    treasures_left: usize,
}

impl Holdings {
    pub fn none(puzzle: &Puzzle) -> Self {
        let treasure_count = puzzle.treasure_count;
        Self {
            held: FixedBitSet::with_capacity(puzzle.token_count()),
            trail: Vec::new(),
            treasure_count,
            treasures_left: treasure_count,
        }
    }

    pub fn has(&self, token: Token) -> bool {
        self.held.contains(token.index())
    }

    /// Returns whether the token is new.
    pub fn gain(&mut self, token: Token) -> bool {
        if self.held.put(token.index()) {
            return false;
        }
        self.trail.push(token);
        self.treasures_left -= usize::from(token.index() < self.treasure_count);
        true
    }

    pub fn gain_all(&mut self, tokens: impl IntoIterator<Item = Token>) {
        tokens.into_iter().for_each(|token| _ = self.gain(token));
    }

    pub fn treasures_left(&self) -> usize {
        self.treasures_left
    }

    /// How many are held. Also serves as a mark to roll back to.
    pub fn len(&self) -> usize {
        self.trail.len()
    }

    pub fn roll_back(&mut self, mark: usize) {
        for token in self.trail.drain(mark..) {
            self.held.remove(token.index());
            self.treasures_left += usize::from(token.index() < self.treasure_count);
        }
    }
}
