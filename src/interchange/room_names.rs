//! Rooms that the block, TOML or JSON refers to by name. A name becomes a number as it is read, so that
//! nothing further on need know of it, and is put back when the text is written.

use super::mismatch::{Mismatch, Problem};
use super::outline::Outline;
use super::tree::{Node, Value};
use crate::text::nearest;
use crate::world::Direction;
use crate::world::name::fold;
use foldhash::HashMap;
use indexmap::IndexMap;
use std::ops::Range;

/// Whether these keys lead to a value that stands for a room. A place in a list is a key too.
pub(crate) fn is_room_reference(path: &[String]) -> bool {
    match path {
        [list, _, key] if list == "room" || list == "rooms" => Direction::all().any(|way| way.name() == key),
        [list, _, key] => (list == "obstacles" || list == "treasures") && key == "room",
        [table, _, key, _] => table == "patrol" && key == "route",
        _ => false,
    }
}

/// No reference lies deeper.
const MOST_KEYS: usize = 4;

/// Visits each value that stands for a room, in or under the one at `path`.
pub(crate) fn visit_room_references(
    value: &mut toml::Value,
    path: &mut Vec<String>,
    visit: &mut impl FnMut(&[String], &mut toml::Value),
) {
    let within: Vec<(String, &mut toml::Value)> = match value {
        _ if is_room_reference(path) => return visit(path, value),
        _ if path.len() >= MOST_KEYS => return,
        toml::Value::Table(table) => table.iter_mut().map(|(key, value)| (key.clone(), value)).collect(),
        toml::Value::Array(list) => (0..).map(|index: usize| index.to_string()).zip(list).collect(),
        _ => return,
    };
    for (key, value) in within {
        path.push(key);
        visit_room_references(value, path, visit);
        path.pop();
    }
}

/// The number in a heading such as `[room.3]`.
pub(crate) fn heading_number(key: &str) -> Option<i32> {
    key.parse().ok().filter(|number: &i32| number.to_string() == key)
}

#[derive(Debug, Default)]
pub(crate) struct RoomNames {
    names: HashMap<i32, String>,
    /// By folded name.
    numbers: IndexMap<String, Vec<i32>>,
}

impl RoomNames {
    pub fn of_outline(outline: &Outline) -> Self {
        Self::new(outline.rooms.iter().filter_map(|room| Some((room.number, room.extras().name.as_deref()?))))
    }

    /// From the tree of a block, or of a whole world.
    pub fn of_tree(root: &Node) -> Self {
        let headed = root.get("room").into_iter().flat_map(Node::pairs);
        let headed = headed.filter_map(|(key, room)| Some((heading_number(key.text()?)?, room)));
        let rooms = headed.chain(root.numbered_rooms());
        Self::new(rooms.filter_map(|(number, room)| Some((number, room.get("name")?.text()?))))
    }

    fn new<'a>(rooms: impl Iterator<Item = (i32, &'a str)>) -> Self {
        let mut all = Self::default();
        for (number, name) in rooms {
            all.names.insert(number, name.to_owned());
            all.numbers.entry(fold(name)).or_default().push(number);
        }
        all
    }

    /// `None` unless just one room has the name.
    pub fn number(&self, name: &str) -> Option<i32> {
        if let [number] = self.numbers.get(&fold(name))?[..] { Some(number) } else { None }
    }

    /// A name that can mean no other room: the one that was `written`, if that still does.
    pub fn spelling<'a>(&'a self, number: i32, written: Option<&'a str>) -> Option<&'a str> {
        let own = self.names.get(&number).map(String::as_str);
        written.into_iter().chain(own).find(|name| self.number(name) == Some(number))
    }

    /// Puts such a name in the place of a room's number, if there is one.
    pub fn respell(&self, reference: &mut toml::Value, written: Option<&str>) {
        let number = reference.as_integer().and_then(|number| i32::try_from(number).ok());
        if let Some(name) = number.and_then(|number| self.spelling(number, written)) {
            *reference = name.into();
        }
    }

    fn problem(&self, name: &str) -> Option<Problem> {
        let folded = fold(name);
        match self.numbers.get(&folded).map(Vec::len) {
            Some(1) => None,
            Some(rooms) => Some(Problem::SharedRoomName { name: name.into(), rooms }),
            None => {
                let known = self.numbers.iter().map(|(folded, numbers)| (&**folded, numbers[0]));
                let likely = nearest(&folded, known).and_then(|number| self.names.get(&number)).cloned();
                Some(Problem::UnknownRoom {
                    name: name.into(),
                    likely,
                    are_any_named: !self.names.is_empty(),
                })
            }
        }
    }
}

