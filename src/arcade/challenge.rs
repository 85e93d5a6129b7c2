//! Any of the three games as a world's challenge: an author's terms, and one try at them.

use super::Point;
use super::arena::{ArenaChallenge, ArenaTerms, Move};
use super::darts::{BULL, DartsChallenge, DartsTerms};
use super::pizza::{PizzaChallenge, PizzaTerms};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A small game, and what a player must do in it to pass an obstacle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum Terms {
    Darts(DartsTerms),
    Pizza(PizzaTerms),
    Arena(ArenaTerms),
}

impl Terms {
    /// Why the terms are malformed or past a limit, with the cure. Sound terms may still be impossible to meet.
    pub fn fault(&self) -> Option<String> {
        match self {
            Self::Darts(terms) => terms.fault(),
            Self::Pizza(terms) => terms.fault(),
            Self::Arena(terms) => terms.fault(),
        }
    }

    pub fn game(&self) -> &'static str {
        match self {
            Self::Darts(_) => "darts",
            Self::Pizza(_) => "pizza",
            Self::Arena(_) => "arena",
        }
    }
}

/// A phrase such as "score 100 with 3 darts".
impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Darts(terms) => terms.fmt(f),
            Self::Pizza(terms) => terms.fmt(f),
            Self::Arena(terms) => terms.fmt(f),
        }
    }
}

/// One step in a challenge: an aim, an address or a move. It is displayed as the line that a player types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Answer(Choice);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Choice {
    Aim(Point),
    Address(Point),
    Move(Move),
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Choice::Aim(point) | Choice::Address(point) => point.fmt(f),
            Choice::Move(step) => step.fmt(f),
        }
    }
}

/// One try at a challenge. The same terms and seed always give the same attempt.
#[derive(Clone, Debug)]
pub(crate) enum ChallengeState {
    Darts(DartsChallenge),
    Pizza(PizzaChallenge),
    Arena(ArenaChallenge),
}

impl ChallengeState {
    /// The terms must have no [fault](Terms::fault).
    pub fn new(terms: &Terms, seed: u64) -> Self {
        match terms {
            Terms::Darts(terms) => Self::Darts(DartsChallenge::new(*terms, seed)),
            Terms::Pizza(terms) => Self::Pizza(PizzaChallenge::new(*terms, seed)),
            Terms::Arena(terms) => Self::Arena(ArenaChallenge::new(terms)),
        }
    }

    /// Reads a typed line, or says what an answer looks like.
    pub fn parse(&self, line: &str) -> Result<Answer, String> {
        let (choice, help) = match self {
            Self::Darts(_) => (
                Point::parse(line).or(is_the_bull(line).then_some(BULL)).map(Choice::Aim),
                super::darts::HOW_TO_AIM,
            ),
            Self::Pizza(_) => (Point::parse(line).map(Choice::Address), super::pizza::HOW_TO_ANSWER),
            Self::Arena(_) => (Move::parse(line).map(Choice::Move), super::arena::HOW_TO_MOVE),
        };
        choice.map(Answer).ok_or_else(|| help.to_owned())
    }

    /// False, with nothing changed, if the answer is another game's or the attempt is over.
    pub fn answer(&mut self, answer: Answer) -> bool {
        if self.outcome().is_some() {
            return false;
        }
        match (self, answer.0) {
            (Self::Darts(attempt), Choice::Aim(aim)) => attempt.throw(aim),
            (Self::Pizza(attempt), Choice::Address(address)) => attempt.deliver(address),
            (Self::Arena(attempt), Choice::Move(step)) => attempt.play(step),
            _ => return false,
        }
        true
    }

    /// Whether it was won, once it is over.
    pub fn outcome(&self) -> Option<bool> {
        match self {
            Self::Darts(attempt) => attempt.outcome(),
            Self::Pizza(attempt) => attempt.outcome(),
            Self::Arena(attempt) => attempt.outcome(),
        }
    }

    /// Answers that win from here. `None` is a proof that none do.
    pub fn winning_answers(&self) -> Option<Vec<Answer>> {
        fn answers<T>(steps: Option<Vec<T>>, choice: fn(T) -> Choice) -> Option<Vec<Answer>> {
            Some(steps?.into_iter().map(choice).map(Answer).collect())
        }
        match self {
            Self::Darts(attempt) => answers(attempt.winning_aims(), Choice::Aim),
            Self::Pizza(attempt) => answers(attempt.winning_addresses(), Choice::Address),
            Self::Arena(attempt) => answers(attempt.winning_moves(), Choice::Move),
        }
    }
}

/// The fault in a number that must lie in a range.
pub(super) fn out_of_range(key: &str, value: u32, range: std::ops::RangeInclusive<u32>) -> Option<String> {
    let (least, most) = (range.start(), range.end());
    (!range.contains(&value)).then(|| format!("`{key}` is {value}; make it from {least} to {most}"))
}

fn is_the_bull(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    ["bull", "bullseye", "centre", "center", "middle"].contains(&line.trim_start_matches("the "))
}
