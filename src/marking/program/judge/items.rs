//! Judges what is said of items: in their rooms, and in the inventory.

use super::{Demand, Followed, Judge, quoted};
use crate::game::Action;
use crate::marking::words::words;
use crate::world::ItemId;
use crate::world::name::fold;

impl<'a> Judge<'a> {
    /// The latest reply has described the player's room.
    pub(super) fn see_items(&mut self) {
        let room = self.game.room();
        if !self.entered.insert(room) {
            return self.see_what_was_taken();
        }
        let names = self.names(self.game.items_here());
        match names.iter().find(|name| self.latest().lacks(name)) {
            Some(name) => {
                self.fail(Demand::Items, &format!("It should show {}, which lies here.", quoted(name)))
            }
            None if names.is_empty() => {}
            None => self.meet(Demand::Items, names),
        }
    }

    pub(super) fn take(&mut self, item: ItemId) -> Followed {
        self.game.act(Action::Take(item));
        self.taken.push(item);
        self.ensure_running(Demand::Inventory)?;
        self.watch_the_obstacles()
    }

    pub(super) fn list_inventory(&mut self) -> Followed {
        self.ensure_running(Demand::Inventory)?;
        let (world, here) = (self.world, self.game.room());
        let held = Vec::from_iter(self.taken.iter().copied().filter(|item| !self.spent.contains(item)));
        let names = self.names(held.iter().copied());
        if let Some(name) = names.iter().find(|name| self.latest().lacks(name)) {
            self.fail(Demand::Inventory, &format!("It should list {}, which was taken.", quoted(name)));
            return Ok(());
        }
        // A game may describe the room again, and its one button may take all that lies there.
        let is_far = |&item: &ItemId| {
            let room = world.item(item).room;
            room != here && self.taken.iter().all(|&taken| world.item(taken).room != room)
        };
        let far = self.names(world.items().filter(is_far));
        if let Some(name) = far.iter().find(|name| self.texts.is_unique(name) && self.latest().shows(name)) {
            self.fail(Demand::Inventory, &format!("It lists {}, which was never taken.", quoted(name)));
        } else if held.iter().any(|&item| world.item(item).room != here) {
            self.meet(Demand::Inventory, names.iter().copied());
            self.see_the_order(names);
        }
        Ok(())
    }

    /// A game may show the inventory at every move, so an item must be named more often than in the last room.
    fn see_what_was_taken(&mut self) {
        if self.scorecard.has_failed(Demand::Inventory) || self.scorecard.has_failed(Demand::Items) {
            return;
        }
        let room = self.game.room();
        let mut names =
            self.names(self.taken.iter().copied().filter(|&item| self.world.item(item).room == room));
        names.retain(|name| self.texts.is_unique(name));
        let is_still_here = |name: &&&str| {
            self.latest().places_of(name).len() > self.play[self.arrival].places_of(name).len()
        };
        match names.iter().find(is_still_here) {
            Some(name) => {
                self.fail(Demand::Removal, &format!("It still shows {}, which was taken.", quoted(name)))
            }
            None if names.is_empty() => {}
            None => {
                let latest = &self.play[self.play.len() - 1];
                self.scorecard.meet(Demand::Removal, latest, 0..latest.lines.len());
            }
        }
    }

    /// The assignment does not say whether case, punctuation or a leading article counts.
    fn see_the_order(&mut self, mut as_taken: Vec<&'a str>) {
        as_taken.retain(|name| self.texts.is_unique(name));
        let mut as_listed = as_taken.clone();
        as_listed.sort_by_cached_key(|name| self.latest().places_of(name));
        let keys: [fn(&str) -> String; 5] = [
            str::to_owned,
            str::to_lowercase,
            fold,
            |name| words(name).join(" "),
            |name| words(name).concat(),
        ];
        if !keys.iter().any(|key| as_listed.is_sorted_by_key(|name| key(name))) {
            self.fail(
                Demand::Sorting,
                "The items are not in alphabetical order, with their articles or without.",
            );
        } else if as_listed != as_taken {
            self.meet(Demand::Sorting, as_listed);
        }
    }

    fn names(&self, items: impl Iterator<Item = ItemId>) -> Vec<&'a str> {
        items.map(|item| self.world.item_name(item)).collect()
    }
}
