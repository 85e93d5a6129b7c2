//! Plays that get somewhere, or make something happen, other than the win.

use super::general::{lower, path_to_goal, replay};
use super::large::is_large;
use super::method::Method;
use super::replay::Replay;
use super::{Budget, BudgetExhausted, Exit, Obstruction, Prover, Query, Shortfall};
use crate::game::{Action, Event};
use crate::lower::{Condition, Meaning, Scope, Task};
use crate::world::rules::{self, Test};
use crate::world::{ItemId, Kind, NameId, ObstacleId, RoomId, RuleId, World};
use foldhash::HashSet;

pub(crate) enum Way {
    Open(Vec<Action>),
    Obstructed(Obstruction),
    /// All that it takes can be had, but not in one play.
    RuledOutByOneWayExits,
    /// Every play that would get there has won before it does.
    PastTheEnd,
    /// Patrols, or remedies that are used up, leave no play that gets there. These may be to blame.
    Hindered(Vec<ObstacleId>),
    /// In a world with rules: no play gets there, for this reason if it is plain.
    Barred(Option<Shortfall>),
}

/// Something that can happen in a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// Seeing a room, if only to be turned back.
    See(RoomId),
    /// Setting off by an exit.
    Leave(Exit),
    Take(ItemId),
    Collect(ItemId),
    /// Meeting an obstacle without its remedy, or losing its challenge.
    Fail(ObstacleId),
    Pass(ObstacleId),
    UseUp(ItemId),
    Fire(RuleId),
}

impl Goal {
    /// What an event achieves, for a player who stood in `room`.
    pub fn of((room, event): (RoomId, Event)) -> Option<Self> {
        match event {
            Event::Entered(room) => Some(Self::See(room)),
            Event::Moved(direction) => Some(Self::Leave((room, direction))),
            Event::Took(item) => Some(Self::Take(item)),
            Event::Collected(treasure) => Some(Self::Collect(treasure)),
            Event::UsedUp(item) => Some(Self::UseUp(item)),
            Event::Fired(rule) => Some(Self::Fire(rule)),
            Event::Stopped(obstacle) | Event::Dark(obstacle) => Some(Self::Fail(obstacle)),
            Event::Overcame(obstacle) | Event::Unlocked(obstacle) | Event::Removed(obstacle) => {
                Some(Self::Pass(obstacle))
            }
            _ => None,
        }
    }

    /// The task whose goal this is. In a task, things of one name are told apart only by where they lay.
    fn task(self, world: &World, task: Task) -> Task {
        let is_alike = |one: ItemId, other: ItemId| world.item(one).name == world.item(other).name;
        let is_placed = |item| task.variables.find(Meaning::Place(item)).is_some();
        let has_left_its_room = |item: ItemId| {
            let lying = task.variables.find(Meaning::Lying(world.item(item).name, world.item(item).room));
            lying.map_or(Condition::TRUE, |lying| Condition::at_least(lying, task.initial[lying]).negated())
        };
        let was_taken = if let Self::UseUp(item) = self { has_left_its_room(item) } else { Condition::TRUE };
        let matters = |room: Option<RoomId>, event| match (self, event) {
            (Self::Take(item), Event::Took(taken)) => Condition::constant(
                is_alike(item, taken) && (is_placed(item) || room == Some(world.item(item).room)),
            ),
            (Self::UseUp(item), Event::UsedUp(used)) if is_alike(item, used) => was_taken.clone(),
            _ => Condition::constant(Self::of((room.unwrap_or(World::START), event)) == Some(self)),
        };
        task.clone().watching(matters)
    }

    /// The names for which lacking a thing might help, where holding one never does.
    fn worth_dropping(self, world: &World) -> HashSet<NameId> {
        let helps = |&obstacle: &ObstacleId| {
            let details = world.obstacle(obstacle);
            // Without its light, the last treasure can be passed by, and the game goes on.
            let hides_a_treasure =
                details.kind == Kind::Darkness && !world.treasures_in(details.room).is_empty();
            self == Self::Fail(obstacle)
                || hides_a_treasure
                || (matches!(self, Self::UseUp(_)) && details.damage > 0)
        };
        world.all_obstacles().filter(helps).map(|obstacle| world.obstacle(obstacle).remedy).collect()
    }
}

