//! A challenge at the prompt. While one is on, a line is an answer unless it is one of a few commands.

use super::commands::COMMANDS;
use super::quoting::take_quoted;
use super::{Play, scene};
use crate::arcade::arena::Move;
use crate::arcade::{Answer, ChallengeState};
use crate::game::Action;
use crate::repl::arcade::challenge::{news, nudge, rules};
use crate::repl::command::{Outcome, Turn, refuse};
use crate::repl::words::Words;
use crate::text::{Line, Role};
use crate::world::Kind;

/// The commands that do nothing in the world, and so can be given in the middle of a challenge.
const STILL_OBEYED: &[&str] = &[
    "give up",
    "look",
    "examine",
    "inventory",
    "score",
    "goals",
    "intro",
    "map",
    "undo",
    "redo",
    "again",
    "restart",
    "save",
    "restore",
    "saves",
    "resume",
    "forget",
    "edit",
    "help",
    "quit",
];
/// What people put before an answer.
const LEAD_INS: &[&str] = &[
    "aim at",
    "aim",
    "throw dart at",
    "throw a dart at",
    "throw at",
    "throw",
    "deliver to",
    "go to",
    "go",
    "move",
];

impl Play {
    /// `None` if no challenge is on, or the next words are a command that works as ever.
    pub(super) fn obey_in_challenge(&mut self, turn: &mut Turn) -> Option<Outcome> {
        let attempt = self.game().challenge_state()?.1.clone();
        let mut ahead = turn.words;
        let command = COMMANDS.take(&mut ahead).map(|(_, command)| command.names[0]);
        let command = command.filter(|_| !is_the_customer(turn.words, &attempt));
        let (answer, rest) = answer_in(turn.words, &attempt);
        let is_alone = ahead.is_at_break();
        ahead.phrase();
        Some(match (answer, command) {
            (Ok(answer), _) => {
                (turn.words, self.last_command) = (rest, Some(answer.to_string()));
                self.answer(attempt, answer, turn)
            }
            (_, Some("hint")) => {
                (turn.words, self.last_command) = (ahead, Some("hint".into()));
                self.hint_in_challenge(&attempt, turn)
            }
            (_, Some("help")) if is_alone => {
                turn.words = ahead;
                turn.say(rules(&attempt));
                turn.remark("`look` shows the board and `hint` helps. You can also `give up`, `undo`, `save` or `quit`.");
                Ok(())
            }
            (_, Some(command)) if STILL_OBEYED.contains(&command) => return None,
            (Err(how), _) => {
                turn.words = rest;
                refuse(format!("You are in the middle of a game. {how} Or `give up`."))
            }
        })
    }

    /// The engine forgets an attempt as it ends, so the news comes from a copy.
    fn answer(&mut self, mut attempt: ChallengeState, answer: Answer, turn: &mut Turn) -> Outcome {
        attempt.answer(answer);
        turn.reply.lines.extend(news(&attempt));
        self.act_in_challenge(Action::Answer(answer), turn)
    }

    pub(super) fn give_up(&mut self, turn: &mut Turn) -> Outcome {
        match self.game().challenge_state() {
            Some(_) => self.act_in_challenge(Action::GiveUp, turn),
            None => refuse("There is no challenge to give up. You can ask for a `hint`, or `quit`."),
        }
    }

    fn act_in_challenge(&mut self, action: Action, turn: &mut Turn) -> Outcome {
        let outcome = self.act(action, turn);
        if self.game().challenge_state().is_none() && !self.game().is_over() {
            match outcome {
                // The board has pushed the room out of sight.
                Ok(()) => turn
                    .reply
                    .lines
                    .extend([Line::default().on_board()].into_iter().chain(scene::look(self.game()))),
                Err(_) => turn.remark("You can `try` again."),
            }
        }
        outcome
    }

    /// `try`: takes up a challenge here, or one that has been met next door.
    pub(super) fn attempt(&mut self, turn: &mut Turn) -> Outcome {
        let mut challenges: Vec<_> = self
            .obstacles_in_view()
            .filter(|&(_, obstacle)| self.world().obstacle(obstacle).challenge.is_some())
            .collect();
        challenges.sort_by_key(|&(_, obstacle)| Some(&obstacle) != self.hints.on_mind.last());
        match challenges.first() {
            Some(&(direction, _)) => self.act(direction.map_or(Action::Attempt, Action::Go), turn),
            None if self.obstacles_in_view().any(|(direction, obstacle)| {
                direction.is_none() && self.world().obstacle(obstacle).kind == Kind::Guard
            }) =>
            {
                self.act(Action::Attempt, turn)
            }
            None => refuse("You have met no challenge here."),
        }
    }

    /// A nudge, and then the answer.
    fn hint_in_challenge(&mut self, attempt: &ChallengeState, turn: &mut Turn) -> Outcome {
        let now = Some(self.game().actions().len());
        let is_second = std::mem::replace(&mut self.nudged_at, now) == now;
        let can_be_beaten =
            self.game().challenge_state().is_some_and(|(it, _)| self.world().obstacle(it).can_be_beaten());
        turn.say(match attempt.winning_answers().as_deref() {
            Some([next, ..]) if is_second => Line::plain("Type: ").and(Role::Command, next.to_string()),
            Some(_) => Line::plain(nudge(attempt)).and(Role::Aside, " (Ask again for the answer.)"),
            None if can_be_beaten => Line::advice(
                Role::Warning,
                "This try can no longer be won. `undo`, or `give up` and try again.",
            ),
            None => Line::advice(
                Role::Warning,
                "Nobody could meet these terms. `give up`, and look for another way.",
            ),
        });
        Ok(())
    }

    /// What Tab offers beside the commands, if a challenge is on.
    pub(super) fn answer_words(&self) -> Option<Vec<String>> {
        let (_, attempt) = self.game().challenge_state()?;
        Some(
            Move::ALL
                .map(Move::name)
                .into_iter()
                .filter(|word| attempt.parse(word).is_ok())
                .map(String::from)
                .collect(),
        )
    }
}

/// Customers have names such as G and Q, and a player who types one does not mean `again` or `quit`.
fn is_the_customer(mut words: Words, attempt: &ChallengeState) -> bool {
    let ChallengeState::Pizza(attempt) = attempt else { return false };
    let typed = words.phrase();
    attempt.pizza.waiting_names().iter().any(|name| name.eq_ignore_ascii_case(typed))
}

/// The answer that comes next, and the words after it. A comma or a full stop parts commands, but not before a digit.
fn answer_in<'a>(mut words: Words<'a>, attempt: &ChallengeState) -> (Result<Answer, String>, Words<'a>) {
    words.skip_any(LEAD_INS);
    if let Some(text) = take_quoted(&mut words) {
        return (attempt.parse(&text), words);
    }
    let text = words.rest();
    let is_in_a_pair = |&offset: &usize| {
        let after = text[offset..].trim_start();
        let number = after.strip_prefix(',').map(str::trim_start).or(after.strip_prefix('.'));
        number.is_some_and(|number| number.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
    };
    let end = words.breaks().find(|offset| !is_in_a_pair(offset)).unwrap_or(text.len());
    words.advance(end);
    (attempt.parse(&text[..end]), words)
}
