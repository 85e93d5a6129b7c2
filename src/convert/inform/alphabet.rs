//! A world's text as Inform source, within what a story file can print.

use crate::text::printable;
use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

/// The Z-machine's table has room for so many letters beyond ASCII.
const MOST_LETTERS: usize = 97;

/// The letters beyond ASCII that may stand in a string. Others are printed one by one.
pub(super) struct Alphabet(IndexSet<char>);

impl Alphabet {
    /// The earliest letters get the places.
    pub fn new(texts: impl Iterator<Item = String>) -> Self {
        let mut letters = IndexSet::new();
        for text in texts.filter(|text| !text.is_ascii()) {
            letters.extend(composed(&text).into_iter().filter(|&c| !c.is_ascii() && is_printable(c)));
        }
        letters.truncate(MOST_LETTERS);
        Self(letters)
    }

    /// The entries of a `Zcharacter table`.
    pub fn table(&self) -> Vec<String> {
        self.0.iter().map(|&letter| format!("'{}'", code(letter))).collect()
    }

    /// A string, or a routine that prints what no string can hold. `ending` is for the routine,
    /// which must do for itself what the library does after a string.
    pub fn value(&self, text: &str, ending: &str) -> String {
        match &self.terms(text)[..] {
            [string] if string.starts_with('"') => string.clone(),
            terms => format!("[; print {}; {ending}; ]", terms.join(", ")),
        }
    }

    /// What follows `print`.
    pub fn terms(&self, text: &str) -> Vec<String> {
        let letters = composed(text);
        let is_apart = |c: char| is_printable(c) && !self.has(c);
        let term = |run: &[char]| match run {
            &[c] if is_apart(c) => format!("(Letter) ${:x}", c as u32),
            _ => self.quoted(run.iter().copied()),
        };
        let terms: Vec<_> =
            letters.chunk_by(|&one, &next| !is_apart(one) && !is_apart(next)).map(term).collect();
        if terms.is_empty() { vec![self.string("")] } else { terms }
    }

    /// For where only a string will do.
    pub fn string(&self, text: &str) -> String {
        self.quoted(composed(text))
    }

    pub fn holds(&self, text: &str) -> bool {
        composed(text).into_iter().all(|c| self.has(c))
    }

    pub fn has(&self, c: char) -> bool {
        c.is_ascii() || self.0.contains(&c)
    }

    fn quoted(&self, letters: impl IntoIterator<Item = char>) -> String {
        let (mut quoted, mut follows_a_number) = (String::from('"'), false);
        for c in letters {
            match c {
                '"' => quoted.push('~'),
                '~' | '^' | '@' | '\\' => quoted += &format!("@@{}", c as u32),
                '0'..='9' if follows_a_number => quoted += &code(c),
                _ => quoted += &letter(if self.has(c) { c } else { '?' }),
            }
            follows_a_number = matches!(c, '~' | '^' | '@' | '\\');
        }
        quoted + "\""
    }
}

/// A story file's characters have sixteen bits, so it has no emoji.
pub(super) fn is_printable(c: char) -> bool {
    c <= char::REPLACEMENT_CHARACTER
}

pub(super) fn composed(text: &str) -> Vec<char> {
    printable(text).nfc().collect()
}

fn letter(c: char) -> String {
    if c.is_ascii() { c.into() } else { code(c) }
}

fn code(c: char) -> String {
    format!("@{{{:x}}}", c as u32)
}
