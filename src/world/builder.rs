//! Puts a world together: the rooms first, then exits, obstacles and treasures in any order.

use super::extras::{Extras, RoomExtras};
use super::{Direction, Item, ItemId, Kind, Numbering, Passage, Room, RoomId, Span, World, node};
use petgraph::graph::DiGraph;
use std::collections::BTreeMap;
use std::iter::from_fn;
use std::sync::Arc;

const ROOMS_TO_FETCH: usize = 64;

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
            carried: 0..0,
            first_treasure: 0,
            obstacles: Vec::new(),
            obstacles_by_room: Vec::new(),
            treasures_by_room: Vec::new(),
            guard_count: 0,
            resolved: Default::default(),
        })
    }

    #[inline]
    pub fn room_numbered(&self, number: i64) -> Option<RoomId> {
        self.0.room_numbered(number)
    }

    pub fn add_room(&mut self, number: u32, description: Span, items: &[Span]) {
        let room = RoomId::new(self.0.map.node_count());
        let items = items.iter().map(|&text| self.add_item(room, text)).collect();
        self.0.first_treasure = self.0.items.len();
        self.0.map.add_node(Room { number, description, items, is_special: false });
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

    /// Takes the exits of every room at once: the four classic ones in their order, and any further ones.
    pub fn add_exits(
        &mut self,
        exits: Vec<[Option<RoomId>; 4]>,
        further: &BTreeMap<(RoomId, Direction), RoomId>,
    ) {
        let map = &mut self.0.map;
        map.reserve_exact_edges(exits.iter().flatten().flatten().count() + further.len());
        let mut further_left = further.iter().peekable();
        for (index, (classic, matched)) in exits.iter().zip(matched_exits(&exits)).enumerate() {
            if index % ROOMS_TO_FETCH == 0 {
                fetch_into_cache(map, exits[index..].iter().take(ROOMS_TO_FETCH).flatten().flatten());
            }
            let room = RoomId::new(index);
            let mut add = |direction, to, is_matched| {
                let passage = Passage { direction, is_matched, is_locked: false, is_locked_behind: false };
                map.add_edge(node(room), node(to), passage);
            };
            // petgraph lists the newest edge first.
            if further_left.peek().is_some_and(|((from, _), _)| *from == room) {
                let here: Vec<_> = from_fn(|| further_left.next_if(|((from, _), _)| *from == room)).collect();
                for (&(_, direction), &to) in here.into_iter().rev() {
                    add(direction, to, further.get(&(to, direction.opposite())) == Some(&room));
                }
            }
            for direction in Direction::CLASSIC.into_iter().rev() {
                if let Some(to) = classic[direction as usize] {
                    add(direction, to, matched & bit(direction) != 0);
                }
            }
        }
    }

    pub fn add_obstacle(&mut self, room: RoomId, texts: [Span; 4]) {
        self.0.push_obstacle(Kind::Guard, room, texts);
        self.0.guard_count += 1;
        self.0.map[node(room)].is_special = true;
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

    pub fn finish(self, extras: Extras, rooms: Vec<(RoomId, RoomExtras)>) -> World {
        let mut world = self.0;
        world.resolve_extras(extras, rooms);
        let mut obstacles: Vec<_> = world.obstacles().collect();
        obstacles.sort_by_key(|&obstacle| world.obstacle(obstacle).room);
        let mut treasures: Vec<_> = world.treasures().collect();
        treasures.sort_by_key(|&treasure| world.item(treasure).room);
        world.obstacles_by_room = obstacles;
        world.treasures_by_room = treasures;
        world.resolve_rules();
        world
    }
}

/// For each room, a bit for each exit whose opposite leads back. Each look at another room may miss
/// the cache, so a pair is looked at from one end, in a loop short enough for the misses to overlap.
fn matched_exits(exits: &[[Option<RoomId>; 4]]) -> Vec<u8> {
    let mut matched = vec![0; exits.len()];
    for (room, here) in exits.iter().enumerate() {
        for direction in [Direction::North, Direction::East] {
            let Some(to) = here[direction as usize] else { continue };
            if exits[to.index()][direction.opposite() as usize] == Some(RoomId::new(room)) {
                matched[room] |= bit(direction);
                matched[to.index()] |= bit(direction.opposite());
            }
        }
    }
    matched
}

fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

/// Adding an edge waits for the room that it leads to. In a file that lists a million rooms in no order,
/// asking for many at once lets those waits overlap.
fn fetch_into_cache<'a>(map: &DiGraph<Room, Passage>, rooms: impl Iterator<Item = &'a RoomId>) {
    rooms.for_each(|&room| _ = std::hint::black_box(map.first_edge(node(room), petgraph::Incoming)));
}
