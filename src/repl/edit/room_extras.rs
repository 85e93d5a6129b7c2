//! Edits to the extras of the room that the author stands in.

use super::Edit;
use super::conditional::is_condition;
use super::naming::{direction, parts, unless_none};
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::text::english::{mention, the};
use crate::world::Direction;
use crate::world::extras::{Lock, RoomExtras};
use crate::world::name::fold;

impl Edit {
    pub(super) fn name_room(&mut self, turn: &mut Turn) -> Outcome {
        let name =
            unless_none(turn.words.take_rest(), "Give the room a short name, as in `name Boathouse`.")?;
        self.furnish(turn, |extras, room| {
            extras.name = name.map(str::to_owned);
            Ok(name.map_or(format!("Room {room} has no name."), |name| {
                format!("Room {room} is called \"{name}\".")
            }))
        })
    }

    pub(super) fn scenery(&mut self, turn: &mut Turn) -> Outcome {
        const FORM: &str =
            "Give its names and what `examine` says, as in `scenery well, bucket | The rope has rotted.`";
        let [names, text] = &parts(turn.words.take_rest())[..] else { return refuse(FORM) };
        let (Some(names), text) = (unless_none(names, FORM)?, unless_none(text, FORM)?) else {
            return refuse(FORM);
        };
        self.furnish(turn, |extras, _| {
            let shares_a_name =
                |old: &String| old.split(',').any(|old| names.split(',').any(|new| fold(old) == fold(new)));
            let old = extras.scenery.keys().position(shares_a_name);
            match (old, text) {
                (None, None) => return refuse("This room has no such scenery."),
                (Some(old), None) => _ = extras.scenery.shift_remove_index(old),
                // One of its names is enough to change its text.
                (Some(old), Some(text)) if !names.contains(',') => extras.scenery[old] = text.into(),
                (old, Some(text)) => {
                    old.and_then(|old| extras.scenery.shift_remove_index(old));
                    extras.scenery.insert(names.into(), text.into());
                }
            }
            let first = the(names.split(',').next().unwrap_or(names));
            Ok(format!("A player can {}examine {first}.", if text.is_some() { "" } else { "no longer " }))
        })
    }

    pub(super) fn bar(&mut self, turn: &mut Turn) -> Outcome {
        let direction = direction(turn)?;
        let why = unless_none(turn.words.take_rest(), "Say why, as in `bar south The river is too swift.`")?;
        if self.has_exit(direction)? {
            return refuse(format!(
                "There is an exit {direction}. `lock {direction}` makes it need an item, and `unlink {direction}` removes it."
            ));
        }
        self.furnish(turn, |extras, _| {
            match why {
                Some(why) => _ = extras.barred.insert(direction, why.into()),
                None => _ = extras.barred.shift_remove(&direction),
            }
            Ok(format!(
                "A player who tries {direction} is told {}.",
                if why.is_some() { "why not" } else { "only that there is no exit" }
            ))
        })
    }

    pub(super) fn lock(&mut self, turn: &mut Turn) -> Outcome {
        const FORM: &str = "Name the key, as in `lock north a brass key`. Two texts may follow: `| It is locked. | The key turns.`";
        let (direction, parts) = (direction(turn)?, parts(turn.words.take_rest()));
        self.need_exit_to_lock(direction)?;
        if is_condition(&parts[0]) {
            return self.lock_by_conditions(direction, &parts, turn);
        }
        let key = unless_none(parts[0].strip_prefix("with ").unwrap_or(&parts[0]), FORM)?;
        if parts.len() > 3 {
            return refuse(FORM);
        }
        let old = self.world().room_extras(self.here()?).locked.get(&direction);
        let keeps_conditions =
            parts[0].starts_with("with ") && old.is_some_and(|lock| lock.conditions.is_some());
        if key.is_none() && !keeps_conditions {
            return self.remove_lock(direction, turn);
        }
        self.furnish(turn, |extras, room| {
            let Lock { key: old_key, without, with, .. } = extras.locked.entry(direction).or_default();
            *old_key = key.map(str::to_owned);
            super::naming::update_each([without, with], &parts[1..]);
            Ok(format!(
                "To go {direction} from room {room}, a player needs {}.",
                key.map_or("no key".into(), mention)
            ))
        })
    }

    pub(super) fn unlock(&mut self, turn: &mut Turn) -> Outcome {
        let direction = direction(turn)?;
        self.need_exit_to_lock(direction)?;
        self.remove_lock(direction, turn)
    }

    fn remove_lock(&mut self, direction: Direction, turn: &mut Turn) -> Outcome {
        self.furnish(turn, |extras, _| match extras.locked.shift_remove(&direction) {
            Some(_) => Ok(format!("The way {direction} is unlocked.")),
            None => refuse("That way is not locked."),
        })
    }

    fn need_exit_to_lock(&self, direction: Direction) -> Outcome {
        if !self.has_exit(direction)? {
            return refuse(format!("There is no exit {direction} to lock. `dig {direction}` makes one."));
        }
        Ok(())
    }

    pub(super) fn dark(&mut self, turn: &mut Turn) -> Outcome {
        if is_condition(turn.words.rest()) {
            return self.light_by_conditions(turn);
        }
        turn.words.skip("without");
        let light = unless_none(
            turn.words.take_rest(),
            "Name the item that lights the room, as in `dark a lantern`.",
        )?;
        self.furnish(turn, |extras, room| {
            (extras.light, extras.dark, extras.lit) = (light.map(str::to_owned), None, None);
            Ok(light.map_or(format!("Room {room} is lit."), |light| {
                format!("Room {room} is dark without {}.", mention(light))
            }))
        })
    }

    pub(super) fn has_exit(&self, direction: Direction) -> Result<bool, Refusal> {
        let here = self.number(self.here()?);
        Ok(self.editor.document().outline().room(here).exit(direction).is_some())
    }

    pub(super) fn furnish(
        &mut self,
        turn: &mut Turn,
        change: impl FnOnce(&mut RoomExtras, i32) -> Result<String, Refusal>,
    ) -> Outcome {
        let room = self.number(self.here()?);
        let planned = self.plan(|outline, _| change(outline.room(room).extras_mut(), room))?;
        self.apply(planned, turn)
    }
}
