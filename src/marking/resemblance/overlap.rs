//! What two worlds have in common, and whether that is more than chance.

use super::profile::{Profile, link};
use super::similarity::{Index, Pair};
use crate::text::english::{count, list};
use foldhash::HashMap;
use std::collections::BTreeSet;
use std::fmt;

/// Fewer rooms in common may be chance, however small the worlds.
pub(super) const FEWEST_ROOMS: usize = 3;
/// So many rooms joined alike, or so many links, are not chance.
const MANY_ROOMS: usize = 12;
const MANY_LINKS: usize = 9;
/// A description with lookalikes in so many other worlds is stock, as from a textbook or a generator.
const STOCK: usize = 3;
/// The similarity of descriptions that are all but the same.
const RETOUCHED: f32 = 0.85;

/// One world of the class, ready to be compared.
pub(super) struct Work<'a> {
    profile: &'a Profile,
    index: &'a Index,
    /// For each room, whether it was not given.
    is_own: Vec<bool>,
    /// For each room, how many other worlds have one like it.
    pub lookalikes: Vec<usize>,
}

impl<'a> Work<'a> {
    pub fn new(profile: &'a Profile, index: &'a Index, given: &[Index]) -> Self {
        let mut is_own = vec![true; profile.rooms.len()];
        for pair in given.iter().flat_map(|given| index.paired_rooms(given)) {
            is_own[pair.room] = false;
        }
        Self { profile, index, is_own, lookalikes: vec![0; profile.rooms.len()] }
    }

    fn own_rooms(&self) -> usize {
        self.is_own.iter().filter(|&&is_own| is_own).count()
    }

    fn own_links(&self) -> usize {
        self.profile.links.iter().filter(|&&(from, to)| self.is_own[from] || self.is_own[to]).count()
    }
}

pub(super) struct Overlap<'a> {
    works: [&'a Work<'a>; 2],
    /// Of rooms that were not given.
    pairs: Vec<Pair>,
    /// The first world's links between paired rooms, and how many of them the second has too.
    links: usize,
    kept_links: usize,
}

impl<'a> Overlap<'a> {
    pub fn of(one: &'a Work, other: &'a Work) -> Self {
        let mut pairs = one.index.paired_rooms(other.index);
        let partners: HashMap<_, _> = pairs.iter().map(|pair| (pair.room, pair.their_room)).collect();
        let is_own = |room: usize| one.is_own[room] && other.is_own[partners[&room]];
        let (mut links, mut kept_links) = (0, 0);
        for &(from, to) in &one.profile.links {
            if let Some((&their_from, &their_to)) = partners.get(&from).zip(partners.get(&to))
                && (is_own(from) || is_own(to))
            {
                links += 1;
                kept_links += usize::from(other.profile.links.contains(&link(their_from, their_to)));
            }
        }
        pairs.retain(|pair| is_own(pair.room));
        Self { works: [one, other], pairs, links, kept_links }
    }

    pub fn is_suspicious(&self) -> bool {
        let [one, other] = self.works;
        let is_most =
            |part: usize, percent: usize, whole: usize| part >= FEWEST_ROOMS && part * 100 >= whole * percent;
        let (smaller, larger) =
            (one.own_rooms().min(other.own_rooms()), one.own_rooms().max(other.own_rooms()));
        let is_rare = |pair: &&Pair| one.lookalikes[pair.room].min(other.lookalikes[pair.their_room]) < STOCK;
        let is_retouched = |pair: &&Pair| pair.similarity >= RETOUCHED;
        let rare = self.pairs.iter().filter(is_rare).count();

        // A room that is reworded beyond recognition takes its links with it. A large map can spare them.
        let links =
            if self.kept_links >= MANY_LINKS { self.links } else { one.own_links().min(other.own_links()) };
        let has_whole_map = is_most(self.pairs.len(), 70, smaller) && is_most(self.kept_links, 85, links);
        let has_whole_text = is_most(self.pairs.iter().filter(is_retouched).count(), 95, larger);
        // Less than the whole tells only in texts that few others have.
        let is_joined_alike = self.kept_links * 3 >= self.links.max(self.pairs.len()) * 2;
        let has_much_of_the_map = is_joined_alike && (is_most(rare, 50, smaller) || rare >= MANY_ROOMS);
        let has_much_of_the_text =
            is_most(self.pairs.iter().filter(is_rare).filter(is_retouched).count(), 80, smaller);
        has_whole_map || has_whole_text || has_much_of_the_map || has_much_of_the_text
    }

    pub fn shared(&self, given: &[&Profile]) -> Shared {
        let [one, other] = self.works.map(|work| work.profile);
        let in_both = |texts_of: fn(&Profile) -> &BTreeSet<Vec<String>>| {
            let both = texts_of(one).intersection(texts_of(other));
            both.filter(|&text| !given.iter().any(|given| texts_of(given).contains(text))).count()
        };
        let is_identical = |pair: &&Pair| one.rooms[pair.room] == other.rooms[pair.their_room];
        Shared {
            rooms: self.pairs.len(),
            identical_rooms: self.pairs.iter().filter(is_identical).count(),
            links: self.kept_links,
            items: in_both(|profile| &profile.items),
            obstacles: in_both(|profile| &profile.obstacles),
        }
    }
}

/// What one world shares with another, leaving out what was given.
#[derive(Clone, Copy)]
pub(crate) struct Shared {
    rooms: usize,
    identical_rooms: usize,
    links: usize,
    items: usize,
    obstacles: usize,
}

/// "9 room descriptions (7 word for word), 8 connections between rooms and 2 items".
impl fmt::Display for Shared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rooms = count(self.rooms, "room description");
        let mut parts = vec![match self.identical_rooms {
            0 => format!("{rooms} (reworded)"),
            all if all == self.rooms => format!("{rooms} (word for word)"),
            some => format!("{rooms} ({some} word for word)"),
        }];
        parts.extend((self.links > 0).then(|| count(self.links, "connection") + " between rooms"));
        parts.extend((self.items > 0).then(|| count(self.items, "item")));
        parts.extend((self.obstacles > 0).then(|| count(self.obstacles, "obstacle")));
        f.write_str(&list(parts, "and"))
    }
}
