//! The layout's one breadth-first walk over places.

use crate::draw::scene::Place;
use fixedbitset::FixedBitSet;

/// The places that `next` leads to from `start`, nearest first, each with what was carried there, such
/// as a height. It passes over those that are `found`, and adds the rest to them.
pub(super) fn walk<Load: Copy, Steps: Iterator<Item = (usize, Load)>>(
    start: (usize, Load),
    found: &mut FixedBitSet,
    next: impl Fn(usize, Load) -> Steps,
) -> Vec<(usize, Load)> {
    let mut walked = Vec::from_iter((!found.put(start.0)).then_some(start));
    let mut visited = 0;
    while let Some(&(place, load)) = walked.get(visited) {
        walked.extend(next(place, load).filter(|step| !found.put(step.0)));
        visited += 1;
    }
    walked
}

/// Every place, outward from the first, so that contradictions show far from the start.
pub(super) fn outward_order(places: &[Place]) -> Vec<usize> {
    let mut found = FixedBitSet::with_capacity(places.len());
    let next = |place: usize, ()| places[place].known_exits().filter_map(|exit| Some((exit.1.place()?, ())));
    (0..places.len()).flat_map(|seed| walk((seed, ()), &mut found, next)).map(|(place, ())| place).collect()
}
