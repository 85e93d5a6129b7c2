//! Exits that are not drawn as lines, and the tags by which they name their far ends.

use super::{Link, bearing};
use crate::draw::scene::{Place, Target};
use crate::world::Direction;
use std::collections::BTreeSet;

#[derive(Debug)]
pub(in crate::draw) struct Stub {
    pub from: usize,
    pub direction: Direction,
    pub target: Target,
    /// Such as "→12", "B←" or "?".
    pub text: String,
}

/// The stubs in the order of their places, and a tag for each place. An author's tags are the rooms'
/// numbers. A player gets letters, and only where a stub needs one.
pub(super) fn label(places: &[Place], links: &[Link]) -> (Vec<Stub>, Vec<String>) {
    let sides =
        links.iter().flat_map(|link| [(link.ends[0], (link.axis, true)), (link.ends[1], (link.axis, false))]);
    let linked: BTreeSet<_> = sides.collect();
    let mut tags: Vec<_> =
        places.iter().map(|place| place.number.map_or(String::new(), |number| number.to_string())).collect();
    let mut unused_tags = (0..).map(letters);
    let mut stubs = Vec::new();
    for (from, place) in places.iter().enumerate() {
        for (direction, target) in place.known_exits() {
            if bearing(direction).is_some_and(|side| linked.contains(&(from, side))) {
                continue;
            }
            let text = match target {
                Target::Unexplored if bearing(direction).is_some() => "?".into(),
                Target::Unexplored => pointing(direction, "?"),
                Target::Distant(None) => pointing(direction, "…"),
                Target::Distant(Some(number)) => pointing(direction, &number.to_string()),
                Target::Place(to) => {
                    if tags[to].is_empty() {
                        tags[to].extend(unused_tags.next());
                    }
                    pointing(direction, &tags[to])
                }
            };
            stubs.push(Stub { from, direction, target, text });
        }
    }
    (stubs, tags)
}

fn pointing(direction: Direction, tag: &str) -> String {
    match direction {
        Direction::North => format!("↑{tag}"),
        Direction::East => format!("→{tag}"),
        Direction::South => format!("↓{tag}"),
        Direction::West => format!("{tag}←"),
        other => format!("{other}→{tag}"),
    }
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
