//! Examples that read at a glance: a world in a line a room, and plays and events in a word or two each.

use super::sketch::sketch;
use crate::game::{Action, Event, Game};
use crate::world::rules::Trigger;
use crate::world::{Direction, Kind, ObstacleId, World};

/// A new game in a [`sketch`], with a block of extras if any are given.
pub(crate) fn example(rooms: &str, extras: &str) -> Game {
    let marker = if extras.is_empty() { "" } else { "== wend extras 1 ==\n" };
    Game::new(super::document(&format!("{}{marker}{extras}\n", sketch(rooms))).world)
}

/// Plays commands such as `take key, e, wait`, and tells the events of the last. In a challenge,
/// `answer` makes the next move towards winning it.
pub(crate) fn play(game: &mut Game, commands: &str) -> String {
    let events = commands.split(", ").map(|command| game.act(action(game, command)));
    let events = events.reduce(|_, later| later).unwrap();
    list(events, |event| tell(game.world(), event))
}

fn action(game: &Game, command: &str) -> Action {
    let world = game.world();
    let item = |name: &str, near: Vec<_>| {
        near.into_iter().chain(world.items()).find(|&item| world.item_name(item) == name).unwrap()
    };
    let mut phrases = world.rules().iter().flat_map(|(_, rule)| &rule.phrases);
    if let Some(phrase) = phrases.find(|phrase| phrase.spelling == command) {
        return Action::of(phrase.trigger);
    }
    match command.split_once(' ').unwrap_or((command, "")) {
        ("take", name) => Action::Take(item(name, game.items_here().collect())),
        ("drop", name) => Action::Drop(item(name, game.inventory().collect())),
        ("use", name) => Action::Use(item(name, game.inventory().collect())),
        ("wait", _) => Action::Wait,
        ("attempt", _) => Action::Attempt,
        ("give", "up") => Action::GiveUp,
        ("answer", "") => Action::Answer(game.challenge_state().unwrap().1.winning_answers().unwrap()[0]),
        ("answer", line) => Action::Answer(game.answer(line).unwrap()),
        (word, _) => Action::Go(Direction::named(word).unwrap()),
    }
}

/// Actions as [`play`] reads them.
pub(crate) fn commands(world: &World, actions: &[Action]) -> String {
    list(actions, |&action| match action {
        Action::Go(direction) => direction.short_form().into(),
        Action::Take(item) => format!("take {}", world.item_name(item)),
        Action::Drop(item) => format!("drop {}", world.item_name(item)),
        Action::Use(item) => format!("use {}", world.item_name(item)),
        Action::Wait => "wait".into(),
        Action::Attempt => "attempt".into(),
        Action::GiveUp => "give up".into(),
        Action::Answer(_) => "answer".into(),
        Action::Say(phrase) => {
            world.rules().phrases_for(Trigger::Phrase(phrase)).next().unwrap().spelling.clone()
        }
        Action::Fiddle => "fiddle".into(),
        Action::Luck(rule, is_lucky) => format!("luck {} {is_lucky}", rule.index() + 1),
        Action::Begin => "begin".into(),
    })
}

pub(crate) fn tell(world: &World, event: Event) -> String {
    use Event::*;
    let detail = match event {
        Moved(direction) | NoExit(direction) => direction.short_form().into(),
        Entered(room) | TurnedBack(room) => world.number(room).to_string(),
        Unlocked(id) | Dark(id) | Stopped(id) | Overcame(id) | Challenged(id) | Removed(id) => {
            label(world, id)
        }
        Took(id) | Dropped(id) | OutOfReach(id) | UsedUp(id) | Useless(id) | Collected(id)
        | Immovable(id) | HandsFull(id) => world.item_name(id).into(),
        Hurt(points) | Healed(points) => points.to_string(),
        Fired(rule) => (rule.index() + 1).to_string(),
        Rolled(rule, is_lucky) => format!("{} {is_lucky}", rule.index() + 1),
        Ended(ending) => world.rules().ending(ending).name.clone().unwrap_or_default(),
        Answered(_) | Waited | Won | Lost | Unanswered => String::new(),
    };
    format!("{} {detail}", format!("{event:?}").split('(').next().unwrap()).trim_end().into()
}

/// A lock or a darkness has no description, so it goes by its remedy.
pub(crate) fn label(world: &World, obstacle: ObstacleId) -> String {
    match world.obstacle(obstacle).kind {
        Kind::Guard | Kind::Patrol => world.obstacle_description(obstacle).trim_end_matches('.').into(),
        _ => format!("<{}", world.remedy(obstacle)),
    }
}

pub(crate) fn list<T>(things: impl IntoIterator<Item = T>, word: impl FnMut(T) -> String) -> String {
    things.into_iter().map(word).collect::<Vec<_>>().join(", ")
}
