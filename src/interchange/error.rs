//! A file that cannot be read: where, why, and what to do about it.

use super::line::split_line;
use crate::text::{clipped, printable};
use memchr::{memchr_iter, memchr2_iter};
use std::fmt;

/// Nobody reads more of one file's faults than this.
pub(super) const MOST_ERRORS: usize = 100;

/// A line of a file, to be shown under a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    pub source: String,
    pub label: String,
}

/// Finds the lines that hold offsets. It is quickest when they come in order.
pub(crate) struct LineCounter<'a> {
    text: &'a str,
    line: usize,
    line_start: usize,
    /// Where the line ends and how it is shown, so that many offsets in one huge line cost little.
    latest: Option<(usize, String)>,
    /// The latest offset and its column, for the same reason.
    counted: (usize, usize),
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, line: 1, line_start: 0, latest: None, counted: (0, 1) }
    }

    /// The end of the text counts as being on its last line.
    pub fn excerpt(&mut self, offset: usize, label: &str) -> Excerpt {
        const MOST_SHOWN: usize = 70;
        if offset < self.line_start {
            *self = Self::new(self.text);
        }
        if let Some((_, source)) = self.latest.clone().filter(|(end, _)| offset <= *end) {
            return Excerpt { line: self.line, column: self.column(offset), source, label: label.to_owned() };
        }
        let bytes = self.text.as_bytes();
        let ends_a_line = |at: usize| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n');
        let passed = &bytes[self.line_start..offset.min(bytes.len().saturating_sub(1))];
        let lone_returns = memchr_iter(b'\r', passed).filter(|at| ends_a_line(self.line_start + at));
        self.line += memchr_iter(b'\n', passed).count() + lone_returns.count();
        let last_end = memchr2_iter(b'\n', b'\r', passed).rev().find(|at| ends_a_line(self.line_start + at));
        self.line_start += last_end.map_or(0, |end| end + 1);
        let (whole, _) = split_line(&self.text[self.line_start..]);
        let source = printable(&clipped(whole.trim(), MOST_SHOWN)).into_owned();
        let end = self.line_start + whole.len();
        self.latest = Some((end, source.clone()));
        Excerpt { line: self.line, column: self.column(offset.min(end)), source, label: label.to_owned() }
    }

    /// For an offset in the current line.
    fn column(&mut self, offset: usize) -> usize {
        let offset = self.text.floor_char_boundary(offset);
        let is_on_the_way = (self.line_start..=offset).contains(&self.counted.0);
        let (from, column) = if is_on_the_way { self.counted } else { (self.line_start, 1) };
        self.counted = (offset, column + self.text[from..offset].chars().count());
        self.counted.1
    }
}

/// Why a file is not a world.
#[derive(Clone, Debug)]
pub struct ReadError {
    pub(crate) message: String,
    pub(crate) help: String,
    pub(crate) room: Option<u32>,
    /// The fault is a reference to a room that is not there, rather than the syntax.
    pub(crate) is_missing_room: bool,
    /// The keys of the extras that are at fault, if any are.
    pub(crate) keys: Box<[String]>,
    /// The line at fault, then any that bear on it.
    pub(crate) excerpts: Vec<Excerpt>,
    /// Further faults that the same reading found.
    pub(crate) others: Box<[ReadError]>,
}

impl ReadError {
    pub(crate) fn new(text: &str, offset: usize, message: impl AsRef<str>, help: impl Into<String>) -> Self {
        let message = printable(message.as_ref()).into_owned();
        Self {
            message,
            help: help.into(),
            room: None,
            is_missing_room: false,
            keys: Box::default(),
            others: Box::default(),
            excerpts: Vec::new(),
        }
        .also(text, offset, "")
    }

    /// Shows another line, or labels one that is shown already.
    pub(crate) fn also(mut self, text: &str, offset: usize, label: &str) -> Self {
        let excerpt = LineCounter::new(text).excerpt(offset, label);
        match self.excerpts.iter_mut().find(|shown| shown.line == excerpt.line) {
            Some(shown) => *shown = excerpt,
            None => self.excerpts.push(excerpt),
        }
        self
    }

    /// Fails, if there are any errors, with the first in the file. That one holds the others.
    pub(crate) fn gather(errors: impl IntoIterator<Item = Self>) -> Result<(), Self> {
        let mut errors = Vec::from_iter(errors.into_iter().flat_map(Self::into_each));
        errors.sort_by_key(Self::line);
        errors.dedup_by(|one, other| one.line() == other.line() && one.message == other.message);
        let mut errors = errors.into_iter().take(MOST_ERRORS);
        errors.next().map_or(Ok(()), |first| Err(Self { others: errors.collect(), ..first }))
    }

    pub(crate) fn with(self, others: impl IntoIterator<Item = Self>) -> Self {
        Self::gather([self].into_iter().chain(others)).expect_err("there is at least this one")
    }

    /// This error, and each of its others.
    pub(crate) fn into_each(mut self) -> impl Iterator<Item = Self> {
        let others = std::mem::take(&mut self.others);
        [self].into_iter().chain(others)
    }

    pub(crate) fn in_room(self, room: Option<u32>) -> Self {
        Self { room, ..self }
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.excerpts[0].line
    }

    /// What to do about it.
    pub fn help(&self) -> &str {
        &self.help
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line(), self.message)
    }
}

impl std::error::Error for ReadError {}
