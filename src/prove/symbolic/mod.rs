//! Symbolic search: every state that a player can reach, and every one of those from which the goal can be
//! reached, each as a fixpoint over decision diagrams. It is what proves "no" and "no dead ends".

mod atlas;
mod bdd;
mod blunder;
mod encoding;
mod image;
mod inert;
mod nodes;
mod ordering;
mod round_trips;
mod schedule;

pub(crate) use atlas::Sightings;
pub(super) use atlas::{Atlas, Grain, TooCoarse};
pub(super) use blunder::Blunder;
pub(super) use inert::{has_many_inert_goals, without_sure_goals};

use super::search::{Bounds, Path, Search};
use super::{Budget, BudgetExhausted};
use crate::lower::{Condition, Meaning, Operator, Task, Trend, Valuation, VariableId};
use crate::world::RoomId;
use bdd::{Bdd, Update};
use encoding::Encoding;
use schedule::Stop;

const TOO_MANY_BITS: &str = "where holding more can hurt, at most about 2,000 facts can be followed";
const STEPS_FOR_AN_OPERATOR: usize = 16;

/// A set of states for each room.
type Region = Vec<Bdd>;

pub(super) struct StateSpace {
    task: Task,
    encoding: Encoding,
    tour: Vec<Stop>,
    /// In each room, the states in which the game has ended.
    over: Region,
    /// Those that end the game included. It is whole once [`Self::explore`] has succeeded.
    reached: Region,
    /// For each stop of the tour, the states that it last worked on.
    applied_to: Vec<Bdd>,
    /// For each operator, the states in which it is allowed, if it applies.
    guards: Vec<Bdd>,
    /// For each operator that has one, its quicker form.
    updates: Vec<Option<Vec<Update>>>,
}

impl StateSpace {
    pub fn new(task: Task, budget: &mut Budget) -> Result<Self, BudgetExhausted> {
        let encoding = Encoding::new(&task);
        Self::with_encoding(task, encoding, budget)
    }

