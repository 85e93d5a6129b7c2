//! Names for the rooms and items, which a file knows only by number. Those that play no part get none, and are left out.

use super::database::{DARK, Database, LAMP, Place};
use super::lines::{Deed, Group, Test};
use crate::text::english::capitalized;
use crate::text::on_one_line;
use crate::world::name::fold;
use crate::world::rules::syntax::KEYWORDS;
use indexmap::IndexMap;
use std::collections::{BTreeMap, BTreeSet};

const MOST_WORDS: usize = 4;

pub(super) struct Names {
    /// The start comes first. A room with no text has no name.
    rooms: IndexMap<usize, Option<String>>,
    items: BTreeMap<usize, String>,
}

impl Names {
    pub fn new(database: &Database, groups: &[Group]) -> Self {
        let (rooms, items) = in_play(database, groups);
        let rooms = [database.start].into_iter().chain(rooms);
        let rooms = rooms.map(|room| (room, room_name(&database.rooms[room].text))).collect();
        let mut taken: foldhash::HashSet<_> =
            KEYWORDS.into_iter().chain(["nothing", "counter"]).map(String::from).collect();
        let mut name = |item: usize| {
            let words = opening_words(&database.items[item].text).unwrap_or("thing".into());
            let numbered = (2..).map(|number| format!("{words} ({number})"));
            [words.clone()]
                .into_iter()
                .chain(numbered)
                .find(|name| taken.insert(fold(name)))
                .unwrap_or_default()
        };
        Self { rooms, items: items.into_iter().map(|item| (item, name(item))).collect() }
    }

    pub fn rooms(&self) -> impl Iterator<Item = usize> {
        self.rooms.keys().copied()
    }

    pub fn has_room(&self, room: usize) -> bool {
        self.rooms.contains_key(&room)
    }

    pub fn room_name(&self, room: usize) -> Option<&str> {
        self.rooms[&room].as_deref()
    }

    /// As a rule calls it: by its name, if that is its own.
    pub fn room(&self, room: usize) -> String {
        let is_its_own = |name: &&str| {
            let folded = fold(name);
            let is_reserved = KEYWORDS.contains(&&*folded) || folded.starts_with("room ");
            !is_reserved && self.rooms.values().flatten().filter(|other| fold(other) == folded).count() == 1
        };
        self.room_name(room).filter(is_its_own).map_or_else(|| room.to_string(), str::to_owned)
    }

    pub fn items(&self) -> impl Iterator<Item = usize> {
        self.items.keys().copied()
    }

    pub fn has_item(&self, item: usize) -> bool {
        self.items.contains_key(&item)
    }

    pub fn item(&self, item: usize) -> &str {
        &self.items[&item]
    }
}

/// The rooms and the items that have a text or a place, or that something names.
fn in_play(database: &Database, groups: &[Group]) -> (BTreeSet<usize>, BTreeSet<usize>) {
    let described = (1..database.rooms.len()).filter(|&room| room_name(&database.rooms[room].text).is_some());
    let mut places = Vec::from_iter(described.map(Place::Room));
    let mut items = BTreeSet::new();
    places.extend(database.rooms.iter().flat_map(|room| room.exits).filter(|&to| to > 0).map(Place::Room));
    places.extend(
        (database.treasures > 0 && database.treasure_room > 0).then_some(Place::Room(database.treasure_room)),
    );
    for (number, item) in database.items.iter().enumerate() {
        items.extend((item.place != Place::Nowhere || item.is_treasure()).then_some(number));
        places.push(item.place);
    }
    for line in groups.iter().flat_map(|group| &group.lines) {
        for &(test, _) in &line.tests {
            match test {
                Test::At(item, _) | Test::Here(item) | Test::Near(item) => _ = items.insert(item),
                Test::PlayerIn(_) | Test::Flag(_) | Test::IsLaden | Test::Compare(..) => {}
            }
        }
        for &deed in &line.deeds {
            match deed {
                Deed::Take(item) | Deed::PutHere(item) => _ = items.insert(item),
                Deed::PutWith(item, other) | Deed::SwapItems(item, other) => items.extend([item, other]),
                Deed::Put(item, place) => {
                    items.insert(item);
                    places.push(place);
                }
                Deed::RefillLamp => _ = items.insert(LAMP),
                Deed::MovePlayer(room) => places.push(Place::Room(room)),
                Deed::Die => places.push(Place::Room(database.rooms.len() - 1)),
                _ => {}
            }
        }
    }
    let rooms =
        places.into_iter().filter_map(|place| if let Place::Room(room) = place { Some(room) } else { None });
    (rooms.collect(), items)
}

pub(super) fn flag(flag: usize) -> String {
    match flag {
        DARK => "dark".into(),
        super::database::LAMP_OUT => "lamp out".into(),
        _ => format!("flag {flag}"),
    }
}

/// A text that begins with `*` stands as it is. Any other says what the player is in.
pub(super) fn description(text: &str) -> String {
    let own = on_one_line(text.strip_prefix('*').unwrap_or(text));
    let article = if own.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    let stop = if own.ends_with(char::is_alphanumeric) { "." } else { "" };
    match text.starts_with('*') {
        _ if !own.contains(char::is_alphabetic) => "I'm nowhere in particular.".into(),
        true => format!("{own}{stop}"),
        false => format!("I'm in {article} {own}{stop}"),
    }
}

/// "*I'm on the shore of a lake" is called "Shore of a lake".
fn room_name(text: &str) -> Option<String> {
    const LEADING: [&str; 12] =
        ["i'm", "i", "am", "you're", "you", "are", "in", "on", "at", "a", "an", "the"];
    let words = text.trim_start_matches('*').split_whitespace();
    let rest = Vec::from_iter(words.skip_while(|word| LEADING.contains(&&*word.to_lowercase()))).join(" ");
    opening_words(&rest).map(|words| capitalized(&words))
}

/// The first few words of a text, as far as its first stop. `None` if it has no letters there.
fn opening_words(text: &str) -> Option<String> {
    const DANGLING: [&str; 14] =
        ["a", "an", "the", "of", "by", "in", "on", "at", "to", "with", "and", "is", "&", "-"];
    let clause = text
        .split(['.', ',', ':', '!', '?', '(', '"'])
        .find(|clause| clause.contains(char::is_alphabetic))?;
    let is_plain = |c: char| c.is_alphanumeric() || "'-&$".contains(c);
    let mut words: Vec<_> =
        clause.split(|c| !is_plain(c)).filter(|word| !word.is_empty()).take(MOST_WORDS).collect();
    while words.len() > 1 && words.last().is_some_and(|word| DANGLING.contains(&&*word.to_lowercase())) {
        words.pop();
    }
    let name: String = words.join(" ").chars().take(60).collect();
    Some(name.trim().to_owned()).filter(|name| name.contains(char::is_alphabetic))
}
