//! From a command that wend wrote back to its action.

use crate::game::{Action, Game, command_for};
use crate::world::Direction;
use crate::world::rules::Trigger;

/// The inverse of [`command_for`]. It knows no verbs of its own, but looks for the action that would be
/// written with this one. Unlike the prompt, it guesses at nothing.
pub(super) fn action_for(game: &Game, command: &str) -> Option<Action> {
    let (world, state) = (game.world(), game.state());
    if world.rules().vocabulary.is_some() && game.challenge().is_none() {
        let (verb, noun) = command.split_once(' ').unwrap_or((command, ""));
        let exit = Direction::named(command).filter(|&way| world.exit(state.room, way).is_some());
        if let Some(action) = exit.map(Action::Go).or_else(|| state.action_in_two_words(world, verb, noun)) {
            return Some(action);
        }
    }
    let phrases = world.rules().triggers().filter(|trigger| matches!(trigger, Trigger::Phrase(_)));
    let mut authors = phrases.map(Action::of).chain([Action::Fiddle]).filter(|_| game.challenge().is_none());
    let is_meant =
        |&action: &Action| command_for(world, action) == command && state.rule_for(world, action).is_some();
    if let Some(action) = authors.find(is_meant) {
        return Some(action);
    }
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
    let out_of_reach = [carried.map(Action::Take), here.map(Action::Drop), here.map(Action::Use)];
    let caught = out_of_reach.into_iter().flatten().filter(|&action| state.rule_for(world, action).is_some());
    candidates
        .into_iter()
        .flatten()
        .chain(caught)
        .find(|&action| command_for(world, action).split(' ').next() == Some(verb))
}
