//! A command that no phrase fits, and each thing that can be amiss with it.

use super::commands::COMMANDS;
use super::offers::{filled, is_bare, literals, the_thing, typed_name};
use super::phrase_match::{GIVING, authors_phrases};
use super::question::Question;
use super::sight::{JOINING_WORDS, PRONOUNS, Sight};
use super::{Play, scene};
use crate::repl::fit::mentions;
use crate::repl::words::Words;
use crate::text::english::{list, the};
use crate::text::{Line, Role, clipped, nearest, without_backticks};
use crate::world::rules::{Part, Phrase, Thing, Trigger, words};

/// No more of a command than this is looked into.
pub(super) const LONGEST_COMMAND: usize = 200;
const MOST_SUGGESTED: usize = 3;
pub(super) const NOTHING: &str = "Nothing comes of that.";

/// A command, taken apart.
pub(super) struct Miss<'a> {
    play: &'a Play,
    pub sight: Sight<'a>,
    /// As typed.
    pub verb: String,
    /// With the verb in its usual form.
    pub words: Vec<String>,
    /// The words that could be names, each with the things that it fits. A topic of talk is left out.
    pub names: Vec<(String, Vec<Thing>)>,
    /// The author's phrases with this verb, but for the secret ones.
    pub with_its_verb: Vec<&'a Phrase>,
}

impl<'a> Miss<'a> {
    pub fn new(play: &'a Play, command: &str) -> Option<Self> {
        let (world, command) = (play.world(), clipped(command, LONGEST_COMMAND));
        if !world.rules().are_in_use {
            return None;
        }
        let (sight, plain) = (play.sight(), world.rules().verbs.plain_words(&command));
        let plain = with_the_recipient_last(&sight, plain);
        let (verb, rest) = plain.split_first()?;
        let has_its_verb = |phrase: &&Phrase| begins_with(phrase, verb);
        let with_its_verb =
            authors_phrases(world).filter(has_its_verb).filter(|it| !world.is_secret(it)).collect();
        let before_a_topic = rest.split(|word| word == "about").next().unwrap_or(rest);
        let stretches = match sight.meant(rest).is_empty() {
            true => before_a_topic.split(|word| JOINING_WORDS.contains(&&**word)).collect(),
            false => vec![rest],
        };
        let names = stretches.into_iter().filter(|name| !name.is_empty());
        let meaning = |name: &[String]| {
            let (typed, things) = (name.join(" "), sight.meant(name));
            let is_a_guess = PRONOUNS.contains(&&*typed) && things.len() > 1;
            (typed, if is_a_guess { Vec::new() } else { things })
        };
        let names = names.map(meaning).collect();
        let verb = words(&command).into_iter().next()?;
        Some(Self { play, sight, verb, names, with_its_verb, words: plain })
    }

    pub fn misspelt_phrase(&self) -> Option<Line> {
        let open = self.play.open_phrases().into_iter().filter(|it| matches!(it.trigger, Trigger::Phrase(_)));
        let literal = open.filter(|phrase| is_bare(phrase));
        let known: Vec<_> = literal.map(|phrase| (words(&phrase.spelling), phrase)).collect();
        // Word by word, or a long phrase would pass for any other that begins like it.
        let is_like =
            |(typed, word): (&String, &String)| typed == word || nearest(typed, [(&**word, ())]).is_some();
        let (_, phrase) = known.iter().find(|(words, _)| {
            words.len() == self.words.len() && self.words.iter().zip(words).all(is_like)
        })?;
        Some(Line::advice(Role::Plain, format!("Did you mean {}?", self.to_type(phrase))))
    }

    pub fn other_wording(&self, has_its_verb: bool) -> Option<Line> {
        let phrases = self.suggestions(has_its_verb)?;
        let is_typed = |part: &Part| !matches!(part, Part::Word(word) if !self.words.contains(word) && !JOINING_WORDS.contains(&&**word));
        let is_a_slip = has_its_verb && self.apt_phrases(true).iter().all(|it| it.parts.iter().all(is_typed));
        let advice = if is_a_slip {
            format!("Did you mean {phrases}?")
        } else {
            format!("{NOTHING} You might try {phrases}.")
        };
        Some(Line::advice(Role::Plain, advice))
    }

    pub fn suggestions(&self, has_its_verb: bool) -> Option<String> {
        let apt = self.apt_phrases(has_its_verb).into_iter();
        let commands = indexmap::IndexSet::<_>::from_iter(apt.map(|phrase| self.to_type(phrase)));
        (!commands.is_empty()).then(|| list(commands.into_iter().take(MOST_SUGGESTED), "or"))
    }

    /// Those that name just the things that were named.
    fn apt_phrases(&self, has_its_verb: bool) -> Vec<&Phrase> {
        let is_named = |thing| self.names.iter().any(|(_, things)| things.contains(&thing));
        let is_apt = |phrase: &&Phrase| match phrase.things().count() {
            0 => self.names.iter().any(|(name, _)| mentions(&phrase.spelling, name)),
            count => count == self.names.len() && phrase.things().all(is_named),
        };
        let is_worth_saying = |phrase: &&Phrase| match phrase.trigger {
            Trigger::Phrase(_) => !matches!(&phrase.parts[..], [Part::Word(verb), _] if verb == "examine"),
            trigger => matches!(trigger, Trigger::Use(_)),
        };
        let mut phrases = if has_its_verb { self.play.open_phrases() } else { self.play.main_phrases() };
        phrases.retain(|phrase| !has_its_verb || begins_with(phrase, &self.words[0]));
        phrases
            .into_iter()
            .filter(is_apt)
            .filter(is_worth_saying)
            .filter(|it| self.play.has_a_use_here(it))
            .collect()
    }

