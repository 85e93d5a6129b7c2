//! Finds where a value fails to fit a type, as data.
//!
//! The JSON and TOML libraries give their errors only as English. So a text that one of them has refused
//! is read again, from its [`Node`], by a deserializer whose errors keep what serde says of them. The known
//! keys thus come from the types, and a new field needs nothing here.

use super::tree::{Node, Value};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor};
use std::fmt;
use std::ops::Range;

#[derive(Debug)]
pub(crate) struct Mismatch {
    pub problem: Problem,
    /// The key or the value at fault; for a missing key, its table. `None` until it has met a node.
    span: Option<Range<usize>>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Problem {
    /// A key, or one of a choice of words.
    UnknownKey {
        key: String,
        known: &'static [&'static str],
    },
    MissingKey(&'static str),
    RepeatedKey(&'static str),
    WrongKind {
        found: String,
        due: Due,
    },
    UnknownRoom {
        name: String,
        likely: Option<String>,
        are_any_named: bool,
    },
    SharedRoomName {
        name: String,
        rooms: usize,
    },
    /// What a type says of itself.
    Other(String),
}

/// The kind of value that a type asks for.
#[derive(Debug, PartialEq)]
pub(crate) enum Due {
    Text,
    Signed,
    Unsigned,
    Float,
    Boolean,
    List,
    Table,
    /// One of an enum's variants, with its data.
    Variant,
    /// In the words of the type's own `expecting`.
    Described(String),
}

impl Mismatch {
    pub(super) fn new(problem: Problem, span: Range<usize>) -> Self {
        Self { problem, span: Some(span) }
    }

    /// The first in the text, if there is any.
    pub fn find<T: DeserializeOwned>(node: &Node) -> Option<Self> {
        T::deserialize(node).err().map(|mismatch| mismatch.at(node))
    }

    pub fn span(&self) -> Range<usize> {
        self.span.clone().unwrap_or_default()
    }

    /// The innermost node that it passes on its way out is the one at fault.
    fn at(mut self, node: &Node) -> Self {
        let place = match &self.problem {
            Problem::UnknownKey { key, .. } => node.keys_called(key).next().unwrap_or(node),
            Problem::RepeatedKey(key) => node.keys_called(key).nth(1).unwrap_or(node),
            _ => node,
        };
        self.span = self.span.or(Some(place.span.clone()));
        self
    }
}

/// The keys of a struct that derives `Deserialize` and denies unknown fields.
pub(crate) fn keys_of<T: DeserializeOwned>() -> &'static [&'static str] {
    let node = |value| Node { span: 0..0, value };
    let table = node(Value::Table(vec![(node(Value::Text(String::new())), node(Value::Null))]));
    match Mismatch::find::<T>(&table) {
        Some(Mismatch { problem: Problem::UnknownKey { known, .. }, .. }) => known,
        _ => unreachable!("no field has an empty name"),
    }
}

impl From<Problem> for Mismatch {
    fn from(problem: Problem) -> Self {
        Self { problem, span: None }
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.problem)
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Problem::Other(message.to_string()).into()
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Problem::UnknownKey { key: key.to_owned(), known }.into()
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Self::unknown_field(word, known)
    }

    fn missing_field(key: &'static str) -> Self {
        Problem::MissingKey(key).into()
    }

    fn duplicate_field(key: &'static str) -> Self {
        Problem::RepeatedKey(key).into()
    }

    fn invalid_type(found: Unexpected, due: &dyn Expected) -> Self {
        let described = || Due::Described(due.to_string());
        let (found, due) = match found {
            Unexpected::UnitVariant => ("a name alone".into(), Due::Variant),
            Unexpected::Seq => ("a list".into(), described()),
            Unexpected::Map => ("a table".into(), described()),
            Unexpected::Unit => ("null".into(), described()),
            scalar => (scalar.to_string().replace('`', ""), described()),
        };
        Problem::WrongKind { found, due }.into()
    }

    fn invalid_value(found: Unexpected, due: &dyn Expected) -> Self {
        Self::invalid_type(found, due)
    }
}

impl Node {
    /// Reads a table as if it lacked a key.
    pub(super) fn read_without<T: DeserializeOwned>(&self, key: &str) -> Result<T, Mismatch> {
        let others = pairs(self.pairs()).filter(|(it, _)| !it.is_text(key));
        T::deserialize(MapDeserializer::new(others)).map_err(|mismatch: Mismatch| mismatch.at(self))
    }

