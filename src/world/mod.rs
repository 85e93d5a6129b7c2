//! The model: a graph of rooms, each with its list of items, and the obstacles and treasures.
//! Knows no file format and no player, and is never changed by play.

mod builder;
mod direction;
pub(crate) mod extras;
mod id;
mod map;
mod mechanic;
pub(crate) mod name;
mod numbering;
mod obstacle;
mod paths;
mod prose;
mod resolved;
pub(crate) mod rules;

pub(crate) use builder::Builder;
pub use direction::Direction;
pub use id::{ItemId, ObstacleId, RoomId};
pub(crate) use id::{NameId, id};
pub(crate) use map::{Map, Passage, map_of};
pub(crate) use mechanic::Mechanic;
pub(crate) use numbering::Numbering;
pub(crate) use obstacle::{Kind, Obstacle, Patrol};
pub(crate) use paths::{Control, Pathfinder};
pub use rules::{EndingId, PhraseId, RuleId};

use map::node;
use name::Names;
use petgraph::graph::Edge;
use petgraph::visit::EdgeRef;
use resolved::ResolvedExtras;
use std::ops::Range;
use std::sync::Arc;

/// A stretch of the text that a world was made from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }
}

#[derive(Debug)]
pub(crate) struct Room {
    pub number: u32,
    pub description: Span,
    /// What lies here at the start, to be taken.
    pub items: Box<[ItemId]>,
    /// Whether an obstacle or a treasure is here. It spares most rooms a look in those tables.
    is_special: bool,
}

/// An item or a treasure.
#[derive(Debug)]
pub(crate) struct Item {
    pub text: Span,
    pub name: NameId,
    /// Where it lies at the start. For one that starts carried or offstage it is the start room: see [`World::first_place`].
    pub room: RoomId,
}

/// A map of rooms with everything in them.
#[derive(Debug)]
pub struct World {
    text: Arc<String>,
    title: Option<Span>,
    rooms: Vec<Room>,
    map: Map,
    numbering: Numbering,
    names: Names,
    /// The items in rooms, those carried, those offstage, and then the treasures.
    items: Vec<Item>,
    carried: Range<usize>,
    first_treasure: usize,
    /// The guards of rooms, then the other kinds.
    obstacles: Vec<Obstacle>,
    guard_count: usize,
    obstacles_by_room: Vec<ObstacleId>,
    treasures_by_room: Vec<ItemId>,
    resolved: ResolvedExtras,
}

impl World {
    /// The title among the extras, or else the first line above the room count.
    pub fn title(&self) -> Option<&str> {
        self.extras().title.as_deref().or(self.heading())
    }

