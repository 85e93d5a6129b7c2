//! Splits a line into commands, and hands each to its handler.

use super::commands::{COMMANDS, must_stand_alone, offered};
use super::miss::NOTHING;
use super::phrases::starts_a_phrase;
use super::{Play, moving, sentence};
use crate::repl::command::{Command, Outcome, Refusal, Turn, refuse};
use crate::repl::completion::Completions;
use crate::repl::host::Host;
use crate::repl::words::Words;
use crate::text::Line;
use crate::world::Direction;

impl Play {
    /// Carries out each command on a line. A refused one stops the rest, which counted on it.
    pub fn hear(&mut self, turn: &mut Turn) {
        if self.hear_author(turn) {
            return;
        }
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
        self.advise_author(turn);
        self.keep_game(turn);
    }

    pub fn completions(&self, host: &Host) -> Completions {
        let more_words = self.answer_words().unwrap_or_else(|| self.exit_names(host));
        let mut completions = COMMANDS.completions(self, host, more_words);
        if let Some(vocabulary) = &self.world().rules().vocabulary {
            self.complete_two_words(vocabulary, &mut completions);
        } else if self.has_rules() && self.game().challenge().is_none() {
            self.complete_phrases(&mut completions, &self.names_in_view(host));
        }
        completions
    }

    fn obey(&mut self, turn: &mut Turn) -> Outcome {
        self.has_rolled = false;
        let with_lead_ins = turn.words;
        sentence::skip_lead_ins(self.world(), &mut turn.words);
        let question = self.unfinished.take();
        if let Some(command) = question.and_then(|it| it.answered_by(self.world(), &mut turn.words)) {
            return self.obey_instead(&command, turn);
        }
        if let Some(outcome) = self.obey_in_challenge(turn) {
            return outcome;
        }
        // A phrase may itself begin with `please`.
        let start = turn.words;
        let has_lead_ins = with_lead_ins.rest() != start.rest();
        for from in has_lead_ins.then_some(with_lead_ins).into_iter().chain([start]) {
            turn.words = from;
            let is_two_words = self.world().rules().vocabulary.is_some();
            if let Some(outcome) =
                if is_two_words { self.obey_two_words(turn) } else { self.obey_phrase(turn) }
            {
                self.last_command = Some(from.up_to(turn.words).to_owned());
                return outcome;
            }
        }
        self.obey_built_in(turn)
    }

    fn obey_built_in(&mut self, turn: &mut Turn) -> Outcome {
        let (line, typed) = (turn.words.rest(), self.rest_of_command(&mut { turn.words }));
        if self.is_meant_as_a_phrase(typed) {
            turn.words.advance(typed.len());
            return Err(self.near_miss(typed).unwrap_or_else(|| Line::plain(NOTHING).into()));
        }
        let found = self.take_verb(&mut turn.words);
        let outcome = match found {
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
            None => return Err(self.not_understood(turn)),
        };
        if found.is_none_or(|(_, command)| command.names[0] != "again") {
            self.last_command = Some(line[..line.len() - turn.words.rest().len()].to_owned());
        }
        // Words left over belong to this command, as in `look around`; they are not a new one.
        if outcome.is_ok() {
            turn.words.phrase();
        }
        outcome
    }

    /// Takes the name of a built-in command, or an author's synonym for one. The longest wins.
    fn take_verb(&self, words: &mut Words) -> Option<(&'static str, &'static Command<Self>)> {
        let start = *words;
        let mut found = COMMANDS.take(words);
        for (verb, synonyms) in &self.world().extras().verbs {
            let mut meaning = Words::new(verb);
            let Some(command) = COMMANDS.take(&mut meaning).filter(|_| meaning.is_at_break()) else {
                continue;
            };
            // An old game's `hint` may mean its `help`. Ours must not be lost for that.
            let is_ours = |synonym: &str| {
                self.world().rules().vocabulary.is_some() && COMMANDS.take(&mut Words::new(synonym)).is_some()
            };
            for synonym in synonyms.iter().filter(|synonym| !synonym.trim().is_empty() && !is_ours(synonym)) {
                let mut ahead = start;
                if ahead.skip(synonym) && ahead.rest().len() <= words.rest().len() {
                    (*words, found) = (ahead, Some(command));
                }
            }
        }
        found
    }

    fn not_understood(&mut self, turn: &mut Turn) -> Refusal {
        let (line, is_authors) = (turn.words.rest(), starts_a_phrase(self.world(), turn.words));
        let typed = self.rest_of_command(&mut turn.words);
        let refusal = if is_authors { self.near_miss(typed) } else { self.unknown_verb(typed) };
        let verb = typed.split(' ').next().unwrap_or(line);
        refusal.unwrap_or_else(|| match self.world().rules().vocabulary {
            Some(_) => super::two_words::unknown_word(verb),
            None => offered(self).not_understood(verb, Direction::all().map(Direction::name)),
        })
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
