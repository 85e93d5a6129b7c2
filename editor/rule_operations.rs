//! Edits to what only a world with rules has: flags, counters, and items that start in no room.
//! Each error is a sentence for the author.

use super::names::{Role, range_in, readings};
use crate::interchange::Outline;
use crate::world::extras::Mention;
use crate::world::name::{fold, fold_words};
use crate::world::rules::syntax::is_plain_name;

/// Where an item is when a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Room(i32),
    Carried,
    Offstage,
}

impl<'a> Outline<'a> {
    /// Returns how many conditions and effects have changed.
    pub fn rename_flag(&mut self, old: &str, new: &str) -> Result<usize, String> {
        check_name(new, "flag")?;
        if fold_words(old) != fold_words(new) && self.clone().respell_flag(new, new) > 0 {
            return Err(format!("There is a flag \"{new}\" already."));
        }
        match self.respell_flag(old, new) {
            0 => Err(format!("There is no flag \"{old}\".")),
            changed => Ok(changed),
        }
    }

    /// The rules follow when the edit is written.
    pub fn rename_counter(&mut self, old: &str, new: &str) -> Result<(), String> {
        check_name(new, "counter")?;
        let counters = &mut self.extras.counters;
        let find = |name| counters.keys().position(|key| fold(key) == fold(name));
        let index = find(old).ok_or_else(|| format!("There is no counter \"{old}\"."))?;
        if find(new).is_some_and(|other| other != index) {
            return Err(format!("There is a counter \"{new}\" already."));
        }
        let old = counters.replace_index(index, new.to_owned()).map_err(|_| "It is there already.")?;
        for text in self.extras.rules.iter_mut().filter_map(|rule| rule.say.as_mut()) {
            *text = text.replace(&format!("{{{old}}}"), &format!("{{{new}}}"));
        }
        Ok(())
    }

    /// Where the first item of this name starts. Treasures do not count.
    pub fn start_of(&self, name: &str) -> Option<Start> {
        let folded = fold(name);
        let is_in = |names: &[String]| names.iter().any(|name| fold(name) == folded);
        let room = self.rooms.iter().find(|room| room.items.iter().any(|item| fold(item.1) == folded));
        (room.map(|room| Start::Room(room.number)))
            .or(is_in(&self.extras.carried).then_some(Start::Carried))
            .or(is_in(&self.extras.offstage).then_some(Start::Offstage))
    }

    /// Removes one item of this name from that place, if there is one.
    pub fn remove_item(&mut self, name: &str, from: Start) {
        let folded = fold(name);
        let names = match from {
            Start::Carried => &mut self.extras.carried,
            Start::Offstage => &mut self.extras.offstage,
            Start::Room(room) => {
                let items = &mut self.room(room).items;
                items.extract_if(.., |item| fold(item.1) == folded).next();
                return;
            }
        };
        names.extract_if(.., |name| fold(name) == folded).next();
    }

    /// Puts an item in a place. To move one, [remove](Self::remove_item) it first: it keeps its extras and its rules.
    pub fn put_item(&mut self, name: &'a str, at: Start) {
        match at {
            Start::Room(room) => self.add_item(room, name),
            Start::Carried => self.extras.carried.push(name.to_owned()),
            Start::Offstage => self.extras.offstage.push(name.to_owned()),
        }
    }

    pub(super) fn respell_flag(&mut self, old: &str, new: &str) -> usize {
        let (old, mut changed) = (fold_words(old), 0);
        self.visit_mentions(|mention| {
            // A clause that can be read as about a flag has no other reading.
            if let Mention::Clause(kind, text, _) = mention
                && let [(Role::Flag, name)] = readings(kind, text).concat()[..]
                && fold_words(name) == old
            {
                text.replace_range(range_in(text, name), new);
                changed += 1;
            }
        });
        changed
    }
}

fn check_name(name: &str, kind: &str) -> Result<(), String> {
    match is_plain_name(name) {
        true => Ok(()),
        false => {
            Err(format!("A {kind} is named in plain words, without \"is\", \"to\" or a leading \"not\"."))
        }
    }
}
