//! Taking and dropping.

use super::Play;
use super::commands::{COMMANDS, starts_a_command};
use super::naming::{as_choices, folded_names};
use super::several::ALL;
use crate::game::Action;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::matching::look_up_name;
use crate::repl::words::Words;
use crate::world::rules::Thing;
use crate::world::{Direction, ItemId};
use foldhash::HashSet;

/// Where the items are that a command can mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Room,
    Inventory,
}

impl Reach {
    fn action(self) -> fn(ItemId) -> Action {
        if self == Self::Room { Action::Take } else { Action::Drop }
    }
}

impl Play {
    pub(super) fn take(&mut self, turn: &mut Turn) -> Outcome {
        if self.game().is_dark() && self.caught_by_a_rule(&mut { turn.words }, Reach::Room).is_none() {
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
                None => match self.caught_by_a_rule(&mut turn.words, reach) {
                    Some(action) => self.act(action, turn).map(|()| Vec::new())?,
                    None => self.loosely_named(turn, reach)?,
                },
            };
            let room = self.game().room();
            for thing in things {
                // A rule for one of them may have moved the others, or the player.
                if let Thing::Item(item) = thing
                    && !self.game().is_won()
                    && (!self.has_rules() || (self.game().room() == room && self.is_in(reach, item)))
                {
                    self.it = Some(thing).filter(|_| self.has_rules()).or(self.it);
                    self.act(reach.action()(item), turn)?;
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

    fn is_in(&self, reach: Reach, item: ItemId) -> bool {
        match reach {
            Reach::Room => {
                !self.is_carried(item) && self.game().state().can_see(self.world(), Thing::Item(item))
            }
            Reach::Inventory => self.is_carried(item),
        }
    }

    fn caught_by_a_rule(&self, words: &mut Words, reach: Reach) -> Option<Action> {
        let verb = if reach == Reach::Room { "take" } else { "drop" };
        self.caught_out_of_reach(words, verb, reach.action(), |item| self.is_in(reach, item))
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
        let names = folded_names(&world, items);
        let (choices, command) = (as_choices(&names), turn.words);
        // What is fixed must be asked for by name.
        let is_fixed =
            |thing| reach == Reach::Room && matches!(thing, Thing::Item(item) if world.is_fixed(item));
        let loose: Vec<_> = choices.iter().copied().filter(|&(_, thing)| !is_fixed(thing)).collect();
        if loose.is_empty() && (command.is_at_break() || { command }.skip_any(ALL)) {
            refuse(if_none)
        } else if let Some(group) = self.group(&mut turn.words, reach, &loose) {
            self.narrowed(turn, reach, &group, command)
        } else if turn.words.is_at_break() && loose.iter().all(|choice| choice.0 == loose[0].0) {
            Ok(vec![loose[0].1])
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
            || Direction::named(ahead.first()).is_some()
            || (self.has_rules()
                && starts_a_command(self.world(), ahead)
                && !self.is_in_view({ ahead }.phrase()));
        let goes_on = !is_command || self.wholly_named(&mut { ahead }, reach).is_some();
        if goes_on {
            turn.words = ahead;
        }
        goes_on
    }
}
