//! The interchange format: bytes to a document, and a document to a world.
//! Knows nothing of play, and never touches the disk.

mod block;
mod block_writer;
mod classic;
mod complaint;
mod conflict;
mod consistency;
mod diagnosis;
mod error;
mod field;
mod halves;
mod layout;
mod line;
mod link;
mod list_writer;
mod mending;
mod mismatch;
mod outline;
mod portability;
mod reader;
mod repair;
mod room_names;
mod spelling;
mod splice;
mod statements;
mod style;
mod survey;
#[cfg(test)]
mod tests;
mod threads;
mod tree;
mod word_processor;
mod writer;

pub(crate) use complaint::{repeated_key, word_processor_help};
pub use error::ReadError;
pub(crate) use error::{Excerpt, LineCounter};
pub(crate) use field::{Field, OBSTACLE_PARTS, RoomLabel};
pub(crate) use layout::{Layout, RoomFields};
pub(crate) use link::{BrokenLink, Referrer};
pub(crate) use mending::Mended;
pub(crate) use mismatch::{Mismatch, Problem, keys_of};
pub(crate) use outline::{ObstacleTexts, Origin, Outline, Placed, RoomOutline};
pub(crate) use portability::{JAVA_LINE_ENDS, Quirk};
pub(crate) use reader::NO_EXIT;
pub(crate) use room_names::{
    NamedReferences, RoomNames, heading_number, is_room_reference, visit_room_references,
};
pub(crate) use spelling::{HEADED_LISTS, spelled_path, spelled_value};
pub(crate) use splice::{Splice, splice};
pub(crate) use statements::{Statement, statements};
pub(crate) use survey::{Survey, SurveyedField};
pub(crate) use tree::{Node, Value as NodeValue};
pub(crate) use word_processor::word_processor_error;
pub(crate) use writer::{Rewritten, Unwritable, misreading};

use crate::world::{Direction, RoomId, Span, World};
use block::Block;
use encoding_rs::{Encoding, UTF_8};
use line::SourceLine;
use reader::{Reader, Reading};
use std::borrow::Cow;
use std::sync::Arc;

pub(crate) const MOST_BYTES: usize = 512 << 20;
pub(crate) const MOST_ROOMS: usize = 10_000_000;

/// What a file cannot say about itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    pub(crate) base: Option<u32>,
    pub(crate) encoding: Option<&'static Encoding>,
    /// Stop after the first treasure, as a classic program does.
    pub(crate) classic: bool,
    /// Accept extras that name what is not there.
    pub(crate) is_lenient: bool,
}

impl ReadOptions {
    /// Says whether rooms without numbers count from 0 or from 1.
    pub fn counting_from_zero(self, from_zero: bool) -> Self {
        Self { base: Some(u32::from(!from_zero)), ..self }
    }

    /// Names the encoding of a file that is not UTF-8, such as `windows-1252`.
    /// Returns `None` if there is no such encoding.
    pub fn with_encoding(self, label: &str) -> Option<Self> {
        Some(Self { encoding: Some(Encoding::for_label_no_replacement(label.as_bytes())?), ..self })
    }

    /// For telling what a file is. Bytes that are not text get a stand-in.
    pub(crate) fn lossy_text(self, bytes: &[u8]) -> Cow<'_, str> {
        self.encoding.unwrap_or(UTF_8).decode(bytes).0
    }
}

/// A file's whole text, where its fields stand in it, and the world that follows from them.
#[derive(Debug)]
pub(crate) struct Document {
    text: Arc<String>,
    pub encoding: &'static Encoding,
    pub has_byte_order_mark: bool,
    pub layout: Layout,
    block: Option<Block>,
    pub world: Arc<World>,
    pub broken_links: Vec<BrokenLink>,
    pub base_is_ambiguous: bool,
}

