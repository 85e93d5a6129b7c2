//! What the game is about, and what is left to do.

use super::{Play, prose};
use crate::repl::command::{Outcome, Turn};
use crate::text::english::count;
use crate::text::{Line, Role};
use crate::world::ItemId;
use indexmap::IndexMap;

impl Play {
    pub(super) fn intro(&mut self, turn: &mut Turn) -> Outcome {
        turn.reply.lines.extend(prose::opening(self.world()));
        turn.remark(match self.world().treasures().len() {
            0 => NO_TREASURE,
            _ => "Collect every treasure to win. `goals` lists them.",
        });
        Ok(())
    }

    pub(super) fn goals(&mut self, turn: &mut Turn) -> Outcome {
        let collected = &self.game().state().collected;
        let (found, left): (Vec<_>, Vec<_>) =
            self.world().treasures().partition(|treasure| collected.contains(treasure));
        match (found.len(), left.len()) {
            (0, 0) => turn.say(Line::plain(NO_TREASURE)),
            (_, 0) => turn.say(Line::plain("No treasure is left to find.")),
            (_, number) => {
                let heading = format!("You have {} left to find:", count(number, "treasure"));
                self.list_treasures(&heading, &left, turn);
            }
        }
        if !found.is_empty() {
            self.list_treasures("You have found:", &found, turn);
        }
        Ok(())
    }

    fn list_treasures(&self, heading: &str, treasures: &[ItemId], turn: &mut Turn) {
        const MOST_LISTED: usize = 20;
        let mut equals = IndexMap::new();
        for &treasure in treasures {
            equals.entry(self.world().item(treasure).name).or_insert((treasure, 0)).1 += 1;
        }
        turn.say(Line::plain(heading));
        for &(treasure, number) in equals.values().take(MOST_LISTED) {
            let name = prose::counted(self.world(), treasure, number);
            turn.say(Line::plain("  ").and(Role::Treasure, name).hanging(4));
        }
        let more: usize = equals.values().skip(MOST_LISTED).map(|&(_, number)| number).sum();
        if more > 0 {
            turn.remark(format!("  and {more} more"));
        }
    }
}

const NO_TREASURE: &str = "This world has no treasure, so there is only exploring to do.";
