//! The one place where events become words.

use super::{challenge_scene, scene};
use crate::game::{Event, Game};
use crate::text::english::{capitalized, count, mention, the, without_full_stop};
use crate::text::{Line, Role, clipped, without_backticks};
use crate::world::name::fold;
use crate::world::rules::{Outcome, Quantity, Varied};
use crate::world::{Direction, ItemId, Kind, RoomId, RuleId, World};
use indexmap::IndexMap;

/// Tells the events of one action. `game` is as they left it.
pub(crate) fn tell(game: &Game, events: &[Event]) -> Vec<Line> {
    [recount(game, events, ""), bearings(game, events, false)].concat()
}

/// `noun` is the one that was typed, for a rule that repeats it.
pub(super) fn recount(game: &Game, events: &[Event], noun: &str) -> Vec<Line> {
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
            Event::NoExit(direction) => lines.push(no_exit(game, direction)),
            Event::Entered(room) => {
                let just_overcome = events.iter().filter_map(|&event| match event {
                    Event::Overcame(obstacle) if world.obstacle(obstacle).kind == Kind::Guard => {
                        Some(obstacle)
                    }
                    _ => None,
                });
                lines.extend(scene::contents(game, room, just_overcome));
            }
            Event::Stopped(obstacle) => lines.push(match unnoticed_exit(game, event) {
                Some(direction) => no_exit(game, direction),
                None => Line::plain(world.failure_text(obstacle)),
            }),
            Event::TurnedBack(room) => {
                let name = world.room_name(room).map_or(String::new(), |name| format!(" ({name})"));
                lines.push(Line::new(Role::Warning, format!("You are back in the room you came from{name}.")))
            }
            Event::Unlocked(lock) if world.success_text(lock).is_empty() => {
                let key = Some(world.shown_remedy(lock)).filter(|key| !key.is_empty());
                lines.extend(key.map(|key| Line::new(Role::Aside, format!("(with {})", the(key)))))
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
            Event::OutOfReach(item) if world.rules().are_in_use && game.state().carries(world, item) => {
                lines.push(about(world, "You already have ", item))
            }
            Event::OutOfReach(item) => lines.push(about(world, "You cannot reach ", item)),
            Event::UsedUp(item) => lines.push(about_the(world, "That uses up ", item).then(".")),
            Event::Useless(item) if world.rules().are_in_use && world.heals(item).is_none() => {
                lines.push(about(world, "You find no use here for ", item))
            }
            Event::Useless(item) => lines.push(about(world, "You are in perfect health, so you keep ", item)),
            Event::Waited if world.rules().vocabulary.is_some() => {}
            Event::Waited => lines.push(Line::plain("Time passes.")),
            Event::Hurt(points) => lines.push(health(game, Role::Warning, "lose", points)),
            Event::Healed(points) => lines.push(health(game, Role::Good, "regain", points)),
            Event::Dark(_) => {}
            Event::Challenged(_) => lines.extend(challenge_scene::scene(game).unwrap_or_default()),
            Event::Answered(_) => {}
            Event::Collected(treasure) => lines.push(
                Line::plain("You have found a treasure: ").and(Role::Treasure, world.shown_name(treasure)),
            ),
            Event::Won => {
                if let Some(ending) = &world.extras().ending {
                    lines.push(Line::default());
                    lines.extend(paragraphs(ending));
                }
                lines.extend(final_score(game));
                let moves = count(game.state().moves, "move");
                lines.push(Line::new(Role::Good, format!("You win! It took you {moves}.")))
            }
            Event::Lost => lines.extend(final_score(game).into_iter().chain([lost(game)])),
            Event::Immovable(item) => lines.push(about_the(world, "You cannot take ", item).then(".")),
            Event::HandsFull(item) => lines.push(about(world, "Your hands are too full to take ", item)),
            Event::Fired(rule) => lines.extend(passage(&said(game, rule, noun))),
            Event::Unanswered => lines.push(Line::plain("Nothing comes of that just now.")),
            // With a remedy, that text tells of the remedy at work.
            Event::Removed(obstacle) if world.remedy(obstacle).is_empty() => {
                let text = Some(world.success_text(obstacle)).filter(|text| !text.is_empty());
                lines.extend(text.map(|text| Line::new(Role::Good, text)))
            }
            Event::Rolled(..) | Event::Removed(_) | Event::Ended(_) => {}
        }
    }
    lines
}

/// A rule's text, with the value of each `{counter}` in it, and the `{noun}` of a two-word game.
fn said(game: &Game, rule: RuleId, noun: &str) -> String {
    let world = &**game.world();
    let mut text = world.written(rule).say.clone().unwrap_or_default();
    for counter in world.counters().filter(|_| text.contains('{')).collect::<Vec<_>>() {
        let amount = game.state().shown_amount(world, Quantity::Counter(counter));
        text = text.replace(&format!("{{{}}}", world.counter(counter).0), &amount.to_string());
    }
    if world.rules().vocabulary.is_some() { text.replace("{noun}", &without_backticks(noun)) } else { text }
}

