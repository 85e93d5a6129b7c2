//! The engine: an action goes in and events come out. Knows no file, no words and no terminal.

mod authored;
mod change;
mod command;
mod conditions;
mod events;
mod floor;
mod inventory;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod tree;
mod two_words;

pub(crate) use command::command_for;
pub(crate) use conditions::{Hitch, comes_up};
pub use events::{Action, Event};
pub(crate) use events::{moves_in, rules_fired};
pub(crate) use state::State;

use crate::arcade::{Answer, ChallengeState};
use crate::world::{EndingId, ItemId, ObstacleId, RoomId, World};
use change::Change;
use rules::Transition;
use std::sync::Arc;

/// An action that changed something, and what it changed.
#[derive(Clone, Debug)]
struct HistoryEntry {
    action: Action,
    changes: Vec<Change>,
}

/// Some events of one turn, and the game as they left it.
pub(crate) struct Stage {
    pub game: Game,
    pub events: Vec<Event>,
}

/// One play of a world, with all of its history.
#[derive(Clone, Debug)]
pub struct Game {
    world: Arc<World>,
    state: State,
    history: Vec<HistoryEntry>,
}

impl Game {
    /// Starts in the first room. A world whose only treasure lies unguarded there is won already.
    pub fn new(world: Arc<World>) -> Self {
        Self::begin(world).0
    }

    /// Also returns what happens before the first action.
    pub(crate) fn begin(world: Arc<World>) -> (Self, Vec<Event>) {
        let mut state = State::new(&world);
        let mut transition = Transition::new(&world, &mut state);
        transition.begin_game();
        let events = transition.events;
        (Self { world, state, history: Vec::new() }, events)
    }

    /// The stages of what happens before the first action.
    pub(crate) fn opening(world: &Arc<World>) -> Vec<Stage> {
        Self::new(Arc::clone(world)).stages_of(Action::Begin)
    }

    /// Carries out an action. Once the game is won or lost, nothing more happens.
    pub fn act(&mut self, action: Action) -> Vec<Event> {
        let mut transition = Transition::new(&self.world, &mut self.state);
        transition.act(action);
        let Transition { events, changes, .. } = transition;
        if !changes.is_empty() {
            self.history.push(HistoryEntry { action, changes });
        }
        events
    }

    /// What an action would bring about, cut where an author's rule takes over. The game itself is left as it is.
    pub(crate) fn stages_of(&self, action: Action) -> Vec<Stage> {
        let mut state = self.state.clone();
        let mut transition =
            Transition { stages: Some(Vec::new()), ..Transition::new(&self.world, &mut state) };
        transition.act(action);
        // There is always a last stage, since a rule's effects can change the state without any event.
        let last = (transition.state.clone(), transition.events.len());
        let (events, mut told) = (transition.events, 0);
        let stage = |(state, end): (State, usize)| Stage {
            game: Self { world: Arc::clone(&self.world), state, history: Vec::new() },
            events: events[std::mem::replace(&mut told, end)..end].to_vec(),
        };
        transition.stages.into_iter().flatten().chain([last]).map(stage).collect()
    }

    /// Takes back the last action that changed anything, and returns it.
    pub fn undo(&mut self) -> Option<Action> {
        let entry = self.history.pop()?;
        for change in entry.changes.iter().rev() {
            self.state.revert(&self.world, change);
        }
        Some(entry.action)
    }

    /// The world that is being played.
    pub fn world(&self) -> &Arc<World> {
        &self.world
    }

    /// Where the player stands.
    pub fn room(&self) -> RoomId {
        self.state.room
    }

    /// What can be taken here, which in the dark is nothing.
    pub fn items_here(&self) -> impl Iterator<Item = ItemId> {
        self.state.items_seen_in(&self.world, self.state.room)
    }

    /// What is carried, sorted by name without regard to case or a leading article.
    pub fn inventory(&self) -> impl Iterator<Item = ItemId> {
        self.state.inventory.groups().flatten().copied()
    }

    /// Whether every treasure has been collected, or a rule has given the win.
    pub fn is_won(&self) -> bool {
        self.state.is_won(&self.world)
    }

    /// Whether the player has run out of health, or a rule has ended the game in a loss.
    pub fn is_lost(&self) -> bool {
        self.state.is_lost(&self.world)
    }

    /// How an author's rule has ended the game, if one has.
    pub fn ending(&self) -> Option<EndingId> {
        self.state.ending
    }

    /// The player's points, in a world that has health.
    pub fn health(&self) -> Option<u32> {
        self.state.health(&self.world)
    }

    /// Whether the player lacks the light to see this room's description and items.
    pub fn is_dark(&self) -> bool {
        self.state.is_dark(&self.world, self.state.room)
    }

    /// The obstacle whose challenge is being played. It leaves only [`Action::Answer`] and [`Action::GiveUp`].
    pub fn challenge(&self) -> Option<ObstacleId> {
        self.challenge_state().map(|(obstacle, _)| obstacle)
    }

    /// Reads a typed move in the challenge that is being played, such as `11,11` or `left`.
    pub fn answer(&self, line: &str) -> Option<Answer> {
        self.challenge_state()?.1.parse(line).ok()
    }

    pub(crate) fn ending_name(&self) -> Option<&str> {
        self.world.rules().ending(self.ending()?).name.as_deref()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.state.is_over(&self.world)
    }

    /// The challenge that is being played, and its obstacle.
    pub(crate) fn challenge_state(&self) -> Option<(ObstacleId, &ChallengeState)> {
        self.state.contest.as_deref().map(|contest| (contest.obstacle, &contest.attempt))
    }

    /// A copy on which these actions have been played.
    pub(crate) fn after(&self, actions: &[Action]) -> Self {
        let mut game = self.clone();
        actions.iter().for_each(|&action| _ = game.act(action));
        game
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// The actions that led here, leaving out those that changed nothing.
    pub(crate) fn actions(&self) -> impl ExactSizeIterator<Item = Action> {
        self.history.iter().map(|entry| entry.action)
    }

    /// For a copy that plays far ahead and will never undo.
    pub(crate) fn forget_history(&mut self) {
        self.history.clear();
    }

    /// Undoes all but the first `kept` actions, and returns the rest in the order of play.
    pub(crate) fn rewind(&mut self, kept: usize) -> Vec<Action> {
        let mut undone: Vec<_> = (kept..self.history.len()).filter_map(|_| self.undo()).collect();
        undone.reverse();
        undone
    }
}
