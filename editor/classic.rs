//! A plain copy of a world, for the strictest classroom reader.

use crate::interchange::Document;
use crate::world::name::fold;
use foldhash::HashMap;
use std::fmt::Display;

/// Numbered from 1, with no comments, each name in one spelling, and one treasure.
/// No room may be missing.
pub(crate) fn classic_copy(document: &Document) -> String {
    let mut outline = document.outline();
    outline.renumber(1);
    // As items they still serve as remedies.
    for treasure in outline.treasures.split_off(outline.treasures.len().min(1)) {
        outline.add_item(treasure.room, treasure.text);
    }
    let mut spellings = HashMap::default();
    let mut spelled = |name| *spellings.entry(fold(name)).or_insert(name);
    let mut text = String::new();
    let mut write = |field: &dyn Display| {
        text += &field.to_string().replace(['\u{85}', '\u{2028}', '\u{2029}'], " ");
        text.push('\n');
    };
    let treasure = outline.treasures.first().map(|treasure| (treasure.room, spelled(treasure.text)));

    write(&outline.rooms.len());
    for room in &outline.rooms {
        write(&room.number);
        write(&room.description);
        room.exits.iter().for_each(|exit| write(exit));
        write(&room.items.len());
        room.items.iter().for_each(|item| write(&spelled(item.1)));
    }
    write(&outline.obstacles.len());
    for obstacle in &outline.obstacles {
        let [description, remedy, without, with] = obstacle.text;
        write(&obstacle.room);
        [description, spelled(remedy), without, with].iter().for_each(|text| write(text));
    }
    if let Some((room, description)) = treasure {
        write(&room);
        write(&description);
    }
    text
}
