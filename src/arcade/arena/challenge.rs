//! The arena as a challenge: the player moves one creature, and must end with the top score.

use super::Arena;
use super::creature::{Cell, Creature, Move};
use super::line_up::{LineUp, Size};
use crate::text::english::{count, list};
use foldhash::HashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;

// The proof may try every sequence of moves, and a board must fit a screen.
const MOST_ROUNDS: usize = 8;
const MOST_CREATURES: usize = 8;
pub(super) const LONGEST_SIDE: i32 = 12;

/// Choose the moves of one creature, and end with a score above all the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ArenaTerms {
    /// The name of the creature that the player moves; the first, unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(pattern(r"\S"))]
    pub player: Option<String>,
    /// The grid, up to 12 by 12; 5 by 5, unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Size>,
    /// Up to 8, in the order in which they move. With none, a griffin meets a dragon, a goblin and an ogre.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_CREATURES), extend("not" = { "minItems": 1, "maxItems": 1 }))]
    pub creature: Vec<Creature>,
}

impl ArenaTerms {
    pub fn fault(&self) -> Option<String> {
        let (line_up, player) = self.line_up();
        let creatures = line_up.creatures.len();
        if player.is_none() {
            let names = line_up.creatures.into_iter().map(|creature| creature.name);
            return Some(format!("`player` names no creature; choose {}", list(names, "or")));
        }
        if !(2..=MOST_CREATURES).contains(&creatures) {
            return Some(format!(
                "the arena has {}; give it from 2 to {MOST_CREATURES}",
                count(creatures, "creature")
            ));
        }
        if let Err(fault) = line_up.check(LONGEST_SIDE, player) {
            return Some(fault.why);
        }
        let rounds = Arena::new(line_up).rounds;
        (rounds > MOST_ROUNDS)
            .then(|| format!("the battle has {rounds} rounds; cut the moves to {MOST_ROUNDS}"))
    }

    /// With the player's creature, whose own moves are dropped.
    fn line_up(&self) -> (LineUp, Option<usize>) {
        let mut creatures = self.creature.clone();
        if creatures.is_empty() {
            creatures.push(Creature::new("Griffin", [4, 4], &[Move::Up, Move::Left, Move::Up], 6, "🦅"));
            creatures.extend(LineUp::classic().creatures);
        }
        let is_player = |creature: &Creature| {
            self.player.as_ref().is_none_or(|name| name.to_lowercase() == creature.name.to_lowercase())
        };
        let player = creatures.iter().position(is_player);
        if let Some(player) = player {
            creatures[player].moves.clear();
        }
        (LineUp { size: self.size.unwrap_or_default(), creatures }, player)
    }
}

impl fmt::Display for ArenaTerms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let attempt = ArenaChallenge::new(self);
        write!(f, "top the arena as {} in {}", attempt.creature().name, count(attempt.arena.rounds, "round"))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ArenaChallenge {
    pub arena: Arena,
    /// An index into the line-up.
    pub player: usize,
}

impl ArenaChallenge {
    pub fn new(terms: &ArenaTerms) -> Self {
        let (line_up, player) = terms.line_up();
        Self { arena: Arena::new(line_up), player: player.unwrap_or(0) }
    }

    pub fn creature(&self) -> &Creature {
        &self.arena.line_up.creatures[self.player]
    }

    pub fn play(&mut self, step: Move) {
        self.arena.advance_with(Some((self.player, step)));
    }

    pub fn outcome(&self) -> Option<bool> {
        self.arena.is_over().then(|| self.arena.leader() == Some(self.player))
    }

    pub fn winning_moves(&self) -> Option<Vec<Move>> {
        self.search(&mut HashSet::default())
    }

    /// Tries every move, but no state twice.
    fn search(&self, seen: &mut HashSet<(usize, Vec<Cell>, Vec<i64>)>) -> Option<Vec<Move>> {
        if let Some(is_won) = self.outcome() {
            return is_won.then(Vec::new);
        }
        if !seen.insert((self.arena.round, self.arena.cells.clone(), self.arena.scores.clone())) {
            return None;
        }
        Move::ALL.into_iter().find_map(|step| {
            let mut next = self.clone();
            next.play(step);
            Some([vec![step], next.search(seen)?].concat())
        })
    }
}
