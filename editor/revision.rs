//! Writes an edit so that every rule still means what it meant, or says which rule stands in the way.

use super::names::{Referent, range_in, resolve};
use super::successors::Successors;
use crate::interchange::{Document, Outline, ReadError, Rewritten, Unwritable};
use crate::text::clipped;
use crate::text::english::{capitalized, the};
use crate::world::World;
use crate::world::extras::{Clause, Mention};
use crate::world::name::fold;
use crate::world::rules::{Lexicon, Thing, words};
use foldhash::HashSet;
use std::fmt;

/// Why an edit cannot be made. It is shown as whole sentences.
#[derive(Debug)]
pub(crate) enum Objection {
    /// The file would not read back as the outline.
    Unwritable,
    /// The world would be at fault.
    Fault(ReadError),
    /// A clause could not keep its meaning.
    InTheWay { site: String, clause: String, cause: String },
}

impl Document {
    /// As [`Document::rewrite`], but a room's new number or a thing's new name carries into the rules.
    pub fn revise(
        &self,
        old: &Outline,
        new: &Outline,
        number_every_room: bool,
    ) -> Result<Rewritten, Objection> {
        let may_need_respelling = self.world.rules().are_in_use && !new.has_same_names(old);
        let clauses = if may_need_respelling { clauses_of(old.clone()) } else { HashSet::default() };
        if clauses.is_empty() {
            return Ok(self.try_rewrite(old, new, number_every_room)?);
        }
        let after = &new.world().map_err(Objection::Fault)?;
        let respeller = Respeller {
            successors: Successors::new((&self.world, old), (after, new)),
            before: (&self.world, Lexicon::new(&self.world)),
            after: (after, Lexicon::new(after)),
        };
        let (mut revised, mut objection) = (new.clone(), None);
        revised.visit_mentions(|mention| {
            // A clause that the edit itself has written speaks of the new world already.
            if let Mention::Clause(kind, text, site) = mention
                && objection.is_none()
                && clauses.contains(&(kind, text.clone()))
            {
                match respeller.clause(kind, text) {
                    Ok(respelled) => *text = respelled,
                    Err(cause) => {
                        objection =
                            Some(Objection::InTheWay { site: site.to_string(), clause: text.clone(), cause })
                    }
                }
            }
        });
        objection.map_or_else(|| Ok(self.try_rewrite(old, &revised, number_every_room)?), Err)
    }
}

fn clauses_of(mut outline: Outline) -> HashSet<(Clause, String)> {
    let mut clauses = HashSet::default();
    outline.visit_mentions(|mention| {
        if let Mention::Clause(kind, text, _) = mention {
            clauses.insert((kind, std::mem::take(text)));
        }
    });
    clauses
}

/// Each error is the cause, as the end of a sentence.
struct Respeller<'a> {
    successors: Successors<'a>,
    before: (&'a World, Lexicon<'a>),
    after: (&'a World, Lexicon<'a>),
}

