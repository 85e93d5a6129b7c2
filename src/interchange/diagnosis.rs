//! Puts into words why a file cannot be read.

use super::block::{MARKER, looks_like_extras};
use super::error::ReadError;
use super::field::{Field, RoomLabel};
use super::layout::Layout;
use super::line::{SourceLine, is_minus};
use super::reader::{Halt, HaltCause};
use super::repair::{Experiment, Slip};
use super::{MOST_ROOMS, ReadOptions};
use crate::text::clipped;
use crate::text::english::{count, ordinal};
use encoding_rs::{Encoding, UTF_8};

const ROOM_LAYOUT: &str = "after its description a room has five numbers, a line each: north, east, south, west (-1 for no exit) and its item count";
const OBSTACLE_LAYOUT: &str = "after its room an obstacle has four lines: its description, its remedy, the text without the remedy and the text with it";

pub(super) fn undecodable(text: &str, encoding: &'static Encoding) -> ReadError {
    let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    let help = if encoding == UTF_8 {
        "if an older Windows program saved it, add --encoding windows-1252; or save it again as UTF-8"
    } else {
        "name the file's real encoding with --encoding, or save it again as UTF-8"
    };
    ReadError::new(text, offset, format!("this line is not {} text", encoding.name()), help)
}

pub(super) fn explain(text: &str, halt: Halt, layout: &Layout, options: ReadOptions) -> ReadError {
    if let Some(offset) = text.find('\0').filter(|_| halt.due == Field::RoomCount) {
        let help = "if it is UTF-16 without a byte order mark, add --encoding utf-16le; or save it again as plain text";
        return ReadError::new(text, offset, "the file holds zero bytes, which plain text does not", help);
    }
    if halt.due == Field::RoomCount {
        return no_room_count(text, halt);
    }
    if halt.cause == HaltCause::NotANumber
        && SourceLine::at(text, halt.offset).is_some_and(|line| looks_like_extras(line.content))
    {
        let help = format!("after the last treasure, and above this line, write: {MARKER}");
        return ReadError::new(
            text,
            halt.offset,
            "this looks like an extra, but no marker line comes before it",
            help,
        );
    }
    let experiment = Experiment { text, halt, layout, options };
    let recent = experiment.recent_fields();
    let halted = SourceLine::at(text, halt.offset).map(|line| (halt.due, line));
    let evident =
        halted.iter().chain(recent.iter().take(6)).find_map(|&(field, line)| evident_slip(text, field, line));
    let error = evident
        .or_else(|| (halt.cause == HaltCause::TooLarge).then(|| as_it_stands(text, halt)))
        .or_else(|| experiment.likeliest_slip(&recent).map(|(slip, offset)| describe(text, slip, offset)))
        .unwrap_or_else(|| as_it_stands(text, halt));
    let place = if halt.cause == HaltCause::EndOfFile { "after this line" } else { "here" };
    error.also(text, halt.offset, &format!("{} was due {place}", halt.due))
}

fn no_room_count(text: &str, halt: Halt) -> ReadError {
    const HELP: &str = "a world begins with the number of its rooms, on a line of its own";
    let says = SourceLine::at(text, halt.offset).map_or("".into(), |line| clipped(line.content, 24));
    match halt.cause {
        HaltCause::TooLarge => {
            let message = format!("the room count says {says}, and wend reads at most {MOST_ROOMS} rooms");
            ReadError::new(text, halt.offset, message, "write the number of rooms that the file lists")
        }
        HaltCause::Negative => {
            ReadError::new(text, halt.offset, format!("the room count cannot be {says}"), HELP)
        }
        _ if text.trim().is_empty() => ReadError::new(text, 0, "the file is empty", HELP),
        _ => ReadError::new(text, 0, "no line holds the room count", HELP),
    }
}

/// A slip that shows on the line itself.
fn evident_slip(text: &str, field: Field, line: SourceLine) -> Option<ReadError> {
    let words = || {
        line.content
            .split(|c: char| c.is_whitespace() || c == ',' || c == ';')
            .filter(|word| !word.is_empty())
    };
    let is_number = |word: &&str| SourceLine::at(word, 0).is_some_and(|line| line.is_plain_number());
    let numbers = words().take_while(is_number).count();
    let looks_numeric = |word: &str| {
        word.contains(|c: char| c.is_ascii_digit() || is_minus(c))
            && word.chars().all(|c| c.is_ascii_digit() || is_minus(c) || "lIOo.,:)".contains(c))
    };
    match field {
        Field::Exit(room, _) if numbers > 1 => {
            let message =
                format!("{room}'s {}exits are on one line", if numbers >= 4 { "four " } else { "" });
            Some(ReadError::new(text, line.start, message, ROOM_LAYOUT).in_room(room.number()))
        }
        _ if line.number.is_some() || !looks_numeric(line.content) => None,
        Field::Description(room @ RoomLabel::Listed(_)) => {
            Some(describe(text, Slip::NotANumber(Field::RoomNumber(room)), line.start))
        }
        _ => (!field.is_text()).then(|| describe(text, Slip::NotANumber(field), line.start)),
    }
}

