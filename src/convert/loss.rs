//! What a conversion could not carry over, by kind and room.

use crate::text::{Line, Role};
use indexmap::IndexMap;
use std::collections::BTreeSet;

#[derive(Debug, Default)]
pub(crate) struct Losses {
    kinds: IndexMap<&'static str, Kind>,
    /// Choices that were made for the author. They lose nothing.
    notes: Vec<String>,
}

#[derive(Debug, Default)]
struct Kind {
    rooms: BTreeSet<u32>,
    /// Losses that need a line each, with their rooms.
    cases: Vec<(Option<u32>, String)>,
}

impl Losses {
    /// `room` is `None` for what belongs to the whole world.
    pub(super) fn add(&mut self, kind: &'static str, room: Option<u32>) {
        self.kinds.entry(kind).or_default().rooms.extend(room);
    }

    pub(super) fn add_case(&mut self, kind: &'static str, room: Option<u32>, case: String) {
        self.kinds.entry(kind).or_default().cases.push((room, case));
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }

    pub fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for (kind, Kind { rooms, cases }) in &self.kinds {
            lines.push(Line::new(Role::Warning, "lost").then(": ").then(kind).then(listed(rooms)).hanging(2));
            lines.extend(cases.iter().map(|(room, case)| {
                let room = room.map_or(String::new(), |room| format!("room {room}: "));
                Line::plain(format!("  {room}{case}")).hanging(4)
            }));
        }
        lines.extend(
            self.notes.iter().map(|note| Line::new(Role::Exit, "note").then(": ").then(note).hanging(2)),
        );
        lines
    }
}

/// " (rooms 1, 4-9)". Every room is there, however many.
fn listed(rooms: &BTreeSet<u32>) -> String {
    let rooms = Vec::from_iter(rooms);
    let run = |run: &[&u32]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        few => Vec::from_iter(few.iter().map(ToString::to_string)).join(", "),
    };
    let runs: Vec<_> = rooms.chunk_by(|&&one, &&next| one + 1 == next).map(run).collect();
    match rooms.len() {
        0 => String::new(),
        1 => format!(" (room {})", runs[0]),
        _ => format!(" (rooms {})", runs.join(", ")),
    }
}

#[test]
fn runs_of_rooms_are_shortened() {
    assert_eq!(listed(&BTreeSet::from([7])), " (room 7)");
    assert_eq!(listed(&BTreeSet::from([1, 2, 4, 5, 6, 9])), " (rooms 1, 2, 4-6, 9)");
}