    fn to_type(&self, phrase: &Phrase) -> String {
        format!("`{}`", without_backticks(&filled(phrase, |thing| typed_name(&self.sight, thing))))
    }

    pub fn unseen_thing(&self) -> Option<Line> {
        let (game, world) = (self.play.game(), self.play.world());
        // After `say` or `type`, words need not be names.
        let most_things = self.with_its_verb.iter().map(|phrase| phrase.things().count()).max();
        let takes_things = COMMANDS.take(&mut Words::new(&self.verb)).is_some() && self.verb != "say";
        let names = self.names.iter().take(most_things.unwrap_or(takes_things.into()));
        let (name, _) = names.into_iter().find(|(_, things)| things.is_empty())?;
        if PRONOUNS.contains(&&**name) {
            return Some(Line::plain("I am not sure what you mean by that. Give its name."));
        }
        let is_there = !game.is_dark() && self.play.is_in_description(name);
        let is_oneself = ["me", "myself", "self", "all", "everything"].contains(&&**name);
        if is_there || is_oneself || self.play.is_in_view(name) {
            return Some(Line::plain(NOTHING));
        }
        let likely = self.play.likely_in_view(name).filter(|&thing| game.state().can_see(world, thing));
        Some(if game.is_dark() && likely.is_none() {
            Line::plain(scene::DARK)
        } else {
            self.play.not_here(name, likely)
        })
    }

    /// Asks for the next thing, whether or not the first is the right one.
    pub fn missing_thing(&self) -> Option<(Line, Question)> {
        let world = self.play.world();
        let counts = || self.with_its_verb.iter().map(|phrase| phrase.things().count());
        let wants_more = |phrase: &&&Phrase| phrase.things().count() > self.names.len();
        let is_about_it = |phrase: &&&Phrase| {
            phrase.things().zip(&self.names).all(|(thing, (_, things))| things.contains(&thing))
        };
        let fitting = self.with_its_verb.iter().filter(wants_more).find(is_about_it);
        let any = self
            .with_its_verb
            .iter()
            .find(wants_more)
            .filter(|_| counts().all(|count| count != self.names.len()));
        let literals = literals(fitting.or(any)?);
        let (mut asked, mut opening) = (vec![literals[0].clone()], vec![literals[0].clone()]);
        for (name, literal) in self.names.iter().zip(&literals[1..]) {
            asked.extend([self.said_back(name)?, literal.clone()]);
            opening.extend([name.0.clone(), literal.clone()]);
        }
        let ending = if literals.len() == self.names.len() + 2 { &literals[literals.len() - 1] } else { "" };
        let what = if ["talk", "ask"].contains(&&*self.words[0]) { "Who" } else { "What" };
        let names = self.sight.things().map(|thing| thing.shown(world));
        let question = Question::new(&opening.join(" "), "", ending, names);
        Some((Line::plain(format!("{what} do you want to {}?", asked.join(" ").trim_end())), question))
    }

    /// The names of one piece of scenery may be as unlike as a ladder and a loaf, so the typed one is kept.
    fn said_back(&self, (typed, things): &(String, Vec<Thing>)) -> Option<String> {
        let (world, thing) = (self.play.world(), *things.first()?);
        let as_typed = thing.other_words(world).into_iter().find(|name| words(name).join(" ") == *typed);
        let name = as_typed.filter(|_| matches!(thing, Thing::Scenery(..)));
        Some(name.map_or_else(|| the_thing(world, thing), the))
    }

    pub fn wrong_thing(&self) -> Option<Line> {
        let world = self.play.world();
        let named: Vec<_> = self.names.iter().filter_map(|name| self.said_back(name)).collect();
        let has_as_many = |phrase: &&&Phrase| {
            let is_typed = |part: &Part| !matches!(part, Part::Word(word) if !self.words.contains(word));
            !named.is_empty() && phrase.things().count() == named.len() && phrase.parts.iter().all(is_typed)
        };
        let is_clear = self
            .names
            .iter()
            .all(|(_, things)| things.iter().all(|it| it.shown(world) == things[0].shown(world)));
        if let Some(phrase) = self.with_its_verb.iter().find(has_as_many).filter(|_| is_clear) {
            let mut named = named.iter().cloned();
            let attempt = filled(phrase, |_| named.next().unwrap_or_default());
            return Some(Line::plain(format!("You try to {attempt}, but nothing comes of it.")));
        }
        authors_phrases(world).any(|phrase| begins_with(phrase, &self.words[0])).then(|| Line::plain(NOTHING))
    }
}

/// `give porter coin` as `give coin to porter`. Any other command is left as it is.
fn with_the_recipient_last(sight: &Sight, command: Vec<String>) -> Vec<String> {
    let is_a_name = |words: &[String]| !sight.meant(words).is_empty();
    match &command[..] {
        [verb, rest @ ..]
            if GIVING.contains(&&**verb)
                && !rest.iter().any(|word| JOINING_WORDS.contains(&&**word))
                && !is_a_name(rest) =>
        {
            let Some(end) = (1..rest.len()).rfind(|&end| is_a_name(&rest[..end])) else { return command };
            [&command[..1], &rest[end..], &["to".into()], &rest[..end]].concat()
        }
        _ => command,
    }
}

fn begins_with(phrase: &Phrase, verb: &str) -> bool {
    matches!(&phrase.parts[0], Part::Word(word) if word == verb)
}
