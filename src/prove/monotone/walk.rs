//! Turns plans into actions, by playing them on the engine.

use super::plan::Leg;
use super::puzzle::Puzzle;
use crate::game::{Action, Game};
use crate::prove::BudgetExhausted;
use crate::prove::replay::{Replay, without_idle_takes};
use crate::world::{NameId, Pathfinder, RoomId};
use foldhash::HashSet;

/// Plays a copy of a game, picking up the wanted remedies wherever it passes them.
pub(super) struct Walker<'a> {
    puzzle: &'a Puzzle<'a>,
    replay: Replay,
    paths: Pathfinder<'a>,
    wanted: HashSet<NameId>,
    start: &'a Game,
}

impl<'a> Walker<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, game: &'a Game, wanted: HashSet<NameId>) -> Self {
        let paths = Pathfinder::new(puzzle.world);
        let mut walker = Self { puzzle, replay: Replay::new(game), paths, wanted, start: game };
        walker.take_what_is_wanted();
        let (world, state) = (puzzle.world, walker.game().state());
        if state.has_challenge(world, state.room) && state.is_open(world, state.room) {
            walker.act(Action::Attempt);
        }
        walker
    }

    /// Plays a plan, and then walks on to the `last` room. It collects the plan's treasures and no others.
    pub fn play(puzzle: &'a Puzzle<'a>, game: &'a Game, legs: &[Leg], last: Option<RoomId>) -> Self {
        let wanted = legs.iter().filter_map(|leg| match *leg {
            Leg::Take { token, .. } => puzzle.remedy_of(token),
            Leg::Enter { .. } => None,
        });
        let mut walker = Self::new(puzzle, game, wanted.collect());
        let planned: HashSet<_> = legs.iter().filter_map(Leg::entered).collect();
        let may_pass =
            |room| puzzle.gifts(puzzle.zone_of(room)).is_empty() || planned.contains(&puzzle.zone_of(room));
        for leg in legs {
            let state = walker.game().state();
            let errand = match *leg {
                Leg::Take { token, room } => {
                    puzzle.remedy_of(token).filter(|&name| !state.holds(puzzle.world, name)).map(|_| room)
                }
                Leg::Enter { to, .. } => Some(puzzle.room_of(to)).filter(|&room| {
                    !puzzle.gifts(to).is_empty() && state.treasures_in(puzzle.world, room).next().is_some()
                }),
            };
            errand.into_iter().for_each(|room| walker.go_to(room, may_pass));
        }
        last.into_iter().for_each(|room| walker.go_to(room, may_pass));
        walker
    }

    pub fn go_to(&mut self, end: RoomId, may_pass: impl Fn(RoomId) -> bool) {
        let (world, state) = (self.puzzle.world, self.replay.game().state());
        let is_open = |room| state.is_open(world, room) && may_pass(room);
        for direction in self
            .paths
            .between(state.room, end, |lock| state.has_remedy(world, lock), is_open)
            .unwrap_or_default()
        {
            self.act(Action::Go(direction));
            self.take_what_is_wanted();
        }
    }

    /// The actions, which must have won. Takes that turned out needless are left out.
    pub fn into_win(self) -> Result<Vec<Action>, BudgetExhausted> {
        Ok(without_idle_takes(self.start, self.replay.into_win()?))
    }

    pub fn game(&self) -> &Game {
        self.replay.game()
    }

    pub fn into_actions(self) -> Result<Vec<Action>, BudgetExhausted> {
        self.replay.into_actions()
    }

    fn take_what_is_wanted(&mut self) {
        let world = self.puzzle.world;
        let wanted: Vec<_> = self
            .replay
            .game()
            .items_here()
            .filter(|&item| self.wanted.remove(&world.item(item).name))
            .collect();
        wanted.into_iter().for_each(|item| self.act(Action::Take(item)));
    }

    /// Any patrol in a monotone world can be dodged.
    pub fn act(&mut self, action: Action) {
        self.replay.dodge(action);
        self.replay.act(action.into());
    }
}
