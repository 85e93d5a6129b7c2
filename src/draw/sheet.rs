//! The laid-out map as data, for a front end that draws it itself.

use super::Chart;
use super::layout::{X, Y};
use super::mark::Mark;
use super::scene::{Place, Target};
use crate::text::{clipped, printable};
use crate::world::extras::is_unset;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sheet {
    rooms: Vec<Room>,
    /// Owns up to the rooms of a huge world that are not laid out.
    omissions: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MapRoom"))]
struct Room {
    number: u32,
    label: String,
    x: usize,
    /// Each floor has rows of its own, the highest floor first.
    y: usize,
    /// How many floors above the start it is.
    floor: i64,
    /// Where the viewer stands is left out, so that the sheet changes only when the map does.
    marks: Vec<&'static str>,
    /// Each with the meaning of its mark. What the rules mean for the room follows.
    contents: Vec<(&'static str, String)>,
    exits: Vec<Exit>,
}

/// What is false is left out, which makes a large sheet a third smaller.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MapExit"))]
struct Exit {
    direction: &'static str,
    /// An index into the rooms, unless the exit leads off the sheet.
    to: Option<usize>,
    #[serde(skip_serializing_if = "is_unset")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    is_unexplored: bool,
    #[serde(skip_serializing_if = "is_unset")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    is_locked: bool,
    /// It is known that no exit leads back.
    #[serde(skip_serializing_if = "is_unset")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    is_one_way: bool,
}

impl Chart<'_> {
    pub fn sheet(&self) -> Sheet {
        let places = &self.scene.places;
        let room = |(index, place): (usize, &Place)| {
            let leads_back = |to: usize| {
                places[to].exits.is_none()
                    || places[to].known_exits().any(|(_, back)| back == Target::Place(index))
            };
            let exits = place.known_exits().map(|(direction, target)| Exit {
                direction: direction.name(),
                to: target.place(),
                is_unexplored: target == Target::Unexplored,
                is_locked: place.locked.contains(&direction),
                is_one_way: target.place().is_some_and(|to| !leads_back(to)),
            });
            let marks = Mark::all().filter(|&mark| mark != Mark::Here && place.has(mark));
            let shown = |name: &str| printable(&clipped(name, 60)).into_owned();
            let named = place.contents.iter().filter(|(_, name)| !name.is_empty());
            let contents = named.map(|(mark, name)| (mark.meaning(), shown(name)));
            Room {
                number: place.key,
                label: place.label.clone(),
                x: self.layout.cells[index][X],
                y: self.layout.cells[index][Y],
                floor: place.floor,
                marks: marks.map(Mark::meaning).collect(),
                contents: contents.chain(place.notes.iter().cloned()).collect(),
                exits: exits.collect(),
            }
        };
        Sheet {
            rooms: places.iter().enumerate().map(room).collect(),
            omissions: self.omissions(places.len()),
        }
    }
}
