//! Islands, the parts of a map that no exit joins: a first sketch of each, and their final packing.

use super::axis::Axis;
use super::{Cell, Link, X, Y, bearing};
use crate::draw::scene::Place;
use std::collections::VecDeque;

/// A step along an exit, or back along it.
#[derive(Clone, Copy)]
struct Hop {
    from: usize,
    to: usize,
    axis: usize,
    is_forward: bool,
    is_link: bool,
}

/// Puts each place one cell from the place that it was found from, which is already the answer for
/// a world made on squared paper. Returns the places of each island.
pub(super) fn sketch(places: &[Place], links: &[Link], axes: &mut [Axis; 2]) -> Vec<Vec<usize>> {
    let hops = hops(places, links);
    let mut is_placed = vec![false; places.len()];
    let mut islands = Vec::new();
    for seed in 0..places.len() {
        if std::mem::replace(&mut is_placed[seed], true) {
            continue;
        }
        let mut island = vec![seed];
        let (mut by_link, mut by_stub): (VecDeque<Hop>, VecDeque<Hop>) =
            hops[seed].iter().partition(|hop| hop.is_link);
        // A stub places a room only when no link does.
        while let Some(hop) = by_link.pop_front().or_else(|| by_stub.pop_front()) {
            if std::mem::replace(&mut is_placed[hop.to], true) {
                continue;
            }
            place_beyond(hop, axes);
            island.push(hop.to);
            for &next in &hops[hop.to] {
                if next.is_link { &mut by_link } else { &mut by_stub }.push_back(next);
            }
        }
        islands.push(island);
    }
    islands
}

fn place_beyond(Hop { from, to, axis, is_forward, is_link }: Hop, axes: &mut [Axis; 2]) {
    axes[1 - axis].suggest(to, axes[1 - axis].position(from));
    let axis = &mut axes[axis];
    axis.suggest(to, axis.position(from) + if is_forward { 1 } else { -1 });
    let (first, second) = if is_forward { (from, to) } else { (to, from) };
    // Even with no line to it, a room to the north should be further up.
    if !is_link && axis.can_order(first, second) {
        axis.order(first, second);
    }
}

fn hops(places: &[Place], links: &[Link]) -> Vec<Vec<Hop>> {
    let mut hops = vec![Vec::new(); places.len()];
    let mut add = |hop: Hop| {
        hops[hop.from].push(hop);
        hops[hop.to].push(Hop { from: hop.to, to: hop.from, is_forward: !hop.is_forward, ..hop });
    };
    for &Link { axis, ends: [from, to], .. } in links {
        add(Hop { from, to, axis, is_forward: true, is_link: true });
    }
    for (from, place) in places.iter().enumerate() {
        for (direction, target) in place.known_exits() {
            let Some(to) = target.place() else { continue };
            let (axis, is_forward) = bearing(direction).unwrap_or((X, true));
            add(Hop { from, to, axis, is_forward, is_link: false });
        }
    }
    hops
}

/// Drops empty columns and rows, and sets the islands on shelves, one shelf under another.
pub(super) fn pack(axes: &[Axis; 2], islands: &[Vec<usize>]) -> Vec<Cell> {
    const NARROWEST_SHELF: usize = 4;
    let in_use = |island: &[usize], axis: &Axis| {
        let mut positions: Vec<_> = island.iter().map(|&place| axis.position(place)).collect();
        positions.sort_unstable();
        positions.dedup();
        positions
    };
    let grids: Vec<_> =
        islands.iter().map(|island| axes.each_ref().map(|axis| in_use(island, axis))).collect();
    let places = islands.iter().map(Vec::len).sum::<usize>();
    let shelf_width =
        grids.iter().map(|grid| grid[X].len()).fold(places.isqrt().max(NARROWEST_SHELF), usize::max);

    let mut cells = vec![[0, 0]; places];
    let (mut corner, mut next_shelf) = ([0, 0], 0);
    for (island, grid) in islands.iter().zip(&grids) {
        if corner[X] + grid[X].len() > shelf_width {
            corner = [0, next_shelf];
        }
        for &place in island {
            let rank = |axis: usize| grid[axis].partition_point(|&used| used < axes[axis].position(place));
            cells[place] = [X, Y].map(|axis| corner[axis] + rank(axis));
        }
        corner[X] += grid[X].len();
        next_shelf = next_shelf.max(corner[Y] + grid[Y].len());
    }
    cells
}
