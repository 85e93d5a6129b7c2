//! The one interface to the provers: whether a game can be won, whether a player can get stuck, how to get
//! somewhere, and why not. It answers in data, never in words, and every answer is proved or unknown.

mod authored;
mod budget;
mod explain;
mod general;
mod goal;
mod hint;
mod large;
mod method;
mod monotone;
mod order;
mod planner;
mod relax;
mod replay;
mod reversible;
mod search;
mod shortest;
mod symbolic;
mod table;
#[cfg(test)]
mod tests;
mod waypoints;
mod zones;

pub(crate) use authored::{Query, needs_luck};
pub use budget::Budget;
pub(crate) use budget::{Allowance, BudgetExhausted, Watcher};
pub(crate) use explain::{Cause, DeadEnd, Need, Needer, Reason, Shortfall, Want};
pub(crate) use goal::{Goal, Way};
pub(crate) use hint::{Aim, Errand, Hint, hint};
pub(crate) use monotone::{Dilemma, Obstruction, Placed};
pub(crate) use order::{MOST_MILESTONES, Milestone, PuzzleOrder, Standing};
pub(crate) use replay::{perform, remedied_by};
pub(crate) use symbolic::Sightings;
pub(crate) use waypoints::Waypoints;

use crate::game::{Action, Game};
use crate::lower::{Scope, Valuation};
use crate::world::rules::Effect;
use crate::world::{Direction, Kind, NameId, ObstacleId, RoomId, World};
use explain::Witness;
use fixedbitset::FixedBitSet;
use general::{General, shortened};
use indexmap::IndexMap;
use method::Method;
use monotone::{Monotone, Plan};
use replay::without_idle_takes;
use search::{Bounds, Search};
use std::cell::{RefCell, RefMut};

/// An exit, by the room that it leaves.
pub(crate) type Exit = (RoomId, Direction);

pub(crate) enum Winnable {
    Yes(Proof),
    No(Reason),
    Unknown,
}

/// That a game can be won.
pub(crate) struct Proof {
    /// The monotone prover's. Its moves are worked out only when they are asked for.
    plan: Option<Plan>,
    /// Where that is not to be trusted: a win that the general methods found.
    path: Option<search::Path>,
    /// In a large game, in the place of both: a win that the engine has played.
    play: Option<Vec<Action>>,
}

/// Answers questions about one game, as it stands. A challenge that is under way counts as not yet begun.
pub(crate) struct Prover<'a> {
    game: &'a Game,
    /// The obstacles that are neither overcome nor supposed away.
    standing: FixedBitSet,
    method: Method,
    scope: Scope,
    /// `None` in a world with rules, of which it would see no over-approximation.
    monotone: Option<Monotone<'a>>,
    /// Made when it is first needed.
    general: RefCell<Option<General<'a>>>,
}

