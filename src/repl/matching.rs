//! Which thing the typed words mean.

use super::words::Words;
use crate::text::nearest;
use crate::world::name::{fold, fold_words};

/// Something that can be named, with its folded name. Of several with one name, the first is meant.
pub(super) type Choice<'a, T> = (&'a str, T);

pub(super) enum Match<T> {
    One(T),
    Unclear(Vec<T>),
    /// With what was perhaps meant.
    None(Option<T>),
}

/// More than this many bytes are no part of a name. Comparing them word by word would be slow.
const LONGEST_PART: usize = 500;

/// Takes the words of a whole name, if one comes next. The longest wins, whatever it holds.
pub(super) fn whole_name<T: Copy>(words: &mut Words, choices: &[Choice<T>]) -> Option<T> {
    let find = |typed: &str| choices.iter().find(|(name, _)| *name == typed).map(|&(_, thing)| thing);
    look_up_name(words, longest(choices), find)
}

/// The same, where `find` knows the folded names, and none has more than `longest` bytes.
pub(super) fn look_up_name<T>(
    words: &mut Words,
    longest: usize,
    find: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    let (end, thing) = readings(*words, longest).find_map(|(end, typed)| Some((end, find(&typed)?)))?;
    words.advance(end);
    Some(thing)
}

fn longest<T>(choices: &[Choice<T>]) -> usize {
    choices.iter().map(|(name, _)| name.len()).max().unwrap_or(0)
}

/// Takes the words of a part of a name, once no whole one fits. Returns them too.
pub(super) fn partial_name<'w, T: Copy>(words: &mut Words<'w>, choices: &[Choice<T>]) -> (&'w str, Match<T>) {
    let line = words.rest();
    // Words run on past a break only if a name holds them just so, as `St. Elmo` does.
    let first_break = words.breaks().next().unwrap_or(0);
    let runs_on = |(end, typed): &(usize, String)| {
        *end > first_break && choices.iter().any(|(name, _)| name.contains(typed.as_str()))
    };
    let end = readings(*words, longest(choices)).find(runs_on).map_or(first_break, |(end, _)| end);
    words.advance(end);
    (&line[..end], part_of_name(&line[..end], choices))
}

/// The stretches of the line that could be a name, folded, longest first.
fn readings(words: Words, longest: usize) -> impl Iterator<Item = (usize, String)> {
    const MOST_BREAKS: usize = 32;
    let line = words.rest();
    let stretches = words.breaks().take(MOST_BREAKS).map(|end| (end, fold(&line[..end])));
    let mut readings: Vec<_> = stretches.take_while(|(_, typed)| typed.len() <= longest).collect();
    // A name with still more breaks must end its line. Folding shortens a text, but seldom by this much.
    if readings.len() == MOST_BREAKS && line.len() <= 4 * longest {
        readings.push((line.len(), fold(line)));
    }
    readings.into_iter().rev()
}

fn parts(name: &str) -> impl Iterator<Item = &str> {
    let is_accent = |c| ('\u{300}'..='\u{36f}').contains(&c);
    name.split(move |c: char| !c.is_alphanumeric() && !is_accent(c)).filter(|part| !part.is_empty())
}

/// The words that tell things apart: `pick the lamp up` comes down to `lamp`.
fn telling_words(folded: &str) -> Vec<&str> {
    let telling: Vec<_> =
        parts(folded).filter(|word| !["a", "an", "the", "some", "my", "up", "down"].contains(word)).collect();
    if telling.is_empty() { parts(folded).collect() } else { telling }
}

pub(super) fn part_of_name<T: Copy>(typed: &str, choices: &[Choice<T>]) -> Match<T> {
    closest(typed, choices, true)
}

/// For where a wrong guess does harm: `all` must not mean the ball.
pub(super) fn words_of_name<T: Copy>(typed: &str, choices: &[Choice<T>]) -> Match<T> {
    closest(typed, choices, false)
}

/// Whole words of a name count before the starts of words, and those before any other part.
fn closest<T: Copy>(typed: &str, choices: &[Choice<T>], within_words: bool) -> Match<T> {
    if typed.len() > LONGEST_PART {
        return Match::None(None);
    }
    let typed = fold(typed);
    let words = telling_words(&typed);
    let all_words = |name: &str, fits: fn(&str, &str) -> bool| {
        !words.is_empty() && words.iter().all(|word| parts(name).any(|part| fits(part, word)))
    };
    let tests: [&dyn Fn(&str) -> bool; 3] = [
        &|name| all_words(name, |part, word| part == word),
        &|name| all_words(name, |part, word| part.starts_with(word)),
        &|name| within_words && !typed.is_empty() && name.contains(&typed),
    ];
    for test in tests {
        let mut names = foldhash::HashSet::default();
        let found: Vec<_> = choices
            .iter()
            .filter(|(name, _)| test(name) && names.insert(*name))
            .map(|&(_, thing)| thing)
            .collect();
        match found[..] {
            [] => {}
            [only] => return Match::One(only),
            _ => return Match::Unclear(found),
        }
    }
    let each_word = choices.iter().flat_map(|&(name, thing)| parts(name).map(move |part| (part, thing)));
    Match::None(nearest(&typed, choices.iter().copied()).or_else(|| nearest(words.last()?, each_word)))
}

/// Whether a text has all of the typed words, give or take their endings.
pub(super) fn mentions(text: &str, typed: &str) -> bool {
    if typed.len() > LONGEST_PART {
        return false;
    }
    let (text, typed) = (fold_words(text), fold(typed));
    let words = telling_words(&typed);
    !words.is_empty()
        && words.iter().all(|word| {
            parts(&text).any(|part| {
                part.trim_end_matches('s') == word.trim_end_matches('s')
                    || (word.len() > 3 && part.starts_with(word))
            })
        })
}
