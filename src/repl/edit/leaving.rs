//! Leaving the editor, with or without the edits.

use super::Edit;
use crate::repl::command::{Outcome, Turn};

impl Edit {
    pub(super) fn quit(&mut self, turn: &mut Turn) -> Outcome {
        if turn.verb == "quit!" || !self.is_unsaved() {
            if self.is_unsaved() {
                self.give_up_draft(turn.host);
            }
            turn.reply.is_last = true;
            return Ok(());
        }
        let on_answer = |edit: &mut Self, answer: &str, turn: &mut Turn| {
            let commands: &[&str] = match answer.to_lowercase().as_str() {
                "y" | "yes" => {
                    edit.save(&mut turn.handed_to("save", ""))?;
                    edit.quit(&mut turn.handed_to("quit", ""))?;
                    &["save", "quit"]
                }
                "n" | "no" => {
                    edit.quit(&mut turn.handed_to("quit!", ""))?;
                    &["quit!"]
                }
                _ => &[],
            };
            turn.reply.on_one_line = Some(commands.iter().map(|&command| command.to_owned()).collect());
            Ok(())
        };
        self.ask(
            turn,
            "Save your edits first? (yes, no or cancel) ",
            "",
            "There are unsaved edits. `save` keeps them, and `quit!` leaves without them.",
            Box::new(on_answer),
        )
    }

    /// There turned out to be nowhere to leave for, so the edits need their draft again.
    pub fn stay(&mut self, turn: &mut Turn) {
        self.keep_draft(turn);
    }

    /// The input has ended. If it does so again at the question, the draft is left for next time.
    pub fn leave(&mut self, turn: &mut Turn) {
        if self.question.take().is_some() {
            if self.is_unsaved() {
                turn.remark("Your edits are not saved. They will be offered when you next edit this file.");
            }
            turn.reply.is_last = true;
        } else {
            self.carry_out(&mut turn.handed_to("quit", ""), Self::quit);
        }
    }
}
