//! A game in turns, with undo, redo and restart. A turn is what one command did.

use super::Play;
use crate::game::{Action, Event, Game};
use crate::repl::command::{Outcome, Turn, how_many, refuse};
use crate::text::english::count;

pub(super) struct Timeline {
    game: Game,
    /// How many actions had been played at the end of each turn.
    turn_ends: Vec<usize>,
    undone: Vec<Vec<Action>>,
    /// The game before a restart, which undo can return to.
    abandoned: Option<Box<Self>>,
}

impl Timeline {
    pub fn new(game: Game) -> Self {
        Self { game, turn_ends: Vec::new(), undone: Vec::new(), abandoned: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn act(&mut self, action: Action) -> Vec<Event> {
        self.game.act(action)
    }

    /// Counts what was done since the last call as one turn, if anything was.
    pub fn end_turn(&mut self) {
        if self.game.actions().len() > self.turn_ends.last().copied().unwrap_or(0) {
            self.turn_ends.push(self.game.actions().len());
            self.undone.clear();
        }
    }

    pub fn turn_ends(&self) -> &[usize] {
        &self.turn_ends
    }

    /// How many turns must be undone to get back to at most so many actions.
    pub fn turns_since(&self, actions: usize) -> usize {
        self.turn_ends.len() - self.turn_ends.partition_point(|&end| end <= actions)
    }

    fn undo(&mut self) -> bool {
        if self.turn_ends.pop().is_some() {
            self.undone.push(self.game.rewind(self.turn_ends.last().copied().unwrap_or(0)));
            return true;
        }
        self.abandoned.take().map(|abandoned| *self = *abandoned).is_some()
    }

    fn redo(&mut self) -> bool {
        let Some(actions) = self.undone.pop() else { return false };
        actions.into_iter().for_each(|action| _ = self.game.act(action));
        self.turn_ends.push(self.game.actions().len());
        true
    }

    fn restart(&mut self) {
        if !self.turn_ends.is_empty() {
            let mut fresh = self.game.clone();
            fresh.rewind(0);
            let mut abandoned = std::mem::replace(self, Self::new(fresh));
            abandoned.abandoned = None;
            self.abandoned = Some(Box::new(abandoned));
        }
    }
}

impl Play {
    pub(super) fn undo(&mut self, turn: &mut Turn) -> Outcome {
        self.travel(turn, Timeline::undo, "Undone")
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
        turn.remark(format!("{done}: {}.", count(turns, "turn")));
        self.show_room(turn);
        Ok(())
    }

    pub(super) fn restart(&mut self, turn: &mut Turn) -> Outcome {
        self.timeline.restart();
        self.hints = Default::default();
        turn.remark("You start over. If you did not mean to, `undo`.");
        self.show_room(turn);
        Ok(())
    }
}
