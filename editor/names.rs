//! Finds the names in a clause, so that one can be changed and the author's other words left alone.

use crate::world::extras::Clause;
use crate::world::rules::syntax::{self, Effect, Test};
use crate::world::rules::{Lexicon, Location, Segment, Thing, segments};
use crate::world::{ItemId, ObstacleId, RoomId};
use std::ops::Range;

/// What a name stands for, by the place that it has in its clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Room,
    Item,
    Obstacle,
    Counter,
    Flag,
    /// The words in a phrase's brackets.
    Thing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Referent {
    Room(RoomId),
    Item(ItemId),
    Obstacle(ObstacleId),
    Thing(Thing),
    /// These two go by their names alone.
    Counter,
    Flag,
}

/// Every way to read a clause, each as the names in it from left to right.
pub(super) fn readings(kind: Clause, text: &str) -> Vec<Vec<(Role, &str)>> {
    match kind {
        Clause::Condition => syntax::conditions(text).into_iter().map(|it| in_test(it.test)).collect(),
        Clause::Effect => {
            let effects = syntax::effects(text);
            let of_counters = effects.iter().filter_map(|&effect| match effect {
                Effect::Swap(one, other) => Some(vec![(Role::Counter, one), (Role::Counter, other)]),
                _ => None,
            });
            effects.iter().copied().map(in_effect).chain(of_counters).collect()
        }
        Clause::Phrase => segments(text).into_iter().map(in_phrase).collect(),
    }
}

/// The names in the reading that counts, with what they stand for. `None` if the clause is at fault.
pub(crate) fn resolve<'t>(
    lexicon: &Lexicon,
    kind: Clause,
    text: &'t str,
) -> Option<Vec<(&'t str, Referent)>> {
    let referent = |role, name| match role {
        Role::Room => lexicon.room(name).map(Referent::Room).ok(),
        Role::Item => lexicon.item(name).map(Referent::Item).ok(),
        Role::Obstacle => lexicon.obstacle(name).map(Referent::Obstacle).ok(),
        Role::Thing => lexicon.thing(name).map(Referent::Thing).ok(),
        Role::Counter => lexicon.quantity(name).map(|_| Referent::Counter).ok(),
        Role::Flag => Some(Referent::Flag),
    };
    readings(kind, text)
        .into_iter()
        .find_map(|names| names.into_iter().map(|(role, name)| Some((name, referent(role, name)?))).collect())
}

/// Where a name that was found in a text stands in it.
pub(crate) fn range_in(text: &str, name: &str) -> Range<usize> {
    let start = name.as_ptr().addr() - text.as_ptr().addr();
    start..start + name.len()
}

fn in_test(test: Test<'_>) -> Vec<(Role, &str)> {
    match test {
        Test::PlayerIn(room) => vec![(Role::Room, room)],
        Test::ItemAt(item, location) => item_at(item, location),
        Test::Near(item) => vec![(Role::Item, item)],
        Test::Overcome(obstacle) => vec![(Role::Obstacle, obstacle)],
        Test::Flag(flag) => vec![(Role::Flag, flag)],
        Test::Compare(counter, ..) => vec![(Role::Counter, counter)],
    }
}

fn in_effect(effect: Effect<'_>) -> Vec<(Role, &str)> {
    match effect {
        Effect::MoveItem(item, location) => item_at(item, location),
        Effect::MovePlayer(room) => vec![(Role::Room, room)],
        Effect::Set(flag) | Effect::Clear(flag) => vec![(Role::Flag, flag)],
        Effect::Assign(counter, _) | Effect::Add(counter, _) | Effect::Subtract(counter, _) => {
            vec![(Role::Counter, counter)]
        }
        Effect::Overcome(obstacle) => vec![(Role::Obstacle, obstacle)],
        Effect::Take(item) => vec![(Role::Item, item)],
        Effect::MoveBeside(item, other) | Effect::Swap(item, other) => {
            vec![(Role::Item, item), (Role::Item, other)]
        }
        Effect::SwapRooms(_) | Effect::Show(_) | Effect::End(..) => Vec::new(),
    }
}

fn in_phrase(segments: Vec<Segment<'_>>) -> Vec<(Role, &str)> {
    let name =
        |segment| if let Segment::Bracketed(name) = segment { Some((Role::Thing, name)) } else { None };
    segments.into_iter().filter_map(name).collect()
}

fn item_at<'t>(item: &'t str, location: Location<&'t str>) -> Vec<(Role, &'t str)> {
    match location {
        Location::In(room) => vec![(Role::Item, item), (Role::Room, room)],
        Location::Carried | Location::Here | Location::Offstage => vec![(Role::Item, item)],
    }
}
