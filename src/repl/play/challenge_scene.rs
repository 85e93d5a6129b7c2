//! What a player sees of a challenge.

use crate::game::Game;
use crate::repl::arcade::challenge::{board, rules};
use crate::text::english::the;
use crate::text::{Line, Role};

/// The terms and the board of the challenge that is on, if one is.
pub(super) fn scene(game: &Game) -> Option<Vec<Line>> {
    let (world, (obstacle, attempt)) = (game.world(), game.challenge_state()?);
    let terms = world.terms(obstacle)?;
    let challenge = Line::plain("To pass ")
        .and(Role::Obstacle, the(world.obstacle_description(obstacle)))
        .then(", ")
        .and(Role::Heading, terms.to_string())
        .then(". Or ")
        .and(Role::Command, "`give up`")
        .then(".");
    Some([vec![challenge, rules(attempt)], board(attempt, world.obstacle_description(obstacle))].concat())
}

/// Only in the first room does a challenge wait to be taken up.
pub(super) fn invitation(game: &Game) -> Option<Line> {
    let is_waiting = game.state().has_challenge(game.world(), game.room());
    is_waiting.then(|| Line::advice(Role::Aside, "Type `try` to take up the challenge."))
}
