//! The extension block: a marker line with a version, then TOML to the end of the file.

use super::complaint::{HEADED_TABLES, is_top_key, syntax_help};
use super::error::ReadError;
use super::line::{SourceLine, split_line};
use super::mending::Mended;
use super::mismatch::Mismatch;
use super::room_names::{NamedReferences, heading_number};
use super::statements::{Statement, statements};
use super::tree::Node;
use crate::text::clipped;
use crate::world::extras::{Extras, RoomExtras};
use foldhash::HashMap;
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use std::ops::Range;
use std::sync::OnceLock;
use toml::de::{DeTable, Deserializer};

pub(super) const MARKER: &str = "== wend extras 1 ==";
const VERSION: &str = "1";

/// Takes a mangled marker for one too, so that the error can be about the marker.
pub(super) fn is_marker(line: &SourceLine) -> bool {
    let mut words = marker_words(line.content);
    line.number.is_none()
        && ["wend", "extras"]
            .iter()
            .all(|due| words.next().is_some_and(|word| word.eq_ignore_ascii_case(due)))
}

/// A heading or a setting, such as belongs after the marker.
pub(super) fn looks_like_extras(line: &str) -> bool {
    let first_key = line.trim_start_matches('[').split(['=', '.', ']']).next().unwrap_or("").trim_end();
    line.contains(['=', '[']) && (is_top_key(first_key) || HEADED_TABLES.contains(&first_key))
}

fn marker_words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '.').filter(|word| !word.is_empty())
}

/// What a block says.
#[derive(Default)]
pub(super) struct Contents {
    pub extras: Extras,
    pub rooms: IndexMap<i32, RoomExtras>,
    /// If there is this, the rest is what was probably meant, and serves only to find further faults.
    pub slips: Option<ReadError>,
}

#[derive(Debug)]
pub(crate) struct Block {
    /// Where the marker stands.
    pub marker: usize,
    /// Where the TOML begins.
    pub(super) start: usize,
    /// The TOML, with a line feed for each lone carriage return. Offsets are the same.
    pub(super) toml: String,
    pub(super) named: NamedReferences,
    statements: OnceLock<Vec<Statement>>,
    /// For each path, the first statement whose own path begins with it.
    first_under: OnceLock<HashMap<Vec<String>, usize>>,
    tree: OnceLock<Option<Node>>,
}

impl Block {
    pub(super) fn read(text: &str, marker: usize) -> Result<(Self, Contents), ReadError> {
        let (line, length) = split_line(&text[marker..]);
        match marker_words(line).nth(2) {
            Some(VERSION) => {}
            Some(version) if version.parse::<f64>().is_ok_and(|version| version > 1.0) => {
                let message =
                    format!("these extras are of version {version}, and this wend reads version {VERSION}");
                return Err(ReadError::new(
                    text,
                    marker,
                    message,
                    "a newer wend wrote them; install that one",
                ));
            }
            _ => {
                let help = format!("write the line as: {MARKER}");
                return Err(ReadError::new(
                    text,
                    marker,
                    "the line before the extras lacks their version",
                    help,
                ));
            }
        }
        let start = marker + length;
        let lines = text[start..].split("\r\n").map(|piece| piece.replace('\r', "\n"));
        let mut block = Self {
            marker,
            start,
            toml: lines.collect::<Vec<_>>().join("\r\n"),
            named: NamedReferences::default(),
            statements: OnceLock::new(),
            first_under: OnceLock::new(),
            tree: OnceLock::new(),
        };
        let contents = block.contents(text).or_else(|error| block.mended(text, error))?;
        Ok((block, contents))
    }

    /// Where the statement, or the entry of a list, stands that says most of this path.
    pub fn offset_of(&self, path: &[&str]) -> usize {
        if let Some(offset) = self.offset_in_a_list(path) {
            return self.start + offset;
        }
        let (statements, first_under) = (self.statements(), self.first_under());
        let path: Vec<_> = path.iter().map(|&key| key.to_owned()).collect();
        let found = (1..=path.len()).rev().find_map(|length| first_under.get(&path[..length]));
        found.map_or(self.marker, |&index| self.start + statements[index].keys[0].start)
    }

    fn offset_in_a_list(&self, path: &[&str]) -> Option<usize> {
        // The tree takes another reading of the whole block, so it is made only for a path with an index in it.
        let past_the_room = if let ["room", _, rest @ ..] = path { rest } else { path };
        past_the_room.iter().find(|step| step.parse::<usize>().is_ok())?;
        let tree = self.tree.get_or_init(|| {
            let mut root = Node::of_toml(&self.toml)?;
            NamedReferences::default().resolve(&mut root);
            Some(root)
        });
        tree.as_ref()?.offset_in_a_list(path)
    }

    pub(super) fn statements(&self) -> &[Statement] {
        self.statements.get_or_init(|| {
            let mut statements = statements(&self.toml);
            for Statement { path, room_name, .. } in &mut statements {
                if let [table, room, ..] = &mut path[..]
                    && table == "room"
                    && heading_number(room).is_none()
                    && let Some(number) = self.named.names.number(room)
                {
                    *room_name = Some(std::mem::replace(room, number.to_string()));
                }
            }
            statements
        })
    }

