//! The `key: value` lines with which a script begins.

use super::Fault;
use crate::interchange::ReadOptions;
use crate::prove::{Allowance, Budget};
use crate::repl::Mode;
use crate::text::{clipped, nearest};
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, space0};
use nom::combinator::rest;
use nom::sequence::separated_pair;
use nom::{IResult, Parser};
use std::fmt;

const VERSION: u32 = 1;
const KEYS: [&str; 9] = ["version", "world", "mode", "seed", "start", "base", "encoding", "ending", "budget"];

/// What the world's file holds when the script begins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Start {
    AsItIs,
    /// It does not exist.
    Empty,
    /// What this other file holds. An editing script needs that once its edits have been saved.
    From(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Header {
    /// A path from the script's folder, or a built-in world's name.
    pub world: String,
    /// The line that names the world.
    pub world_line: usize,
    pub mode: Mode,
    pub seed: u64,
    pub start: Start,
    pub options: ReadOptions,
    /// Words from the ending that is to be the win.
    pub ending: Option<String>,
    pub budget: Allowance,
}

/// `None` for a line that is not `key: value`.
pub(super) fn entry(line: &str) -> Option<(&str, &str)> {
    let key = take_while1(|c: char| c.is_ascii_alphabetic());
    let parsed: IResult<_, _, ()> = separated_pair(key, (space0, char(':'), space0), rest).parse(line.trim());
    parsed.ok().map(|(_, entry)| entry)
}

impl Header {
    pub fn new(world: String, mode: Mode) -> Self {
        Self {
            world,
            world_line: 2,
            mode,
            seed: 0,
            start: Start::AsItIs,
            options: ReadOptions::default(),
            ending: None,
            budget: Budget::DEFAULT_STEPS.into(),
        }
    }

    /// Each entry comes with its line's number.
    pub(super) fn read(entries: &[(usize, &str, &str)]) -> Result<Self, Fault> {
        let find = |wanted: &str| entries.iter().find(|entry| entry.1.eq_ignore_ascii_case(wanted));
        // A newer format may have keys that this one lacks, so its version is looked at first.
        match find("version").map(|&(line, _, value)| (line, value.parse())) {
            Some((_, Ok(VERSION))) => {}
            Some((line, Ok(newer))) if newer > VERSION => {
                return Err(Fault::new(
                    line,
                    format!(
                        "the script is of version {newer}, and this wend reads only up to {VERSION}; use a newer wend"
                    ),
                ));
            }
            other => {
                return Err(Fault::new(
                    other.map_or(1, |other| other.0),
                    format!("a script begins with the line \"version: {VERSION}\""),
                ));
            }
        }
        let mut header = Self::new(String::new(), Mode::Play);
        for &(line, key, value) in entries {
            if find(key).is_some_and(|first| first.0 != line) {
                return Err(Fault::new(line, format!("\"{key}\" is given twice")));
            }
            header.set(line, &key.to_lowercase(), value).map_err(|message| Fault::new(line, message))?;
        }
        if header.world.is_empty() {
            return Err(Fault::new(1, "the header names no world; add a line such as \"world: cave.txt\""));
        }
        Ok(header)
    }

    fn set(&mut self, line: usize, key: &str, value: &str) -> Result<(), String> {
        let wrong = |due: &str| format!("\"{key}\" must be {due}, not \"{}\"", clipped(value, 40));
        let number = || value.parse().map_err(|_| wrong("a whole number"));
        match (key, value) {
            ("version", _) => {}
            ("world", _) => (self.world, self.world_line) = (value.to_owned(), line),
            ("mode", "play") => self.mode = Mode::Play,
            ("mode", "edit") => self.mode = Mode::Edit,
            ("mode", _) => return Err(wrong("play or edit")),
            ("ending", _) => self.ending = Some(value.to_owned()),
            ("seed", _) => self.seed = number()?,
            ("budget", _) => self.budget.steps = number()?,
            ("start", "empty") => self.start = Start::Empty,
            ("start", _) => self.start = Start::From(value.to_owned()),
            ("base", "0" | "1") => self.options = self.options.counting_from_zero(value == "0"),
            ("base", _) => return Err(wrong("0 or 1")),
            ("encoding", _) => {
                self.options = self
                    .options
                    .with_encoding(value)
                    .ok_or_else(|| wrong("an encoding such as windows-1252"))?
            }
            _ => {
                let advice = nearest(key, KEYS.map(|key| (key, key)))
                    .map_or("a blank line ends the header".into(), |key| format!("did you mean \"{key}\"?"));
                return Err(format!("the header has no key \"{}\"; {advice}", clipped(key, 40)));
            }
        }
        Ok(())
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mode = if self.mode == Mode::Play { "play" } else { "edit" };
        writeln!(f, "version: {VERSION}\nworld: {}\nmode: {mode}\nseed: {}", self.world, self.seed)?;
        match &self.start {
            Start::AsItIs => {}
            Start::Empty => writeln!(f, "start: empty")?,
            Start::From(file) => writeln!(f, "start: {file}")?,
        }
        self.options.base.map_or(Ok(()), |base| writeln!(f, "base: {base}"))?;
        self.options.encoding.map_or(Ok(()), |encoding| writeln!(f, "encoding: {}", encoding.name()))?;
        self.ending.as_ref().map_or(Ok(()), |words| writeln!(f, "ending: {words}"))?;
        let steps = self.budget.steps;
        if steps != Budget::DEFAULT_STEPS { writeln!(f, "budget: {steps}") } else { Ok(()) }
    }
}
