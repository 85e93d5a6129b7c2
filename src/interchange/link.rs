//! From what was read to a world: settles the rooms' numbers and follows each reference.

use super::ReadOptions;
use super::block::{Block, Contents};
use super::consistency::Inspection;
use super::error::ReadError;
use super::layout::Layout;
use super::reader::{NO_EXIT, Reading, RoomValues};
use super::threads::{ROOMS_WORTH_A_THREAD, join};
use crate::world::extras::RoomExtras;
use crate::world::{Builder, Direction, Map, Numbering, RoomId, Span, World, map_of};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Something that names a room by its number. Obstacles and treasures go by their index in the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Referrer {
    Exit(RoomId, Direction),
    Obstacle(usize),
    Treasure(usize),
}

/// A reference to a room that does not exist. The world is built without it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BrokenLink {
    pub referrer: Referrer,
    pub number: i32,
}

pub(super) struct Linked {
    pub layout: Layout,
    pub world: World,
    pub block: Option<Block>,
    pub broken_links: Vec<BrokenLink>,
    /// Nothing settled whether the rooms count from 0 or from 1.
    pub base_is_ambiguous: bool,
}

/// Frees each part of the reading as soon as it is used, since memory is at its peak here.
pub(super) fn link(
    text: &Arc<String>,
    reading: Reading,
    options: ReadOptions,
    earlier: Option<&World>,
) -> Result<Linked, ReadError> {
    let settled = options.base.or_else(|| settled_base(&reading));
    let numbers = room_numbers(&reading, settled.unwrap_or_else(|| base_that_reaches_more(&reading)));
    let Reading { layout, rooms, exits, items } = reading;
    let numbering =
        Numbering::new(&numbers).map_err(|pair| repeated_number(text, &layout, pair, &numbers))?;

    let (block, contents) = layout.marker.map(|marker| Block::read(text, marker)).transpose()?.unzip();
    let mut contents = contents.unwrap_or_default();
    let slips = contents.slips.take();
    let inspection = block.as_ref().map(|block| Inspection { text, block });
    if let Some(inspection) = &inspection {
        inspection
            .values(&contents, |number| numbering.room(number.into()).is_some())
            .map_err(|error| error.with(slips.clone()))?;
    }
    let Contents { extras, rooms: room_extras, .. } = contents;
    let room_extras: Vec<_> = room_extras
        .into_iter()
        .filter_map(|(number, extras)| Some((numbering.room(number.into())?, extras)))
        .collect();

    let ((builder, strays), (map, mut broken_links)) = join(
        rooms.len() >= ROOMS_WORTH_A_THREAD,
        || {
            let mut builder = Builder::new(Arc::clone(text), layout.title, rooms.len());
            add_rooms(&mut builder, rooms, numbers, &items);
            builder.add_items_in_no_room(&extras);
            let strays = add_obstacles_and_treasures(&mut builder, &layout, &numbering);
            (builder, strays)
        },
        || link_exits(exits, &room_extras, &numbering),
    );
    broken_links.extend(strays);
    let world = builder.finish(numbering, map, extras, room_extras, earlier);
    let inspection = inspection.filter(|_| broken_links.is_empty() && !options.is_lenient);
    ReadError::gather(slips.into_iter().chain(inspection.iter().flat_map(|it| it.references(&world))))?;
    Ok(Linked { layout, world, block, broken_links, base_is_ambiguous: settled.is_none() })
}

fn add_rooms(builder: &mut Builder, rooms: Vec<RoomValues>, numbers: Vec<u32>, mut items: &[Span]) {
    for (room, number) in rooms.into_iter().zip(numbers) {
        let (here, rest) = items.split_at(room.item_count as usize);
        builder.add_room(number, room.description, here);
        items = rest;
    }
}

/// Leaves out, and returns, those whose rooms do not exist.
fn add_obstacles_and_treasures(
    builder: &mut Builder,
    layout: &Layout,
    numbering: &Numbering,
) -> Vec<BrokenLink> {
    let mut links = Links { numbering, broken: Vec::new() };
    for (index, obstacle) in layout.obstacles.iter().enumerate() {
        if let Some(room) = links.follow(Referrer::Obstacle(index), obstacle.room.value) {
            builder.add_obstacle(room, obstacle.texts);
        }
    }
    for (index, treasure) in layout.treasures.iter().enumerate() {
        if let Some(room) = links.follow(Referrer::Treasure(index), treasure.room.value) {
            builder.add_treasure(room, treasure.description);
        }
    }
    links.broken
}