    fn first_under(&self) -> &HashMap<Vec<String>, usize> {
        self.first_under.get_or_init(|| {
            let mut first_under = HashMap::default();
            for (index, Statement { path, .. }) in self.statements().iter().enumerate() {
                (1..=path.len())
                    .for_each(|length| _ = first_under.entry(path[..length].to_vec()).or_insert(index));
            }
            first_under
        })
    }

    fn contents(&self, text: &str) -> Result<Contents, ReadError> {
        let toml = self.without_returns();
        let mut root = DeTable::parse(&toml).map_err(|error| self.explain(text, &error, None))?;
        let mut rooms = IndexMap::new();
        if let Some(all) = root.get_mut().remove("room") {
            let error = |span: Range<usize>, message: String| {
                ReadError::new(
                    text,
                    self.offset_with_returns(span.start),
                    message,
                    "head a room's extras with its number: [room.3]",
                )
            };
            let span = all.span();
            let toml::de::DeValue::Table(all) = all.into_inner() else {
                return Err(error(span, "\"room\" lacks the number of a room".into()));
            };
            for (key, extras) in all {
                let spelling = key.get_ref();
                let Some(number) = heading_number(spelling) else {
                    return Err(error(
                        key.span(),
                        format!("\"{}\" is not a room's number", clipped(spelling, 40)),
                    ));
                };
                let extras = RoomExtras::deserialize(extras.into_deserializer())
                    .map_err(|error| self.explain(text, &error, mismatch_in_room(&toml, spelling)))?;
                rooms.insert(number, extras);
            }
        }
        let mut extras = Extras::deserialize(Deserializer::from(root))
            .map_err(|error| self.explain(text, &error, mismatch_outside_rooms(&toml)))?;
        extras.drop_empty_entries();
        Ok(Contents { extras, rooms, slips: None })
    }

    /// Reads a block that names rooms, or else finds the mismatches after the first.
    fn mended(&mut self, text: &str, first: ReadError) -> Result<Contents, ReadError> {
        let Some(root) = Node::of_toml(&self.without_returns()) else { return Err(first) };
        let Mended { mismatches, meant, named } = root.mend(NamedReferences::default(), |root| {
            let rooms = root.get("room").map(IndexMap::<String, RoomExtras>::deserialize).transpose()?;
            Ok((root.read_without::<Extras>("room")?, rooms.unwrap_or_default()))
        });
        let error =
            |mismatch: &Mismatch| mismatch.error(text, self.offset_with_returns(mismatch.span().start));
        let slips = if named.is_empty() {
            let mut further =
                Vec::from_iter(mismatches.iter().filter(|it| it.explain().is_some()).map(error));
            // If the first was put in other words, its line has been spoken of.
            if further.iter().all(|error| error.message != first.message) {
                further.retain(|error| error.line() != first.line());
            }
            Some(first.clone().with(further))
        } else {
            ReadError::gather(mismatches.iter().map(error)).err()
        };
        self.named = named;
        let Some((mut extras, rooms)) = meant else { return Err(slips.unwrap_or(first)) };
        extras.drop_empty_entries();
        let rooms = rooms.into_iter().filter_map(|(key, room)| Some((heading_number(&key)?, room))).collect();
        Ok(Contents { extras, rooms, slips })
    }

    /// Otherwise a text of several lines would differ with the line ends of its file.
    fn without_returns(&self) -> String {
        self.toml.replace("\r\n", "\n")
    }

    /// From an offset in the TOML without its carriage returns to one in the file.
    fn offset_with_returns(&self, offset: usize) -> usize {
        let kept = self.toml.bytes().enumerate().filter(|&(_, byte)| byte != b'\r').nth(offset);
        self.start + kept.map_or(self.toml.len(), |(offset, _)| offset)
    }

    fn explain(&self, text: &str, error: &toml::de::Error, mismatch: Option<Mismatch>) -> ReadError {
        if let Some(mismatch) = mismatch
            && let Some((message, help)) = mismatch.explain()
        {
            return ReadError::new(text, self.offset_with_returns(mismatch.span().start), message, help);
        }
        let (offset, complaint) =
            (self.offset_with_returns(error.span().map_or(0, |span| span.start)), error.message());
        let line = split_line(&text[super::line::line_start(text, offset.min(text.len()))..]).0;
        let message = format!("the extras cannot be read: {complaint}");
        let error = ReadError::new(text, offset, message, syntax_help(line, complaint));
        let twin = text[self.start..super::line::line_start(text, offset).max(self.start)]
            .find(line.trim())
            .filter(|_| complaint.starts_with("duplicate"));
        match twin {
            Some(twin) => error.also(text, self.start + twin, "the first of them"),
            None => error,
        }
    }
}

fn mismatch_in_room(toml: &str, number: &str) -> Option<Mismatch> {
    Mismatch::find::<RoomExtras>(&Node::of_toml(toml)?.remove("room")?.remove(number)?)
}

fn mismatch_outside_rooms(toml: &str) -> Option<Mismatch> {
    let mut root = Node::of_toml(toml)?;
    root.remove("room");
    Mismatch::find::<Extras>(&root)
}
