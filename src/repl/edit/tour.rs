//! A proof, played out step by step, so that it can be followed on a map.

use super::Edit;
use crate::check::{Wording, more_budget, moves_unknown};
use crate::game::Action;
use crate::prove::{Budget, BudgetExhausted, Prover, Winnable, needs_luck};
use crate::repl::command::{Refusal, Turn, refuse};
use crate::repl::host::Host;
use crate::repl::play::{Play, command_for};
use crate::repl::reply::Reply;
use crate::text::english::capitalized;
use crate::text::{Line, Role};
use serde::{Deserialize, Serialize};

/// Nobody steps through more.
const MOST_STEPS: usize = 5000;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Destination {
    Walkthrough,
    DeadEnd,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Stop {
    /// Empty at the start.
    command: String,
    room: u32,
    lines: Vec<Line>,
}

impl Edit {
    /// The error says why there is none.
    pub fn tour(&self, destination: Destination, host: &mut Host) -> Result<Vec<Stop>, Vec<Line>> {
        let (actions, moral) = self.route(destination, &mut host.budget()).map_err(|Refusal(why)| why)?;
        if needs_luck(&actions) {
            return Err(vec![Line::plain(
                "That play needs other luck than the seed gives, so it cannot be shown.",
            )]);
        }
        let (world, mut reply) = (self.world(), Reply::default());
        let mut play = Play::begin_trial(world.clone(), &[], &mut Turn::new("", &mut reply, host));
        let room = |play: &Play| world.number(play.game().room());
        // The first line tells a player how to get back to the editor.
        let mut stops =
            vec![Stop { command: String::new(), room: room(&play), lines: reply.lines.split_off(1) }];
        for &action in actions.iter().take(MOST_STEPS) {
            let (command, mut reply) = (command_for(world, action), Reply::default());
            play.hear(&mut Turn::new(&command, &mut reply, host));
            // A board that is drawn in text would bury the step.
            reply.lines.retain(|line| !line.is_on_board() && !line.spans().is_empty());
            stops.push(Stop { command, room: room(&play), lines: reply.lines });
        }
        let cut_short =
            || Line::advice(Role::Warning, "It goes on from here. `wend solve` prints the whole.");
        let last_word = (actions.len() > MOST_STEPS).then(cut_short).or(moral);
        stops.last_mut().expect("the start is a stop").lines.extend(last_word);
        Ok(stops)
    }

    /// The actions, and what is to be learnt from them.
    fn route(
        &self,
        destination: Destination,
        budget: &mut Budget,
    ) -> Result<(Vec<Action>, Option<Line>), Refusal> {
        let game = self.new_game()?;
        let prover = Prover::from_the_start(&game);
        let Winnable::Yes(proof) = prover.winnable(budget) else {
            return refuse("The world is not proved winnable, so there is nothing to step through.");
        };
        let unknown = |budget: &Budget| Line::plain(capitalized(&moves_unknown(budget)) + ".");
        if let Destination::Walkthrough = destination {
            return Ok((
                prover.walkthrough(&proof, budget).map_err(|BudgetExhausted| unknown(budget))?,
                None,
            ));
        }
        match prover.dead_ends(&proof, budget).as_deref() {
            Ok([first, ..]) => {
                let why = capitalized(&Wording(self.world()).dead_end(first).0) + ".";
                let actions = prover.way_into(first, budget).map_err(|BudgetExhausted| unknown(budget))?;
                Ok((actions, Some(Line::new(Role::Warning, why))))
            }
            Ok([]) => refuse("There is no dead end: a player can always still win."),
            Err(BudgetExhausted) => {
                refuse(format!("Whether there is a dead end is unknown; {}.", more_budget(budget)))
            }
        }
    }
}
