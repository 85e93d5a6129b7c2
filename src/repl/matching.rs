//! Which thing the typed words mean.

use super::fit::{Fit, LONGEST_PART, Typed, parts};
use super::words::Words;
use crate::text::nearest;
use crate::world::name::fold;

/// Something that can be named, with its folded name. Of several with one name, the first is meant.
pub(super) type Choice<'a, T> = (&'a str, T);

pub(super) enum Match<T> {
    One(T),
    Unclear(Vec<T>),
    /// With what was perhaps meant.
    None(Option<T>),
}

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

pub(super) fn part_of_name<T: Copy>(typed: &str, choices: &[Choice<T>]) -> Match<T> {
    closest(typed, choices, Fit::WithinWords)
}

/// For where a wrong guess does harm: `all` must not mean the ball.
pub(super) fn words_of_name<T: Copy>(typed: &str, choices: &[Choice<T>]) -> Match<T> {
    closest(typed, choices, Fit::Starts)
}

/// The names that fit best, if any fits as well as `loosest`.
fn closest<T: Copy>(typed: &str, choices: &[Choice<T>], loosest: Fit) -> Match<T> {
    if typed.len() > LONGEST_PART {
        return Match::None(None);
    }
    let folded = fold(typed);
    let typed = Typed::new(&folded);
    let (mut best, mut found, mut names) = (loosest, Vec::new(), foldhash::HashSet::default());
    for &(name, thing) in choices {
        let Some(fit) = typed.fit(name).filter(|&fit| fit <= best && names.insert(name)) else { continue };
        if fit < best {
            found.clear();
            best = fit;
        }
        found.push(thing);
    }
    match found[..] {
        [] => Match::None(likeliest(&folded, choices)),
        [only] => Match::One(only),
        _ => Match::Unclear(found),
    }
}

/// What was perhaps misspelt, whether its whole name or its last word.
fn likeliest<T: Copy>(folded: &str, choices: &[Choice<T>]) -> Option<T> {
    let each_word = choices.iter().flat_map(|&(name, thing)| parts(name).map(move |part| (part, thing)));
    nearest(folded, choices.iter().copied()).or_else(|| nearest(parts(folded).last()?, each_word))
}
