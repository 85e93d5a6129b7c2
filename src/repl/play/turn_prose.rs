//! Tells a whole turn in a world with rules, where one command can set off many things.

use super::prose::{bearings, recount};
use super::scene;
use crate::game::{Event, Game, Stage};
use crate::text::english::count;
use crate::text::{Line, Role};
use crate::world::rules::View;

/// Tells each stage as things stood then, and lastly what the rules have changed about the room.
pub(super) fn tell_stages(before: &Game, stages: &[Stage], noun: &str) -> Vec<Line> {
    let Some(Stage { game, .. }) = stages.last() else { return Vec::new() };
    let (world, room) = (&**game.world(), game.room());
    let events: Vec<_> = stages.iter().flat_map(|stage| stage.events.iter().copied()).collect();
    let is_two_words = world.rules().vocabulary.is_some();
    let mut lines = match is_two_words {
        true => with_one_room(stages, &events, noun),
        false => stages.iter().flat_map(|stage| recount(&stage.game, &stage.events, noun)).collect(),
    };
    if game.is_over() {
        return lines;
    }
    let points = game.state().points(world).saturating_sub(before.state().points(world));
    if points > 0 {
        lines.push(Line::new(Role::Good, format!("You score {}.", count(points as usize, "point"))));
    }
    let shows = |view| {
        events
            .iter()
            .any(|event| matches!(*event, Event::Fired(id) if world.rules()[id].views.contains(&view)))
    };
    if shows(View::Inventory) {
        lines.extend(scene::inventory(game));
    }

    let described = stages.iter().rfind(|stage| stage.events.contains(&Event::Entered(room)));
    let last_seen = described.map_or(before, |stage| if is_two_words { game } else { &stage.game });
    let mut has_changed = !scene::ways_out(last_seen, room).eq(scene::ways_out(game, room));
    let was_dark = last_seen.state().is_dark(world, room);
    if (was_dark && !game.is_dark()) || (shows(View::Room) && described.is_none()) {
        lines.extend(scene::contents(game, room, std::iter::empty()));
        has_changed = true;
    } else if game.is_dark() && !was_dark {
        lines.push(Line::plain(scene::DARK));
    } else if is_two_words {
        // Such games count on a window that always shows the room, so they seldom say what has appeared.
        let is_new = |item| last_seen.items_here().chain(last_seen.inventory()).all(|old| old != item);
        lines.extend(scene::things_lying(game, room).filter(|_| game.items_here().any(is_new)));
    }
    lines.extend(bearings(game, &events, has_changed));
    lines
}

/// A two-word game shows only the room in which the turn ends, and as it is by then.
fn with_one_room(stages: &[Stage], events: &[Event], noun: &str) -> Vec<Line> {
    let game = &stages[stages.len() - 1].game;
    let is_entry = |event: &Event| matches!(event, Event::Entered(_));
    let entries = events.iter().filter(|event| is_entry(event)).count();
    let is_a_walk = entries == 1 && events.iter().any(|event| matches!(event, Event::Moved(_)));
    let mut lines = Vec::new();
    for stage in stages {
        for event in &stage.events {
            match is_entry(event) {
                true if is_a_walk => lines.extend(recount(game, &[*event], noun)),
                true => {}
                false => lines.extend(recount(&stage.game, &[*event], noun)),
            }
        }
    }
    if entries > 0 && !is_a_walk && !game.is_over() {
        lines.extend(scene::contents(game, game.room(), std::iter::empty()));
    }
    lines
}
