//! How a document's author sets out lines, so that new ones look like theirs.

use super::line::{line_start, split_line};
use super::{Document, RoomFields};
use crate::world::{RoomId, Span};
use std::fmt::Display;
use std::ops::Range;

/// What stands round a field on its line.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame<'a> {
    indent: &'a str,
    /// The columns from the field's start to the comment's.
    width: usize,
    comment: &'a str,
}

#[derive(Default)]
pub(super) struct Style<'a> {
    text: &'a str,
    pub line_end: &'a str,
    is_double_spaced: bool,
    /// For a line that has no model of its own.
    pub plain: Frame<'a>,
    /// For a room's number, description, four exits and item count.
    pub room: [Frame<'a>; 7],
}

impl<'a> Style<'a> {
    pub fn of(document: &'a Document) -> Self {
        let text = document.text();
        // A title may have been pasted in with line ends of its own.
        let from_the_count = &text[document.layout.room_count.span.start()..];
        let (line, length) = split_line(from_the_count);
        let line_end =
            Some(&from_the_count[line.len()..length]).filter(|end| !end.is_empty()).unwrap_or("\n");
        let mut style = Self { text, line_end, ..Self::default() };
        let Some(last) = document.world.rooms().len().checked_sub(1) else { return style };
        let [first, last] = [0, last].map(|index| spans(&document.room_fields(RoomId::new(index))));
        for (index, pair) in first.into_iter().zip(last).enumerate() {
            let (Some(first), Some(last)) = pair else { continue };
            let (frame, other) = (style.frame(last), style.frame(first));
            // A comment that two rooms share labels the field. Any other is about its own room.
            let is_label = first != last && frame.comment == other.comment && index != 1;
            style.room[index] =
                if is_label { frame } else { Frame { indent: frame.indent, ..Frame::default() } };
        }
        style.plain = style.room[1];
        style.is_double_spaced = last[2..]
            .iter()
            .flatten()
            .all(|&field| style.blank_line_above(style.line(field).start).is_some());
        style
    }

    /// New lines, to go just after the end of a line.
    pub fn new_line(&self, frame: Frame, field: impl Display) -> String {
        let Frame { indent, width, comment } = frame;
        let above = if self.is_double_spaced { self.line_end } else { "" };
        let field = if comment.is_empty() {
            field.to_string()
        } else {
            format!("{} {comment}", padded(field, width.saturating_sub(1)))
        };
        format!("{above}{indent}{field}{}", self.line_end)
    }

    /// The line that holds a field, with its line end.
    pub fn line(&self, field: Span) -> Range<usize> {
        let start = line_start(self.text, field.start());
        start..start + split_line(&self.text[start..]).1
    }

    /// The lines from one field to another, as [`Self::new_line`] would have added them.
    pub fn lines(&self, first: Span, last: Span) -> Range<usize> {
        let start = self.line(first).start;
        self.blank_line_above(start).filter(|_| self.is_double_spaced).unwrap_or(start)..self.line(last).end
    }

    fn blank_line_above(&self, line_start: usize) -> Option<usize> {
        let above = &self.text[..line_start];
        let above =
            above.strip_suffix("\r\n").or(above.strip_suffix(['\n', '\r']))?.trim_end_matches([' ', '\t']);
        above.ends_with(['\n', '\r']).then_some(above.len())
    }

    fn frame(&self, field: Span) -> Frame<'a> {
        let line = self.line(field);
        let after = self.text[field.end()..line.end].trim_end();
        let comment = after.trim_start();
        let width = self.text[field.start()..field.end() + after.len() - comment.len()].chars().count();
        Frame { indent: &self.text[line.start..field.start()], width, comment }
    }
}

fn spans(fields: &RoomFields) -> [Option<Span>; 7] {
    let [north, east, south, west] = fields.exits.map(|exit| Some(exit.span));
    [
        fields.number.map(|number| number.span),
        Some(fields.description),
        north,
        east,
        south,
        west,
        Some(fields.item_count.span),
    ]
}

/// `format!` panics at a width past 65,535, and a file can have one.
pub(super) fn padded(field: impl Display, width: usize) -> String {
    let field = field.to_string();
    let spaces = " ".repeat(width.saturating_sub(field.chars().count()));
    field + &spaces
}