/// The exits and the patrols, which come last.
pub(super) fn bearings(game: &Game, events: &[Event], has_changed: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    if !game.is_over() && game.challenge_state().is_none() {
        let is_a_look = |&event: &Event| {
            matches!(event, Event::Entered(_) | Event::NoExit(_)) || unnoticed_exit(game, event).is_some()
        };
        let has_looked = has_changed || events.iter().any(is_a_look);
        lines.extend(has_looked.then(|| scene::exits(game)));
        lines.extend(challenge_scene::invitation(game).filter(|_| has_looked));
        if has_looked || events.contains(&Event::Waited) {
            lines.extend(scene::patrols(game));
        }
    }
    lines
}

fn no_exit(game: &Game, direction: Direction) -> Line {
    Line::plain(match game.world().room_extras(game.room()).barred.get(&direction) {
        Some(why) => format!("You cannot go that way. {why}"),
        None => format!("You cannot go that way: there is no exit {direction}."),
    })
}

/// The way that a player was stopped from going, if it is hidden and its author has nothing to say of it.
pub(super) fn unnoticed_exit(game: &Game, event: Event) -> Option<Direction> {
    let Event::Stopped(obstacle) = event else { return None };
    let obstacle = game.world().obstacle(obstacle);
    let Kind::Lock(direction) = obstacle.kind else { return None };
    let lock = game.world().room_extras(obstacle.room).locked.get(&direction)?;
    (lock.hidden && lock.without.is_none()).then_some(direction)
}

/// The name of the ending and the points, as far as there are any.
fn final_score(game: &Game) -> Vec<Line> {
    let ending = game.ending_name().map(|name| Line::plain("Ending: ").and(Role::Heading, name));
    let points = points(game).map(|points| format!("You scored {}.", count(points as usize, "point")));
    ending.into_iter().chain(points.map(Line::plain)).collect()
}

/// `None` in a world where no rule gives any.
pub(super) fn points(game: &Game) -> Option<u64> {
    let world = game.world();
    world.extras().rules.iter().any(|rule| rule.points.is_some()).then(|| game.state().points(world))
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

/// The same, with no blank line after the last.
fn passage(text: &str) -> Vec<Line> {
    let mut lines = paragraphs(text);
    lines.pop();
    lines
}

pub(super) fn lost(game: &Game) -> Line {
    let how = if game.ending().is_some() { "The" } else { "You have no health left, and the" };
    let is_unmarked =
        game.ending().is_some_and(|id| game.world().rules().ending(id).outcome == Outcome::Unmarked);
    let outcome = if is_unmarked { "over" } else { "lost" };
    Line::advice(Role::Warning, format!("{how} game is {outcome}. You can `undo`, `restore` or `restart`."))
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

/// "a coin", "a lamp (lit)", or "a coin (×3)".
pub(super) fn counted(game: &Game, item: ItemId, number: usize) -> String {
    let world = game.world();
    let mut name = without_full_stop(world.shown_name(item)).to_owned();
    for note in game.state().texts(world, game.room(), Varied::ItemNote(world.item(item).name)) {
        name += &format!(" ({note})");
    }
    times(&name, number)
}

/// The first of each kind of item that a player can tell apart, with how many there are.
pub(super) fn piles(game: &Game, items: impl Iterator<Item = ItemId>) -> Vec<(ItemId, usize)> {
    let mut named = IndexMap::new();
    for item in items {
        named.entry(game.world().item(item).name).or_insert((item, 0)).1 += 1;
    }
    let mut piles = IndexMap::new();
    for (item, number) in named.into_values() {
        let world = game.world();
        let notes = game.state().texts(world, game.room(), Varied::ItemNote(world.item(item).name));
        piles.entry((fold(world.shown_name(item)), Vec::from_iter(notes))).or_insert((item, 0)).1 += number;
    }
    piles.into_values().collect()
}

fn times(name: &str, number: usize) -> String {
    if number > 1 { format!("{name} (×{number})") } else { name.to_owned() }
}

/// A sentence that ends with an item.
pub(super) fn about(world: &World, opening: &str, item: ItemId) -> Line {
    Line::plain(opening).and(role(world, item), mention(world.shown_name(item))).then(".")
}

/// The start of a sentence, up to an item that the player knows of.
pub(super) fn about_the(world: &World, opening: &str, item: ItemId) -> Line {
    Line::plain(opening).and(role(world, item), the(world.shown_name(item)))
}

/// A room by its name, or else by the start of its description, in quotation marks.
pub(super) fn place(game: &Game, room: RoomId) -> String {
    let world = game.world();
    let description = match world.room_name(room) {
        Some(name) => name,
        None if game.state().is_dark(world, room) => return "a dark place".into(),
        None => scene::description(game, room)[0],
    };
    let first_sentence =
        description.find(". ").filter(|&end| end > 15).map_or(description, |end| &description[..=end]);
    format!("\"{}\"", clipped(first_sentence, 64))
}
