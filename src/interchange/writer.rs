//! Makes a document say what an outline says, changing only the lines that it must.

use super::block_writer::{block_splices, block_text};
use super::layout::NumberField;
use super::line::SourceLine;
use super::outline::{Origin, Outline, Placed, RoomOutline};
use super::splice::{Splice, splice};
use super::style::{Style, padded};
use super::{Document, ReadError, ReadOptions};
use crate::world::{ItemId, RoomId, Span, World};
use std::ops::Range;
use std::sync::Arc;

pub(crate) struct Rewritten {
    pub document: Document,
    pub inverse: Vec<Splice>,
    /// Rooms that lacked their numbers were given them.
    pub wrote_numbers: bool,
}

/// No way of writing an outline reads back as the same. It has the error, if the last could not be read at all.
pub(crate) struct Unwritable(pub Option<ReadError>);

impl Outline<'_> {
    /// The world that it describes, even if its rules name what is not there.
    pub fn world(&self) -> Result<Arc<World>, ReadError> {
        let options = ReadOptions { is_lenient: true, ..ReadOptions::default() };
        Ok(Document::parse(self.classic_text(None) + &block_text(self), options, None)?.world)
    }
}

/// Why a line cannot hold this text, if it cannot.
pub(crate) fn misreading(text: &str) -> Option<&'static str> {
    match SourceLine::at(text, 0) {
        None => Some("it is empty"),
        Some(line) if line.content != text => Some("a field is one line, with no spaces at its ends"),
        Some(line) if line.is_comment() => {
            Some("a line that starts with // is a comment; start it some other way")
        }
        Some(line) if line.is_plain_number() => {
            Some("a bare number is never text; spell it out, or put a word after it")
        }
        Some(line) if line.text() != line.span() => {
            Some("its end would be read as a comment; leave just one space before the < or //")
        }
        Some(_) => None,
    }
}

impl Document {
    /// A new file that says what the outline says.
    pub fn from_outline(outline: &Outline) -> Result<Self, ReadError> {
        let text = outline.classic_text(None) + &block_text(outline);
        let document = Self::parse(text, ReadOptions::default(), None)?;
        if document.outline() != *outline {
            let help = "start each text with a word, and put no < or // in it";
            return Err(ReadError::new(
                "",
                0,
                "a world's file cannot hold all of these texts as they are",
                help,
            ));
        }
        Ok(document)
    }

    /// `None` if no way of writing the outline reads back as the same.
    pub fn rewrite(&self, old: &Outline, new: &Outline, number_every_room: bool) -> Option<Rewritten> {
        self.try_rewrite(old, new, number_every_room).ok()
    }

    /// Writes the rooms' numbers in too, if the outline cannot be said without.
    pub fn try_rewrite(
        &self,
        old: &Outline,
        new: &Outline,
        number_every_room: bool,
    ) -> Result<Rewritten, Unwritable> {
        let lacks_numbers = self.layout.numbered.contains(&false);
        let mut writer =
            Writer { document: self, style: Style::of(self), number_every_room, splices: Vec::new() };
        writer.everything(old, new);
        let (text, inverse) = splice(self.text(), &writer.finish());
        match self.with_text(text, ReadOptions::default()) {
            Ok(document) if document.outline() == *new => {
                Ok(Rewritten { document, inverse, wrote_numbers: number_every_room && lacks_numbers })
            }
            _ if !number_every_room => self.try_rewrite(old, new, true),
            other => Err(Unwritable(other.err())),
        }
    }
}

struct Writer<'a> {
    document: &'a Document,
    style: Style<'a>,
    number_every_room: bool,
    splices: Vec<Splice>,
}

/// What to do about one entry of a list.
enum Entry<'a, T> {
    Kept(usize, &'a T),
    /// To go after the document's entry of this index, or else at the head of the list.
    Added(Option<usize>, &'a T),
    Removed(usize),
}

/// An entry that has moved to the front counts as removed and added.
fn compare<T>(old_length: usize, new: &[T], origin: impl Fn(&T) -> Origin) -> Vec<Entry<'_, T>> {
    let mut entries = Vec::with_capacity(new.len());
    let mut next = 0;
    for (place, entry) in new.iter().enumerate() {
        let following = new.get(place + 1).and_then(|following| origin(following).0).unwrap_or(u32::MAX);
        match origin(entry).0.filter(|&index| index < following).map(|index| index as usize) {
            Some(index) if index >= next => {
                entries.extend((next..index).map(Entry::Removed).chain([Entry::Kept(index, entry)]));
                next = index + 1;
            }
            _ => entries.push(Entry::Added(next.checked_sub(1), entry)),
        }
    }
    entries.extend((next..old_length).map(Entry::Removed));
    entries
}

