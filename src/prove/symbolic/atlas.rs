//! Symbolic search of a world with rules, in which the player may drop things.
//!
//! It works on the task's [`Stash`] abstraction, in which a stashed item *may* be picked up anywhere, and *can* be
//! fetched from the hub. The first over-approximates play and the second is real, so each proves one kind of answer.
//! Where the two disagree, the caller asks again with no stash.

use super::bdd::Bdd;
use super::encoding::Encoding;
use super::{Blunder, Effort, Region, StateSpace, is_empty};
use crate::game::{Action, Event};
use crate::lower::{Condition, Effect, Operator, OperatorId, PLAYER, Stash, Task};
use crate::prove::search::Path;
use crate::prove::{Budget, BudgetExhausted};
use crate::world::{RoomId, RuleId};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

pub(in crate::prove) struct Atlas {
    space: StateSpace,
    hub: RoomId,
    /// The states of a player who drops nothing, of one who never picks a stashed item up, and of one who may.
    tidy: Region,
    real: Region,
    possible: Region,
}

/// Which operators apply. Each allows more than the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Licence {
    NoDrops,
    ToldDrops,
    AllDrops,
    Fetching,
    Anything,
}

/// What can come about in some play. What is missing from these is proved impossible.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sightings {
    /// The firing of rules, and endings.
    pub events: Vec<Event>,
    /// Rules that would fire, each with an earlier one that fires instead.
    pub hidden: Vec<(RuleId, RuleId)>,
    /// For each of the task's watched conditions.
    pub watched: Vec<bool>,
    /// `None` if that is not certain.
    pub can_lose: Option<bool>,
}

/// The abstraction is too coarse to tell.
pub(in crate::prove) struct TooCoarse;

