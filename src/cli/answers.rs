//! The lines that a player gives a small game, from a terminal or a pipe.

use super::failure::Failure;
use super::input::Input;
use super::keyboard::{is_not_text, refuse_line};
use super::screen::Screen;
use super::terminal;
use crate::text::{Line, Role};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

pub(super) enum Answers {
    /// With the lines read and not yet given, last first. A paste is many lines at once.
    Typed(Box<DefaultEditor>, Vec<String>),
    Piped(Input),
}

impl Answers {
    pub fn open() -> Result<Self, Failure> {
        Ok(match terminal::is_interactive() {
            true => Self::Typed(Box::new(DefaultEditor::new()?), Vec::new()),
            false => Self::Piped(Input::new()),
        })
    }

    pub fn are_typed(&self) -> bool {
        matches!(self, Self::Typed(..))
    }

    /// The next line that is not blank. `None` after `quit`, Ctrl-C or the end of input.
    pub fn next(&mut self, screen: &mut Screen) -> Result<Option<String>, Failure> {
        while let Some(line) = self.read(screen)? {
            if line.is_empty() {
                continue;
            }
            if !self.are_typed() {
                screen.show(&[Line::row(Role::Command, format!("> {line}"))])?;
            }
            return Ok(Some(line).filter(|line| !line.eq_ignore_ascii_case("quit")));
        }
        Ok(None)
    }

    fn read(&mut self, screen: &mut Screen) -> Result<Option<String>, Failure> {
        match self {
            Self::Piped(input) => Ok(input.next(screen)?),
            Self::Typed(keyboard, waiting) => {
                while waiting.is_empty() {
                    match keyboard.readline("> ") {
                        Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(None),
                        Err(error) if is_not_text(&error) => refuse_line(screen)?,
                        typed => {
                            waiting.extend(typed?.rsplit(['\n', '\r']).map(|line| line.trim().to_owned()))
                        }
                    }
                }
                Ok(waiting.pop())
            }
        }
    }
}