impl Respeller<'_> {
    fn clause(&self, kind: Clause, text: &str) -> Result<String, String> {
        let bracketed = self.with_brackets(kind, text);
        let text = bracketed.as_deref().unwrap_or(text);
        let Some(names) = resolve(&self.before.1, kind, text) else { return Ok(text.into()) };
        let meant = names.iter().map(|&(name, referent)| self.successor(name, referent));
        let meant = meant.collect::<Result<Vec<_>, _>>()?;
        // A room's name may be read as something else, as in `move a key to here`. Its number cannot.
        for by_number in [false, true] {
            let mut respelled = text.to_owned();
            for (&(name, _), &referent) in names.iter().zip(&meant).rev() {
                respelled.replace_range(range_in(text, name), &self.spelling(name, referent, by_number)?);
            }
            let read = resolve(&self.after.1, kind, &respelled);
            if read.is_some_and(|read| read.iter().map(|name| &name.1).eq(&meant)) {
                return Ok(respelled);
            }
        }
        Err("with that name in it, it would be read in another way".into())
    }

    /// `take bird` means the item, though it has no brackets. It gets them if the item is renamed.
    fn with_brackets(&self, kind: Clause, text: &str) -> Option<String> {
        let (world, lexicon) = &self.before;
        let is_plain_phrase = kind == Clause::Phrase && !text.contains('[');
        let words = is_plain_phrase.then(|| world.rules().verbs.plain_words(text))?;
        let (verb, name) =
            words.split_first().filter(|(verb, _)| ["take", "drop", "use"].contains(&&***verb))?;
        let name = name.join(" ");
        let item = lexicon.item(&name).ok()?;
        let is_unchanged = self.after.1.item(&name).is_ok_and(|it| Some(it) == self.successors.item(item));
        (!is_unchanged).then(|| format!("{verb} [{name}]"))
    }

    fn successor(&self, name: &str, referent: Referent) -> Result<Referent, String> {
        let (world, successors) = (self.before.0, &self.successors);
        let gone = |name: &str| format!("{} would be gone", the(name));
        match referent {
            Referent::Room(room) => (successors.room(room).map(Referent::Room))
                .ok_or_else(|| format!("room {} would be gone", world.number(room))),
            Referent::Item(item) => {
                successors.item(item).map(Referent::Item).ok_or_else(|| gone(world.item_name(item)))
            }
            Referent::Obstacle(id) => successors
                .obstacle(id)
                .map(Referent::Obstacle)
                .ok_or_else(|| gone(world.obstacle_description(id))),
            Referent::Thing(thing) => {
                successors.thing(thing).map(Referent::Thing).ok_or_else(|| gone(thing.name(world)))
            }
            Referent::Counter
                if successors.counter(name).is_none() && self.after.1.quantity(name).is_err() =>
            {
                Err(format!("the counter \"{name}\" would be gone"))
            }
            Referent::Counter | Referent::Flag => Ok(referent),
        }
    }

    /// The old `name`, if it still stands for what it should.
    fn spelling(&self, name: &str, meant: Referent, by_number: bool) -> Result<String, String> {
        let (world, lexicon) = &self.after;
        let shared = |whole: &str| format!("more than one thing would be called \"{}\"", clipped(whole, 60));
        let old_or = |whole: &str| if fold(name) == fold(whole) { name.to_owned() } else { whole.to_owned() };
        match meant {
            Referent::Room(room) => {
                let number = world.number(room).to_string();
                let is_numeric = name.strip_prefix("room ").unwrap_or(name).parse::<i64>().is_ok();
                let by_name = world.room_name(room).filter(|_| !is_numeric);
                let choices = [name].into_iter().chain(by_name).filter(|_| !by_number);
                let fitting = choices.into_iter().find(|choice| lexicon.room(choice) == Ok(room));
                Ok(fitting.map_or(number, str::to_owned))
            }
            Referent::Item(item) => {
                let whole = world.item_name(item);
                lexicon.item(whole).map(|_| old_or(whole)).map_err(|_| shared(whole))
            }
            Referent::Obstacle(obstacle) => {
                let whole = world.obstacle_description(obstacle);
                lexicon.obstacle(whole).map(|_| old_or(whole)).map_err(|_| shared(whole))
            }
            Referent::Thing(thing) => self.bracketed(name, thing).ok_or_else(|| shared(thing.name(world))),
            Referent::Counter => Ok(self.successors.counter(name).unwrap_or(name).into()),
            Referent::Flag => Ok(name.into()),
        }
    }

    /// Words that fit this thing alone: the old ones, or else one of its names.
    fn bracketed(&self, old: &str, thing: Thing) -> Option<String> {
        let (world, lexicon) = &self.after;
        let names = [thing.name(world)].into_iter().chain(thing.other_words(world));
        let mut choices = [old.to_owned()].into_iter().chain(names.map(|name| words(name).join(" ")));
        choices.find(|choice| lexicon.thing(choice) == Ok(thing))
    }
}

impl From<Unwritable> for Objection {
    fn from(Unwritable(fault): Unwritable) -> Self {
        fault.filter(|error| !error.keys.is_empty()).map_or(Self::Unwritable, Self::Fault)
    }
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unwritable => f.write_str(
                "Written into this file, that would not read back the same. Put a word at the start of any new text, and no < or // in it; or make the change in the file itself.",
            ),
            Self::Fault(ReadError { message, help, .. }) => {
                write!(f, "{}; {help}{}", capitalized(message), if help.ends_with('?') { "" } else { "." })
            }
            Self::InTheWay { site, clause, cause } => write!(
                f,
                "{} stands in the way: it says \"{}\", and {cause}.",
                capitalized(site),
                clipped(clause, 80)
            ),
        }
    }
}
