//! A world with further rules, printed from its lowered form. Its rules are in a domain of its own.

use super::actions::{Actions, stage_literal};
use super::fluents::Fluents;
use super::{comment, room_id};
use crate::convert::texts::{Namesakes, obstacle_texts};
use crate::game::Game;
use crate::lower::{Condition, Scope, Task};
use crate::world::World;
use std::fmt::{self, Write};
use std::sync::Arc;

const PREFACE: &str = "\
; One world's rules. The player acts when (ready) holds, and the free `continue` actions finish the turn.
; The cost of a plan is its number of moves.
(define (domain wend)
  (:requirements :typing :negative-preconditions :disjunctive-preconditions :action-costs)
  (:types room - place place amount)";

pub(super) fn domain(out: &mut String, world: &Arc<World>) -> fmt::Result {
    let task = &task_of(world);
    let fluents = Fluents { world, task };
    let actions = Actions::new(fluents);

    writeln!(out, "{PREFACE}\n  (:constants\n    carried offstage - place")?;
    world.rooms().try_for_each(|room| writeln!(out, "    {} - room", room_id(world, room)))?;
    let maxima = task
        .variables
        .iter()
        .filter(|&(id, _)| fluents.type_of(id) == "amount")
        .map(|(_, variable)| variable.max);
    let amounts = Vec::from_iter((0..=maxima.max().unwrap_or(0)).map(|amount| format!("n{amount}")));
    writeln!(out, "    {} - amount)\n  (:predicates", amounts.join(" "))?;
    for (variable, _) in task.variables.iter() {
        match fluents.is_proposition(variable) {
            true => writeln!(out, "    ({})", fluents.predicate(variable))?,
            false => {
                writeln!(out, "    ({} ?value - {})", fluents.predicate(variable), fluents.type_of(variable))?
            }
        }
    }
    actions.tables.keys().try_for_each(|table| writeln!(out, "    ({table} ?old ?new - amount)"))?;
    (0..=actions.last_stage).try_for_each(|stage| writeln!(out, "    {}", stage_literal(stage)))?;
    writeln!(out, "    (never))\n  (:functions (total-cost) - number)")?;
    actions.texts.iter().try_for_each(|action| writeln!(out, "\n{action}"))?;
    writeln!(out, ")")
}

pub(super) fn problem(out: &mut String, world: &Arc<World>) -> fmt::Result {
    let task = &task_of(world);
    let fluents = Fluents { world, task };
    prose(out, world)?;
    writeln!(
        out,
        "(define (problem adventure)\n  (:domain wend)\n  (:init\n    (ready)\n    (= (total-cost) 0)"
    )?;
    for (variable, _) in task.variables.iter() {
        if task.initial[variable] > 0 || !fluents.is_proposition(variable) {
            writeln!(out, "    {}", fluents.equals(variable, task.initial[variable]))?;
        }
    }
    for (table, (variable, effect)) in Actions::new(fluents).tables {
        let max = task.variables[variable].max;
        (0..=max)
            .try_for_each(|old| writeln!(out, "    ({table} n{old} n{})", effect.applied_to(old, max)))?;
    }
    let goal = task.goal.clone().and(task.lost.negated());
    let goal = if goal == Condition::FALSE { "(never)".into() } else { fluents.formula(&goal) };
    writeln!(out, "  )\n  (:goal (and (ready) {goal}))\n  (:metric minimize (total-cost)))")
}

fn task_of(world: &Arc<World>) -> Task {
    let game = Game::new(Arc::clone(world));
    Task::new(world, game.state(), &Scope::from_the_start(world, game.state())).without_events()
}

fn prose(out: &mut String, world: &World) -> fmt::Result {
    let namesakes = Namesakes::of(world);
    for room in world.rooms() {
        let extras = world.room_extras(room);
        let texts = world.room_name(room).into_iter().chain([world.description(room)]);
        writeln!(out, "; {}{}", room_id(world, room), comment(texts))?;
        let things = world.things_in(room).map(|item| namesakes.thing_texts(item));
        let guards = world.obstacles_in(room).iter().map(|&guard| namesakes.obstacle_texts(guard).collect());
        let scenery = extras.scenery.iter().map(|(words, text)| vec![&**words, text]);
        let barred = extras.barred.iter().map(|(direction, why)| vec![direction.name(), why]);
        for texts in things.chain(guards).chain(scenery).chain(barred) {
            writeln!(out, " {}", comment(texts))?;
        }
    }
    for obstacle in world.all_obstacles().skip(world.obstacles().len()) {
        let patrol = world.patrol_extras(obstacle).into_iter();
        let more = patrol.flat_map(|patrol| [&patrol.sound, &patrol.examine]).filter_map(Option::as_deref);
        let texts = obstacle_texts(world, obstacle).into_iter().chain(more).filter(|text| !text.is_empty());
        writeln!(out, "; {}{}", room_id(world, world.obstacle(obstacle).room), comment(texts))?;
    }
    Ok(())
}
