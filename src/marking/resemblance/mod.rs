//! Finds worlds that may be copies of each other.
//!
//! Rooms are paired by their descriptions. Two worlds resemble each other if enough of the pairs are also joined
//! in the same way, or are near word for word. What the whole class was given does not count.

mod overlap;
mod profile;
mod similarity;
#[cfg(test)]
mod tests;

pub(crate) use profile::Profile;

use foldhash::HashMap;
use overlap::{FEWEST_ROOMS, Overlap, Shared, Work};
use std::collections::BTreeSet;

/// Without a starter, a text is taken as given if most of the class have it, and at least so many.
const FEWEST_FOR_A_COMMON_TEXT: usize = 6;

#[derive(Clone)]
pub(crate) struct Resemblance {
    /// The other world's place in the class.
    pub other: usize,
    pub shared: Shared,
}

pub(crate) struct Comparison {
    /// For each world of the class, those that it resembles, in order.
    pub resemblances: Vec<Vec<Resemblance>>,
    /// How many descriptions were taken as given, for being so common.
    pub common_rooms: usize,
}

pub(crate) fn compare(class: &[&Profile], starters: &[&Profile]) -> Comparison {
    let common = if starters.is_empty() { common_to(class) } else { Profile::default() };
    let given = [starters, &[&common]].concat();
    let indices = similarity::indices(&[class, &given].concat());
    let (indices, given_indices) = indices.split_at(class.len());
    let mut works = Vec::from_iter(
        class.iter().zip(indices).map(|(profile, index)| Work::new(profile, index, given_indices)),
    );

    // Which texts are stock is known only once every pair has been seen.
    let mut suspects = Vec::new();
    for one in 0..class.len() {
        for other in one + 1..class.len() {
            let pairs = indices[one].paired_rooms(&indices[other]);
            for pair in &pairs {
                works[one].lookalikes[pair.room] += 1;
                works[other].lookalikes[pair.their_room] += 1;
            }
            suspects.extend((pairs.len() >= FEWEST_ROOMS).then_some((one, other)));
        }
    }
    let mut resemblances = vec![Vec::new(); class.len()];
    for (one, other) in suspects {
        let overlap = Overlap::of(&works[one], &works[other]);
        if overlap.is_suspicious() {
            let shared = overlap.shared(&given);
            resemblances[one].push(Resemblance { other, shared });
            resemblances[other].push(Resemblance { other: one, shared });
        }
    }
    Comparison { resemblances, common_rooms: common.rooms.len() }
}

/// What most of the class have, word for word.
fn common_to(class: &[&Profile]) -> Profile {
    let worlds = class.iter().filter(|profile| !profile.rooms.is_empty()).count();
    let least = FEWEST_FOR_A_COMMON_TEXT.max(worlds / 2 + 1);
    let common = |texts_of: fn(&Profile) -> BTreeSet<&Vec<String>>| {
        let mut holders: HashMap<_, usize> = HashMap::default();
        for text in class.iter().flat_map(|profile| texts_of(profile)) {
            *holders.entry(text).or_default() += 1;
        }
        BTreeSet::from_iter(holders.into_iter().filter(|entry| entry.1 >= least).map(|entry| entry.0.clone()))
    };
    Profile {
        rooms: Vec::from_iter(common(|profile| profile.rooms.iter().collect())),
        items: common(|profile| profile.items.iter().collect()),
        obstacles: common(|profile| profile.obstacles.iter().collect()),
        ..Profile::default()
    }
}
