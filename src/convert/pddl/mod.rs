//! A planning problem that has a plan just when the world can be won. The world's prose goes along as comments.

mod actions;
mod classic;
mod fluents;
mod lowered;

use super::texts::credits;
use crate::text::printable;
use crate::world::{ItemId, NameId, ObstacleId, RoomId, World};
use std::fmt::{self, Write};
use std::sync::Arc;

pub(super) fn write(out: &mut String, world: &Arc<World>) -> fmt::Result {
    for text in credits(world).into_iter().flatten() {
        writeln!(out, "; {}", printable(text))?;
    }
    if world.mechanics().is_empty() { classic::problem(out, world) } else { lowered::problem(out, world) }
}

/// The domain that goes with a world's problem. All classic worlds have the same.
pub(crate) fn domain(world: &Arc<World>) -> String {
    if world.mechanics().is_empty() {
        return classic::DOMAIN.into();
    }
    let mut text = String::new();
    lowered::domain(&mut text, world).expect("a string takes any text");
    text
}

fn comment<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    format!(" ; {}", Vec::from_iter(texts.into_iter().map(printable)).join(" | "))
}

fn room_id(world: &World, room: RoomId) -> String {
    format!("room-{}", world.number(room))
}

fn item_id(world: &World, name: NameId) -> String {
    identifier("item", name.index(), world.names().folded(name))
}

fn obstacle_id(world: &World, obstacle: ObstacleId) -> String {
    identifier("obstacle", obstacle.index(), world.obstacle_description(obstacle))
}

fn treasure_id(world: &World, treasure: ItemId) -> String {
    identifier("treasure", treasure.index() - world.items().len(), world.folded_name(treasure))
}

/// The kind and the number keep it apart from all others. The words make a plan readable.
fn identifier(kind: &str, index: usize, text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).take(4);
    words.fold(format!("{kind}-{}", index + 1), |name, word| name + "-" + &word.to_ascii_lowercase())
}
