//! What the game is about, and what is left to do.

use super::{Play, prose};
use crate::repl::command::{Outcome, Turn};
use crate::text::english::count;
use crate::text::{Line, Role};
use crate::world::ItemId;

impl Play {
    pub(super) fn intro(&mut self, turn: &mut Turn) -> Outcome {
        turn.reply.lines.extend(prose::opening(self.world()));
        turn.remark(match self.world().treasures().len() {
            _ if self.world().rules().can_win => WON_BY_DEEDS,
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
            _ if self.world().rules().can_win => self.tell_of_endings(left.len(), turn),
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

    /// Their names would give the story away.
    fn tell_of_endings(&self, treasures_left: usize, turn: &mut Turn) {
        turn.say(Line::advice(Role::Plain, WON_BY_DEEDS));
        let endings = self.world().rules().endings().len();
        if endings > 1 {
            turn.say(Line::plain(format!("It has {endings} endings.")));
        }
        if treasures_left > 0 {
            let treasures = count(treasures_left, "treasure");
            turn.say(Line::plain(format!(
                "You have {treasures} left to find, though treasure alone does not win."
            )));
        }
    }

    fn list_treasures(&self, heading: &str, treasures: &[ItemId], turn: &mut Turn) {
        const MOST_LISTED: usize = 20;
        let equals = prose::piles(self.game(), treasures.iter().copied());
        turn.say(Line::plain(heading));
        for &(treasure, number) in equals.iter().take(MOST_LISTED) {
            let name = prose::counted(self.game(), treasure, number);
            turn.say(Line::plain("  ").and(Role::Treasure, name).hanging(4));
        }
        let more: usize = equals.iter().skip(MOST_LISTED).map(|&(_, number)| number).sum();
        if more > 0 {
            turn.remark(format!("  and {more} more"));
        }
    }
}

const WON_BY_DEEDS: &str =
    "This game is won by what you do in the story. If you are at a loss, ask for a `hint`.";
const NO_TREASURE: &str = "This world has no treasure, so there is only exploring to do.";
