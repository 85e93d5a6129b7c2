//! The fast prover, for worlds in which holding more never hurts and the time does not matter.
//!
//! Of any other world it sees an over-approximation, with no patrols and nothing used up. There its "no" still
//! holds, and its reasons and lower bounds still serve.

mod blame;
mod certainties;
mod dead_end;
mod dominators;
mod estimate;
mod flood;
mod formula;
mod holdings;
mod nogoods;
mod obstruction;
mod plan;
mod puzzle;
mod search;
mod shortest;
mod survey;
#[cfg(test)]
mod tests;
mod walk;
mod way;

pub(crate) use obstruction::{Dilemma, Obstruction, Placed};
pub(super) use plan::{Leg, Plan};

use super::{Budget, BudgetExhausted, DeadEnd, Reason};
use crate::game::{Action, Game, moves_in};
use crate::lower::{Meaning, Task, Valuation};
use crate::world::{NameId, ObstacleId, RoomId};
use estimate::Estimate;
use fixedbitset::FixedBitSet;
use flood::Flood;
use holdings::Holdings;
use puzzle::{Puzzle, Token, Zone};
use search::Search;
use std::cell::RefCell;
use survey::Quest;
use walk::{Walker, Walks};

pub(super) struct Monotone<'a> {
    game: &'a Game,
    puzzle: Puzzle<'a>,
    flood: Flood,
    walks: RefCell<Walks>,
}

impl<'a> Monotone<'a> {
    /// Only the `standing` obstacles count.
    pub fn new(game: &'a Game, standing: &FixedBitSet) -> Self {
        let puzzle = Puzzle::new(game.world(), game.state(), standing);
        let flood = Flood::new(&puzzle, puzzle.start, Holdings::none(&puzzle));
        Self { game, puzzle, flood, walks: RefCell::default() }
    }

    pub fn remember_walks(&mut self) {
        self.walks = Walks::kept().into();
    }

    /// A plan that wins, or why none does.
    pub fn plan(&self, budget: &mut Budget) -> Result<Result<Plan, Reason>, BudgetExhausted> {
        let puzzle = &self.puzzle;
        if let Some(obstruction) = Obstruction::left_by(puzzle, &self.flood) {
            return Ok(Err(Reason::Obstructed(obstruction)));
        }
        let (mut search, mut held) = (Search::new(puzzle), Holdings::none(puzzle));
        Ok(match search.run(puzzle.start, &mut held, Quest::WIN, budget)? {
            Some(route) => Ok(search.plan(&route, &mut held, Quest::WIN)),
            None => Err(Reason::Dilemma(Dilemma::from_best_try(&mut search))),
        })
    }

    pub fn dead_ends(&self, budget: &mut Budget) -> Result<Vec<DeadEnd>, BudgetExhausted> {
        dead_end::dead_ends(&mut Search::new(&self.puzzle), &self.flood, budget)
    }

    /// Here a player with the light may pass by a treasure in the dark, which the rules do not allow.
    /// So a dead end that it finds in such a world may not be one.
    pub fn has_treasure_in_the_dark(&self) -> bool {
        self.puzzle.has_treasure_in_the_dark()
    }

    #[cfg(test)]
    pub fn has_one_way_exits(&self) -> bool {
        !self.puzzle.landings.is_disjoint(&self.flood.reached)
    }

    pub fn way_into(&self, dead_end: &DeadEnd, legs: &[Leg]) -> Result<Vec<Action>, BudgetExhausted> {
        let mut walker = Walker::play(&self.puzzle, self.game, legs, Some(dead_end.room));
        walker.act(dead_end.action);
        walker.into_actions()
    }

