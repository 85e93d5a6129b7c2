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
        let version = self.editor.document().shared_text();
        let may_change_offer = self.recovery.concerns_other_sittings();
        let outcome = match self.question.take() {
            Some(question) => (question.on_answer)(self, turn.words.take_rest(), turn),
            None => self.obey(turn),
        };
        if let Err(Refusal(lines)) = outcome {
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
        COMMANDS.completions(self, host, self.directions(host))
    }

    /// Text runs to the end of the line, so only moves can be strung together.
    pub(super) fn obey(&mut self, turn: &mut Turn) -> Outcome {
        self.label = clipped(turn.words.rest(), 60).into_owned();
        while !turn.words.rest().is_empty() && !turn.words.rest().starts_with('#') {
            if let Some((verb, command)) = COMMANDS.take(&mut turn.words) {
                turn.verb = verb;
                if !command.usage.is_empty()
                    && !command.usage.contains(' ')
                    && !turn.words.rest().trim_end_matches('.').is_empty()
                {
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
