//! Chooses the exits that are drawn as straight lines.

use super::axis::Axis;
use super::bearing;
use crate::draw::scene::{Place, Target};
use crate::world::Direction;
use std::collections::{BTreeSet, VecDeque};

/// A straight line for one exit, or for an exit and the opposite one that leads back.
#[derive(Clone, Copy, Debug)]
pub(in crate::draw) struct Link {
    pub axis: usize,
    /// The western or northern place, then the other.
    pub ends: [usize; 2],
    /// The end from which it is known that no exit leads back this way.
    pub arrow_at: Option<usize>,
}

/// Takes the most trustworthy exits first, and each later one unless it contradicts them.
pub(super) fn choose(places: &[Place], axes: &mut [Axis; 2]) -> Vec<Link> {
    let mut candidates: Vec<_> = outward_order(places)
        .into_iter()
        .flat_map(|from| Direction::CLASSIC.map(|direction| candidate(places, from, direction)))
        .flatten()
        .collect();
    candidates.sort_by_key(|&(link, is_on_square)| (!is_on_square, link.arrow_at.is_some()));

    let mut links = Vec::new();
    let mut sides_taken = BTreeSet::new();
    for (link, _) in candidates {
        let Link { axis, ends: [first, second], .. } = link;
        let sides = [(first, axis, true), (second, axis, false)];
        if sides.iter().all(|side| !sides_taken.contains(side))
            && axes[axis].can_order(first, second)
            && axes[1 - axis].can_align(first, second)
        {
            axes[axis].order(first, second);
            axes[1 - axis].align(first, second);
            sides_taken.extend(sides);
            links.push(link);
        }
    }
    links
}

/// The link that an exit would be, and whether it is a side of a square of four places.
fn candidate(places: &[Place], from: usize, direction: Direction) -> Option<(Link, bool)> {
    let step = |place: usize, direction| places[place].exit(direction)?.place();
    let to = step(from, direction)?;
    let (axis, is_forward) = bearing(direction)?;
    let arrow_at = match places[to].exit(direction.opposite()) {
        None => places[to].exits.is_some().then_some(to),
        Some(back) if back == Target::Place(from) => None,
        // That side of the far room belongs to an exit that leads somewhere else.
        Some(_) => return None,
    };
    let mut turns =
        Direction::CLASSIC.into_iter().filter(|&turn| turn != direction && turn != direction.opposite());
    let is_on_square = turns.any(|turn| {
        let corner = step(to, turn);
        corner.is_some() && corner == step(from, turn).and_then(|beside| step(beside, direction))
    });
    Some((Link { axis, ends: if is_forward { [from, to] } else { [to, from] }, arrow_at }, is_on_square))
}

/// Breadth first from the first place, so that contradictions show far from the start.
fn outward_order(places: &[Place]) -> Vec<usize> {
    let mut is_listed = vec![false; places.len()];
    let mut order = Vec::new();
    let mut waiting = VecDeque::new();
    for seed in 0..places.len() {
        waiting.push_back(seed);
        while let Some(place) = waiting.pop_front() {
            if !std::mem::replace(&mut is_listed[place], true) {
                order.push(place);
                waiting.extend(places[place].known_exits().filter_map(|(_, target)| target.place()));
            }
        }
    }
    order
}
