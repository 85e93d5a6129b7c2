//! The one model behind JSON and TOML: a whole world as plain data. The comments on its types are
//! the descriptions in its schema.

mod document;
pub(super) mod json;
mod merged;
mod patch;
mod schema;
pub(super) mod toml;

pub(super) use document::fit_to_a_line;
pub(crate) use document::unfinished_world;
pub(crate) use patch::write_model;
pub(crate) use schema::schema;

use super::format::Format;
use super::spot::Spot;
use crate::interchange::{
    Mended, Mismatch, NO_EXIT, NamedReferences, Node, Problem, ReadError, repeated_key, word_processor_help,
};
use crate::world::Direction;
use crate::world::extras::{Extras, NOT_BLANK, RoomExtras, RoomReference, is_unset};
use merged::merged;
use schemars::JsonSchema;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

const VERSION: u32 = 1;

/// A text adventure, as wend reads and writes it.
#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(title = "A wend world", deny_unknown_fields)]
pub(super) struct Model<'a> {
    /// Where an editor can find this schema. wend ignores it.
    #[serde(rename = "$schema", skip_serializing_if = "is_unset")]
    pub schema: Option<String>,
    /// The version of this model.
    #[schemars(range(min = VERSION, max = VERSION))]
    pub version: u32,
    #[serde(flatten)]
    pub extras: Extras,
    /// The first is the start.
    #[schemars(length(min = 1))]
    pub rooms: Vec<Room<'a>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub obstacles: Vec<Obstacle<'a>>,
    /// To collect them all is to win.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub treasures: Vec<Treasure<'a>>,
}

/// A place. Each exit is the number or the name of the room that it leads to.
#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub(super) struct Room<'a> {
    /// Without one, a room takes the previous number plus one, and the first takes 1.
    #[schemars(range(min = 0))]
    pub number: Option<i32>,
    #[schemars(pattern(NOT_BLANK))]
    pub description: Cow<'a, str>,
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference<NO_EXIT>>")]
    north: Option<i32>,
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference<NO_EXIT>>")]
    east: Option<i32>,
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference<NO_EXIT>>")]
    south: Option<i32>,
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference<NO_EXIT>>")]
    west: Option<i32>,
    /// What lies here to be taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(pattern(NOT_BLANK)))]
    pub items: Vec<Cow<'a, str>>,
    #[serde(flatten)]
    pub extras: RoomExtras,
}

merged!(Model + Extras: version = "version", rooms = "rooms"; schema = "$schema", obstacles = "obstacles", treasures = "treasures");
merged!(Room + RoomExtras: description = "description"; number = "number", north = "north", east = "east", south = "south", west = "west", items = "items");

/// Keeps a player out of its room, unless the remedy is carried.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "an obstacle's table")]
#[schemars(extend(
    "if" = { "required": ["remedy"], "properties": { "remedy": { "type": "string" } } },
    "then" = { "required": ["with"], "properties": { "with": { "type": "string" } } },
))]
pub(super) struct Obstacle<'a> {
    #[schemars(with = "RoomReference")]
    pub room: i32,
    #[schemars(pattern(NOT_BLANK))]
    pub description: Cow<'a, str>,
    /// The name of an item or a treasure. Without one, only a rule can overcome the obstacle.
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(pattern(NOT_BLANK))]
    pub remedy: Option<Cow<'a, str>>,
    /// Shown to a player who lacks the remedy.
    #[schemars(pattern(NOT_BLANK))]
    pub without: Cow<'a, str>,
    /// Shown to a player who has it. If there is no remedy, it is shown when a rule overcomes the obstacle.
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(pattern(NOT_BLANK))]
    pub with: Option<Cow<'a, str>>,
}

/// Collected on standing in its room with no obstacle left.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a treasure's table")]
pub(super) struct Treasure<'a> {
    #[schemars(with = "RoomReference")]
    pub room: i32,
    #[schemars(pattern(NOT_BLANK))]
    pub description: Cow<'a, str>,
}

impl Room<'_> {
    pub fn exit_mut(&mut self, direction: Direction) -> &mut Option<i32> {
        match direction {
            Direction::North => &mut self.north,
            Direction::East => &mut self.east,
            Direction::South => &mut self.south,
            Direction::West => &mut self.west,
            further => self.extras.exit_mut(further).expect("the extras hold the other directions"),
        }
    }
}

