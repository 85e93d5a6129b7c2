//! Which floor each place is on, and how the floors lie over each other.
//!
//! Height is one more [`Axis`]: stairs order places, and every other exit aligns them unless the stairs
//! forbid it. So a path that climbs gently from a cellar to the garden does not flatten the house.

use super::axis::Axis;
use super::islands::Island;
use super::walk::{outward_order, walk};
use super::{Cell, X, Y};
use crate::draw::scene::{Place, Target};
use crate::world::Direction;
use fixedbitset::FixedBitSet;
use std::collections::BTreeMap;
use std::ops::Range;

pub(in crate::draw) struct Floor {
    pub level: i64,
    /// The columns and rows that it takes. Floors share columns, and never rows.
    pub area: [Range<usize>; 2],
}

pub(in crate::draw) fn assign_floors(places: &mut [Place]) {
    if (0..places.len()).flat_map(|from| exits(places, from)).all(|(_, direction, _)| climb(direction) == 0) {
        return;
    }
    let mut exits: Vec<_> = outward_order(places).into_iter().flat_map(|from| exits(places, from)).collect();
    exits.sort_by_key(|&(from, direction, to)| {
        let is_one_way = places[to].exit(direction.opposite()) != Some(Target::Place(from));
        (is_one_way, climb(direction) == 0, !Direction::CLASSIC.contains(&direction))
    });
    let mut height = Axis::new(places.len());
    let mut flights = Vec::new();
    let mut neighbours = vec![Vec::new(); places.len()];
    for (from, direction, to) in exits {
        let rise = climb(direction);
        let [lower, upper] = if rise > 0 { [from, to] } else { [to, from] };
        if rise == 0 && height.can_align(from, to) {
            height.align(from, to);
        } else if rise != 0 && height.can_order(lower, upper) {
            height.order(lower, upper);
            flights.push([lower, upper]);
        } else {
            continue;
        }
        neighbours[from].push((to, rise));
        neighbours[to].push((from, -rise));
    }

    // Each place is measured from the first one that exits join it to, so loose parts lie level with the start.
    let (mut datum, mut found) = (vec![0; places.len()], FixedBitSet::with_capacity(places.len()));
    let next =
        |place: usize, level: i64| neighbours[place].iter().map(move |&(next, rise)| (next, level + rise));
    for seed in 0..places.len() {
        for (place, level) in walk((seed, 0), &mut found, next) {
            datum[place] = seed;
            height.suggest(place, level);
        }
    }
    height.spread();
    height.tighten(&flights);
    for (index, place) in places.iter_mut().enumerate() {
        place.floor = height.position(index) - height.position(datum[index]);
    }
}

/// Sets each island over the stairs that lead to it, or as near as the others on its floor allow.
/// Then the floors go one under another, the highest first.
pub(super) fn stack(places: &[Place], islands: &[Island]) -> Vec<Cell> {
    let mut joins = vec![Vec::new(); places.len()];
    for (from, _, to) in (0..places.len()).flat_map(|from| exits(places, from)) {
        joins[from].push(to);
        joins[to].push(from);
    }
    let mut spots: Vec<Option<[i64; 2]>> = vec![None; places.len()];
    let mut taken: BTreeMap<i64, Vec<[Range<i64>; 2]>> = BTreeMap::new();
    let mut waiting: Vec<_> = islands.iter().collect();
    while !waiting.is_empty() {
        let corner_by_stairs = |island: &Island| {
            island.cells.iter().find_map(|&(place, cell)| {
                let spot = joins[place].iter().find_map(|&other| spots[other])?;
                Some([X, Y].map(|axis| spot[axis] - cell[axis] as i64))
            })
        };
        let next = waiting.iter().enumerate().find_map(|(at, island)| Some((at, corner_by_stairs(island)?)));
        let (at, wanted) = next.unwrap_or((0, [0, 0]));
        let island = waiting.remove(at);
        let others = taken.entry(places[island.cells[0].0].floor).or_default();
        let area = nearest_free(wanted, island.size, others);
        for &(place, cell) in &island.cells {
            spots[place] = Some([X, Y].map(|axis| area[axis].start + cell[axis] as i64));
        }
        others.push(area);
    }
    let keys = places.iter().zip(spots.into_iter().flatten());
    let (columns, rows): (Vec<_>, Vec<_>) = keys.map(|(place, [x, y])| (x, (-place.floor, y))).unzip();
    super::ranks(&columns).into_iter().zip(super::ranks(&rows)).map(Cell::from).collect()
}

/// Slides north or south, since a terminal has rows to spare sooner than columns.
fn nearest_free(wanted: [i64; 2], size: [usize; 2], others: &[[Range<i64>; 2]]) -> [Range<i64>; 2] {
    let area = |top: i64| [wanted[X]..wanted[X] + size[X] as i64, top..top + size[Y] as i64];
    let is_free = |area: &[Range<i64>; 2]| {
        let apart = |one: &Range<i64>, other: &Range<i64>| one.end <= other.start || other.end <= one.start;
        others.iter().all(|other| apart(&area[X], &other[X]) || apart(&area[Y], &other[Y]))
    };
    let tops = (0..).flat_map(|distance| [wanted[Y] + distance, wanted[Y] - distance]);
    tops.map(area).find(is_free).expect("a floor has an end")
}

/// The highest first.
pub(super) fn survey(places: &[Place], cells: &[Cell]) -> Vec<Floor> {
    let mut areas = BTreeMap::new();
    for (place, cell) in places.iter().zip(cells) {
        let area = areas.entry(place.floor).or_insert(cell.map(|at| at..at));
        *area = [X, Y].map(|axis| area[axis].start.min(cell[axis])..area[axis].end.max(cell[axis] + 1));
    }
    areas.into_iter().rev().map(|(level, area)| Floor { level, area }).collect()
}

fn exits(places: &[Place], from: usize) -> impl Iterator<Item = (usize, Direction, usize)> {
    places[from].known_exits().filter_map(move |(direction, target)| Some((from, direction, target.place()?)))
}

fn climb(direction: Direction) -> i64 {
    i64::from(direction == Direction::Up) - i64::from(direction == Direction::Down)
}
