//! Exits that are not drawn as lines, and the tags by which they name their far ends.

use super::links::Taken;
use super::{Link, X, Y, bearing, offset};
use crate::draw::mark::Mark;
use crate::draw::scene::{Place, Target};
use crate::world::Direction;
use std::collections::BTreeSet;

#[derive(Debug)]
pub(in crate::draw) struct Stub {
    pub from: usize,
    pub direction: Direction,
    pub target: Target,
    pub slot: Slot,
    /// Such as "→12", "B←", "△7" or "?".
    pub text: String,
}

/// Where a stub goes by its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::draw) enum Slot {
    /// In the middle of a side, by its [`bearing`].
    Side(usize, bool),
    /// Above or below one end of the box, with `rank` rows between them.
    Corner { is_east: bool, is_south: bool, rank: usize },
    /// Stairs go nowhere on the plan, so they are part of the box.
    Stairs(Mark),
}

/// The stubs in the order of their places, and a tag for each place. An author's tags are the rooms'
/// numbers. A player gets letters, and only where a stub needs one.
pub(super) fn label(places: &[Place], links: &[Link], diagonals: &[Link]) -> (Vec<Stub>, Vec<String>) {
    let mut linked = Taken::none(places);
    links.iter().chain(diagonals).for_each(|link| linked.add(link));
    let captioned: BTreeSet<_> =
        links.iter().filter(|link| link.is_doorway() && link.axis == Y).map(|link| link.ends[0]).collect();
    let mut tags: Vec<_> =
        places.iter().map(|place| place.number.map_or(String::new(), |number| number.to_string())).collect();
    let mut unused_tags = (0..).map(letters);
    let is_unique =
        |place: usize| places.iter().filter(|other| other.label == places[place].label).count() == 1;
    let mut stubs = Vec::new();
    for (from, place) in places.iter().enumerate() {
        let is_stub = |direction| place.exit(direction).is_some() && !linked.has(from, direction);
        // What is written at the middle of a side runs on to the east, and takes the row there.
        let below = is_stub(Direction::South) || captioned.contains(&from);
        let mut rows_taken = [[0, 0], [is_stub(Direction::North), below].map(usize::from)];
        for (direction, target) in place.known_exits().filter(|exit| is_stub(exit.0)) {
            let is_stairs = Mark::of_stairs(direction).is_some();
            let mut text = match target {
                Target::Unexplored if bearing(direction).is_some() => "?".into(),
                Target::Unexplored => pointing(direction, "?"),
                Target::Distant(None) => pointing(direction, "…"),
                Target::Distant(Some(number)) => pointing(direction, &number.to_string()),
                // Stairs are explained by their rooms' names, so they need no letter unless a name is shared.
                Target::Place(to)
                    if place.number.is_none() && is_stairs && is_unique(from) && is_unique(to) =>
                {
                    pointing(direction, "")
                }
                Target::Place(to) => {
                    if tags[to].is_empty() {
                        tags[to].extend(unused_tags.next());
                    }
                    pointing(direction, &tags[to])
                }
            };
            if place.locked.contains(&direction) {
                text.insert_str(
                    if direction == Direction::West { 0 } else { text.len() },
                    Mark::Locked.sign(),
                );
            }
            stubs.push(Stub { from, direction, target, slot: slot(direction, &mut rows_taken), text });
        }
    }
    (stubs, tags)
}

/// `rows_taken` goes by corner: west then east, north then south.
fn slot(direction: Direction, rows_taken: &mut [[usize; 2]; 2]) -> Slot {
    if let Some((axis, is_forward)) = bearing(direction) {
        return Slot::Side(axis, is_forward);
    }
    if let Some(mark) = Mark::of_stairs(direction) {
        return Slot::Stairs(mark);
    }
    let (is_east, is_south) =
        offset(direction).map_or((direction == Direction::Out, true), |step| (step[X] > 0, step[Y] > 0));
    let taken = &mut rows_taken[usize::from(is_east)][usize::from(is_south)];
    *taken += 1;
    Slot::Corner { is_east, is_south, rank: *taken - 1 }
}

pub(in crate::draw) fn arrow(direction: Direction) -> &'static str {
    ["↑", "→", "↓", "←", "↗", "↘", "↙", "↖", Mark::Up.sign(), Mark::Down.sign(), "in→", "out→"]
        [direction as usize]
}

fn pointing(direction: Direction, tag: &str) -> String {
    let arrow = arrow(direction);
    if direction == Direction::West { format!("{tag}{arrow}") } else { format!("{arrow}{tag}") }
}

/// A to Z, then AA, AB and so on.
fn letters(index: usize) -> String {
    let places = std::iter::successors(Some(index), |rest| (rest / 26).checked_sub(1));
    let backwards: Vec<_> = places.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    backwards.into_iter().rev().collect()
}

#[test]
fn letters_count_like_the_columns_of_a_spreadsheet() {
    assert_eq!([0, 25, 26, 27, 701, 702].map(letters), ["A", "Z", "AA", "AB", "ZZ", "AAA"]);
}
