//! Edits to rooms and exits.

use super::naming::direction;
use super::{Edit, holdable};
use crate::interchange::Outline;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::text::english::{count, list, the};
use crate::world::Direction;

/// The description of a room that was made without one.
pub(super) const PLACEHOLDER: &str = "TODO";

const ONE_WAY: [&str; 3] = ["one-way", "one way", "oneway"];

impl Edit {
    pub(super) fn add(&mut self, turn: &mut Turn) -> Outcome {
        let text = turn.words.take_rest();
        let planned = self.plan(|outline, here| {
            *here = new_room(outline, text)?;
            Ok(format!(
                "Room {here} is {}.",
                if outline.rooms.len() == 1 { "the start" } else { "made, with no exits yet" }
            ))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn dig(&mut self, turn: &mut Turn) -> Outcome {
        // It comes first, since a description may end in any words.
        let is_one_way = ONE_WAY.iter().any(|words| turn.words.skip(words));
        let (from, direction, text) = (self.number(self.here()?), direction(turn)?, turn.words.take_rest());
        let planned = self.plan(|outline, here| {
            if let Some(taken) = outline.room(from).exit(direction).filter(|&to| outline.find_room(to).is_some()) {
                return refuse(format!("The exit {direction} leads to room {taken} already. `insert {direction}` puts a room in between, and `unlink {direction}` frees it."));
            }
            *here = new_room(outline, text)?;
            outline.room(from).set_exit(direction, Some(*here));
            outline.room(*here).set_exit(direction.opposite(), (!is_one_way).then_some(from));
            let back = if is_one_way { ", with no way back" } else { "" };
            Ok(format!("Room {here} is {} room {from}{back}.", direction.beyond()))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn insert(&mut self, turn: &mut Turn) -> Outcome {
        let (from, direction, text) = (self.number(self.here()?), direction(turn)?, turn.words.take_rest());
        let planned = self.plan(|outline, here| {
            let Some(to) = outline.room(from).exit(direction).filter(|&to| outline.find_room(to).is_some())
            else {
                return refuse(format!(
                    "There is no exit {direction} to put a room in. `dig {direction}` makes one."
                ));
            };
            let way_back = outline.way_back(from, direction);
            *here = new_room(outline, text)?;
            outline.room(from).set_exit(direction, Some(*here));
            outline.room(*here).set_exit(direction, Some(to));
            if let Some((far, back)) = way_back {
                outline.room(far).set_exit(back, Some(*here));
                outline.room(*here).set_exit(direction.opposite(), Some(from));
            }
            Ok(format!("Room {here} is between rooms {from} and {to}."))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn link(&mut self, turn: &mut Turn) -> Outcome {
        let (from, direction) = (self.number(self.here()?), direction(turn)?);
        let (typed, is_one_way) = without_one_way(turn.words.take_rest());
        if typed.is_empty() {
            return refuse(format!("Say which room it leads to, as in `link {direction} 2`."));
        }
        let to = self.number(self.room_called(typed.strip_prefix("to ").unwrap_or(&typed))?);
        let is_one_way = is_one_way || to == from;
        let planned = self.plan(|outline, _| {
            let is_there = outline.room(from).exit(direction) == Some(to);
            if let Some((far, back)) = outline.way_back(from, direction).filter(|_| is_there && is_one_way) {
                outline.room(far).set_exit(back, None);
                return Ok(format!("Room {from} leads {direction} to room {to}, and {back} no longer leads back."));
            }
            let mut set = |room: i32, direction: Direction, to: i32| match outline.room(room).exit(direction) {
                Some(taken) if taken != to && outline.find_room(taken).is_some() => {
                    let or_one_way = if room == from { "" } else { ", or add `one-way`" };
                    refuse(format!("The exit {direction} from room {room} leads to room {taken} already. Free it with `unlink {direction}` there{or_one_way}."))
                }
                _ => {
                    outline.room(room).set_exit(direction, Some(to));
                    Ok(())
                }
            };
            set(from, direction, to)?;
            if !is_one_way {
                set(to, direction.opposite(), from)?;
            }
            let back = if is_one_way { String::new() } else { format!(", and {} leads back", direction.opposite()) };
            Ok(format!("Room {from} leads {direction} to room {to}{back}."))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn unlink(&mut self, turn: &mut Turn) -> Outcome {
        let (from, direction) = (self.number(self.here()?), direction(turn)?);
        let (extra, is_one_way) = without_one_way(turn.words.take_rest());
        if !extra.is_empty() {
            return refuse(format!(
                "Say `unlink {direction}`, or `unlink {direction} one-way` to keep the way back."
            ));
        }
        let planned = self.plan(|outline, _| {
            let Some(to) = outline.room(from).exit(direction) else {
                return refuse(format!("There is no exit {direction} from here."));
            };
            let way_back = outline.way_back(from, direction).filter(|_| !is_one_way);
            outline.room(from).set_exit(direction, None);
            way_back.into_iter().for_each(|(far, back)| outline.room(far).set_exit(back, None));
            Ok(format!(
                "The exit {direction} to room {to} is gone{}.",
                if way_back.is_some() { ", and so is the way back" } else { "" }
            ))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn describe(&mut self, turn: &mut Turn) -> Outcome {
        let old = self.world().description(self.here()?).to_owned();
        match turn.words.take_rest() {
            "" => self.ask(
                turn,
                "description: ",
                &old,
                "Give the text, as in `describe A dark cave.`",
                Box::new(Self::set_description),
            ),
            text => self.set_description(text, turn),
        }
    }

    fn set_description(&mut self, text: &str, turn: &mut Turn) -> Outcome {
        turn.reply.on_one_line = Some(vec![format!("describe {text}")]).filter(|_| !text.is_empty());
        let planned = self.plan(|outline, here| {
            outline.room(*here).description = holdable(text)?;
            Ok(format!("Room {here} has its new description."))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn remove_room(&mut self, typed: &str, turn: &mut Turn) -> Outcome {
        let number = self.number(self.room_called(typed)?);
        if self.world().rooms().len() == 1 {
            return refuse("A world needs one room. `describe` makes it another.");
        }
        let planned = self.plan(|outline, here| {
            let things = outline
                .things()
                .map(|thing| outline.thing(thing))
                .filter(|thing| thing.1 == number)
                .map(|thing| the(thing.0));
            let others = || outline.rooms.iter().filter(|room| room.number != number);
            let ways_in = others().flat_map(|room| room.all_exits()).filter(|exit| exit.1 == number).count();
            let lost = list(
                things.chain((ways_in > 0).then(|| format!("{} that led there", count(ways_in, "exit")))),
                "and",
            );
            let mut said = format!(
                "Room {number} is gone{}{lost}.",
                if lost.is_empty() { "" } else { ", and with it " }
            );
            if *here == number {
                *here = others()
                    .find(|room| room.all_exits().any(|exit| exit.1 == number))
                    .or(others().next())
                    .map_or(number, |room| room.number);
            }
            let was_start = outline.rooms[0].number == number;
            if outline.remove_room(number) {
                *here -= i32::from(*here > number);
                said += &format!(" The rooms after {number} have each moved down by one.");
            }
            Ok(if was_start {
                format!("{said} Room {} is now the start.", outline.rooms[0].number)
            } else {
                said
            })
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn start(&mut self, turn: &mut Turn) -> Outcome {
        let number = self.number(self.room_called(turn.words.take_rest())?);
        let planned = self.plan(|outline, _| {
            outline.make_start(number);
            let is_in_order = outline.rooms.is_sorted_by_key(|room| room.number);
            Ok(format!(
                "Room {number} is the start.{}",
                if is_in_order {
                    ""
                } else {
                    " Other programs want the numbers in order: `renumber` sees to that."
                }
            ))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn renumber(&mut self, turn: &mut Turn) -> Outcome {
        let (room, world) = (self.here()?, self.world());
        let first = match turn.words.take_rest() {
            "" => world.rooms().map(|room| world.number(room)).min().unwrap_or(1).min(1) as i32,
            "0" => 0,
            "1" => 1,
            _ => return refuse("Rooms count from 0 or from 1: say `renumber 0` or `renumber 1`."),
        };
        if !self.editor.document().broken_links.is_empty() {
            return refuse(
                "Something refers to a missing room, and new numbers might give it one by chance. Mend that first; `fix` can.",
            );
        }
        let planned = self.plan(|outline, here| {
            outline.renumber(first);
            *here = first + room.index() as i32;
            Ok(format!(
                "The rooms are numbered from {first} to {}. This is room {here}.",
                first + outline.rooms.len() as i32 - 1
            ))
        })?;
        self.apply(planned, turn)
    }
}

fn new_room<'a>(outline: &mut Outline<'a>, text: &'a str) -> Result<i32, Refusal> {
    let description = if text.is_empty() { PLACEHOLDER } else { holdable(text)? };
    outline
        .add_room(description)
        .map_or_else(|| refuse("No higher number is left for a room. `renumber` makes space."), Ok)
}

fn without_one_way(typed: &str) -> (String, bool) {
    let typed = typed.to_lowercase();
    let rest = ONE_WAY.iter().find_map(|ending| typed.strip_suffix(ending));
    (rest.unwrap_or(&typed).trim().to_owned(), rest.is_some())
}
