//! The parts of a world that a test can reach.

use crate::check::Wording;
use crate::game::{Action, Game};
use crate::prove::Goal;
use crate::world::rules::{Effect, Place};
use crate::world::{ItemId, Kind, ObstacleId, World};

/// By kind, each with what to call several of them.
pub(super) fn all(world: &World) -> Vec<(&'static str, Vec<Goal>)> {
    let exits = world
        .rooms()
        .flat_map(|room| world.exits(room).map(move |(direction, _)| Goal::Leave((room, direction))));
    let outcomes = world.all_obstacles().flat_map(|obstacle| {
        // With its light, a dark room is a room like any other.
        let can_be_overcome = world.obstacle(obstacle).kind != Kind::Darkness
            && (!world.remedy(obstacle).is_empty() || is_opened_by_rules(world, obstacle));
        [Goal::Fail(obstacle)].into_iter().chain(can_be_overcome.then_some(Goal::Pass(obstacle)))
    });
    let heals = |&item: &ItemId| world.heals(item).is_some();
    let cures: Vec<_> = world.items().filter(heals).map(Goal::UseUp).collect();
    let mut all = vec![
        ("rooms", world.rooms().map(Goal::See).collect()),
        ("exits", exits.collect()),
        ("items", world.items().filter(|&item| can_be_taken(world, item)).map(Goal::Take).collect()),
        ("treasures", world.treasures().map(Goal::Collect).collect()),
        ("obstacle outcomes", outcomes.collect()),
    ];
    all.extend((!cures.is_empty()).then_some(("cures", cures)));
    let rules: Vec<_> = world.rules().iter().map(|(rule, _)| Goal::Fire(rule)).collect();
    all.extend((!rules.is_empty()).then_some(("rules", rules)));
    all
}

fn is_opened_by_rules(world: &World, obstacle: ObstacleId) -> bool {
    world.rules().gate(obstacle).is_some()
        || world.rules().effects().any(|effect| effect == Effect::Overcome(obstacle))
}

/// One that starts in no room may well be handed over and never lie anywhere.
fn can_be_taken(world: &World, item: ItemId) -> bool {
    !world.is_fixed(item) && matches!(world.first_place(item), Place::Room(_))
}

pub(super) fn name(world: &World, target: Goal) -> String {
    let words = Wording(world);
    match target {
        Goal::See(room) => words.room(room),
        Goal::Leave(exit) => format!("the exit {}", words.exit(exit)),
        Goal::Take(item) | Goal::Collect(item) => words.item(item),
        Goal::Fire(rule) => words.rule(rule),
        Goal::UseUp(item) => format!("the use of {}", words.item(item)),
        Goal::Fail(obstacle) | Goal::Pass(obstacle) if world.obstacle(obstacle).challenge.is_some() => {
            format!(
                "{} and {} its game",
                words.obstacle(obstacle),
                if target == Goal::Pass(obstacle) { "win" } else { "lose" }
            )
        }
        Goal::Pass(obstacle) if world.remedy(obstacle).is_empty() => {
            format!("the passing of {}", words.obstacle(obstacle))
        }
        Goal::Fail(obstacle) if world.remedy(obstacle).is_empty() => words.obstacle(obstacle),
        Goal::Fail(obstacle) => format!("{} without its remedy", words.obstacle(obstacle)),
        Goal::Pass(obstacle) => format!("{} with its remedy", words.obstacle(obstacle)),
    }
}

/// Plays one action, and returns what it reached.
pub(super) fn play(game: &mut Game, action: Action) -> impl Iterator<Item = Goal> + use<> {
    let room = game.room();
    game.act(action).into_iter().filter_map(move |event| Goal::of((room, event)))
}
