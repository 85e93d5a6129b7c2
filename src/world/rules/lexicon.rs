//! Finds what the names in a rule stand for, or says what was probably meant.

use super::phrase::words;
use super::syntax::{self, KEYWORDS};
use super::{Condition, CounterId, FlagId, Location, MOST_BYTES_IN_A_CLAUSE, Quantity, Test, Thing};
use crate::text::english::list;
use crate::text::{clipped, nearest};
use crate::world::name::{fold, fold_words};
use crate::world::{ItemId, Kind, ObstacleId, RoomId, World};
use foldhash::HashMap;
use indexmap::IndexMap;
use std::cell::OnceCell;

/// Why some words in a rule cannot be understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Misfit {
    pub message: String,
    pub help: String,
}

impl Misfit {
    /// These helps speak of the file, so the editor has its own words for them.
    pub const NO_ITEM: &str = "give an item's whole name; one that starts nowhere is listed in offstage";
    pub const NO_COUNTER: &str = "declare it, as in counter.turns = { max = 5 }";
    pub const NO_HEALTH: &str = "give the player some, with a line such as health = 5";
    pub const NO_CAPACITY: &str =
        "load counts what is carried only if there is a limit; add a line such as capacity = 4";

    pub(super) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: help.into() }
    }
}

/// By folded name: how it is spelled, and all that have it.
type Index<'w, T> = IndexMap<String, (&'w str, Vec<T>)>;

pub(crate) struct Lexicon<'w> {
    world: &'w World,
    rooms: Index<'w, RoomId>,
    items: Index<'w, ItemId>,
    obstacles: Index<'w, ObstacleId>,
    quantities: Index<'w, Quantity>,
    /// Made when a name in brackets is first looked up, since it costs more than all the rest.
    things: OnceCell<Things>,
}

struct Things {
    /// Each thing with the words of each of its names, its own name first.
    all: Vec<(Thing, Vec<Vec<String>>)>,
    /// For each word, the indices of the things that have it.
    by_word: HashMap<String, Vec<usize>>,
}

impl Things {
    fn new(world: &World) -> Self {
        let rooms = world.sorted_rooms_with_extras();
        let scenery = rooms.iter().flat_map(|&(room, _)| world.scenery_in(room));
        let things = world
            .items_and_treasures()
            .map(Thing::Item)
            .chain(scenery)
            .chain(named_obstacles(world).map(Thing::Obstacle));
        let names = |thing: Thing| {
            [thing.name(world)].into_iter().chain(thing.other_words(world)).map(words).collect()
        };
        let all: Vec<(_, Vec<Vec<String>>)> = things.map(|thing| (thing, names(thing))).collect();
        let mut by_word: HashMap<_, Vec<_>> = HashMap::default();
        for (index, (_, names)) in all.iter().enumerate() {
            names.iter().flatten().for_each(|word| by_word.entry(word.clone()).or_default().push(index));
        }
        by_word.values_mut().for_each(Vec::dedup);
        Self { all, by_word }
    }
}

fn named_obstacles(world: &World) -> impl Iterator<Item = ObstacleId> {
    world.all_obstacles().filter(|&id| matches!(world.obstacle(id).kind, Kind::Guard | Kind::Patrol))
}

impl<'w> Lexicon<'w> {
    pub fn new(world: &'w World) -> Self {
        let rooms = world.sorted_rooms_with_extras();
        let counters = world.extras().counters.keys().enumerate();
        let counters = counters.map(|(index, name)| (&**name, Quantity::Counter(CounterId::new(index))));

        let has_own_load = world.extras().counters.keys().any(|name| fold(name) == "load");
        let load = world.extras().capacity.filter(|_| !has_own_load).map(|_| ("load", Quantity::Load));

        Self {
            world,
            things: OnceCell::new(),
            rooms: index(rooms.iter().filter_map(|&(room, extras)| Some((extras.name.as_deref()?, room)))),
            items: index(world.items_and_treasures().map(|item| (world.item_name(item), item))),
            obstacles: index(
                named_obstacles(world).map(|obstacle| (world.obstacle_description(obstacle), obstacle)),
            ),
            quantities: index(
                counters.chain(world.extras().health.map(|_| ("health", Quantity::Health))).chain(load),
            ),
        }
    }

    /// For a question about a world, which can name only the flags that it has.
    pub fn condition(&self, text: &str) -> Result<Condition, Misfit> {
        let flags = &self.world.rules().flags;
        self.condition_with(text, |name| {
            let known = flags.iter().map(|(folded, flag)| (&**folded, &*flag.name));
            let unknown = || {
                missing("flag", name, guess(&fold_words(name), known), "a flag exists once a rule sets it")
            };
            flags.get_index_of(&fold_words(name)).map(FlagId::new).ok_or_else(unknown)
        })
    }

    /// Words without `is` are a flag. This is the condition that they would be, if that word is lost or misspelt.
    pub fn likely_condition(&self, flag: &str) -> Option<String> {
        let words = Vec::from_iter(flag.split_whitespace());
        let with_is =
            |at: usize, replaced: usize| [&words[..at], &["is"], &words[at + replaced..]].concat().join(" ");
        let mut mended = (1..words.len()).flat_map(|at| [with_is(at, 0), with_is(at, 1)]);
        let no_flag = |_: &str| Err(Misfit::new("", ""));
        mended.find(|text| !syntax::conditions(text).is_empty() && self.condition_with(text, no_flag).is_ok())
    }