    fn with_encoding(
        task: Task,
        encoding: Option<Encoding>,
        budget: &mut Budget,
    ) -> Result<Self, BudgetExhausted> {
        let mut encoding = encoding.ok_or_else(|| budget.give_up(TOO_MANY_BITS))?;
        encoding.bdds.pay(budget)?;
        let over = region_of(&mut encoding, &task, &task.over());
        let mut reached = vec![Bdd::FALSE; task.room_count()];
        reached[task.initial.room().index()] = encoding.singleton(&task.initial, &task.variables_used());
        let mut updates = Vec::new();
        for (_, operator) in task.operators() {
            updates.push(operator.room.and_then(|room| encoding.updates(operator, room)));
        }
        encoding.bdds.pay(budget)?;
        let tour = schedule::tour(&task);
        let guards = vec![Bdd::TRUE; task.operators().len()];
        Ok(Self {
            guards,
            updates,
            applied_to: vec![Bdd::FALSE; tour.len()],
            task,
            encoding,
            tour,
            over,
            reached,
        })
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    /// Finds every state that can be reached. If the budget runs out, another call goes on from there.
    pub fn explore(&mut self, budget: &mut Budget) -> Result<(), BudgetExhausted> {
        let Self { task, encoding, tour, over, reached, applied_to, guards, updates } = self;
        encoding.bdds.pay(budget)?;
        loop {
            let mut is_stable = true;
            budget.spend(tour.len())?;
            for (Stop { room, operators, .. }, applied_to) in tour.iter().zip(applied_to.iter_mut()) {
                while reached[room.index()] != *applied_to {
                    let before = reached[room.index()];
                    for &operator in
                        operators.iter().filter(|operator| guards[operator.index()] != Bdd::FALSE)
                    {
                        let allowed = encoding.bdds.difference(guards[operator.index()], over[room.index()]);
                        let mut grown = Vec::new();
                        if let Some(updates) = &updates[operator.index()] {
                            let grow = |states, &update| encoding.bdds.grow(states, allowed, update);
                            grown.push((*room, updates.iter().fold(reached[room.index()], grow)));
                        } else {
                            let live = encoding.bdds.and(reached[room.index()], allowed);
                            for (next, arrivals) in encoding.image(task.operator(operator), *room, live) {
                                grown.push((next, encoding.bdds.or(reached[next.index()], arrivals)));
                            }
                        }
                        encoding.bdds.pay(budget)?;
                        grown.into_iter().for_each(|(room, states)| reached[room.index()] = states);
                        budget.spend(STEPS_FOR_AN_OPERATOR)?;
                    }
                    (*applied_to, is_stable) = (before, false);
                }
            }
            if is_stable {
                return Ok(());
            }
        }
    }

    /// A play to the task's goal; `None` if there is none.
    pub fn path_to_goal(&mut self, budget: &mut Budget) -> Result<Option<Path>, BudgetExhausted> {
        self.explore(budget)?;
        let goal = self.reached_where(&self.task.goal.clone());
        self.encoding.bdds.pay(budget)?;
        if is_empty(&goal) {
            return Ok(None);
        }
        // This is evidence for what is proved already.
        budget.free_of_charge(|budget| self.laziest_path(&goal, budget)).map(Some)
    }

    /// A play into a region of reached states, by a player who does as little as they can.
    fn laziest_path(&mut self, region: &Region, budget: &mut Budget) -> Result<Path, BudgetExhausted> {
        self.encoding.bdds.pay(budget)?;
        let anywhere = region.iter().fold(Bdd::FALSE, |all, &states| self.encoding.bdds.or(all, states));
        let laziest = self.pick(anywhere, Effort::Least);
        let (mut aim, mut goal) = (Condition::TRUE, region.clone());
        for (id, variable) in self.task.variables.iter() {
            if !matches!(variable.meaning, Meaning::Player | Meaning::Phase(_))
                && !self.encoding.field(id).is_empty()
            {
                aim = aim.and(Condition::equals(id, laziest[id]));
            }
        }
        let facts = self.encoding.condition(&aim, self.task.initial.room());
        goal.iter_mut().for_each(|states| *states = self.encoding.bdds.and(*states, facts));
        let on_course = self.leading_to(goal.clone(), budget)?;

        let is_in = |region: &Region, values: &Valuation| {
            self.encoding.contains(region[values.room().index()], values)
        };
        let bounds = Bounds {
            is_goal: &|values| is_in(&goal, values),
            is_allowed: &|values| is_in(&on_course, values),
        };
        let path = Search::new(&self.task, &aim).run(&self.task.initial, bounds, budget)?;
        Ok(path.expect("the search is complete, and the goal was reached"))
    }

    /// The reached states from which some play comes into a region of them.
    fn leading_to(&mut self, mut region: Region, budget: &mut Budget) -> Result<Region, BudgetExhausted> {
        let Self { task, encoding, tour, over, reached, guards, updates, .. } = self;
        encoding.bdds.pay(budget)?;
        // When each room's states last grew, and when each stop was last worked on.
        let (mut grew_at, mut worked_at, mut now) = (vec![1; region.len()], vec![0; tour.len()], 1);
        loop {
            let began = now;
            budget.spend(tour.len())?;
            for (Stop { room, operators, destinations }, worked_at) in tour.iter().zip(&mut worked_at).rev() {
                let here = room.index();
                while destinations.iter().chain([room]).any(|room| grew_at[room.index()] > *worked_at) {
                    *worked_at = now;
                    for &operator in
                        operators.iter().filter(|operator| guards[operator.index()] != Bdd::FALSE)
                    {
                        let playing = encoding.bdds.difference(reached[here], over[here]);
                        if encoding.bdds.difference(playing, region[here]) == Bdd::FALSE {
                            break;
                        }
                        let allowed = encoding.bdds.difference(guards[operator.index()], over[here]);
                        let live = encoding.bdds.and(reached[here], allowed);
                        let all = if let Some(updates) = &updates[operator.index()] {
                            updates.iter().fold(region[here], |states, &update| {
                                encoding.bdds.grow_back(states, live, update)
                            })
                        } else {
                            let sources = encoding
                                .pre_image(task.operator(operator), *room, &|room| region[room.index()]);
                            let sources = encoding.bdds.and(live, sources);
                            encoding.bdds.or(region[here], sources)
                        };
                        if std::mem::replace(&mut region[here], all) != all {
                            now += 1;
                            grew_at[here] = now;
                        }
                        budget.spend(STEPS_FOR_AN_OPERATOR)?;
                    }
                    encoding.bdds.pay(budget)?;
                }
            }
            if now == began {
                return Ok(region);
            }
        }
    }

    /// From now on, each operator applies only in the states that `guard` gives it.
    fn allow(&mut self, mut guard: impl FnMut(&mut Encoding, &Task, &Operator) -> Bdd) {
        self.guards = self
            .task
            .operators()
            .map(|(_, operator)| guard(&mut self.encoding, &self.task, operator))
            .collect();
        self.applied_to.fill(Bdd::FALSE);
    }

    fn without(&mut self, region: &Region, left_out: &Region) -> Region {
        region
            .iter()
            .zip(left_out)
            .map(|(&states, &left_out)| self.encoding.bdds.difference(states, left_out))
            .collect()
    }

    fn reached_where(&mut self, condition: &Condition) -> Region {
        let region = region_of(&mut self.encoding, &self.task, condition);
        region
            .into_iter()
            .zip(&self.reached)
            .map(|(states, &reached)| self.encoding.bdds.and(states, reached))
            .collect()
    }

    /// One of some states, with the fewest wounds.
    fn pick(&mut self, states: Bdd, effort: Effort) -> Valuation {
        let variables = &self.task.variables;
        let wants_high = |id: VariableId| match (variables[id].trend, effort) {
            _ if variables[id].meaning.is_position() || variables[id].meaning.is_a_roll() => false,
            (Trend::Falls, Effort::Least) | (Trend::Rises | Trend::Varies, Effort::Most) => true,
            (Trend::Falls, Effort::Most) | (Trend::Rises | Trend::Varies, Effort::Least) => false,
        };
        self.encoding.pick(states, self.task.initial.clone(), wants_high)
    }
}

/// How much the player has done, in a state that is picked from a set.
#[derive(Clone, Copy)]
enum Effort {
    Least,
    Most,
}

fn is_empty(region: &Region) -> bool {
    region.iter().all(|&states| states == Bdd::FALSE)
}

fn region_of(encoding: &mut Encoding, task: &Task, condition: &Condition) -> Region {
    let mut turns_on_the_room = false;
    condition.for_each_atom(&mut |atom| {
        turns_on_the_room |= task.variables[atom.variable].meaning == Meaning::Player
    });
    match turns_on_the_room {
        true => (0..task.room_count()).map(|room| encoding.condition(condition, RoomId::new(room))).collect(),
        false => vec![encoding.condition(condition, task.initial.room()); task.room_count()],
    }
}