impl Atlas {
    /// Finds every state. A stash is used only if it has at least so many places.
    pub fn new(task: &Task, fewest_places: usize, budget: &mut Budget) -> Result<Self, BudgetExhausted> {
        let (mut stash, hub) = (task.untold_places(), hub(task));
        'afresh: loop {
            if stash.0.len() < fewest_places {
                stash = Stash::default();
            }
            budget.spend(16 * task.operators().len())?;
            let space = StateSpace::new(task.stashing(&stash, hub), budget)?;
            let mut atlas = Self { space, hub, tidy: Vec::new(), real: Vec::new(), possible: Vec::new() };
            // The sets stay far smaller if all progress is made before things are strewn about.
            for licence in [Licence::NoDrops, Licence::ToldDrops, Licence::AllDrops, Licence::Anything] {
                atlas.allow(licence);
                atlas.space.explore(budget)?;
                if std::env::var("DBG").is_ok() {
                    eprintln!(
                        "stage {} stash {} used {}",
                        licence as u8,
                        stash.0.len(),
                        budget.limit() - budget.left()
                    );
                } // TEMP
                let reached = atlas.space.reached.clone();
                match licence {
                    Licence::NoDrops => atlas.tidy = reached,
                    Licence::ToldDrops | Licence::AllDrops => atlas.real = reached,
                    Licence::Fetching | Licence::Anything => atlas.possible = reached,
                }
                if matches!(licence, Licence::NoDrops | Licence::Anything) && !stash.0.is_empty() {
                    let kept = atlas.space.within_reach(&stash, hub, budget)?;
                    if kept.0.len() < stash.0.len() {
                        stash = kept;
                        continue 'afresh;
                    }
                }
            }
            return Ok(atlas);
        }
    }

    /// The task in which its blunders are numbered.
    pub fn task(&self) -> &Task {
        &self.space.task
    }

    /// A play to the goal, in the task that the atlas was made from; `None` if there is none.
    pub fn path_to_goal(
        &mut self,
        budget: &mut Budget,
    ) -> Result<Result<Option<Path>, TooCoarse>, BudgetExhausted> {
        self.space.encoding.bdds.pay(budget)?;
        let goal = self.space.task.goal.clone();
        for (universe, licence) in
            [(self.tidy.clone(), Licence::NoDrops), (self.real.clone(), Licence::AllDrops)]
        {
            self.space.reached = universe;
            let goal = self.space.reached_where(&goal);
            self.space.encoding.bdds.pay(budget)?;
            if !is_empty(&goal) {
                let path = self.really(licence, |space| {
                    budget.free_of_charge(|budget| space.laziest_path(&goal, budget))
                })?;
                let is_real = |(_, operator): &(_, &Operator)| operator.item_fetched().is_none();
                let real: Vec<_> = self.space.task.operators().filter(is_real).map(|(id, _)| id).collect();
                let renumbered = |id| OperatorId::new(real.partition_point(|&other| other < id));
                return Ok(Ok(Some(path.into_iter().map(renumbered).collect())));
            }
        }
        self.space.reached.clone_from(&self.possible);
        let goal = self.space.reached_where(&goal);
        self.space.encoding.bdds.pay(budget)?;
        Ok(if is_empty(&goal) { Ok(None) } else { Err(TooCoarse) })
    }

    /// None only if the task has no dead end.
    pub fn blunders(
        &mut self,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Result<Vec<Blunder>, TooCoarse>, BudgetExhausted> {
        self.space.encoding.bdds.pay(budget)?;
        let goal = self.space.task.goal.clone();
        self.space.reached.clone_from(&self.tidy);
        self.allow(Licence::NoDrops);
        let won = self.space.reached_where(&goal);
        let mut winning = self.space.leading_to(won, budget)?;
        if std::env::var("DBG").is_ok() {
            eprintln!("tidy back {}", budget.limit() - budget.left());
        } // TEMP

        // Most other states win by gathering up what was dropped, so that is tried first.
        self.space.reached.clone_from(&self.possible);
        self.allow(Licence::Fetching);
        for (id, operator) in self.space.task.operators() {
            let gathers = matches!(operator.choice.action, Action::Go(_) | Action::Take(_))
                || operator.item_fetched().is_some();
            self.space.guards[id.index()] = if gathers { self.space.guards[id.index()] } else { Bdd::FALSE };
        }
        let won = self.space.reached_where(&goal);
        winning
            .iter_mut()
            .zip(won)
            .for_each(|(states, won)| *states = self.space.encoding.bdds.or(*states, won));
        winning = self.space.leading_to(winning, budget)?;
        if std::env::var("DBG").is_ok() {
            eprintln!("gather back {}", budget.limit() - budget.left());
        } // TEMP
        self.allow(Licence::Fetching);
        winning = self.space.leading_to(winning, budget)?;
        if std::env::var("DBG").is_ok() {
            eprintln!("all back {}", budget.limit() - budget.left());
        } // TEMP
        let living = self.space.living();
        let doubtful = self.space.without(&living, &winning);
        self.space.encoding.bdds.pay(budget)?;
        if is_empty(&doubtful) {
            return Ok(Ok(Vec::new()));
        }

        self.allow(Licence::Anything);
        let hopeful = self.space.leading_to(winning.clone(), budget)?;
        self.space.reached.clone_from(&self.real);
        self.allow(Licence::AllDrops);
        let living = self.space.living();
        let doomed = self.space.without(&living, &hopeful);
        winning
            .iter_mut()
            .zip(living)
            .for_each(|(states, living)| *states = self.space.encoding.bdds.and(*states, living));
        let found = self.space.blunders_between(&winning, &doomed, most, budget)?;
        Ok(if found.is_empty() { Err(TooCoarse) } else { Ok(found) })
    }

    /// A play that ends with a blunder.
    pub fn path_through(&mut self, blunder: &Blunder, budget: &mut Budget) -> Result<Path, BudgetExhausted> {
        self.space.encoding.bdds.pay(budget)?;
        self.space.reached.clone_from(&self.real);
        self.really(Licence::AllDrops, |space| space.path_through(blunder, budget))
    }

    pub fn sightings(&mut self, budget: &mut Budget) -> Result<Sightings, BudgetExhausted> {
        self.space.encoding.bdds.pay(budget)?;
        let has_begun = self.space.task.has_begun();
        let (lost, watched) = (self.space.task.lost.clone(), self.space.task.watched.clone());
        self.space.reached.clone_from(&self.real);
        let can_lose = !is_empty(&self.space.reached_where(&lost));
        self.space.reached.clone_from(&self.possible);
        let may_lose = !is_empty(&self.space.reached_where(&lost));
        let watched = watched
            .iter()
            .map(|condition| !is_empty(&self.space.reached_where(&condition.clone().and(has_begun.clone()))))
            .collect();

        let StateSpace { task, encoding, over, .. } = &mut self.space;
        let playing = |encoding: &mut Encoding, room: RoomId, condition| {
            let holds = encoding.condition(condition, room);
            let holds = encoding.bdds.difference(holds, over[room.index()]);
            encoding.bdds.and(self.possible[room.index()], holds)
        };
        let mut events = encoding.events.clone();
        for remark in &task.remarks {
            let (Some(room), Some(fired)) = (remark.room, remark.rule.map(Event::Fired)) else { continue };
            if !events.contains(&fired) && playing(encoding, room, &remark.precondition) != Bdd::FALSE {
                events.push(fired);
            }
        }
        let mut eligible = Vec::new();
        for (rule, action, condition) in
            task.eligible.iter().filter(|(rule, ..)| !events.contains(&Event::Fired(*rule)))
        {
            let mut by_room =
                (0..over.len()).map(RoomId::new).map(|room| (room, playing(encoding, room, condition)));
            eligible.extend(
                by_room.find(|&(_, states)| states != Bdd::FALSE).map(|place| (*rule, *action, place)),
            );
        }
        let hidden = eligible
            .into_iter()
            .filter_map(|(rule, action, place)| Some((rule, self.rival(rule, action, place)?)))
            .collect();
        self.space.encoding.bdds.pay(budget)?;
        Ok(Sightings { events, hidden, watched, can_lose: (can_lose == may_lose).then_some(can_lose) })
    }

    /// The earlier rule that an action sets off, in one of some states.
    fn rival(&mut self, rule: RuleId, action: Action, (room, states): (RoomId, Bdd)) -> Option<RuleId> {
        let mut values = self.space.pick(states, Effort::Least);
        values[PLAYER] = room.index() as u32;
        let task = &self.space.task;
        let operators = task.operators_in(room).map(|id| task.operator(id));
        let remarks = task.remarks.iter().filter(|remark| remark.room == Some(room));
        let wanted = if action == Action::Fiddle { Action::Wait } else { action };
        let fits =
            |operator: &&Operator| operator.choice.action == wanted && operator.precondition.holds(&values);
        operators.chain(remarks).filter(fits).find_map(|operator| operator.rule.filter(|&rival| rival < rule))
    }

    fn allow(&mut self, licence: Licence) {
        let calm = if licence == Licence::Fetching { self.space.calm(self.hub) } else { Bdd::TRUE };
        self.space.allow(|encoding, task, operator| {
            let allowed = encoding.condition(&allowed(task, operator, licence), task.initial.room());
            if operator.item_fetched().is_some() { encoding.bdds.and(allowed, calm) } else { allowed }
        });
    }

    /// Does some work in which the forward search keeps to a licence too.
    fn really<T>(&mut self, licence: Licence, work: impl FnOnce(&mut StateSpace) -> T) -> T {
        self.allow(licence);
        let whole = &self.space.task;
        let narrowed = whole.clone().requiring(|operator| allowed(whole, operator, licence));
        let whole = std::mem::replace(&mut self.space.task, narrowed);
        let result = work(&mut self.space);
        self.space.task = whole;
        result
    }
}

