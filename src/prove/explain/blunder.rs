//! The cause of a dead end that a general method has found, read from the states on either side of it.

use super::shortfall::{Shortfall, Want, want};
use super::{Cause, DeadEnd, Missed, Witness};
use crate::game::{Action, Game, rules_fired};
use crate::lower::{Atom, Journal, Meaning, OperatorId, Scope, Task, Trend, Valuation, VariableId};
use crate::prove::monotone::Monotone;
use crate::prove::relax::Relaxation;
use crate::world::{NameId, ObstacleId, RoomId, World};

/// The last state from which a game can be won, and the operator that loses it.
pub(in crate::prove) struct Brink {
    pub values: Valuation,
    pub operator: OperatorId,
    /// Facts that, had they been otherwise, would have made it safe.
    pub omissions: Vec<VariableId>,
    pub witness: Witness,
}

/// In the order of their rooms. Those that would read alike are told once.
pub(in crate::prove) fn dead_ends(
    game: &Game,
    scope: &Scope,
    task: &Task,
    monotone: &Monotone,
    brinks: Vec<Brink>,
) -> Vec<DeadEnd> {
    let mut found: Vec<DeadEnd> = Vec::new();
    for Brink { values, operator, omissions, witness } in brinks {
        let (room, action) = (values.room(), task.operator(operator).choice.action);
        let mut after = values.clone();
        task.apply(operator, &mut after, &mut Journal::default());
        let mistake =
            Mistake { game, world: game.world(), scope, task, action, before: &values, after: &after };
        let cause = mistake.cause(&omissions, monotone);
        // Every way of getting hurt leads to the same trouble.
        let is_about_health = |cause: &Cause| matches!(cause, Cause::Hurt { .. } | Cause::Cornered { .. });
        let is_alike = |told: &DeadEnd| {
            (told.action == action && (told.room == room || matches!(action, Action::Use(_))))
                || (is_about_health(&told.cause) && is_about_health(&cause))
        };
        if !found.iter().any(is_alike) {
            found.push(DeadEnd { room, action, cause, rules: Vec::new(), witness });
        }
    }
    found.sort_by_key(|dead_end| dead_end.room);
    found
}

/// The same, in a world with rules.
pub(in crate::prove) fn dead_ends_by_rules(world: &World, task: &Task, brinks: Vec<Brink>) -> Vec<DeadEnd> {
    let (mut found, mut relaxation): (Vec<DeadEnd>, _) = (Vec::new(), Relaxation::new(task, &task.goal));
    for Brink { values, operator, omissions, witness } in brinks {
        let (room, action) = (values.room(), task.operator(operator).choice.action);
        let (mut after, mut journal) = (values.clone(), Journal::default());
        task.apply(operator, &mut after, &mut journal);
        let rules = rules_fired(&journal.events);

        let cause = loss(world, task, &mut relaxation, [&values, &after], omissions);
        if !found.iter().any(|told| told.covers(action, room, task.operator(operator).rule)) {
            found.push(DeadEnd { room, action, cause, rules, witness });
        }
    }
    found.sort_by_key(|dead_end| dead_end.room);
    found
}

/// What the win needs, in a world with rules, and has lost between two states.
pub(in crate::prove) fn loss(
    world: &World,
    task: &Task,
    relaxation: &mut Relaxation,
    [before, after]: [&Valuation; 2],
    omissions: Vec<VariableId>,
) -> Cause {
    let shortfall = Shortfall::find(world, task, relaxation, after, Some(before));
    let left_behind = task.variables.iter().find_map(|(place, variable)| {
        let Meaning::Place(item) = variable.meaning else { return None };
        let no_rooms = [task.places().carried, task.places().offstage];
        let lies_about = !no_rooms.contains(&before[place]) && !no_rooms.contains(&after[place]);
        let mut with_it = after.clone();
        with_it[place] = task.places().carried;
        let would_help = lies_about
            && shortfall.is_some()
            && !world.is_fixed(item)
            && relaxation.plan(task, &with_it).is_some();
        would_help.then_some(item)
    });
    let is_set = |variable| Atom { variable, low: 1, high: u32::MAX, is_outside: false };
    let too_soon_for = omissions.into_iter().filter(|&fact| task.variables[fact].trend == Trend::Rises);
    let too_soon_for = too_soon_for.filter_map(|fact| match want(world, task, is_set(fact))? {
        Want::Holds(condition) => Some(condition),
        Want::Unspent(_) => None,
    });
    Cause::Lost { shortfall, left_behind, too_soon_for: too_soon_for.collect() }
}

