//! Which extras a world uses, and what a classic program would make of it without them.

use super::finding::{Code, Severity};
use super::report::Verdict;
use super::sink::{FindingSink, Subject};
use crate::world::World;
use crate::world::extras::{ItemExtras, RoomExtras};

/// The names are stable: tables and JSON show them.
pub(super) fn used_by(world: &World) -> Vec<&'static str> {
    let extras = world.extras();
    let in_a_room = |test: fn(&RoomExtras) -> bool| world.rooms_with_extras().any(|(_, room)| test(room));
    let in_an_item = |test: fn(&ItemExtras) -> bool| extras.items.values().any(test);
    let has_names = [&extras.title, &extras.author, &extras.introduction, &extras.ending]
        .iter()
        .any(|text| text.is_some())
        || in_a_room(|room| {
            room.name.is_some() || !room.scenery.is_empty() || room.instead.len() + room.also.len() > 0
        })
        || in_an_item(|item| item.examine.is_some() || !item.words.is_empty() || item.shown.is_some())
        || in_an_item(|item| item.instead.len() + item.note.len() > 0)
        || extras.obstacles.values().any(|obstacle| obstacle.examine.is_some());
    let all = [
        ("names", has_names),
        ("directions", in_a_room(|room| room.exits().next().is_some())),
        ("barred-ways", in_a_room(|room| !room.barred.is_empty())),
        ("locks", in_a_room(|room| !room.locked.is_empty())),
        ("darkness", in_a_room(|room| room.light.is_some() || room.dark.is_some() || room.lit.is_some())),
        ("used-up", in_an_item(|item| item.used_up)),
        ("health", extras.health.is_some()),
        ("patrols", !extras.patrols.is_empty()),
        ("challenges", extras.obstacles.values().any(|obstacle| obstacle.challenge.is_some())),
        ("rules", world.rules().are_in_use),
    ];
    all.into_iter().filter_map(|(name, is_used)| is_used.then_some(name)).collect()
}

/// `winnable` is the verdict on what a classic program reads.
pub(super) fn lost(sink: &mut FindingSink, marker: usize, extras: &[&str], winnable: Option<Verdict>) {
    let (severity, outcome, help) = match winnable {
        Some(Verdict::Yes) => {
            (Severity::Note, "can still be won", "check without --classic to judge the world with them")
        }
        Some(Verdict::No) => (
            Severity::Warning,
            "cannot be won",
            "a classic program needs a way to the first treasure by north, east, south and west, and an item for each obstacle on it",
        ),
        _ => (Severity::Warning, "has no verdict", "see the other findings"),
    };
    sink.add_as(severity, Code::NotPortable, Subject::Text(marker), || {
        (
            format!(
                "a classic program loses the extras ({}); without them the world {outcome}",
                extras.join(", ")
            ),
            help,
        )
    });
}
