//! Puts places on a grid, so that as many exits as possible are straight lines the right way.
//!
//! Places joined north to south share a column and places joined east to west share a row. Nothing
//! says how long a link is, only which column or row comes before which, so the grid stretches where
//! a loop has unequal sides or two places want one cell. An exit that contradicts the rest is a stub.
//! Each floor is laid out by itself, and has rows of the grid to itself.

mod axis;
mod crowding;
mod doorways;
mod floors;
mod islands;
mod links;
mod stubs;
mod walk;

pub(super) use floors::{Floor, assign_floors};
pub(super) use links::Link;
pub(super) use stubs::{Slot, Stub, arrow};

use super::scene::Place;
use crate::world::Direction;
use axis::Axis;
use islands::Island;
use std::collections::BTreeSet;

/// A column and a row, counted from the north-west. [`X`] and [`Y`] index it.
pub(super) type Cell = [usize; 2];
pub(super) const X: usize = 0;
pub(super) const Y: usize = 1;

pub(super) struct Layout {
    /// One for each place.
    pub cells: Vec<Cell>,
    /// How many columns and rows there are.
    pub size: [usize; 2],
    /// The highest first.
    pub floors: Vec<Floor>,
    pub links: Vec<Link>,
    /// Each joins two cells that touch at a corner.
    pub diagonals: Vec<Link>,
    /// Every exit that is not part of a line.
    pub stubs: Vec<Stub>,
    /// What stubs call each place. It is empty for a place that needs none.
    pub tags: Vec<String>,
}

impl Layout {
    pub fn new(places: &[Place]) -> Self {
        let mut axes = [X, Y].map(|_| Axis::new(places.len()));
        let outward = walk::outward_order(places);
        let mut links = links::choose(places, &outward, &mut axes);
        let mut diagonals = links::choose_diagonals(places, &outward, &mut axes);
        doorways::add(places, &mut links, &diagonals, &mut axes);
        let islands = islands::sketch(places, &links, &diagonals, &mut axes);
        crowding::resolve(&mut axes, &links, &diagonals, &islands);
        let islands = Vec::from_iter(islands.iter().map(|island| Island::new(island, &axes)));
        let is_flat = places.iter().all(|place| place.floor == places[0].floor);
        let cells = if is_flat { islands::pack(&islands) } else { floors::stack(places, &islands) };
        let size = [X, Y].map(|axis| cells.iter().map(|cell| cell[axis] + 1).max().unwrap_or(0));

        // There is room for one diagonal where four cells meet, and none for a longer one.
        let mut junctions = BTreeSet::new();
        diagonals.retain(|diagonal| {
            let spans = [X, Y].map(|axis| diagonal.diagonal_ends(axis).map(|end| cells[end][axis]));
            spans.iter().all(|[first, second]| first + 1 == *second) && junctions.insert(spans)
        });
        let (stubs, tags) = stubs::label(places, &links, &diagonals);
        Self { floors: floors::survey(places, &cells), cells, size, links, diagonals, stubs, tags }
    }

    /// The cells in which one link passes over another.
    pub fn crossings(&self) -> Vec<Cell> {
        let along = |axis| {
            let links = self.links.iter().filter(move |link| link.axis == axis);
            links.map(|link| link.ends.map(|end| self.cells[end]))
        };
        let upright: Vec<_> = along(Y).filter(|[top, bottom]| bottom[Y] - top[Y] > 1).collect();
        let mut crossings = Vec::new();
        for [left, right] in along(X) {
            let crossed = upright.iter().filter(|[top, bottom]| {
                (left[X] + 1..right[X]).contains(&top[X]) && (top[Y] + 1..bottom[Y]).contains(&left[Y])
            });
            crossings.extend(crossed.map(|[top, _]| [top[X], left[Y]]));
        }
        crossings
    }
}

/// The axis that a direction runs along, and whether towards greater coordinates.
pub(super) fn bearing(direction: Direction) -> Option<(usize, bool)> {
    match direction {
        Direction::North => Some((Y, false)),
        Direction::East => Some((X, true)),
        Direction::South => Some((Y, true)),
        Direction::West => Some((X, false)),
        _ => None,
    }
}

/// The cell that lies in a direction of the compass, from one at the origin.
pub(super) fn offset(direction: Direction) -> Option<[i64; 2]> {
    const COMPASS: [[i64; 2]; 8] = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];
    COMPASS.get(direction as usize).copied()
}

/// For each value, how many different ones are less.
fn ranks<T: Ord>(values: &[T]) -> Vec<usize> {
    let mut sorted = Vec::from_iter(values);
    sorted.sort_unstable();
    sorted.dedup();
    values.iter().map(|value| sorted.partition_point(|&other| other < value)).collect()
}
