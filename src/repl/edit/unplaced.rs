//! Items that start in no room: those that are carried, and those that are offstage.

use super::naming::thing_called;
use super::{Edit, holdable};
use crate::editor::{Start, Thing};
use crate::interchange::Outline;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::matching::{Match, words_of_name};
use crate::text::english::{capitalized, the};
use crate::world::name::fold;

impl Edit {
    /// `carried` and `offstage`. An item that has this whole name is moved there, and otherwise one is made.
    pub(super) fn add_unplaced(&mut self, turn: &mut Turn) -> Outcome {
        self.here()?;
        let (verb, name) = (turn.verb, turn.words.take_rest());
        if name.is_empty() {
            return refuse(format!("Give its name, as in `{verb} a brass token`."));
        }
        let to = if verb == "carried" { Start::Carried } else { Start::Offstage };
        if self.editor.document().outline().start_of(name).is_some() {
            return self.move_item(name, to, turn);
        }
        let namesake = item_called(&self.editor.document().outline(), self.editor.here, name);
        let planned = self.plan(|outline, _| {
            outline.put_item(holdable(name)?, to);
            Ok(format!("A new item, \"{name}\", {}.", is_at(to)))
        })?;
        self.apply(planned, turn)?;
        if let Ok((other, _)) = namesake {
            turn.remark(format!("If you meant {}, `undo` and give its whole name.", the(&other)));
        }
        Ok(())
    }

    /// From wherever it starts.
    pub(super) fn move_item(&mut self, typed: &str, to: Start, turn: &mut Turn) -> Outcome {
        let (name, from) = item_called(&self.editor.document().outline(), self.editor.here, typed)?;
        let Some(from) = from else {
            return refuse(format!("{} is a treasure, which starts in a room.", capitalized(&the(&name))));
        };
        let planned = self.plan(|outline, _| {
            if from != to {
                outline.remove_item(&name, from);
                outline.put_item(&name, to);
            }
            Ok(format!("{} {}.", capitalized(&the(&name)), is_at(to)))
        })?;
        self.apply(planned, turn)
    }

    /// Renames the item, or with no new name removes it. `None` if the words mean no item that starts in no room.
    pub(super) fn change_unplaced(
        &mut self,
        typed: &str,
        new: Option<&str>,
        turn: &mut Turn,
    ) -> Option<Outcome> {
        let (name, start) = self.unplaced_called(typed)?;
        let planned = self.plan(|outline, _| {
            match new {
                Some(new) => _ = outline.rename_item(&name, holdable(new)?),
                None => outline.remove_item(&name, start),
            }
            Ok(format!("{} is {}.", capitalized(&the(&name)), if new.is_some() { "renamed" } else { "gone" }))
        });
        Some(planned.and_then(|planned| self.apply(planned, turn)))
    }

    /// A part of its name will do only if it fits nothing in a room.
    pub(super) fn unplaced_called(&self, typed: &str) -> Option<(String, Start)> {
        let extras = self.world().extras();
        if extras.carried.is_empty() && extras.offstage.is_empty() {
            return None;
        }
        let outline = self.editor.document().outline();
        let rival = thing_called(&outline, self.editor.here, typed).ok();
        unplaced(&outline, typed)
            .filter(|(name, _)| rival.is_none_or(|rival| beats(&outline, typed, name, rival)))
    }
}

/// An item's whole name and where it starts, or a treasure's name alone.
pub(super) fn item_called(
    outline: &Outline,
    here: i32,
    typed: &str,
) -> Result<(String, Option<Start>), Refusal> {
    let thing = thing_called(outline, here, typed);
    let is_meant = |(name, _): &(String, Start)| match thing {
        Ok(Thing::Obstacle(_)) | Err(_) => true,
        Ok(rival) => beats(outline, typed, name, rival),
    };
    if let Some((name, start)) = unplaced(outline, typed).filter(is_meant) {
        return Ok((name, Some(start)));
    }
    let thing = thing?;
    let (name, room) = outline.thing(thing);
    match thing {
        Thing::Item(..) => Ok((name.into(), Some(Start::Room(room)))),
        Thing::Treasure(_) => Ok((name.into(), None)),
        Thing::Obstacle(_) => refuse(format!("{} is an obstacle. Name an item.", capitalized(&the(name)))),
    }
}

/// Whether the words are the whole of this name, and not of a thing's in a room.
fn beats(outline: &Outline, typed: &str, name: &str, rival: Thing) -> bool {
    fold(name) == fold(typed) && fold(outline.thing(rival).0) != fold(typed)
}

/// By words from its name, or by its place in its list, as in `offstage #2`.
fn unplaced(outline: &Outline, typed: &str) -> Option<(String, Start)> {
    let lists = [
        ("carried", &outline.extras.carried, Start::Carried),
        ("offstage", &outline.extras.offstage, Start::Offstage),
    ];
    let mut all = Vec::new();
    for (word, names, start) in lists {
        for (name, place) in names.iter().zip(1..) {
            if typed.trim() == format!("{word} #{place}") || fold(name) == fold(typed) {
                return Some((name.clone(), start));
            }
            all.push((fold(name), (name, start)));
        }
    }
    let choices: Vec<_> = all.iter().map(|(folded, item)| (folded.as_str(), *item)).collect();
    match words_of_name(typed, &choices) {
        Match::One((name, start)) if !typed.trim().is_empty() => Some((name.clone(), start)),
        _ => None,
    }
}

fn is_at(start: Start) -> String {
    match start {
        Start::Room(room) => format!("is in room {room}"),
        Start::Carried => "is carried at the start".into(),
        Start::Offstage => "is offstage, until a rule moves it".into(),
    }
}
