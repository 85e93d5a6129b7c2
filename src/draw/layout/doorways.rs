//! Finds a side of its room for each `in` and `out`, which have none of their own.

use super::axis::Axis;
use super::links::Link;
use super::walk::walk;
use super::{X, Y, bearing};
use crate::draw::scene::Place;
use crate::world::Direction::{self, East, In, North, Out, South, West};
use fixedbitset::FixedBitSet;
use std::collections::BTreeSet;

/// Joins parts of a floor that nothing else joins, each on the free side where it is least in the way.
pub(super) fn add(places: &[Place], links: &mut Vec<Link>, diagonals: &[Link], axes: &mut [Axis; 2]) {
    for (from, direction) in (0..places.len()).flat_map(|from| [(from, In), (from, Out)]) {
        let Some(to) = places[from].exit(direction).and_then(|target| target.place()) else { continue };
        let steps = steps(places.len(), links, diagonals);
        let (near, far) = (part_around(from, &steps), part_around(to, &steps));
        if near.iter().any(|&(place, _)| place == to) {
            continue;
        }
        let is_free = |place: usize, side: Direction| {
            places[place].exit(side).is_none() && steps[place].iter().all(|step| step.1 != offset(side))
        };
        let taken = BTreeSet::from_iter(near.iter().map(|&(_, spot)| spot));
        let clashes = |&side: &Direction| {
            far.iter().filter(|(_, spot)| taken.contains(&moved(*spot, offset(side)))).count()
        };
        // Upright first, since a terminal has rows to spare sooner than columns.
        let sides = [North, South, East, West].into_iter();
        let sides = sides.filter(|&side| is_free(from, side) && is_free(to, side.opposite()));
        let link =
            sides.min_by_key(clashes).and_then(|side| Link::new(places, from, direction, bearing(side)?));
        let Some(link) = link else { continue };
        axes[link.axis].order(link.ends[0], link.ends[1]);
        axes[1 - link.axis].align(from, to);
        links.push(link);
    }
}

type Offset = [i64; 2];

fn offset(direction: Direction) -> Offset {
    super::offset(direction).unwrap_or_default()
}

fn moved(spot: Offset, by: Offset) -> Offset {
    [X, Y].map(|axis| spot[axis] + by[axis])
}

/// For each place, those that a line joins it to, and which way they lie.
fn steps(places: usize, links: &[Link], diagonals: &[Link]) -> Vec<Vec<(usize, Offset)>> {
    let straight = links.iter().map(|link| (link.ends, offset([East, South][link.axis])));
    let slanting = diagonals.iter().map(|link| (link.ends, offset(link.ways[0])));
    let mut steps = vec![Vec::new(); places];
    for ([first, second], step) in straight.chain(slanting) {
        steps[first].push((second, step));
        steps[second].push((first, step.map(|length| -length)));
    }
    steps
}

/// The places that lines join to `centre`, and roughly where they lie from it.
fn part_around(centre: usize, steps: &[Vec<(usize, Offset)>]) -> Vec<(usize, Offset)> {
    let next = |place: usize, spot| steps[place].iter().map(move |&(next, step)| (next, moved(spot, step)));
    walk((centre, [0, 0]), &mut FixedBitSet::with_capacity(steps.len()), next)
}
