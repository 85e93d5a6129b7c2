//! Words for people: tagged by meaning, and safe to show. Knows no world and no terminal.

pub(crate) mod english;
mod hunks;
mod line;
mod wrap;

pub(crate) use hunks::{Hunk, hunks, whole_lines};
pub(crate) use line::{Line, Role};
pub(crate) use wrap::wrapping;

use std::borrow::Cow;

/// What a terminal would obey rather than show: control codes, and marks that reorder text.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The stand-in for a character that must not reach a terminal.
pub(crate) fn shown(c: char) -> char {
    match c {
        _ if !is_unprintable(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    }
}

/// The text with a stand-in for every unprintable character.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) { text.chars().map(shown).collect() } else { text.into() }
}

/// Text for an XML element or attribute. XML 1.0 has no way to write most control codes, U+FFFE or U+FFFF.
pub(crate) fn xml_text(text: &str) -> String {
    let allowed = printable(text).replace(['\u{fffe}', '\u{ffff}'], "");
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The start of the text, with an ellipsis if it has more than `most` characters.
pub(crate) fn clipped(text: &str, most: usize) -> Cow<'_, str> {
    if text.chars().nth(most).is_none() {
        return text.into();
    }
    let kept: String = text.chars().take(most.saturating_sub(1)).collect();
    format!("{}…", kept.trim_end()).into()
}

/// The text's words, with one space between them.
pub(crate) fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The stretches of letters and digits in a text.
pub(crate) fn alphanumeric_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|run| !run.is_empty())
}

/// For someone else's words within [`Line::advice`], where a backtick would mark what to type.
pub(crate) fn without_backticks(text: &str) -> String {
    text.replace('`', "'")
}

/// A blank line parts paragraphs. Within one, a line break is only a space.
pub(crate) fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join(" "))
        .collect()
}

/// The choice that `word` most likely misspells, if any is close.
pub(crate) fn nearest<'a, T>(word: &str, choices: impl IntoIterator<Item = (&'a str, T)>) -> Option<T> {
    const LONGEST_COMPARED: usize = 80;
    let length = word.chars().count();
    if length > LONGEST_COMPARED {
        return None;
    }
    let slips = (length / 3).min(3);
    choices
        .into_iter()
        .filter(|(choice, _)| choice.len().abs_diff(word.len()) <= 4 * slips)
        .map(|(choice, value)| (strsim::osa_distance(word, choice), value))
        .filter(|(distance, _)| *distance <= slips)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::{clipped, nearest, printable};

    #[test]
    fn escapes_bells_and_reordering_marks_get_stand_ins() {
        assert_eq!(printable("a\x1b[2J\x07\u{9b}\u{202e}\tb é"), "a�[2J��� b é");
    }

    #[test]
    fn clipping_is_marked_and_counts_characters() {
        assert_eq!(clipped("café", 4), "café");
        assert_eq!(clipped("café noir", 6), "café…");
    }

    #[test]
    fn only_a_close_choice_is_suggested() {
        let choices = [("lantern", 1), ("ladder", 2)];
        assert_eq!(nearest("lanetrn", choices), Some(1));
        assert_eq!(nearest("lamp", choices), None);
    }
}
