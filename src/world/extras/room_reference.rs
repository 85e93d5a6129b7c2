//! What the schema says of a value that stands for a room.

use super::NOT_BLANK;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use std::borrow::Cow;

/// A room's number, from `LEAST` up, or its name. It is only for the schema: a name is read as its number.
pub(crate) struct RoomReference<const LEAST: i32 = 0>;

impl<const LEAST: i32> JsonSchema for RoomReference<LEAST> {
    fn schema_name() -> Cow<'static, str> {
        if LEAST < 0 { "RoomOrNone" } else { "RoomReference" }.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let or_none = if LEAST < 0 { " -1 is no room." } else { "" };
        json_schema!({
            "description": format!("A room's number, or a name that no other room has.{or_none}"),
            "anyOf": [
                { "type": "integer", "minimum": LEAST, "maximum": i32::MAX },
                { "type": "string", "pattern": NOT_BLANK },
            ],
        })
    }
}
