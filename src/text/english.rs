//! Plurals, lists and names, as they stand inside a sentence.

use super::clipped;

/// "1 room", "2 rooms".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "1st", "12th", "22nd".
pub(crate) fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// "a, b and c", with `last` in the place of "and". A long list ends with how many were left out.
pub(crate) fn list(parts: impl IntoIterator<Item = String>, last: &str) -> String {
    const MOST: usize = 5;
    let mut rest = parts.into_iter();
    let mut parts: Vec<String> = rest.by_ref().take(MOST).collect();
    match rest.count() {
        0 => {}
        more => parts[MOST - 1] = format!("{} more", more + 1),
    }
    match parts.pop() {
        Some(end) if !parts.is_empty() => format!("{} {last} {end}", parts.join(", ")),
        only => only.unwrap_or_default(),
    }
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The leading *a*, *an*, *the* or *some* of a name, and what follows it.
pub(crate) fn split_article(name: &str) -> Option<(&str, &str)> {
    let (first, rest) = name.split_once(char::is_whitespace)?;
    let is_article = ["a", "an", "the", "some"].iter().any(|word| first.eq_ignore_ascii_case(word));
    is_article.then(|| (first, rest.trim_start()))
}

pub(crate) fn without_full_stop(name: &str) -> &str {
    name.strip_suffix('.').map(str::trim_end).filter(|rest| !rest.is_empty()).unwrap_or(name)
}

/// A name for the middle of a sentence: "A golden pear." becomes "a golden pear".
pub(crate) fn mention(name: &str) -> String {
    let name = without_full_stop(name);
    match split_article(name) {
        Some((article, rest)) => format!("{} {rest}", article.to_lowercase()),
        None => name.to_owned(),
    }
}

/// A short name for something already known: "A growling dog." becomes "the growling dog".
/// Authors also describe things in whole sentences; those are quoted.
pub(crate) fn the(name: &str) -> String {
    const MOST_WORDS: usize = 5;
    const MOST_LETTERS: usize = 48;
    let name = without_full_stop(name);
    let noun = split_article(name).map_or(name, |(_, rest)| rest);
    if noun.split_whitespace().nth(MOST_WORDS).is_some() || noun.ends_with(['!', '?']) {
        format!("\"{}\"", clipped(name, MOST_LETTERS))
    } else if noun == name && name.starts_with(char::is_uppercase) {
        clipped(name, MOST_LETTERS).into_owned()
    } else {
        format!("the {}", clipped(noun, MOST_LETTERS))
    }
}

#[cfg(test)]
mod tests {
    use super::{list, mention, ordinal, the};

    #[test]
    fn names_fit_into_sentences() {
        assert_eq!(mention("A golden pear."), "a golden pear");
        assert_eq!(the("A growling dog."), "the growling dog");
        assert_eq!(the("2 candles"), "the 2 candles");
        assert_eq!(the("Excalibur"), "Excalibur");
        assert_eq!(
            the("A troll stands in the way, club raised."),
            "\"A troll stands in the way, club raised\""
        );
    }

    #[test]
    fn long_lists_are_summed_up() {
        let numbers = |last: u8| (1..=last).map(|number| number.to_string());
        assert_eq!(list(numbers(1), "and"), "1");
        assert_eq!(list(numbers(3), "or"), "1, 2 or 3");
        assert_eq!(list(numbers(5), "and"), "1, 2, 3, 4 and 5");
        assert_eq!(list(numbers(9), "and"), "1, 2, 3, 4 and 5 more");
    }

    #[test]
    fn ordinals() {
        assert_eq!([1, 2, 3, 11, 22, 113].map(ordinal), ["1st", "2nd", "3rd", "11th", "22nd", "113th"]);
    }
}
