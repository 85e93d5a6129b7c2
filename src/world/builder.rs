//! Puts a world together: the rooms first, then exits, obstacles and treasures in any order.

use super::{Direction, Item, ItemId, Numbering, Obstacle, Passage, Room, RoomId, Span, World, node};
use petgraph::graph::DiGraph;
use std::sync::Arc;

pub(crate) struct Builder(World);

impl Builder {
    pub fn new(text: Arc<String>, title: Option<Span>, numbering: Numbering, rooms: usize) -> Self {
        Self(World {
            text,
            title,
            map: DiGraph::with_capacity(rooms, 0),
            numbering,
            names: Default::default(),
            items: Vec::new(),
            first_treasure: 0,
            obstacles: Vec::new(),
            obstacles_by_room: Vec::new(),
            treasures_by_room: Vec::new(),
        })
    }

    pub fn room_numbered(&self, number: i64) -> Option<RoomId> {
        self.0.room_numbered(number)
    }

    pub fn add_room(&mut self, number: u32, description: Span, items: &[Span]) {
        let room = RoomId::new(self.0.map.node_count());
        let items = items.iter().map(|&text| self.add_item(room, text)).collect();
        self.0.first_treasure = self.0.items.len();
        self.0.map.add_node(Room { number, description, items, is_special: false });
    }

    /// Takes the exits of every room at once, each in the order of [`Direction::CLASSIC`].
    pub fn add_exits(&mut self, exits: Vec<[Option<RoomId>; 4]>) {
        let map = &mut self.0.map;
        map.reserve_exact_edges(exits.iter().flatten().flatten().count());
        for (room, row) in (0..).map(RoomId::new).zip(&exits) {
            // petgraph lists the newest edge first.
            for (direction, to) in Direction::CLASSIC.into_iter().zip(row).rev() {
                let Some(to) = *to else { continue };
                let is_matched = exits[to.index()][direction.opposite() as usize] == Some(room);
                map.add_edge(node(room), node(to), Passage { direction, is_matched });
            }
        }
    }

    pub fn add_obstacle(&mut self, room: RoomId, [description, remedy_text, failure, success]: [Span; 4]) {
        let world = &mut self.0;
        let remedy = world.names.add(&world.text[remedy_text.range()]);
        world.obstacles.push(Obstacle { room, description, remedy, remedy_text, failure, success });
        world.map[node(room)].is_special = true;
    }

    pub fn add_treasure(&mut self, room: RoomId, text: Span) {
        self.add_item(room, text);
        self.0.map[node(room)].is_special = true;
    }

    fn add_item(&mut self, room: RoomId, text: Span) -> ItemId {
        let world = &mut self.0;
        let name = world.names.add(&world.text[text.range()]);
        world.items.push(Item { text, name, room });
        ItemId::new(world.items.len() - 1)
    }

    pub fn finish(self) -> World {
        let mut world = self.0;
        let mut obstacles: Vec<_> = world.obstacles().collect();
        obstacles.sort_by_key(|&obstacle| world.obstacle(obstacle).room);
        let mut treasures: Vec<_> = world.treasures().collect();
        treasures.sort_by_key(|&treasure| world.item(treasure).room);
        world.obstacles_by_room = obstacles;
        world.treasures_by_room = treasures;
        world
    }
}
