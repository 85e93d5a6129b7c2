//! From what an author types as a player to the phrases of rules.

use crate::game::Game;
use crate::world::rules::{Lexicon, Part, Phrase, Thing, words};
use crate::world::{RuleId, World};

/// The rules with a phrase whose own words are all in the line, with a word for each of its things.
pub(super) fn rules_worded_like(world: &World, line: &str) -> Vec<RuleId> {
    let typed = world.rules().verbs.plain_words(line);
    let is_typed = |part: &Part| match part {
        Part::Word(word) => typed.contains(word),
        Part::Thing(thing) => words_for(world, *thing).iter().any(|word| typed.contains(word)),
    };
    let fits = |phrase: &Phrase| {
        let begins_alike = match phrase.parts.first() {
            Some(Part::Word(verb)) => typed.first() == Some(verb),
            _ => true,
        };
        begins_alike && phrase.parts.iter().all(is_typed)
    };
    world.rules().iter().filter(|(_, rule)| rule.phrases.iter().any(fits)).map(|(rule, _)| rule).collect()
}

fn words_for(world: &World, thing: Thing) -> Vec<String> {
    [thing.name(world)].into_iter().chain(thing.other_words(world)).flat_map(words).collect()
}

/// The line, with brackets round each run of words that names one thing in sight.
pub(super) fn as_a_phrase(game: &Game, line: &str) -> String {
    const LONGEST_NAME: usize = 6;
    let (world, room) = (game.world(), game.room());
    let things = world.items_and_treasures().map(Thing::Item).chain(world.scenery_in(room));
    let things = things.chain(
        world.obstacles().chain(world.patrols().iter().map(|patrol| patrol.obstacle)).map(Thing::Obstacle),
    );
    let in_sight: Vec<_> = things.filter(|&thing| game.state().can_see(world, thing)).collect();
    let lexicon = Lexicon::new(world);

    let line = line.replace(['[', ']'], "");
    let typed: Vec<_> = line.trim_end_matches(['.', '!', '?']).split_whitespace().collect();
    let bracket = |run: &[&str]| {
        let (run, ends) = (run.join(" "), [run[0], run[run.len() - 1]]);
        let fits = |&&thing: &&Thing| words(&run).iter().all(|word| words_for(world, thing).contains(word));
        let is_a_name = !words(&run).is_empty() && !ends.into_iter().any(is_a_joining_word);
        // An obstacle's long description comes last, as it does in a rule.
        let &thing = in_sight.iter().find(fits).filter(|_| is_a_name)?;
        let name = if lexicon.thing(&run) == Ok(thing) { &run } else { thing.name(world) };
        Some(format!("[{name}]"))
    };
    let mut phrase = Vec::from_iter(typed.first().map(|&verb| verb.to_owned()));
    let mut rest = typed.get(1..).unwrap_or_default();
    while let Some(&word) = rest.first() {
        let named = (1..=rest.len().min(LONGEST_NAME))
            .rev()
            .find_map(|length| Some((length, bracket(&rest[..length])?)));
        let (length, text) = named.unwrap_or((1, word.to_owned()));
        phrase.push(text);
        rest = &rest[length..];
    }
    phrase.join(" ")
}

fn is_a_joining_word(word: &str) -> bool {
    const ALL: &str =
        "a an the some to on onto in into at with from of for about under over up down off out and is it";
    ALL.split(' ').any(|other| word.eq_ignore_ascii_case(other))
}
