//! Chooses the smallest kind of story file that holds a world. The sizes are estimates that err high.

use super::typing::vocabulary;
use crate::convert::loss::Losses;
use crate::convert::texts::about_item;
use crate::world::World;

/// In bytes, with the rules.
const LIBRARY_TABLES: usize = 11_500;
const LIBRARY_CODE: usize = 90_000;
const KIB: usize = 1024;

pub(super) const GLULX: &str = "-G";

/// The compiler's switch for it. `texts` is all that the game prints.
pub(super) fn switch<'a>(
    world: &'a World,
    texts: impl Iterator<Item = &'a str>,
    losses: &mut Losses,
) -> &'static str {
    let mut names: Vec<_> = world.obstacles().map(|obstacle| world.obstacle_description(obstacle)).collect();
    names.extend(world.items_and_treasures().map(|item| world.item_name(item)));
    names.extend(world.rooms_with_extras().flat_map(|(_, extras)| extras.scenery.keys().map(String::as_str)));
    let other_words = |item| vocabulary(about_item(world, item).1.iter().map(String::as_str));

    let tables = LIBRARY_TABLES + 48 * world.rooms().len() + 72 * names.len() + 3 * world.map().edge_count();
    let cost = |c: char| match c {
        'a'..='z' | ' ' => 1,
        _ if c.is_ascii() => 3,
        _ => 12,
    };
    let size = |text: &str| 8 + text.chars().map(cost).sum::<usize>();
    // A name is there twice more, as its spelling and as its words.
    let strings = texts.map(size).sum::<usize>()
        + 2 * names.into_iter().map(size).sum::<usize>()
        + world.items_and_treasures().map(|item| size(&other_words(item))).sum::<usize>();
    match LIBRARY_CODE + tables + 40 * world.rooms().len() + strings {
        whole if tables < 64 * KIB && whole < 256 * KIB => "-v5",
        whole if tables < 64 * KIB && whole < 512 * KIB => "-v8",
        _ => {
            losses.note(
                "the world is too large for Z-code, so the source asks for Glulx, which needs infglk.h",
            );
            GLULX
        }
    }
}
