//! The names and forms from which a world's rules are made, for Tab and for the page's forms.

use super::naming::MOST_OFFERED;
use super::rules::room_in_a_rule;
use super::{Edit, rule_text};
use crate::repl::host::Host;
use crate::text::english::{split_article, without_full_stop};
use crate::world::rules::syntax::KEYWORDS;
use crate::world::rules::{Lexicon, Thing};
use crate::world::{Direction, Kind, RoomId, World};
use serde::Serialize;

/// In each form, a word in capitals is a blank to be filled in.
pub(super) const PHRASES: &[&str] =
    &["WORDS THING", "WORDS THING WORDS THING", "WORDS", "DIRECTION", "go nowhere", "anything"];
pub(crate) const CONDITIONS: &[&str] = &[
    "player is in ROOM",
    "player is not in ROOM",
    "ITEM is carried",
    "ITEM is not carried",
    "ITEM is here",
    "ITEM is not here",
    "ITEM is near",
    "ITEM is not near",
    "ITEM is in ROOM",
    "ITEM is not in ROOM",
    "ITEM is offstage",
    "ITEM is not offstage",
    "FLAG",
    "not FLAG",
    "COUNTER SIGN N",
    "OBSTACLE is overcome",
    "OBSTACLE is not overcome",
];
pub(crate) const EFFECTS: &[&str] = &[
    "set FLAG",
    "clear FLAG",
    "move ITEM to player",
    "move ITEM to here",
    "move ITEM to ROOM",
    "move ITEM offstage",
    "move ITEM beside ITEM",
    "take ITEM",
    "swap ITEM with ITEM",
    "move player to ROOM",
    "swap player with WORDS",
    "add N to COUNTER",
    "subtract N from COUNTER",
    "set COUNTER to N",
    "swap COUNTER with COUNTER",
    "overcome OBSTACLE",
    "show room",
    "show inventory",
    "win ENDING",
    "lose ENDING",
    "end ENDING",
];

/// What can fill each blank, spelled as a rule needs it.
#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Vocabulary {
    /// In brackets, for a phrase. Those of the author's room come first.
    thing: Vec<String>,
    item: Vec<String>,
    /// The author's room comes first.
    room: Vec<String>,
    obstacle: Vec<String>,
    flag: Vec<String>,
    counter: Vec<String>,
    ending: Vec<String>,
    direction: Vec<&'static str>,
    sign: [&'static str; 6],
}

impl Vocabulary {
    /// For an author who stands in no room, the scenery is that of all rooms.
    pub fn of(world: &World, here: Option<RoomId>) -> Self {
        let (rules, lexicon) = (world.rules(), Lexicon::new(world));
        let rooms =
            here.into_iter().chain(world.rooms().filter(|&room| Some(room) != here)).take(MOST_OFFERED);
        let mut items: Vec<_> = world.items_and_treasures().take(MOST_OFFERED).collect();
        items.sort_by_key(|&item| Some(world.item(item).room) != here);
        let can_be_named = |&id: &_| matches!(world.obstacle(id).kind, Kind::Guard | Kind::Patrol);
        let obstacles: Vec<_> = world.all_obstacles().filter(can_be_named).take(MOST_OFFERED).collect();
        let in_sight = here.map_or_else(|| world.rooms().collect(), |here| vec![here]);
        let scenery = in_sight.into_iter().flat_map(|room| world.scenery_in(room));
        let things = scenery.chain(items.iter().copied().map(Thing::Item));
        let things = things.chain(obstacles.iter().copied().map(Thing::Obstacle));
        let health = world.extras().health.map(|_| "health".to_owned());
        Self {
            thing: things.map(|thing| bracketed(world, thing)).collect(),
            item: items.iter().map(|&item| world.item_name(item).to_owned()).collect(),
            room: rooms.map(|room| room_in_a_rule(world, &lexicon, room)).collect(),
            obstacle: obstacles.iter().map(|&id| world.obstacle_description(id).to_owned()).collect(),
            flag: rules.flags().map(|(_, flag)| flag.name.clone()).take(MOST_OFFERED).collect(),
            counter: world.extras().counters.keys().cloned().chain(health).collect(),
            ending: rules.endings().filter_map(|(_, ending)| ending.name.clone()).collect(),
            direction: Direction::all().map(Direction::name).collect(),
            sign: ["=", "!=", "<", "<=", ">", ">="],
        }
    }

    /// What can fill a blank of a form. Nothing is listed for a number or for an author's own words.
    pub fn fillers(&self, blank: &str) -> Vec<&str> {
        let names = match blank {
            "THING" => &self.thing,
            "ITEM" => &self.item,
            "ROOM" => &self.room,
            "OBSTACLE" => &self.obstacle,
            "FLAG" => &self.flag,
            "COUNTER" => &self.counter,
            "ENDING" => &self.ending,
            "DIRECTION" => return self.direction.clone(),
            "SIGN" => return self.sign.into(),
            _ => return Vec::new(),
        };
        names.iter().map(String::as_str).collect()
    }
}

impl Edit {
    pub(super) fn vocabulary(&self) -> Vocabulary {
        Vocabulary::of(self.world(), self.here().ok())
    }

    /// All that Tab offers within a rule or a condition.
    pub(super) fn rule_words(&self, _: &Host) -> Vec<String> {
        let Vocabulary { thing, item, room, obstacle, flag, counter, ending, direction, .. } =
            self.vocabulary();
        // `[lev` is to find `[brass lever]` too.
        let last_words =
            thing.iter().filter_map(|thing| Some(format!("[{}", thing.rsplit_once(' ')?.1))).collect();
        let keywords = KEYWORDS
            .into_iter()
            .chain(rule_text::KEYS)
            .chain(direction)
            .chain(["without", "ending", "take", "with", "show", "end", "load", "nowhere"]);
        let keywords = keywords.map(str::to_owned).collect();
        [last_words, thing, item, room, obstacle, flag, counter, ending, keywords].concat()
    }
}

fn bracketed(world: &World, thing: Thing) -> String {
    let name = without_full_stop(thing.name(world));
    format!("[{}]", split_article(name).map_or(name, |(_, rest)| rest))
}

#[test]
fn every_form_that_is_offered_can_be_read() {
    use crate::world::rules::syntax::{conditions, effects};
    let filled = |form: &str| form.replace("SIGN", "=").replace(" N", " 1");
    assert!(CONDITIONS.iter().all(|form| !conditions(&filled(form)).is_empty()));
    assert!(EFFECTS.iter().all(|form| !effects(&filled(form)).is_empty()));
}
