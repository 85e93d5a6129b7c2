//! Which room the author means.

use super::Edit;
use super::naming::thing_called;
use crate::repl::command::{Refusal, refuse};
use crate::repl::fit::{has_words, mentions, subject};
use crate::text::english::list;
use crate::text::{Line, clipped};
use crate::world::RoomId;
use crate::world::name::fold;

impl Edit {
    /// A number, `here` or nothing for this room, or words from a description.
    pub(super) fn room_called(&self, typed: &str) -> Result<RoomId, Refusal> {
        let (world, here, typed) = (self.world(), self.here()?, typed.trim().to_lowercase());
        if typed.is_empty() || typed == "here" {
            return Ok(here);
        }
        if let Ok(number) = typed.trim_start_matches("room").trim().parse::<i64>() {
            return world
                .room_numbered(number)
                .map_or_else(|| refuse(format!("There is no room {number}. `rooms` lists them.")), Ok);
        }
        let folded = fold(&typed);
        let tests: [&dyn Fn(RoomId) -> bool; 3] = [
            &|room| world.room_name(room).is_some_and(|name| fold(name) == folded),
            &|room| world.room_name(room).is_some_and(|name| mentions(name, &typed)),
            &|room| mentions(world.description(room), &typed),
        ];
        let mut fitting =
            tests.into_iter().map(|test| world.rooms().filter(|&room| test(room)).collect::<Vec<_>>());
        let rooms = fitting.find(|rooms| !rooms.is_empty()).unwrap_or_default();
        match rooms[..] {
            [room] => Ok(room),
            [] => {
                let outline = self.editor.document().outline();
                let unknown = |_| {
                    Line::plain(format!(
                        "No room's description has \"{}\". Give a room's number.",
                        clipped(&typed, 40)
                    ))
                };
                let thing = thing_called(&outline, self.editor.here, &typed).map_err(unknown)?;
                self.room_called(&outline.thing(thing).1.to_string())
            }
            _ => Err(self.which_room(&rooms)),
        }
    }

    /// Where to move a thing. `to chest` may mean into one, so a room that only mentions a chest will not do.
    pub(super) fn destination(&self, typed: &str) -> Result<RoomId, Refusal> {
        let (world, folded) = (self.world(), fold(typed));
        let is_number = folded.trim_start_matches("room").trim().parse::<i64>().is_ok();
        let is_room_name = |room| world.room_name(room).is_some_and(|name| has_words(name, typed));
        if is_number || folded == "here" || world.rooms().any(is_room_name) {
            return self.room_called(typed);
        }
        let outline = self.editor.document().outline();
        let is_thing_name = outline.things().any(|thing| fold(outline.thing(thing).0) == folded);
        let is_so_described = |&room: &RoomId| has_words(&subject(world.description(room)), typed);
        let rooms: Vec<_> = world.rooms().filter(|_| !is_thing_name).filter(is_so_described).collect();
        match rooms[..] {
            [room] => return Ok(room),
            [_, _, ..] => return Err(self.which_room(&rooms)),
            [] => {}
        }
        if let Ok(thing) = thing_called(&outline, self.editor.here, typed) {
            return self.room_called(&outline.thing(thing).1.to_string());
        }
        let number = self.number(self.room_called(typed)?);
        Err(Line::plain(format!(
            "No room is called \"{}\", though room {number} mentions it. Things lie in rooms, not in other things. If you mean that room, give its number.",
            clipped(typed.trim(), 40)
        ))
        .into())
    }

    fn which_room(&self, rooms: &[RoomId]) -> Refusal {
        let numbers = list(rooms.iter().map(|&room| self.number(room).to_string()), "or");
        Line::plain(format!("That could be room {numbers}. Give its number.")).into()
    }
}
