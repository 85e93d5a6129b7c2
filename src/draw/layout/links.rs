//! Chooses the exits that are drawn as straight lines.

use super::axis::Axis;
use super::{X, Y, bearing, offset};
use crate::draw::scene::{Place, Target};
use crate::world::Direction;

/// A straight line for one exit, or for an exit and the opposite one that leads back.
#[derive(Clone, Copy, Debug)]
pub(in crate::draw) struct Link {
    pub axis: usize,
    /// The western or northern place, then the other.
    pub ends: [usize; 2],
    /// The exit of each end that it stands for.
    pub ways: [Direction; 2],
    /// The end from which it is known that no exit leads back this way.
    pub arrow_at: Option<usize>,
}

impl Link {
    /// The line that an exit would be on this bearing, if it can be one at all.
    pub(super) fn new(
        places: &[Place],
        from: usize,
        direction: Direction,
        (axis, is_forward): (usize, bool),
    ) -> Option<Self> {
        let to =
            places[from].exit(direction)?.place().filter(|&to| places[to].floor == places[from].floor)?;
        let arrow_at = match places[to].exit(direction.opposite()) {
            None => places[to].exits.is_some().then_some(to),
            Some(back) if back == Target::Place(from) => None,
            // That side of the far room belongs to an exit that leads somewhere else.
            Some(_) => return None,
        };
        let (mut ends, mut ways) = ([from, to], [direction, direction.opposite()]);
        if !is_forward {
            ends.reverse();
            ways.reverse();
        }
        Some(Self { axis, ends, ways, arrow_at })
    }

    /// Whether a diagonal, which runs from west to east, also runs north.
    pub fn rises(&self) -> bool {
        self.ways[0] == Direction::Northeast
    }

    /// The ends of a diagonal in their order on an axis.
    pub fn diagonal_ends(&self, axis: usize) -> [usize; 2] {
        let [west, east] = self.ends;
        if axis == Y && self.rises() { [east, west] } else { [west, east] }
    }

    pub fn is_doorway(&self) -> bool {
        self.ways.contains(&Direction::In)
    }

    /// What is written by a doorway: `in`, unless only `out` is known, with the way that it points.
    pub fn caption(&self, places: &[Place]) -> Option<String> {
        let outer = self.ways.iter().position(|&way| way == Direction::In)?;
        let end = if places[self.ends[outer]].exit(Direction::In).is_some() { outer } else { 1 - outer };
        Some(match (self.axis, end) {
            (X, 0) => format!("{}→", self.ways[end]),
            (X, _) => format!("←{}", self.ways[end]),
            (_, 0) => format!("↓{}", self.ways[end]),
            (_, _) => format!("↑{}", self.ways[end]),
        })
    }

    pub fn is_locked_at(&self, end: usize, places: &[Place]) -> bool {
        places[self.ends[end]].locked.contains(&self.ways[end])
    }
}

/// The exits that lines stand for: a bit for each direction of each place.
pub(super) struct Taken(Vec<u16>);

impl Taken {
    pub fn none(places: &[Place]) -> Self {
        Self(vec![0; places.len()])
    }

    pub fn add(&mut self, link: &Link) {
        link.ends.into_iter().zip(link.ways).for_each(|(place, way)| self.0[place] |= 1 << way as u16);
    }

    pub fn has(&self, place: usize, way: Direction) -> bool {
        self.0[place] & 1 << way as u16 != 0
    }

    fn has_space_for(&self, link: &Link) -> bool {
        link.ends.into_iter().zip(link.ways).all(|(place, way)| !self.has(place, way))
    }
}

/// Takes the most trustworthy exits first, and each later one unless it contradicts them.
pub(super) fn choose(places: &[Place], outward: &[usize], axes: &mut [Axis; 2]) -> Vec<Link> {
    let mut candidates: Vec<_> = outward
        .iter()
        .flat_map(|&from| Direction::CLASSIC.map(|direction| candidate(places, from, direction)))
        .flatten()
        .collect();
    candidates.sort_by_key(|&(link, is_on_square)| (!is_on_square, link.arrow_at.is_some()));

    let mut links = Vec::new();
    let mut taken = Taken::none(places);
    for (link, _) in candidates {
        let Link { axis, ends: [first, second], .. } = link;
        if taken.has_space_for(&link)
            && axes[axis].can_order(first, second)
            && axes[1 - axis].can_align(first, second)
        {
            axes[axis].order(first, second);
            axes[1 - axis].align(first, second);
            taken.add(&link);
            links.push(link);
        }
    }
    links
}

/// The link that an exit would be, and whether it is a side of a square of four places.
fn candidate(places: &[Place], from: usize, direction: Direction) -> Option<(Link, bool)> {
    let step = |place: usize, direction| places[place].exit(direction)?.place();
    let to = step(from, direction)?;
    let link = Link::new(places, from, direction, bearing(direction)?)?;
    let mut turns =
        Direction::CLASSIC.into_iter().filter(|&turn| turn != direction && turn != direction.opposite());
    let is_on_square = turns.any(|turn| {
        let corner = step(to, turn);
        corner.is_some() && corner == step(from, turn).and_then(|beside| step(beside, direction))
    });
    Some((link, is_on_square))
}

/// Orders the ends of each diagonal on both axes, unless it contradicts the lines chosen before it.
pub(super) fn choose_diagonals(places: &[Place], outward: &[usize], axes: &mut [Axis; 2]) -> Vec<Link> {
    let mut diagonals = Vec::new();
    let mut taken = Taken::none(places);
    for &from in outward {
        let slants = places[from].known_exits().filter_map(|(way, _)| Some((way, offset(way)?)));
        for (direction, step) in slants.filter(|(_, step)| !step.contains(&0)) {
            let Some(link) = Link::new(places, from, direction, (X, step[X] > 0)) else { continue };
            let [[west, east], [north, south]] = [X, Y].map(|axis| link.diagonal_ends(axis));
            if taken.has_space_for(&link) && axes[X].can_order(west, east) && axes[Y].can_order(north, south)
            {
                axes[X].order(west, east);
                axes[Y].order(north, south);
                taken.add(&link);
                diagonals.push(link);
            }
        }
    }
    diagonals
}
