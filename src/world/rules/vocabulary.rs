//! The words of a two-word game, in which a command is a verb and perhaps a noun, and only their first letters count.

use super::{PhraseId, Trigger};
use crate::world::name::fold_words;
use crate::world::{Direction, ItemId, World, id};
use foldhash::HashMap;
use indexmap::{IndexMap, IndexSet};

id!(
    /// A word with its synonyms.
    pub(crate) WordId
);

/// Those that a two-word game has nouns for.
pub(super) const DIRECTIONS: [Direction; 6] =
    [Direction::North, Direction::South, Direction::East, Direction::West, Direction::Up, Direction::Down];

/// The verbs, or the nouns.
#[derive(Debug)]
pub(crate) struct WordList {
    letters: usize,
    by_stem: HashMap<String, WordId>,
    spellings: Vec<String>,
}

impl WordList {
    /// Of two words that begin alike, the first counts.
    fn new(letters: usize, synonyms: &IndexMap<String, Vec<String>>) -> Self {
        let mut list = Self { letters, by_stem: HashMap::default(), spellings: Vec::new() };
        for (word, others) in synonyms {
            let id = list.add(word);
            for other in others {
                list.by_stem.entry(stem(other, letters)).or_insert(id);
            }
        }
        list
    }

    pub(super) fn add(&mut self, word: &str) -> WordId {
        let id = *self.by_stem.entry(stem(word, self.letters)).or_insert(WordId::new(self.spellings.len()));
        if id.index() == self.spellings.len() {
            self.spellings.push(word.into());
        }
        id
    }

    pub fn find(&self, word: &str) -> Option<WordId> {
        self.by_stem.get(&stem(word, self.letters)).copied()
    }

    pub fn spelling(&self, word: WordId) -> &str {
        &self.spellings[word.index()]
    }

    pub fn spellings(&self) -> &[String] {
        &self.spellings
    }
}

/// The part of a word that counts.
pub(crate) fn stem(word: &str, letters: usize) -> String {
    fold_words(word).chars().take(letters).collect()
}

#[derive(Debug)]
pub(crate) struct Vocabulary {
    pub verbs: WordList,
    pub nouns: WordList,
    pub go: WordId,
    pub take: WordId,
    pub drop: WordId,
    /// What each [`PhraseId`] is. One with no noun stands for its verb with any.
    commands: IndexSet<(WordId, Option<WordId>)>,
    /// What can be taken, each with its noun. Of two that share one, the first is meant.
    portable: IndexMap<ItemId, WordId>,
    /// A command that only lets a turn pass.
    pub idle: String,
}

impl Vocabulary {
    /// The rules have yet to add their words.
    pub(super) fn new(world: &World, letters: usize) -> Self {
        let extras = world.extras();
        let (mut verbs, mut nouns) =
            (WordList::new(letters, &extras.verbs), WordList::new(letters, &extras.nouns));
        let (go, drop) = (verbs.add("go"), verbs.add("drop"));
        let take = verbs.find("get").unwrap_or_else(|| verbs.add("take"));
        DIRECTIONS.iter().for_each(|direction| _ = nouns.add(direction.name()));

        let mut items: Vec<_> = world.items_and_treasures().filter(|&item| !world.is_fixed(item)).collect();
        items.sort_by_key(|&item| extras.items.get_index_of(world.item_name(item)).unwrap_or(usize::MAX));
        let mut portable = IndexMap::new();
        for item in items {
            let words = world.item_extras(world.item(item).name).words.first();
            let name = words.map_or(world.folded_name(item), String::as_str);
            portable.extend(name.split_whitespace().last().map(|noun| (item, nouns.add(noun))));
        }
        let idle = verbs.spelling(go).into();
        Self { verbs, nouns, go, take, drop, commands: IndexSet::new(), portable, idle }
    }

    /// What a rule catches by these words, which become known.
    pub(super) fn add_command(&mut self, verb: &str, noun: Option<&str>) -> Trigger {
        if let Some(direction) = self.direction(verb).filter(|_| noun.is_none()) {
            return Trigger::Go(direction);
        }
        let verb = self.verbs.add(verb);
        match noun.and_then(|noun| self.direction(noun)).filter(|_| verb == self.go) {
            Some(direction) => Trigger::Go(direction),
            None => {
                let command = (verb, noun.map(|noun| self.nouns.add(noun)));
                Trigger::Phrase(PhraseId::new(self.commands.insert_full(command).0))
            }
        }
    }

    pub fn direction(&self, word: &str) -> Option<Direction> {
        let noun = self.nouns.find(word)?;
        DIRECTIONS.into_iter().find(|direction| self.nouns.find(direction.name()) == Some(noun))
    }

    /// The game's own word for it.
    pub fn direction_word(&self, direction: Direction) -> &str {
        let noun = self.nouns.find(direction.name()).filter(|_| DIRECTIONS.contains(&direction));
        noun.map_or(direction.name(), |noun| self.nouns.spelling(noun))
    }

    /// The phrase of just these words, if some rule has it.
    pub fn phrase(&self, verb: WordId, noun: Option<WordId>) -> Option<PhraseId> {
        self.commands.get_index_of(&(verb, noun)).map(PhraseId::new)
    }

    /// Each command that can set off a rule, with the phrases that catch it.
    pub(super) fn catches(&self) -> Vec<(Trigger, Vec<Trigger>)> {
        let phrases = self.commands.iter().enumerate();
        let mut all: Vec<_> =
            phrases.map(|(index, &words)| (Trigger::Phrase(PhraseId::new(index)), words)).collect();
        for (&item, &noun) in &self.portable {
            all.push((Trigger::Take(item), (self.take, Some(noun))));
            all.push((Trigger::Drop(item), (self.drop, Some(noun))));
        }
        let catching = |verb, noun| [noun, None].into_iter().filter_map(move |noun| self.phrase(verb, noun));
        all.into_iter()
            .map(|(trigger, (verb, noun))| (trigger, catching(verb, noun).map(Trigger::Phrase).collect()))
            .collect()
    }

    pub fn noun_of(&self, item: ItemId) -> Option<WordId> {
        self.portable.get(&item).copied()
    }

    /// The items that `take` and `drop` move by this noun, in the order in which they are meant.
    pub fn items_called(&self, noun: WordId) -> impl Iterator<Item = ItemId> {
        self.portable.iter().filter(move |&(_, &own)| own == noun).map(|(&item, _)| item)
    }

    /// Those that share an item's noun, itself included.
    pub fn namesakes(&self, item: ItemId) -> impl Iterator<Item = ItemId> {
        self.noun_of(item).into_iter().flat_map(|noun| self.items_called(noun))
    }
}