/// All that is read of a file that may be of another version.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// Takes over from a library, which can `read` only rooms' numbers. Another version explains whatever else is
/// wrong, so it comes first.
fn settle<'a>(
    text: &str,
    format: Format,
    read: Result<Model<'a>, ReadError>,
    versioned: impl FnOnce() -> Option<Versioned>,
) -> Result<Model<'a>, ReadError> {
    let read = read.or_else(|error| match with_named_rooms(text, format) {
        Some(Mended { mismatches, meant, .. }) => {
            ReadError::gather(mismatches.iter().map(|it| mismatched(text, it.span().start, it)))?;
            meant.ok_or(error)
        }
        None => Err(error.unless_in_conflict(text)),
    });
    match read.as_ref().map_or_else(|_| versioned().map(|file| file.version), |model| Some(model.version)) {
        None | Some(VERSION) => read,
        Some(other) => Err(ReadError::new(
            text,
            version_offset(text),
            format!("this world is of version {other}, and this wend reads version {VERSION}"),
            if other > VERSION { "a newer wend wrote it; install that one" } else { "write 1" },
        )),
    }
}

/// The word may also stand in a comment, but there it is no key.
fn version_offset(text: &str) -> usize {
    let is_key =
        |&at: &usize| text[at + "version".len()..].trim_start_matches(['"', ' ']).starts_with([':', '=']);
    text.match_indices("version").map(|(at, _)| at).find(is_key).unwrap_or(0)
}

/// Adds the mismatches after the `first`. Also gives the model that was probably meant, for finding further faults.
pub(super) fn mend(text: &str, format: Format, first: ReadError) -> (ReadError, Option<Model<'static>>) {
    let Some(Mended { mismatches, meant, .. }) = mended(text, format) else { return (first, None) };
    let further = mismatches.iter().skip(1).filter(|it| it.explain().is_some());
    (first.with(further.map(|it| mismatched(text, it.span().start, it))), meant)
}

fn mended(text: &str, format: Format) -> Option<Mended<Model<'static>>> {
    Some(world_tree(text, format)?.mend(NamedReferences::default(), |root| Model::deserialize(root)))
}

/// The same, but only if the text refers to some room by its name.
fn with_named_rooms(text: &str, format: Format) -> Option<Mended<Model<'static>>> {
    let (mut root, mut named) = (world_tree(text, format)?, NamedReferences::default());
    named.resolve(&mut root);
    (!named.is_empty()).then(|| root.mend(named, |root| Model::deserialize(root)))
}

/// `None` unless the text is well formed, and is meant as a world of this version.
fn world_tree(text: &str, format: Format) -> Option<Node> {
    let root = tree(text, format)?;
    let is_a_world = match root.get("version") {
        Some(version) => u32::deserialize(version).is_ok_and(|version| version == VERSION),
        None => root.get("rooms").is_some(),
    };
    is_a_world.then_some(root)
}

/// Where the parts of a well-formed text stand. TOML has no opening bracket, so its version stands for the whole.
pub(super) fn spots(text: &str, format: Format) -> Spot {
    let root = tree(text, format).as_ref().map(Spot::of).unwrap_or_default();
    if format == Format::Toml { Spot { offset: version_offset(text), ..root } } else { root }
}

fn tree(text: &str, format: Format) -> Option<Node> {
    match format {
        // Past a slip in the syntax, the tree of a JSON text is only a guess.
        Format::Json => serde_json::from_str::<IgnoredAny>(text).ok().and_then(|_| Node::of_json(text)),
        Format::Toml => Node::of_toml(text),
        _ => None,
    }
}

fn mismatched(text: &str, offset: usize, mismatch: &Mismatch) -> ReadError {
    if mismatch.problem != Problem::MissingKey("version") {
        return mismatch.error(text, offset);
    }
    let help = "a world begins with its \"version\", which is 1";
    ReadError::new(text, offset, "the file does not give its version", help)
}

/// For a parser's own complaint, which comes only as English. `syntax` is the help if there is none better.
fn malformed(text: &str, offset: usize, complaint: &str, syntax: &str) -> ReadError {
    let offset = text.floor_char_boundary(offset);
    let line = text[text[..offset].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or("");
    let (message, help) = if line.starts_with("```") {
        ("this line is Markdown".into(), "remove it, and the one like it at the end".into())
    } else if complaint.starts_with("duplicate") {
        repeated_key()
    } else if complaint.starts_with("recursion limit") || complaint.starts_with("cannot recurse") {
        ("this is nested far deeper than any world".into(), "check that this is the right file".into())
    } else {
        (complaint.into(), word_processor_help(line).unwrap_or(syntax).into())
    };
    ReadError::new(text, offset, message, help)
}