    pub(super) fn condition_with(
        &self,
        text: &str,
        mut flag: impl FnMut(&str) -> Result<FlagId, Misfit>,
    ) -> Result<Condition, Misfit> {
        const FORMS: &str =
            "write one like \"a key is carried\", \"player is in 3\", \"gate open\" or \"turns < 5\"";
        first_that_fits(
            text,
            syntax::conditions,
            "condition",
            FORMS,
            |syntax::Condition { test, is_negated }| {
                let test = match test {
                    syntax::Test::PlayerIn(room) => Test::PlayerIn(self.room(room)?),
                    syntax::Test::ItemAt(item, location) => {
                        Test::ItemAt(self.item(item)?, self.location(location)?)
                    }
                    syntax::Test::Near(item) => Test::Near(self.item(item)?),
                    syntax::Test::Overcome(obstacle) => Test::Overcome(self.obstacle(obstacle)?),
                    syntax::Test::Flag(name) => Test::Flag(flag(name)?),
                    syntax::Test::Compare(name, comparison, amount) => {
                        let quantity = self.quantity(name)?;
                        Test::Compare(quantity, comparison, self.world.shifted(quantity, amount))
                    }
                };
                Ok(Condition { test, is_negated })
            },
        )
    }

    pub(super) fn location(&self, location: Location<&str>) -> Result<Location<RoomId>, Misfit> {
        Ok(match location {
            Location::Carried => Location::Carried,
            Location::Here => Location::Here,
            Location::In(room) => Location::In(self.room(room)?),
            Location::Offstage => Location::Offstage,
        })
    }

    /// By number, or else by name.
    pub fn room(&self, name: &str) -> Result<RoomId, Misfit> {
        let number = name.strip_prefix("room ").unwrap_or(name).parse().ok();
        if let Some(room) = number.and_then(|number| self.world.room_numbered(number)) {
            return Ok(room);
        }
        let mut found =
            only(&self.rooms, "room", name, "give its number, or a name that it has", "use its number");
        let keyword = nearest(&fold(name), ["here", "player", "offstage"].map(|keyword| (keyword, keyword)));
        if let (Err(misfit), Some(keyword)) = (&mut found, keyword) {
            misfit.help = did_you_mean(keyword);
        }
        found
    }

    pub fn item(&self, name: &str) -> Result<ItemId, Misfit> {
        only(
            &self.items,
            "item",
            name,
            Misfit::NO_ITEM,
            "give each a name of its own, and the same \"shown\"",
        )
    }

    /// The same, with no work spent on what was meant.
    pub(super) fn item_if_any(&self, name: &str) -> Option<ItemId> {
        self.items.get(&fold(name)).filter(|(_, all)| all.len() == 1).map(|(_, all)| all[0])
    }

    pub fn obstacle(&self, name: &str) -> Result<ObstacleId, Misfit> {
        only(
            &self.obstacles,
            "obstacle",
            name,
            "give its whole description",
            "describe each in its own words",
        )
    }

    pub fn quantity(&self, name: &str) -> Result<Quantity, Misfit> {
        let if_none = match fold(name).as_str() {
            "health" => Misfit::NO_HEALTH,
            "load" => Misfit::NO_CAPACITY,
            _ => Misfit::NO_COUNTER,
        };
        only(&self.quantities, "counter", name, if_none, "give each a name of its own")
    }

    /// The one thing that the words in a bracket fit. A whole name beats a part of one, and an obstacle's long
    /// description comes last.
    pub fn thing(&self, bracketed: &str) -> Result<Thing, Misfit> {
        let (wanted, things) = (words(bracketed), self.things.get_or_init(|| Things::new(self.world)));
        let closeness = |(thing, names): &(Thing, Vec<Vec<String>>)| {
            let has_all = || {
                !wanted.is_empty() && wanted.iter().all(|word| names.iter().any(|name| name.contains(word)))
            };
            match names.iter().position(|name| *name == wanted) {
                Some(0) => Some(4),
                Some(_) => Some(3),
                None if has_all() => Some(if matches!(thing, Thing::Obstacle(_)) { 1 } else { 2 }),
                None => None,
            }
        };
        let candidates = wanted.first().and_then(|word| things.by_word.get(word)).into_iter().flatten();
        let ranked: Vec<_> = candidates
            .map(|&index| &things.all[index])
            .filter_map(|thing| Some((closeness(thing)?, thing)))
            .collect();
        let best = ranked.iter().map(|&(rank, _)| rank).max();
        let fitting: Vec<_> =
            ranked.into_iter().filter(|&(rank, _)| Some(rank) == best).map(|(_, thing)| thing).collect();
        match fitting[..] {
            [&(thing, _)] => Ok(thing),
            [] => {
                let all_words = things.all.iter().flat_map(|(_, names)| names.iter().flatten());
                let mended =
                    wanted.iter().map(|word| nearest_or_same(word, all_words.clone().map(String::as_str)));
                let guess = mended.collect::<Option<Vec<_>>>().filter(|mended| *mended != wanted);
                Err(Misfit::new(
                    format!("no thing fits [{}]", clipped(bracketed, 60)),
                    guess.map_or("name an item, an obstacle or a piece of scenery".into(), |words| {
                        format!("did you mean [{}]?", words.join(" "))
                    }),
                ))
            }
            _ => {
                let names = fitting
                    .iter()
                    .take(4)
                    .map(|(thing, _)| format!("\"{}\"", clipped(thing.name(self.world), 40)));
                Err(Misfit::new(
                    format!("[{}] fits more than one thing: {}", clipped(bracketed, 60), list(names, "and")),
                    "add a word that only one of them has",
                ))
            }
        }
    }
}

