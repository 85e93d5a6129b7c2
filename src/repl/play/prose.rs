//! The one place where events become words.

use super::{challenge_scene, scene};
use crate::game::{Action, Event, Game};
use crate::text::english::{capitalized, count, mention, the, without_full_stop};
use crate::text::{Line, Role, clipped, printable};
use crate::world::rules::Trigger;
use crate::world::{Direction, ItemId, Kind, RoomId, World};

/// Tells the events of one action. `game` is as they left it.
pub(crate) fn tell(game: &Game, events: &[Event]) -> Vec<Line> {
    let world = &**game.world();
    let mut lines = Vec::new();
    for &event in events {
        if let Event::Stopped(obstacle) | Event::Overcame(obstacle) = event
            && world.obstacle(obstacle).kind == Kind::Patrol
        {
            lines.push(scene::in_the_way(world, obstacle));
        }
        match event {
            Event::Moved(direction) => lines.extend(moving(&[direction])),
            Event::NoExit(direction) => {
                lines.push(match world.room_extras(game.room()).barred.get(&direction) {
                    Some(why) => Line::plain(format!("You cannot go that way. {why}")),
                    None => Line::plain(format!("You cannot go that way: there is no exit {direction}.")),
                })
            }
            Event::Entered(room) => {
                let just_overcome = events.iter().filter_map(|&event| match event {
                    Event::Overcame(obstacle) if world.obstacle(obstacle).kind == Kind::Guard => {
                        Some(obstacle)
                    }
                    _ => None,
                });
                lines.extend(scene::contents(game, room, just_overcome));
            }
            Event::Stopped(obstacle) => lines.push(Line::plain(world.failure_text(obstacle))),
            Event::TurnedBack(room) => {
                let name = world.room_name(room).map_or(String::new(), |name| format!(" ({name})"));
                lines.push(Line::new(Role::Warning, format!("You are back in the room you came from{name}.")))
            }
            Event::Unlocked(lock) if world.success_text(lock).is_empty() => {
                lines.push(Line::new(Role::Aside, format!("(with {})", the(world.remedy(lock)))))
            }
            Event::Overcame(obstacle) | Event::Unlocked(obstacle) => {
                lines.push(Line::new(Role::Good, world.success_text(obstacle)))
            }
            Event::Took(item) => lines.push(about(world, "You take ", item)),
            Event::Dropped(item) => {
                lines.push(about(world, "You drop ", item));
                if game.state().is_dark(world, game.room()) {
                    lines.push(Line::advice(
                        Role::Warning,
                        "You will not find it again in this darkness. You can `undo`.",
                    ));
                }
            }
            Event::OutOfReach(item) => lines.push(about(world, "You cannot reach ", item)),
            Event::UsedUp(item) => lines.push(
                Line::plain("That uses up ").and(role(world, item), the(world.item_name(item))).then("."),
            ),
            Event::Useless(item) => lines.push(about(world, "You are in perfect health, so you keep ", item)),
            Event::Waited => lines.push(Line::plain("Time passes.")),
            Event::Hurt(points) => lines.push(health(game, Role::Warning, "lose", points)),
            Event::Healed(points) => lines.push(health(game, Role::Good, "regain", points)),
            Event::Dark(_) => {}
            Event::Challenged(_) => lines.extend(challenge_scene::scene(game).unwrap_or_default()),
            Event::Answered(_) => {}
            Event::Collected(treasure) => lines.push(
                Line::plain("You have found a treasure: ").and(Role::Treasure, world.item_name(treasure)),
            ),
            Event::Won => {
                if let Some(ending) = &world.extras().ending {
                    lines.push(Line::default());
                    lines.extend(paragraphs(ending));
                }
                let moves = count(game.state().moves, "move");
                lines.push(Line::new(Role::Good, format!("You win! It took you {moves}.")))
            }
            Event::Lost => lines.push(lost()),
            Event::Immovable(item) => lines.push(about(world, "You cannot take ", item)),
            Event::HandsFull(item) => lines.push(about(world, "Your hands are too full to take ", item)),
            Event::Fired(rule) => lines.extend(world.written(rule).say.as_deref().map(Line::plain)),
            Event::Unanswered => lines.push(Line::plain("Nothing comes of that just now.")),
            Event::Rolled(..) | Event::Removed(_) | Event::Ended(_) => {}
        }
    }
    if !game.is_over() && game.challenge_state().is_none() {
        let has_looked = events.iter().any(|event| matches!(event, Event::Entered(_) | Event::NoExit(_)));
        lines.extend(has_looked.then(|| scene::exits(world, game.room())));
        lines.extend(challenge_scene::invitation(game).filter(|_| has_looked));
        if has_looked || events.contains(&Event::Waited) {
            lines.extend(scene::patrols(game));
        }
    }
    lines
}