impl Prover<'_> {
    /// A lazy play that gets to a room and drops nothing. If it `must_go_on`, arriving may not be the win.
    pub fn way_to(
        &self,
        room: RoomId,
        must_go_on: bool,
        budget: &mut Budget,
    ) -> Result<Way, BudgetExhausted> {
        let way = self.unexplained_way_to(room, must_go_on, budget)?;
        if !matches!(way, Way::Hindered(_)) {
            return Ok(way);
        }
        let gets_there = |prover: &Prover, budget: &mut Budget| {
            // Only the answer is wanted, since the engine cannot play a supposition.
            prover.path_to_room(room, false, budget).is_ok_and(|path| path.is_some())
        };
        Ok(match must_go_on && gets_there(self, budget) {
            true => Way::PastTheEnd,
            false => Way::Hindered(self.hindrance(gets_there, budget)),
        })
    }

    /// The same, with no work spent on who is to blame for a [`Way::Hindered`].
    pub fn unexplained_way_to(
        &self,
        room: RoomId,
        must_go_on: bool,
        budget: &mut Budget,
    ) -> Result<Way, BudgetExhausted> {
        if room == self.game.room() {
            return Ok(Way::Open(Vec::new()));
        }
        let Some(monotone) = &self.monotone else {
            let conditions = vec![rules::Condition { test: Test::PlayerIn(room), is_negated: false }];
            let query = Query { conditions, is_won: must_go_on.then_some(false), ..Query::default() };
            return Ok(self.answer_by_the_seed(&query, budget)?.map_or_else(Way::Barred, Way::Open));
        };
        if let Some(obstruction) = monotone.obstruction_before(room) {
            return Ok(Way::Obstructed(obstruction));
        }
        let otherwise = match self.method {
            Method::General => Way::Hindered(Vec::new()),
            Method::Monotone => match monotone.way_to(room, must_go_on, budget)? {
                Way::PastTheEnd if monotone.has_treasure_in_the_dark() => Way::PastTheEnd,
                way => return Ok(way),
            },
        };
        match self.path_to_room(room, must_go_on, budget)? {
            Some(path) => Ok(Way::Open(self.general(budget)?.replay(&path).into_actions()?)),
            None => Ok(otherwise),
        }
    }

    /// A play whose last action achieves a goal; `None` if no play does, whatever it drops.
    pub fn reach(&self, goal: Goal, budget: &mut Budget) -> Result<Option<Vec<Action>>, BudgetExhausted> {
        let world = self.game.world();
        if self.scope.follows_rules {
            let again =
                |prover: &Prover, budget: &mut Budget| prover.reach_by_rules(goal, budget).ok().flatten();
            return Ok(self.reach_by_rules(goal, budget)?.map(|play| self.by_the_seed(play, again, budget)));
        }
        let is_about_a_patrol =
            matches!(goal, Goal::Fail(id) | Goal::Pass(id) if world.obstacle(id).kind == Kind::Patrol);
        let droppable = goal.worth_dropping(world);
        // A patrol whose remedy is held now may yet stop a player who drops it.
        let timed = Scope::for_verdicts(world, self.standing.clone());
        let mut keeping = if is_about_a_patrol { timed.clone() } else { self.scope.clone() };
        keeping.follows_health |= matches!(goal, Goal::Fail(_) | Goal::UseUp(_));
        let dropping =
            Scope { droppable, follows_health: timed.follows_health || keeping.follows_health, ..timed };

        for scope in [keeping].into_iter().chain((!dropping.droppable.is_empty()).then_some(dropping)) {
            let task = goal.task(world, lower(self.game, &scope, budget)?).simplified();
            if let Some(path) = path_to_goal(&task, || task.clone(), budget)? {
                return replay(self.game, &scope, &task, &path).into_actions().map(Some);
            }
        }
        Ok(None)
    }

    fn reach_by_rules(
        &self,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Action>>, BudgetExhausted> {
        let (world, mut scope) = (self.game.world(), self.scope.clone());
        let handled = if let Goal::Take(item) | Goal::Collect(item) | Goal::UseUp(item) = goal {
            Some(item)
        } else {
            None
        };
        scope.let_drop(
            world,
            goal.worth_dropping(world).into_iter().chain(handled.map(|item| world.item(item).name)),
        );
        // Where a rule gives the win, a treasure is found by being taken.
        let goal = if let (Goal::Collect(item), true) = (goal, world.rules().can_win) {
            Goal::Take(item)
        } else {
            goal
        };
        if is_large(world, &scope) {
            let replay = self.large_play(&scope, |task| goal.task(world, task), budget)?;
            return replay.ok().map(Replay::into_actions).transpose();
        }
        let task = goal.task(world, lower(self.game, &scope, budget)?).simplified();
        let path = path_to_goal(&task, || task.clone(), budget)?;
        path.map(|path| replay(self.game, &scope, &task, &path).into_actions()).transpose()
    }

    fn path_to_room(
        &self,
        room: RoomId,
        must_go_on: bool,
        budget: &mut Budget,
    ) -> Result<Option<super::search::Path>, BudgetExhausted> {
        let mut task = self.general(budget)?.task().clone();
        budget.spend(task.operators().len())?;
        let goes_on = if must_go_on { task.won.negated() } else { Condition::TRUE };
        task.goal = Condition::player_in(room).and(goes_on);
        path_to_goal(&task, || task.clone(), budget)
    }
}
