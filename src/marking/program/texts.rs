//! Finds a world's texts in what a game prints, whatever their case, punctuation and line breaks.

use crate::marking::words::words;
use crate::world::World;
use foldhash::HashMap;
use std::cmp::Reverse;
use std::ops::Range;

/// One of the world's texts, among the words of a reply.
pub(super) struct Mention<'t> {
    pub text: &'t [String],
    pub words: Range<usize>,
}

pub(super) struct Texts {
    /// The longest first.
    by_first_word: HashMap<String, Vec<Vec<String>>>,
    /// How many things in the world have each text.
    uses: HashMap<Vec<String>, usize>,
}

impl Texts {
    pub fn of(world: &World) -> Self {
        let obstacles = world.obstacles().flat_map(|obstacle| {
            [world.obstacle_description(obstacle), world.failure_text(obstacle), world.success_text(obstacle)]
        });
        let items = world.items_and_treasures().map(|item| world.item_name(item));
        let mut uses: HashMap<_, usize> = HashMap::default();
        for text in world.rooms().map(|room| world.description(room)).chain(items).chain(obstacles) {
            *uses.entry(words(text)).or_default() += 1;
        }
        let mut by_first_word: HashMap<String, Vec<Vec<String>>> = HashMap::default();
        for text in uses.keys().filter(|text| !text.is_empty()) {
            by_first_word.entry(text[0].clone()).or_default().push(text.clone());
        }
        by_first_word.values_mut().for_each(|texts| texts.sort_by_key(|text| Reverse(text.len())));
        Self { by_first_word, uses }
    }

    /// Whether the text can be found, and can only mean one thing.
    pub fn is_unique(&self, text: &str) -> bool {
        let words = words(text);
        !words.is_empty() && self.uses.get(&words) == Some(&1)
    }

    /// The longest text wins, so an item that a description happens to name is not taken for that item.
    pub fn mentions(&self, words: &[String]) -> Vec<Mention<'_>> {
        let (mut mentions, mut start) = (Vec::new(), 0);
        while let Some(word) = words.get(start) {
            let mut candidates = self.by_first_word.get(word).into_iter().flatten();
            let text = candidates.find(|text| words[start..].starts_with(text));
            let end = start + text.map_or(1, Vec::len);
            mentions.extend(text.map(|text| Mention { text, words: start..end }));
            start = end;
        }
        mentions
    }
}
