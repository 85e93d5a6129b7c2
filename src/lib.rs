#![doc = include_str!("../docs/library.md")]
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "much is there for the program"))]

mod arcade;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod convert;
mod dice;
mod draw;
#[path = "../editor/mod.rs"]
mod editor;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
mod game;
mod generate;
mod interchange;
mod lower;
#[cfg(feature = "cli")]
mod lsp;
#[cfg(feature = "cli")]
mod marking;
mod prove;
mod repl;
mod script;
#[cfg(test)]
mod testing;
mod text;
mod web;
mod world;

pub use arcade::Answer;
pub use check::{DeadEnds, Finding, Report, Severity, Verdict};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
pub use game::{Action, Event, Game};
pub use interchange::{ReadError, ReadOptions};
pub use prove::Budget;
#[cfg(any(test, target_family = "wasm"))]
#[doc(hidden)]
pub use web::Engine;
pub use world::{Direction, EndingId, ItemId, ObstacleId, PhraseId, RoomId, RuleId, World};

use prove::{Prover, Winnable};
use std::sync::Arc;
use text::Line;

/// Reads a world from the bytes of a file. It may be unwinnable, but no room may be missing.
pub fn load(file: &[u8], options: ReadOptions) -> Result<Arc<World>, ReadError> {
    Ok(check::read_whole(file, options).map_err(|finding| ReadError::from(*finding))?.world)
}

/// Judges a file. One that cannot be read gets a report that says why.
pub fn check(file: &[u8], options: ReadOptions, budget: &mut Budget) -> Report {
    let demands = check::Demands { most_of_a_kind: usize::MAX, ..Default::default() };
    check::check_bytes(file.to_vec(), options, demands, budget)
}

/// Whether a game can still be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// These actions win it.
    Walkthrough(Vec<Action>),
    /// No play wins it, for this reason.
    Unwinnable(String),
    /// The budget ran out, or the search was stopped.
    Unknown,
}

/// Finds a way to win a game from where it stands.
pub fn solve(game: &Game, budget: &mut Budget) -> Solution {
    if let Some((_, attempt)) = game.challenge_state() {
        let winning =
            attempt.winning_answers().map(|answers| answers.into_iter().map(Action::Answer).collect());
        return solve_after(game, winning.into_iter().chain([vec![Action::GiveUp]]), budget);
    }
    let prover = Prover::new(game);
    match prover.winnable(budget) {
        Winnable::Yes(proof) => {
            prover.walkthrough(&proof, budget).map_or(Solution::Unknown, Solution::Walkthrough)
        }
        Winnable::No(reason) => Solution::Unwinnable(check::Wording(game.world()).reason(&reason).0),
        Winnable::Unknown => Solution::Unknown,
    }
}

/// Tries each way of ending the challenge that is under way.
fn solve_after(game: &Game, endings: impl Iterator<Item = Vec<Action>>, budget: &mut Budget) -> Solution {
    let mut worst = None;
    for ending in endings {
        match solve(&game.after(&ending), budget) {
            Solution::Walkthrough(rest) => return Solution::Walkthrough([ending, rest].concat()),
            Solution::Unknown => worst = Some(Solution::Unknown),
            unwinnable => worst = worst.or(Some(unwinnable)),
        }
    }
    worst.unwrap_or(Solution::Unknown)
}

/// What the player sees, as the prompt's `look` says it: the room, or the board of a challenge.
pub fn look(game: &Game) -> String {
    as_text(&repl::look(game))
}

/// The events of one action as the prompt tells them, for the game as they left it.
pub fn tell(game: &Game, events: &[Event]) -> String {
    as_text(&repl::tell(game, events))
}

/// What a player would type for an action, such as `take a rubber ball`.
pub fn command_for(world: &World, action: Action) -> String {
    repl::command_for(world, action)
}

fn as_text(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

#[test]
fn what_is_public_can_cross_threads() {
    fn is_shared<T: Send + Sync + std::fmt::Debug>() {}
    fn is_sent<T: Send + std::fmt::Debug>() {}
    is_shared::<(World, Game, Report, ReadError, Solution, ReadOptions, Event)>();
    is_sent::<Budget>();
}