/// "Moving North", or for a walk "Moving North, East (×3), North".
pub(super) fn moving(way: &[Direction]) -> Option<Line> {
    let legs = way.chunk_by(PartialEq::eq).map(|leg| times(&capitalized(leg[0].name()), leg.len()));
    (!way.is_empty()).then(|| Line::new(Role::Aside, format!("Moving {}", Vec::from_iter(legs).join(", "))))
}

/// What comes before the first room.
pub(super) fn opening(world: &World) -> Vec<Line> {
    let extras = world.extras();
    let mut lines = Vec::from_iter(world.title().map(|title| Line::new(Role::Heading, title)));
    lines.extend(extras.author.as_ref().map(|author| Line::new(Role::Aside, format!("by {author}"))));
    lines.extend((!lines.is_empty()).then(Line::default));
    lines.extend(extras.introduction.iter().flat_map(|introduction| paragraphs(introduction)));
    lines
}

/// Each is followed by a blank line. `Backticks` mark what to type.
fn paragraphs(text: &str) -> Vec<Line> {
    let paragraphs = crate::text::paragraphs(text).into_iter();
    paragraphs.flat_map(|paragraph| [Line::advice(Role::Plain, paragraph), Line::default()]).collect()
}

pub(super) fn lost() -> Line {
    Line::advice(
        Role::Warning,
        "You have no health left, and the game is lost. You can `undo`, `restore` or `restart`.",
    )
}

fn health(game: &Game, role: Role, verb: &str, points: u32) -> Line {
    Line::new(role, format!("You {verb} {} of health.", count(points as usize, "point")))
        .and(Role::Aside, health_left(game).map_or(String::new(), |left| format!(" ({left})")))
}

/// "3 of 5".
pub(super) fn health_left(game: &Game) -> Option<String> {
    Some(format!("{} of {}", game.health()?, game.world().extras().health?))
}

pub(super) fn role(world: &World, item: ItemId) -> Role {
    if world.is_treasure(item) { Role::Treasure } else { Role::Item }
}

/// "a coin", or "a coin (×3)".
pub(super) fn counted(world: &World, item: ItemId, number: usize) -> String {
    times(without_full_stop(world.item_name(item)), number)
}

fn times(name: &str, number: usize) -> String {
    if number > 1 { format!("{name} (×{number})") } else { name.to_owned() }
}

/// A sentence that ends with an item.
pub(super) fn about(world: &World, opening: &str, item: ItemId) -> Line {
    Line::plain(opening).and(role(world, item), mention(world.item_name(item))).then(".")
}

/// A room by its name, or else by the start of its description, in quotation marks.
pub(super) fn place(game: &Game, room: RoomId) -> String {
    let world = game.world();
    let description = match world.room_name(room) {
        Some(name) => name,
        None if game.state().is_dark(world, room) => return "a dark place".into(),
        None => world.description(room),
    };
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
        Action::Use(item) => format!("use {}", printable(world.item_name(item))),
        Action::Wait => "wait".into(),
        Action::Attempt => "try".into(),
        Action::Answer(answer) => answer.to_string(),
        Action::GiveUp => "give up".into(),
        Action::Say(phrase) => {
            let first = world.rules().phrases_for(Trigger::Phrase(phrase)).next();
            printable(first.map_or("", |phrase| &phrase.spelling)).into_owned()
        }
        Action::Fiddle => "fiddle".into(),
        Action::Luck(rule, true) => format!("# with luck, rule {} fires", rule.index() + 1),
        Action::Luck(rule, false) => format!("# with luck, rule {} does not fire", rule.index() + 1),
        Action::Begin => "# that luck comes before the first command".into(),
    }
}

/// The inverse of [`command_for`]. It knows no verbs of its own, but looks for the action that would be
/// written with this one. Unlike the prompt, it guesses at nothing.
pub(super) fn action_for(game: &Game, command: &str) -> Option<Action> {
    let (world, state) = (game.world(), game.state());
    let mut plain = [Action::Wait, Action::Attempt, Action::GiveUp].into_iter();
    if let Some(action) = plain.find(|&action| command_for(world, action) == command) {
        return Some(action);
    }
    if let Some((_, attempt)) = game.challenge_state() {
        return attempt.parse(command).ok().map(Action::Answer);
    }
    let Some((verb, name)) = command.split_once(' ') else {
        return Direction::named(command).map(Action::Go);
    };
    let name = world.names().find(name)?;
    let here = state.named_here(world, name).next().map(|(_, item)| item);
    let carried = state.inventory.named(world, name).front().copied();
    let candidates = [here.map(Action::Take), carried.map(Action::Drop), carried.map(Action::Use)];
    candidates
        .into_iter()
        .flatten()
        .find(|&action| command_for(world, action).split(' ').next() == Some(verb))
}
