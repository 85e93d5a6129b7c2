//! From a world to a map, laid out as `wend map` would.

use super::objects::{self, Object};
use super::{LIT_BY, port};
use crate::convert::connection::{Connection, connections};
use crate::convert::feature::Feature;
use crate::convert::grid::cells;
use crate::convert::loss::Losses;
use crate::convert::names::room_name;
use crate::convert::texts::credits;
use crate::text::xml_text;
use crate::world::{RoomId, World};
use std::fmt::{self, Write};

/// Multiples of 32, which is Trizbort's grid.
const BOX: [usize; 2] = [128, 64];
const CELL: [usize; 2] = [256, 160];

pub(in crate::convert) fn write(out: &mut String, world: &World, losses: &mut Losses) -> fmt::Result {
    use Feature::{Author, Darkness, Description, FurtherExit, Introduction, RoomName, Title};
    losses.add_all_but(world, |kept| {
        matches!(kept, Description | Title | Author | Introduction | RoomName | FurtherExit | Darkness)
    });
    writeln!(out, "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<trizbort version=\"1.5.9.4\">\n\t<info>")?;
    for (element, text) in ["title", "author", "description"].into_iter().zip(credits(world)) {
        text.map_or(Ok(()), |text| writeln!(out, "\t\t<{element}>{}</{element}>", escaped(text)))?;
    }
    writeln!(out, "\t</info>\n\t<map>")?;
    world
        .rooms()
        .zip(cells(world))
        .try_for_each(|(room, cell)| write_room(out, world, room, cell, losses))?;
    for (id, connection) in (world.rooms().len() + 1..).zip(connections(world)) {
        write_line(out, world, id, connection)?;
    }
    writeln!(out, "\t</map>\n</trizbort>")
}

fn write_room(
    out: &mut String,
    world: &World,
    room: RoomId,
    cell: [usize; 2],
    losses: &mut Losses,
) -> fmt::Result {
    let number = world.number(room);
    let carried = world.carried_at_first().filter(|_| room == World::START);
    let items =
        world.room(room).items.iter().copied().chain(carried).map(|item| Object::Item(world.item_name(item)));
    let obstacles = world
        .obstacles_in(room)
        .iter()
        .map(|&id| Object::Obstacle(world.obstacle_description(id), world.written_remedy(id)));
    let treasures =
        world.treasures_in(room).iter().map(|&treasure| Object::Treasure(world.item_name(treasure)));
    let objects = objects::write(items.chain(obstacles).chain(treasures), number, losses);

    let ([x, y], [width, height]) = ([0, 1].map(|axis| cell[axis] * CELL[axis]), BOX);
    write!(out, "\t\t<room id=\"{}\" name=\"{}\"", room.index() + 1, escaped(&room_name(world, room)))?;
    write!(out, " x=\"{x}\" y=\"{y}\" w=\"{width}\" h=\"{height}\" region=\"NoRegion\"")?;
    if room == World::START {
        write!(out, " isStartRoom=\"yes\"")?;
    }
    if let Some(light) = &world.room_extras(room).light {
        write!(out, " isDark=\"yes\" subtitle=\"{LIT_BY}{}\"", escaped(light))?;
    }
    write!(out, " description=\"{}\"", escaped(world.description(room)))?;
    match &*objects {
        "" => writeln!(out, " />"),
        list => writeln!(out, ">\n\t\t\t<objects at=\"sse\">{}</objects>\n\t\t</room>", escaped(list)),
    }
}

fn write_line(
    out: &mut String,
    world: &World,
    id: usize,
    Connection { from, way, to, back }: Connection,
) -> fmt::Result {
    write!(out, "\t\t<line id=\"{id}\"")?;
    if back.is_none() {
        write!(out, " flow=\"oneWay\"")?;
    }
    if world.lock(from, way).or(back.and_then(|back| world.lock(to, back))).is_some() {
        write!(out, " style=\"dashed\"")?;
    }
    for (name, way) in [("startText", Some(way)), ("endText", back)] {
        way.filter(|&way| port::needs_words(way)).map_or(Ok(()), |way| write!(out, " {name}=\"{way}\""))?;
    }
    writeln!(out, ">")?;
    for (index, (room, way)) in [(from, way), (to, back.unwrap_or(way.opposite()))].into_iter().enumerate() {
        writeln!(
            out,
            "\t\t\t<dock index=\"{index}\" id=\"{}\" port=\"{}\" />",
            room.index() + 1,
            port::of(way)
        )?;
    }
    writeln!(out, "\t\t</line>")
}

fn escaped(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(xml_text)).join("&#xA;")
}
