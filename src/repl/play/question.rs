//! A command that lacked a clear name, and the answer that finishes it.

use super::commands::starts_a_command;
use crate::repl::fit::{Fit, LONGEST_PART, Typed};
use crate::repl::matching::{Match, whole_name, words_of_name};
use crate::repl::words::Words;
use crate::text::english::without_full_stop;
use crate::world::World;
use crate::world::name::fold;

#[derive(Clone)]
pub(super) struct Question {
    /// The command up to the name, and after it.
    pub opening: String,
    pub ending: String,
    /// What was given of the name.
    typed: String,
    /// What it could mean.
    names: Vec<String>,
}

impl Question {
    pub fn new<'a>(opening: &str, typed: &str, ending: &str, names: impl Iterator<Item = &'a str>) -> Self {
        let names = names.map(|name| without_full_stop(name).to_owned()).collect();
        Self { opening: opening.to_owned(), ending: ending.to_owned(), typed: typed.to_owned(), names }
    }

    /// Takes the next words if they are an answer, and returns the finished command.
    pub fn answered_by(&self, world: &World, words: &mut Words) -> Option<String> {
        let name = self.name_in(world, words)?;
        Some(format!("{} {name} {}", self.opening, self.ending))
    }

    fn name_in(&self, world: &World, words: &mut Words) -> Option<String> {
        let folded: Vec<_> = self.names.iter().map(|name| fold(name)).collect();
        let choices: Vec<_> = folded.iter().map(String::as_str).zip(&self.names).collect();
        if let Some(name) = whole_name(words, &choices) {
            return Some(name.clone());
        }
        // `north` picks the north key, but `n` is still a move.
        if starts_a_command(world, *words) && !has_whole_words({ *words }.phrase(), &folded) {
            return None;
        }
        let answer = words.phrase();
        Some(match words_of_name(without_one(answer), &choices) {
            Match::One(name) => name.clone(),
            Match::Unclear(_) => format!("{} {}", self.typed, without_one(answer)),
            // Perhaps it is `both`, or another word for one of them.
            Match::None(_) => format!("{answer} {}", self.typed),
        })
    }
}

fn has_whole_words(answer: &str, names: &[String]) -> bool {
    if answer.len() > LONGEST_PART {
        return false;
    }
    let answer = fold(without_one(answer));
    let typed = Typed::new(&answer);
    names.iter().any(|name| typed.fit(name).is_some_and(|fit| fit < Fit::Starts))
}

/// As in `the brass one`.
fn without_one(answer: &str) -> &str {
    answer.strip_suffix(" one").unwrap_or(answer)
}
