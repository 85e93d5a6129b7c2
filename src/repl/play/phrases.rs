//! An author's phrases at the prompt, and the standard commands that rules catch.

use super::commands::{self, COMMANDS, Verb};
use super::phrase_match::{Understood, authors_phrases, understand};
use super::sight::Sight;
use super::{Play, offers};
use crate::game::{Action, Event, command_for};
use crate::repl::command::{Outcome, Refusal, Turn};
use crate::repl::words::Words;
use crate::text::Line;
use crate::world::rules::{Part, Phrase, Thing, words};
use crate::world::{ItemId, World};

/// No phrase is looked for in more of a line than this.
const MOST_BYTES: usize = 4_000;
const MOST_BREAKS: usize = 32;

impl Play {
    /// `None` if the next words are no phrase, or are a standard command that no rule catches just now.
    pub(super) fn obey_phrase(&mut self, turn: &mut Turn) -> Option<Outcome> {
        self.world().rules().triggers().next().filter(|_| self.game().challenge().is_none())?;
        let (line, sight) = (turn.words.rest(), self.sight());
        let Some((end, understood)) = possible_ends(turn.words)
            .into_iter()
            .rev()
            .find_map(|end| Some((end, understand(&sight, &line[..end])?)))
        else {
            return self.fiddle(turn);
        };
        let phrase = match understood {
            Understood::Phrase(phrase) => phrase.clone(),
            Understood::Unclear { words, name, things } => {
                turn.words.advance(end);
                let [opening, typed, ending] =
                    [&words[..name.start], &words[name.clone()], &words[name.end..]]
                        .map(|words| words.join(" "));
                return Some(Err(self.ask_which(&opening, &typed, &ending, &things)));
            }
        };
        let (action, usual) = (Action::of(phrase.trigger), usual_meaning(&phrase, &line[..end]));
        let is_caught = self.is_caught(action);
        if !is_caught && usual.is_some() {
            return None;
        }
        self.it = phrase.things().next().or(self.it);
        if is_caught && usual == Some(Verb::Looking) && self.loses_its_roll(action, turn) {
            return None;
        }
        turn.words.advance(end);
        Some(if is_caught || self.game().is_over() {
            self.act(action, turn)
        } else {
            Err(self.in_vain(&phrase))
        })
    }

    /// Plays an action that is left to chance, if it is going to come to nothing.
    fn loses_its_roll(&mut self, action: Action, turn: &mut Turn) -> bool {
        let is_lost =
            self.game().stages_of(action).iter().any(|stage| stage.events.contains(&Event::Unanswered));
        if is_lost {
            self.act_quietly(action, turn);
            self.has_rolled = true;
        }
        is_lost
    }

    fn fiddle(&mut self, turn: &mut Turn) -> Option<Outcome> {
        let mut ahead = turn.words;
        let is_meant = ahead.skip(&command_for(self.world(), Action::Fiddle)) && ahead.is_at_break();
        if !is_meant || !self.is_caught(Action::Fiddle) {
            return None;
        }
        turn.words = ahead;
        Some(self.act(Action::Fiddle, turn))
    }

    fn in_vain(&self, phrase: &Phrase) -> Refusal {
        let attempt = offers::in_a_sentence(self.world(), phrase);
        Line::plain(match phrase.things().next() {
            Some(_) => format!("You try to {attempt}, but nothing comes of it just now."),
            None => format!("Nothing comes of \"{attempt}\" just now."),
        })
        .into()
    }

    pub(super) fn sight(&self) -> Sight<'_> {
        Sight::new(self.game(), self.it)
    }

    /// Whether a rule would answer it, given the luck.
    pub(super) fn is_caught(&self, action: Action) -> bool {
        let game = self.game();
        !game.is_over() && game.challenge().is_none() && game.state().rule_for(self.world(), action).is_some()
    }

    /// The phrase that is just this standard verb and this thing, if a rule would answer it.
    pub(super) fn caught_as(&self, verb: &str, thing: Option<Thing>) -> Option<Action> {
        let parts = Vec::from_iter([Part::Word(verb.into())].into_iter().chain(thing.map(Part::Thing)));
        let phrase = authors_phrases(self.world()).find(|phrase| phrase.parts == parts)?;
        Some(Action::of(phrase.trigger)).filter(|&action| !self.has_rolled && self.is_caught(action))
    }

    /// Takes the next words if they name a thing that the verb would refuse as usual, but a rule would answer.
    pub(super) fn caught_out_of_reach(
        &self,
        line: &mut Words,
        verb: &str,
        act_on: fn(ItemId) -> Action,
        is_in_reach: impl Fn(ItemId) -> bool,
    ) -> Option<Action> {
        self.world().rules().triggers().next()?;
        let (text, sight) = (line.rest(), self.sight());
        let ends = possible_ends(*line);
        let is_its_name = |thing: Thing, typed: &[String]| words(thing.name(self.world())) == typed;
        let meanings = ends.iter().rev().map(|&end| {
            let mut typed = words(&text[..end]);
            if verb == "take" && sight.meant(&typed).is_empty() {
                typed.pop_if(|word| word == "up");
            }
            let mut things = sight.meant(&typed);
            // Only a whole name runs on past an `and`.
            things.retain(|&thing| end == ends[0] || is_its_name(thing, &typed));
            (end, typed, things)
        });
        let (end, typed, mut things) = meanings.into_iter().find(|(.., things)| !things.is_empty())?;
        // Among things that look alike, an item's own name means that item, if anything would come of it.
        let is_singled_out = |&thing: &Thing| {
            let Thing::Item(item) = thing else { return false };
            let heals = verb == "use" && self.world().heals(item).is_some();
            is_its_name(thing, &typed) && (heals || self.is_caught(act_on(item)))
        };
        if things.iter().any(is_singled_out) {
            things.retain(is_singled_out);
        }
        if things.iter().any(|&thing| matches!(thing, Thing::Item(item) if is_in_reach(item))) {
            return None;
        }
        let actions = things.into_iter().map(|thing| match thing {
            Thing::Item(item) => act_on(item),
            _ => self.caught_as(verb, Some(thing)).unwrap_or(Action::Fiddle),
        });
        let rule_for = |action| self.game().state().rule_for(self.world(), action);
        let (_, action) =
            actions.filter_map(|action| Some((rule_for(action)?, action))).min_by_key(|pair| pair.0)?;
        line.advance(end);
        Some(action)
    }
}

/// Where in a line the first command might end, in order.
fn possible_ends(line: Words) -> Vec<usize> {
    line.breaks().take(MOST_BREAKS).filter(|&end| end <= MOST_BYTES).collect()
}

/// The kind of standard command that a phrase is too, if it makes sense as one.
fn usual_meaning(phrase: &Phrase, typed: &str) -> Option<Verb> {
    let mut rest = Words::new(typed);
    let verb = commands::verb_of(COMMANDS.take(&mut rest)?.1);
    let makes_sense = match verb {
        Verb::Looking | Verb::Moving => phrase.things().count() <= 1,
        Verb::Handling => matches!(phrase.parts[..], [_] | [_, Part::Thing(_)]),
        Verb::Meta => rest.is_at_break(),
        Verb::Other => false,
    };
    makes_sense.then_some(verb)
}

/// Whether the next word is one with which some phrase begins, or a synonym of one.
pub(super) fn starts_a_phrase(world: &World, mut line: Words) -> bool {
    if !world.rules().are_in_use {
        return false;
    }
    let verb = world.rules().verbs.plain_words(line.phrase()).into_iter().next().map(Part::Word);
    authors_phrases(world).any(|phrase| phrase.parts.first() == verb.as_ref())
}
