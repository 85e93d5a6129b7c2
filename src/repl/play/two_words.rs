//! The prompt of a two-word game. Its own words come first, and longer sentences are cut down to them.

use super::commands::{COMMANDS, Verb, verb_of};
use super::several::ALL;
use super::sight::{JOINING_WORDS, PRONOUNS};
use super::{Play, offers};
use crate::game::Action;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::completion::Completions;
use crate::repl::words::Words;
use crate::text::{Line, Role, clipped, without_backticks};
use crate::world::Direction;
use crate::world::name::fold_words;
use crate::world::rules::{Thing, Vocabulary, verbs, words};

impl Play {
    /// `None` if the next command is wend's own, or has no verb that the game knows.
    pub(super) fn obey_two_words(&mut self, turn: &mut Turn) -> Option<Outcome> {
        let world = self.game().world().clone();
        let vocabulary = world.rules().vocabulary.as_ref().filter(|_| self.game().challenge().is_none())?;
        let mut ahead = turn.words;
        let command = ahead.phrase();
        let (typed_verb, rest) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        let is_an_exit = |way| typed_verb.len() == 1 || world.exit(self.game().room(), way).is_some();
        if rest.is_empty() && Direction::named(typed_verb).is_some_and(is_an_exit) {
            return None;
        }
        let verb = known_form(vocabulary, typed_verb)?;
        let noun = self.noun_in(vocabulary, verb, rest.trim());
        let action = self.game().state().action_in_two_words(&world, verb, &noun)?;
        if self.is_meant_for_wend(vocabulary, turn.words, &noun, action) {
            return None;
        }
        turn.words = ahead;
        let is = |word| vocabulary.verbs.find(verb) == Some(word);
        if (is(vocabulary.take) || is(vocabulary.drop)) && ALL.contains(&&*rest.trim().to_lowercase()) {
            return Some(self.handle_all(is(vocabulary.take), turn));
        }
        self.last_noun = noun;
        Some(match action {
            Action::Fiddle if rest.is_empty() && verbs::LOOK.contains(&verb) => {
                self.idle(turn, Self::show_room)
            }
            // The game counts on a window that shows the room, so its own answer is only "nothing special".
            Action::Say(_) if rest.is_empty() && verbs::LOOK.contains(&verb) && self.only_remarks(action) => {
                self.show_room(turn);
                self.act(action, turn)
            }
            Action::Fiddle if verbs::WAIT.contains(&verb) && !self.is_caught(action) => self.wait(turn),
            Action::Fiddle if verbs::INVENTORY.contains(&verb) => {
                self.idle(turn, |play, turn| play.show_inventory(turn))
            }
            _ => self.act(action, turn),
        })
    }

    /// Where the game has nothing to say to a look, wend does. The turn passes all the same.
    fn idle(&mut self, turn: &mut Turn, show: impl Fn(&Self, &mut Turn)) -> Outcome {
        show(self, turn);
        self.act(Action::Wait, turn)
    }

    /// Whether the rule that answers, if any does, neither changes anything nor shows the room itself.
    fn only_remarks(&self, action: Action) -> bool {
        let rules = self.world().rules();
        let rule = self.game().state().rule_for(self.world(), action);
        rule.is_none_or(|rule| !rules[rule].acts() && rules[rule].views.is_empty())
    }

    /// The one word that stands for all that follows the verb.
    fn noun_in(&self, vocabulary: &Vocabulary, verb: &str, rest: &str) -> String {
        let is_known = |word: &str| vocabulary.nouns.find(word).is_some();
        if !rest.contains(char::is_whitespace) && is_known(rest) && !PRONOUNS.contains(&rest) {
            return rest.into();
        }
        let mut typed = words(rest);
        while typed.len() > 1 && JOINING_WORDS.contains(&&*typed[0]) {
            typed.remove(0);
        }
        if typed.len() == 1 && PRONOUNS.contains(&&*typed[0]) {
            return self.last_noun.clone();
        }
        let of_a_thing = |thing| match thing {
            Thing::Item(item) => {
                vocabulary.noun_of(item).map(|noun| vocabulary.nouns.spelling(noun).to_owned())
            }
            _ => None,
        };
        let mut nouns = Vec::from_iter(self.sight().meant(&typed).into_iter().filter_map(of_a_thing));
        nouns.extend(typed.iter().filter(|word| is_known(word)).cloned());
        let action = |noun: &str| self.game().state().action_in_two_words(self.world(), verb, noun);
        let makes_a_difference = nouns.iter().find(|noun| action(noun) != action(""));
        makes_a_difference.or(nouns.first()).or(typed.last()).cloned().unwrap_or_default()
    }

