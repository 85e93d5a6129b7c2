//! Where each room, thing, flag and counter stands in a text. It is made from as much of the text as can be read,
//! so that it serves while the author is typing.

mod classic;
mod clauses;
mod model;
mod tokens;
mod tree;

pub(super) use tree::Meaning;

use crate::convert::Format;
use crate::interchange::{Node, Survey};
use crate::world::World;
use crate::world::name::fold;
use foldhash::HashMap;
use gen_lsp_types::SymbolKind;
use std::ops::Range;

/// Each name is folded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Symbol {
    Room(i32),
    /// A treasure too, and a remedy that no item is called by.
    Item(String),
    /// A patrol too.
    Obstacle(String),
    /// By its room's number, and its place there.
    Scenery(i32, usize),
    Flag(String),
    Counter(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Of a flag, wherever it is set.
    Definition,
    Reference,
    /// A room's description. One can start from it, but it does not name the room.
    Description,
}

pub(super) struct Occurrence {
    pub range: Range<usize>,
    pub symbol: Symbol,
    pub role: Role,
}

/// What to show after a bare number or line.
pub(super) struct Label {
    pub offset: usize,
    pub purpose: Option<String>,
    /// The room that it means.
    pub room: Option<i32>,
}

/// An entry of the outline.
pub(super) struct Part {
    pub title: String,
    /// If it is a room, whose name is then its title.
    pub room: Option<i32>,
    pub detail: String,
    pub kind: SymbolKind,
    pub range: Range<usize>,
    pub within: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Colour {
    Comment,
    Text,
    Number,
    Keyword,
    Key,
    Room,
    Thing,
    Obstacle,
    Variable,
}

#[derive(Default)]
pub(super) struct Index {
    /// In the order of the text.
    pub occurrences: Vec<Occurrence>,
    /// How each is spelled where it is defined. A room without a name has its description.
    pub names: HashMap<Symbol, String>,
    pub labels: Vec<Label>,
    pub parts: Vec<Part>,
    /// Of all but the occurrences. A later one paints over an earlier.
    pub colours: Vec<(Range<usize>, Colour)>,
    /// Where the TOML or JSON begins, if there is any.
    pub tree_start: Option<usize>,
}

impl Index {
    /// The `world` tells what the words of a rule mean.
    pub fn new(text: &str, format: Format, world: Option<&World>) -> Self {
        let mut index = Self::default();
        match format {
            Format::Interchange => {
                let survey = Survey::of(text);
                classic::add(&mut index, text, &survey, world);
                index.tree_start = survey.marker.map(|marker| marker.end);
                index.tree_start.into_iter().for_each(|start| tokens::add_colours(&mut index, text, start));
            }
            Format::Toml | Format::Json => index.tree_start = Some(0),
            _ => {}
        }
        if let Some(start) = index.tree_start {
            let source = &text[start..];
            let root = if format == Format::Json {
                Node::of_json(source)
            } else {
                Some(Node::of_unfinished_toml(source))
            };
            root.iter().for_each(|root| tree::add(&mut index, text, root, format, world));
        }
        index.occurrences.sort_by_key(|occurrence| occurrence.range.start);
        index.occurrences.dedup_by(|next, one| next.range == one.range);
        index.parts.sort_by_key(|part| part.range.start);
        index.labels.sort_by_key(|label| label.offset);
        index
    }

    /// A cursor just after a name is on it too.
    pub fn at(&self, offset: usize) -> Option<&Occurrence> {
        let begun = self.occurrences.partition_point(|occurrence| occurrence.range.start <= offset);
        self.occurrences[..begun].last().filter(|occurrence| offset <= occurrence.range.end)
    }

    pub fn occurrences_of(&self, symbol: &Symbol) -> impl Iterator<Item = &Occurrence> {
        self.occurrences.iter().filter(move |it| it.symbol == *symbol && it.role != Role::Description)
    }

    fn add(&mut self, range: Range<usize>, symbol: Symbol, role: Role) {
        self.occurrences.push(Occurrence { range, symbol, role });
    }

    fn add_named(&mut self, range: Range<usize>, symbol: Symbol, role: Role, name: &str) {
        if role == Role::Definition || !self.names.contains_key(&symbol) {
            self.names.insert(symbol.clone(), name.to_owned());
        }
        self.add(range, symbol, role);
    }

    fn add_item(&mut self, range: Range<usize>, role: Role, name: &str) {
        self.add_named(range, Symbol::Item(fold(name)), role, name);
    }

    fn add_obstacle(&mut self, range: Range<usize>, role: Role, description: &str) {
        self.add_named(range, Symbol::Obstacle(fold(description)), role, description);
    }
}

impl Part {
    fn new(detail: impl Into<String>, kind: SymbolKind, title: &str, range: Range<usize>) -> Self {
        Self { title: title.into(), room: None, detail: detail.into(), kind, range, within: Vec::new() }
    }

    fn room(number: i32, range: Range<usize>) -> Self {
        Self { room: Some(number), ..Self::new(format!("room {number}"), SymbolKind::Namespace, "", range) }
    }

    fn item(name: &str, range: Range<usize>) -> Self {
        Self::new("item", SymbolKind::Variable, name, range)
    }

    fn obstacle(description: &str, range: Range<usize>) -> Self {
        Self::new("obstacle", SymbolKind::Class, description, range)
    }

    fn treasure(description: &str, range: Range<usize>) -> Self {
        Self::new("treasure", SymbolKind::Constant, description, range)
    }
}