/// When a licence lets an operator apply.
fn allowed(task: &Task, operator: &Operator, licence: Licence) -> Condition {
    if operator.item_fetched().is_some() {
        return Condition::constant(licence == Licence::Fetching);
    }
    let Some(place) = task.item_handled(operator) else { return Condition::TRUE };
    let (stashed, is_a_plain_drop) =
        (task.places().stashed, matches!(operator.choice.action, Action::Drop(_)) && operator.rule.is_none());
    let mut is_from_the_stash = false;
    operator.for_each_atom(&mut |atom| is_from_the_stash |= atom.variable == place && atom.low == stashed);
    match licence {
        Licence::Anything => Condition::TRUE,
        Licence::NoDrops if is_a_plain_drop => Condition::FALSE,
        Licence::ToldDrops if is_a_plain_drop && operator.effects.contains(&Effect::Set(place, stashed)) => {
            Condition::FALSE
        }
        _ if is_from_the_stash
            && operator.precondition.conjuncts().contains(&Condition::equals(place, stashed)) =>
        {
            Condition::FALSE
        }
        _ if is_from_the_stash => Condition::equals(place, stashed).negated(),
        _ => Condition::TRUE,
    }
}

/// The first room of the largest part of the map in which each room leads to all the others.
fn hub(task: &Task) -> RoomId {
    let mut map = DiGraph::<(), ()>::new();
    (0..task.room_count()).for_each(|_| _ = map.add_node(()));
    for (_, operator) in task.operators() {
        let (from, rooms) = (operator.room.map_or(0, RoomId::index), Effect::destinations(&operator.effects));
        map.extend_with_edges(rooms.into_iter().map(|to| (from as u32, to.index() as u32)));
    }
    let largest = kosaraju_scc(&map).into_iter().max_by_key(Vec::len);
    RoomId::new(largest.into_iter().flatten().min().map_or(0, |room| room.index()))
}
