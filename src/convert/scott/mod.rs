//! The data files of Scott Adams's adventures, in the text form that ScottFree reads, as a two-word game with ordinary rules.

mod clauses;
mod counters;
mod database;
mod interpreter;
mod lines;
mod names;
mod reader;
mod rules;
mod words;

pub(super) use reader::begins_like_a_database;

use super::model::{Model, Room};
use super::spot::Spot;
use crate::interchange::ReadError;
use crate::text::on_one_line;
use crate::world::extras::{Extras, ItemExtras};
use database::{DIRECTIONS, Database, Place};
use lines::Group;
use names::Names;
use words::Dictionary;

pub(super) fn read(text: &str) -> Result<(Model<'static>, Spot), ReadError> {
    let database = &reader::read(text)?;
    let dictionary = &Dictionary::new(database);
    let groups = &lines::groups(text, database, dictionary)?;
    let names = &Names::new(database, groups);
    let rulebook = rules::Rulebook::new(database, dictionary, names, groups);

    let mut model = Model { version: 1, ..Model::default() };
    let mut room_spots = Vec::new();
    for number in names.rooms() {
        model.rooms.push(room(database, names, number, rulebook.darkness.clone()));
        room_spots.push(Spot::at(database.rooms[number].offset));
    }
    model.extras = Extras {
        capacity: Some(database.capacity as u32),
        letters: Some(database.letters as u32),
        verbs: dictionary.verbs.synonyms(),
        nouns: dictionary.nouns.synonyms(),
        counters: rulebook.counters,
        ..Extras::default()
    };
    add_items(database, dictionary, names, &mut model.extras);
    let (rules, rule_spots): (_, Vec<_>) =
        rulebook.rules.into_iter().map(|(rule, at)| (rule, Spot::at(at))).unzip();
    model.extras.rules = rules;

    let lists = [("rooms", room_spots), ("rules", rule_spots)];
    Ok((model, Spot::table(0, lists.map(|(key, spots)| (key, Spot::list(0, spots))))))
}

fn room(database: &Database, names: &Names, number: usize, darkness: Option<Vec<String>>) -> Room<'static> {
    let mut room = Room::default();
    room.number = Some(number as i32);
    room.description = names::description(&database.rooms[number].text).into();
    room.extras.name = names.room_name(number).map(str::to_owned);
    room.extras.dark = darkness;
    for (direction, to) in DIRECTIONS.into_iter().zip(database.rooms[number].exits) {
        *room.exit_mut(direction) = (to != 0).then_some(to as i32);
    }
    let lying = names.items().filter(|&item| database.items[item].place == Place::Room(number));
    room.items = lying.map(|item| names.item(item).to_owned().into()).collect();
    room
}

/// The table keeps the file's order, which says which of two things a noun means.
fn add_items(database: &Database, dictionary: &Dictionary, names: &Names, extras: &mut Extras) {
    for number in names.items() {
        let (item, name) = (&database.items[number], names.item(number));
        match item.place {
            Place::Carried => extras.carried.push(name.into()),
            Place::Nowhere => extras.offstage.push(name.into()),
            Place::Room(_) => {}
        }
        let words = Vec::from_iter(dictionary.nouns_of(item).next().map(str::to_owned));
        let shown = Some(on_one_line(&item.text)).filter(|text| !text.is_empty() && text != name);
        extras.items.insert(
            name.into(),
            ItemExtras { fixed: words.is_empty(), words, shown, ..ItemExtras::default() },
        );
    }
}

/// Whether the game has a deed of some kind.
fn does(groups: &[Group], is_wanted: impl Fn(lines::Deed) -> bool) -> bool {
    groups.iter().flat_map(|group| &group.lines).flat_map(|line| &line.deeds).any(|&deed| is_wanted(deed))
}
