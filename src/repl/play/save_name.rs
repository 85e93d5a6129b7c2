//! The name of a saved game: where it ends on a line, and what it may hold.

use super::Play;
use super::commands::COMMANDS;
use super::phrases::starts_a_phrase;
use super::quoting::{quoted, take_quoted};
use crate::repl::command::{Refusal, Turn, refuse};
use crate::repl::files::Place;
use crate::repl::words::Words;
use crate::text::{on_one_line, printable};
use crate::world::Direction;

const USUAL_NAME: &str = "game";
const MOST_LETTERS: usize = 40;

pub(super) struct SaveName {
    pub as_typed: String,
    /// In lower case, since some disks do not tell the cases apart.
    pub key: String,
}

impl SaveName {
    pub fn is_usual(&self) -> bool {
        self.key == USUAL_NAME
    }

    pub fn place(&self) -> Place {
        Place::SavedGame(self.key.clone())
    }
}

/// A command with a name, quoted if the name could be taken for more than that.
pub(super) fn command_with(verb: &str, name: &str) -> String {
    let words = Words::new(name);
    let is_plain = !name.starts_with('"') && !words.is_at_break() && words.breaks().count() == 1;
    format!("{verb} {}", if is_plain { name.to_owned() } else { quoted(name) })
}

impl Play {
    pub(super) fn save_name(&self, turn: &mut Turn) -> Result<SaveName, Refusal> {
        let typed = take_quoted(&mut turn.words).unwrap_or_else(|| {
            let name = &turn.words.rest()[..self.end_of_name(turn.words)];
            turn.words.advance(name.len());
            name.to_owned()
        });
        let name = on_one_line(&typed);
        if name.starts_with('.') || name.contains(['/', '\\']) {
            return refuse(
                "A saved game has a name, not a path, so it has no slash and no full stop at its start.",
            );
        }
        if name.chars().count() > MOST_LETTERS || printable(&name) != name {
            return refuse(format!(
                "The name of a saved game is at most {MOST_LETTERS} printable characters."
            ));
        }
        let as_typed = if name.is_empty() { USUAL_NAME.to_owned() } else { name };
        Ok(SaveName { key: as_typed.to_lowercase(), as_typed })
    }

    /// A name runs on past a comma or the like, as in `Sam, level 2`, unless a command comes next.
    fn end_of_name(&self, words: Words) -> usize {
        let line = words.rest();
        let ends_at = |end: usize| {
            let is_inside_a_word = line[end..]
                .strip_prefix('.')
                .is_some_and(|rest| rest.starts_with(|c: char| !c.is_whitespace()));
            let mut next = Words::new(&line[end..]);
            next.skip_separators();
            !is_inside_a_word && self.could_be_obeyed(next)
        };
        let before_the_first_word = words.is_at_break().then_some(0);
        before_the_first_word
            .into_iter()
            .chain(words.breaks())
            .find(|&end| ends_at(end))
            .unwrap_or(line.len())
    }

    fn could_be_obeyed(&self, mut words: Words) -> bool {
        words.rest().is_empty()
            || words.rest().starts_with('#')
            || self.game().challenge_state().is_some()
            || Direction::named(words.first()).is_some()
            || starts_a_phrase(self.world(), words)
            || COMMANDS.take(&mut words).is_some()
    }
}