impl Document {
    /// Bytes that it is given to own are freed as soon as they are decoded.
    pub fn read(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Result<Self, ReadError> {
        let document = Self::read_unfinished(bytes, options)?;
        if document.layout.room_starts.is_empty() {
            let count = document.layout.room_count.span.start();
            return Err(ReadError::new(
                &document.text,
                count,
                "the room count is 0",
                "a world needs a room to start in",
            ));
        }
        Ok(document)
    }

    /// Also accepts a world with no rooms, which only an editor can use.
    pub fn read_unfinished(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Result<Self, ReadError> {
        let (text, encoding, has_byte_order_mark) = decode(bytes, options)?;
        Ok(Self { encoding, has_byte_order_mark, ..Self::parse(text, options, None)? })
    }

    /// A later version of this document.
    pub fn with_text(&self, text: String, options: ReadOptions) -> Result<Self, ReadError> {
        Ok(Self {
            encoding: self.encoding,
            has_byte_order_mark: self.has_byte_order_mark,
            ..Self::parse(text, options, Some(&self.world))?
        })
    }

    /// For a document that was read as a classic program would: the whole of it, if it has sound extras.
    pub fn with_extras(&self) -> Option<Self> {
        SourceLine::all_from(&self.text, self.layout.end).find(block::is_marker)?;
        let base = self.world.rooms().next().map(|start| self.world.number(start));
        self.with_text(self.text().to_owned(), ReadOptions { base, ..ReadOptions::default() }).ok()
    }

    /// What to save: always UTF-8, with a byte order mark only if it came with that one.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mark = if self.has_byte_order_mark && self.encoding == UTF_8 { "\u{feff}" } else { "" };
        [mark.as_bytes(), self.text.as_bytes()].concat()
    }

    fn parse(text: String, options: ReadOptions, earlier: Option<&World>) -> Result<Self, ReadError> {
        let text = Arc::new(text);
        let mut reading = Reading::default();
        if let Err(halt) = Reader::new(&text, options.classic).read(&mut reading) {
            return Err(diagnosis::explain(&text, halt, &reading.layout, options).unless_in_conflict(&text));
        }
        let linked =
            link::link(&text, reading, options, earlier).map_err(|error| error.unless_in_conflict(&text))?;
        Ok(Self {
            text,
            encoding: UTF_8,
            has_byte_order_mark: false,
            layout: linked.layout,
            block: linked.block,
            world: Arc::new(linked.world),
            broken_links: linked.broken_links,
            base_is_ambiguous: linked.base_is_ambiguous,
        })
    }

    /// For keeping this version beside later ones, without a copy.
    pub fn shared_text(&self) -> Arc<String> {
        Arc::clone(&self.text)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The whole line that holds a field, with its indentation and comment.
    pub fn line_around(&self, field: Span) -> &str {
        let start = line::line_start(&self.text, field.start());
        line::split_line(&self.text[start..]).0
    }

    pub fn room_start(&self, room: RoomId) -> usize {
        self.layout.room_starts[room.index()] as usize
    }

    pub fn room_fields(&self, room: RoomId) -> RoomFields {
        Reader::room_at(&self.text, self.room_start(room), self.layout.numbered[room.index()])
            .expect("the same text was read before")
    }

    /// Where the extension block says most of this path of keys.
    pub fn offset_in_block(&self, path: &[&str]) -> usize {
        self.block.as_ref().map_or(0, |block| block.offset_of(path))
    }

    /// Where the number stands by which something names a room.
    pub fn offset_of(&self, referrer: Referrer) -> usize {
        match referrer {
            Referrer::Exit(room, direction) if !Direction::CLASSIC.contains(&direction) => {
                return self.offset_in_block(&[
                    "room",
                    &self.world.number(room).to_string(),
                    direction.name(),
                ]);
            }
            Referrer::Exit(room, direction) => self.room_fields(room).exits[direction as usize],
            Referrer::Obstacle(index) => self.layout.obstacles[index].room,
            Referrer::Treasure(index) => self.layout.treasures[index].room,
        }
        .span
        .start()
    }
}

/// A file's text, its encoding, and whether it had a byte order mark.
pub(crate) fn decode(
    bytes: impl AsRef<[u8]>,
    options: ReadOptions,
) -> Result<(String, &'static Encoding, bool), ReadError> {
    let bytes = bytes.as_ref();
    if bytes.len() > MOST_BYTES {
        let message = format!("the file is larger than {} MiB, the most that wend reads", MOST_BYTES >> 20);
        return Err(ReadError::new("", 0, message, "split the world, or check that this is the right file"));
    }
    word_processor_error(bytes).map_or(Ok(()), Err)?;
    let (text, encoding, is_malformed) = options.encoding.unwrap_or(UTF_8).decode(bytes);
    if is_malformed {
        return Err(diagnosis::undecodable(&text, encoding));
    }
    Ok((text.into_owned(), encoding, Encoding::for_bom(bytes).is_some()))
}

/// Whether a file that cannot be read was meant as a world, rather than as notes or a program.
pub(crate) fn resembles_a_world(bytes: &[u8], options: ReadOptions) -> bool {
    let text = options.lossy_text(bytes);
    let lines = || SourceLine::all_from(&text, 0);
    let is_no_exit = |line: SourceLine| line.number.is_some_and(|number| number.value == -1);
    lines().next().is_none_or(|first| first.is_plain_number())
        || lines().any(is_no_exit)
        || (text.starts_with("{\\rtf") && text.contains("-1"))
        || lines().zip(lines().skip(1)).any(|(one, next)| one.is_plain_number() && next.is_plain_number())
}
