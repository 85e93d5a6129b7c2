//! Indexes what the extension block, TOML and JSON have in common.

use super::{Index, Label, Part, Role, Symbol};
use crate::convert::Format;
use crate::interchange::{NO_EXIT, Node, RoomNames, heading_number, statements};
use crate::world::extras::Clause;
use crate::world::name::fold;
use crate::world::rules::Lexicon;
use crate::world::{Direction, World};
use gen_lsp_types::SymbolKind;
use std::ops::Range;

/// What a value, or each entry of a list, stands for.
#[derive(Clone, Copy)]
pub(in crate::lsp) enum Meaning {
    Room,
    Item,
    Clause(Clause),
}

impl Meaning {
    pub fn of_key(key: &str) -> Option<Self> {
        Some(match key {
            "room" | "route" => Self::Room,
            "remedy" | "key" | "light" => Self::Item,
            "on" => Self::Clause(Clause::Phrase),
            "if" | "dark" | "lit" => Self::Clause(Clause::Condition),
            "do" => Self::Clause(Clause::Effect),
            _ if Direction::all().any(|direction| direction.name() == key) => Self::Room,
            _ => return None,
        })
    }
}

/// The keys of these tables are an author's words or directions, and their values only text.
const TABLES_OF_TEXTS: [&str; 3] = ["scenery", "barred", "verbs"];

pub(super) struct Indexer<'a> {
    pub index: &'a mut Index,
    pub text: &'a str,
    /// Where the tree's offsets count from.
    start: usize,
    room_names: RoomNames,
    pub words: Option<(&'a World, Lexicon<'a>)>,
}

pub(super) fn add(index: &mut Index, text: &str, root: &Node, format: Format, world: Option<&World>) {
    let (start, words) = (index.tree_start.unwrap_or(0), world.map(|world| (world, Lexicon::new(world))));
    let mut indexer = Indexer { index, text, start, room_names: RoomNames::of_tree(root), words };
    indexer.model(root);
    indexer.extras(root);
    indexer.values(root);
    if format != Format::Json {
        indexer.repeated_keys();
    }
}

