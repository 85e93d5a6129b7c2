//! Hands each line to the command that it names, or to the question that it answers.

use super::Edit;
use super::commands::COMMANDS;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::completion::Completions;
use crate::repl::host::Host;
use crate::text::clipped;
use crate::world::Direction;
use std::sync::Arc;

impl Edit {
    pub fn hear(&mut self, turn: &mut Turn) {
        match self.question.take() {
            Some(question) => {
                self.carry_out(turn, |edit, turn| (question.on_answer)(edit, turn.words.take_rest(), turn))
            }
            None => self.carry_out(turn, Self::obey),
        }
    }

    /// `save`, as typed while the world is being tried.
    pub fn save_from_trial(&mut self, turn: &mut Turn) {
        self.carry_out(turn, Self::save);
    }

    /// Runs a command, and then keeps the draft and the offer of older ones up to date.
    pub(super) fn carry_out(&mut self, turn: &mut Turn, run: impl FnOnce(&mut Self, &mut Turn) -> Outcome) {
        let version = self.editor.document().shared_text();
        let may_change_offer = self.recovery.concerns_other_sittings();
        if let Err(Refusal(lines)) = run(self, turn) {
            turn.reply.lines.extend(lines);
            turn.reply.has_failed = true;
        }
        if !Arc::ptr_eq(&version, &self.editor.document().shared_text()) {
            self.fixes = None;
            self.keep_draft(turn);
        }
        if may_change_offer && !turn.reply.is_last {
            self.review_offer(turn);
        }
    }

    pub fn completions(&self, host: &Host) -> Completions {
        match &self.question {
            Some(question) if question.offers_words => Completions::anywhere(self.rule_words(host)),
            Some(_) => Completions::default(),
            None => COMMANDS.completions(self, host, self.directions(host)),
        }
    }

    /// Text runs to the end of the line, so only moves can be strung together.
    fn obey(&mut self, turn: &mut Turn) -> Outcome {
        self.label = clipped(turn.words.rest(), 60).into_owned();
        while !turn.words.rest().is_empty() && !turn.words.rest().starts_with('#') {
            if let Some((verb, command)) = COMMANDS.take(&mut turn.words) {
                turn.verb = verb;
                if command.stands_alone && !turn.words.rest().trim_end_matches('.').is_empty() {
                    return refuse(format!(
                        "Nothing follows `{verb}`. The editor takes one command to a line."
                    ));
                }
                return (command.run)(self, turn);
            }
            if Direction::named(turn.words.first()).is_none() {
                return Err(
                    COMMANDS.not_understood(turn.words.first(), Direction::all().map(Direction::name))
                );
            }
            self.go(turn)?;
            turn.words.skip_separators();
        }
        Ok(())
    }
}
