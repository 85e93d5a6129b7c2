//! The one place where names are compared.

use super::NameId;
use crate::text::english::{split_article, without_full_stop};
use crate::text::shown;
use foldhash::HashMap;
use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The form in which two spellings of one name are equal, and by which names are sorted.
pub(crate) fn fold(name: &str) -> String {
    let name = without_full_stop(name.trim());
    fold_words(split_article(name).map_or(name, |(_, rest)| rest))
}

/// Evens out case, spacing, normal form and apostrophes. Unprintable characters become what a
/// player sees of them, so that a name can always be typed back.
pub(crate) fn fold_words(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !folded.is_empty() {
            folded.push(' ');
        }
        if word.is_ascii() {
            folded.extend(word.chars().map(|c| even(c.to_ascii_lowercase())));
        } else {
            push_folded(word, &mut folded);
        }
    }
    folded
}

fn push_folded(word: &str, folded: &mut String) {
    // The dotless ı is a letter of its own. In a word that has one, I is its capital.
    let has_dotless_i = word.contains('ı');
    let mut letters = word.nfd().peekable();
    while let Some(letter) = letters.next() {
        let is_plain_capital = letter == 'I' && letters.peek().is_none_or(|&next| !is_combining_mark(next));
        if letter == 'ı' || (has_dotless_i && is_plain_capital) {
            folded.push('ı');
        } else {
            // Through upper case first, so that ß meets SS and ς meets σ.
            folded.extend(letter.to_uppercase().flat_map(char::to_lowercase).map(even));
        }
    }
}

/// As [`fold`], but with every ı an i. Capitals do not tell the two apart: `KIR` is `kır` in Turkish and `kir` in French.
pub(crate) fn fold_loosely(name: &str) -> String {
    dotted(&fold(name))
}

fn dotted(folded: &str) -> String {
    folded.replace('ı', "i")
}

fn even(c: char) -> char {
    if matches!(c, '’' | '‘' | 'ʼ' | '´' | '`' | '′') { '\'' } else { shown(c) }
}

/// Every name in a world, folded.
#[derive(Debug, Default)]
pub(crate) struct Names {
    all: IndexSet<Box<str>, foldhash::fast::RandomState>,
    /// The names of things, as [`fold_loosely`] has them. It is empty unless some name has an ı.
    lookalikes: HashMap<String, IndexSet<NameId>>,
}

impl Names {
    pub fn add(&mut self, name: &str) -> NameId {
        self.add_folded(fold(name))
    }

    pub fn add_folded(&mut self, folded: String) -> NameId {
        NameId::new(self.all.insert_full(folded.into()).0)
    }

    /// Where no thing has just this name, one will do that differs only in the dot of an i.
    pub fn find(&self, name: &str) -> Option<NameId> {
        let folded = fold(name);
        let exact = self.find_folded(&folded).map(|name| self.meant_by(name));
        exact.or_else(|| {
            let loose = dotted(&folded);
            self.lookalikes.get(&loose).map(|things| things[0]).or(self.find_folded(&loose))
        })
    }

    /// Tells which names are those of things, once all names have been added.
    pub fn note_things(&mut self, things: impl Iterator<Item = NameId>) {
        if self.all.iter().any(|name| name.contains('ı')) {
            for thing in things {
                self.lookalikes.entry(dotted(self.folded(thing))).or_default().insert(thing);
            }
        }
    }

    /// The name itself, unless no thing has it and one has its lookalike.
    pub fn meant_by(&self, name: NameId) -> NameId {
        if self.lookalikes.is_empty() {
            return name;
        }
        match self.lookalikes.get(&dotted(self.folded(name))) {
            Some(things) if !things.contains(&name) => things[0],
            _ => name,
        }
    }

    pub fn find_folded(&self, folded: &str) -> Option<NameId> {
        self.all.get_index_of(folded).map(NameId::new)
    }

    /// In bytes, as folded.
    pub fn longest(&self) -> usize {
        self.all.iter().map(|name| name.len()).max().unwrap_or(0)
    }

    pub fn folded(&self, name: NameId) -> &str {
        &self.all[name.index()]
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }
}

#[cfg(test)]
mod tests {
    use super::fold;

    #[test]
    fn spellings_of_one_name_are_equal() {
        for (one, other) in [
            ("a brass  key", "The Brass\u{a0}Key."),
            ("some café", "CAFE\u{301}"),
            ("the miller's hat", "a miller’s hat"),
            ("Işık", "ışık"),
            ("Straße", "STRASSE"),
            ("a \x1bbell", "a �bell"),
        ] {
            assert_eq!(fold(one), fold(other));
        }
    }

    #[test]
    fn other_differences_count() {
        for (one, other) in [
            ("a key", "keys"),
            ("a cafe", "a café"),
            ("kır", "kir"),
            ("anvil", "vil"),
            ("the", "a"),
            (".", ""),
        ] {
            assert_ne!(fold(one), fold(other));
        }
    }
}
