//! The rows under a map, which explain the marks that it used.

use crate::draw::mark::Mark;
use crate::text::{Line, Role};
use std::collections::BTreeSet;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Entry {
    Mark(Mark),
    OneWay,
    Crossing,
    ToNumber,
    ToLetter,
    Distant,
    Unexplored,
}

impl Entry {
    fn parts(self) -> (Role, &'static str, &'static str) {
        match self {
            Self::Mark(mark) => (mark.role(), mark.sign(), mark.meaning()),
            Self::OneWay => (Role::Exit, "─►", "one way"),
            Self::Crossing => (Role::Plain, "─│─", "no junction"),
            Self::ToNumber => (Role::Exit, "→N", "exit to room N"),
            Self::ToLetter => (Role::Exit, "→A", "exit to room A"),
            Self::Distant => (Role::Exit, "→…", "exit off the map"),
            Self::Unexplored => (Role::Exit, "?", "unexplored"),
        }
    }
}

/// Wrapped here rather than by the screen, because the map must know how many rows are left for it.
pub(super) fn rows(entries: &BTreeSet<Entry>, note: Option<String>, columns: usize) -> Vec<Line> {
    let mut rows: Vec<Line> = Vec::new();
    for (role, sign, meaning) in entries.iter().map(|entry| entry.parts()) {
        let fits = |row: &mut Line| format!("{row}  {sign} {meaning}").width() <= columns;
        let row = rows.pop_if(fits).map_or(Line::row(Role::Plain, ""), |row| row.then("  "));
        rows.push(row.and(role, sign).and(Role::Aside, format!(" {meaning}")));
    }
    let note_rows = note.iter().flat_map(|note| textwrap::wrap(note, columns.max(1)));
    rows.extend(note_rows.map(|row| Line::row(Role::Aside, row)));
    rows
}
