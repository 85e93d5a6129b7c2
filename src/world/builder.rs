//! Puts a world together: the rooms first, then obstacles and treasures in any order, and last the map.

use super::extras::{Extras, RoomExtras};
use super::{Item, ItemId, Kind, Map, Numbering, Room, RoomId, Span, World};
use std::sync::Arc;

pub(crate) struct Builder(World);

impl Builder {
    pub fn new(text: Arc<String>, title: Option<Span>, rooms: usize) -> Self {
        Self(World {
            text,
            title,
            rooms: Vec::with_capacity(rooms),
            map: Map::new(),
            numbering: Numbering::Consecutive { first: 1, rooms },
            names: Default::default(),
            items: Vec::new(),
            carried: 0..0,
            first_treasure: 0,
            obstacles: Vec::new(),
            obstacles_by_room: Vec::new(),
            treasures_by_room: Vec::new(),
            guard_count: 0,
            resolved: Default::default(),
        })
    }

    pub fn add_room(&mut self, number: u32, description: Span, items: &[Span]) {
        let room = RoomId::new(self.0.rooms.len());
        let items = items.iter().map(|&text| self.add_item(room, text)).collect();
        self.0.first_treasure = self.0.items.len();
        self.0.rooms.push(Room { number, description, items, is_special: false });
    }

    /// To be called after the rooms, and before any treasure.
    pub fn add_items_in_no_room(&mut self, extras: &Extras) {
        let world = &mut self.0;
        world.carried = world.items.len()..world.items.len() + extras.carried.len();
        for name in extras.carried.iter().chain(&extras.offstage) {
            let item = Item { text: world.add_text(name), name: world.names.add(name), room: World::START };
            world.items.push(item);
        }
        world.first_treasure = world.items.len();
    }

    pub fn add_obstacle(&mut self, room: RoomId, texts: [Span; 4]) {
        self.0.push_obstacle(Kind::Guard, room, texts);
        self.0.guard_count += 1;
        self.0.rooms[room.index()].is_special = true;
    }

    pub fn add_treasure(&mut self, room: RoomId, text: Span) {
        self.add_item(room, text);
        self.0.rooms[room.index()].is_special = true;
    }

    fn add_item(&mut self, room: RoomId, text: Span) -> ItemId {
        let world = &mut self.0;
        let name = world.names.add(&world.text[text.range()]);
        world.items.push(Item { text, name, room });
        ItemId::new(world.items.len() - 1)
    }

    /// It takes over what still holds from an `earlier` version of the world.
    pub fn finish(
        self,
        numbering: Numbering,
        map: Map,
        extras: Extras,
        rooms: Vec<(RoomId, RoomExtras)>,
        earlier: Option<&World>,
    ) -> World {
        let mut world = World { numbering, map, ..self.0 };
        world.resolve_extras(extras, rooms);
        let mut obstacles: Vec<_> = world.obstacles().collect();
        obstacles.sort_by_key(|&obstacle| world.obstacle(obstacle).room);
        let mut treasures: Vec<_> = world.treasures().collect();
        treasures.sort_by_key(|&treasure| world.item(treasure).room);
        world.obstacles_by_room = obstacles;
        world.treasures_by_room = treasures;
        world.resolve_rules(earlier);
        world
    }
}
