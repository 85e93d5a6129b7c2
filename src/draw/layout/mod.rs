//! Puts places on a grid, so that as many exits as possible are straight lines the right way.
//!
//! Places joined north to south share a column and places joined east to west share a row. Nothing
//! says how long a link is, only which column or row comes before which, so the grid stretches where
//! a loop has unequal sides or two places want one cell. An exit that contradicts the rest is a stub.

mod axis;
mod crowding;
mod islands;
mod links;
mod stubs;

pub(super) use links::Link;
pub(super) use stubs::Stub;

use super::scene::Place;
use crate::world::Direction;
use axis::Axis;

/// A column and a row, counted from the north-west. [`X`] and [`Y`] index it.
pub(super) type Cell = [usize; 2];
pub(super) const X: usize = 0;
pub(super) const Y: usize = 1;

pub(super) struct Layout {
    /// One for each place.
    pub cells: Vec<Cell>,
    /// How many columns and rows there are.
    pub size: [usize; 2],
    pub links: Vec<Link>,
    /// Every exit that is not part of a link.
    pub stubs: Vec<Stub>,
    /// What stubs call each place. It is empty for a place that needs none.
    pub tags: Vec<String>,
}

impl Layout {
    pub fn new(places: &[Place]) -> Self {
        let mut axes = [X, Y].map(|_| Axis::new(places.len()));
        let links = links::choose(places, &mut axes);
        let islands = islands::sketch(places, &links, &mut axes);
        crowding::resolve(&mut axes, &links, &islands);
        let cells = islands::pack(&axes, &islands);
        let size = [X, Y].map(|axis| cells.iter().map(|cell| cell[axis] + 1).max().unwrap_or(0));
        let (stubs, tags) = stubs::label(places, &links);
        Self { cells, size, links, stubs, tags }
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
