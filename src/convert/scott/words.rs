//! The game's dictionary. Its words are cut to a few letters, so each is made whole again from the game's own texts.

use super::database::{DIRECTIONS, DROP, Database, GET, GO, Item};
use crate::world::rules::stem;
use indexmap::IndexMap;

/// ScottFree reads no more of a word.
const LONGEST: usize = 9;

/// A game seldom prints its verbs. Where several begin alike, the first is taken.
const COMMON_VERBS: &str = "\
    say dig cut hit eat tie fix fit use buy pay rub mix mop fly set sit hug pet with \
    get take drop look examine inventory score help save quit wait read open close unlock lock light climb enter jump walk \
    push pull press move wear remove throw give drink kill attack break smash make build find search listen swim sleep wake \
    wave shake turn touch feel fill empty pour spill burn ignite extinguish chop catch pick put release leave scream yell \
    show shoot shout cross stop start fire cast sail feed follow weigh dance play ring knock kick smell taste clean polish insert lift \
    lower raise connect describe destroy untie crawl squeeze slide swing stand hold blow drive ride mount bend twist cook \
    repair talk speak tell whistle call summon circle saw frisk unscrew plant pray bite scratch stomp explode rest \
    unlight unravel unplug uncage unarm disarm activate charge recharge sprinkle swear pluck drug lever force trim \
    write smoke melt thin bake siphon syphon crack erect shorten shrink load fasten tighten breathe hyperventilate think \
    remember wiggle become cover hide conceal rock plug spur pass clap toss hurl sling grab carry seize snatch obtain \
    discard deposit inspect peruse study watch check ascend shift shove rotate slice hack slay murder hammer nibble devour \
    offer hint douse shine refill replace locate seek holler hear kiss poke tickle punch shut slam leap dive proceed board";

pub(super) struct Dictionary {
    pub verbs: Words,
    pub nouns: Words,
    letters: usize,
}

/// For each index, the words that mean it. There are none for a synonym's own index, or for a word that cannot be typed.
pub(super) struct Words {
    groups: Vec<Vec<String>>,
    /// Each as it stands in the file.
    stems: Vec<String>,
}

impl Dictionary {
    pub fn new(database: &Database) -> Self {
        let (items, letters) = (database.items.iter().map(|item| &*item.text), database.letters);
        let rooms = database.rooms.iter().map(|room| &*room.text);
        let messages = database.messages.iter().map(String::as_str);
        let directions = DIRECTIONS.map(|direction| direction.name());
        let (items, mut prose) = (by_frequency(items), by_frequency(rooms.chain(messages)));
        let own_words = database.items.iter().filter_map(|item| own_word(item, letters)).collect();
        let mut from_texts = [items, prose.clone()].concat();
        prefer_roots(&mut from_texts);
        prefer_roots(&mut prose);
        let for_nouns = [directions.map(String::from).into(), own_words, from_texts].concat();
        let for_verbs = [COMMON_VERBS.split_whitespace().map(String::from).collect(), prose].concat();

        let mut nouns = Words::new(&database.nouns, letters, &for_nouns, &[]);
        for (index, direction) in (1..).zip(directions) {
            nouns.teach(index, &[direction], letters);
        }
        // A direction is a command in itself, so no verb can begin like one.
        let mut verbs = Words::new(&database.verbs, letters, &for_verbs, &nouns.groups[1..=6].concat());
        for (index, names) in [(GO, &["go"][..]), (GET, &["get", "take"]), (DROP, &["drop"])] {
            verbs.teach(index, names, letters);
        }
        Self { verbs, nouns, letters }
    }

    /// What a player types for an action line. There is nothing for a line that no command reaches.
    pub fn phrases(&self, verb: usize, noun: usize) -> Vec<String> {
        let Some(word) = self.verbs.spelling(verb) else { return Vec::new() };
        let with = |noun| Some(format!("{word} {}", self.nouns.spelling(noun)?));
        match (verb, noun) {
            (GO, 0) => (DIRECTIONS.len() + 1..self.nouns.groups.len()).filter_map(with).collect(),
            (GO, 1..=6) => Vec::new(),
            (_, 0) => vec![word.into()],
            _ => Vec::from_iter(with(noun)),
        }
    }

