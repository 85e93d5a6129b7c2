//! Which of an author's phrases a typed command is.

use super::commands::is_built_in;
use super::sight::Sight;
use crate::game::Action;
use crate::repl::words::Words;
use crate::text::printable;
use crate::world::name::{fold, fold_words};
use crate::world::rules::{Part, Phrase, Thing, Trigger, words};
use crate::world::{Direction, World};
use foldhash::{HashMap, HashSet};
use std::ops::Range;

/// These may stand before a name or after it, as in `take off the coat` and `take the coat off`.
const PARTICLES: &[&str] = &["away", "down", "in", "off", "on", "out", "over", "up"];

/// After these, the recipient may come first.
pub(super) const GIVING: &[&str] = &["feed", "give", "hand", "offer", "pay", "sell", "show", "throw"];

pub(super) enum Understood<'g> {
    Phrase(&'g Phrase),
    /// Some of the words could mean any of these things.
    Unclear {
        words: Vec<String>,
        name: Range<usize>,
        things: Vec<Thing>,
    },
}

/// Every phrase that is not a standard command, in the order of the rules.
pub(super) fn authors_phrases(world: &World) -> impl Iterator<Item = &Phrase> {
    // A two-word game has a parser of its own.
    let all = world
        .rules()
        .iter()
        .filter(|_| world.rules().vocabulary.is_none())
        .flat_map(|(_, rule)| &rule.phrases);
    all.filter(|phrase| matches!(phrase.trigger, Trigger::Phrase(_)))
}

/// `text` is the whole of one command. A phrase fits only if its things are in sight.
pub(super) fn understand<'g>(sight: &Sight<'g>, text: &str) -> Option<Understood<'g>> {
    let (world, state) = (&**sight.game.world(), sight.game.state());
    // What `solve` prints means just what it was printed for, however else its words could be read.
    let is_printed = |phrase: &&Phrase| {
        printable(&phrase.spelling) == text && state.rule_for(world, Action::of(phrase.trigger)).is_some()
    };
    if let Some(phrase) = authors_phrases(world).find(is_printed) {
        return Some(Understood::Phrase(phrase));
    }
    wordings(world, text).into_iter().find_map(|words| {
        Matcher { sight, text: fold_words(text), words, meanings: HashMap::default() }.best()
    })
}

/// The words as they were typed, and then with a particle on the other side of the name.
fn wordings(world: &World, text: &str) -> Vec<Vec<String>> {
    let (typed, verbs) = (words(text), &world.rules().verbs);
    let plain = verbs.plain_words(text);
    let is_a_move = match &plain[..] {
        [word] => Direction::named(word).is_some(),
        [verb, word] => verb == "go" && Direction::named(word).is_some(),
        _ => false,
    };
    if is_a_move || typed.is_empty() {
        return Vec::new();
    }
    let mut wordings = vec![plain, typed.clone()];
    if let [verb, name @ .., particle] = &typed[..]
        && !name.is_empty()
        && PARTICLES.contains(&&**particle)
    {
        wordings.push(verbs.plain_words(&format!("{verb} {particle} {}", name.join(" "))));
    }
    if let [verb, particle, name @ ..] = &typed[..]
        && !name.is_empty()
        && PARTICLES.contains(&&**particle)
    {
        wordings.push(verbs.plain_words(&format!("{verb} {} {particle}", name.join(" "))));
    }
    wordings.dedup();
    wordings
}

struct Matcher<'s, 'g> {
    sight: &'s Sight<'g>,
    /// As typed, but folded.
    text: String,
    words: Vec<String>,
    /// What each stretch of the words means, as far as that has been asked.
    meanings: HashMap<Range<usize>, Vec<Thing>>,
}

/// A phrase that fits, with the words that stand for each of its things.
struct Match<'g> {
    phrase: &'g Phrase,
    names: Vec<Range<usize>>,
}

