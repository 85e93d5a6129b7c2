//! Turns plans into actions, by playing them on the engine.

use super::plan::Leg;
use super::puzzle::{Puzzle, Zone};
use crate::game::{Action, Game};
use crate::prove::replay::{Replay, without_idle_takes};
use crate::prove::{BudgetExhausted, Waypoints};
use crate::world::{NameId, Pathfinder, RoomId};
use foldhash::HashSet;

const LEGS_TO_A_STRETCH: usize = 16;

pub(super) type Walks = Waypoints<Leg, Stretch>;

/// A part of a walk, with all that it depended on besides its legs and the stretches before it.
pub(super) struct Stretch {
    /// The names of the things that it came by, each with whether its plan wanted that.
    offered: Vec<(NameId, bool)>,
    /// The zones with treasure that its plan allowed.
    treasuries: Vec<Zone>,
    end: Replay,
}

/// Plays a copy of a game, picking up the wanted remedies wherever it passes them.
pub(super) struct Walker<'a> {
    puzzle: &'a Puzzle<'a>,
    replay: Replay,
    paths: Pathfinder<'a>,
    wanted: HashSet<NameId>,
    /// The names of the things that it has come by in this stretch.
    offered: HashSet<NameId>,
    start: &'a Game,
}

impl<'a> Walker<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, game: &'a Game, wanted: HashSet<NameId>) -> Self {
        let paths = Pathfinder::new(puzzle.world);
        let mut walker = Self {
            puzzle,
            replay: Replay::new(game),
            paths,
            wanted,
            offered: HashSet::default(),
            start: game,
        };
        walker.take_what_is_wanted();
        let (world, state) = (puzzle.world, walker.game().state());
        if state.has_challenge(world, state.room) && state.is_open(world, state.room) {
            walker.act(Action::Attempt);
        }
        walker
    }

    /// Plays a plan, and then walks on to the `last` room. It collects the plan's treasures and no others.
    pub fn play(puzzle: &'a Puzzle<'a>, game: &'a Game, legs: &[Leg], last: Option<RoomId>) -> Self {
        Self::play_after(&mut Walks::default(), puzzle, game, legs, last)
    }

    /// The same, but what earlier `walks` have played is not played again.
    pub fn play_after(
        walks: &mut Walks,
        puzzle: &'a Puzzle<'a>,
        game: &'a Game,
        legs: &[Leg],
        last: Option<RoomId>,
    ) -> Self {
        let wanted = legs.iter().filter_map(|leg| match *leg {
            Leg::Take { token, .. } => puzzle.remedy_of(token),
            Leg::Enter { .. } => None,
        });
        let wanted: HashSet<_> = wanted.collect();
        let has_treasure = |zone: &Zone| !puzzle.gifts(*zone).is_empty();
        let mut treasuries: Vec<_> = legs.iter().filter_map(Leg::entered).filter(has_treasure).collect();
        treasuries.sort_unstable();
        treasuries.dedup();
        let may_pass = |room| {
            let zone = puzzle.zone_of(room);
            !has_treasure(&zone) || treasuries.binary_search(&zone).is_ok()
        };
        let fits = |known: &Stretch| {
            known.treasuries == treasuries
                && known.offered.iter().all(|(name, was_wanted)| wanted.contains(name) == *was_wanted)
        };

        let mut walker = Self::new(puzzle, game, wanted.clone());
        let stretches = legs.chunks(LEGS_TO_A_STRETCH);
        let (mut trail, known) = walks.follow(stretches.clone(), fits);
        for (name, _) in known.iter().flat_map(|known| &known.offered) {
            walker.wanted.remove(name);
        }
        known.last().into_iter().for_each(|last| walker.replay.clone_from(&last.end));
        for legs in stretches.skip(known.len()) {
            legs.iter().for_each(|&leg| walker.follow(leg, may_pass));
            if legs.len() == LEGS_TO_A_STRETCH {
                walks.add(&mut trail, legs, || Stretch {
                    offered: walker.offered.drain().map(|name| (name, wanted.contains(&name))).collect(),
                    treasuries: treasuries.clone(),
                    end: walker.replay.clone(),
                });
            }
        }
        last.into_iter().for_each(|room| walker.go_to(room, may_pass));
        walker
    }

    fn follow(&mut self, leg: Leg, may_pass: impl Fn(RoomId) -> bool) {
        let (puzzle, state) = (self.puzzle, self.game().state());
        let errand = match leg {
            Leg::Take { token, room } => {
                puzzle.remedy_of(token).filter(|&name| !state.holds(puzzle.world, name)).map(|_| room)
            }
            Leg::Enter { to, .. } => Some(puzzle.room_of(to)).filter(|&room| {
                !puzzle.gifts(to).is_empty() && state.treasures_in(puzzle.world, room).next().is_some()
            }),
        };
        errand.into_iter().for_each(|room| self.go_to(room, &may_pass));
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
        self.offered.extend(self.replay.game().items_here().map(|item| world.item(item).name));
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
