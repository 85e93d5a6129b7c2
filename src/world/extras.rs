//! What a world may say beyond the classic layout, as its author spells it. Plain data: rooms go by
//! their numbers, and everything else by its name.

mod mentions;
mod room_reference;

pub(crate) use mentions::{Clause, Mention};
pub(crate) use room_reference::RoomReference;

use super::Direction;
use super::rules::{Claim, CounterExtras, RuleExtras, Variant};
use crate::arcade::Terms;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

pub(crate) const MOST_HEALTH: u32 = 10_000;
/// For the schema: the pattern of a text that must say something.
pub(crate) const NOT_BLANK: &str = r"\S";

/// The extras that belong to no one room.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Extras {
    #[serde(skip_serializing_if = "is_unset")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "is_unset")]
    pub author: Option<String>,
    /// Shown before the first room. A blank line parts its paragraphs.
    #[serde(skip_serializing_if = "is_unset")]
    pub introduction: Option<String>,
    /// Shown with the win.
    #[serde(skip_serializing_if = "is_unset")]
    pub ending: Option<String>,
    /// The points that a player starts with, and can never exceed.
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(range(min = 1, max = MOST_HEALTH))]
    pub health: Option<u32>,
    /// Varies the luck in challenges and rules.
    #[serde(skip_serializing_if = "is_unset")]
    pub seed: Option<u32>,
    /// The items that are held at the start.
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(inner(pattern(NOT_BLANK)))]
    pub carried: Vec<String>,
    /// The items that are nowhere, until a rule moves them.
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(inner(pattern(NOT_BLANK)))]
    pub offstage: Vec<String>,
    /// `take` is refused with this many things in hand.
    #[serde(skip_serializing_if = "is_unset")]
    pub capacity: Option<u32>,
    /// Makes it a two-word game, in which only so many letters of a word count.
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(range(min = 1))]
    pub letters: Option<u32>,
    /// By name, for every item and treasure that has it.
    #[serde(rename = "item", skip_serializing_if = "is_unset")]
    #[schemars(extend("propertyNames" = { "pattern": NOT_BLANK }))]
    pub items: IndexMap<String, ItemExtras>,
    /// By description, for every obstacle that has it.
    #[serde(rename = "obstacle", skip_serializing_if = "is_unset")]
    #[schemars(extend("propertyNames" = { "pattern": NOT_BLANK }))]
    pub obstacles: IndexMap<String, ObstacleExtras>,
    /// By description.
    #[serde(rename = "patrol", skip_serializing_if = "is_unset")]
    #[schemars(extend("propertyNames" = { "pattern": NOT_BLANK }))]
    pub patrols: IndexMap<String, PatrolExtras>,
    /// By name.
    #[serde(rename = "counter", skip_serializing_if = "is_unset")]
    pub counters: IndexMap<String, CounterExtras>,
    /// For a verb that the rules use, the other ways to say it.
    #[serde(skip_serializing_if = "is_unset")]
    pub verbs: IndexMap<String, Vec<String>>,
    /// The same for the nouns of a two-word game.
    #[serde(skip_serializing_if = "is_unset")]
    pub nouns: IndexMap<String, Vec<String>>,
    /// They are tried in this order.
    #[serde(skip_serializing_if = "is_unset")]
    pub rules: Vec<RuleExtras>,
    /// What should not come about in any play. `check` proves or refutes each.
    #[serde(skip_serializing_if = "is_unset")]
    pub never: Vec<Claim>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, expecting = "a table of a room's extras")]
pub(crate) struct RoomExtras {
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(pattern(NOT_BLANK))]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference>")]
    northeast: Option<i32>,
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference>")]
    southeast: Option<i32>,
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference>")]
    southwest: Option<i32>,
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference>")]
    northwest: Option<i32>,
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference>")]
    up: Option<i32>,
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference>")]
    down: Option<i32>,
    #[serde(rename = "in", skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference>")]
    inward: Option<i32>,
    #[serde(rename = "out", skip_serializing_if = "is_unset")]
    #[schemars(with = "Option<RoomReference>")]
    outward: Option<i32>,
    /// The item without which the room is dark.
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(pattern(NOT_BLANK))]
    pub light: Option<String>,
    /// The room is dark while all of these hold.
    #[serde(skip_serializing_if = "is_unset")]
    pub dark: Option<Vec<String>>,
    /// The room is dark unless all of these hold.
    #[serde(skip_serializing_if = "is_unset")]
    pub lit: Option<Vec<String>>,
    /// The first of these whose conditions hold takes the place of the description.
    #[serde(skip_serializing_if = "is_unset")]
    pub instead: Vec<Variant>,
    /// Each of these whose conditions hold is a further paragraph of the description.
    #[serde(skip_serializing_if = "is_unset")]
    pub also: Vec<Variant>,
    /// The exits by which a player is meant to be able to walk into a dead end.
    #[serde(skip_serializing_if = "is_unset")]
    pub risky: Vec<Direction>,
    /// The exits that are meant to go one way, or to lead back by another direction than the opposite.
    #[serde(skip_serializing_if = "is_unset")]
    pub odd: Vec<Direction>,
    /// Why a direction with no exit cannot be taken.
    #[serde(skip_serializing_if = "is_unset")]
    pub barred: IndexMap<Direction, String>,
    #[serde(skip_serializing_if = "is_unset")]
    pub locked: IndexMap<Direction, Lock>,
    /// What `examine` says of things in the description. A key may list several names, with commas.
    #[serde(skip_serializing_if = "is_unset")]
    pub scenery: IndexMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table such as { key = \"a brass key\" }")]