    /// `undo` is not cut down to a game's `undress`, and `go to` is more than `go`.
    fn is_meant_for_wend(&self, vocabulary: &Vocabulary, line: Words, noun: &str, action: Action) -> bool {
        let Some((_, command)) = COMMANDS.take(&mut { line }) else { return false };
        let (verb, noun) = (vocabulary.verbs.find(line.first()), vocabulary.nouns.find(noun));
        let names_it = noun.and_then(|noun| vocabulary.phrase(verb?, Some(noun))).is_some();
        let is_games_own =
            verb.is_some_and(|verb| fold_words(vocabulary.verbs.spelling(verb)) == fold_words(line.first()));
        let rule = self.game().state().rule_for(self.world(), action).filter(|_| is_games_own);
        let acts = rule.is_some_and(|rule| self.world().rules()[rule].acts());
        match verb_of(command) {
            Verb::Meta if names_it || acts => false,
            Verb::Meta if ["help", "score"].contains(&command.names[0]) => rule.is_none(),
            // These take any words, as in `save game`.
            Verb::Meta => noun.is_none() || ["save", "restore", "quit"].contains(&command.names[0]),
            Verb::Moving if command.names[0] == "go to" => !self.is_caught(action),
            Verb::Moving if command.names[0] == "back" => !names_it,
            _ => false,
        }
    }

    /// Each takes a turn of its own.
    fn handle_all(&mut self, is_taking: bool, turn: &mut Turn) -> Outcome {
        let (game, room) = (self.game(), self.game().room());
        let mut items: Vec<_> =
            if is_taking { game.items_here().collect() } else { game.inventory().collect() };
        items.retain(|&item| !game.world().is_fixed(item));
        if items.is_empty() {
            return refuse(if is_taking {
                "There is nothing here to take."
            } else {
                "You have nothing to drop."
            });
        }
        for item in items {
            if self.game().room() == room && !self.game().is_over() {
                self.act(if is_taking { Action::Take(item) } else { Action::Drop(item) }, turn)?;
            }
        }
        Ok(())
    }

    /// The game's verbs, each with the things in view.
    pub(super) fn complete_two_words(&self, vocabulary: &Vocabulary, completions: &mut Completions) {
        let sight = self.sight();
        let names = sight.things().map(|thing| offers::typed_name(&sight, thing));
        let verbs = vocabulary.verbs.spellings().to_vec();
        completions.commands.extend(verbs.iter().cloned());
        completions.arguments.insert(0, (verbs, names.collect()));
    }
}

/// `help` is likely to be the game's own, so it is not the advice.
pub(super) fn unknown_word(verb: &str) -> Refusal {
    let verb = without_backticks(&clipped(verb, 30));
    Line::advice(Role::Plain, format!("I don't know how to \"{verb}\". `?` lists wend's own commands."))
        .into()
}

/// The verb itself, or else a word of the game's for the standard verb that it is: `look` for `x`.
fn known_form<'a>(vocabulary: &Vocabulary, verb: &'a str) -> Option<&'a str> {
    let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(verb));
    let others: &[&str] = match verb {
        _ if is(verbs::EXAMINE) => &["examine", "look"],
        _ if is(verbs::LOOK) => &["look"],
        _ if is(verbs::TAKE) => &["get", "take"],
        _ if is(verbs::INVENTORY) => &["inventory"],
        _ if is(verbs::DROP) => &["drop"],
        _ if is(verbs::GO) => &["go"],
        _ => &[],
    };
    let is_known =
        |word: &&str| vocabulary.verbs.find(word).is_some() || vocabulary.direction(word).is_some();
    [verb].into_iter().chain(others.iter().copied()).find(is_known)
}
