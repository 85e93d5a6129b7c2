//! A plain copy of a world, for the strictest classroom reader.

use super::feature::Feature;
use super::loss::Losses;
use super::model::fit_to_a_line;
use super::texts::obstacle_texts;
use crate::interchange::{JAVA_LINE_ENDS, ObstacleTexts, Outline, Placed, RoomOutline};
use crate::world::rules::NO_REMEDY;
use crate::world::{Direction, RoomId, World};
use foldhash::HashMap;
use std::borrow::Cow;

/// Numbered from `base`, with no comments, no extras, each name in one spelling, and one treasure.
pub(crate) fn classic_copy(world: &World, base: usize, losses: &mut Losses) -> String {
    losses.add_all_but(world, |feature| matches!(feature, Feature::Description | Feature::ObstacleText));
    let first_treasure = world.treasures().next();
    for other in world.treasures().skip(1) {
        let room = world.number(world.item(other).room);
        losses.add("treasures after the first, which become items", Some(room));
    }
    let carried = carried_as_lines(world, losses);
    let mut spellings = HashMap::default();
    let mut spelled = |name| *spellings.entry(world.names().find(name)).or_insert(name);
    let number = |room: RoomId| (room.index() + base) as i32;
    let treasure = first_treasure
        .map(|first| Placed::new(number(world.item(first).room), spelled(world.item_name(first))));
    let rooms = Vec::from_iter(world.rooms().map(|room| {
        // As items, the other treasures still serve as remedies.
        let items = world.things_in(room).filter(|&thing| Some(thing) != first_treasure);
        let carried = carried.iter().filter(|_| room == World::START).map(|name| &**name);
        RoomOutline::new(number(room), world.description(room))
            .with_exits(Direction::CLASSIC.map(|way| world.exit(room, way).map(number)))
            .with_items(items.map(|item| world.item_name(item)).chain(carried).map(&mut spelled))
    }));
    let obstacles = Vec::from_iter(world.obstacles().map(|id| {
        let [description, without, with] = obstacle_texts(world, id);
        let [remedy, with] =
            [spelled(world.remedy(id)), with].map(|text| if text.is_empty() { NO_REMEDY } else { text });
        Placed::new(number(world.obstacle(id).room), ObstacleTexts { description, remedy, without, with })
    }));
    let outline = Outline { rooms, obstacles, treasures: Vec::from_iter(treasure), ..Outline::default() };
    outline.classic_text(None).replace(JAVA_LINE_ENDS, " ")
}

/// The names of the items that are carried at first, as a room's list can hold them.
fn carried_as_lines<'w>(world: &'w World, losses: &mut Losses) -> Vec<Cow<'w, str>> {
    let mut names = Vec::from_iter(world.carried_at_first().map(|item| world.item_name(item).into()));
    names.iter_mut().for_each(|name| fit_to_a_line(name, None, losses));
    names
}
