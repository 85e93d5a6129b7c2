//! The prover: whether a game can be won, whether a player can get stuck, and why.
//! It answers in data, never in words, and every answer is exact or unknown.

mod blame;
mod budget;
mod certainties;
mod dead_end;
mod dominators;
mod estimate;
mod exact;
mod flood;

mod formula;
mod hint;
mod holdings;
mod lessons;
mod obstruction;
mod order;
mod plan;
mod puzzle;
mod search;
mod shortest;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod walk;
mod way;
mod zones;

pub(crate) use blame::{Cause, DeadEnd};
pub use budget::Budget;
pub(crate) use budget::{Allowance, Spent, Watcher};
pub(crate) use hint::{Aim, Errand, Hint, hint};
pub(crate) use obstruction::{Dilemma, Obstruction, Placed};
pub(crate) use order::{Deed, MOST_DEEDS, Order, Standing};
pub(crate) use puzzle::Exit;
pub(crate) use walk::{perform, remedied_by};
pub(crate) use way::Way;

use crate::game::{Action, Game, moves_in};
use crate::world::{Kind, NameId, ObstacleId, RoomId};
use blame::Trail;
use exact::{Space, Stakes};
use fixedbitset::FixedBitSet;
use flood::Flood;
use holdings::Holdings;
use plan::{Leg, Plan};
use puzzle::{Puzzle, Zone};
use search::Search;
use std::cell::{RefCell, RefMut};
use survey::Quest;
use walk::Walker;

pub(crate) enum Winnable {
    Yes(Proof),
    No(Reason),
    Unknown,
}

/// A winning play in brief. Its moves are worked out only when they are asked for.
pub(crate) struct Proof(Plan);

pub(crate) enum Reason {
    NoTreasure,
    Obstructed(Obstruction),
    Dilemma(Dilemma),
    /// It could be won if nothing were used up and no patrol walked. If one patrol, or the guards
    /// that share one remedy, are to blame, these are they.
    Hindered(Vec<ObstacleId>),
    /// The player has no health left.
    Dead,
}

/// Answers questions about one game, as it stands.
pub(crate) struct Prover<'a> {
    game: &'a Game,
    puzzle: Puzzle<'a>,
    flood: Flood,
    /// The obstacles that are neither overcome nor supposed away.
    standing: FixedBitSet,
    /// The puzzle is kinder than this world, so only its "no" can be believed.
    is_delicate: bool,
    space: RefCell<Option<Space<'a>>>,
}

