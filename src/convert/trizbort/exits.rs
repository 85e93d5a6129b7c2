//! From a map's lines to its rooms' exits. Rooms go by their places in the file.

use super::port;
use super::xml::{attribute, is_set};
use crate::world::Direction;
use foldhash::HashMap;
use indexmap::map::Entry;
use indexmap::{IndexMap, IndexSet};
use roxmltree::Node;

pub(super) struct Exit {
    pub to: usize,
    /// Where its line stands in the text.
    pub offset: usize,
    /// It was drawn from the main port, or written out, and so beats one that was not.
    is_exact: bool,
}

/// Something drawn that gives no exit, or says more than an exit can.
pub(super) struct Leftover {
    pub kind: &'static str,
    pub room: Option<usize>,
    pub case: String,
    /// The room to name at the end of the case.
    pub to: Option<usize>,
}

#[derive(Default)]
pub(super) struct Exits {
    pub kept: IndexMap<(usize, Direction), Exit>,
    pub leftovers: Vec<Leftover>,
}

/// One end of a line, docked at a room.
#[derive(Clone, Copy)]
struct End<'a> {
    room: usize,
    /// The id of the box, of which a room may have several.
    id: i64,
    port: &'a str,
    way: Direction,
    is_exact: bool,
}

impl Exits {
    pub fn add_line(&mut self, line: Node, rooms: &HashMap<i64, usize>) {
        let mut points: Vec<_> =
            line.children().filter(|point| matches!(point.tag_name().name(), "dock" | "point")).collect();
        points.sort_by_key(|&point| attribute(point, "index").parse::<usize>().unwrap_or(usize::MAX));
        let [start_text, middle_text, end_text] =
            ["startText", "midText", "endText"].map(|name| attribute(line, name));
        let start = points.first().and_then(|&point| End::new(point, start_text, rooms));
        let end =
            points.last().filter(|_| points.len() > 1).and_then(|&point| End::new(point, end_text, rooms));
        let (Some(start), Some(end)) = (start, end) else {
            let docked = start.or(end);
            let case = docked
                .map_or(format!("the line with id {}", attribute(line, "id")), |end| end.way.to_string());
            return self.leave("lines that lead to no room", docked.map(|end| end.room), case, None);
        };
        if start.id == end.id && start.port.eq_ignore_ascii_case(end.port) {
            return self.leave(
                "lines that end where they begin",
                Some(start.room),
                start.way.to_string(),
                None,
            );
        }

        self.add_exit(start, end.room, line.range().start);
        if !attribute(line, "flow").eq_ignore_ascii_case("oneWay") {
            self.add_exit(end, start.room, line.range().start);
        }
        let [name, description] = ["name", "description"].map(|name| attribute(line, name));
        let captions =
            [(start, start_text), (end, end_text), (start, middle_text), (start, name), (start, description)];
        for (room, way, caption) in
            IndexSet::from(captions.map(|(end, caption)| (end.room, end.way, caption)))
        {
            // One that repeats the direction says nothing.
            if !caption.is_empty() && Direction::named(caption) != Some(way) {
                self.leave("the captions of lines", Some(room), format!("{way}: \"{caption}\""), None);
            }
        }
        if attribute(line, "style").eq_ignore_ascii_case("dashed") || is_set(line, "door") {
            self.leave(
                "doors and dashes on lines, which become open exits",
                Some(start.room),
                String::new(),
                None,
            );
        }
    }

    fn add_exit(&mut self, from: End, to: usize, offset: usize) {
        let exit = Exit { to, offset, is_exact: from.is_exact };
        let (winner, loser) = match self.kept.entry((from.room, from.way)) {
            Entry::Vacant(free) => {
                free.insert(exit);
                return;
            }
            Entry::Occupied(mut taken) if exit.is_exact && !taken.get().is_exact => {
                (to, taken.insert(exit).to)
            }
            Entry::Occupied(taken) => (taken.get().to, to),
        };
        let kind = if winner == loser {
            "exits that repeat another"
        } else {
            "exits that share their direction with another"
        };
        self.leave(kind, Some(from.room), format!("{} to", from.way), Some(loser));
    }

    fn leave(&mut self, kind: &'static str, room: Option<usize>, case: String, to: Option<usize>) {
        self.leftovers.push(Leftover { kind, room, case, to });
    }
}

impl<'a> End<'a> {
    fn new(point: Node<'a, '_>, text: &str, rooms: &HashMap<i64, usize>) -> Option<Self> {
        let id = attribute(point, "id").parse().ok()?;
        let room = *rooms.get(&id).filter(|_| point.tag_name().name() == "dock")?;
        let port = attribute(point, "port");
        let drawn = port::direction(port)?;
        let (way, is_exact) = written_direction(text).map_or(drawn, |way| (way, true));
        Some(Self { room, id, port, way, is_exact })
    }
}

/// Trizbort itself knows only `up`, `down`, `in` and `out`, but people also write `U` and `DOWN`.
fn written_direction(text: &str) -> Option<Direction> {
    Direction::named(text).filter(|&way| port::needs_words(way))
}
