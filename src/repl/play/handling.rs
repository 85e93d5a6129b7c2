//! Taking and dropping.

use super::Play;
use super::commands::COMMANDS;
use super::naming::item_choices;
use super::thing::Thing;
use crate::game::Action;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::matching::{Choice, look_up_name, mentions};
use crate::repl::words::Words;
use crate::world::name::fold;
use crate::world::{Direction, ItemId};
use foldhash::HashSet;

/// Where the items are that a command can mean.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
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
                }
            }
            if self.game().is_won() || !self.list_goes_on(turn, reach) {
                return Ok(());
            }
        }
    }

    /// Looks the name up, so that a walkthrough is quick however crowded a room is.
    fn wholly_named(&self, words: &mut Words, reach: Reach) -> Option<ItemId> {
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
        if choices.is_empty() && (turn.words.is_at_break() || is_all(turn)) {
            refuse(if_none)
        } else if is_all(turn) {
            self.all_but(turn, reach, &choices)
        } else if turn.words.is_at_break() && choices.iter().all(|choice| choice.0 == choices[0].0) {
            Ok(vec![choices[0].1])
        } else {
            Ok(vec![self.named(turn, &choices)?])
        }
    }

    fn all_but(
        &mut self,
        turn: &mut Turn,
        reach: Reach,
        choices: &[Choice<Thing>],
    ) -> Result<Vec<Thing>, Refusal> {
        turn.words.advance(turn.words.first().len());
        let mut has_exception =
            turn.words.skip("but") || turn.words.skip("except for") || turn.words.skip("except");
        turn.words.skip("up");
        turn.words.skip("down");
        // As in `all coins`.
        let sort = (!has_exception && !turn.words.is_at_break()).then(|| turn.words.phrase());
        let mut spared = HashSet::default();
        while has_exception {
            let thing = match self.wholly_named(&mut turn.words, reach) {
                Some(item) => Thing::Item(item),
                None => self.named(turn, choices)?,
            };
            spared.insert(fold(thing.name(self.world())));
            has_exception = self.list_goes_on(turn, reach);
        }
        let is_meant = |name: &str| !spared.contains(name) && sort.is_none_or(|sort| mentions(name, sort));
        let left: Vec<_> =
            choices.iter().filter(|choice| is_meant(choice.0)).map(|choice| choice.1).collect();
        if left.is_empty() { refuse("That leaves nothing.") } else { Ok(left) }
    }

    /// Passes a comma or an `and` if another name follows it, rather than another command.
    fn list_goes_on(&self, turn: &mut Turn, reach: Reach) -> bool {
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

fn is_all(turn: &Turn) -> bool {
    ["all", "everything", "both"].iter().any(|word| turn.words.first().eq_ignore_ascii_case(word))
}
