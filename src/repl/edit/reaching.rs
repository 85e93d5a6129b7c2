//! An author's own questions for the prover.

use super::Edit;
use super::naming::parts;
use super::unplaced::item_called;
use crate::check::{Question, Reply, more_budget};
use crate::game::moves_in;
use crate::prove::needs_luck;
use crate::repl::command::{Outcome, Refusal, Turn};
use crate::repl::play::command_for;
use crate::text::english::{capitalized, count};
use crate::text::{Line, Role};
use crate::world::rules::Lexicon;

impl Edit {
    pub(super) fn reach(&mut self, turn: &mut Turn) -> Outcome {
        let (game, mut budget) = (self.new_game()?, turn.host.budget());
        match self.question_in(turn.words.take_rest())?.answer(&game, &mut budget) {
            Reply::Play(actions) if actions.is_empty() => {
                turn.say(Line::new(Role::Good, "Yes, at the start."))
            }
            Reply::Play(mut actions) => {
                let luck =
                    if needs_luck(&actions) { ", but with other luck than the seed gives" } else { "" };
                actions.retain(|action| action.is_typed());
                turn.say(
                    Line::new(Role::Good, "Yes")
                        .then(format!(", in {}{luck}:", count(moves_in(&actions), "move"))),
                );
                let commands: Vec<_> =
                    actions.into_iter().map(|action| command_for(self.world(), action)).collect();
                turn.say(Line::plain(format!("  {}", commands.join(". "))).hanging(2));
            }
            Reply::Never(why) => turn.say(Line::new(Role::Error, "No").then(format!(": {why}."))),
            Reply::Unknown => turn.say(Line::plain(format!("That is unknown; {}.", more_budget(&budget)))),
        }
        Ok(())
    }

    fn question_in(&self, typed: &str) -> Result<Question, Refusal> {
        let (mut goals, mut avoided, mut ending) = (Vec::new(), Vec::new(), None);
        let parts = parts(typed);
        for part in parts.iter().filter(|part| !part.is_empty()) {
            if let Some(words) = part.strip_prefix("ending ") {
                ending = Some(words.trim());
            } else if let Some(condition) = part.strip_prefix("without ") {
                avoided.push(self.loose_condition(condition.trim())?);
            } else {
                goals.push(self.loose_condition(part)?);
            }
        }
        Question::new(self.world(), &goals, &avoided, ending).map_err(|why| {
            let stop = if why.ends_with('?') { "" } else { "." };
            Line::plain(capitalized(&why) + stop).into()
        })
    }

    /// A room alone stands for being there, and an item alone for carrying it.
    fn loose_condition(&self, part: &str) -> Result<String, Refusal> {
        let (condition, lexicon) = (self.condition(part)?, Lexicon::new(self.world()));
        if lexicon.condition(&condition).is_ok() {
            return Ok(condition);
        }
        if lexicon.room(&condition).is_ok() {
            return Ok(format!("player is in {condition}"));
        }
        let item = item_called(&self.editor.document().outline(), self.editor.here, &condition);
        Ok(item.map_or(condition, |(name, _)| format!("{name} is carried")))
    }
}
