//! What an author can ask while trying a world: `flags`, `why`, and `rule`.

mod accounts;
mod phrasing;

use super::Play;
use super::commands::COMMANDS;
use super::moving::spoken_direction;
use crate::game::Game;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::reply::Switch;
use crate::repl::words::Words;
use crate::text::{Line, Role};
use crate::world::RuleId;
use crate::world::rules::{Quantity, Trigger, words};
use accounts::{account_of, prospect, shut_lock};
use phrasing::{as_a_phrase, rules_worded_like};
use serde::Serialize;

const HELP: &str = "While trying the world: `flags` shows the flags and counters, `why` says which rule took your last command and why others did not, and `rule` makes that command a rule for this room.";

/// The last line that was typed as a player, and how many actions had been played before it.
#[derive(Clone)]
pub(super) struct LastLine {
    /// Its last command.
    text: String,
    actions_before: usize,
}

/// What the page shows an author beside the game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TrialView {
    /// Each flag and counter, with its value in words.
    values: Vec<(String, String)>,
    /// The last line, as a rule's phrase.
    phrase: Option<String>,
}

impl Play {
    /// Whether the line was one of the author's commands. Any other is remembered, to be asked about.
    pub(super) fn hear_author(&mut self, turn: &mut Turn) -> bool {
        if !self.is_trial || turn.words.rest().is_empty() || turn.words.rest().starts_with('#') {
            return false;
        }
        let (line, mut rest) = (turn.words.rest(), turn.words);
        let is_the_worlds_own = !rules_worded_like(self.world(), line).is_empty();
        let outcome = match line.to_lowercase().trim_end_matches('?') {
            "flags" | "counters" if !is_the_worlds_own => self.show_flags(turn),
            "why" | "why not" if !is_the_worlds_own => self.explain_last_line(turn),
            _ if is_the_worlds_own => return self.remember(line),
            _ if rest.skip("rule") => self.make_rule(rest.rest(), turn),
            _ if rest.skip_any(&["why not", "why"]) => {
                rest.skip("rule");
                self.explain_rule(rest.rest(), turn)
            }
            _ => return self.remember(line),
        };
        if let Err(Refusal(lines)) = outcome {
            turn.reply.lines.extend(lines);
        }
        true
    }

    /// After a line has been played: points out the author's commands where they would help.
    pub(super) fn advise_author(&self, turn: &mut Turn) {
        let Some(last) = self.last_line.as_ref().filter(|_| turn.host.is_interactive) else { return };
        let mut typed = Words::new(&last.text);
        let is_standard = spoken_direction(typed.first()).is_some()
            || COMMANDS.take(&mut typed).is_some_and(|(_, command)| !command.usage.is_empty());
        if last.text.eq_ignore_ascii_case("help") {
            turn.remark(HELP);
        } else if last.actions_before == self.game().actions().len() && !is_standard {
            let has_rules = !rules_worded_like(self.world(), &last.text).is_empty();
            turn.remark(if has_rules {
                "(`why` says why no rule fired.)"
            } else {
                "(`rule` makes that a rule for this room.)"
            });
        }
    }

    pub(super) fn trial_view(&self) -> Option<TrialView> {
        let phrase = self.last_line.as_ref().map(|last| as_a_phrase(self.game(), &last.text));
        self.is_trial.then(|| TrialView { values: values(self.game()), phrase })
    }

    fn remember(&mut self, line: &str) -> bool {
        let actions_before = self.game().actions().len();
        // A comma or an "and" may belong to a phrase, so only a full stop or a semicolon parts commands here.
        let text =
            line.trim_end_matches(['.', ';']).rsplit(['.', ';']).next().unwrap_or(line).trim().to_owned();
        self.last_line = Some(LastLine { text, actions_before });
        false
    }

    fn show_flags(&self, turn: &mut Turn) -> Outcome {
        let values = values(self.game());
        if values.is_empty() {
            return refuse("This world has no flags or counters.");
        }
        let line = |(name, value)| Line::plain(name).and(Role::Aside, ": ").and(Role::Item, value);
        turn.reply.lines.extend(values.into_iter().map(line));
        Ok(())
    }

    fn make_rule(&self, parts: &str, turn: &mut Turn) -> Outcome {
        let Some(last) = &self.last_line else {
            return refuse(
                "First type what a player would, such as `pull lever`. Then `rule` makes a rule of it.",
            );
        };
        let phrase = as_a_phrase(self.game(), &last.text);
        turn.reply.switch = Some(Switch::MakeRule { phrase, parts: parts.to_owned() });
        Ok(())
    }

    fn explain_last_line(&self, turn: &mut Turn) -> Outcome {
        let Some(last) = &self.last_line else {
            return refuse("Type a command first, or name a rule, as in `why 3`.");
        };
        let mut game = self.game().clone();
        let actions = game.rewind(last.actions_before.min(self.game().actions().len()));
        let mut accounts = Vec::new();
        for action in actions {
            let (before, events) = (game.clone(), game.act(action));
            accounts.extend(account_of(&before, action, &events));
        }
        // A command that was refused has left no action, and has changed nothing.
        let way = last.text.split_whitespace().last().and_then(spoken_direction);
        let mut rules = rules_worded_like(self.world(), &last.text);
        rules.extend(way.iter().flat_map(|&way| self.world().rules().naming(Trigger::Go(way))));
        for rule in rules {
            if accounts.iter().all(|(told, _)| *told != rule) {
                accounts.push((rule, prospect(self.game(), rule)));
            }
        }
        let lock = way.and_then(|way| shut_lock(self.game(), way));
        let lines: Vec<_> = accounts.into_iter().map(|(_, line)| line).chain(lock).collect();
        if lines.is_empty() {
            return refuse("No rule has the words of your last command. `rule` makes one.");
        }
        turn.reply.lines.extend(lines);
        Ok(())
    }

    fn explain_rule(&self, typed: &str, turn: &mut Turn) -> Outcome {
        let world = self.world();
        let is_meant = |&rule: &RuleId| {
            let name = world.written(rule).name.as_deref();
            typed == (rule.index() + 1).to_string() || name.is_some_and(|name| words(name) == words(typed))
        };
        let mut rules = Vec::from_iter(world.rules().iter().map(|(rule, _)| rule).find(is_meant));
        if rules.is_empty() {
            rules = rules_worded_like(world, typed);
        }
        if rules.is_empty() {
            return refuse(
                "There is no such rule. Give its number, its name or its phrase, or say just `why`.",
            );
        }
        turn.reply.lines.extend(rules.into_iter().map(|rule| prospect(self.game(), rule)));
        Ok(())
    }
}

fn values(game: &Game) -> Vec<(String, String)> {
    let (world, state) = (game.world(), game.state());
    let flags = world.rules().flags().map(|(id, flag)| {
        (flag.name.clone(), if state.flags.contains(&id) { "set" } else { "clear" }.to_owned())
    });
    let counters = world.counters().map(|id| {
        let (name, counter) = world.counter(id);
        (name.to_owned(), format!("{} of {}", state.shown_amount(world, Quantity::Counter(id)), counter.max))
    });
    flags.chain(counters).collect()
}
