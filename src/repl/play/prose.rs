//! The one place where events become words.

use crate::game::{Action, Event, Game};
use crate::text::english::{capitalized, count, mention, without_full_stop};
use crate::text::{Line, Role, clipped, printable};
use crate::world::{ItemId, NameId, ObstacleId, RoomId, World};
use indexmap::IndexMap;

/// Tells the events of one action. `game` is as they left it.
pub(super) fn tell(game: &Game, events: &[Event]) -> Vec<Line> {
    let world = &**game.world();
    let mut lines = Vec::new();
    for &event in events {
        match event {
            Event::Moved(direction) => {
                lines.push(Line::new(Role::Aside, format!("Moving {}", capitalized(direction.name()))))
            }
            Event::NoExit(direction) => {
                lines.push(Line::plain(format!("You cannot go that way: there is no exit {direction}.")))
            }
            Event::Entered(room) => {
                let just_overcome = events.iter().filter_map(|event| {
                    if let Event::Overcame(obstacle) = event { Some(*obstacle) } else { None }
                });
                lines.extend(scene(game, room, just_overcome));
            }
            Event::Stopped(obstacle) => lines.push(Line::plain(world.failure_text(obstacle))),
            Event::TurnedBack(_) => {
                lines.push(Line::new(Role::Warning, "You are back in the room you came from."))
            }
            Event::Overcame(obstacle) => lines.push(Line::new(Role::Good, world.success_text(obstacle))),
            Event::Took(item) => lines.push(about(world, "You take ", item)),
            Event::Dropped(item) => lines.push(about(world, "You drop ", item)),
            Event::OutOfReach(item) => lines.push(about(world, "You cannot reach ", item)),
            Event::Collected(treasure) => lines.push(
                Line::plain("You have found a treasure: ").and(Role::Treasure, world.item_name(treasure)),
            ),
            Event::Won => lines.push(Line::new(
                Role::Good,
                format!("You win! It took you {}.", count(game.state().moves, "move")),
            )),
        }
    }
    if !game.is_won() && events.iter().any(|event| matches!(event, Event::Entered(_) | Event::NoExit(_))) {
        lines.push(exits(world, game.room()));
    }
    lines
}

/// The room that the player is in.
pub(super) fn look(game: &Game) -> Vec<Line> {
    let mut lines = scene(game, game.room(), std::iter::empty());
    lines.push(exits(game.world(), game.room()));
    lines
}

fn scene(game: &Game, room: RoomId, just_overcome: impl Iterator<Item = ObstacleId>) -> Vec<Line> {
    let (world, state) = (&**game.world(), game.state());
    let mut lines = vec![Line::plain(world.description(room))];
    let mut equals: IndexMap<NameId, (ItemId, usize)> = IndexMap::new();
    for item in state.items_in(world, room) {
        equals.entry(world.item(item).name).or_insert((item, 0)).1 += 1;
    }
    if !equals.is_empty() {
        let items =
            equals.into_values().map(|(item, number)| (role(world, item), counted(world, item, number)));
        lines.push(Line::plain("You see ").list(items, "and").then("."));
    }
    lines.extend(
        state.obstacles_in(world, room).chain(just_overcome).map(|obstacle| self::obstacle(world, obstacle)),
    );
    lines
}

pub(super) fn obstacle(world: &World, obstacle: ObstacleId) -> Line {
    Line::plain("In your way: ").and(Role::Obstacle, world.obstacle_description(obstacle))
}

pub(super) fn exits(world: &World, room: RoomId) -> Line {
    if world.exits(room).next().is_none() {
        return Line::plain("There are no exits.");
    }
    Line::plain("Exits: ")
        .list(world.exits(room).map(|(direction, _)| (Role::Exit, direction.name())), "and")
        .then(".")
}

pub(super) fn role(world: &World, item: ItemId) -> Role {
    if world.is_treasure(item) { Role::Treasure } else { Role::Item }
}

/// "a coin", or "a coin (×3)".
pub(super) fn counted(world: &World, item: ItemId, number: usize) -> String {
    let name = without_full_stop(world.item_name(item));
    if number > 1 { format!("{name} (×{number})") } else { name.to_owned() }
}

/// A sentence that ends with an item.
pub(super) fn about(world: &World, opening: &str, item: ItemId) -> Line {
    Line::plain(opening).and(role(world, item), mention(world.item_name(item))).then(".")
}

/// A room by the start of its description, in quotation marks.
pub(super) fn place(world: &World, room: RoomId) -> String {
    let description = world.description(room);
    let first_sentence =
        description.find(". ").filter(|&end| end > 15).map_or(description, |end| &description[..=end]);
    format!("\"{}\"", clipped(first_sentence, 64))
}

/// What a player would type to do this.
pub(crate) fn command_for(world: &World, action: Action) -> String {
    match action {
        Action::Go(direction) => direction.to_string(),
        Action::Take(item) => format!("take {}", printable(world.item_name(item))),
        Action::Drop(item) => format!("drop {}", printable(world.item_name(item))),
    }
}
