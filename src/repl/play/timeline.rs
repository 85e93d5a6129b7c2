//! A game in turns, with undo and redo. A turn is what one command did.
//! A restart or a restore puts another game in this one's place, and can be undone too.

use crate::game::{Action, Event, Game};

/// A whole game, as the actions of each turn.
pub(super) type Turns = Vec<Vec<Action>>;

#[derive(Clone)]
pub(super) struct Timeline {
    game: Game,
    /// How many actions had been played at the end of each turn.
    turn_ends: Vec<usize>,
    undone: Vec<Undone>,
    /// The games that gave way to this one, the latest last.
    replaced: Vec<Replaced>,
}

#[derive(Clone)]
enum Undone {
    Turn(Vec<Action>),
    /// A restart or a restore, with the game that it had brought in.
    Replacement(Turns),
}

#[derive(Clone)]
struct Replaced {
    turns: Turns,
    /// Undo goes back to this game once its successor is down to so many turns.
    returns_at: usize,
}

impl Timeline {
    pub fn new(game: Game) -> Self {
        Self { game, turn_ends: Vec::new(), undone: Vec::new(), replaced: Vec::new() }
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

    /// How many turns have been played.
    pub fn length(&self) -> usize {
        self.turn_ends.len()
    }

    pub fn turns(&self) -> Turns {
        let mut actions = self.game.actions();
        let starts = [0].iter().chain(&self.turn_ends);
        starts.zip(&self.turn_ends).map(|(start, end)| actions.by_ref().take(end - start).collect()).collect()
    }

    /// How many turns must be undone to get back to at most so many actions.
    pub fn turns_since(&self, actions: usize) -> usize {
        self.length() - self.turn_ends.partition_point(|&end| end <= actions)
    }

    /// Puts another game in this one's place. Returns whether there was anything to set aside for undo.
    pub fn replace(&mut self, turns: Turns) -> bool {
        if turns == self.turns() {
            return false;
        }
        self.undone.clear();
        self.bring_in(turns)
    }

    /// Takes back the latest step, be it a turn, a restart or a restore.
    pub fn undo(&mut self) -> bool {
        let length = self.length();
        let Some(replaced) = self.replaced.pop_if(|replaced| replaced.returns_at == length) else {
            return self.undo_turn();
        };
        let successor = self.exchange(replaced.turns);
        self.undone.push(Undone::Replacement(successor));
        true
    }

    /// Goes back through the turns of a restored game, and leaves it only from its start.
    pub fn undo_in_this_game(&mut self) -> bool {
        self.undo_turn() || self.undo()
    }

    pub fn redo(&mut self) -> bool {
        match self.undone.pop() {
            Some(Undone::Turn(actions)) => self.play(actions),
            Some(Undone::Replacement(turns)) => _ = self.bring_in(turns),
            None => return false,
        }
        true
    }

    fn undo_turn(&mut self) -> bool {
        if self.turn_ends.pop().is_none() {
            return false;
        }
        self.undone.push(Undone::Turn(self.game.rewind(self.turn_ends.last().copied().unwrap_or(0))));
        if let Some(replaced) = self.replaced.last_mut() {
            replaced.returns_at = replaced.returns_at.min(self.turn_ends.len());
        }
        true
    }

    fn bring_in(&mut self, turns: Turns) -> bool {
        let old = self.exchange(turns);
        let is_worth_keeping = !old.is_empty();
        if is_worth_keeping {
            self.replaced.push(Replaced { turns: old, returns_at: self.length() });
        }
        is_worth_keeping
    }

    /// Plays these turns from the start, and returns those that had been played.
    fn exchange(&mut self, turns: Turns) -> Turns {
        let old = self.turns();
        self.game.rewind(0);
        self.turn_ends.clear();
        turns.into_iter().for_each(|actions| self.play(actions));
        old
    }

    fn play(&mut self, actions: Vec<Action>) {
        actions.into_iter().for_each(|action| _ = self.game.act(action));
        self.turn_ends.push(self.game.actions().len());
    }
}