/// The names that a tree had in the place of numbers.
#[derive(Debug, Default)]
pub(crate) struct NamedReferences {
    pub names: RoomNames,
    /// The name at each path. In a path, a room of the block goes by its number.
    pub values: HashMap<Vec<String>, String>,
    has_headings: bool,
    /// Those that stood for no one room when they were met.
    strays: Vec<(Range<usize>, String)>,
}

impl NamedReferences {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && !self.has_headings
    }

    pub(super) fn are_all_resolved(&self) -> bool {
        self.strays.is_empty()
    }

    pub(super) fn mismatches(&self) -> impl Iterator<Item = Mismatch> {
        self.strays
            .iter()
            .filter_map(|(span, name)| Some(Mismatch::new(self.names.problem(name)?, span.clone())))
    }

    /// Gives the tree numbers for its names. It may be called again, once the tree has been mended.
    pub fn resolve(&mut self, root: &mut Node) {
        self.names = RoomNames::of_tree(root);
        if let Some(Node { value: Value::Table(rooms), .. }) = root.get_mut("room") {
            self.join_headings(rooms);
        }
        self.resolve_values(root, &mut Vec::new());
    }

    /// Moves what stands under `[room.Cellar]` to the heading that gives a room that name.
    fn join_headings(&mut self, rooms: &mut Vec<(Node, Node)>) {
        let number_of = |key: &Node| key.text().and_then(heading_number);
        let named = Vec::from_iter(rooms.extract_if(.., |(key, _)| number_of(key).is_none()));
        let places: HashMap<_, _> = rooms.iter().map(|(key, _)| number_of(key)).zip(0..).collect();
        for (key, extras) in named {
            self.has_headings = true;
            let place = self.number(&key).and_then(|number| places.get(&Some(number)));
            if let Some(&place) = place {
                rooms[place as usize].1.absorb(extras);
            }
        }
    }

    fn resolve_values(&mut self, node: &mut Node, path: &mut Vec<String>) {
        if let Some(name) = node.text().filter(|_| is_room_reference(path)) {
            self.values.insert(path.clone(), name.to_owned());
            node.value = Value::Integer(self.number(node).unwrap_or(0).into());
        }
        let within: Vec<(String, &mut Node)> = match &mut node.value {
            _ if path.len() >= MOST_KEYS => return,
            Value::Table(pairs) => {
                pairs.iter_mut().map(|(key, value)| (key.text().unwrap_or("").to_owned(), value)).collect()
            }
            Value::List(list) => (0..).map(|index: usize| index.to_string()).zip(list).collect(),
            _ => return,
        };
        for (key, node) in within {
            path.push(key);
            self.resolve_values(node, path);
            path.pop();
        }
    }

    fn number(&mut self, name: &Node) -> Option<i32> {
        let text = name.text()?;
        let number = self.names.number(text);
        self.strays.extend(number.is_none().then(|| (name.span.clone(), text.to_owned())));
        number
    }
}

impl Node {
    /// The entries of a whole world's `rooms`, each with the number that it has or takes.
    pub fn numbered_rooms(&self) -> impl Iterator<Item = (i32, &Self)> {
        let mut previous = 0_i32;
        self.get("rooms").into_iter().flat_map(Self::entries).map(move |room| {
            previous = room.get("number").and_then(Self::number).unwrap_or(previous.saturating_add(1));
            (previous, room)
        })
    }

    /// Takes in another table's keys. A key that both have is then given twice, unless it is a table too.
    fn absorb(&mut self, other: Self) {
        let Value::Table(more) = other.value else { return *self = other };
        for (key, value) in more {
            let is_table = |node: &Self| matches!(node.value, Value::Table(_));
            match self.get_mut(key.text().unwrap_or("")).filter(|own| is_table(own) && is_table(&value)) {
                Some(own) => own.absorb(value),
                None => {
                    if let Value::Table(pairs) = &mut self.value {
                        pairs.push((key, value));
                    }
                }
            }
        }
    }
}
