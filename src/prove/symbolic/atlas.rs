//! Symbolic search of a world with rules, in which the player may drop things.
//!
//! It works on the task's [`Stash`] abstraction, in which a stashed item *may* be picked up anywhere, and *can* be
//! fetched from the hub. The first over-approximates play and the second is real, so each proves one kind of answer.
//! Where the two disagree, the caller asks again at a finer [`Grain`].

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
    /// Things are fetched only in these states.
    still: Bdd,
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

/// How much an atlas abstracts, the most first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::prove) enum Grain {
    /// A stash takes in the rooms where a timer can run. Nothing is fetched while one does.
    Coarse,
    Fine,
    /// There is no stash.
    Exact,
}

impl Grain {
    /// Where few things can be dropped in few rooms, a stash saves less than it costs.
    pub fn first_for(task: &Task) -> Self {
        const FEWEST_DROPS: usize = 24;
        let drops =
            task.operators().filter(|(_, operator)| matches!(operator.choice.action, Action::Drop(_)));
        if drops.count() < FEWEST_DROPS { Self::Exact } else { Self::Coarse }
    }

    pub fn finer(self) -> Self {
        match self {
            Self::Coarse => Self::Fine,
            Self::Fine => Self::Exact,
            Self::Exact => unreachable!("it is never too coarse"),
        }
    }
}

/// The abstraction is too coarse to tell.
pub(in crate::prove) struct TooCoarse;

impl Atlas {
    /// Finds every state.
    pub fn new(task: &Task, grain: Grain, budget: &mut Budget) -> Result<Self, BudgetExhausted> {
        let (mut stash, hub) =
            (if grain == Grain::Exact { Stash::default() } else { task.untold_places() }, hub(task));
        'afresh: loop {
            budget.spend(16 * task.operators().len())?;
            let mut space = StateSpace::new(task.stashing(&stash, hub), budget)?;
            let still = if grain == Grain::Coarse { space.timers_still() } else { Bdd::TRUE };
            let mut atlas =
                Self { space, hub, still, tidy: Vec::new(), real: Vec::new(), possible: Vec::new() };
            // The sets stay far smaller if all progress is made before things are strewn about.
            for licence in [Licence::NoDrops, Licence::ToldDrops, Licence::AllDrops, Licence::Anything] {
                atlas.allow(licence);
                atlas.space.explore(budget)?;
                let reached = atlas.space.reached.clone();
                match licence {
                    Licence::NoDrops => atlas.tidy = reached,
                    Licence::ToldDrops | Licence::AllDrops => atlas.real = reached,
                    Licence::Fetching | Licence::Anything => atlas.possible = reached,
                }
                if matches!(licence, Licence::NoDrops | Licence::Anything) && !stash.0.is_empty() {
                    let kept = atlas.space.within_reach(&stash, hub, still, budget)?;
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
        self.allow(Licence::Fetching);
        winning = self.space.leading_to(winning, budget)?;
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

        self.note_events();
        let StateSpace { task, encoding, over, .. } = &mut self.space;
        let playing = |encoding: &mut Encoding, room: RoomId, condition| {
            let holds = encoding.condition(condition, room);
            let holds = encoding.bdds.difference(holds, over[room.index()]);
            encoding.bdds.and(self.possible[room.index()], holds)
        };
        let mut events = encoding.events.clone();
        for remark in &task.remarks {
            let fired = remark.rule.map(Event::Fired).filter(|fired| !events.contains(fired));
            let mut rooms = (0..over.len()).map(RoomId::new);
            events.extend(
                fired.filter(|_| {
                    rooms.any(|room| playing(encoding, room, &remark.precondition) != Bdd::FALSE)
                }),
            );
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

    /// The quick form of an operator passes over its events, so each that has one not yet seen is applied in full.
    fn note_events(&mut self) {
        let StateSpace { task, encoding, over, updates, .. } = &mut self.space;
        for (_, operator) in task.operators().filter(|(id, _)| updates[id.index()].is_some()) {
            let room = operator.room.expect("the task is grounded");
            // The tidy states are the smaller set, and mostly enough.
            for states in [self.tidy[room.index()], self.possible[room.index()]] {
                let mut has_news = false;
                Effect::walk(&operator.effects, &mut |effect| {
                    has_news |= matches!(effect, Effect::Emit(event) if !encoding.events.contains(event))
                });
                if has_news {
                    let live = encoding.bdds.difference(states, over[room.index()]);
                    encoding.image(operator, room, live);
                }
            }
        }
    }

    /// The earlier rule that an action sets off, in one of some states.
    fn rival(&mut self, rule: RuleId, action: Action, (room, states): (RoomId, Bdd)) -> Option<RuleId> {
        let mut values = self.space.pick(states, Effort::Least);
        values[PLAYER] = room.index() as u32;
        let is_for_it = |other: Action| {
            ![other, action].contains(&Action::Begin)
                && (other == action || [other, action].contains(&Action::Fiddle))
        };
        let mut earlier = self.space.task.eligible.iter().take_while(|way| way.0 < rule);
        earlier.find(|(_, other, condition)| is_for_it(*other) && condition.holds(&values)).map(|way| way.0)
    }

    fn allow(&mut self, licence: Licence) {
        let calm = if licence == Licence::Fetching { self.space.calm(self.hub) } else { Bdd::TRUE };
        let calm = self.space.encoding.bdds.and(calm, self.still);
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