fn link_exits(
    exits: Vec<[i32; 4]>,
    room_extras: &[(RoomId, RoomExtras)],
    numbering: &Numbering,
) -> (Map, Vec<BrokenLink>) {
    let mut links = Links { numbering, broken: Vec::new() };
    let resolve = |(index, numbers): (usize, [i32; 4])| {
        let mut exits = [None; 4];
        for (slot, direction) in Direction::CLASSIC.into_iter().enumerate() {
            if numbers[slot] != NO_EXIT {
                exits[slot] = links.follow(Referrer::Exit(RoomId::new(index), direction), numbers[slot]);
            }
        }
        exits
    };
    let exits: Vec<_> = exits.into_iter().enumerate().map(resolve).collect();
    let mut further = BTreeMap::new();
    for (room, extras) in room_extras {
        for (direction, number) in extras.exits() {
            let to = links.follow(Referrer::Exit(*room, direction), number);
            further.extend(to.map(|to| ((*room, direction), to)));
        }
    }
    (map_of(&exits, &further), links.broken)
}

/// Follows references, and keeps those that lead nowhere.
struct Links<'a> {
    numbering: &'a Numbering,
    broken: Vec<BrokenLink>,
}

impl Links<'_> {
    #[inline(always)]
    fn follow(&mut self, referrer: Referrer, number: i32) -> Option<RoomId> {
        let room = self.numbering.room(number.into());
        if room.is_none() {
            self.broken.push(BrokenLink { referrer, number });
        }
        room
    }
}

/// A room without a number takes the previous number plus one; the first takes `base`.
fn room_numbers(reading: &Reading, base: u32) -> Vec<u32> {
    let mut next = base;
    let number = |(room, &numbered): (&RoomValues, &bool)| {
        let number = if numbered { room.number } else { next };
        next = number + 1;
        number
    };
    reading.rooms.iter().zip(&reading.layout.numbered).map(number).collect()
}

/// The number of an unnumbered first room, if the file settles it.
fn settled_base(Reading { layout, rooms, exits, .. }: &Reading) -> Option<u32> {
    let references = || {
        let exits = exits.iter().flatten().copied().filter(|&exit| exit != NO_EXIT);
        let obstacles = layout.obstacles.iter().map(|obstacle| obstacle.room.value);
        exits.chain(obstacles).chain(layout.treasures.iter().map(|treasure| treasure.room.value))
    };
    let refers_to = |number| references().any(|reference| reference == number);
    match layout.numbered.iter().position(|&numbered| numbered) {
        Some(0) => Some(rooms[0].number),
        Some(index) => {
            let counted_back = rooms[index].number.checked_sub(index as u32).filter(|&base| base <= 1);
            counted_back.or_else(|| Some(u32::from(!refers_to(0))))
        }
        None if refers_to(layout.room_count.value) || references().next().is_none() => Some(1),
        None => refers_to(0).then_some(0),
    }
}

fn base_that_reaches_more(reading: &Reading) -> u32 {
    let rooms_reached = |base: i32| {
        let mut seen = vec![false; reading.rooms.len()];
        let mut waiting = vec![base];
        while let Some(number) = waiting.pop() {
            let index = usize::try_from(number.saturating_sub(base)).unwrap_or(usize::MAX);
            if seen.get(index) == Some(&false) {
                seen[index] = true;
                waiting.extend(reading.exits[index]);
            }
        }
        seen.iter().filter(|&&seen| seen).count()
    };
    u32::from(rooms_reached(1) >= rooms_reached(0))
}

fn repeated_number(
    text: &str,
    layout: &Layout,
    (first, second): (RoomId, RoomId),
    numbers: &[u32],
) -> ReadError {
    let start = |room: RoomId| layout.room_starts[room.index()] as usize;
    let number = numbers[first.index()];
    let help = if layout.numbered[first.index()] && layout.numbered[second.index()] {
        "give each room a number of its own"
    } else {
        "a room without a number takes the previous number plus one; write its number above its description"
    };
    ReadError::new(text, start(second), format!("two rooms are numbered {number}"), help)
        .also(text, start(first), "the first of them")
        .in_room(Some(number))
}