impl Indexer<'_> {
    /// A string's quotation marks are no part of it.
    pub fn range(&self, node: &Node) -> Range<usize> {
        self.unquoted(&node.span)
    }

    /// From a table's heading to its last value.
    pub fn extent(&self, node: &Node) -> Range<usize> {
        let within = node.pairs().iter().map(|(_, value)| value).chain(node.entries());
        let own = self.start + node.span.start..self.start + node.span.end;
        within
            .map(|node| self.extent(node))
            .fold(own, |all, part| all.start.min(part.start)..all.end.max(part.end))
    }

    pub fn items(&mut self, list: Option<&Node>) -> Vec<Part> {
        let mut parts = Vec::new();
        for (node, name) in
            list.into_iter().flat_map(Node::entries).filter_map(|node| Some((node, node.text()?)))
        {
            self.index.add_item(self.range(node), Role::Definition, name);
            parts.push(Part::item(name, self.range(node)));
        }
        parts
    }

    /// What a room's table has in the block too. Its name has this `role`.
    pub fn room(&mut self, number: i32, room: &Node, role: Role) {
        if let Some((node, name)) = text_under(room, "name") {
            self.index.names.insert(Symbol::Room(number), name.into());
            self.index.add(self.range(node), Symbol::Room(number), role);
        }
        for (place, (key, _)) in room.get("scenery").into_iter().flat_map(Node::pairs).enumerate() {
            let name = key.text().and_then(|names| names.split(',').next()).unwrap_or("").trim();
            self.index.add_named(self.range(key), Symbol::Scenery(number, place), Role::Definition, name);
        }
    }

    fn extras(&mut self, root: &Node) {
        for list in ["carried", "offstage"] {
            let parts = self.items(root.get(list));
            self.index.parts.extend(parts);
        }
        for table in ["room", "item", "obstacle", "patrol", "counter"] {
            for (key, value) in root.get(table).into_iter().flat_map(Node::pairs) {
                self.heading(table, key.text().unwrap_or(""), self.range(key), Some(value));
            }
        }
        for (list, detail, kind) in
            [("rules", "rule", SymbolKind::Function), ("never", "claim", SymbolKind::Boolean)]
        {
            for (number, entry) in (1..).zip(root.get(list).into_iter().flat_map(Node::entries)) {
                let words = ["name", "on", "if", "say"].into_iter().filter_map(|key| entry.get(key));
                let title = words.filter_map(|node| node.entries().first().unwrap_or(node).text()).next();
                let part =
                    Part::new(format!("{detail} {number}"), kind, title.unwrap_or(""), self.extent(entry));
                self.index.parts.push(part);
            }
        }
    }

    /// The second key of `[room.3]` or `[item."a key"]`. It has its `value` where it first stands.
    fn heading(&mut self, table: &str, key: &str, range: Range<usize>, value: Option<&Node>) {
        let role = if value.is_some() { Role::Definition } else { Role::Reference };
        let part = |kind| value.map(|value| Part::new(table, kind, key, self.extent(value)));
        match table {
            "room" => {
                let Some(number) = heading_number(key).or(self.room_names.number(key)) else { return };
                self.index.add(range, Symbol::Room(number), Role::Reference);
                value.into_iter().for_each(|room| self.room(number, room, Role::Reference));
            }
            "item" => self.index.add_item(range, Role::Reference, key),
            "obstacle" => self.index.add_obstacle(range, Role::Reference, key),
            "patrol" => {
                let part = part(SymbolKind::Class);
                self.index.parts.extend(part);
                self.index.add_obstacle(range, role, key);
            }
            "counter" => {
                let part = part(SymbolKind::Number);
                self.index.parts.extend(part);
                self.index.add_named(range, Symbol::Counter(fold(key)), role, key);
            }
            _ => {}
        }
    }

    /// TOML may spell a table's key on several lines, and its tree knows only one of them.
    fn repeated_keys(&mut self) {
        for statement in statements(&self.text[self.start..]) {
            if let Some(span) =
                1_usize.checked_sub(statement.inherited()).and_then(|place| statement.keys.get(place))
            {
                self.heading(&statement.path[0], &statement.path[1], self.unquoted(span), None);
            }
        }
    }

    /// Every value, at any depth, whose key gives it a meaning.
    fn values(&mut self, node: &Node) {
        node.entries().iter().for_each(|entry| self.values(entry));
        for (key, value) in node.pairs() {
            let key = key.text().unwrap_or("");
            if let Some(meaning) = Meaning::of_key(key) {
                [value].into_iter().chain(value.entries()).for_each(|value| self.value(meaning, value));
            }
            if !TABLES_OF_TEXTS.contains(&key) {
                self.values(value);
            }
        }
    }

    fn value(&mut self, meaning: Meaning, node: &Node) {
        let range = self.range(node);
        match (meaning, node.text(), node.number()) {
            (Meaning::Room, Some(name), _) => {
                let room = self.room_names.number(name).map(Symbol::Room);
                room.into_iter().for_each(|room| self.index.add(range.clone(), room, Role::Reference));
            }
            (Meaning::Room, _, Some(number)) if number != NO_EXIT => {
                self.index.labels.push(Label { offset: range.end, purpose: None, room: Some(number) });
                self.index.add(range, Symbol::Room(number), Role::Reference);
            }
            (Meaning::Item, Some(name), _) => self.index.add_item(range, Role::Reference, name),
            (Meaning::Clause(kind), Some(clause), _) => self.clause(kind, clause, range),
            _ => {}
        }
    }

    fn unquoted(&self, span: &Range<usize>) -> Range<usize> {
        let spelling = &self.text[self.start + span.start..self.start + span.end];
        let is_quoted = |mark: &&str| spelling.strip_prefix(mark).is_some_and(|rest| rest.ends_with(mark));
        let mark = ["\"\"\"", "'''", "\"", "'"].into_iter().find(is_quoted).map_or(0, str::len);
        self.start + span.start + mark..self.start + span.end - mark
    }
}

pub(super) fn text_under<'n>(table: &'n Node, key: &str) -> Option<(&'n Node, &'n str)> {
    table.get(key).and_then(|node| Some((node, node.text()?)))
}
