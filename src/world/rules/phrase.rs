//! What a player types to set off a rule.

use super::verbs;
use crate::world::name::fold_words;
use crate::world::{Direction, ItemId, ObstacleId, RoomId, World, id};
use indexmap::IndexMap;
use nom::branch::alt;
use nom::bytes::complete::is_not;
use nom::character::complete::char;
use nom::combinator::all_consuming;
use nom::multi::many1;
use nom::sequence::delimited;
use nom::{IResult, Parser};

id!(
    /// Something to type that a world's rules give a meaning.
    pub PhraseId
);

/// Whatever a player can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Thing {
    Item(ItemId),
    Obstacle(ObstacleId),
    /// By its place among a room's scenery.
    Scenery(RoomId, usize),
}

/// The command that a phrase stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Trigger {
    Go(Direction),
    Take(ItemId),
    Drop(ItemId),
    Use(ItemId),
    Wait,
    /// Phrases that come to the same words share one of these.
    Phrase(PhraseId),
    Anything,
    /// Any direction that is no exit.
    Nowhere,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// As [`Verbs::plain_words`] gives it.
    Word(String),
    Thing(Thing),
}

#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    pub trigger: Trigger,
    pub parts: Vec<Part>,
    /// The author's words, with each thing's whole name.
    pub spelling: String,
    /// As the author wrote it, brackets and all.
    pub written: String,
}

impl Phrase {
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        self.parts.iter().filter_map(|part| if let Part::Thing(thing) = *part { Some(thing) } else { None })
    }
}

/// A stretch of a phrase as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Segment<'a> {
    Literal(&'a str),
    Bracketed(&'a str),
}

/// `None` if the brackets do not pair up.
pub(crate) fn segments(phrase: &str) -> Option<Vec<Segment<'_>>> {
    let bracketed = delimited(char('['), is_not("[]"), char(']')).map(Segment::Bracketed);
    let parsed: IResult<_, _> =
        all_consuming(many1(alt((bracketed, is_not("[]").map(Segment::Literal))))).parse(phrase);
    parsed.ok().map(|(_, segments)| segments)
}

/// The standard verbs and the author's, each under all the ways to say it.
#[derive(Debug, Default)]
pub(crate) struct Verbs(Vec<(Vec<String>, Vec<String>)>);

impl Verbs {
    pub(super) fn new(authors: &IndexMap<String, Vec<String>>) -> Self {
        let standard =
            verbs::ALL.iter().flat_map(|names| names.iter().map(|name| (words(name), words(names[0]))));
        let mut verbs = Self(standard.collect());
        verbs.0.sort_by_key(|(synonym, _)| std::cmp::Reverse(synonym.len()));
        for (verb, synonyms) in authors {
            let meaning = verbs.plain_words(verb);
            // The verb is listed too, or `talk` for `talk to` would make `talk to to` of it.
            verbs
                .0
                .splice(..0, synonyms.iter().chain([verb]).map(|synonym| (words(synonym), meaning.clone())));
        }
        verbs.0.retain(|(synonym, _)| !synonym.is_empty());
        verbs.0.sort_by_key(|(synonym, _)| std::cmp::Reverse(synonym.len()));
        verbs
    }

    /// The [`words`] of the start of a command, with its verb in the usual form.
    pub fn plain_words(&self, text: &str) -> Vec<String> {
        let mut words = words(text);
        if let Some((synonym, verb)) = self.0.iter().find(|(synonym, _)| words.starts_with(synonym)) {
            words.splice(..synonym.len(), verb.iter().cloned());
        }
        words
    }
}

/// Folded, and without articles, or punctuation at their ends. A word that stands alone or last is no article.
pub(crate) fn words(text: &str) -> Vec<String> {
    let folded = fold_words(text);
    let mut pieces = folded.split(' ').peekable();
    let mut words = Vec::new();
    while let Some(piece) = pieces.next() {
        let word = piece.trim_matches(['.', ',', ';', ':', '!', '?', '"', '\'', '“', '”', '(', ')']);
        let is_article = matches!(word, "a" | "an" | "the" | "some") && pieces.peek().is_some();
        if !word.is_empty() && !is_article {
            words.push(word.into());
        }
    }
    words
}

impl World {
    /// A password stays secret even if another rule answers it in the wrong place.
    pub(crate) fn is_secret(&self, phrase: &Phrase) -> bool {
        matches!(phrase.trigger, Trigger::Phrase(_))
            && self.rules().naming(phrase.trigger).iter().any(|&rule| self.written(rule).secret)
    }
}

impl Thing {
    pub fn name(self, world: &World) -> &str {
        match self {
            Self::Item(item) => world.item_name(item),
            Self::Obstacle(obstacle) => world.obstacle_description(obstacle),
            Self::Scenery(..) => self.other_words(world).first().copied().unwrap_or_default(),
        }
    }

    pub fn other_words(self, world: &World) -> Vec<&str> {
        match self {
            Self::Item(item) => {
                let extras = world.item_extras(world.item(item).name);
                extras.shown.iter().chain(&extras.words).map(String::as_str).collect()
            }
            Self::Obstacle(obstacle)
                if matches!(world.obstacle(obstacle).kind, crate::world::Kind::Lock(_)) =>
            {
                vec!["lock"]
            }
            Self::Obstacle(_) => Vec::new(),
            Self::Scenery(room, index) => {
                let names = world.room_extras(room).scenery.get_index(index).map_or("", |(names, _)| names);
                names.split(',').map(str::trim).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Verbs;

    #[test]
    fn a_synonym_may_be_the_start_of_its_verb() {
        let verbs = Verbs::new(&[("talk to".into(), vec!["talk".into()])].into());
        for text in ["talk to the cook", "talk cook"] {
            assert_eq!(verbs.plain_words(text), ["talk", "to", "cook"], "{text}");
        }
    }
}
