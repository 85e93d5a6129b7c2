//! The edits themselves, each a change to an outline. Rooms go by their numbers.
//! None touches the wording of a rule: that follows in [`Document::revise`](crate::interchange::Document::revise).

use super::upkeep::hand_over;
use crate::interchange::{NO_EXIT, ObstacleTexts, Origin, Outline, Placed, RoomOutline};
use crate::world::Direction;
use crate::world::extras::Mention;
use crate::world::name::fold;
use foldhash::HashMap;

/// An item by its room's index and its place there; an obstacle or a treasure by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Item(usize, usize),
    Obstacle(usize),
    Treasure(usize),
}

impl<'a> Outline<'a> {
    pub fn find_room(&self, number: i32) -> Option<&RoomOutline<'a>> {
        self.index_of(number).map(|index| &self.rooms[index])
    }

    /// The room must exist.
    pub fn room(&mut self, number: i32) -> &mut RoomOutline<'a> {
        let index = self.index_of(number).expect("the room was looked up before");
        &mut self.rooms[index]
    }

    /// `None` if no number is left for it.
    pub fn add_room(&mut self, description: &'a str) -> Option<i32> {
        let number = self
            .rooms
            .iter()
            .map(|room| room.number)
            .max()
            .map_or(Some(1), |highest| highest.checked_add(1))?;
        self.rooms.push(RoomOutline::new(number, description));
        Some(number)
    }

    /// The exit at the far end that is this one's way back: the opposite, or one that answers no other.
    pub fn way_back(&self, from: i32, direction: Direction) -> Option<(i32, Direction)> {
        let near = self.find_room(from)?;
        let far = self.find_room(near.exit(direction)?).filter(|far| far.number != from)?;
        let is_spare = |&back: &Direction| near.exit(back.opposite()) != Some(far.number);
        let mut ways = [direction.opposite()].into_iter().chain(Direction::all().filter(is_spare));
        ways.find(|&back| far.exit(back) == Some(from)).map(|back| (far.number, back))
    }

    /// Takes with it what was in it and the exits that led to it. Numbers without gaps stay so.
    /// Returns whether other rooms' numbers changed.
    pub fn remove_room(&mut self, number: i32) -> bool {
        let numbers = || self.rooms.iter().map(|room| i64::from(room.number));
        let (lowest, highest) = (numbers().min().unwrap_or(0), numbers().max().unwrap_or(0));
        let closes_gap = highest - lowest + 1 == self.rooms.len() as i64 && i64::from(number) < highest;
        self.rooms.retain(|room| room.number != number);
        self.obstacles.retain(|obstacle| obstacle.room != number);
        self.treasures.retain(|treasure| treasure.room != number);
        self.change_numbers(|other| match other {
            _ if other == number => NO_EXIT,
            _ if closes_gap && other > number && i64::from(other) <= highest => other - 1,
            _ => other,
        });
        closes_gap
    }

    /// Numbers the rooms in the order of the file. No room may be missing.
    pub fn renumber(&mut self, first: i32) {
        let numbers: HashMap<_, _> = self.rooms.iter().map(|room| room.number).zip(first..).collect();
        self.change_numbers(|old| numbers.get(&old).copied().unwrap_or(old));
    }

    pub fn make_start(&mut self, number: i32) {
        let index = self.index_of(number).unwrap_or(0);
        self.rooms[..=index].rotate_right(1);
    }

    pub fn add_item(&mut self, room: i32, name: &'a str) {
        self.room(room).items.push((Origin::default(), name));
    }

    pub fn add_obstacle(&mut self, room: i32, text: ObstacleTexts<'a>) {
        self.obstacles.push(Placed { origin: Origin::default(), room, text });
    }

    pub fn add_treasure(&mut self, room: i32, text: &'a str) {
        self.treasures.push(Placed { origin: Origin::default(), room, text });
    }

    pub fn things(&self) -> impl Iterator<Item = Thing> {
        let items = self
            .rooms
            .iter()
            .enumerate()
            .flat_map(|(index, room)| (0..room.items.len()).map(move |place| Thing::Item(index, place)));
        items
            .chain((0..self.obstacles.len()).map(Thing::Obstacle))
            .chain((0..self.treasures.len()).map(Thing::Treasure))
    }

    /// Its name or description, and its room.
    pub fn thing(&self, thing: Thing) -> (&'a str, i32) {
        match thing {
            Thing::Item(room, place) => (self.rooms[room].items[place].1, self.rooms[room].number),
            Thing::Obstacle(index) => (self.obstacles[index].text.description, self.obstacles[index].room),
            Thing::Treasure(index) => (self.treasures[index].text, self.treasures[index].room),
        }
    }

    pub fn remove_thing(&mut self, thing: Thing) {
        match thing {
            Thing::Item(room, place) => _ = self.rooms[room].items.remove(place),
            Thing::Obstacle(index) => _ = self.obstacles.remove(index),
            Thing::Treasure(index) => _ = self.treasures.remove(index),
        }
    }

    pub fn move_thing(&mut self, thing: Thing, to: i32) {
        match thing {
            Thing::Item(room, place) => {
                let item = self.rooms[room].items.remove(place);
                self.room(to).items.push(item);
            }
            Thing::Obstacle(index) => self.obstacles[index].room = to,
            Thing::Treasure(index) => self.treasures[index].room = to,
        }
    }

    /// Changes one thing's text and nothing else. It keeps its extras.
    pub fn set_text(&mut self, thing: Thing, new: &'a str) {
        let text = match thing {
            Thing::Item(room, place) => &mut self.rooms[room].items[place].1,
            Thing::Obstacle(index) => &mut self.obstacles[index].text.description,
            Thing::Treasure(index) => &mut self.treasures[index].text,
        };
        let old = std::mem::replace(text, new);
        let folded = fold(old);
        let is_alike = |other| matches!(other, Thing::Obstacle(_)) == matches!(thing, Thing::Obstacle(_));
        let stays = || self.things().any(|other| is_alike(other) && fold(self.thing(other).0) == folded);
        let is_in_no_room =
            self.extras.carried.iter().chain(&self.extras.offstage).any(|it| fold(it) == folded);
        match thing {
            Thing::Obstacle(_) if !self.extras.obstacles.is_empty() => {
                let stays = stays();
                hand_over(&mut self.extras.obstacles, old, new, stays)
            }
            Thing::Item(..) | Thing::Treasure(_) if !self.extras.items.is_empty() => {
                let stays = stays() || is_in_no_room;
                hand_over(&mut self.extras.items, old, new, stays)
            }
            _ => {}
        }
    }

    /// Things with one name are one remedy, so an item's equals and its uses as a remedy, a key or a
    /// light follow it. Returns how many other things and how many such uses changed.
    pub fn rename(&mut self, thing: Thing, new: &'a str) -> (usize, usize) {
        if let Thing::Obstacle(_) = thing {
            self.set_text(thing, new);
            return (0, 0);
        }
        self.rename_item(self.thing(thing).0, new)
    }

    /// The same, for any item or treasure, also one that starts in no room.
    pub fn rename_item(&mut self, old: &str, new: &'a str) -> (usize, usize) {
        hand_over(&mut self.extras.items, old, new, false);
        let old = fold(old);
        let rename_all = |names: &mut dyn Iterator<Item = &mut &'a str>| {
            names.filter(|name| fold(name) == old).map(|name| *name = new).count()
        };
        let items = self.rooms.iter_mut().flat_map(|room| &mut room.items).map(|item| &mut item.1);
        let mut things =
            rename_all(&mut items.chain(self.treasures.iter_mut().map(|treasure| &mut treasure.text)));
        let mut remedies =
            rename_all(&mut self.obstacles.iter_mut().map(|obstacle| &mut obstacle.text.remedy));
        self.visit_mentions(|mention| {
            let (name, count) = match mention {
                Mention::Item(name) => (name, &mut things),
                Mention::Remedy(name) => (name, &mut remedies),
                Mention::Exit(_) | Mention::Stop(_) | Mention::Clause(..) => return,
            };
            if fold(name) == old {
                *name = new.to_owned();
                *count += 1;
            }
        });
        (things.saturating_sub(1), remedies)
    }

    pub(super) fn index_of(&self, number: i32) -> Option<usize> {
        // Most files count up from their first room.
        let likely = usize::try_from(i64::from(number) - i64::from(self.rooms.first()?.number)).ok();
        let is_it = |&index: &usize| self.rooms.get(index).is_some_and(|room| room.number == number);
        likely.filter(is_it).or_else(|| (0..self.rooms.len()).find(is_it))
    }

    pub fn change_numbers(&mut self, change: impl Fn(i32) -> i32) {
        self.visit_mentions(|mention| match mention {
            Mention::Exit(exit) => *exit = exit.map(&change).filter(|&to| to != NO_EXIT),
            Mention::Stop(room) => *room = change(*room),
            Mention::Item(_) | Mention::Remedy(_) | Mention::Clause(..) => {}
        });
        let in_rooms = self.rooms.iter_mut().flat_map(|room| room.exits.iter_mut().chain([&mut room.number]));
        let obstacles = self.obstacles.iter_mut().map(|obstacle| &mut obstacle.room);
        for number in
            in_rooms.chain(obstacles).chain(self.treasures.iter_mut().map(|treasure| &mut treasure.room))
        {
            *number = change(*number);
        }
    }
}