impl<'a> Prover<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self::granting(game, &|_| false)
    }

    /// Asks what would be so if the player carried these remedies too.
    pub fn granting(game: &'a Game, granted: &dyn Fn(NameId) -> bool) -> Self {
        let (world, state) = (&**game.world(), game.state());
        let is_standing = |&obstacle: &ObstacleId| {
            let details = world.obstacle(obstacle);
            let has_no_remedy = details.kind == Kind::Patrol && world.remedy(obstacle).is_empty();
            !state.cleared.contains(&obstacle) && (has_no_remedy || !granted(details.remedy))
        };
        let mut standing = FixedBitSet::with_capacity(world.all_obstacles().len());
        standing.extend(world.all_obstacles().filter(is_standing).map(ObstacleId::index));
        let puzzle = Puzzle::new(world, state, &standing);
        let flood = Flood::new(&puzzle, puzzle.start, Holdings::none(&puzzle));
        let is_delicate = Stakes::are_delicate(world, state, &standing);
        Self { game, puzzle, flood, standing, is_delicate, space: RefCell::default() }
    }

    /// A challenge that is under way counts as not yet begun.
    pub fn winnable(&self, budget: &mut Budget) -> Winnable {
        let puzzle = &self.puzzle;
        if puzzle.world.treasures().len() == 0 {
            return Winnable::No(Reason::NoTreasure);
        }
        if self.game.is_lost() {
            return Winnable::No(Reason::Dead);
        }
        if let Some(obstruction) = Obstruction::left_by(puzzle, &self.flood) {
            return Winnable::No(Reason::Obstructed(obstruction));
        }
        let (mut search, mut held) = (Search::new(puzzle), Holdings::none(puzzle));
        let proof = match search.run(puzzle.start, &mut held, Quest::WIN, budget) {
            Ok(Some(route)) => Proof(search.plan(&route, &mut held, Quest::WIN)),
            Ok(None) => return Winnable::No(Reason::Dilemma(Dilemma::from_best_try(&mut search))),
            Err(Spent) => return Winnable::Unknown,
        };
        match self.is_delicate.then(|| Ok(self.space(budget)?.can_be_won())) {
            None | Some(Ok(true)) => Winnable::Yes(proof),
            Some(Ok(false)) => {
                Winnable::No(Reason::Hindered(self.hindrance(|space| space.can_be_won(), budget)))
            }
            Some(Err(Spent)) => Winnable::Unknown,
        }
    }

    /// Only a game that can be won has dead ends, hence the proof.
    pub fn dead_ends(&self, _winnable: &Proof, budget: &mut Budget) -> Result<Vec<DeadEnd>, Spent> {
        const MOST_REPLAYED: usize = 10;
        if !self.is_delicate {
            let mut found = dead_end::dead_ends(&mut Search::new(&self.puzzle), &self.flood, budget)?;
            if found.is_empty() || !self.puzzle.has_treasure_in_the_dark() {
                return Ok(found);
            }
            found.truncate(MOST_REPLAYED);
            found.retain(|dead_end| self.is_borne_out(dead_end, budget));
            if !found.is_empty() {
                return Ok(found);
            }
        }
        let mut found = self.space(budget)?.dead_ends(&self.puzzle, budget)?;
        for dead_end in found.iter_mut().filter(|dead_end| matches!(dead_end.cause, Cause::Untold)) {
            let Ok(way) = self.way_into(dead_end, budget) else { continue };
            if let Winnable::No(reason) = Prover::new(&self.game.after(&way)).winnable(budget) {
                dead_end.cause = Cause::Unwinnable(Box::new(reason));
            }
        }
        Ok(found)
    }

    /// This and the walkthroughs are evidence for what is proved already, so they have a budget of their own.
    pub fn way_into(&self, dead_end: &DeadEnd, budget: &mut Budget) -> Result<Vec<Action>, Spent> {
        match &dead_end.trail {
            Trail::Legs(legs) => {
                Ok(Walker::play(&self.puzzle, self.game, legs, Some(dead_end.room))
                    .ending_with(dead_end.action))
            }
            Trail::Blunder(blunder) => {
                budget.free_of_charge(|budget| self.explored().way_into(self.game, *blunder, budget))
            }
        }
    }

    /// A winning play, made as short as a little work can make it.
    pub fn walkthrough(&self, proof: &Proof, budget: &mut Budget) -> Result<Vec<Action>, Spent> {
        const STEPS_TO_SHORTEN: u64 = 2_000_000;
        if self.is_delicate {
            return budget.free_of_charge(|budget| self.explored().walkthrough(self.game, budget));
        }
        budget.at_most(STEPS_TO_SHORTEN, |budget| Ok(self.shortest(proof, budget)?.0))
    }

    /// The shortest winning play found, and whether it is proved that none is shorter.
    pub fn shortest(&self, proof: &Proof, budget: &mut Budget) -> Result<(Vec<Action>, bool), Spent> {
        let (puzzle, world) = (&self.puzzle, self.puzzle.world);
        let known = match self.is_delicate {
            true => self.walkthrough(proof, budget)?,
            false => Walker::play(puzzle, self.game, &proof.0.legs, None).into_win(),
        };
        let walk_through = |rooms: Vec<RoomId>| {
            let remedies = world.all_obstacles().map(|obstacle| world.obstacle(obstacle).remedy);
            let wanted = remedies.filter(|&remedy| puzzle.token_of(remedy).is_some());
            let mut walker = Walker::new(puzzle, self.game, wanted.collect());
            rooms.into_iter().for_each(|room| walker.go_to(room, |_| true));
            walker.into_win()
        };
        let shorter = match self.is_delicate {
            true => self.explored().shortest(self.game, moves_in(&known), budget),
            false => shortest::calls(puzzle, &self.flood, moves_in(&known), budget)
                .map(|rooms| rooms.map(walk_through)),
        };
        Ok(match shorter {
            Ok(shorter) => (shorter.unwrap_or(known), true),
            Err(Spent) => (known, false),
        })
    }

    /// Tells whether the proof relies on getting past an obstacle, patrols aside.
    pub fn passes(&self, proof: &Proof) -> impl Fn(ObstacleId) -> bool + use<'_, 'a> {
        let mut entered = FixedBitSet::with_capacity(self.puzzle.zone_count());
        entered
            .extend(proof.0.legs.iter().filter_map(Leg::entered).chain([self.puzzle.start]).map(Zone::index));
        move |obstacle| self.puzzle.zone_behind(obstacle).is_some_and(|zone| entered.contains(zone.index()))
    }

    /// The guards that one winning play leaves standing.
    pub fn bypassed(&self, proof: &Proof, budget: &mut Budget) -> Vec<ObstacleId> {
        let passes = self.passes(proof);
        let mut bypassed: Vec<_> = self.puzzle.world.obstacles().filter(|&guard| !passes(guard)).collect();
        if self.is_delicate && !bypassed.is_empty() {
            const MOST_STEPS: u64 = 20_000_000;
            let actions = budget.at_most(MOST_STEPS, |budget| self.explored().walkthrough(self.game, budget));
            let Ok(game) = actions.map(|actions| self.game.after(&actions)) else { return Vec::new() };
            bypassed.retain(|guard| !game.state().cleared.contains(guard));
        }
        bypassed
    }

    fn space(&self, budget: &mut Budget) -> Result<RefMut<'_, Space<'a>>, Spent> {
        if self.space.borrow().is_none() {
            let stakes = Stakes::new(self.puzzle.world, self.puzzle.state, self.standing.clone());
            self.space.replace(Some(Space::explore(stakes, budget)?));
        }
        Ok(self.explored())
    }

    fn explored(&self) -> RefMut<'_, Space<'a>> {
        RefMut::map(self.space.borrow_mut(), |space| {
            space.as_mut().expect("a proof or a dead end came from it")
        })
    }

    /// Supposes away each patrol, and each set of guards that share a used-up remedy, in turn.
    fn hindrance(&self, is_cured: impl Fn(&Space) -> bool, budget: &mut Budget) -> Vec<ObstacleId> {
        let (world, state) = (self.puzzle.world, self.puzzle.state);
        let mut suspects: indexmap::IndexMap<_, Vec<_>> = indexmap::IndexMap::new();
        for obstacle in self.standing.ones().map(ObstacleId::new) {
            let details = world.obstacle(obstacle);
            if details.kind == Kind::Patrol || world.uses_up(obstacle) {
                suspects
                    .entry((details.remedy, (details.kind == Kind::Patrol).then_some(obstacle)))
                    .or_default()
                    .push(obstacle);
            }
        }
        let is_to_blame = |suspects: &Vec<ObstacleId>| {
            if budget.left() == 0 {
                return false;
            }
            let mut standing = self.standing.clone();
            suspects.iter().for_each(|suspect| standing.remove(suspect.index()));
            Space::explore(Stakes::new(world, state, standing), budget).is_ok_and(|space| is_cured(&space))
        };
        let mut suspects: Vec<_> = suspects.into_values().collect();
        suspects.sort_by_key(|suspects| std::cmp::Reverse(suspects.len()));
        suspects.into_iter().find(is_to_blame).unwrap_or_default()
    }

    fn is_borne_out(&self, dead_end: &DeadEnd, budget: &mut Budget) -> bool {
        let Ok(way) = self.way_into(dead_end, budget) else { return false };
        let game = self.game.after(&way);
        matches!(Prover::new(&game).winnable(budget), Winnable::No(_))
    }

    /// The rooms to which exits lead from here, whatever the obstacles.
    pub fn connected_rooms(&self) -> FixedBitSet {
        let rooms = self.puzzle.world.rooms();
        let mut connected = FixedBitSet::with_capacity(rooms.len());
        connected.extend(rooms.filter(|&room| self.puzzle.is_connected(room)).map(RoomId::index));
        connected
    }

    /// Whether a player might be stopped by this obstacle, patrols aside. `false` is certain.
    pub fn may_meet(&self, obstacle: ObstacleId) -> bool {
        self.puzzle.zone_behind(obstacle).is_some_and(|zone| self.flood.seen.contains(zone.index()))
    }

    /// Whether a player might get into this room. `false` is certain.
    pub fn may_enter(&self, room: RoomId) -> bool {
        self.flood.reaches(self.puzzle.zone_of(room))
    }

    /// Whether a player might get hold of this remedy. `false` is certain.
    pub fn may_obtain(&self, remedy: NameId) -> bool {
        self.puzzle.token_of(remedy).is_none_or(|token| self.flood.held.has(token))
    }
}
