//! An author's own question for the prover: can a player get to this, without ever that?

use super::{Wording, endings_with};
use crate::game::{Action, Game};
use crate::prove::{Budget, BudgetExhausted, Prover, Query};
use crate::world::World;
use crate::world::rules::{Condition, Lexicon};

pub(crate) struct Question(Query);

pub(crate) enum Reply {
    Play(Vec<Action>),
    /// A sentence that says why no play gets there.
    Never(String),
    Unknown,
}

impl Question {
    /// All the `goals` must hold at the end, and none of the `avoided` may ever hold. `ending` is some words from an
    /// ending's name or text. With no goal and no ending, the goal is the win. The error says what was not understood.
    pub fn new(
        world: &World,
        goals: &[String],
        avoided: &[String],
        ending: Option<&str>,
    ) -> Result<Self, String> {
        let lexicon = Lexicon::new(world);
        let read = |texts: &[String]| -> Result<Vec<Condition>, String> {
            let read = |text: &String| {
                lexicon.condition(text).map_err(|misfit| format!("{}; {}", misfit.message, misfit.help))
            };
            texts.iter().map(read).collect()
        };
        let endings = ending.map(|words| endings_with(world, words)).transpose()?.unwrap_or_default();
        let is_won = (goals.is_empty() && ending.is_none()).then_some(true);
        Ok(Self(Query { conditions: read(goals)?, avoided: read(avoided)?, endings, is_won }))
    }

    /// From a new game.
    pub fn answer(&self, game: &Game, budget: &mut Budget) -> Reply {
        match Prover::from_the_start(game).answer_by_the_seed(&self.0, budget) {
            Ok(Ok(play)) => Reply::Play(play),
            Ok(Err(shortfall)) => Reply::Never(Wording(game.world()).out_of_reach(shortfall.as_ref())),
            Err(BudgetExhausted) => Reply::Unknown,
        }
    }
}
