//! Refuses extras that do not fit their world, so that nothing later need wonder.

use super::block::{Block, Contents};
use super::error::{MOST_ERRORS, ReadError};
use crate::text::english::the;
use crate::text::{clipped, nearest};
use crate::world::extras::{Extras, MOST_HEALTH, RoomExtras};
use crate::world::name::fold;
use crate::world::rules::{Lexicon, RuleFault};
use crate::world::{RoomId, World};
use foldhash::{HashMap, HashSet};
use std::cell::LazyCell;

pub(super) struct Inspection<'a> {
    pub text: &'a str,
    pub block: &'a Block,
}

impl Inspection<'_> {
    /// What must hold before a world can be built.
    pub fn values(
        &self,
        Contents { extras, rooms, .. }: &Contents,
        has_room: impl Fn(i32) -> bool,
    ) -> Result<(), ReadError> {
        let missing = |path: &[&str], what: String| {
            let error =
                self.error(path, format!("{what}, which does not exist"), "name one of the rooms above");
            Err(ReadError { is_missing_room: true, ..error })
        };
        for (&number, room) in rooms {
            if !has_room(number) {
                return missing(
                    &["room", &number.to_string()],
                    format!("these extras are for room {number}"),
                );
            }
            self.room_values(number, room)?;
        }
        for (description, patrol) in &extras.patrols {
            let path = ["patrol", description, "route"];
            if let Some(number) = patrol.route.iter().find(|&&number| !has_room(number)) {
                return missing(&path, format!("{} walks through room {number}", the(description)));
            }
            if patrol.route.is_empty() {
                return Err(self.error(&path, "this route has no rooms", "list them: route = [3, 4]"));
            }
            self.is_said(&path[..2], Some(description))?;
            self.is_said(&["patrol", description, "remedy"], patrol.remedy.as_ref())?;
        }
        for (description, obstacle) in &extras.obstacles {
            if let Some(fault) = obstacle.challenge.as_ref().and_then(|terms| terms.fault()) {
                let path = ["obstacle", description, "challenge"];
                return Err(self.error(&path, "these terms make no game", fault));
            }
        }
        for (list, names) in [("carried", &extras.carried), ("offstage", &extras.offstage)] {
            for (index, name) in names.iter().enumerate() {
                self.is_said(&[list, &index.to_string()], Some(name))?;
            }
        }
        for (name, item) in &extras.items {
            self.is_said(&["item", name, "shown"], item.shown.as_ref())?;
        }
        self.health(extras)
    }

    fn room_values(&self, number: i32, room: &RoomExtras) -> Result<(), ReadError> {
        let number = &number.to_string();
        self.is_said(&["room", number, "name"], room.name.as_ref())?;
        self.is_said(&["room", number, "light"], room.light.as_ref())?;
        for (direction, lock) in &room.locked {
            self.is_said(&["room", number, "locked", direction.name(), "key"], lock.key.as_ref())?;
        }
        match room.exits().find(|exit| exit.1 < 0) {
            None => Ok(()),
            Some((direction, to)) => Err(self.error(
                &["room", number, direction.name()],
                format!("no room is numbered {to}"),
                "for no exit, leave this line out",
            )),
        }
    }

    fn health(&self, extras: &Extras) -> Result<(), ReadError> {
        if let Some(health) = extras.health {
            let help = format!("give the player from 1 to {MOST_HEALTH} points, or leave this line out");
            let is_sound = (1..=MOST_HEALTH).contains(&health);
            return if is_sound {
                Ok(())
            } else {
                Err(self.error(&["health"], format!("health cannot be {health}"), help))
            };
        }
        let items =
            extras.items.iter().filter_map(|(key, item)| item.heals.and(Some(["item", key, "heals"])));
        let guards = extras
            .obstacles
            .iter()
            .filter_map(|(key, guard)| guard.damage.and(Some(["obstacle", key, "damage"])));
        let patrols = extras
            .patrols
            .iter()
            .filter_map(|(key, patrol)| patrol.damage.and(Some(["patrol", key, "damage"])));
        items.chain(guards).chain(patrols).next().map_or(Ok(()), |path| {
            let message = format!("\"{}\" needs a world with health", path[2]);
            Err(self.error(
                &path,
                message,
                "add a line such as health = 5, above the first [heading] of the extras",
            ))
        })
    }

    /// Whatever is amiss in a world in which no room is missing.
    pub fn references(&self, world: &World) -> Vec<ReadError> {
        let rooms = world.sorted_rooms_with_extras();
        let in_rules = world.rules().faults.iter().map(|RuleFault { path, misfit }| {
            self.error(&Vec::from_iter(path.iter().map(String::as_str)), &misfit.message, &misfit.help)
        });
        let mut errors: Vec<_> = in_rules
            .chain(rooms.into_iter().flat_map(|(room, _)| self.ways(world, room)))
            .chain(self.routes(world))
            .take(MOST_ERRORS)
            .collect();

        let extras = world.extras();
        let remedies = world.all_obstacles().map(|obstacle| world.remedy(obstacle));
        let items = world.items_and_treasures().map(|item| world.item_name(item)).chain(remedies);
        let is_an_item = |name: &str| !name.trim().is_empty() && world.names().find(name).is_some();
        errors.extend(self.names("item", extras.items.keys(), is_an_item, items));
        let descriptions = world.obstacles().map(|guard| world.obstacle_description(guard));
        let described: HashSet<_> =
            world.obstacles().filter_map(|guard| Some(fold(world.guard_extras(guard)?.0))).collect();
        let is_an_obstacle = |key: &str| described.contains(&fold(key));
        errors.extend(self.names("obstacle", extras.obstacles.keys(), is_an_obstacle, descriptions));
        errors.extend(self.names("patrol", extras.patrols.keys(), |_| true, std::iter::empty()));
        if !errors.is_empty() && world.rules().flags().len() > 0 {
            errors.extend(self.misspelt_flags(world));
        }
        errors
    }

    /// A flag that no rule sets does not keep a world from being played, but its author will want to hear of it.
    fn misspelt_flags(&self, world: &World) -> Vec<ReadError> {
        let (rules, lexicon) = (world.rules(), Lexicon::new(world));
        let unset = rules.flags().filter(|(_, flag)| flag.set_at.is_none()).take(MOST_ERRORS);
        let misspelt = unset.filter_map(|(id, flag)| {
            let likely =
                lexicon.likely_condition(&flag.name).or_else(|| rules.likely_flag(id).map(str::to_owned))?;
            let path = flag.tested_at.as_ref().or(flag.cleared_at.as_ref())?;
            Some(self.error(
                &Vec::from_iter(path.iter().map(String::as_str)),
                format!("no rule sets a flag \"{}\"", clipped(&flag.name, 60)),
                format!("did you mean \"{}\"?", clipped(&likely, 80)),
            ))
        });
        misspelt.collect()
    }

    fn ways(&self, world: &World, room: RoomId) -> Vec<ReadError> {
        let (extras, number) = (world.room_extras(room), &world.number(room).to_string());
        let mut errors = Vec::new();
        for direction in extras.locked.keys().filter(|&&way| world.exit(room, way).is_none()) {
            errors.push(self.error(
                &["room", number, "locked", direction.name()],
                format!("room {number} has no exit {direction} to lock"),
                format!("add the exit, or use barred.{direction} to say why there is none"),
            ));
        }
        for direction in extras.barred.keys().filter(|&&way| world.exit(room, way).is_some()) {
            errors.push(self.error(
                &["room", number, "barred", direction.name()],
                format!("room {number} has an exit {direction}, so that way is not barred"),
                format!("remove the exit, or use locked.{direction} to make it need an item"),
            ));
        }
        for (key, directions) in [("risky", &extras.risky), ("odd", &extras.odd)] {
            if let Some(index) = directions.iter().position(|&way| world.exit(room, way).is_none()) {
                errors.push(self.error(
                    &["room", number, key, &index.to_string()],
                    format!("room {number} has no exit {} to be {key}", directions[index]),
                    "add the exit, or take it out of this list",
                ));
            }
        }
        errors
    }

    fn routes(&self, world: &World) -> impl Iterator<Item = ReadError> {
        world.patrols().iter().filter_map(|patrol| {
            let mut steps = patrol.route.iter().zip(patrol.route.iter().cycle().skip(1));
            let (&from, &to) = steps.find(|&(&from, &to)| from != to && !world.leads_to(from, to))?;
            let (description, [from, to]) =
                (world.obstacle_description(patrol.obstacle), [from, to].map(|room| world.number(room)));
            Some(self.error(
                &["patrol", description, "route"],
                format!(
                    "{} cannot walk its loop: no exit leads from room {from} to room {to}",
                    the(description)
                ),
                "list every room on the way, and on the way back: route = [3, 4, 5, 4]",
            ))
        })
    }

    /// Each key must name something, and no two the same thing.
    fn names<'k>(
        &self,
        table: &str,
        keys: impl Iterator<Item = &'k String>,
        exists: impl Fn(&str) -> bool,
        choices: impl Iterator<Item = &'k str>,
    ) -> Vec<ReadError> {
        let choices = LazyCell::new(|| Vec::from_iter(choices.map(|choice| (fold(choice), choice))));
        let mut seen = HashMap::default();
        let error = |key: &'k String| {
            let wanted = fold(key);
            if let Some(first) = seen.insert(wanted.clone(), key) {
                let error =
                    self.error(&[table, key], format!("{} has its extras twice", the(key)), "join the two");
                return Some(error.also(
                    self.text,
                    self.block.offset_of(&[table, first]),
                    "the first of them",
                ));
            } else if exists(key) {
                return None;
            }
            let likely = nearest(&wanted, choices.iter().map(|(folded, choice)| (&**folded, *choice)))
                .or_else(|| Some(choices.iter().find(|(folded, _)| folded.contains(&wanted))?.1));
            let help = likely.map_or(format!("spell it as the {table} is spelled above"), |choice| {
                format!("did you mean \"{}\"?", clipped(choice, 70))
            });
            Some(self.error(&[table, key], format!("there is no {table} \"{}\"", clipped(key, 60)), help))
        };
        keys.filter_map(error).take(MOST_ERRORS).collect()
    }

    fn is_said(&self, path: &[&str], text: Option<&String>) -> Result<(), ReadError> {
        match text {
            Some(text) if text.trim().is_empty() => {
                Err(self.error(path, "this name is empty", "give it some words"))
            }
            _ => Ok(()),
        }
    }

    fn error(&self, path: &[&str], message: impl AsRef<str>, help: impl Into<String>) -> ReadError {
        let keys = path.iter().map(|&key| key.to_owned()).collect();
        ReadError { keys, ..ReadError::new(self.text, self.block.offset_of(path), message, help) }
    }
}
