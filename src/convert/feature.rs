//! All that a world can have and a target can lack. Each writer says what it keeps, and the rest is lost.

use super::loss::Losses;
use super::texts::{about_obstacle, credits, texts};
use crate::text::is_unprintable;
use crate::world::{Direction, RoomId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Feature {
    Description,
    ObstacleText,
    Title,
    Author,
    Introduction,
    Ending,
    RoomName,
    ExamineText,
    OtherWords,
    FurtherExit,
    BarredWay,
    Lock,
    Darkness,
    UsedUp,
    Health,
    Patrol,
    Challenge,
    Rules,
    Capacity,
    Carried,
    Offstage,
    Fixed,
    ShownName,
    VaryingText,
    ConditionalLock,
    ConditionalDarkness,
}

use Feature::*;

impl Feature {
    fn name(self) -> &'static str {
        match self {
            Description => "descriptions",
            ObstacleText => "the texts of obstacles",
            Title => "the title",
            Author => "the author",
            Introduction => "the introduction",
            Ending => "the ending",
            RoomName => "the names of rooms",
            ExamineText => "texts for examine",
            OtherWords => "other words for items",
            FurtherExit => "exits other than north, east, south and west",
            BarredWay => "the reasons for barred ways",
            Lock => "the locks on exits",
            Darkness => "darkness",
            UsedUp => "that a remedy is used up",
            Health => "health, damage and healing",
            Patrol => "patrols",
            Challenge => "challenges",
            Rules => "rules, with their flags, counters, verbs, endings and claims",
            Capacity => "the limit on what can be carried",
            Carried => "that items are carried at the start",
            Offstage => "items that start offstage",
            Fixed => "that items are fixed",
            ShownName => "the names that items are shown by",
            VaryingText => "texts that vary, and further paragraphs",
            ConditionalLock => "the conditions of locks, and that exits are hidden",
            ConditionalDarkness => "darkness that depends on conditions",
        }
    }
}

impl Losses {
    /// Only our own formats hold them. The others get a stand-in.
    pub(super) fn add_control_characters(&mut self, world: &World) {
        let is_control =
            |c: char| (is_unprintable(c) && !c.is_whitespace()) || matches!(c, '\u{fffe}' | '\u{ffff}');
        for (room, _) in texts(world).into_iter().filter(|(_, text)| text.contains(is_control)) {
            self.add("control characters", room.map(|room| world.number(room)));
        }
    }

    pub(super) fn add_all_but(&mut self, world: &World, is_kept: impl Fn(Feature) -> bool) {
        let [title, author, introduction, ending] = credits(world).map(|text| text.is_some());
        let extras = world.extras();
        let has_rules = extras.rules.len() + extras.never.len() + extras.counters.len() + extras.verbs.len()
            > 0
            || extras.letters.is_some();
        let whole = [
            (Title, title),
            (Author, author),
            (Introduction, introduction),
            (Ending, ending),
            (Health, extras.health.is_some()),
            (Rules, has_rules),
            (Capacity, extras.capacity.is_some()),
            (Carried, !extras.carried.is_empty()),
            (Offstage, !extras.offstage.is_empty()),
        ];
        let whole = whole.into_iter().filter_map(|(feature, is_there)| is_there.then_some((feature, None)));
        let in_rooms =
            world.rooms().flat_map(|room| features(world, room).map(move |feature| (feature, Some(room))));
        let patrols =
            world.patrols().iter().flat_map(|patrol| &patrol.route).map(|&room| (Patrol, Some(room)));
        let mut lost: Vec<_> =
            whole.chain(in_rooms).chain(patrols).filter(|&(feature, _)| !is_kept(feature)).collect();
        lost.sort();
        for (feature, room) in lost {
            self.add(feature.name(), room.map(|room| world.number(room)));
        }
    }
}

fn features(world: &World, room: RoomId) -> impl Iterator<Item = Feature> {
    let (extras, guards) = (world.room_extras(room), world.obstacles_in(room));
    let carried = || world.carried_at_first().filter(move |_| room == World::START);
    let things =
        || world.things_in(room).chain(carried()).map(|item| world.item_extras(world.item(item).name));
    let guard_extras = || guards.iter().filter_map(|&guard| Some(world.guard_extras(guard)?.1));
    let can_be_examined = !extras.scenery.is_empty()
        || things().any(|thing| thing.examine.is_some())
        || guards.iter().any(|&guard| about_obstacle(world, guard).is_some());
    let all = [
        (Description, extras.name.as_deref() != Some(world.description(room))),
        (ObstacleText, !guards.is_empty()),
        (RoomName, extras.name.is_some()),
        (ExamineText, can_be_examined),
        (OtherWords, things().any(|thing| !thing.words.is_empty())),
        (FurtherExit, world.exits(room).any(|(way, _)| !Direction::CLASSIC.contains(&way))),
        (BarredWay, !extras.barred.is_empty()),
        (Lock, !extras.locked.is_empty()),
        (Darkness, extras.light.is_some()),
        (UsedUp, guards.iter().any(|&guard| world.uses_up(guard))),
        (
            Health,
            things().any(|thing| thing.heals.is_some()) || guard_extras().any(|guard| guard.damage.is_some()),
        ),
        (Challenge, guard_extras().any(|guard| guard.challenge.is_some())),
        (Fixed, things().any(|thing| thing.fixed)),
        (ShownName, things().any(|thing| thing.shown.is_some())),
        (
            VaryingText,
            extras.instead.len() + extras.also.len() > 0
                || things().any(|thing| thing.instead.len() + thing.note.len() > 0),
        ),
        (ConditionalLock, extras.locked.values().any(|lock| lock.conditions.is_some() || lock.hidden)),
        (ConditionalDarkness, extras.dark.is_some() || extras.lit.is_some()),
    ];
    all.into_iter().filter_map(|(feature, is_there)| is_there.then_some(feature))
}
