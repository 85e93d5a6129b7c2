//! Tests a student's own game against the assignment, by what it prints in reply to each command.
//!
//! [`plays`] works out what to type, and a [`Judge`] follows each play with wend's own engine, looking for the
//! world's texts in the replies. Whoever calls runs the program.

mod demand;
mod exchange;
mod judge;
mod plays;
mod scorecard;
mod spelling;
mod texts;
mod trespass;

pub(crate) use exchange::{Reply, Stop};
pub(crate) use scorecard::Scorecard;
pub(crate) use spelling::{Respelling, Spelling};

use crate::prove::Budget;
use crate::world::World;
use judge::Judge;
use std::sync::Arc;
use texts::Texts;

/// Each costs the whole of the time allowed.
const MOST_HANGS: usize = 2;

/// Why a classic world cannot serve, if it cannot.
pub(crate) fn unsuitability(world: &World) -> Option<&'static str> {
    let is_plain = world.obstacles_in(World::START).is_empty() && world.treasures_in(World::START).is_empty();
    (!is_plain).then_some(
        "its first room has an obstacle or the treasure, and the assignment leaves open what then happens",
    )
}

/// `start` runs the game afresh, to be given these lines. Its first reply is what it prints before any of them.
pub(crate) fn examine<Replies: Iterator<Item = Reply>, Error>(
    world: &Arc<World>,
    spelling: &Spelling,
    budget: &mut Budget,
    mut start: impl FnMut(Vec<String>) -> Result<Replies, Error>,
) -> Result<Scorecard, Error> {
    let (texts, mut scorecard, mut hangs) = (Texts::of(world), Scorecard::default(), 0);
    for play in plays::plan(world, budget) {
        let lines = spelling.lines(world, &play);
        let replies = start(lines.clone())?;
        let mut replies =
            replies.inspect(|reply| hangs += usize::from(matches!(reply.stop, Some(Stop::Hung(_)))));
        let has_begun =
            Judge::new(world, &texts, &mut scorecard, lines, &mut replies).follow(&play, spelling);
        drop(replies);
        if hangs >= MOST_HANGS || !has_begun {
            break;
        }
    }
    Ok(scorecard)
}
