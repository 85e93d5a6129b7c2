//! Finds worlds that may be copies of each other.
//!
//! Rooms are paired by their descriptions. Two worlds resemble each other if enough of the pairs are also joined
//! in the same way, or are near word for word. What the whole class was given does not count.

mod profile;
mod similarity;
#[cfg(test)]
mod tests;

pub(crate) use profile::Profile;

use crate::text::english::{count, list};
use foldhash::HashMap;
use profile::link;
use similarity::{Index, Pair};
use std::collections::BTreeSet;

/// Similarities of descriptions.
const REWORDED: f32 = 0.4;
const RETOUCHED: f32 = 0.85;
/// Fewer rooms in common may be chance, however small the worlds.
const FEWEST_ROOMS: usize = 3;
/// So many rooms, joined alike, are not chance, however much was added to both worlds.
const MANY_ROOMS: usize = 12;
/// Without a starter, a text is taken as given if most of the class have it, and at least so many.
const FEWEST_FOR_A_COMMON_TEXT: usize = 6;

/// What one world shares with another, leaving out what was given.
#[derive(Clone, Debug)]
pub(crate) struct Resemblance {
    /// The other world's place in the class.
    pub other: usize,
    rooms: usize,
    identical_rooms: usize,
    links: usize,
    items: usize,
    obstacles: usize,
}

impl Resemblance {
    /// "9 room descriptions (7 word for word), 8 connections between rooms and 2 items".
    pub fn shared(&self) -> String {
        let rooms = count(self.rooms, "room description");
        let mut parts = vec![match self.identical_rooms {
            0 => format!("{rooms} (reworded)"),
            all if all == self.rooms => format!("{rooms} (word for word)"),
            some => format!("{rooms} ({some} word for word)"),
        }];
        parts.extend((self.links > 0).then(|| count(self.links, "connection") + " between rooms"));
        parts.extend((self.items > 0).then(|| count(self.items, "item")));
        parts.extend((self.obstacles > 0).then(|| count(self.obstacles, "obstacle")));
        list(parts, "and")
    }
}

pub(crate) struct Comparison {
    /// For each world of the class, those that it resembles, in order.
    pub resemblances: Vec<Vec<Resemblance>>,
    /// How many descriptions were taken as given, for being so common.
    pub common_rooms: usize,
}

/// One world of the class, ready to be compared.
struct Work<'a> {
    profile: &'a Profile,
    index: &'a Index,
    /// For each room, whether it was not given.
    is_own: Vec<bool>,
}

pub(crate) fn compare(class: &[&Profile], starters: &[&Profile]) -> Comparison {
    let common = if starters.is_empty() { common_to(class) } else { Profile::default() };
    let given = [starters, &[&common]].concat();
    let indices = similarity::indices(&[class, &given].concat());
    let (indices, given_indices) = indices.split_at(class.len());
    let mut works = Vec::new();
    for (&profile, index) in class.iter().zip(indices) {
        let mut is_own = vec![true; profile.rooms.len()];
        for given in given_indices {
            paired_rooms(index, given).into_iter().for_each(|pair| is_own[pair.room] = false);
        }
        works.push(Work { profile, index, is_own });
    }
    let mut resemblances = vec![Vec::new(); class.len()];
    for one in 0..class.len() {
        for other in one + 1..class.len() {
            if let Some(resemblance) = resemblance(&works[one], &works[other], &given) {
                resemblances[one].push(Resemblance { other, ..resemblance });
                resemblances[other].push(Resemblance { other: one, ..resemblance });
            }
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

/// Each room goes with at most one of the other world's, the most alike first.
fn paired_rooms(one: &Index, other: &Index) -> Vec<Pair> {
    let mut pairs = one.similar_rooms(other, REWORDED);
    // The rooms of a maze may all read alike. They are paired in their order from the start.
    pairs.sort_by_key(|pair| pair.room.abs_diff(pair.their_room));
    pairs.sort_by(|one, other| other.similarity.total_cmp(&one.similarity));
    let (mut ours, mut theirs) = (BTreeSet::new(), BTreeSet::new());
    pairs.retain(|&Pair { room, their_room, .. }| {
        !ours.contains(&room) && theirs.insert(their_room) && ours.insert(room)
    });
    pairs
}

/// Its `other` is left for the caller to fill in.
fn resemblance(one: &Work, other: &Work, given: &[&Profile]) -> Option<Resemblance> {
    let all_pairs = paired_rooms(one.index, other.index);
    let partners: HashMap<_, _> = all_pairs.iter().map(|pair| (pair.room, pair.their_room)).collect();
    let is_own_pair = |room: usize| one.is_own[room] && other.is_own[partners[&room]];
    let pairs = Vec::from_iter(all_pairs.iter().filter(|pair| is_own_pair(pair.room)));

    let (mut links, mut kept_links) = (0, 0);
    for &(from, to) in &one.profile.links {
        let (Some(&their_from), Some(&their_to)) = (partners.get(&from), partners.get(&to)) else { continue };
        if is_own_pair(from) || is_own_pair(to) {
            links += 1;
            kept_links += usize::from(other.profile.links.contains(&link(their_from, their_to)));
        }
    }
    let own_rooms = |work: &Work| work.is_own.iter().filter(|&&is_own| is_own).count();
    let smaller = own_rooms(one).min(own_rooms(other));
    let is_most = |rooms: usize, percent: usize| rooms >= FEWEST_ROOMS && rooms * 100 >= smaller * percent;

    let is_joined_alike = kept_links * 3 >= links * 2 && kept_links * 3 >= pairs.len() * 2;
    let is_reworded = is_joined_alike && (is_most(pairs.len(), 50) || pairs.len() >= MANY_ROOMS);
    let is_rewired = is_most(pairs.iter().filter(|pair| pair.similarity >= RETOUCHED).count(), 70);
    let shared = |texts_of: fn(&Profile) -> &BTreeSet<Vec<String>>| {
        let both = texts_of(one.profile).intersection(texts_of(other.profile));
        both.filter(|&text| !given.iter().any(|given| texts_of(given).contains(text))).count()
    };
    let is_identical = |pair: &Pair| one.profile.rooms[pair.room] == other.profile.rooms[pair.their_room];
    (is_reworded || is_rewired).then(|| Resemblance {
        other: 0,
        rooms: pairs.len(),
        identical_rooms: pairs.iter().filter(|pair| is_identical(pair)).count(),
        links: kept_links,
        items: shared(|profile| &profile.items),
        obstacles: shared(|profile| &profile.obstacles),
    })
}
