//! The lines that a player gives a small game, from a terminal or a pipe.

use super::screen::Screen;
use super::{Failure, terminal};
use crate::text::{Line, Role};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use std::io::{self, BufRead};

pub(super) struct Answers {
    /// `None` on a pipe.
    keyboard: Option<DefaultEditor>,
    /// Read and not yet given, last first. A paste is many lines at once.
    waiting: Vec<String>,
}

impl Answers {
    pub fn open() -> Result<Self, Failure> {
        let is_typed = terminal::is_interactive();
        Ok(Self { keyboard: is_typed.then(DefaultEditor::new).transpose()?, waiting: Vec::new() })
    }

    pub fn are_typed(&self) -> bool {
        self.keyboard.is_some()
    }

    /// The next line that is not blank. `None` after `quit`, Ctrl-C or the end of input.
    pub fn next(&mut self, screen: &mut Screen) -> Result<Option<String>, Failure> {
        while self.waiting.is_empty() {
            let Some(text) = self.read()? else { return Ok(None) };
            let lines = text.rsplit(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
            self.waiting.extend(lines.map(str::to_owned));
        }
        let line = self.waiting.pop().unwrap_or_default();
        if !self.are_typed() {
            screen.show(&[Line::row(Role::Command, format!("> {line}"))])?;
        }
        Ok(Some(line).filter(|line| !line.eq_ignore_ascii_case("quit")))
    }

    fn read(&mut self) -> Result<Option<String>, Failure> {
        let Some(keyboard) = &mut self.keyboard else {
            let bytes = io::stdin().lock().split(b'\n').next().transpose()?;
            return Ok(bytes.map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned()));
        };
        match keyboard.readline("> ") {
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
            typed => Ok(Some(typed?)),
        }
    }
}