    /// Every room, in the order of the file. The first is the start.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = RoomId> + use<> {
        (0..self.rooms.len()).map(RoomId::new)
    }

    /// The number by which the file knows a room.
    pub fn number(&self, room: RoomId) -> u32 {
        self.room(room).number
    }

    /// What a player reads on entering a room.
    pub fn description(&self, room: RoomId) -> &str {
        self.text(self.room(room).description)
    }

    /// Where an exit leads, if there is one that way.
    pub fn exit(&self, room: RoomId, direction: Direction) -> Option<RoomId> {
        self.exits(room).find(|exit| exit.0 == direction).map(|exit| exit.1)
    }

    /// A room's exits and where they lead, in the order of [`Direction`].
    pub fn exits(&self, room: RoomId) -> impl Iterator<Item = (Direction, RoomId)> {
        self.map.edges(node(room)).map(|edge| (edge.weight().direction, RoomId::new(edge.target().index())))
    }

    /// An item's or a treasure's name, as the author wrote it.
    pub fn item_name(&self, item: ItemId) -> &str {
        self.text(self.item(item).text)
    }

    /// What a player reads on meeting an obstacle.
    pub fn obstacle_description(&self, obstacle: ObstacleId) -> &str {
        self.text(self.obstacle(obstacle).description)
    }

    /// The name of the item that gets a player past an obstacle, as the obstacle spells it.
    pub fn remedy(&self, obstacle: ObstacleId) -> &str {
        self.text(self.obstacle(obstacle).remedy_text)
    }

    /// What a player reads on meeting an obstacle without its remedy.
    pub fn failure_text(&self, obstacle: ObstacleId) -> &str {
        self.text(self.obstacle(obstacle).failure)
    }

    /// What a player reads on meeting an obstacle with its remedy.
    pub fn success_text(&self, obstacle: ObstacleId) -> &str {
        self.text(self.obstacle(obstacle).success)
    }

    pub(crate) fn has_same_source(&self, other: &Self) -> bool {
        self.text == other.text
    }

    pub(crate) const START: RoomId = RoomId::new(0);

    pub(crate) fn text(&self, span: Span) -> &str {
        match span.start().checked_sub(self.text.len()) {
            None => &self.text[span.range()],
            Some(start) => &self.resolved.text[start..span.end() - self.text.len()],
        }
    }

    /// The first line above the room count.
    pub(crate) fn heading(&self) -> Option<&str> {
        self.title.map(|title| self.text(title))
    }

    pub(crate) fn map(&self) -> &Map {
        &self.map
    }

    /// Whether any exit leads straight from one room to another.
    pub(crate) fn leads_to(&self, from: RoomId, to: RoomId) -> bool {
        self.exits(from).any(|(_, next)| next == to)
    }

    /// The exits that lead into a room, each by the room that it leaves.
    pub(crate) fn entrances(&self, room: RoomId) -> impl Iterator<Item = (RoomId, Direction)> + use<'_> {
        self.map
            .edges_directed(node(room), petgraph::Incoming)
            .map(|edge| (RoomId::new(edge.source().index()), edge.weight().direction))
    }

    /// Every exit, with the room that it leaves and the room that it leads to, in the order of the rooms.
    pub(crate) fn passages(&self) -> impl Iterator<Item = (RoomId, Passage, RoomId)> {
        let ends = |edge: &Edge<Passage>| {
            (RoomId::new(edge.source().index()), edge.weight, RoomId::new(edge.target().index()))
        };
        self.map.raw_edges().iter().map(ends)
    }

    pub(crate) fn room(&self, room: RoomId) -> &Room {
        &self.rooms[room.index()]
    }

    #[inline]
    pub(crate) fn room_numbered(&self, number: i64) -> Option<RoomId> {
        self.numbering.room(number)
    }

    pub(crate) fn item(&self, item: ItemId) -> &Item {
        &self.items[item.index()]
    }

    /// The items that are not treasures.
    pub(crate) fn items(&self) -> impl ExactSizeIterator<Item = ItemId> + use<> {
        (0..self.first_treasure).map(ItemId::new)
    }

    pub(crate) fn treasures(&self) -> impl ExactSizeIterator<Item = ItemId> + use<> {
        (self.first_treasure..self.items.len()).map(ItemId::new)
    }

    pub(crate) fn items_and_treasures(&self) -> impl Iterator<Item = ItemId> + use<> {
        (0..self.items.len()).map(ItemId::new)
    }

    pub(crate) fn first_place(&self, item: ItemId) -> rules::Place {
        match item.index() {
            index if self.carried.contains(&index) => rules::Place::Carried,
            index if (self.carried.end..self.first_treasure).contains(&index) => rules::Place::Offstage,
            _ => rules::Place::Room(self.item(item).room),
        }
    }

    pub(crate) fn carried_at_first(&self) -> impl Iterator<Item = ItemId> + use<> {
        self.carried.clone().map(ItemId::new)
    }

    pub(crate) fn is_treasure(&self, item: ItemId) -> bool {
        item.index() >= self.first_treasure
    }

    pub(crate) fn treasures_in(&self, room: RoomId) -> &[ItemId] {
        self.those_in(room, &self.treasures_by_room, |&treasure| self.item(treasure).room)
    }

    /// A room's items, then its treasures.
    pub(crate) fn things_in(&self, room: RoomId) -> impl Iterator<Item = ItemId> {
        self.room(room).items.iter().chain(self.treasures_in(room)).copied()
    }

    pub(crate) fn obstacle(&self, obstacle: ObstacleId) -> &Obstacle {
        &self.obstacles[obstacle.index()]
    }

    /// The obstacles of the classic kind, which guard a room.
    pub(crate) fn obstacles(&self) -> impl ExactSizeIterator<Item = ObstacleId> + use<> {
        (0..self.guard_count).map(ObstacleId::new)
    }

    /// Those, then locks, darkness and patrols.
    pub(crate) fn all_obstacles(&self) -> impl ExactSizeIterator<Item = ObstacleId> + use<> {
        (0..self.obstacles.len()).map(ObstacleId::new)
    }

    pub(crate) fn obstacles_in(&self, room: RoomId) -> &[ObstacleId] {
        self.those_in(room, &self.obstacles_by_room, |&obstacle| self.obstacle(obstacle).room)
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
    }

    pub(crate) fn folded_name(&self, item: ItemId) -> &str {
        self.names.folded(self.item(item).name)
    }

    fn push_obstacle(&mut self, kind: Kind, room: RoomId, texts: [Span; 4]) -> ObstacleId {
        let [description, remedy_text, failure, success] = texts;
        let remedy = self.names.add_folded(name::fold(self.text(remedy_text)));
        self.obstacles.push(Obstacle {
            kind,
            room,
            description,
            remedy,
            remedy_text,
            failure,
            success,
            damage: 0,
            challenge: None,
        });
        ObstacleId::new(self.obstacles.len() - 1)
    }

    fn those_in<'a, T>(&self, room: RoomId, by_room: &'a [T], room_of: impl Fn(&T) -> RoomId) -> &'a [T] {
        if !self.room(room).is_special {
            return &[];
        }
        let rest = &by_room[by_room.partition_point(|thing| room_of(thing) < room)..];
        &rest[..rest.partition_point(|thing| room_of(thing) == room)]
    }
}
