//! What is said of the room, thing, flag or counter under the pointer. It is plain text, so a world's words
//! never become markup.

use super::index::{Role, Symbol};
use super::revision::Analysis;
use crate::text::english::{count, list, the};
use crate::text::{clipped, printable};
use crate::world::name::fold;
use crate::world::rules::Place;
use crate::world::{Kind, ObstacleId, RoomId, World};
use gen_lsp_types::{Hover, MarkupContent, MarkupKind};

/// Of things that share a name, or lie in one room.
const MOST_LISTED: usize = 12;

pub(super) fn at(file: &Analysis, offset: usize) -> Option<Hover> {
    let found = file.index.at(offset)?;
    let (name, world) =
        (file.index.names.get(&found.symbol).map_or("", String::as_str), file.world.as_deref());
    let lines = match &found.symbol {
        Symbol::Room(number) => match world?.room_numbered((*number).into()) {
            Some(id) => room(world?, id),
            None => vec![format!("There is no room {number}.")],
        },
        Symbol::Item(_) => item(world?, name),
        Symbol::Obstacle(folded) => obstacle(world?, folded)?,
        Symbol::Scenery(number, place) => {
            let room = world?.room_numbered((*number).into())?;
            let (names, text) = world?.room_extras(room).scenery.get_index(*place)?;
            vec![format!("Scenery: {names}"), format!("In {}.", title(world?, room)), text.clone()]
        }
        Symbol::Flag(_) => vec![format!("Flag: {name}"), flag(file, &found.symbol)],
        Symbol::Counter(folded) => {
            let counter = world?.extras().counters.iter().find(|(key, _)| fold(key) == *folded)?.1;
            vec![
                format!("Counter: {name}"),
                format!("From {} to {}, starting at {}.", counter.min, counter.max, counter.start),
            ]
        }
    };
    let value =
        Vec::from_iter(lines.iter().map(|line| printable(&clipped(line, 1000)).into_owned())).join("\n");
    let contents = MarkupContent { kind: MarkupKind::PlainText, value }.into();
    Some(Hover { contents, range: Some(file.text().range(&found.range)) })
}

fn room(world: &World, room: RoomId) -> Vec<String> {
    let name = world.room_name(room).map_or(String::new(), |name| format!(": {name}"));
    let start = if room == World::START { " (the start)" } else { "" };
    let mut lines = vec![format!("Room {}{name}{start}", world.number(room)), world.description(room).into()];
    for (direction, to) in world.exits(room) {
        let lock = if world.lock(room, direction).is_some() { ", locked" } else { "" };
        lines.push(format!("{direction}: {}{lock}", title(world, to)));
    }
    lines.extend(listed("Here:", world.things_in(room).map(|item| the(world.item_name(item)))));
    let guards = world.obstacles_in(room).iter().filter(|&&id| world.obstacle(id).kind == Kind::Guard);
    lines.extend(listed("In the way:", guards.map(|&id| the(world.obstacle_description(id)))));
    lines.extend(world.darkness(room).map(|_| "It can be dark.".into()));
    lines
}

fn item(world: &World, name: &str) -> Vec<String> {
    let id = world.names().find(name);
    let items = || world.items_and_treasures().filter(|&item| Some(world.item(item).name) == id);
    let kind = if items().any(|item| world.is_treasure(item)) { "Treasure" } else { "Item" };
    let places = items().map(|item| match world.first_place(item) {
        Place::Room(room) => format!("in {}", title(world, room)),
        Place::Carried => "carried".into(),
        Place::Offstage => "offstage".into(),
    });
    let mut lines = vec![
        format!("{kind}: {name}"),
        listed("It starts", places).unwrap_or("No item has this name.".into()),
    ];
    lines.extend(id.and_then(|id| world.item_extras(id).examine.clone()));
    let needers = world.all_obstacles().filter(|&obstacle| Some(world.obstacle(obstacle).remedy) == id);
    lines.extend(listed("It is needed for", needers.map(|obstacle| needer(world, obstacle))));
    lines
}

fn needer(world: &World, id: ObstacleId) -> String {
    let room = title(world, world.obstacle(id).room);
    match world.obstacle(id).kind {
        Kind::Guard => format!("{} in {room}", the(world.obstacle_description(id))),
        Kind::Patrol => the(world.obstacle_description(id)),
        Kind::Lock(direction) => format!("the way {direction} from {room}"),
        Kind::Darkness => format!("the dark in {room}"),
    }
}

fn obstacle(world: &World, folded: &str) -> Option<Vec<String>> {
    let id = world.all_obstacles().find(|&id| fold(world.obstacle_description(id)) == folded)?;
    let (description, obstacle) = (world.obstacle_description(id), world.obstacle(id));
    let mut lines = match world.patrol_extras(id).filter(|_| obstacle.kind == Kind::Patrol) {
        Some(patrol) => {
            vec![format!("Patrol: {description}"), format!("It walks {}.", patrol.route_in_words())]
        }
        None => vec![format!("Obstacle: {description}"), format!("In {}.", title(world, obstacle.room))],
    };
    let remedy = Some(world.remedy(id)).filter(|remedy| !remedy.is_empty() && obstacle.challenge.is_none());
    lines.extend(remedy.map(|remedy| format!("Remedy: {remedy}")));
    lines.extend(obstacle.challenge.as_ref().map(|_| "It is passed by winning a challenge.".into()));
    Some(lines)
}

fn flag(file: &Analysis, flag: &Symbol) -> String {
    let (sets, others): (Vec<_>, Vec<_>) =
        file.index.occurrences_of(flag).partition(|it| it.role == Role::Definition);
    format!("Set in {}; tested or cleared in {}.", count(sets.len(), "place"), count(others.len(), "place"))
}

fn title(world: &World, room: RoomId) -> String {
    let name = world.room_name(room).unwrap_or(world.description(room));
    format!("room {} ({})", world.number(room), clipped(name, 40))
}

/// `None` if there is nothing to list.
fn listed(opening: &str, parts: impl Iterator<Item = String>) -> Option<String> {
    let mut parts = Vec::from_iter(parts.take(MOST_LISTED + 1));
    parts.get_mut(MOST_LISTED).into_iter().for_each(|last| *last = "more".into());
    (!parts.is_empty()).then(|| format!("{opening} {}.", list(parts, "and")))
}