impl Writer<'_> {
    fn everything(&mut self, old: &Outline, new: &Outline) {
        let (document, layout) = (self.document, &self.document.layout);
        let end_of_room = |index| document.room_fields(RoomId::new(index)).last();
        self.number(layout.room_count, new.rooms.len() as i32);
        for entry in compare(old.rooms.len(), &new.rooms, |room| room.origin) {
            match entry {
                Entry::Kept(index, room)
                    if *room == old.rooms[index] && (layout.numbered[index] || !self.number_every_room) => {}
                Entry::Kept(index, room) => self.room(index, room),
                Entry::Added(after, room) => {
                    let lines = self.room_lines(room);
                    self.insert_after(after.map_or(layout.room_count.span, end_of_room), lines);
                }
                Entry::Removed(index) => {
                    let has_moved =
                        new.rooms.first().is_some_and(|first| first.origin.0 == Some(index as u32));
                    self.replace(
                        if has_moved { self.block_with_heading(index) } else { self.block(index) },
                        String::new(),
                    );
                }
            }
        }

        let end_of_rooms = old.rooms.len().checked_sub(1).map_or(layout.room_count.span, end_of_room);
        match layout.obstacle_count {
            Some(count) => self.number(count, new.obstacles.len() as i32),
            None if new.obstacles.is_empty() && new.treasures.is_empty() => {}
            None => self.insert_after(end_of_rooms, self.plain_line(new.obstacles.len())),
        }
        let head = layout.obstacle_count.map_or(end_of_rooms, |count| count.span);
        let obstacles: Vec<_> =
            layout.obstacles.iter().map(|fields| (fields.room, &fields.texts[..])).collect();
        self.placed(head, &obstacles, &new.obstacles, |texts| texts.in_file_order());
        let head = layout.obstacles.last().map_or(head, |fields| fields.texts[3]);
        let treasures: Vec<_> = layout
            .treasures
            .iter()
            .map(|fields| (fields.room, std::slice::from_ref(&fields.description)))
            .collect();
        self.placed(head, &treasures, &new.treasures, |&text| [text]);
        self.splices.extend(block_splices(document, old, new, self.style.line_end));
    }

    fn placed<'t, T, const LINES: usize>(
        &mut self,
        head: Span,
        old: &[(NumberField, &[Span])],
        new: &[Placed<T>],
        texts: impl Fn(&T) -> [&'t str; LINES],
    ) {
        let last_of = |index: usize| old[index].1[old[index].1.len() - 1];
        for entry in compare(old.len(), new, |placed| placed.origin) {
            match entry {
                Entry::Kept(index, placed) => {
                    self.number(old[index].0, placed.room);
                    old[index]
                        .1
                        .iter()
                        .zip(texts(&placed.text))
                        .for_each(|(&field, text)| self.text(field, text));
                }
                Entry::Added(after, placed) => {
                    let lines = texts(&placed.text).map(|text| self.plain_line(text));
                    self.insert_after(
                        after.map_or(head, last_of),
                        [self.plain_line(placed.room)].into_iter().chain(lines).collect(),
                    );
                }
                Entry::Removed(index) => {
                    self.replace(self.style.lines(old[index].0.span, last_of(index)), String::new())
                }
            }
        }
    }

    fn room(&mut self, index: usize, room: &RoomOutline) {
        let fields = self.document.room_fields(RoomId::new(index));
        match fields.number {
            Some(number) => self.number(number, room.number),
            None if self.number_every_room => {
                let start = self.block(index).start;
                self.replace(start..start, self.plain_line(room.number));
            }
            None => {}
        }
        self.text(fields.description, room.description);
        fields.exits.into_iter().zip(room.exits).for_each(|(field, exit)| self.number(field, exit));
        self.number(fields.item_count, room.items.len() as i32);
        let first_item =
            self.document.world.room(RoomId::new(index)).items.first().map_or(0, |item| item.index() as u32);
        let place_here = |item: &(Origin, &str)| {
            Origin(
                item.0
                    .0
                    .and_then(|item| item.checked_sub(first_item))
                    .filter(|&place| (place as usize) < fields.items.len()),
            )
        };
        for entry in compare(fields.items.len(), &room.items, place_here) {
            match entry {
                Entry::Kept(index, item) => self.text(fields.items[index], item.1),
                Entry::Added(after, item) => self.insert_after(
                    after.map_or(fields.item_count.span, |index| fields.items[index]),
                    self.item_line(item),
                ),
                Entry::Removed(index) => {
                    self.replace(self.style.lines(fields.items[index], fields.items[index]), String::new())
                }
            }
        }
    }

    /// A room that has moved brings its own lines, comments and all.
    fn room_lines(&self, room: &RoomOutline) -> String {
        if let Some(index) = room.origin.0.map(|index| index as usize) {
            let mut writer = Writer {
                document: self.document,
                style: Style::of(self.document),
                number_every_room: self.number_every_room,
                splices: Vec::new(),
            };
            let block = self.block_with_heading(index);
            writer.replace(0..block.start, String::new());
            writer.room(index, room);
            writer.replace(block.end..self.document.text().len(), String::new());
            let (lines, _) = splice(self.document.text(), &writer.finish());
            return if lines.ends_with(['\n', '\r']) { lines } else { lines + self.style.line_end };
        }
        let is_numbered = self.number_every_room || self.document.layout.numbered.last() != Some(&false);
        let numbers =
            room.exits.into_iter().chain([room.items.len() as i32]).map(|number| number.to_string());
        let fields = [room.number.to_string(), room.description.to_owned()].into_iter().chain(numbers);
        let lines = self
            .style
            .room
            .into_iter()
            .zip(fields)
            .skip(usize::from(!is_numbered))
            .map(|(frame, field)| self.style.new_line(frame, field));
        lines.chain(room.items.iter().map(|item| self.item_line(item))).collect()
    }

    fn block(&self, room: usize) -> Range<usize> {
        let fields = self.document.room_fields(RoomId::new(room));
        self.style.lines(fields.first(), fields.last())
    }

    /// With the comments and blank lines above it.
    fn block_with_heading(&self, room: usize) -> Range<usize> {
        let above = room.checked_sub(1).map(|above| self.block(above).end);
        above.unwrap_or(self.style.line(self.document.layout.room_count.span).end)..self.block(room).end
    }

    /// An item that has moved brings its comment.
    fn item_line(&self, (origin, name): &(Origin, &str)) -> String {
        let field = origin.0.map(|item| self.document.world.item(ItemId::new(item as usize)).text);
        let comment = field
            .map_or("", |field| self.document.text()[field.end()..self.style.line(field).end].trim_end());
        self.plain_line(format!("{name}{comment}"))
    }

    fn plain_line(&self, field: impl std::fmt::Display) -> String {
        self.style.new_line(self.style.plain, field)
    }

    /// Keeps a comment in its column, where the spaces before it allow.
    fn number(&mut self, field: NumberField, value: i32) {
        if field.value == value {
            return;
        }
        let text = self.document.text();
        let spaces = text[field.span.end()..].bytes().take_while(|&byte| byte == b' ').count();
        let range = field.span.start()..field.span.end() + spaces.saturating_sub(1);
        let width = if spaces > 1 { text[range.clone()].chars().count() } else { 0 };
        self.replace(range, padded(value, width));
    }

    fn text(&mut self, field: Span, text: &str) {
        if self.document.text()[field.range()] != *text {
            self.replace(field.range(), text.to_owned());
        }
    }

    fn insert_after(&mut self, field: Span, lines: String) {
        let end = self.style.line(field).end;
        self.replace(end..end, lines);
    }

    fn replace(&mut self, range: Range<usize>, text: String) {
        self.splices.push(Splice { range, text });
    }

    fn finish(mut self) -> Vec<Splice> {
        self.splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
        // A last line with no line end needs one before anything can follow it.
        let text = self.document.text();
        let follower = self
            .splices
            .iter()
            .position(|splice| splice.range.start == text.len() && !splice.text.is_empty());
        if let Some(index) = follower.filter(|_| !text.ends_with(['\n', '\r'])) {
            let last_line_is_gone = self.splices[..index]
                .last()
                .is_some_and(|splice| splice.range.end == text.len() && splice.text.is_empty());
            if !last_line_is_gone {
                self.splices[index].text.insert_str(0, self.style.line_end);
            }
        }
        self.splices
    }
}