    /// Those by which `get` and `drop` move an item. There are several only if the file has a noun twice.
    pub fn nouns_of(&self, item: &Item) -> impl Iterator<Item = &str> {
        let wanted = item.noun.as_deref().map(|noun| stem(noun, self.letters));
        let fitting =
            (0..self.nouns.stems.len()).filter(move |&noun| Some(&self.nouns.stems[noun]) == wanted.as_ref());
        fitting.filter_map(|noun| self.nouns.spelling(noun))
    }

    pub fn is_quit(&self, verb: usize) -> bool {
        self.verbs.spelling(verb) == Some("quit")
    }
}

impl Words {
    fn new(entries: &[String], letters: usize, whole_words: &[String], taken: &[String]) -> Self {
        let mut words = Self { groups: vec![Vec::new(); entries.len().max(DROP + 1)], stems: Vec::new() };
        let mut seen: foldhash::HashSet<_> = taken.iter().map(|word| stem(word, letters)).collect();
        let mut meaning = 0;
        for (index, entry) in entries.iter().enumerate() {
            let word = entry.strip_prefix('*').unwrap_or(entry).trim().to_lowercase();
            meaning = if entry.starts_with('*') { meaning.max(1) } else { index };
            words.stems.push(stem(&word, letters));
            let can_be_typed =
                !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "$-'&".contains(c));
            if index > 0 && can_be_typed && seen.insert(stem(&word, letters)) {
                let whole = whole_words
                    .iter()
                    .find(|whole| word.chars().count() >= letters && whole.starts_with(&word));
                words.groups[meaning].push(whole.unwrap_or(&word).clone());
            }
        }
        words
    }

    /// wend knows its own verbs and directions by their English names, so a game in another language gets those too.
    fn teach(&mut self, index: usize, names: &[&str], letters: usize) {
        let is_named = |word: &String| names.iter().any(|name| stem(name, letters) == stem(word, letters));
        if !self.groups[index].iter().any(is_named) {
            self.groups.iter_mut().for_each(|group| group.retain(|word| !is_named(word)));
            self.groups[index].push(names[0].into());
        }
    }

    pub fn spelling(&self, index: usize) -> Option<&str> {
        self.groups[index].first().map(String::as_str)
    }

    pub fn synonyms(&self) -> IndexMap<String, Vec<String>> {
        let groups = self.groups.iter().filter_map(|group| group.split_first());
        groups.map(|(word, others)| (word.clone(), others.into())).collect()
    }
}

/// The word of an item's text that its noun is cut from.
fn own_word(item: &Item, letters: usize) -> Option<String> {
    let noun = stem(item.noun.as_deref()?, letters);
    let words = by_frequency([&*item.text].into_iter());
    words.into_iter().rfind(|word| stem(word, letters) == noun && !is_a_participle(word))
}

fn is_a_participle(word: &str) -> bool {
    word.len() > 5 && word.ends_with("ed")
}

/// Puts `brick` before `bricked`, and `book` before `bookcase`, where the texts have both.
fn prefer_roots(words: &mut [String]) {
    let all: foldhash::HashSet<String> = words.iter().cloned().collect();
    let has_a_root = |word: &str| (4..word.len()).any(|end| word.get(..end).is_some_and(|root| all.contains(root)));
    words.sort_by_cached_key(|word| (is_a_participle(word), has_a_root(word)));
}

/// The words of some texts, the commonest first. Those that only join others are left out.
fn by_frequency<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    const JOINING: [&str; 8] = ["the", "and", "then", "there", "with", "that", "this", "they"];
    let mut counts = IndexMap::<_, usize>::new();
    for word in texts.flat_map(|text| text.split(|c: char| !c.is_alphanumeric())).map(str::to_lowercase) {
        if word.len() <= LONGEST && !JOINING.contains(&&*word) {
            *counts.entry(word).or_default() += 1;
        }
    }
    counts.sort_by(|_, one, _, other| other.cmp(one));
    counts.into_keys().collect()
}
