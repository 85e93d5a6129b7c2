//! A world's text as Twee source, in which it stays text.

use crate::text::printable;

/// Text in which neither Twee nor SugarCube sees anything but text. Nearly any punctuation is markup
/// at the start of a line, or when it is doubled.
pub(super) fn markup(text: &str) -> String {
    let letters: Vec<_> = printable(text).chars().collect();
    let letter = |(index, &c): (usize, &char)| {
        let next = letters.get(index + 1);
        let is_harmless = match c {
            ':' => next == Some(&' '),
            '.' | ',' | ';' | '!' | '(' | ')' | '\'' | '"' | '-' => next != Some(&c),
            // `?name` is a template.
            '?' => next.is_none_or(|next| matches!(next, ' ' | '"')),
            _ => false,
        };
        if !c.is_ascii_punctuation() || (is_harmless && index > 0) {
            c.into()
        } else {
            format!("&#{};", c as u32)
        }
    };
    letters.iter().enumerate().map(letter).collect::<String>()
}

/// A string in the script, with nothing in it that could end the script or look like a link or a variable.
pub(super) fn string(text: &str) -> String {
    let letter = |c: char| match c {
        '"' | '\\' | '<' | '>' | '[' | ']' | '$' | '`' | '\u{2028}' | '\u{2029}' => {
            format!("\\u{:04x}", c as u32)
        }
        _ => c.into(),
    };
    format!("\"{}\"", printable(text).chars().map(letter).collect::<String>())
}