impl<'g> Matcher<'_, 'g> {
    /// Of the phrases that a rule would answer, one with whole names wins, or else that of the earliest rule.
    fn best(mut self) -> Option<Understood<'g>> {
        let (world, state) = (&**self.sight.game.world(), self.sight.game.state());
        let matches: Vec<_> = authors_phrases(world).filter_map(|phrase| self.fit(phrase)).collect();
        let best = matches.iter().min_by_key(|found| {
            let rule = state.rule_for(world, Action::of(found.phrase.trigger));
            (rule.is_none(), !self.has_whole_names(found), rule)
        })?;
        for name in best.names.iter().filter(|_| !self.has_whole_names(best)) {
            let is_a_rival = |&thing: &Thing| {
                self.sight.is_a(thing, &self.words[name.end - 1])
                    || matches
                        .iter()
                        .any(|other| other.phrase.things().zip(&other.names).any(|its| its == (thing, name)))
            };
            let mut things: Vec<_> = self.meanings[name].iter().copied().filter(is_a_rival).collect();
            let mut looks = HashSet::default();
            things.retain(|thing| looks.insert(fold(thing.shown(world))));
            if things.len() > 1 {
                return Some(Understood::Unclear { name: name.clone(), things, words: self.words });
            }
        }
        Some(Understood::Phrase(best.phrase))
    }

    fn has_whole_names(&self, found: &Match) -> bool {
        let world = self.sight.game.world();
        let mut named = found.phrase.things().zip(&found.names);
        named.all(|(thing, name)| words(thing.name(world)) == self.words[name.clone()])
    }

    fn fit(&mut self, phrase: &'g Phrase) -> Option<Match<'g>> {
        // The prompt passes over these between commands.
        let is_a_separator =
            |part: &&Part| matches!(part, Part::Word(word) if word == "and" || word == "then");
        let parts = &phrase.parts[phrase.parts.iter().take_while(is_a_separator).count()..];
        let names = self.names_for(parts).or_else(|| self.names_with_the_recipient_first(parts))?;
        if !self.may_run_on(phrase) {
            return None;
        }
        let found = Match { phrase, names };
        let hides_a_command = matches!(parts[0], Part::Thing(_)) && is_built_in(Words::new(&self.text));
        (!hides_a_command || self.has_whole_names(&found)).then_some(found)
    }

    fn names_for(&mut self, parts: &[Part]) -> Option<Vec<Range<usize>>> {
        let mut names = Vec::new();
        self.fit_from(parts, 0, &mut names, &mut HashSet::default()).then_some(names)
    }

    /// `give porter coin` is `give coin to porter`.
    fn names_with_the_recipient_first(&mut self, parts: &[Part]) -> Option<Vec<Range<usize>>> {
        let [Part::Word(verb), gift @ Part::Thing(_), Part::Word(to), recipient @ Part::Thing(_)] = parts
        else {
            return None;
        };
        if to != "to" || !GIVING.contains(&&**verb) {
            return None;
        }
        let mut names = self.names_for(&[parts[0].clone(), recipient.clone(), gift.clone()])?;
        names.reverse();
        Some(names)
    }

    /// Backtracks over where each name ends. `failed` keeps that from taking exponential time.
    fn fit_from(
        &mut self,
        parts: &[Part],
        start: usize,
        names: &mut Vec<Range<usize>>,
        failed: &mut HashSet<(usize, usize)>,
    ) -> bool {
        match parts {
            [] => start == self.words.len(),
            [Part::Word(word), rest @ ..] => {
                self.words.get(start) == Some(word) && self.fit_from(rest, start + 1, names, failed)
            }
            [Part::Thing(thing), rest @ ..] => {
                if !self.sight.has(*thing) || !failed.insert((parts.len(), start)) {
                    return false;
                }
                for end in start + 1..=self.words.len().min(start + self.sight.longest_name()) {
                    if self.meant(start..end).contains(thing) {
                        names.push(start..end);
                        if self.fit_from(rest, end, names, failed) {
                            return true;
                        }
                        names.pop();
                    }
                }
                false
            }
        }
    }

    fn meant(&mut self, name: Range<usize>) -> &[Thing] {
        let typed = &self.words[name.clone()];
        self.meanings.entry(name).or_insert_with(|| {
            // In the middle of a command, the label of `key A` has been taken for an article.
            let may_have_a_label = self.text.contains(&format!("{} a ", typed[typed.len() - 1]));
            let labelled = may_have_a_label.then(|| self.sight.meant(&[typed, &["a".into()]].concat()));
            labelled.filter(|things| !things.is_empty()).unwrap_or_else(|| self.sight.meant(typed))
        })
    }

    /// A command runs on past an `and` or a stop only if the phrase has as many. `open, sesame` may too.
    fn may_run_on(&self, phrase: &Phrase) -> bool {
        let breaks = |text: &str| Words::new(text).breaks().count() - 1;
        let other_names = phrase.things().flat_map(|thing| thing.other_words(self.sight.game.world()));
        breaks(&self.text) <= breaks(&phrase.spelling) + other_names.map(breaks).sum::<usize>()
            || (phrase.things().next().is_none() && !self.text.contains(['.', ';']))
    }
}
