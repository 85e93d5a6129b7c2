//! A world's prose, as the targets ask for it.

use crate::check::ItemsByName;
use crate::world::extras::RoomExtras;
use crate::world::name::fold_loosely;
use crate::world::rules::Place;
use crate::world::{ItemId, NameId, ObstacleId, RoomId, World};
use foldhash::HashMap;

/// The title, the author, the introduction and the ending.
pub(super) fn credits(world: &World) -> [Option<&str>; 4] {
    let extras = world.extras();
    [world.title(), extras.author.as_deref(), extras.introduction.as_deref(), extras.ending.as_deref()]
}

/// An obstacle's description, and its texts without and with the remedy.
pub(super) fn obstacle_texts(world: &World, obstacle: ObstacleId) -> [&str; 3] {
    [World::obstacle_description, World::failure_text, World::success_text].map(|text| text(world, obstacle))
}

/// What `examine` says of an item, then the other words for it.
pub(super) fn about_item(world: &World, item: ItemId) -> (Option<&str>, &[String]) {
    let extras = world.item_extras(world.item(item).name);
    (extras.examine.as_deref(), &extras.words)
}

/// What `examine` says of an obstacle.
pub(super) fn about_obstacle(world: &World, obstacle: ObstacleId) -> Option<&str> {
    world.guard_extras(obstacle)?.1.examine.as_deref()
}

/// Things of one name share their extras, and so do obstacles of one description. Those are written
/// only with the first, since a copy for each could take the square of the world's size.
pub(super) struct Namesakes<'w> {
    world: &'w World,
    items_by_name: ItemsByName,
    /// By obstacle.
    first_obstacles: Vec<ObstacleId>,
}

impl<'w> Namesakes<'w> {
    pub fn of(world: &'w World) -> Self {
        let mut firsts = HashMap::default();
        let first = |id| *firsts.entry(fold_loosely(world.obstacle_description(id))).or_insert(id);
        Self {
            world,
            items_by_name: ItemsByName::new(world),
            first_obstacles: world.obstacles().map(first).collect(),
        }
    }

    pub fn first_named(&self, name: NameId) -> Option<ItemId> {
        self.items_by_name.of(name)
    }

    /// The first of this thing's name, unless it is that itself.
    pub fn earlier_thing(&self, item: ItemId) -> Option<ItemId> {
        self.first_named(self.world.item(item).name).filter(|&first| first != item)
    }

    pub fn earlier_obstacle(&self, obstacle: ObstacleId) -> Option<ObstacleId> {
        Some(self.first_obstacles[obstacle.index()]).filter(|&first| first != obstacle)
    }

    /// A thing's name, and its extras if it is the first to have them.
    pub fn thing_texts(&self, item: ItemId) -> Vec<&'w str> {
        let mut texts = vec![self.world.item_name(item)];
        if self.earlier_thing(item).is_none() {
            let (text, aliases) = about_item(self.world, item);
            texts.extend(text.into_iter().chain(aliases.iter().map(String::as_str)));
        }
        texts
    }

    /// The same for an obstacle, with its other texts.
    pub fn obstacle_texts(&self, obstacle: ObstacleId) -> impl Iterator<Item = &'w str> + use<'w> {
        let examined =
            about_obstacle(self.world, obstacle).filter(|_| self.earlier_obstacle(obstacle).is_none());
        obstacle_texts(self.world, obstacle).into_iter().chain(examined)
    }
}

/// All that a player can be shown, each with its room.
pub(super) fn texts(world: &World) -> Vec<(Option<RoomId>, &str)> {
    let namesakes = Namesakes::of(world);
    let mut texts: Vec<_> = credits(world).into_iter().flatten().map(|text| (None, text)).collect();
    for room in world.rooms() {
        let here = (world.room_name(room).into_iter().chain([world.description(room)]))
            .chain(world.things_in(room).flat_map(|item| namesakes.thing_texts(item)))
            .chain(world.obstacles_in(room).iter().flat_map(|&obstacle| namesakes.obstacle_texts(obstacle)))
            .chain(world.room_extras(room).scenery.iter().flat_map(|(words, text)| [&**words, text]));
        texts.extend(here.chain(further_texts(world.room_extras(room))).map(|text| (Some(room), text)));
    }
    let extras = world.extras();
    let mut roomless = Vec::new();
    for item in world.items().filter(|&item| !matches!(world.first_place(item), Place::Room(_))) {
        roomless.extend(namesakes.thing_texts(item));
    }
    for item in extras.items.values() {
        roomless.extend(item.shown.as_deref());
        roomless.extend(item.instead.iter().chain(&item.note).map(|variant| &*variant.say));
    }
    for (description, patrol) in &extras.patrols {
        roomless.push(description);
        let said = [&patrol.without, &patrol.with, &patrol.sound, &patrol.examine];
        roomless.extend(said.into_iter().filter_map(Option::as_deref));
    }
    roomless.extend(extras.rules.iter().filter_map(|rule| rule.say.as_deref()));
    roomless.extend(world.rules().endings().filter_map(|(_, ending)| ending.name.as_deref()));
    texts.extend(roomless.into_iter().map(|text| (None, text)));
    texts
}

fn further_texts(room: &RoomExtras) -> impl Iterator<Item = &str> {
    let locks = room.locked.values().flat_map(|lock| [&lock.without, &lock.with]).flatten();
    let variants = room.instead.iter().chain(&room.also).map(|variant| &variant.say);
    locks.chain(variants).chain(room.barred.values()).map(String::as_str)
}
