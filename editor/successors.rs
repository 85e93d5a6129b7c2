//! Tells what each room and thing of a world has become after an edit.

use crate::interchange::Outline;
use crate::world::name::fold;
use crate::world::rules::Thing;
use crate::world::{ItemId, Kind, ObstacleId, RoomId, World};
use foldhash::HashMap;

/// Each method gives `None` for what is gone.
pub(super) struct Successors<'a> {
    before: &'a World,
    after: &'a World,
    rooms: HashMap<usize, RoomId>,
    /// From a folded name to a new name, for those that the edit has changed.
    item_names: HashMap<String, &'a str>,
    obstacle_names: HashMap<String, &'a str>,
    /// By folded name.
    items: HashMap<&'a str, ItemId>,
    obstacles: HashMap<String, ObstacleId>,
}

impl<'a> Successors<'a> {
    /// Each world is what its outline says.
    pub fn new((before, old): (&'a World, &'a Outline), (after, new): (&'a World, &'a Outline)) -> Self {
        let rooms = new.rooms.iter().zip(after.rooms());
        let in_rooms = new.rooms.iter().flat_map(|room| &room.items);
        let in_rooms = in_rooms
            .filter_map(|&(origin, name)| Some((before.item_name(ItemId::new(origin.index()?)), name)));
        let treasures = new
            .treasures
            .iter()
            .filter_map(|it| Some((old.treasures.get(it.origin.index()?)?.text, it.text)));
        let in_no_room = replaced(old.extras.carried.iter(), new.extras.carried.iter())
            .chain(replaced(old.extras.offstage.iter(), new.extras.offstage.iter()));
        let guards = new.obstacles.iter().filter_map(|guard| {
            Some((old.obstacles.get(guard.origin.index()?)?.text.description, guard.text.description))
        });
        let patrols = replaced(old.extras.patrols.keys(), new.extras.patrols.keys());
        let can_be_named = |&id: &ObstacleId| matches!(after.obstacle(id).kind, Kind::Guard | Kind::Patrol);
        Self {
            before,
            after,
            rooms: rooms.filter_map(|(room, id)| Some((room.origin.index()?, id))).collect(),
            item_names: changed(in_rooms.chain(treasures).chain(in_no_room)),
            obstacle_names: changed(guards.chain(patrols)),
            items: after.items_and_treasures().map(|item| (after.folded_name(item), item)).collect(),
            obstacles: (after.all_obstacles().filter(can_be_named))
                .map(|id| (fold(after.obstacle_description(id)), id))
                .collect(),
        }
    }

    pub fn room(&self, room: RoomId) -> Option<RoomId> {
        self.rooms.get(&room.index()).copied()
    }

    pub fn item(&self, item: ItemId) -> Option<ItemId> {
        let name = self.before.folded_name(item);
        let name = self.item_names.get(name).map_or(name.into(), |new| fold(new));
        self.items.get(&*name).copied()
    }

    pub fn obstacle(&self, obstacle: ObstacleId) -> Option<ObstacleId> {
        let name = fold(self.before.obstacle_description(obstacle));
        self.obstacles.get(&self.obstacle_names.get(&name).map_or(name, |new| fold(new))).copied()
    }

    pub fn thing(&self, thing: Thing) -> Option<Thing> {
        match thing {
            Thing::Item(item) => self.item(item).map(Thing::Item),
            Thing::Obstacle(obstacle) => self.obstacle(obstacle).map(Thing::Obstacle),
            Thing::Scenery(room, index) => {
                let new_room = self.room(room)?;
                let old = &self.before.room_extras(room).scenery;
                let new = &self.after.room_extras(new_room).scenery;
                let names = old.get_index(index)?.0;
                // Names that are new take the place of those that are gone.
                let heir =
                    || new.keys().position(|key| !old.contains_key(key)).filter(|_| old.len() == new.len());
                new.get_index_of(names).or_else(heir).map(|index| Thing::Scenery(new_room, index))
            }
        }
    }

    /// `None` too if the counter has kept its name.
    pub fn counter(&self, name: &str) -> Option<&'a str> {
        let [old, new] = [self.before, self.after].map(|world| world.extras().counters.keys());
        replaced(old, new).find(|(old, _)| fold(old) == fold(name)).map(|(_, new)| new)
    }
}

/// The name that has taken another's place in a list, with that other, if that is the only change.
fn replaced<'n, Names: ExactSizeIterator<Item = &'n String>>(
    old: Names,
    new: Names,
) -> impl Iterator<Item = (&'n str, &'n str)> {
    let is_as_long = old.len() == new.len();
    let mut changes = old.zip(new).filter(|(old, new)| old != new);
    let only = changes.next().filter(|_| is_as_long && changes.next().is_none());
    only.map(|(old, new)| (&**old, &**new)).into_iter()
}

fn changed<'n>(pairs: impl Iterator<Item = (&'n str, &'n str)>) -> HashMap<String, &'n str> {
    pairs.filter(|(old, new)| old != new).map(|(old, new)| (fold(old), new)).collect()
}
