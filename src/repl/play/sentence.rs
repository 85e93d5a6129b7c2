//! Words round a command, from a player who types in sentences.

use super::commands::starts_a_command;
use crate::repl::command::{Outcome, Turn};
use crate::repl::words::Words;
use crate::text::{Line, Role, clipped, without_backticks};
use crate::world::{Direction, World};

const LEAD_INS: &[&str] = &[
    "i want to",
    "i would like to",
    "i'd like to",
    "i need to",
    "i will",
    "i'll",
    "can i",
    "let me",
    "let's",
    "lets",
    "please",
    "now",
];
/// These are commands too, so they lead in only to another.
const DOUBTFUL_LEAD_INS: &[&str] = &["try to", "i"];
/// Words after a command that change nothing.
const FILLERS: &[&str] =
    &["again", "bye", "game", "my", "now", "playing", "please", "thanks", "the", "there", "this"];

/// Passes the `i want to` of `i want to go west`.
pub(super) fn skip_lead_ins(world: &World, words: &mut Words) {
    loop {
        let (mut sure, mut doubtful) = (*words, *words);
        if sure.skip_any(LEAD_INS) && !sure.is_at_break() {
            *words = sure;
        } else if doubtful.skip_any(DOUBTFUL_LEAD_INS) && starts_a_command(world, doubtful) {
            *words = doubtful;
        } else {
            return;
        }
    }
}

/// Whether the command has no more to it, as in `quit the game`. A number is left for it to judge.
fn is_finished(mut words: Words) -> bool {
    while words.skip_any(FILLERS) {}
    let rest = words.phrase();
    !rest.contains(char::is_alphabetic) || rest.starts_with('#')
}

/// Refuses a sentence that only begins like a command, as `i am lost` and `restart the engine` do.
pub(super) fn stands_alone(verb: &str, turn: &Turn) -> Outcome {
    if is_finished(turn.words) {
        return Ok(());
    }
    let rest = without_backticks(&clipped({ turn.words }.phrase(), 40));
    let why = format!("I don't understand \"{verb} {rest}\". `{verb}` is a command only on its own.");
    Err(Line::advice(Role::Plain, format!("{why} Type `help` for the commands.")).into())
}

/// The same for the short form of a direction: `d lamp` is no way down. `n e` is for `go` to explain.
pub(super) fn letter_stands_alone(turn: &mut Turn) -> Outcome {
    let (start, letter) = (turn.words, turn.words.first());
    turn.words.advance(letter.len());
    if letter.len() == 1 && Direction::named(turn.words.first()).is_none() {
        stands_alone(letter, turn)?;
    }
    turn.words = start;
    Ok(())
}
