//! A room's list of objects. Trizbort knows no treasures or obstacles, so a word in brackets marks them.

use crate::convert::loss::Losses;
use crate::convert::names::brief;

const TREASURE: &str = " (treasure)";
const OBSTACLE: &str = " (obstacle, needs ";
/// The flag for "singular" says nothing, but keeps an item from seeming marked, and a backslash from the next bar.
const PLAIN_ITEM: &str = "[1]";

#[derive(Debug, PartialEq)]
pub(super) enum Object<Text> {
    Item(Text),
    Treasure(Text),
    /// With its remedy.
    Obstacle(Text, Text),
}

pub(super) fn read(list: &str, room: u32, losses: &mut Losses) -> Vec<Object<String>> {
    // XML has no null character, so it is free to stand for a bar that parts nothing.
    let list = list.replace("\\|", "\0");
    let entries = list.split(['|', '\n', '\r']).filter(|entry| !entry.trim().is_empty());
    let indent = |entry: &str| entry.len() - entry.trim_start_matches(' ').len();
    let mut least_indent = usize::MAX;
    let object = |entry: &str| {
        if indent(entry) > least_indent {
            losses.add("which objects are inside which", Some(room));
        }
        least_indent = least_indent.min(indent(entry));
        let entry = entry.trim().replace('\0', "|");
        let (name, flags) = without_flags(&entry);
        if !matches!(&*flags, "" | "1") {
            losses.add("what objects have in square brackets", Some(room));
        }
        match marked(&name) {
            Some(_) if flags == "1" && entry.ends_with(PLAIN_ITEM) => {
                losses.note(format!(
                    "\"{}\" in room {room} is a plain item, as {PLAIN_ITEM} follows its mark",
                    brief(&name)
                ));
                Some(Object::Item(name))
            }
            object => object.or((!name.is_empty()).then_some(Object::Item(name))),
        }
    };
    entries.filter_map(object).collect()
}

/// A mark may be in any case, and its spaces may be no-break ones.
fn marked(entry: &str) -> Option<Object<String>> {
    let evened = entry.to_ascii_lowercase().replace('\u{a0}', " ");
    // The two have as many characters, but not as many bytes.
    let length = |part: &str| part.chars().count();
    let start_as_written = |start: &str| String::from_iter(entry.chars().take(length(start)));
    if let Some(name) = evened.strip_suffix(TREASURE) {
        return Some(Object::Treasure(start_as_written(name)));
    }
    let (description, _) = evened.split_once(OBSTACLE)?;
    let rest = String::from_iter(entry.chars().skip(length(description) + length(OBSTACLE)));
    let remedy = rest.strip_suffix(')').filter(|remedy| !remedy.trim().is_empty())?;
    Some(Object::Obstacle(start_as_written(description), remedy.into()))
}

fn without_flags(entry: &str) -> (String, String) {
    let (mut name, mut flags, mut rest) = (String::new(), String::new(), entry);
    while let Some((before, (inside, after))) =
        rest.split_once('[').and_then(|(before, after)| Some((before, after.split_once(']')?)))
    {
        name += before;
        flags += inside;
        rest = after;
    }
    ((name + rest).trim().to_owned(), flags)
}

pub(super) fn write<'a>(
    objects: impl Iterator<Item = Object<&'a str>>,
    room: u32,
    losses: &mut Losses,
) -> String {
    let entry = |object| {
        let (entry, is_item) = match object {
            Object::Item(name) => (str::to_owned(name), true),
            Object::Treasure(name) => (format!("{name}{TREASURE}"), false),
            Object::Obstacle(description, remedy) => (format!("{description}{OBSTACLE}{remedy})"), false),
        };
        if entry.contains(['[', ']']) {
            losses.add("square brackets in the names of things, which become round", Some(room));
        }
        let entry = entry.replace('[', "(").replace(']', ")").replace('|', "\\|");
        if is_item && (marked(&entry).is_some() || entry.ends_with('\\')) {
            entry + PLAIN_ITEM
        } else {
            entry
        }
    };
    Vec::from_iter(objects.map(entry)).join("|")
}
