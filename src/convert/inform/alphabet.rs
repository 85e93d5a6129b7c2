//! A world's text as Inform source, within what a story file can print and a player can type.

use crate::text::printable;
use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

/// The Z-machine's table has room for so many letters beyond ASCII.
const MOST_LETTERS: usize = 97;
/// Well within the 120 letters that a player can type on a line.
pub(super) const LONGEST_SPELLING: usize = 80;
/// A `name` property holds no more.
const MOST_WORDS: usize = 32;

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

    /// A name as it reaches the game when it is typed in full.
    pub fn spelling(&self, name: &str) -> String {
        let letters = composed(&name.to_lowercase()).into_iter();
        self.quoted(letters.filter(|&c| self.has(c) && c != ' ' && c != '?').take(LONGEST_SPELLING))
    }

    /// The dictionary words in some names.
    pub fn words<'a>(&self, names: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut words = IndexSet::new();
        for letters in names.map(|name| composed(&name.to_lowercase())) {
            let is_gap = |c: &char| !c.is_alphanumeric() && !matches!(c, '-' | '\'');
            let is_typable = |word: &&[char]| !word.is_empty() && word.iter().all(|&c| self.has(c));
            for word in letters.split(is_gap).filter(is_typable) {
                let spelled: String =
                    word.iter().map(|&c| if c == '\'' { "^".into() } else { letter(c) }).collect();
                // Without the slashes, one letter would be a character and not a word.
                words.insert(format!("'{spelled}{}'", if word.len() == 1 { "//" } else { "" }));
            }
        }
        words.into_iter().take(MOST_WORDS).collect()
    }

    fn has(&self, c: char) -> bool {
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

/// As much of a thing's other names as a story file has room for.
pub(super) fn typable(aliases: &[String]) -> impl Iterator<Item = &str> {
    aliases.iter().take(MOST_WORDS).map(|alias| &alias[..alias.floor_char_boundary(LONGEST_SPELLING)])
}

/// A story file's characters have sixteen bits, so it has no emoji.
pub(super) fn is_printable(c: char) -> bool {
    c <= char::REPLACEMENT_CHARACTER
}

fn composed(text: &str) -> Vec<char> {
    printable(text).nfc().collect()
}

fn letter(c: char) -> String {
    if c.is_ascii() { c.into() } else { code(c) }
}

fn code(c: char) -> String {
    format!("@{{{:x}}}", c as u32)
}
