//! Two reductions for a game in which every step can be undone, and made again, at no cost.

use super::relax::{Change, Label, Relaxation};
use super::zones::Zones;
use crate::game::Action;
use crate::lower::{Condition, Meaning, Operator, Scope, Task, Trend, VariableId};
use crate::world::{Kind, NameId, World};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;

/// Stands for the proof that the player can always walk back.
pub(super) struct Reversible<'a> {
    world: &'a World,
    scope: &'a Scope,
    task: &'a Task,
}

impl<'a> Reversible<'a> {
    pub fn of(world: &'a World, scope: &'a Scope, task: &'a Task) -> Option<Self> {
        let variables = &task.variables;
        let stays_open = |obstacle| {
            let held = variables.find(Meaning::Held(world.obstacle(obstacle).remedy));
            world.obstacle(obstacle).kind == Kind::Guard
                || held.is_none_or(|held| variables[held].trend == Trend::Rises)
        };
        let has_a_free_way_back = |(from, _, to)| {
            world.exits(to).any(|(direction, back)| back == from && world.lock(to, direction).is_none())
        };
        let is_reversible = !task.has_rules
            && variables.position_len() == 1
            && scope.shut.is_empty()
            && scope.obstacles().all(stays_open)
            && world.passages().all(has_a_free_way_back);
        is_reversible.then_some(Self { world, scope, task })
    }

    /// A player who has left a key lying is no worse off than one who took it, since they can still go and take it.
    /// So the task that this returns follows only those who take all that a zone has before they leave it.
    pub fn with_forced_takes(&self) -> Task {
        let Self { world, task, .. } = *self;
        let mut guarded = FixedBitSet::with_capacity(world.rooms().len());
        guarded.extend(world.obstacles().map(|guard| world.obstacle(guard).room.index()));
        let Zones { zone_of, rooms, .. } = Zones::new(world, &guarded, task.initial.room());
        let mut is_bare = vec![Vec::new(); rooms.len()];
        for (_, operator) in task.operators().filter(|(_, operator)| operator.is_harmless) {
            let (Some(room), Action::Take(item)) = (operator.room, operator.choice.action) else { continue };
            if let Some(lying) = task.variables.find(Meaning::Lying(world.item(item).name, room))
                && world.darkness(room).is_none()
            {
                is_bare[zone_of[room.index()].index()].push(Condition::equals(lying, 0));
            }
        }
        task.clone().requiring(|operator: &Operator| {
            let (Some(from), Action::Go(direction)) = (operator.room, operator.choice.action) else {
                return Condition::TRUE;
            };
            let zone = zone_of[from.index()];
            match world.exit(from, direction).filter(|to| zone_of[to.index()] != zone) {
                Some(_) => Condition::all(is_bare[zone.index()].iter().cloned()),
                None => Condition::TRUE,
            }
        })
    }

    /// Whether enough for every guard can be fetched without spending any. Then nothing can be wasted,
    /// and a game that can be won has no dead end.
    pub fn has_plenty(&self) -> bool {
        let Self { world, scope, task } = *self;
        let meaning = |variable: VariableId| task.variables[variable].meaning;
        let is_spent = |variable| {
            matches!(meaning(variable), Meaning::Held(_)) && task.variables[variable].trend == Trend::Varies
        };
        let mut lacking: HashMap<NameId, i64> = HashMap::default();
        for guard in scope.obstacles() {
            let remedy = world.obstacle(guard).remedy;
            if let Some(held) = task.variables.find(Meaning::Held(remedy)).filter(|&held| is_spent(held)) {
                *lacking.entry(remedy).or_insert(-i64::from(task.initial[held])) += 1;
            }
        }
        let mut empty_handed = task.initial.clone();
        task.variables.iter().filter(|&(id, _)| is_spent(id)).for_each(|(id, _)| empty_handed[id] = 0);
        let spends_nothing = |label| !matches!(label, Label::Change(variable, _) if is_spent(variable));
        for label in Relaxation::new(task, &Condition::TRUE).reachable(&empty_handed, spends_nothing) {
            if let Label::Change(lying, Change::Down) = label
                && let Meaning::Lying(name, _) = meaning(lying)
            {
                *lacking.entry(name).or_default() -= i64::from(task.initial[lying]);
            }
        }
        lacking.values().all(|&count| count <= 0)
    }
}
