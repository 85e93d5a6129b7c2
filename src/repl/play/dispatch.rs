//! Splits a line into commands, and hands each to its handler.

use super::commands::{COMMANDS, must_stand_alone};
use super::{Play, moving, sentence};
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::completion::Completions;
use crate::repl::host::Host;
use crate::repl::words::Words;
use crate::world::Direction;

impl Play {
    /// Carries out each command on a line. A refused one stops the rest, which counted on it.
    pub fn hear(&mut self, turn: &mut Turn) {
        turn.words.skip_separators();
        while !turn.words.rest().is_empty()
            && !turn.reply.is_last
            && turn.reply.switch.is_none()
            && !turn.words.rest().starts_with('#')
        {
            let outcome = self.obey(turn);
            self.timeline.end_turn();
            turn.reply.is_last |= self.game().is_won() && !self.is_trial;
            if let Err(Refusal(lines)) = outcome {
                turn.reply.lines.extend(lines);
                turn.words.phrase();
                turn.words.skip_separators();
                if !turn.words.rest().is_empty() {
                    turn.remark("(The rest of that line was skipped.)");
                }
                break;
            }
            turn.words.skip_separators();
        }
        self.keep_game(turn);
    }

    pub fn completions(&self, host: &Host) -> Completions {
        COMMANDS.completions(self, host, self.answer_words().unwrap_or_else(|| self.exit_names(host)))
    }

    fn obey(&mut self, turn: &mut Turn) -> Outcome {
        sentence::skip_lead_ins(&mut turn.words);
        if let Some(command) = self.unfinished.take().and_then(|it| it.answered_by(&mut turn.words)) {
            return self.obey_instead(&command, turn);
        }
        let line = turn.words.rest();
        if let Some(outcome) = self.obey_in_challenge(turn) {
            return outcome;
        }
        let outcome = match COMMANDS.take(&mut turn.words) {
            Some((verb, command)) => {
                if must_stand_alone(verb, command) {
                    sentence::stands_alone(verb, turn)?;
                }
                turn.verb = verb;
                (command.run)(self, turn)
            }
            None if moving::spoken_direction(turn.words.first()).is_some() => {
                sentence::letter_stands_alone(turn)?;
                self.go(turn)
            }
            None => {
                return Err(COMMANDS.not_understood(
                    turn.words.phrase().split(' ').next().unwrap_or(line),
                    Direction::all().map(Direction::name),
                ));
            }
        };
        if COMMANDS.take(&mut Words::new(line)).is_none_or(|(_, command)| command.names[0] != "again") {
            self.last_command = Some(line[..line.len() - turn.words.rest().len()].to_owned());
        }
        // Words left over belong to this command, as in `look around`; they are not a new one.
        if outcome.is_ok() {
            turn.words.phrase();
        }
        outcome
    }

    fn obey_instead(&mut self, command: &str, turn: &mut Turn) -> Outcome {
        self.obey(&mut Turn::new(command, turn.reply, turn.host))
    }

    pub(super) fn again(&mut self, turn: &mut Turn) -> Outcome {
        match self.last_command.clone() {
            Some(command) => self.obey_instead(&command, turn),
            None => refuse("There is no command to repeat yet."),
        }
    }
}
