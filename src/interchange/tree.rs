//! A JSON or TOML value as a tree that knows where each part of it stands in the text.

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::fmt;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// No world nests so deep, and each level of JSON costs another pass over its text.
const MOST_LEVELS: usize = 16;

pub(crate) struct Node {
    pub(super) span: Range<usize>,
    pub(super) value: Value,
}

pub(super) enum Value {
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

    /// The first value in the text. `None` if its syntax is at fault.
    pub fn of_json(text: &str) -> Option<Self> {
        let root = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text)).ok()?;
        json(text, root, 0)
    }

    /// Takes a key's value out of a table.
    pub(super) fn remove(&mut self, key: &str) -> Option<Self> {
        let Value::Table(entries) = &mut self.value else { return None };
        let index = entries.iter().position(|(it, _)| it.is_text(key))?;
        Some(entries.remove(index).1)
    }

    /// JSON lets a table have several.
    pub(super) fn keys_called(&self, key: &str) -> impl Iterator<Item = &Self> {
        let entries = if let Value::Table(entries) = &self.value { &entries[..] } else { &[] };
        entries.iter().map(|(it, _)| it).filter(move |it| it.is_text(key))
    }

    fn is_text(&self, wanted: &str) -> bool {
        matches!(&self.value, Value::Text(text) if text == wanted)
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

fn json(text: &str, raw: &RawValue, level: usize) -> Option<Node> {
    let (source, inner) = (raw.get(), |raw| json(text, raw, level + 1));
    let value = match source.chars().next()? {
        _ if level > MOST_LEVELS => Value::Other("something nested too deep"),
        '[' => {
            let entries: Vec<&RawValue> = serde_json::from_str(source).ok()?;
            Value::List(entries.into_iter().map(inner).collect::<Option<_>>()?)
        }
        '{' => {
            let entries = serde_json::Deserializer::from_str(source).deserialize_map(JsonEntries).ok()?;
            let nodes = entries.into_iter().map(|(key, value)| inner(key).zip(inner(value)));
            Value::Table(nodes.collect::<Option<_>>()?)
        }
        '"' => serde_json::from_str(source).map_or(Value::Other("a broken escape"), Value::Text),
        'n' => Value::Null,
        't' | 'f' => Value::Boolean(source == "true"),
        _ => source.parse().map(Value::Integer).or_else(|_| source.parse().map(Value::Float)).ok()?,
    };
    let start = source.as_ptr().addr() - text.as_ptr().addr();
    Some(Node { span: start..start + source.len(), value })
}

/// Reads an object as a list, since a map would hide a key that is given twice.
struct JsonEntries;

impl<'de> Visitor<'de> for JsonEntries {
    type Value = Vec<(&'de RawValue, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
