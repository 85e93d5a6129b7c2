//! Turns the complaints of serde and the TOML parser, which are meant for programmers, into ones for authors.

use super::line::SourceLine;
use crate::text::english::list;
use crate::text::{clipped, nearest};

/// The keys that stand above the first heading.
pub(super) const TOP_KEYS: [&str; 6] = ["title", "author", "introduction", "ending", "health", "seed"];

/// A message and its help, for a complaint of serde's about a key or the kind of a value.
pub(crate) fn explain_complaint(complaint: &str) -> Option<(String, String)> {
    let mut quoted = complaint.split('`').skip(1).step_by(2);
    if complaint.starts_with("unknown field") || complaint.starts_with("unknown variant") {
        let word = quoted.next().unwrap_or_default();
        Some(unknown_key(word, quoted.collect()))
    } else if let Some(key) = complaint.strip_prefix("missing field").and(quoted.next()) {
        Some((format!("\"{key}\" is missing here"), format!("add {key} = ...")))
    } else {
        let (_, mismatch) = complaint
            .split_once(": ")
            .filter(|_| complaint.starts_with("invalid type") || complaint.starts_with("invalid value"))?;
        Some(wrong_type(mismatch))
    }
}

fn unknown_key(word: &str, mut known: Vec<&str>) -> (String, String) {
    let is_top = known.contains(&"title") && !known.contains(&"rooms");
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
        None if TOP_KEYS.contains(&word) => "it belongs above the first [heading] of the extras".into(),
        None if known.len() <= 5 => {
            format!("here it can be {}", list(known.iter().map(|&key| key.into()), "or"))
        }
        None => format!("here it can be one of: {}", known.join(", ")),
    };
    (format!("\"{}\" means nothing here", clipped(word, 40)), help)
}

/// From serde's "FOUND, expected DUE".
fn wrong_type(mismatch: &str) -> (String, String) {
    let (found, due) = mismatch.rsplit_once(", expected ").unwrap_or((mismatch, "something else"));
    let due = match due {
        "a string" => "text in double quotes",
        "i32" => "a room's number, without quotes",
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number that is not negative, without quotes",
        "f32" | "f64" => "a number, without quotes",
        "a boolean" => "true or false, without quotes",
        "a sequence" => "a list in square brackets",
        "newtype variant" => "the game with its terms, as in challenge.darts = { score = 100, darts = 3 }",
        "a map" => "a dot and a further key before the =",
        other => other,
    };
    let found = found
        .replace('`', "")
        .replace("sequence", "a list")
        .replace("map", "a table")
        .replace("unit variant", "a name alone");
    (format!("this value is of the wrong kind: {}", clipped(&found, 60)), format!("write {due}"))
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
