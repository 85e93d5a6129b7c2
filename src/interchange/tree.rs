//! A JSON or TOML value as a tree that knows where each part of it stands in the text.

use serde::Deserialize;
use serde_json::value::RawValue;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// No world nests so deep, and the reader recurses.
const MOST_LEVELS: usize = 16;

#[derive(Debug)]
pub(crate) struct Node {
    pub span: Range<usize>,
    pub value: Value,
}

#[derive(Debug)]
pub(crate) enum Value {
    Null,
    Boolean(bool),
    Integer(i128),
    Float(f64),
    Text(String),
    List(Vec<Node>),
    /// Keys and values, in the order of the text.
    Table(Vec<(Node, Node)>),
    /// Something that has no place in a world, such as "a date".
    Other(&'static str),
}

impl Node {
    /// `None` if the syntax is at fault.
    pub fn of_toml(text: &str) -> Option<Self> {
        let root = DeTable::parse(text).ok()?;
        Some(Self { span: root.span(), value: toml_table(root.get_ref()) })
    }

    /// As much as can be made of a text that is being typed.
    pub fn of_unfinished_toml(text: &str) -> Self {
        let (root, _) = DeTable::parse_recoverable(text);
        Self { span: root.span(), value: toml_table(root.get_ref()) }
    }

    /// The first value in the text, as far as it can be read. It does not judge the syntax, since a
    /// mismatch often comes first, and nearer to the slip.
    pub fn of_json(text: &str) -> Option<Self> {
        JsonReader { text, offset: 0 }.node(0)
    }

    /// A table's keys and values. Anything else has none.
    pub fn pairs(&self) -> &[(Self, Self)] {
        if let Value::Table(pairs) = &self.value { pairs } else { &[] }
    }

    /// A list's entries. Anything else has none.
    pub fn entries(&self) -> &[Self] {
        if let Value::List(entries) = &self.value { entries } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.pairs().iter().find(|(it, _)| it.is_text(key)).map(|(_, value)| value)
    }

    pub(super) fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Value::Table(pairs) = &mut self.value else { return None };
        pairs.iter_mut().find(|(it, _)| it.is_text(key)).map(|(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    /// An integer that could be a room's number.
    pub fn number(&self) -> Option<i32> {
        if let Value::Integer(integer) = self.value { integer.try_into().ok() } else { None }
    }

    /// Takes a key's value out of a table.
    pub(super) fn remove(&mut self, key: &str) -> Option<Self> {
        let Value::Table(entries) = &mut self.value else { return None };
        let index = entries.iter().position(|(it, _)| it.is_text(key))?;
        Some(entries.remove(index).1)
    }

    /// JSON lets a table have several.
    pub(super) fn keys_called(&self, key: &str) -> impl Iterator<Item = &Self> {
        self.pairs().iter().map(|(it, _)| it).filter(move |it| it.is_text(key))
    }

    /// Where as much of a path stands as is there, if that is in a list. An index counts from 0.
    pub(super) fn offset_in_a_list(&self, path: &[&str]) -> Option<usize> {
        let (mut node, mut offset) = (self, None);
        for step in path {
            let (start, inner) = match &node.value {
                Value::List(entries) => match step.parse().ok().and_then(|index: usize| entries.get(index)) {
                    Some(entry) => (Some(entry.span.start), entry),
                    None => break,
                },
                Value::Table(entries) => match entries.iter().find(|(key, _)| key.is_text(step)) {
                    Some((key, value)) => (offset.and(Some(key.span.start)), value),
                    None => break,
                },
                _ => break,
            };
            (node, offset) = (inner, start);
        }
        offset
    }

    pub(super) fn is_text(&self, wanted: &str) -> bool {
        self.text() == Some(wanted)
    }
}

/// The parser has limited the depth.
fn toml(node: &Spanned<DeValue>) -> Node {
    let value = match node.get_ref() {
        DeValue::Boolean(boolean) => Value::Boolean(*boolean),
        DeValue::Integer(integer) => i128::from_str_radix(integer.as_str(), integer.radix())
            .map_or(Value::Other("a number that is too large"), Value::Integer),
        DeValue::Float(float) => Value::Float(float.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Datetime(_) => Value::Other("a date or a time"),
        DeValue::Array(entries) => Value::List(entries.iter().map(toml).collect()),
        DeValue::Table(table) => toml_table(table),
    };
    Node { span: node.span(), value }
}

fn toml_table(table: &DeTable) -> Value {
    let mut entries = Vec::new();
    for (key, value) in table {
        entries.push((Node { span: key.span(), value: Value::Text(key.get_ref().to_string()) }, toml(value)));
    }
    Value::Table(entries)
}

/// Follows the brackets, and leaves the rest to serde_json, which does not say where its values stand.
struct JsonReader<'a> {
    text: &'a str,
    offset: usize,
}

impl JsonReader<'_> {
    /// `None` at a closing bracket, or where the text stops making sense.
    fn node(&mut self, level: usize) -> Option<Node> {
        let rest = self.text[self.offset..].trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
        let start = self.text.len() - rest.len();
        self.offset = start;
        let value = match rest.chars().next()? {
            '[' if level < MOST_LEVELS => Value::List(self.within_brackets(level)),
            '{' if level < MOST_LEVELS => {
                let (mut nodes, mut entries) = (self.within_brackets(level).into_iter(), Vec::new());
                while let Some(key) = nodes.next() {
                    let lost = Node { span: key.span.clone(), value: Value::Null };
                    entries.push((key, nodes.next().unwrap_or(lost)));
                }
                Value::Table(entries)
            }
            first => {
                let Ok(source) = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest))
                else {
                    // Otherwise each bracket of a deep nest would have all the rest read again.
                    self.offset = if matches!(first, '[' | '{') { self.text.len() } else { start };
                    return None;
                };
                let source = source.get();
                self.offset += source.len();
                json_scalar(source)
            }
        };
        Some(Node { span: start..self.offset, value })
    }

    fn within_brackets(&mut self, level: usize) -> Vec<Node> {
        self.offset += 1;
        let nodes = std::iter::from_fn(|| self.node(level + 1)).collect();
        self.offset += usize::from(self.text[self.offset..].starts_with([']', '}']));
        nodes
    }
}

fn json_scalar(source: &str) -> Value {
    let other = Value::Other("something unreadable");
    match source {
        "null" => Value::Null,
        "true" | "false" => Value::Boolean(source == "true"),
        _ if source.starts_with('"') => serde_json::from_str(source).map_or(other, Value::Text),
        _ => source.parse().map(Value::Integer).or(source.parse().map(Value::Float)).unwrap_or(other),
    }
}
