//! The Gridlock Arena: creatures move in turn on a grid, and battle when one runs into another.

mod challenge;
mod creature;
mod file;
mod line_up;
#[cfg(test)]
mod tests;

pub(crate) use challenge::{ArenaChallenge, ArenaTerms};
pub(crate) use creature::{Cell, Creature, Move};
pub(crate) use line_up::LineUp;

use foldhash::{HashMap, HashSet};
use std::sync::Arc;

pub(crate) const HOW_TO_MOVE: &str = "A move is `up`, `down`, `left` or `right`.";

/// One creature ran into another. Each is an index into the line-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub creatures: [usize; 2],
    pub cells: [Cell; 2],
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Empty,
    Battle,
    Creature(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Arena {
    pub line_up: Arc<LineUp>,
    /// How many have been played.
    pub round: usize,
    pub rounds: usize,
    /// Of each creature, as are the scores.
    pub cells: Vec<Cell>,
    pub scores: Vec<i64>,
    /// Of the latest round.
    pub battles: Vec<Battle>,
}

impl Arena {
    pub fn new(line_up: LineUp) -> Self {
        let creatures = &line_up.creatures;
        let lists = creatures.iter().map(|creature| creature.moves.len());
        Self {
            round: 0,
            // Only a creature that a player moves has no list.
            rounds: lists.filter(|&moves| moves > 0).min().unwrap_or(0),
            cells: creatures.iter().map(|creature| creature.start).collect(),
            scores: vec![0; creatures.len()],
            battles: Vec::new(),
            line_up: Arc::new(line_up),
        }
    }

    pub fn is_over(&self) -> bool {
        self.round == self.rounds
    }

    /// Plays a round. False, with nothing changed, if none is left.
    pub fn advance(&mut self) -> bool {
        self.advance_with(None)
    }

    /// The same, with the move of one creature chosen for it. Takes time in step with the number of creatures.
    fn advance_with(&mut self, chosen: Option<(usize, Move)>) -> bool {
        if self.is_over() {
            return false;
        }
        let creatures = &self.line_up.creatures;
        let mut occupants: HashMap<Cell, usize> = self.cells.iter().copied().zip(0..).collect();
        let mut pairs = HashSet::default();
        self.battles.clear();
        for (mover, creature) in creatures.iter().enumerate() {
            let step = match chosen {
                Some((player, step)) if player == mover => step,
                _ => creature.moves[self.round],
            };
            let (from, to) = (self.cells[mover], step.from(self.cells[mover]));
            match occupants.get(&to) {
                Some(&other) if pairs.insert((mover.min(other), mover.max(other))) => {
                    let lead = i64::from(creature.power) - i64::from(creatures[other].power);
                    self.scores[mover] += lead;
                    self.scores[other] -= lead;
                    self.battles.push(Battle { creatures: [mover, other], cells: [from, to] });
                }
                None if self.line_up.size.holds(to) => {
                    occupants.remove(&from);
                    occupants.insert(to, mover);
                    self.cells[mover] = to;
                }
                _ => {}
            }
        }
        self.round += 1;
        true
    }

    /// The board, row by row from the top. A battle hides whoever stands on its cells.
    pub fn tiles(&self) -> Vec<Vec<Tile>> {
        let [rows, columns] = self.line_up.size.sides();
        let mut tiles = vec![vec![Tile::Empty; columns as usize]; rows as usize];
        let creatures = self.cells.iter().copied().zip((0..).map(Tile::Creature));
        let battles = self.battles.iter().flat_map(|battle| battle.cells).map(|cell| (cell, Tile::Battle));
        for ([row, column], tile) in creatures.chain(battles) {
            tiles[row as usize][column as usize] = tile;
        }
        tiles
    }

    /// Each creature with its score.
    pub fn standings(&self) -> impl Iterator<Item = (&Creature, i64)> {
        self.line_up.creatures.iter().zip(self.scores.iter().copied())
    }

    /// The creature whose score is above all others, if there is one.
    pub fn leader(&self) -> Option<usize> {
        let top = self.scores.iter().max();
        let mut leaders = (0..self.scores.len()).filter(|&creature| self.scores.get(creature) == top);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}
