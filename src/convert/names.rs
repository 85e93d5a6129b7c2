//! What several targets ask of a world: what things are called, and which story it is.

use super::texts::credits;
use crate::draw::label;
use crate::text::clipped;
use crate::world::{RoomId, World};
use std::borrow::Cow;
use uuid::Uuid;

/// Drawn at random once. Every IFID that wend has given out follows from it.
const NAMESPACE: Uuid = Uuid::from_u128(0x3f6c_91d2_58ab_4e07_9c14_b7e0_2a6d_c853);

pub(super) fn title(world: &World) -> &str {
    world.title().unwrap_or("An Adventure")
}

/// Its own name, or the one that the map finds in its description.
pub(super) fn room_name(world: &World, room: RoomId) -> Cow<'_, str> {
    world.room_name(room).map_or_else(|| label(world.description(room)).into(), Cow::from)
}

/// A name that is written once for each of many things must be short, or the output could dwarf the world.
pub(super) fn brief(name: &str) -> Cow<'_, str> {
    const MOST_LETTERS: usize = 80;
    clipped(name, MOST_LETTERS)
}

/// A story keeps its IFID through revisions, so it follows from the little that seldom changes.
pub(super) fn ifid(world: &World) -> String {
    let identity: Vec<_> = match credits(world) {
        [Some(title), Some(author), ..] => vec![title, author],
        [title, ..] => {
            let treasure = world.treasures().next().map(|treasure| world.item_name(treasure));
            [title, Some(world.description(World::START)), treasure].into_iter().flatten().collect()
        }
    };
    Uuid::new_v5(&NAMESPACE, identity.join("\n").as_bytes()).to_string().to_uppercase()
}
