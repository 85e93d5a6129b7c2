//! How alike two descriptions are: the Dice coefficient of their words, each weighted by its rarity in the class.
//!
//! The weights keep "You are in the hall" apart from "You are in the cave".

use super::Profile;
use foldhash::HashMap;
use std::collections::{BTreeMap, BTreeSet};

/// The least similarity of a description and its rewording.
const REWORDED: f32 = 0.4;

/// One world's descriptions.
pub(super) struct Index {
    /// Each word's number, in order, with its weight and the rooms that have it.
    postings: Vec<(usize, f32, Vec<usize>)>,
    /// The weight of all of each room's words.
    totals: Vec<f32>,
}

pub(super) struct Pair {
    pub room: usize,
    pub their_room: usize,
    /// From 0 to 1.
    pub similarity: f32,
}

/// An index for each profile.
pub(super) fn indices(profiles: &[&Profile]) -> Vec<Index> {
    // Each word's number, and how many descriptions have it.
    let mut vocabulary: HashMap<&str, (usize, usize)> = HashMap::default();
    let mut descriptions = 0;
    for room in profiles.iter().flat_map(|profile| &profile.rooms) {
        descriptions += 1;
        for word in BTreeSet::from_iter(room) {
            let next = vocabulary.len();
            vocabulary.entry(word).or_insert((next, 0)).1 += 1;
        }
    }
    let index = |profile: &&Profile| {
        let mut rooms_by_word: BTreeMap<(usize, usize), Vec<usize>> = BTreeMap::new();
        for (room, words) in profile.rooms.iter().enumerate() {
            for word in BTreeSet::from_iter(words) {
                rooms_by_word.entry(vocabulary[word.as_str()]).or_default().push(room);
            }
        }
        let mut index = Index { postings: Vec::new(), totals: vec![0.0; profile.rooms.len()] };
        for ((word, frequency), rooms) in rooms_by_word {
            // Two count as one, or a copy's very words would weigh less than those that were changed.
            let weight = libm::logf((descriptions + 1) as f32 / frequency.max(2) as f32);
            rooms.iter().for_each(|&room| index.totals[room] += weight);
            index.postings.push((word, weight, rooms));
        }
        index
    };
    profiles.iter().map(index).collect()
}

impl Index {
    /// Each room goes with at most one of the other world's, the most alike first.
    pub fn paired_rooms(&self, other: &Self) -> Vec<Pair> {
        let mut pairs = self.similar_rooms(other);
        // The rooms of a maze may all read alike. They are paired in their order from the start.
        pairs.sort_by_key(|pair| pair.room.abs_diff(pair.their_room));
        pairs.sort_by(|one, other| other.similarity.total_cmp(&one.similarity));
        let (mut ours, mut theirs) = (BTreeSet::new(), BTreeSet::new());
        pairs.retain(|&Pair { room, their_room, .. }| {
            !ours.contains(&room) && theirs.insert(their_room) && ours.insert(room)
        });
        pairs
    }

    fn similar_rooms(&self, other: &Self) -> Vec<Pair> {
        let width = other.totals.len();
        let mut shared = vec![0.0; self.totals.len() * width];
        let mut theirs = other.postings.iter().peekable();
        for (word, weight, rooms) in &self.postings {
            while theirs.next_if(|posting| posting.0 < *word).is_some() {}
            let Some((.., their_rooms)) = theirs.next_if(|posting| posting.0 == *word) else { continue };
            for room in rooms {
                their_rooms.iter().for_each(|their_room| shared[room * width + their_room] += weight);
            }
        }
        let mut similar = Vec::new();
        for (cell, shared) in shared.into_iter().enumerate().filter(|&(_, shared)| shared > 0.0) {
            let (room, their_room) = (cell / width, cell % width);
            let similarity = 2.0 * shared / (self.totals[room] + other.totals[their_room]);
            similar.extend((similarity >= REWORDED).then_some(Pair { room, their_room, similarity }));
        }
        similar
    }
}
