//! Changes the TOML tables and lists that are spread over lines, under headings or as dotted keys.

use super::{Addition, Changes};
use crate::convert::model::toml::{number_and_name_first, write_keys};
use crate::interchange::{Node, Splice, Statement, spelled_path, statements};
use foldhash::HashMap;
use std::collections::BTreeMap;
use std::ops::Bound;
use toml::{Table, Value};

pub(super) struct Headings<'a> {
    text: &'a str,
    /// By a path that has each entry's place in its `[[list]]`.
    statements: BTreeMap<Vec<String>, Located>,
}

struct Located {
    statement: Statement,
    /// For each key of the statement's own path, its place in the longer one.
    places: Vec<usize>,
    /// How much of the longer path is that of its heading, or is its own if it is a heading.
    heading_length: usize,
}

impl<'a> Headings<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut all, mut lengths) = (BTreeMap::new(), HashMap::<Vec<String>, usize>::default());
        let mut heading_length = 0;
        for statement in statements(text) {
            let opens_an_entry = text[statement.lines.clone()].trim_start().starts_with("[[");
            let (mut path, mut places) = (Vec::new(), Vec::new());
            for key in &statement.path {
                places.push(path.len());
                path.push(key.clone());
                if opens_an_entry && places.len() == statement.path.len() {
                    *lengths.entry(path.clone()).or_default() += 1;
                }
                path.extend(lengths.get(&path).map(|length| (length - 1).to_string()));
            }
            if statement.value.is_none() {
                heading_length = path.len();
            }
            all.insert(path, Located { statement, places, heading_length });
        }
        Self { text, statements: all }
    }

    /// Whether what is at this path is more than the value of one statement, or a part of that.
    pub fn is_spread(&self, path: &[String]) -> bool {
        let is_a_pair =
            |length| self.statements.get(&path[..length]).is_some_and(|it| it.statement.value.is_some());
        !(1..=path.len()).any(is_a_pair)
    }

    /// Respells the last key of a path, wherever it is spelled.
    pub fn rename(&self, path: &[String], new: &str) -> Vec<Splice> {
        let spelling = |Located { statement, places, .. }: &Located| {
            let index = places.iter().position(|&place| place + 1 == path.len())?;
            let range = statement.keys[index.checked_sub(statement.inherited())?].clone();
            Some(Splice { range, text: spelled_path(&[new]) })
        };
        self.under(path).filter_map(spelling).collect()
    }

    pub fn change(&self, path: &[String], node: &Node, changes: &Changes) -> Option<Vec<Splice>> {
        let path_of = |place: usize| {
            let key = node.pairs().get(place).and_then(|(key, _)| key.text());
            [path, &[key.map_or(place.to_string(), str::to_owned)]].concat()
        };
        let mut splices = Vec::new();
        for &place in &changes.removed {
            splices.extend(self.under(&path_of(place)).map(|it| self.removal(&it.statement)));
        }
        for Addition { after, key, value } in &changes.added {
            let (at, text) = match (key, after) {
                (Some(key), _) => self.new_key(path, key, value)?,
                (None, Some(after)) => (self.end_of(&path_of(*after))?, entry(&self.keys_of(path)?, value)),
                (None, None) => {
                    let first = &self.under(&path_of(0)).next()?.statement;
                    (self.removal(first).range.start, entry(&self.keys_of(path)?, value))
                }
            };
            splices.push(Splice { range: at..at, text });
        }
        Some(splices)
    }

    /// Where it goes, and its lines.
    fn new_key(&self, path: &[String], key: &str, value: &Value) -> Option<(usize, String)> {
        let is_in_its_section = |it: &&Located| it.heading_length <= path.len();
        let last = self.under(path).filter(is_in_its_section).max_by_key(|it| it.statement.lines.end);
        let pair = Table::from_iter([(key.to_owned(), value.clone())]);
        Some(match (last, value) {
            (_, Value::Array(entries)) if path.is_empty() && entries.iter().all(Value::is_table) => {
                (self.text.len(), entries.iter().map(|value| entry(&spelled_path(&[key]), value)).collect())
            }
            (_, Value::Table(named)) if path.is_empty() && named.values().all(Value::is_table) => {
                let table = |(name, value): (&String, _)| headed(&spelled_path(&[key, name]), value);
                (self.text.len(), named.iter().map(table).collect())
            }
            (Some(Located { statement, heading_length, .. }), _) => {
                let dotted = &path[*heading_length..];
                let prefix = if dotted.is_empty() { String::new() } else { spelled_path(dotted) + "." };
                (statement.lines.end, lines(&prefix, &pair))
            }
            (None, Value::Table(_)) => {
                let keys = format!("{}.{}", self.keys_of(path)?, spelled_path(&[key]));
                (self.end_of(path)?, headed(&keys, value))
            }
            (None, _) => (self.end_of(path)?, headed(&self.keys_of(path)?, &Value::Table(pair))),
        })
    }

    /// A heading takes the blank line above it along.
    fn removal(&self, Statement { lines, value, .. }: &Statement) -> Splice {
        let above = self.text[..lines.start].split_inclusive('\n').next_back();
        let blank = above.filter(|line| value.is_none() && line.trim().is_empty()).map_or(0, str::len);
        Splice { range: lines.start - blank..lines.end, text: String::new() }
    }

    fn under(&self, path: &[String]) -> impl Iterator<Item = &Located> {
        let from_here = self.statements.range::<[String], _>((Bound::Included(path), Bound::Unbounded));
        from_here.take_while(move |(other, _)| other.starts_with(path)).map(|(_, located)| located)
    }

    fn end_of(&self, path: &[String]) -> Option<usize> {
        self.under(path).map(|it| it.statement.lines.end).max()
    }

    /// A path as a heading spells it, without the places in lists.
    fn keys_of(&self, path: &[String]) -> Option<String> {
        let places = &self.under(path).next()?.places;
        Some(spelled_path(&Vec::from_iter(places.iter().filter_map(|&place| path.get(place)))))
    }
}

fn entry(keys: &str, table: &Value) -> String {
    headed(&format!("[{keys}]"), table)
}

fn headed(keys: &str, table: &Value) -> String {
    let table = number_and_name_first(table.as_table().cloned().unwrap_or_default());
    format!("\n[{keys}]\n{}", lines("", &table))
}

fn lines(prefix: &str, table: &Table) -> String {
    let mut text = String::new();
    write_keys(&mut text, prefix, table).expect("a string takes any text");
    text
}
