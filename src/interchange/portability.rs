//! What wend reads but the classroom's own reading algorithm would fail on, or read otherwise.

use super::Document;
use super::layout::NumberField;
use super::line::{SourceLine, split_line};
use crate::world::Span;
use encoding_rs::UTF_8;
use std::collections::BTreeMap;

/// Java's `Scanner` ends a line at each of these. To wend they are white space.
pub(crate) const JAVA_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Quirk {
    Encoding,
    ByteOrderMark,
    Title,
    CommentLine,
    BlankLine,
    CommentAfterText,
    /// A word processor's dash, or no ordinary space between a number and its comment.
    OddNumber,
    /// One of [`JAVA_LINE_ENDS`].
    LineSeparator,
    UnnumberedRoom,
    IrregularNumbers,
    /// A classic reader never gets this far, so it does no harm.
    AfterTreasure,
}

/// For each quirk, where it first occurs and how often.
pub(crate) type Quirks = BTreeMap<Quirk, (usize, usize)>;

impl Document {
    pub fn quirks(&self) -> Quirks {
        let mut scan = Scan { text: self.text(), offset: 0, quirks: Quirks::new() };
        if self.encoding != UTF_8 {
            scan.note(Quirk::Encoding, 0);
        } else if self.has_byte_order_mark {
            scan.note(Quirk::ByteOrderMark, 0);
        }
        scan.number(self.layout.room_count);
        let base = self.world.rooms().next().map_or(1, |first| self.world.number(first).min(1));
        for room in self.world.rooms() {
            let fields = self.room_fields(room);
            match fields.number {
                None => scan.note(Quirk::UnnumberedRoom, fields.first().start()),
                Some(number) if number.value as usize != base as usize + room.index() => {
                    scan.note(Quirk::IrregularNumbers, fields.first().start())
                }
                Some(_) => {}
            }
            fields.number.into_iter().for_each(|number| scan.number(number));
            scan.text(fields.description);
            fields.exits.into_iter().chain([fields.item_count]).for_each(|number| scan.number(number));
            fields.items.into_iter().for_each(|item| scan.text(item));
        }
        self.layout.obstacle_count.into_iter().for_each(|count| scan.number(count));
        for obstacle in &self.layout.obstacles {
            scan.number(obstacle.room);
            obstacle.texts.into_iter().for_each(|text| scan.text(text));
        }
        if let Some(treasure) = self.layout.treasures.first() {
            scan.number(treasure.room);
            scan.text(treasure.description);
            if let Some(line) = SourceLine::all_from(self.text(), scan.offset).find(|line| !line.is_marked())
            {
                scan.note(Quirk::AfterTreasure, line.start);
            }
        }
        scan.quirks
    }
}

/// Walks the text from field to field.
struct Scan<'a> {
    text: &'a str,
    offset: usize,
    quirks: Quirks,
}

impl<'a> Scan<'a> {
    fn note(&mut self, quirk: Quirk, offset: usize) {
        self.quirks.entry(quirk).or_insert((offset, 0)).1 += 1;
    }

    fn number(&mut self, number: NumberField) {
        let (before, after) = self.line_of(number.span);
        let is_delimited = before.is_ascii() && (after.is_empty() || after.starts_with([' ', '\t']));
        if !is_delimited || !self.text[number.span.range()].is_ascii() {
            self.note(Quirk::OddNumber, number.span.start());
        }
    }

    fn text(&mut self, text: Span) {
        if !self.line_of(text).1.trim().is_empty() {
            self.note(Quirk::CommentAfterText, text.start());
        }
    }

    /// Notes the lines passed on the way to a field, and returns what stands on either side of it.
    fn line_of(&mut self, field: Span) -> (&'a str, &'a str) {
        let is_first_field = self.offset == 0;
        loop {
            let start = self.offset;
            let (line, length) = split_line(&self.text[start..]);
            self.offset += length;
            if line.contains(JAVA_LINE_ENDS) {
                self.note(Quirk::LineSeparator, start);
            }
            if self.offset > field.start() {
                return (&self.text[start..field.start()], &self.text[field.end()..start + line.len()]);
            }
            let quirk = match SourceLine::at(line, 0) {
                None => Quirk::BlankLine,
                Some(line) if is_first_field && !line.is_marked() => Quirk::Title,
                Some(_) => Quirk::CommentLine,
            };
            self.note(quirk, start);
        }
    }
}