/// Tries each reading of a clause. If none fits, the first is taken to be the one that was meant.
pub(super) fn first_that_fits<'a, Reading, T>(
    text: &'a str,
    read: fn(&'a str) -> Vec<Reading>,
    kind: &str,
    forms: &str,
    mut resolve: impl FnMut(Reading) -> Result<T, Misfit>,
) -> Result<T, Misfit> {
    if text.len() > MOST_BYTES_IN_A_CLAUSE {
        return Err(too_long(kind));
    }
    let mut first_misfit = None;
    for reading in read(text) {
        match resolve(reading) {
            Ok(resolved) => return Ok(resolved),
            Err(misfit) => _ = first_misfit.get_or_insert(misfit),
        }
    }
    // A misspelt keyword is the likelier fault, if mending it makes sense of the whole.
    let mended = with_a_keyword_mended(text).find(|mended| {
        let is_readable = if kind == "effect" {
            !syntax::effects(mended).is_empty()
        } else {
            !syntax::conditions(mended).is_empty()
        };
        is_readable
            && (first_misfit.is_none() || mended.starts_with("player ") || mended.starts_with("move player "))
    });
    let message = format!("\"{}\" is no {kind}", clipped(text, 60));
    Err(match (mended, first_misfit) {
        (Some(mended), _) => Misfit::new(message, did_you_mean(&mended)),
        (None, Some(misfit)) => misfit,
        (None, None) => Misfit::new(message, forms),
    })
}

pub(super) fn too_long(kind: &str) -> Misfit {
    Misfit::new(format!("this {kind} is longer than {MOST_BYTES_IN_A_CLAUSE} bytes"), "use shorter names")
}

/// The text with one word changed to a keyword that is near it, for each word that has one.
fn with_a_keyword_mended(text: &str) -> impl Iterator<Item = String> {
    let words: Vec<_> = text.split_whitespace().collect();
    (0..words.len()).filter_map(move |index| {
        let word = words[index].to_lowercase();
        let keywords = KEYWORDS.into_iter().chain(["from", "to"]);
        let keyword = nearest_or_same(&word, keywords).filter(|&keyword| keyword != word)?;
        Some([&words[..index], &[keyword], &words[index + 1..]].concat().join(" "))
    })
}

fn nearest_or_same<'a>(word: &str, choices: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    choices
        .clone()
        .find(|&choice| choice == word)
        .or_else(|| nearest(word, choices.map(|choice| (choice, choice))))
}

fn index<'w, T>(named: impl Iterator<Item = (&'w str, T)>) -> Index<'w, T> {
    let mut index = Index::new();
    for (name, value) in named {
        index.entry(fold(name)).or_insert((name, Vec::new())).1.push(value);
    }
    index
}

fn only<T: Copy>(
    index: &Index<T>,
    kind: &str,
    name: &str,
    if_none: &str,
    if_several: &str,
) -> Result<T, Misfit> {
    let folded = fold(name);
    match index.get(&folded).map(|(_, all)| &all[..]) {
        Some(&[one]) => Ok(one),
        Some(all) => Err(Misfit::new(
            format!("{} {kind}s are called \"{}\"", all.len(), clipped(name, 60)),
            if_several,
        )),
        None => Err(missing(
            kind,
            name,
            guess(&folded, index.iter().map(|(key, value)| (&**key, value.0))),
            if_none,
        )),
    }
}

/// Of some folded names, each with its spelling, the one that is spelled nearly so or has these words in it.
pub(super) fn guess<'a>(
    folded: &str,
    known: impl Iterator<Item = (&'a str, &'a str)> + Clone,
) -> Option<&'a str> {
    let has_its_words = |name: &str| folded.split(' ').all(|word| name.split(' ').any(|other| other == word));
    nearest(folded, known.clone())
        .or_else(|| Some(known.into_iter().find(|(name, _)| has_its_words(name))?.1))
}

fn missing(kind: &str, name: &str, guess: Option<&str>, otherwise: &str) -> Misfit {
    Misfit::new(
        format!("there is no {kind} \"{}\"", clipped(name, 60)),
        guess.map_or(otherwise.into(), did_you_mean),
    )
}

pub(super) fn did_you_mean(words: &str) -> String {
    format!("did you mean \"{}\"?", clipped(words, 80))
}
