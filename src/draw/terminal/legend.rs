//! The rows under a map, which explain the marks that it used.

use crate::draw::Chart;
use crate::draw::fit::cut;
use crate::draw::layout::{Stub, arrow, offset};
use crate::draw::mark::Mark;
use crate::text::{Line, Role, wrapping};
use crate::world::Direction;
use indexmap::IndexSet;
use std::collections::BTreeSet;
use unicode_width::UnicodeWidthStr;

const LONGEST_NAME: usize = 28;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Entry {
    Mark(Mark),
    Doorway,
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
            Self::Doorway => (Role::Exit, "┄┄", "in and out"),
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
    let mut rows = flow(entries.iter().map(|entry| entry.parts()), columns);
    let note_rows = note.iter().flat_map(|note| textwrap::wrap(note, wrapping(columns.max(1))));
    rows.extend(note_rows.map(|row| Line::row(Role::Aside, row)));
    rows
}

pub(super) fn notes(chart: &Chart, columns: usize) -> Vec<Line> {
    let mut rows = Vec::new();
    for place in &chart.scene.places {
        for (topic, words) in &place.notes {
            let note = format!("Room {} is {topic} {words}.", place.key);
            let wrapped = textwrap::wrap(&note, wrapping(columns.max(1)));
            rows.extend(wrapped.into_iter().map(|row| Line::row(Role::Aside, row)));
        }
    }
    rows
}

/// Names the rooms to which these stubs lead, where the compass is no guide to finding them.
pub(super) fn stairs<'a>(chart: &Chart, stubs: impl Iterator<Item = &'a Stub>, columns: usize) -> Vec<Line> {
    let places = &chart.scene.places;
    let entry = |stub: &'a Stub| {
        let to = &places[stub.target.place()?];
        let sign = stub.text.trim_start_matches(Mark::Locked.sign()).trim_end_matches(Mark::Locked.sign());
        let name = cut(&to.label, LONGEST_NAME);
        let meaning = match stub.direction {
            Direction::In | Direction::Out => format!("to {name}"),
            way if sign == arrow(way) => {
                format!("{} {way} to {name}", cut(&places[stub.from].label, LONGEST_NAME))
            }
            way if offset(way).is_none() || to.floor != places[stub.from].floor => format!("{way} to {name}"),
            _ => return None,
        };
        Some((sign, cut(&meaning, columns.saturating_sub(sign.width() + 1))))
    };
    let entries: IndexSet<_, foldhash::fast::RandomState> = stubs.filter_map(entry).collect();
    flow(entries.iter().map(|(sign, meaning)| (Role::Exit, *sign, meaning.as_str())), columns)
}

fn flow<'a>(entries: impl Iterator<Item = (Role, &'a str, &'a str)>, columns: usize) -> Vec<Line> {
    let mut rows: Vec<Line> = Vec::new();
    for (role, sign, meaning) in entries {
        let fits = |row: &mut Line| format!("{row}  {sign} {meaning}").width() <= columns;
        let row = rows.pop_if(fits).map_or(Line::row(Role::Plain, ""), |row| row.then("  "));
        rows.push(row.and(role, sign).and(Role::Aside, format!(" {meaning}")));
    }
    rows
}
