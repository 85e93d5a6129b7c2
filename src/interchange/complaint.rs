//! Says in an author's words why JSON or TOML was refused.

use super::error::ReadError;
use super::line::SourceLine;
use super::mismatch::{Due, Mismatch, Problem, keys_of};
use crate::text::english::list;
use crate::text::{clipped, nearest, printable};
use crate::world::extras::Extras;

/// Each entry of these has a heading of its own, such as `[room.3]`.
pub(super) const HEADED_TABLES: [&str; 5] = ["room", "item", "obstacle", "patrol", "counter"];

/// Whether the key stands above the first heading of the extras.
pub(super) fn is_top_key(key: &str) -> bool {
    keys_of::<Extras>().contains(&key) && !HEADED_TABLES.contains(&key)
}

impl Mismatch {
    /// A message and its help. `None` if the library's own message says as much.
    pub fn explain(&self) -> Option<(String, String)> {
        Some(match &self.problem {
            Problem::UnknownKey { key, known } => unknown_key(key, known.to_vec()),
            Problem::MissingKey(key) => (format!("\"{key}\" is missing here"), format!("add {key} = ...")),
            Problem::RepeatedKey(_) => repeated_key(),
            Problem::WrongKind { found, due } => wrong_kind(found, due),
            Problem::UnknownRoom { name, likely, .. } => unknown_room(name, likely.as_deref()),
            Problem::SharedRoomName { name, rooms } => (
                format!("{rooms} rooms are called \"{}\"", clipped(name, 60)),
                "give each a name of its own, or write this one's number".into(),
            ),
            Problem::Other(_) => return None,
        })
    }

    /// For a mismatch of which no library has spoken, at this offset of a file.
    pub fn error(&self, text: &str, offset: usize) -> ReadError {
        let (message, help) = match &self.problem {
            Problem::Other(complaint) => (complaint.clone(), "write the value in that way".into()),
            _ => self.explain().unwrap_or_default(),
        };
        let is_missing_room = matches!(self.problem, Problem::UnknownRoom { are_any_named: true, .. });
        ReadError { is_missing_room, ..ReadError::new(text, offset, message, help) }
    }
}

pub(crate) fn repeated_key() -> (String, String) {
    ("this key is given twice".into(), "say it once".into())
}

fn unknown_key(word: &str, mut known: Vec<&str>) -> (String, String) {
    let is_top = known == keys_of::<Extras>();
    known.extend(is_top.then_some("room"));
    let lower = word.to_lowercase();
    let likely = nearest(&lower, known.iter().map(|&key| (key, key)));
    let is_misplaced_exit = ["north", "east", "south", "west"].contains(&&*lower)
        && known.contains(&"light")
        && !known.contains(&"north");
    let help = match likely.or(known.iter().copied().find(|key| lower.len() > 1 && key.starts_with(&lower))) {
        _ if is_misplaced_exit => {
            "north, east, south and west are given with the room itself, further up".into()
        }
        Some(key) => format!("did you mean \"{key}\"?"),
        None if is_top_key(word) => "it belongs above the first [heading] of the extras".into(),
        None if known.len() <= 5 => {
            format!("here it can be {}", list(known.iter().map(|&key| key.into()), "or"))
        }
        None => format!("here it can be one of: {}", known.join(", ")),
    };
    (format!("\"{}\" means nothing here", clipped(word, 40)), help)
}

fn unknown_room(name: &str, likely: Option<&str>) -> (String, String) {
    let help = match likely {
        _ if name.trim().parse::<i32>().is_ok() => "write a room's number plainly, without quotes".into(),
        Some(likely) => format!("did you mean \"{}\"?", printable(&clipped(likely, 70))),
        None => "write a room's number, or give a room this \"name\"".into(),
    };
    (format!("\"{}\" is not a room's number or name", clipped(name, 60)), help)
}

fn wrong_kind(found: &str, due: &Due) -> (String, String) {
    let due = match due {
        Due::Text => "text in double quotes",
        Due::Signed => "a room's number, without quotes",
        Due::Unsigned => "a whole number that is not negative, without quotes",
        Due::Float => "a number, without quotes",
        Due::Boolean => "true or false, without quotes",
        Due::List => "a list in square brackets",
        Due::Table => "a dot and a further key before the =",
        Due::Variant => "the game with its terms, as in challenge.darts = { score = 100, darts = 3 }",
        Due::Described(words) => words,
    };
    (format!("this value is of the wrong kind: {}", clipped(found, 60)), format!("write {due}"))
}

/// The help for a faulty line that has been through a word processor.
pub(crate) fn word_processor_help(line: &str) -> Option<&'static str> {
    if line.contains(['“', '”']) && !line.contains('"') {
        return Some("a word processor has curled the quotes; type them straight: \"");
    }
    line.contains('\u{a0}').then_some("a word processor has put in a no-break space; type an ordinary one")
}

pub(super) fn syntax_help(line: &str, complaint: &str) -> &'static str {
    let value = line.split_once('=').map_or(String::new(), |(_, value)| value.trim().to_lowercase());
    if let Some(help) = word_processor_help(line) {
        help
    } else if line.contains(|c: char| c.is_control() && c != '\t') {
        "the line holds a control character, shown above as \u{fffd}; take it out"
    } else if ["yes", "no", "true", "false", "on", "off"].contains(&&*value) {
        "write true or false, in small letters and without quotes"
    } else if line.trim_start().starts_with('[') && !line.contains(['"', '\'']) && line.trim().contains(' ') {
        "a name with spaces needs double quotes, as in [item.\"a bone\"]"
    } else if line.rsplit('"').next().is_some_and(|end| end.contains("//")) {
        "among the extras a comment starts with #"
    } else if SourceLine::at(line, 0).is_some_and(|line| line.is_plain_number()) {
        "the extras run to the end of the file, so rooms, obstacles and treasures go above them"
    } else if complaint.starts_with("duplicate") {
        "join the two into one"
    } else {
        "the extras are TOML: a line is a [heading] or key = value, with text in double quotes"
    }
}
