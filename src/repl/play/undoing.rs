//! `undo`, `redo` and `restart`, and taking up another game.

use super::Play;
use super::timeline::{Timeline, Turns};
use crate::game::command_for;
use crate::repl::command::{Outcome, Turn, how_many, refuse};
use crate::text::english::count;

impl Play {
    /// With a number it counts this game's turns, as a hint does, even just after a restore.
    pub(super) fn undo(&mut self, turn: &mut Turn) -> Outcome {
        let step = if turn.words.is_at_break() { Timeline::undo } else { Timeline::undo_in_this_game };
        self.travel(turn, step, "Undone")
    }

    pub(super) fn redo(&mut self, turn: &mut Turn) -> Outcome {
        self.travel(turn, Timeline::redo, "Redone")
    }

    fn travel(&mut self, turn: &mut Turn, step: fn(&mut Timeline) -> bool, done: &str) -> Outcome {
        let wanted = how_many(turn)?;
        let turns = (0..wanted).take_while(|_| step(&mut self.timeline)).count();
        if turns == 0 {
            return refuse(format!("There is nothing to {}.", turn.verb));
        }
        if self.was_replayed {
            self.record_by_replaying(turn.words.rest(), turn);
        }
        turn.remark(format!("{done}: {}.", count(turns, "turn")));
        self.show_room(turn);
        Ok(())
    }

    pub(super) fn restart(&mut self, turn: &mut Turn) -> Outcome {
        self.timeline.replace(Turns::new());
        self.hints = Default::default();
        turn.remark("You start over. If you did not mean to, `undo`.");
        if self.has_rules() {
            self.tell_opening(turn);
        } else {
            self.show_room(turn);
        }
        Ok(())
    }

    pub(super) fn take_up(&mut self, turns: Turns, turn: &mut Turn) {
        let has_set_a_game_aside = self.timeline.replace(turns);
        self.hints = Default::default();
        turn.remark(format!("Restored, {} in.", count(self.timeline.length(), "turn")));
        if has_set_a_game_aside && turn.host.is_interactive {
            turn.remark("To go back to the game that you were playing, `undo`.");
        }
        self.show_room(turn);
    }

    /// A script cannot do what this line did, so it is given the commands that lead to the same game.
    pub(super) fn record_by_replaying(&mut self, rest_of_line: &str, turn: &mut Turn) {
        if turn.host.is_recorded {
            let commands = self.game().actions().map(|action| command_for(self.world(), action));
            turn.reply.on_one_line =
                Some(["restart".into()].into_iter().chain(commands).chain([rest_of_line.into()]).collect());
            self.was_replayed = true;
        }
    }
}
