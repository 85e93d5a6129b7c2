//! The one visitor over all that the extras say of rooms, things, flags and counters.
//!
//! Every field is named here, so that a new key does not compile until it is known what it can refer to.
//! The keys of the tables are not visited: they are the names of what their entries belong to.

use super::{Extras, ItemExtras, Lock, ObstacleExtras, PatrolExtras, RoomExtras};
use crate::text::clipped;
use crate::text::english::the;
use crate::world::Direction;
use crate::world::rules::{Claim, CounterExtras, Phrases, RuleExtras, Variant};
use std::fmt;

pub(crate) enum Mention<'a> {
    /// The number of a room that an exit leads to, if there is that exit.
    Exit(&'a mut Option<i32>),
    /// The number of a room on a patrol's route.
    Stop(&'a mut i32),
    /// The name of an item that starts in no room.
    Item(&'a mut String),
    /// The name of the item that serves as a key, a light or a remedy.
    Remedy(&'a mut String),
    Clause(Clause, &'a mut String, Site<'a>),
}

/// Words in the grammar of rules, which may name several things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Clause {
    Phrase,
    Condition,
    Effect,
}

/// What a clause is part of. Rules and claims go by their index.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Site<'a> {
    Rule(usize, Option<&'a str>),
    Claim(usize),
    Lock(i32, Direction),
    Darkness(i32),
    RoomText(i32),
    ItemText(&'a str),
}

type Visit<'v> = &'v mut dyn FnMut(Mention);

impl Extras {
    pub fn visit_mentions(&mut self, visit: Visit) {
        let Self {
            title: _,
            author: _,
            introduction: _,
            ending: _,
            health: _,
            seed: _,
            capacity: _,
            letters: _,
            verbs: _,
            nouns: _,
            carried,
            offstage,
            items,
            obstacles,
            patrols,
            counters,
            rules,
            never,
        } = self;
        carried.iter_mut().chain(offstage).for_each(|name| visit(Mention::Item(name)));
        for (index, rule) in rules.iter_mut().enumerate() {
            visit_rule(index, rule, visit);
        }
        for (index, Claim { conditions }) in never.iter_mut().enumerate() {
            visit_clauses(Clause::Condition, conditions, Site::Claim(index), visit);
        }
        for (name, item) in items {
            let ItemExtras { examine: _, words: _, used_up: _, heals: _, fixed: _, shown: _, instead, note } =
                item;
            visit_variants(instead.iter_mut().chain(note), Site::ItemText(name), visit);
        }
        for PatrolExtras { route, remedy, without: _, with: _, sound: _, examine: _, damage: _ } in
            patrols.values_mut()
        {
            route.iter_mut().for_each(|room| visit(Mention::Stop(room)));
            remedy.iter_mut().for_each(|name| visit(Mention::Remedy(name)));
        }
        // These mention nothing so far.
        for ObstacleExtras { examine: _, damage: _, challenge: _ } in obstacles.values() {}
        for CounterExtras { max: _, start: _, min: _ } in counters.values() {}
    }
}

impl RoomExtras {
    /// `number` is the room's own.
    pub fn visit_mentions(&mut self, number: i32, visit: Visit) {
        let Self {
            name: _,
            risky: _,
            odd: _,
            barred: _,
            scenery: _,
            northeast,
            southeast,
            southwest,
            northwest,
            up,
            down,
            inward,
            outward,
            light,
            dark,
            lit,
            instead,
            also,
            locked,
        } = self;
        for exit in [northeast, southeast, southwest, northwest, up, down, inward, outward] {
            visit(Mention::Exit(exit));
        }
        light.iter_mut().for_each(|name| visit(Mention::Remedy(name)));
        for conditions in dark.iter_mut().chain(lit) {
            visit_clauses(Clause::Condition, conditions, Site::Darkness(number), visit);
        }
        visit_variants(instead.iter_mut().chain(also), Site::RoomText(number), visit);
        for (&direction, Lock { key, conditions, hidden: _, without: _, with: _ }) in locked {
            key.iter_mut().for_each(|name| visit(Mention::Remedy(name)));
            if let Some(conditions) = conditions {
                visit_clauses(Clause::Condition, conditions, Site::Lock(number, direction), visit);
            }
        }
    }
}

fn visit_rule(index: usize, rule: &mut RuleExtras, visit: Visit) {
    let RuleExtras {
        name,
        on,
        conditions,
        effects,
        say: _,
        after: _,
        follows: _,
        once: _,
        chance: _,
        secret: _,
        risky: _,
        points: _,
        hint: _,
    } = rule;
    let site = Site::Rule(index, name.as_deref());
    match on {
        Some(Phrases::One(phrase)) => visit(Mention::Clause(Clause::Phrase, phrase, site)),
        Some(Phrases::Several(phrases)) => visit_clauses(Clause::Phrase, phrases, site, visit),
        None => {}
    }
    visit_clauses(Clause::Condition, conditions, site, visit);
    visit_clauses(Clause::Effect, effects, site, visit);
}

fn visit_variants<'a>(variants: impl Iterator<Item = &'a mut Variant>, site: Site, visit: Visit) {
    for Variant { conditions, say: _ } in variants {
        visit_clauses(Clause::Condition, conditions, site, visit);
    }
}

fn visit_clauses(kind: Clause, texts: &mut [String], site: Site, visit: Visit) {
    texts.iter_mut().for_each(|text| visit(Mention::Clause(kind, text, site)));
}

impl fmt::Display for Site<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Rule(index, None) => write!(f, "rule {}", index + 1),
            Self::Rule(index, Some(name)) => write!(f, "rule {} ({})", index + 1, clipped(name, 40)),
            Self::Claim(index) => write!(f, "claim {}", index + 1),
            Self::Lock(room, direction) => write!(f, "the lock on the way {direction} from room {room}"),
            Self::Darkness(room) => write!(f, "the darkness of room {room}"),
            Self::RoomText(room) => write!(f, "a text of room {room}"),
            Self::ItemText(name) => write!(f, "a text of {}", the(name)),
        }
    }
}