impl<'a> Prover<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self::with_obstacles(game, Scope::standing_in(game.world(), game.state()))
    }

    /// For the verdicts on a world, from a new game. They range over the luck before the first command too.
    pub fn from_the_start(game: &'a Game) -> Self {
        if !game.world().rules().are_in_use {
            return Self::new(game);
        }
        let scope = Scope::from_the_start(game.world(), game.state());
        Self { scope: scope.clone(), ..Self::with_obstacles(game, scope.standing) }
    }

    /// Asks what would be so if the player carried these remedies too.
    pub fn granting(game: &'a Game, granted: &dyn Fn(NameId) -> bool) -> Self {
        let world = game.world();
        let mut standing = Scope::standing_in(world, game.state());
        for obstacle in world.all_obstacles() {
            let details = world.obstacle(obstacle);
            let has_no_remedy = details.kind == Kind::Patrol && world.remedy(obstacle).is_empty();
            if !has_no_remedy && granted(details.remedy) {
                standing.remove(obstacle.index());
            }
        }
        Self::with_obstacles(game, standing)
    }

    fn with_obstacles(game: &'a Game, standing: FixedBitSet) -> Self {
        let (method, scope) = method::choose(game.world(), game.state(), standing.clone());
        let monotone = (!scope.follows_rules).then(|| Monotone::new(game, &standing));
        Self { game, standing, method, scope, monotone, general: RefCell::default() }
    }

    /// For asking the way to many rooms. The answers are the same, and cost memory in the place of time.
    pub fn remember_walks(&mut self) {
        self.monotone.iter_mut().for_each(Monotone::remember_walks);
    }

    pub fn winnable(&self, budget: &mut Budget) -> Winnable {
        match self.proof(budget) {
            Ok(Ok(proof)) => Winnable::Yes(proof),
            Ok(Err(Reason::Hindered(_))) => {
                let can_win =
                    |prover: &Prover, budget: &mut Budget| matches!(prover.proof(budget), Ok(Ok(_)));
                Winnable::No(Reason::Hindered(self.hindrance(can_win, budget)))
            }
            Ok(Err(reason)) => Winnable::No(reason),
            Err(BudgetExhausted) => Winnable::Unknown,
        }
    }

    /// Only a game that can be won has dead ends, hence the proof. There are none only if none exists.
    pub fn dead_ends(&self, proof: &Proof, budget: &mut Budget) -> Result<Vec<DeadEnd>, BudgetExhausted> {
        const MOST_REPLAYED: usize = 10;
        if let Some(win) = &proof.play {
            return large::dead_ends(
                self.game,
                &large::lower(self.game, &self.scope_as_rolled(), budget)?,
                win,
                budget,
            );
        }
        if let Some(monotone) = self.monotone.as_ref().filter(|_| self.method == Method::Monotone) {
            let mut found = monotone.dead_ends(budget)?;
            if found.is_empty() || !monotone.has_treasure_in_the_dark() {
                return Ok(found);
            }
            found.truncate(MOST_REPLAYED);
            found.retain(|dead_end| self.reason_after(dead_end, budget).is_some());
            if !found.is_empty() {
                return Ok(found);
            }
        }
        let mut general = self.general(budget)?;
        let brinks = general.brinks(budget)?;
        let Some(task) = brinks.first().map(|brink| general.task_of(&brink.witness)) else {
            return Ok(Vec::new());
        };
        let Some(monotone) = &self.monotone else {
            return Ok(explain::dead_ends_by_rules(self.game.world(), task, brinks));
        };
        let mut found = explain::dead_ends(self.game, &self.scope, task, monotone, brinks);
        drop(general);
        for dead_end in
            found.iter_mut().filter(|dead_end| matches!(dead_end.cause, Cause::Untold)).take(MOST_REPLAYED)
        {
            if let Some(reason) = self.reason_after(dead_end, budget) {
                dead_end.cause = Cause::Unwinnable(Box::new(reason));
            }
        }
        Ok(found)
    }

    /// This and the walkthrough are evidence for what is proved already, so they have a budget of their own.
    pub fn way_into(&self, dead_end: &DeadEnd, budget: &mut Budget) -> Result<Vec<Action>, BudgetExhausted> {
        budget.free_of_charge(|budget| match &dead_end.witness {
            Witness::Plan(legs) => self.monotone.as_ref().ok_or(BudgetExhausted)?.way_into(dead_end, legs),
            Witness::Blunder(blunder) => self.general(budget)?.way_through(blunder, budget)?.into_actions(),
            Witness::Path(path) => self.general(budget)?.replay(path).into_actions(),
            Witness::Play(play) => Ok(play.clone()),
        })
    }

    /// A winning play, made as short as a little work can make it.
    pub fn walkthrough(&self, proof: &Proof, budget: &mut Budget) -> Result<Vec<Action>, BudgetExhausted> {
        const STEPS_TO_SHORTEN: u64 = 2_000_000;
        if let Some(play) = &proof.play {
            return Ok(play.clone());
        }
        match (&proof.path, self.monotone.as_ref().zip(proof.plan.as_ref())) {
            (None, Some((monotone, plan))) => {
                budget.at_most(STEPS_TO_SHORTEN, |budget| Ok(monotone.shortest(plan, budget)?.0))
            }
            (path, _) => {
                let (general, path) =
                    (self.general(budget)?, path.as_ref().expect("a proof has one or the other"));
                if !self.scope.follows_rules {
                    return Ok(without_idle_takes(self.game, general.replay(path).into_win()?));
                }
                let play = general.replay(&shortened(general.task(), path.clone(), budget)).into_win()?;
                Ok(self.polished(play, budget))
            }
        }
    }

    /// Tells whether the proof relies on getting past an obstacle, patrols aside.
    pub fn passes(&self, proof: &Proof) -> impl Fn(ObstacleId) -> bool + use<'_, 'a> {
        let passes =
            self.monotone.as_ref().zip(proof.plan.as_ref()).map(|(monotone, plan)| monotone.passes(plan));
        move |obstacle| passes.as_ref().is_none_or(|passes| passes(obstacle))
    }

    /// The guards that one winning play leaves standing.
    pub fn bypassed(&self, proof: &Proof, budget: &mut Budget) -> Vec<ObstacleId> {
        const MOST_STEPS: u64 = 5_000_000;
        let (world, passes) = (self.game.world(), self.passes(proof));
        let mut bypassed: Vec<_> = world.obstacles().filter(|&guard| !passes(guard)).collect();
        let Some(path) = proof.path.as_ref().filter(|_| !bypassed.is_empty()) else { return bypassed };
        let Ok(general) = self.general(budget) else { return Vec::new() };

        // The plan was made as if there were no patrols and nothing were used up, so a real play must bear it out.
        let (task, mut is_avoided) = (general.task(), FixedBitSet::with_capacity(world.rooms().len()));
        is_avoided.extend(bypassed.iter().map(|&guard| world.obstacle(guard).room.index()));
        let is_allowed = &|values: &Valuation| !is_avoided[values.room().index()];
        let bounds = Bounds { is_goal: &|values| task.goal.holds(values), is_allowed };
        let detour = budget
            .at_most(MOST_STEPS, |budget| Search::new(task, &task.goal).run(&task.initial, bounds, budget));
        let replay = general.replay(detour.ok().flatten().as_ref().unwrap_or(path));
        bypassed.retain(|guard| replay.game().is_won() && !replay.game().state().cleared.contains(guard));
        bypassed
    }

    /// The rooms to which exits and rules lead from here, whatever the obstacles.
    pub fn connected_rooms(&self) -> FixedBitSet {
        if let Some(monotone) = &self.monotone {
            return monotone.connected_rooms();
        }
        let world = self.game.world();
        let arrival = |effect| if let Effect::MovePlayer(room) = effect { Some(room) } else { None };
        let mut waiting: Vec<_> =
            world.rules().effects().filter_map(arrival).chain([World::START, self.game.room()]).collect();
        let mut connected = FixedBitSet::with_capacity(world.rooms().len());
        while let Some(room) = waiting.pop() {
            if !connected.put(room.index()) {
                waiting.extend(world.exits(room).map(|(_, next)| next));
            }
        }
        connected
    }

    /// Whether a player might be stopped by this obstacle, patrols aside. `false` is certain.
    pub fn may_meet(&self, obstacle: ObstacleId) -> bool {
        self.monotone.as_ref().is_none_or(|monotone| monotone.may_meet(obstacle))
    }

    /// Whether a player might get into this room. `false` is certain.
    pub fn may_enter(&self, room: RoomId) -> bool {
        self.monotone.as_ref().is_none_or(|monotone| monotone.may_enter(room))
    }

    /// Whether a player might get hold of this remedy. `false` is certain.
    pub fn may_obtain(&self, remedy: NameId) -> bool {
        self.monotone.as_ref().is_none_or(|monotone| monotone.may_obtain(remedy))
    }

    /// A [`Reason::Hindered`] from this names nothing yet.
    fn proof(&self, budget: &mut Budget) -> Result<Result<Proof, Reason>, BudgetExhausted> {
        let world = self.game.world();
        if world.treasures().len() == 0 && !world.rules().can_win {
            return Ok(Err(Reason::NoTreasure));
        }
        if self.game.is_lost() && !self.scope.rolls_at_the_start {
            return Ok(Err(Reason::Dead));
        }
        if self.is_large() {
            let play = self.large_play(&self.scope, |task| task, budget)?;
            return Ok(match play {
                Ok(replay) => Ok(Proof { plan: None, path: None, play: Some(replay.into_win()?) }),
                Err(shortfall) => Err(shortfall.map_or(Reason::Exhausted, Reason::Shortfall)),
            });
        }
        let plan = match self.monotone.as_ref().map(|monotone| monotone.plan(budget)).transpose()?.transpose()
        {
            Ok(plan) => plan,
            Err(reason) => return Ok(Err(reason)),
        };
        if self.method == Method::Monotone {
            return Ok(Ok(Proof { plan, path: None, play: None }));
        }
        let general = self.general(budget)?;
        Ok(match general.win(budget)? {
            None if plan.is_some() => Err(Reason::Hindered(Vec::new())),
            None => {
                let shortfall = Shortfall::at_the_start(world, general.task(), &general.task().goal);
                Err(shortfall.map_or(Reason::Exhausted, Reason::Shortfall))
            }
            path => Ok(Proof { plan, path, play: None }),
        })
    }

    fn is_large(&self) -> bool {
        large::is_large(self.game.world(), &self.scope)
    }

    /// For a play that begins with the luck that the game has had.
    fn scope_as_rolled(&self) -> Scope {
        Scope { rolls_at_the_start: false, ..self.scope.clone() }
    }

    fn general(&self, budget: &mut Budget) -> Result<RefMut<'_, General<'a>>, BudgetExhausted> {
        let mut general = self.general.borrow_mut();
        if general.is_none() {
            *general = Some(General::new(self.game, self.scope.clone(), budget)?);
        }
        Ok(RefMut::map(general, |general| general.as_mut().expect("it has just been made")))
    }

    /// Why the game cannot be won after a dead end, if that is proved.
    fn reason_after(&self, dead_end: &DeadEnd, budget: &mut Budget) -> Option<Reason> {
        let game = self.game.after(&self.way_into(dead_end, budget).ok()?);
        if let Winnable::No(reason) = Prover::new(&game).winnable(budget) { Some(reason) } else { None }
    }

    /// Supposes away each patrol, and each set of guards that share a used-up remedy, until one is the cure.
    fn hindrance(
        &self,
        is_cured: impl Fn(&Prover, &mut Budget) -> bool,
        budget: &mut Budget,
    ) -> Vec<ObstacleId> {
        let world = self.game.world();
        let mut suspects: IndexMap<_, Vec<_>> = IndexMap::new();
        for obstacle in self.standing.ones().map(ObstacleId::new) {
            let details = world.obstacle(obstacle);
            let patrol = (details.kind == Kind::Patrol).then_some(obstacle);
            if patrol.is_some() || world.uses_up(obstacle) {
                suspects.entry((details.remedy, patrol)).or_default().push(obstacle);
            }
        }
        let is_to_blame = |suspects: &Vec<ObstacleId>| {
            let mut standing = self.standing.clone();
            suspects.iter().for_each(|suspect| standing.remove(suspect.index()));
            budget.spend(world.rooms().len()).is_ok()
                && is_cured(&Self::with_obstacles(self.game, standing), budget)
        };
        let mut suspects: Vec<_> = suspects.into_values().collect();
        suspects.sort_by_key(|suspects| std::cmp::Reverse(suspects.len()));
        suspects.into_iter().find(is_to_blame).unwrap_or_default()
    }
}
