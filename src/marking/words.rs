//! A text as its words, so that case, punctuation and line breaks do not count.

use crate::world::name::fold_words;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

/// Chinese and Japanese have no spaces, so each of their wide characters is a word.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut is_within_a_word = false;
    for c in fold_words(text).chars() {
        let is_wide = c.width() == Some(2);
        match words.last_mut() {
            Some(word) if is_combining_mark(c) => {
                word.push(c);
                continue;
            }
            Some(word) if c.is_alphanumeric() && is_within_a_word && !is_wide => word.push(c),
            _ if c.is_alphanumeric() => words.push(c.into()),
            _ => {}
        }
        is_within_a_word = c.is_alphanumeric() && !is_wide;
    }
    words
}

#[test]
fn only_letters_and_digits_count() {
    assert_eq!(words("> The CAFÉS'\r\n2nd key."), ["the", "cafe\u{301}s", "2nd", "key"]);
    assert_eq!(words("Items:古鍵x"), ["items", "古", "鍵", "x"]);
}
