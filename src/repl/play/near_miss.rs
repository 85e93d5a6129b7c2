//! In a world with rules, the answer to a command that is nearly one of the author's phrases.

use super::Play;
use super::commands::{COMMANDS, Verb, is_built_in, verb_of};
use super::miss::{LONGEST_COMMAND, Miss};
use super::offers::literals;
use super::phrase_match::authors_phrases;
use super::sight::JOINING_WORDS;
use crate::repl::command::{Refusal, unknown_command};
use crate::repl::fit::mentions;
use crate::repl::words::Words;
use crate::text::{nearest, without_backticks};
use crate::world::name::fold_words;
use crate::world::rules::{Thing, words};

impl Play {
    /// What is amiss with a command that no phrase fits, if anything can be said that helps.
    pub(super) fn near_miss(&mut self, command: &str) -> Option<Refusal> {
        let miss = Miss::new(self, command)?;
        let slip =
            miss.misspelt_phrase().or_else(|| miss.other_wording(true)).or_else(|| miss.unseen_thing());
        if let (None, Some((line, question))) = (&slip, miss.missing_thing()) {
            self.unfinished = Some(question);
            return Some(line.into());
        }
        slip.or_else(|| miss.other_wording(false)).or_else(|| miss.wrong_thing()).map(Refusal::from)
    }

    /// Only the phrases that could be typed instead, for a command that has its own way to refuse.
    pub(super) fn better_wording(&self, command: &str) -> Option<Refusal> {
        let miss = Miss::new(self, command)?;
        miss.other_wording(true).or_else(|| miss.other_wording(false)).map(Refusal::from)
    }

    /// Takes the words up to the next break that is not within a name, as that of `bow and arrow` is.
    pub(super) fn rest_of_command<'w>(&self, line: &mut Words<'w>) -> &'w str {
        let start = *line;
        let mut latest = line.phrase();
        while self.has_rules() && start.up_to(*line).len() < LONGEST_COMMAND {
            let mut ahead = *line;
            ahead.skip_separators();
            let last_word = latest.rsplit(' ').next().unwrap_or_default();
            let seam = [" ", ""]
                .map(|gap| fold_words(&format!("{last_word}{gap}{}{}", line.up_to(ahead), ahead.first())));
            let has_it = |(name, _): &(String, Thing)| seam.iter().any(|seam| name.contains(seam));
            if ahead.first().is_empty() || !self.all_words_in_view().iter().any(has_it) {
                break;
            }
            latest = ahead.phrase();
            *line = ahead;
        }
        start.up_to(*line).trim_end()
    }

    /// For a verb that neither wend nor the author knows.
    pub(super) fn unknown_verb(&self, command: &str) -> Option<Refusal> {
        let miss = Miss::new(self, command)?;
        let open = authors_phrases(self.world()).filter(|phrase| !self.world().is_secret(phrase));
        let verbs: Vec<_> =
            open.filter_map(|phrase| words(&literals(phrase)[0]).into_iter().next()).collect();
        let misspelt = nearest(&miss.verb, verbs.iter().map(|verb| (&**verb, verb)));
        let advice = match (misspelt, miss.suggestions(false)) {
            (Some(verb), _) => format!("Did you mean `{}`?", without_backticks(verb)),
            (None, Some(phrases)) => format!("You might try {phrases}."),
            (None, None) => return miss.misspelt_phrase().map(Refusal::from),
        };
        Some(unknown_command(&miss.verb, &advice))
    }

    /// Whether a built-in verb has been given more than it can use, as in `drop coin in well`, or the name of
    /// a thing that one of the author's phrases has after it, as in `save the princess`.
    pub(super) fn is_meant_as_a_phrase(&self, command: &str) -> bool {
        let Some((_, built_in)) = COMMANDS.take(&mut Words::new(command)) else { return false };
        let verb = verb_of(built_in);
        if !matches!(verb, Verb::Handling | Verb::Meta) {
            return false;
        }
        let Some(miss) = Miss::new(self, command).filter(|miss| miss.words.len() > 1) else {
            return false;
        };
        let rest = miss.words[1..].join(" ");
        if verb == Verb::Meta {
            let is_a_kindness = miss.verb == "help"
                && !is_built_in(Words::new(&rest))
                && !miss.sight.meant(&miss.words[1..]).is_empty();
            return is_a_kindness
                || miss.with_its_verb.iter().any(|phrase| mentions(&phrase.spelling, &rest));
        }
        let is_joining = |word: &String| JOINING_WORDS.contains(&&**word) && word != "up" && word != "down";
        miss.words.iter().any(is_joining)
            && miss.names.first().is_some_and(|(_, things)| !things.is_empty())
            && miss.sight.meant(&miss.words[1..]).is_empty()
    }
}