    /// Shows the visitor what is here. If that is of the wrong kind, `asked_for` is the right one.
    fn visit<'de, V: Visitor<'de>>(&self, visitor: V, asked_for: Option<Due>) -> Result<V::Value, Mismatch> {
        let result: Result<_, Mismatch> = match &self.value {
            Value::Null => visitor.visit_unit(),
            Value::Boolean(boolean) => visitor.visit_bool(*boolean),
            Value::Integer(integer) => match (u64::try_from(*integer), i64::try_from(*integer)) {
                (Ok(unsigned), _) => visitor.visit_u64(unsigned),
                (_, Ok(signed)) => visitor.visit_i64(signed),
                _ => Err(de::Error::invalid_value(Unexpected::Other("a number that is too large"), &visitor)),
            },
            Value::Float(float) => visitor.visit_f64(*float),
            Value::Text(text) => visitor.visit_str(text),
            Value::List(entries) => visitor.visit_seq(SeqDeserializer::new(entries.iter())),
            Value::Table(entries) => visitor.visit_map(MapDeserializer::new(pairs(entries))),
            Value::Other(what) => Err(de::Error::invalid_type(Unexpected::Other(what), &visitor)),
        };
        result.map_err(|mut mismatch| {
            if let (Mismatch { problem: Problem::WrongKind { due, .. }, span: None }, Some(kind)) =
                (&mut mismatch, asked_for)
            {
                *due = kind;
            }
            mismatch.at(self)
        })
    }
}

fn pairs(entries: &[(Node, Node)]) -> impl Iterator<Item = (&Node, &Node)> {
    entries.iter().map(|(key, value)| (key, value))
}

/// Methods of `Deserializer` that differ only in the kind of value that they ask for.
macro_rules! asking_for {
    ($($due:ident: $($method:ident)*;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            self.visit(visitor, Some(Due::$due))
        }
    )*)*};
}

impl<'de> Deserializer<'de> for &Node {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        self.visit(visitor, None)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.value {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let result = match &self.value {
            Value::Text(name) => visitor.visit_enum(name.as_str().into_deserializer()),
            Value::Table(entries) if !entries.is_empty() => {
                visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(pairs(entries))))
            }
            _ => Err(de::Error::custom("this is neither a name nor a table with a key")),
        };
        result.map_err(|mismatch: Mismatch| mismatch.at(self))
    }

    asking_for! {
        Text: deserialize_str deserialize_string;
        Signed: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64;
        Unsigned: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64;
        Float: deserialize_f32 deserialize_f64;
        Boolean: deserialize_bool;
        List: deserialize_seq;
        Table: deserialize_map;
    }

    serde::forward_to_deserialize_any! {
        char bytes byte_buf unit unit_struct tuple tuple_struct struct identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for &Node {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

#[test]
fn a_mismatch_says_what_and_where_in_either_format() {
    use crate::world::extras::Extras;
    let unknown = |key: &str, known| Problem::UnknownKey { key: key.into(), known };
    let wrong = |found: &str, due| Problem::WrongKind { found: found.into(), due };
    let item_keys = &["examine", "words", "used_up", "heals", "fixed", "shown", "instead", "note"];
    let cases = [
        ("item.a.\"he`als\" = 1", "\"he`als\"", unknown("he`als", item_keys)),
        ("health = \"a map\"", "\"a map\"", wrong("string \"a map\"", Due::Unsigned)),
        ("title = 1999-12-31", "1999-12-31", wrong("a date or a time", Due::Text)),
        ("patrol.a.route = [1, true]", "true", wrong("boolean true", Due::Signed)),
        ("patrol.a = { sound = 'b' }", "{ sound = 'b' }", Problem::MissingKey("route")),
        ("obstacle.a.challenge = 'darts'", "'darts'", wrong("a name alone", Due::Variant)),
        ("obstacle.a.challenge.dart = {}", "dart", unknown("dart", &["darts", "pizza", "arena"])),
        (r#"{"item": {"a": {"heal": 1}}}"#, "\"heal\"", unknown("heal", item_keys)),
        (
            r#"{"item": {"heals": 1, "a": [}"#,
            "1",
            wrong("integer 1", Due::Described("a table of an item's extras".into())),
        ),
        (r#"{"item": {"a": {"words": null}}}"#, "null", wrong("null", Due::List)),
        (r#"{"item": {"a": {"heals": 1, "heals": 2}}}"#, "\"heals\"", Problem::RepeatedKey("heals")),
    ];
    for (text, place, problem) in cases {
        let node = if text.starts_with('{') { Node::of_json(text) } else { Node::of_toml(text) };
        let mismatch = Mismatch::find::<Extras>(&node.unwrap()).unwrap();
        assert_eq!((&text[mismatch.span()], mismatch.problem), (place, problem));
    }
}
