//! How well typed words fit one name or one text. Both are compared as folded.

use crate::world::name::{fold, fold_words};
use unicode_normalization::char::is_combining_mark;

/// More than this many bytes are no part of a name. Comparing them word by word would be slow.
pub(super) const LONGEST_PART: usize = 500;

/// As in `pick the lamp up`.
const PARTICLES: [&str; 2] = ["up", "down"];

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Words,
    WordsButForAccents,
    Starts,
    /// The rest are too loose for a command that edits.
    WithoutParticles,
    WithinWords,
}

/// Typed words, ready to be held against many names.
pub(super) struct Typed<'a> {
    folded: &'a str,
    words: Vec<&'a str>,
}

impl<'a> Typed<'a> {
    pub fn new(folded: &'a str) -> Self {
        Self { folded, words: telling_words(folded) }
    }

    pub fn fit(&self, name: &str) -> Option<Fit> {
        let parts = telling_words(name);
        let is_particle = |word: &&str| PARTICLES.contains(word);
        let without_particles = || {
            // The `up` of `arrow up` may not be passed over to fit the arrow down.
            let words: Vec<_> = self.words.iter().copied().filter(|word| !is_particle(word)).collect();
            !parts.iter().any(is_particle) && fit_of_all(&words, &parts).is_some()
        };
        let within_words = || {
            !self.folded.is_empty()
                && !self.words.iter().any(|word| is_label(word))
                && name.contains(self.folded)
        };
        fit_of_all(&self.words, &parts)
            .or_else(|| without_particles().then_some(Fit::WithoutParticles))
            .or_else(|| within_words().then_some(Fit::WithinWords))
    }
}

/// Every word must fit some part of the name, and the worst of them counts.
fn fit_of_all(words: &[&str], parts: &[&str]) -> Option<Fit> {
    // On its own a letter can be an initial, unless the name has a label that it could be taken for.
    let is_initial = matches!(words, [word] if word.chars().all(char::is_alphabetic))
        && !parts.iter().any(|part| is_label(part));
    let mut worst = None;
    for word in words {
        let fits = parts.iter().filter_map(|part| fit_of_word(word, part));
        let best = fits.filter(|&fit| fit == Fit::Words || is_initial || !is_label(word)).min()?;
        worst = worst.max(Some(best));
    }
    worst
}

/// An accent of the name may be left out. One that was typed must be there.
fn fit_of_word(word: &str, part: &str) -> Option<Fit> {
    if word == part {
        return Some(Fit::Words);
    }
    let mut unmatched = word;
    for letter in part.chars() {
        let plainly = || unmatched.strip_prefix(without_accent(letter)?);
        match unmatched.strip_prefix(letter).or_else(plainly) {
            Some(rest) => unmatched = rest,
            None => return unmatched.is_empty().then_some(Fit::Starts),
        }
    }
    unmatched.is_empty().then_some(Fit::WordsButForAccents)
}

/// What a plain keyboard has in its place. Folding has parted most accents from their letters.
fn without_accent(letter: char) -> Option<&'static str> {
    Some(match letter {
        '\u{300}'..='\u{36f}' => "",
        'æ' => "ae",
        'đ' => "d",
        'ı' => "i",
        'ł' => "l",
        'ø' => "o",
        'œ' => "oe",
        _ => return None,
    })
}

/// The `b` of `key b` or the `7` of `coin 7`, which is the start of neither `brass` nor `70`.
fn is_label(word: &str) -> bool {
    word.len() == 1 || word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn parts(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c)).filter(|part| !part.is_empty())
}

/// All but the articles. An `a` is one only where a noun could begin: not in `key a`.
fn telling_words(folded: &str) -> Vec<&str> {
    const BEFORE_A_NOUN: &[&str] =
        &["", "and", "at", "down", "for", "from", "in", "of", "on", "to", "up", "with"];
    let (mut words, mut previous, mut telling) = (parts(folded).peekable(), "", Vec::new());
    while let Some(word) = words.next() {
        let could_be_article =
            ["an", "the", "some", "my"].contains(&word) || (word == "a" && BEFORE_A_NOUN.contains(&previous));
        if !could_be_article || words.peek().is_none() {
            telling.push(word);
        }
        previous = word;
    }
    telling
}

