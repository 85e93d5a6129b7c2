//! Taking and dropping.

use super::Play;
use super::commands::COMMANDS;
use super::naming::item_choices;
use super::several::ALL;
use super::thing::Thing;
use crate::game::Action;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::matching::look_up_name;
use crate::repl::words::Words;
use crate::world::{Direction, ItemId};
use foldhash::HashSet;

/// Where the items are that a command can mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Room,
    Inventory,
}

impl Play {
    pub(super) fn take(&mut self, turn: &mut Turn) -> Outcome {
        if self.is_dark() {
            return refuse("It is too dark to find anything here.");
        }
        self.handle(turn, Reach::Room)
    }

    pub(super) fn drop(&mut self, turn: &mut Turn) -> Outcome {
        self.handle(turn, Reach::Inventory)
    }

    /// Acts on each item of a list such as `the lamp, a rope and all but the key`.
    fn handle(&mut self, turn: &mut Turn, reach: Reach) -> Outcome {
        let mut handled = HashSet::default();
        loop {
            let things = match self.wholly_named(&mut turn.words, reach) {
                Some(item) => vec![Thing::Item(item)],
                None => self.loosely_named(turn, reach)?,
            };
            for thing in things {
                if let (Thing::Item(item), false) = (thing, self.game().is_won()) {
                    self.act(
                        if reach == Reach::Room { Action::Take(item) } else { Action::Drop(item) },
                        turn,
                    )?;
                    handled.insert(thing);
                }
            }
            if self.game().is_won() || !self.list_goes_on(turn, reach) {
                break;
            }
        }
        self.them = if handled.len() > 1 { handled } else { HashSet::default() };
        Ok(())
    }

    /// Looks the name up, so that a walkthrough is quick however crowded a room is.
    pub(super) fn wholly_named(&self, words: &mut Words, reach: Reach) -> Option<ItemId> {
        let (world, state) = (self.world(), self.game().state());
        look_up_name(words, self.longest_name, |typed| {
            let name = world.names().find_folded(typed)?;
            match reach {
                Reach::Room => state.named_here(world, name).next().map(|(_, item)| item),
                Reach::Inventory => state.inventory.named(world, name).front().copied(),
            }
        })
    }

    fn loosely_named(&mut self, turn: &mut Turn, reach: Reach) -> Result<Vec<Thing>, Refusal> {
        let (items, if_none) = match reach {
            Reach::Room => (self.game().items_here().collect(), "There is nothing here to take."),
            Reach::Inventory => (self.game().inventory().collect(), "You are carrying nothing."),
        };
        let world = self.game().world().clone();
        let choices = item_choices(&world, items);
        let command = turn.words;
        if choices.is_empty() && (command.is_at_break() || { command }.skip_any(ALL)) {
            refuse(if_none)
        } else if let Some(group) = self.group(&mut turn.words, reach, &choices) {
            self.narrowed(turn, reach, &group, command)
        } else if turn.words.is_at_break() && choices.iter().all(|choice| choice.0 == choices[0].0) {
            Ok(vec![choices[0].1])
        } else {
            Ok(vec![self.named(turn, &choices)?])
        }
    }

    /// Passes a comma or an `and` if another name follows it, rather than another command.
    pub(super) fn list_goes_on(&self, turn: &mut Turn, reach: Reach) -> bool {
        let mut ahead = turn.words;
        if !ahead.skip_separators() || ahead.rest().is_empty() {
            return false;
        }
        let is_command = COMMANDS.take(&mut { ahead }).is_some_and(|(_, command)| !command.usage.is_empty())
            || Direction::named(ahead.first()).is_some();
        let goes_on = !is_command || self.wholly_named(&mut { ahead }, reach).is_some();
        if goes_on {
            turn.words = ahead;
        }
        goes_on
    }
}
