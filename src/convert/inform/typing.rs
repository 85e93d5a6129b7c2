//! Names as they reach the game when a player types them. The rules compare them letter by letter, since Inform's
//! dictionary keeps only nine letters of a word, and as few as two outside ASCII.

use super::alphabet::composed;
use crate::convert::loss::Losses;
use crate::convert::names::brief;
use crate::text::english::{split_article, without_full_stop};
use crate::world::World;
use foldhash::{HashMap, HashSet};
use indexmap::IndexSet;
use unicode_normalization::char::is_combining_mark;

/// Well within the 120 letters that a player can type on a line.
pub(super) const LONGEST_SPELLING: usize = 80;
/// The letters in all the words for one thing. The rules' buffers hold so many, which is also more than any line.
pub(super) const LONGEST_VOCABULARY: usize = 400;

/// A whole name, without its article, its full stop and the letters that cannot be typed.
pub(super) fn spelling(name: &str, can_be_typed: impl Fn(char) -> bool) -> String {
    let letters = letters(without_full_stop(name)).into_iter();
    let typed: String = letters.filter(|&c| c != '?' && can_be_typed(c)).collect();
    let words = Vec::from_iter(typed.split(' ').filter(|word| !word.is_empty()));
    String::from_iter(words.join(" ").chars().take(LONGEST_SPELLING)).trim_end_matches(' ').to_owned()
}

/// The words in some names, as far as there is room, with a space between them.
pub(super) fn vocabulary<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let is_gap = |&c: &char| !c.is_alphanumeric() && !is_combining_mark(c) && !matches!(c, '-' | '\'');
    let (mut words, mut length) = (IndexSet::new(), 0);
    'names: for name in names {
        for word in letters(&name[..name.floor_char_boundary(4 * LONGEST_VOCABULARY)]).split(is_gap) {
            length += word.len() + 1;
            if length > LONGEST_VOCABULARY {
                break 'names;
            }
            words.insert(String::from_iter(word));
        }
    }
    words.shift_remove("");
    Vec::from_iter(words).join(" ")
}

/// Words or groups of words, as far as there is room.
pub(super) fn choices(choices: &[String], separator: &str) -> String {
    let (mut kept, mut length) = (Vec::new(), 0);
    for choice in choices.iter().map(|choice| composed(choice)) {
        if length + choice.len() < LONGEST_VOCABULARY {
            length += choice.len() + separator.len();
            kept.push(String::from_iter(choice));
        }
    }
    kept.join(separator)
}

/// These have the first claim on the story's alphabet.
pub(super) fn all_that_is_typed(world: &World) -> impl Iterator<Item = String> {
    let (rules, extras) = (world.rules(), world.extras());
    let phrases = rules.iter().flat_map(|(_, rule)| &rule.phrases).map(|phrase| &phrase.spelling);
    let synonyms =
        extras.verbs.iter().chain(&extras.nouns).flat_map(|(word, others)| others.iter().chain([word]));
    let names = world.items_and_treasures().map(|item| world.item_name(item));
    names.chain(phrases.chain(synonyms).map(String::as_str)).map(str::to_lowercase)
}

/// Reports each name that comes to the same as an earlier one when it is typed.
pub(super) fn report_clashes(world: &World, can_be_typed: impl Fn(char) -> bool, losses: &mut Losses) {
    let (mut seen, mut firsts) = (HashSet::default(), HashMap::default());
    for item in world.items_and_treasures().filter(|&item| seen.insert(world.item(item).name)) {
        let name = world.item_name(item);
        let first = *firsts.entry(spelling(name, &can_be_typed)).or_insert(name);
        if first != name {
            losses.add_case(
                "the difference between names that are typed alike",
                Some(world.number(world.item(item).room)),
                format!("\"{}\" and \"{}\"", brief(name), brief(first)),
            );
        }
    }
}

fn letters(name: &str) -> Vec<char> {
    composed(&split_article(name).map_or(name, |(_, noun)| noun).to_lowercase())
}
