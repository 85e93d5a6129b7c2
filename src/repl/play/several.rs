//! Several items at once: `all`, `all coins`, `them`, and any of these `but` some.

use super::Play;
use super::handling::Reach;
use super::naming::as_choices;
use crate::repl::command::{Refusal, Turn, refuse};
use crate::repl::fit::mentions;
use crate::repl::matching::Choice;
use crate::repl::words::Words;
use crate::world::name::fold;
use crate::world::rules::Thing;
use foldhash::HashSet;

/// In each of these, a phrase comes before any that it begins with.
const ALL_OF_THEM: &[&str] = &["all of them", "both of them", "them all", "them both"];
pub(super) const ALL: &[&str] = &["all of", "all", "everything", "both of", "both"];
const EXCEPT: &[&str] = &[
    "but not",
    "but",
    "except for",
    "except",
    "apart from",
    "aside from",
    "other than",
    "besides",
    "excluding",
];
/// After `all`, these leave it as it is.
const MEANS_NOTHING: &[&str] = &["down", "else", "here", "items", "please", "the", "things", "up"];

impl Play {
    /// Takes the next words if they stand for a group, and returns those of it that are in reach.
    pub(super) fn group<'c>(
        &self,
        words: &mut Words,
        reach: Reach,
        choices: &[Choice<'c, Thing>],
    ) -> Option<Vec<Choice<'c, Thing>>> {
        let them: Vec<_> = choices.iter().copied().filter(|(_, thing)| self.them.contains(thing)).collect();
        if words.skip_any(ALL_OF_THEM) {
            return Some(if them.is_empty() { choices.to_vec() } else { them });
        }
        if words.skip_any(ALL) {
            return Some(choices.to_vec());
        }
        // With no such group, `them` is one thing with a plural name, or else what lies here.
        let is_it_in_reach = choices.iter().any(|&(_, thing)| Some(thing) == self.it);
        let is_the_room = reach == Reach::Room && choices.len() > 1 && !is_it_in_reach;
        let group = if them.is_empty() && is_the_room { choices.to_vec() } else { them };
        (!group.is_empty() && words.skip("them")).then_some(group)
    }

    /// What is left of a group after the words that follow it, as in `all coins but the penny`.
    pub(super) fn narrowed(
        &mut self,
        turn: &mut Turn,
        reach: Reach,
        group: &[Choice<Thing>],
        command: Words,
    ) -> Result<Vec<Thing>, Refusal> {
        while turn.words.skip_any(MEANS_NOTHING) {}
        let mut sort = Vec::new();
        let mut has_exceptions = skip_except(&mut turn.words);
        while !has_exceptions && !turn.words.is_at_break() {
            sort.push(turn.words.first());
            turn.words.advance(turn.words.first().len());
            has_exceptions = skip_except(&mut turn.words);
        }
        let spared =
            if has_exceptions { self.spared(turn, reach, group, command)? } else { HashSet::default() };
        let sort = sort.join(" ");
        let is_meant = |name: &str| !spared.contains(name) && (sort.is_empty() || mentions(name, &sort));
        let left: Vec<_> = group.iter().filter(|choice| is_meant(choice.0)).map(|choice| choice.1).collect();
        if left.is_empty() { refuse("That leaves nothing.") } else { Ok(left) }
    }

    /// A thing outside the group may be spared too, as when it has been taken already.
    fn exception(&mut self, turn: &mut Turn, group: &[Choice<Thing>]) -> Result<Thing, Refusal> {
        let start = turn.words;
        let thing = self.named(turn, group);
        if thing.is_ok() || self.unfinished.is_some() {
            return thing;
        }
        turn.words = start;
        let names = self.folded_in_view();
        let in_view = as_choices(&names);
        self.named(turn, &in_view)
    }

    /// The folded names in a list of exceptions.
    fn spared(
        &mut self,
        turn: &mut Turn,
        reach: Reach,
        group: &[Choice<Thing>],
        command: Words,
    ) -> Result<HashSet<String>, Refusal> {
        let mut spared = HashSet::default();
        loop {
            let before = command.up_to(turn.words);
            let thing = match self.wholly_named(&mut turn.words, reach) {
                Some(item) => Ok(Thing::Item(item)),
                None => self.exception(turn, group),
            };
            // The answer to a question is then one more exception, and not the thing to take.
            if let Some(mut question) = self.unfinished.take() {
                let after = turn.words;
                while self.list_goes_on(turn, reach) {
                    turn.words.phrase();
                }
                question.opening = format!("{} {before}", turn.verb);
                question.ending = after.up_to(turn.words).to_owned();
                self.unfinished = Some(question);
            }
            spared.insert(fold(thing?.shown(self.world())));
            if !self.list_goes_on(turn, reach) {
                return Ok(spared);
            }
        }
    }
}

/// A comma before the word does not end the command.
fn skip_except(words: &mut Words) -> bool {
    let mut ahead = *words;
    ahead.skip_separators();
    let is_next = ahead.skip_any(EXCEPT);
    if is_next {
        *words = ahead;
    }
    is_next
}