struct Mistake<'a> {
    game: &'a Game,
    world: &'a World,
    scope: &'a Scope,
    task: &'a Task,
    action: Action,
    before: &'a Valuation,
    after: &'a Valuation,
}

impl Mistake<'_> {
    fn cause(&self, omissions: &[VariableId], monotone: &Monotone) -> Cause {
        let (world, from, to) = (self.world, self.before.room(), self.after.room());
        let missed: Vec<_> = omissions.iter().filter_map(|&fact| self.missed(fact)).collect();
        // Past a one-way exit, what was left behind says more than what happens on the step itself.
        let is_about_the_step = to == from || world.leads_to(to, from) || missed.is_empty();
        if let Some(waste) = self.waste().filter(|_| is_about_the_step) {
            return waste;
        }
        if let Some(left) = self.health(self.after).filter(|&left| Some(left) < self.health(self.before)) {
            let patrols = self.scope.patrols(world).map(|patrol| patrol.obstacle);
            return Cause::Hurt {
                left,
                patrols: patrols.filter(|&patrol| world.obstacle(patrol).damage > 0).collect(),
            };
        }
        let obstruction = monotone.obstruction_from(self.task, self.before, to);
        match self.cornering().filter(|_| obstruction.is_none() && is_about_the_step) {
            Some(cornering) => cornering,
            None if !missed.is_empty() => Cause::Missed(missed),
            None => obstruction.map_or(Cause::Untold, Cause::Obstructed),
        }
    }

    /// What the action spends, if another obstacle still wants it or it heals.
    fn waste(&self) -> Option<Cause> {
        let (world, to) = (self.world, self.after.room());
        let is_passed = |values, user: ObstacleId| {
            let passed = world.uses_up(user).then_some(Meaning::Passed(world.obstacle(user).room));
            self.value(values, passed.unwrap_or(Meaning::Gone(user))) == Some(1)
        };
        let later_user = |name| self.users_of(name).find(|&user| !is_passed(self.after, user));
        if let Action::Use(item) = self.action {
            let needed_by = later_user(world.item(item).name);
            return Some(Cause::Wasted { name: world.item_name(item).into(), on: None, needed_by });
        }
        let was_fed = |&guard: &ObstacleId| {
            world.uses_up(guard) && !is_passed(self.before, guard) && is_passed(self.after, guard)
        };
        self.scope.guards_in(world, to).filter(was_fed).find_map(|guard| {
            let needed_by = Some(later_user(world.obstacle(guard).remedy)?);
            Some(Cause::Wasted { name: world.remedy(guard).into(), on: Some(guard), needed_by })
        })
    }

    /// The patrol on whose route the action leaves the player, if there is one.
    fn cornering(&self) -> Option<Cause> {
        let (from, to) = (self.before.room(), self.after.room());
        let mut patrols = self.game.state().patrols(self.world);
        let patrol = patrols.find(|patrol| patrol.route.contains(&to))?;
        let length = patrol.route.len() as u32;
        // Where the time is not followed, any at which the step can be made will do.
        let phase = self.value(self.before, Meaning::Phase(length));
        let phase = phase.or_else(|| (0..length).find(|&time| !patrol.meets(time.into(), from, to)))?;
        let health = self.health(self.before);
        Some(Cause::Cornered { patrol: patrol.obstacle, at: patrol.room_at(phase.into()), health })
    }

    fn missed(&self, fact: VariableId) -> Option<Missed> {
        let (world, state) = (self.world, self.game.state());
        let lying = |name, place: Option<RoomId>| {
            state.items_lying(world).find(|&(room, item)| {
                world.item(item).name == name && place.is_none_or(|place| place == room)
            })
        };
        let (room, item) = match self.task.variables[fact].meaning {
            Meaning::Held(name) => lying(name, None)?,
            Meaning::Lying(name, room) => lying(name, Some(room))?,
            Meaning::Collected(room) => (room, state.treasures_in(world, room).next()?),
            _ => return None,
        };
        Some(Missed { item, room, needed_by: self.users_of(world.item(item).name).next() })
    }

    fn health(&self, values: &Valuation) -> Option<u32> {
        Some(self.world.extras().health? - self.value(values, Meaning::Wounds)?)
    }

    fn value(&self, values: &Valuation, meaning: Meaning) -> Option<u32> {
        self.task.variables.find(meaning).map(|variable| values[variable])
    }

    fn users_of(&self, name: NameId) -> impl Iterator<Item = ObstacleId> {
        self.scope.obstacles().filter(move |&user| self.world.obstacle(user).remedy == name)
    }
}