fn describe(text: &str, slip: Slip, offset: usize) -> ReadError {
    let source = SourceLine::at(text, offset).map_or("".into(), |line| clipped(line.content, 30));
    let (field, message, help): (Field, String, String) = match slip {
        Slip::TitleReadAsCount => (
            Field::RoomCount,
            format!("the title \"{source}\" starts with a number, so it reads as the room count"),
            "put // before it".into(),
        ),
        Slip::WrongCount { field, says, is } => {
            let (owner, noun) = match field {
                Field::ItemCount(room) => (room.to_string(), "item"),
                Field::ObstacleCount => ("the file".into(), "obstacle"),
                _ => ("the file".into(), "room"),
            };
            let says_so_many =
                usize::try_from(says).map_or(format!("{says} {noun}s"), |says| count(says, noun));
            let otherwise = match field {
                _ if says > is as i64 => format!(", or add the missing {noun}"),
                Field::ItemCount(_) => ", or join the lines if one name runs onto a second".into(),
                _ => String::new(),
            };
            (
                field,
                format!("{owner} says {says_so_many} but lists {is}"),
                format!("change this count to {is}{otherwise}"),
            )
        }
        Slip::ExtraText(field @ Field::ObstacleText(index, _)) => (
            field,
            format!("the {} obstacle has more than four lines of text", ordinal(index + 1)),
            format!("{OBSTACLE_LAYOUT}; join any that runs onto a second line"),
        ),
        Slip::ExtraText(field) => (
            field,
            format!("{field} runs onto a second line"),
            "join the lines, however long that makes them; or put // before this one if it is a comment"
                .into(),
        ),
        Slip::ExtraNumber(field @ (Field::Exit(room, _) | Field::ItemCount(room))) => {
            (field, format!("{room} has a number too many"), ROOM_LAYOUT.into())
        }
        Slip::ExtraNumber(field @ (Field::TreasureRoom(0) | Field::Treasure(0))) => (
            field,
            "there is a number too many before the treasure".into(),
            "treasures have no count: each is its room's number, then its description".into(),
        ),
        Slip::ExtraNumber(field) => (
            field,
            format!("there is a number too many before {field}"),
            "remove the line that does not belong".into(),
        ),
        Slip::Missing(field @ Field::Description(room)) => (
            field,
            format!("{room} has no description"),
            "write one above this line; it cannot be a bare number".into(),
        ),
        Slip::Missing(field @ (Field::Exit(room, _) | Field::ItemCount(room))) => {
            (field, format!("{room} lacks an exit or its item count"), ROOM_LAYOUT.into())
        }
        Slip::Missing(field @ Field::ObstacleText(index, _)) => (
            field,
            format!("the {} obstacle has only three lines of text", ordinal(index + 1)),
            OBSTACLE_LAYOUT.into(),
        ),
        Slip::Missing(field) => (field, format!("{field} is missing"), what_is_due(field).into()),
        Slip::NotANumber(field) => {
            (field, format!("{field} is \"{source}\", which is not a number"), what_is_due(field).into())
        }
    };
    ReadError::new(text, offset, message, help).in_room(field.room_number())
}

/// With no likely cause to offer, says only what was due and what was there.
fn as_it_stands(text: &str, Halt { cause, due, offset }: Halt) -> ReadError {
    let message = match cause {
        HaltCause::EndOfFile => format!("the file ends before {due}"),
        HaltCause::NotANumber => format!("{due} should be a number, but this line is text"),
        HaltCause::NotText => format!("{due} should be text, but this line is a number"),
        HaltCause::Negative => format!("{due} cannot be negative"),
        HaltCause::TooLarge => format!("{due} is too large: the most is {}", i32::MAX),
    };
    ReadError::new(text, offset, message, what_is_due(due)).in_room(due.room_number())
}

fn what_is_due(field: Field) -> &'static str {
    match field {
        Field::RoomCount => "a world begins with the number of its rooms, in digits",
        Field::RoomNumber(_) | Field::Description(_) => {
            "a room begins with its number, in digits, and then its description on one line"
        }
        Field::Exit(..) => "an exit is the number of the room that it leads to, in digits, or -1 for none",
        Field::ItemCount(_) | Field::Item(..) => {
            "after its four exits a room has its item count (0 for none), then a line for each item"
        }
        Field::ObstacleCount => "the obstacle count follows the last room; write 0 if there are none",
        Field::ObstacleRoom(_) | Field::ObstacleText(..) => OBSTACLE_LAYOUT,
        Field::TreasureRoom(_) | Field::Treasure(_) => {
            "a treasure is two lines: its room's number, then its description"
        }
    }
}