#[schemars(extend("anyOf" = [
    { "required": ["key"], "properties": { "key": { "type": "string" } } },
    { "required": ["if"], "properties": { "if": { "type": "array" } } },
]))]
pub(crate) struct Lock {
    /// The item that must be carried.
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(pattern(NOT_BLANK))]
    pub key: Option<String>,
    /// What must hold, as well or instead.
    #[serde(rename = "if", skip_serializing_if = "is_unset")]
    pub conditions: Option<Vec<String>>,
    /// While it is locked, a player is not shown the exit at all.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub hidden: bool,
    #[serde(skip_serializing_if = "is_unset")]
    pub without: Option<String>,
    #[serde(skip_serializing_if = "is_unset")]
    pub with: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, expecting = "a table of an item's extras")]
pub(crate) struct ItemExtras {
    #[serde(skip_serializing_if = "is_unset")]
    pub examine: Option<String>,
    /// Other words by which a player may call it.
    #[serde(skip_serializing_if = "is_unset")]
    pub words: Vec<String>,
    /// As a remedy it goes with its obstacle.
    #[serde(skip_serializing_if = "is_unset")]
    pub used_up: bool,
    /// The points of health that using it gives back, once.
    #[serde(skip_serializing_if = "is_unset")]
    pub heals: Option<u32>,
    /// It is seen and examined, but never taken.
    #[serde(skip_serializing_if = "is_unset")]
    pub fixed: bool,
    /// What a player sees it called. Things that look alike can so keep names of their own, for the rules.
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(pattern(NOT_BLANK))]
    pub shown: Option<String>,
    /// The first of these whose conditions hold takes the place of the text for `examine`.
    #[serde(skip_serializing_if = "is_unset")]
    pub instead: Vec<Variant>,
    /// Each of these whose conditions hold follows its name in a list, in brackets.
    #[serde(skip_serializing_if = "is_unset")]
    pub note: Vec<Variant>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, expecting = "a table of an obstacle's extras")]
pub(crate) struct ObstacleExtras {
    #[serde(skip_serializing_if = "is_unset")]
    pub examine: Option<String>,
    #[serde(skip_serializing_if = "is_unset")]
    pub damage: Option<Damage>,
    /// A game to be won, in the place of the remedy.
    #[serde(skip_serializing_if = "is_unset")]
    pub challenge: Option<Terms>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table with a route")]
pub(crate) struct PatrolExtras {
    /// The rooms of its loop, from the one that it starts in. A room given twice running is a pause.
    #[schemars(with = "Vec<RoomReference>", length(min = 1))]
    pub route: Vec<i32>,
    /// Without one, it can only be dodged.
    #[serde(skip_serializing_if = "is_unset")]
    #[schemars(pattern(NOT_BLANK))]
    pub remedy: Option<String>,
    #[serde(skip_serializing_if = "is_unset")]
    pub without: Option<String>,
    #[serde(skip_serializing_if = "is_unset")]
    pub with: Option<String>,
    /// What is heard of it from next door.
    #[serde(skip_serializing_if = "is_unset")]
    pub sound: Option<String>,
    #[serde(skip_serializing_if = "is_unset")]
    pub examine: Option<String>,
    #[serde(skip_serializing_if = "is_unset")]
    pub damage: Option<Damage>,
}

/// The health that an obstacle takes from a player who lacks its remedy. It is 1 unless given.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "damage is a number of points, or \"all\"")]
pub(crate) enum Damage {
    Points(u32),
    Fatal(All),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum All {
    All,
}

impl Extras {
    pub fn drop_empty_entries(&mut self) {
        self.items.retain(|_, extras| !is_unset(extras));
        self.obstacles.retain(|_, extras| !is_unset(extras));
    }
}

impl Damage {
    pub const ALL: Self = Self::Fatal(All::All);

    pub fn points(self) -> u32 {
        match self {
            Self::Points(points) => points,
            Self::Fatal(_) => u32::MAX,
        }
    }
}

impl RoomExtras {
    /// For a room that has none of its own.
    pub fn none() -> &'static Self {
        static NONE: LazyLock<RoomExtras> = LazyLock::new(RoomExtras::default);
        &NONE
    }

    /// `None` too for the four directions of the classic layout.
    pub fn exit(&self, direction: Direction) -> Option<i32> {
        let Self { northeast, southeast, southwest, northwest, up, down, inward, outward, .. } = *self;
        [northeast, southeast, southwest, northwest, up, down, inward, outward][further(direction)?]
    }

    /// `None` for the four directions of the classic layout.
    pub fn exit_mut(&mut self, direction: Direction) -> Option<&mut Option<i32>> {
        let Self { northeast, southeast, southwest, northwest, up, down, inward, outward, .. } = self;
        [northeast, southeast, southwest, northwest, up, down, inward, outward]
            .into_iter()
            .nth(further(direction)?)
    }

    pub fn exits(&self) -> impl Iterator<Item = (Direction, i32)> {
        Direction::all().filter_map(|direction| Some((direction, self.exit(direction)?)))
    }
}

impl PatrolExtras {
    /// "3, 4, 5, 4".
    pub fn route_in_words(&self) -> String {
        self.route.iter().map(i32::to_string).collect::<Vec<_>>().join(", ")
    }

    /// Each step of the loop, the one back to its start included.
    pub fn steps(&self) -> impl Iterator<Item = (i32, i32)> {
        self.route.iter().copied().zip(self.route.iter().copied().cycle().skip(1))
    }
}

fn further(direction: Direction) -> Option<usize> {
    (direction as usize).checked_sub(Direction::CLASSIC.len())
}

pub(crate) fn is_unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