    /// The shortest win found, and whether it is proved that none is shorter. Waits for patrols are not counted.
    pub fn shortest(&self, plan: &Plan, budget: &mut Budget) -> Result<(Vec<Action>, bool), BudgetExhausted> {
        let (puzzle, world) = (&self.puzzle, self.puzzle.world);
        let known = Walker::play(puzzle, self.game, &plan.legs, None).into_win()?;
        let rooms = match shortest::calls(puzzle, &self.flood, moves_in(&known), budget) {
            Ok(Some(rooms)) => rooms,
            Ok(None) => return Ok((known, true)),
            Err(BudgetExhausted) => return Ok((known, false)),
        };
        let remedies = world.all_obstacles().map(|obstacle| world.obstacle(obstacle).remedy);
        let wanted = remedies.filter(|&remedy| puzzle.token_of(remedy).is_some());
        let mut walker = Walker::new(puzzle, self.game, wanted.collect());
        rooms.into_iter().for_each(|room| walker.go_to(room, |_| true));
        Ok((walker.into_win()?, true))
    }

    /// A lower bound on the moves that are left to a win, from any state of a task for this game.
    pub fn moves_left<'t>(
        &'t self,
        task: &'t Task,
        budget: &mut Budget,
    ) -> Result<impl FnMut(&Valuation) -> u64 + use<'t, 'a>, BudgetExhausted> {
        let mut estimate = Estimate::new(&self.puzzle, &self.flood, budget)?;
        let mut held = FixedBitSet::with_capacity(self.puzzle.token_count());
        Ok(move |values: &Valuation| {
            held.clear();
            held.extend(self.tokens_gained(task, values).map(Token::index));
            estimate.moves_left(values.room(), &held).into()
        })
    }

    /// What would still cut off a treasure from a player who came to a room with all that they had ever held.
    pub fn obstruction_from(&self, task: &Task, values: &Valuation, room: RoomId) -> Option<Obstruction> {
        let mut held = Holdings::none(&self.puzzle);
        held.gain_all(self.tokens_gained(task, values));
        Obstruction::find(&self.puzzle, self.puzzle.zone_of(room), held)
    }

    /// Tells whether a plan relies on getting past an obstacle, patrols aside.
    pub fn passes(&self, plan: &Plan) -> impl Fn(ObstacleId) -> bool + use<'_, 'a> {
        let mut entered = FixedBitSet::with_capacity(self.puzzle.zone_count());
        entered.extend(plan.legs.iter().filter_map(Leg::entered).chain([self.puzzle.start]).map(Zone::index));
        move |obstacle| self.puzzle.zone_behind(obstacle).is_some_and(|zone| entered.contains(zone.index()))
    }

    pub fn connected_rooms(&self) -> FixedBitSet {
        let rooms = self.puzzle.world.rooms();
        let mut connected = FixedBitSet::with_capacity(rooms.len());
        connected.extend(rooms.filter(|&room| self.puzzle.is_connected(room)).map(RoomId::index));
        connected
    }

    pub fn may_meet(&self, obstacle: ObstacleId) -> bool {
        self.puzzle.zone_behind(obstacle).is_some_and(|zone| self.flood.seen.contains(zone.index()))
    }

    pub fn may_enter(&self, room: RoomId) -> bool {
        self.flood.reaches(self.puzzle.zone_of(room))
    }

    pub fn may_obtain(&self, remedy: NameId) -> bool {
        self.puzzle.token_of(remedy).is_none_or(|token| self.flood.held.has(token))
    }

    /// Those that a player has gained by a state, whether or not they have been spent since.
    fn tokens_gained(&self, task: &Task, values: &Valuation) -> impl Iterator<Item = Token> {
        let puzzle = &self.puzzle;
        let changed = task.variables.iter().filter(|&(id, _)| values[id] != task.initial[id]);
        changed.flat_map(move |(_, variable)| {
            let (token, gifts) = match variable.meaning {
                Meaning::Held(name) | Meaning::Lying(name, _) => (puzzle.token_of(name), &[][..]),
                Meaning::Collected(room) => (None, puzzle.gifts(puzzle.contents_of(room))),
                _ => (None, &[][..]),
            };
            token.into_iter().chain(gifts.iter().copied())
        })
    }
}