/// Whether a text has all of the typed words, give or take their endings.
pub(super) fn mentions(text: &str, typed: &str) -> bool {
    has_each_word(text, typed, Fit::Starts)
}

/// The same, where only a plural's ending may differ: a chestnut is no chest.
pub(super) fn has_words(text: &str, typed: &str) -> bool {
    has_each_word(text, typed, Fit::WordsButForAccents)
}

fn has_each_word(text: &str, typed: &str, loosest: Fit) -> bool {
    const SHORTEST_START: usize = 4;
    if typed.len() > LONGEST_PART {
        return false;
    }
    let (text, typed) = (fold_words(text), fold(typed));
    let mut words = telling_words(&typed);
    if words.iter().any(|word| !PARTICLES.contains(word)) {
        words.retain(|word| !PARTICLES.contains(word));
    }
    let is_like = |word: &str, part: &str| {
        let may_be_a_start = loosest == Fit::Starts && word.len() >= SHORTEST_START && !is_label(word);
        fit_of_word(singular(word), singular(part)).is_some_and(|fit| fit < Fit::Starts)
            || (may_be_a_start && fit_of_word(word, part).is_some())
    };
    let is_there = |(index, &word): (usize, &&str)| match word {
        // Nearly every text has an `a`, so as a label it must follow its noun.
        "a" if index > 0 => {
            parts(&text).zip(parts(&text).skip(1)).any(|pair| pair == (words[index - 1], "a"))
        }
        _ => parts(&text).any(|part| is_like(word, part)),
    };
    !words.is_empty() && words.iter().enumerate().all(is_there)
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').unwrap_or(word)
}

/// The words with which a description says what the room is, before it tells what is in it.
pub(super) fn subject(description: &str) -> String {
    const BEFORE_CONTENTS: &[&str] =
        &["containing", "contains", "full", "has", "holding", "holds", "there", "where", "with"];
    let clause = description.split(['.', '!', '?', ';', ':']).next().unwrap_or_default();
    let is_subject = |word: &&str| !BEFORE_CONTENTS.iter().any(|other| word.eq_ignore_ascii_case(other));
    clause.split_whitespace().take_while(is_subject).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::{Fit, Typed, has_words, mentions, subject};
    use crate::world::name::fold;

    fn fit(typed: &str, name: &str) -> Option<Fit> {
        Typed::new(&fold(typed)).fit(&fold(name))
    }

    #[test]
    fn words_fit_a_name_more_or_less_well() {
        for (typed, name, expected) in [
            ("key A", "a brass key A", Fit::Words),
            ("picture of a cat", "the picture of the cat", Fit::Words),
            ("down pillow", "a soft down pillow", Fit::Words),
            ("élephant", "un éléphant", Fit::WordsButForAccents),
            ("zloty", "a złoty", Fit::WordsButForAccents),
            ("KIRMIZI", "kırmızı elma", Fit::WordsButForAccents),
            ("k", "a brass key", Fit::Starts),
            ("etag", "une étagère", Fit::Starts),
            ("lamp up", "a brass lamp", Fit::WithoutParticles),
            ("鍵", "金の鍵", Fit::WithinWords),
        ] {
            assert_eq!(fit(typed, name), Some(expected), "{typed} for {name}");
        }
    }

    #[test]
    fn a_name_that_lacks_a_typed_word_does_not_fit() {
        for (typed, name) in [
            ("key A", "an antique key B"),
            ("key A", "a key on a string"),
            ("key B", "a brass key A"),
            ("B", "a brass key A"),
            ("coin 7", "coin 70"),
            ("arrow up", "an arrow down"),
            ("año", "el ano"),
            ("kır", "kir"),
        ] {
            assert_eq!(fit(typed, name), None, "{typed} for {name}");
        }
    }

    #[test]
    fn a_text_mentions_words_in_other_forms() {
        assert!(mentions("Two cafés by the churchyard.", "the cafe church"));
        assert!(!has_words("Two cafés by the churchyard.", "church"));
        assert!(mentions("Cell A is damp.", "cell A"));
        assert!(!mentions("Cell B has a bed.", "cell A"));
    }

    #[test]
    fn a_subject_ends_where_the_contents_begin() {
        assert_eq!(subject("A cold, bare attic with a chest. Stairs go down."), "A cold, bare attic");
        assert_eq!(subject("You are in the hall. A clock ticks."), "You are in the hall");
    }
}
