//! Findings about the file: its references, its numbering, and what other programs will make of it.

use super::finding::{Code, Severity};
use super::sink::{FindingSink, Subject};
use super::wording::Wording;
use crate::interchange::{BrokenLink, Document, Quirk, Referrer};
use crate::text::english::{count, the};
use crate::world::{RoomId, World};
use indexmap::IndexMap;

/// One finding for each missing number, however many things refer to it.
pub(super) fn missing_rooms(sink: &mut FindingSink) {
    let document = sink.document;
    let mut by_number: IndexMap<i32, (BrokenLink, usize)> = IndexMap::new();
    for &link in &document.broken_links {
        by_number.entry(link.number).or_insert((link, 0)).1 += 1;
    }
    let numbers = || document.world.rooms().map(|room| document.world.number(room));
    let (lowest, highest) = (numbers().min().unwrap_or(0), numbers().max().unwrap_or(0));
    for (number, (link, times)) in by_number {
        sink.add(Code::MissingRoom, Subject::Link(link), || {
            let others = if times > 1 {
                format!(" (it is named on {} too)", count(times - 1, "other line"))
            } else {
                String::new()
            };
            let message =
                format!("{} room {number}, which does not exist{others}", referrer(document, link.referrer));
            let is_exit = matches!(link.referrer, Referrer::Exit(..));
            let help = if is_exit && number <= 0 {
                format!("if {number} was meant as \"no exit\", write -1 instead")
            } else {
                let gaps = if (highest - lowest) as usize >= numbers().len() { ", with gaps" } else { "" };
                let or_none = if is_exit { ", or write -1 for no exit" } else { "" };
                format!("the rooms are numbered from {lowest} to {highest}{gaps}; name one of them{or_none}")
            };
            (message, help)
        });
    }
}

fn referrer(document: &Document, referrer: Referrer) -> String {
    let (world, layout) = (&document.world, &document.layout);
    match referrer {
        Referrer::Exit(room, direction) => format!("{} leads {direction} to", Wording(world).room(room)),
        Referrer::Obstacle(index) => format!("{} is in", the(world.text(layout.obstacles[index].texts[0]))),
        Referrer::Treasure(index) => {
            format!("{} is in", the(world.text(layout.treasures[index].description)))
        }
    }
}

pub(super) fn numbering(sink: &mut FindingSink) {
    let document = sink.document;
    let (world, numbered) = (&document.world, &document.layout.numbered);
    if document.base_is_ambiguous {
        sink.add(Code::AmbiguousBase, Subject::World, || {
            let base = world.number(World::START);
            (format!("the rooms have no numbers, and could count from 0 or from 1; they are read as counting from {base}"), "write each room's number above its description, or settle it with --base 0 or --base 1")
        });
    }
    let bare = numbered.iter().filter(|&&numbered| !numbered).count();
    if let Some(first) =
        numbered.iter().position(|&numbered| !numbered).filter(|_| bare < numbered.len()).map(RoomId::new)
    {
        sink.add(Code::MixedNumbering, Subject::Room(first), || {
            let others = if bare > 1 { format!(" (one of {bare} such)") } else { String::new() };
            (
                format!("this room lacks a number{others}; it is read as {}", Wording(world).room(first)),
                "write its number above its description, and check that no other line was lost",
            )
        });
    }
}

/// The extras, from their `marker` on, have a finding of their own.
pub(super) fn portability(sink: &mut FindingSink, marker: Option<usize>) {
    for (quirk, (offset, times)) in
        sink.document.quirks().into_iter().filter(|&(_, (offset, _))| Some(offset) != marker)
    {
        let (what, help) = match quirk {
            Quirk::Encoding => ("a classic program may misread a file that is not UTF-8", "save it as UTF-8"),
            Quirk::ByteOrderMark => (
                "a classic program fails on the byte order mark at the start",
                "save it as UTF-8 without a mark",
            ),
            Quirk::Title => ("a classic program fails on a title", "start the file with the room count"),
            Quirk::CommentLine => (
                "a classic program does not skip a comment line",
                "keep comments after the number on a number line",
            ),
            Quirk::BlankLine => {
                ("a classic program may take a blank line for a field", "remove the blank lines")
            }
            Quirk::CommentAfterText => (
                "a classic program takes a comment after text as part of the text",
                "keep comments after the number on a number line",
            ),
            Quirk::OddNumber => (
                "a classic program cannot read this number",
                "use a plain hyphen for the minus, and a plain space before a comment",
            ),
            Quirk::LineSeparator => {
                ("a classic program ends the line at a separator character in this text", "retype the line")
            }
            Quirk::UnnumberedRoom => (
                "a classic program expects each room to begin with its number",
                "write the number above the description",
            ),
            Quirk::IrregularNumbers => (
                "a classic program expects the room numbers in order and without gaps",
                "number the rooms 1, 2, 3 and so on",
            ),
            Quirk::AfterTreasure => (
                "a classic program stops after the first treasure, so what follows was not judged",
                "check without --classic to judge the whole file",
            ),
        };
        let severity = if quirk == Quirk::AfterTreasure { Severity::Note } else { Severity::Warning };
        let times = if times > 1 { format!(" ({times} lines)") } else { String::new() };
        sink.add_as(severity, Code::NotPortable, Subject::Text(offset), || (format!("{what}{times}"), help));
    }
}
