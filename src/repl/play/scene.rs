//! What a player sees and hears in a room.

use super::prose::{counted, piles, role};
use crate::game::Game;
use crate::text::english::{count, mention, the};
use crate::text::{Line, Role};
use crate::world::rules::Varied;
use crate::world::{Direction, ObstacleId, RoomId, World};

/// The room that the player is in.
pub(super) fn look(game: &Game) -> Vec<Line> {
    let mut lines = contents(game, game.room(), std::iter::empty());
    lines.push(exits(game));
    lines.extend(super::challenge_scene::invitation(game));
    lines.extend(patrols(game));
    lines
}

pub(super) fn contents(
    game: &Game,
    room: RoomId,
    just_overcome: impl Iterator<Item = ObstacleId>,
) -> Vec<Line> {
    let (world, state) = (&**game.world(), game.state());
    let mut lines = Vec::from_iter(world.room_name(room).map(|name| Line::new(Role::Heading, name)));
    let texts = if state.is_dark(world, room) { vec![DARK] } else { description(game, room) };
    lines.extend(texts.into_iter().map(Line::plain));
    lines.extend(things_lying(game, room));
    let mut obstacles: Vec<_> = state.obstacles_in(world, room).chain(just_overcome).collect();
    // A long list would bury the ones that still want something.
    if obstacles.len() > MOST_LISTED {
        let unmet: foldhash::HashSet<_> = state.unmet(world, room).collect();
        obstacles
            .retain(|&obstacle| unmet.contains(&obstacle) || world.obstacle(obstacle).challenge.is_some());
    }
    lines.extend(obstacles.into_iter().map(|obstacle| in_the_way(world, obstacle)));
    lines
}

pub(super) fn things_lying(game: &Game, room: RoomId) -> Option<Line> {
    let world = &**game.world();
    let equals =
        Some(piles(game, game.state().items_seen_in(world, room))).filter(|equals| !equals.is_empty())?;
    // Treasures, which tend to begin with a capital, lie among the items only where there are rules.
    let in_a_list = |name: String| if world.rules().are_in_use { mention(&name) } else { name };
    let items =
        equals.into_iter().map(|(item, number)| (role(world, item), in_a_list(counted(game, item, number))));
    if world.rules().vocabulary.is_some() {
        // Such games have whole sentences among their things, so these cannot be run into one.
        let mut line = Line::plain("You see:");
        for (index, (role, name)) in items.enumerate() {
            line = line.then(if index == 0 { " " } else { "; " }).and(role, name);
        }
        return Some(line);
    }
    Some(Line::plain("You see ").list(items, "and").then("."))
}

pub(super) fn inventory(game: &Game) -> Vec<Line> {
    let (world, piles) = (game.world(), piles(game, game.inventory()));
    let mut lines =
        vec![Line::plain(if piles.is_empty() { "You are carrying nothing." } else { "You are carrying:" })];
    for (item, number) in piles {
        lines.push(Line::plain("  ").and(role(world, item), counted(game, item, number)).hanging(4));
    }
    if let Some(capacity) = world.extras().capacity {
        lines.push(Line::plain(match (capacity as usize).saturating_sub(game.inventory().count()) {
            0 => "Your hands are full.".into(),
            free => format!("You have room for {}.", count(free, "more thing")),
        }));
    }
    lines
}

/// The paragraphs of a room's description, as things stand. There is at least one.
pub(super) fn description(game: &Game, room: RoomId) -> Vec<&str> {
    let (world, state) = (&**game.world(), game.state());
    [state.description(world, room)]
        .into_iter()
        .chain(state.texts(world, room, Varied::RoomAlso(room)))
        .collect()
}

/// A room's exits, but for those that are hidden until they open.
pub(super) fn ways_out(game: &Game, room: RoomId) -> impl Iterator<Item = (Direction, RoomId)> {
    let (world, state) = (&**game.world(), game.state());
    world.exits(room).filter(move |&(direction, _)| !state.is_hidden(world, room, direction))
}

const MOST_LISTED: usize = 4;
pub(super) const DARK: &str = "It is too dark to see anything but the ways out.";

pub(super) fn in_the_way(world: &World, obstacle: ObstacleId) -> Line {
    Line::plain("In your way: ").and(Role::Obstacle, world.obstacle_description(obstacle))
}

pub(super) fn exits(game: &Game) -> Line {
    if ways_out(game, game.room()).next().is_none() {
        return Line::plain("There are no exits.");
    }
    Line::plain("Exits: ")
        .list(ways_out(game, game.room()).map(|(direction, _)| (Role::Exit, direction.name())), "and")
        .then(".")
}

/// The patrols in the player's room, and those next door with the way to them.
pub(super) fn patrols_near(game: &Game) -> impl Iterator<Item = (Option<Direction>, ObstacleId)> {
    let (world, state) = (&**game.world(), game.state());
    state.patrols(world).filter_map(move |patrol| {
        let room = patrol.room_at(state.clock);
        let way_there =
            world.exits(state.room).find(|&(_, next)| next == room).map(|(direction, _)| direction);
        let way_here =
            || world.exits(room).find(|&(_, next)| next == state.room).map(|(way, _)| way.opposite());
        let direction = if room == state.room { None } else { Some(way_there.or_else(way_here)?) };
        Some((direction, patrol.obstacle))
    })
}

pub(super) fn patrols(game: &Game) -> impl Iterator<Item = Line> {
    let world = &**game.world();
    patrols_near(game).map(move |(direction, patrol)| {
        let name = the(world.obstacle_description(patrol));
        let sound = world.patrol_extras(patrol).and_then(|extras| extras.sound.as_deref());
        match (direction.map(whence), sound) {
            (None, _) => Line::plain("Here with you is ").and(Role::Obstacle, name).then("."),
            (Some(whence), None) => {
                Line::plain(format!("From {whence} you hear ")).and(Role::Obstacle, name).then(".")
            }
            (Some(whence), Some(sound)) => Line::plain(format!("From {whence}: ")).and(Role::Obstacle, sound),
        }
    })
}

fn whence(direction: Direction) -> String {
    if direction < Direction::Up { format!("the {direction}") } else { direction.beyond() }
}
