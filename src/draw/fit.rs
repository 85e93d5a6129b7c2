//! Text cut to fit a box, measured in columns.

use crate::text::{clipped, printable};
use std::borrow::Cow;
use unicode_width::UnicodeWidthStr;

/// No box holds more, so a text of any length costs the same.
const MOST_LETTERS: usize = 200;

/// As much of a text as a box could ever show.
pub(super) fn brief(text: &str) -> Cow<'_, str> {
    if text.len() <= MOST_LETTERS { text.into() } else { clipped(text, MOST_LETTERS) }
}

/// The same, made safe to show.
pub(super) fn one_line(text: &str) -> String {
    printable(&brief(text.trim())).into_owned()
}

/// The start of the text, with an ellipsis if the whole is wider than `columns`.
pub(super) fn cut(text: &str, columns: usize) -> String {
    let text = brief(text);
    if text.width() <= columns {
        return text.into_owned();
    }
    format!("{}…", prefix(&text, columns.saturating_sub(1)).trim_end())
}

/// The text in at most so many rows, broken between words where it can be.
pub(super) fn wrap(text: &str, columns: usize, most_rows: usize) -> Vec<String> {
    let mut rows = Vec::new();
    let mut rest = text;
    while rows.len() + 1 < most_rows && rest.width() > columns {
        let row = match prefix(rest, columns + 1).rsplit_once(' ') {
            Some((words, _)) => words,
            // Half a word on each of two rows reads worse than a cut, in a script that has spaces.
            None if prefix(rest, columns).is_ascii() => break,
            None => prefix(rest, columns),
        };
        rows.push(row.to_owned());
        rest = rest[row.len()..].trim_start();
    }
    rows.push(cut(rest, columns));
    rows
}

/// Measures whole prefixes, since an emoji or an accented letter is not the sum of its characters.
fn prefix(text: &str, columns: usize) -> &str {
    let prefixes = text.char_indices().map(|(at, letter)| &text[..at + letter.len_utf8()]);
    let longest = prefixes.take_while(|prefix| prefix.width() <= columns).last();
    longest.unwrap_or("").trim_end_matches('\u{200d}')
}

#[cfg(test)]
mod tests {
    use super::{cut, wrap};
    use unicode_width::UnicodeWidthStr;

    #[test]
    fn a_cut_is_marked_and_measured_in_columns() {
        assert_eq!(cut("cafe\u{301}", 4), "cafe\u{301}");
        assert_eq!(cut("cafe\u{301} noir", 5), "cafe\u{301}…");
        assert_eq!(cut("古い図書館", 6), "古い…");
        assert_eq!(wrap("Lost property office", 13, 2), ["Lost property", "office"]);
        assert_eq!(wrap("Lost property office", 9, 2), ["Lost", "property…"]);
        assert_eq!(wrap("古い図書館", 7, 2), ["古い図", "書館"]);
        for columns in 1..12 {
            assert!(wrap("👩‍👩‍👧 ❤️❤️❤️ 🇳🇴 den of 猫", columns, 2).iter().all(|row| row.width() <= columns));
        }
    }
}
