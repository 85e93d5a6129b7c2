//! Findings about the exits alone, as if there were no obstacles.

use super::finding::Code;
use super::sink::{FindingSink, Subject};
use super::wording::Wording;
use crate::text::english::{list, the};
use crate::world::{Direction, Passage, RoomId, World};
use fixedbitset::FixedBitSet;

/// Marks and shows the unmarked rooms that `start` leads to, itself first.
fn spread(world: &World, start: RoomId, marked: &mut FixedBitSet, mut show: impl FnMut(RoomId)) {
    let mut waiting = vec![start];
    marked.insert(start.index());
    while let Some(room) = waiting.pop() {
        show(room);
        waiting.extend(world.exits(room).map(|(_, next)| next).filter(|next| !marked.put(next.index())));
    }
}

/// One finding for each group of rooms that a single new exit would bring in.
/// Returns whether a treasure is among them.
pub(super) fn unreachable(sink: &mut FindingSink, reachable: &FixedBitSet) -> bool {
    let world = &*sink.document.world;
    let words = Wording(world);
    // A room that starts a later sweep may lead into an earlier one, but never the other way.
    let mut marked = reachable.clone();
    let mut heads = Vec::new();
    for room in reachable.zeroes().map(RoomId::new) {
        if !marked.contains(room.index()) {
            heads.push(room);
            spread(world, room, &mut marked, |_| {});
        }
    }
    marked.clone_from(reachable);
    let mut groups = Vec::new();
    for head in heads.into_iter().rev() {
        if !marked.contains(head.index()) {
            let mut rooms = Vec::new();
            spread(world, head, &mut marked, |room| rooms.push(room));
            rooms[1..].sort_unstable();
            groups.push(rooms);
        }
    }

    let mut has_treasure = false;
    for rooms in groups.into_iter().rev() {
        let (head, beyond) = (rooms[0], &rooms[1..]);
        let cut_off = || {
            let is_entered = world.entrances(head).next().is_some();
            let opening = if is_entered { "no way leads from the start to" } else { "no exit leads to" };
            let numbers = list(beyond.iter().map(|&room| world.number(room).to_string()), "or");
            let also = match beyond.len() {
                0 => String::new(),
                1 => format!(", or beyond it to room {numbers}"),
                _ => format!(", or beyond it to rooms {numbers}"),
            };
            format!("{opening} {}{also}", words.room(head))
        };
        let help = || {
            let way_out = rooms
                .iter()
                .flat_map(|&room| world.exits(room).map(move |(direction, next)| (room, direction, next)));
            let mut ways_out = way_out.filter(|&(_, direction, next)| {
                reachable.contains(next.index()) && world.exit(next, direction.opposite()).is_none()
            });
            ways_out.next().map_or(
                format!("give some reachable room an exit to {}", words.room(head)),
                |(room, direction, next)| {
                    format!(
                        "{} leads {direction} to {}; perhaps that should lead {} to it",
                        words.room(room),
                        words.room(next),
                        direction.opposite()
                    )
                },
            )
        };
        // Rules may move a treasure, or win without it.
        match rooms
            .iter()
            .find_map(|&room| world.treasures_in(room).first())
            .filter(|_| !world.rules().are_in_use)
        {
            Some(&treasure) => {
                has_treasure = true;
                sink.add(Code::UnreachableTreasure, Subject::Item(treasure), || {
                    (format!("{} cannot be reached: {}", the(world.item_name(treasure)), cut_off()), help())
                });
            }
            None => sink.add(Code::UnreachableRoom, Subject::Room(head), || (cut_off(), help())),
        }
    }
    has_treasure
}

pub(super) fn odd_exits(sink: &mut FindingSink, reachable: &FixedBitSet) {
    let world = &*sink.document.world;
    let words = Wording(world);
    let is_matched = |room, direction: Direction, next| world.exit(next, direction.opposite()) == Some(room);
    for (room, Passage { direction, .. }, next) in world.passages().filter(|&(room, passage, next)| {
        let is_meant = || world.room_extras(room).odd.contains(&passage.direction);
        !passage.is_matched && next != room && reachable.contains(room.index()) && !is_meant()
    }) {
        let subject = Subject::Exit((room, direction));
        let leads = || format!("{} leads to {}", words.exit((room, direction)), words.room(next));
        let help = || {
            format!(
                "if that is not meant, make {} lead to {}",
                words.exit((next, direction.opposite())),
                words.room(room)
            )
        };
        match world.exits(next).find(|&(_, back)| back == room) {
            None => sink.add(Code::OneWayExit, subject, || {
                (format!("{}, and no exit leads straight back", leads()), help())
            }),
            // A pair that disagrees is one finding, made from the earlier room.
            Some((back, _)) if world.room_extras(next).odd.contains(&back) => {}
            Some((back, _)) if next < room && !is_matched(next, back, room) => {}
            Some((back, _)) => sink.add(Code::MismatchedExit, subject, || {
                (format!("{}, but it is {back} that leads back", leads()), help())
            }),
        }
    }
}
