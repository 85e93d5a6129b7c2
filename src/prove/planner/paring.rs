//! Takes out of a task all that cannot bear on its goal.

use crate::game::Action;
use crate::lower::{Atom, Condition, Effect, Operator, PLAYER, Task, VariableId};
use fixedbitset::FixedBitSet;

/// The operators and the epilogue. They no longer ask whether the game `is_over`, so whoever plays them must stop then.
pub(super) fn pared(task: &Task, is_over: &Condition) -> (Vec<Operator>, Vec<Effect>) {
    let is_playing = is_over.negated();
    let is_lucky = |variable: VariableId| task.variables[variable].meaning.is_a_roll();
    let plain = |effects: &[Effect]| {
        let is_kept = |effect: &Effect| effect.variable_written().is_some_and(|variable| !is_lucky(variable));
        without_round_trips(filtered(effects, is_playing.conjuncts(), &is_kept), task.room_count() as u32)
    };
    let mut epilogue = plain(&task.epilogue);
    let mut operators = Vec::new();
    for (_, operator) in task.operators().filter(|(_, it)| !matches!(it.choice.action, Action::Luck(..))) {
        let precondition = propagated(&operator.precondition, &is_lucky);
        operators.push(Operator { precondition, effects: plain(&operator.effects), ..operator.clone() });
    }

    let relevant = relevant_variables(task, is_over, &operators, &epilogue);
    let matters = |effect: &Effect| effect.variables_written().any(|variable| relevant[variable.index()]);
    epilogue = filtered(&epilogue, &[], &matters);
    operators.iter_mut().for_each(|operator| operator.effects = filtered(&operator.effects, &[], &matters));
    operators.retain(|it| {
        it.precondition != Condition::FALSE && (!it.effects.is_empty() || it.choice.action == Action::Wait)
    });
    (operators, epilogue)
}

/// A rule's precondition says that no earlier rule fires. Much of that is settled by the rule's own conditions.
fn propagated(condition: &Condition, is_lucky: &impl Fn(VariableId) -> bool) -> Condition {
    let parts = condition.conjuncts();
    let verdict = |way: &Condition| {
        let opposite = way.negated();
        if opposite.conjuncts().iter().all(|part| parts.contains(part)) {
            return Some(false);
        }
        parts.iter().find_map(|part| match (part, way) {
            (Condition::Atom(known), Condition::Atom(atom)) if known.variable == atom.variable => {
                known.decides(*atom)
            }
            _ => (part == way).then_some(true),
        })
    };
    let mut is_a_gamble = false;
    condition.for_each_atom(&mut |atom| is_a_gamble |= is_lucky(atom.variable));
    // Which rolls are made depends on the order of the tests.
    if is_a_gamble {
        return condition.clone();
    }
    let narrowed = |part: &Condition| match part {
        Condition::Any(ways) => {
            Condition::any(ways.iter().map(|way| verdict(way).map_or(way.clone(), Condition::constant)))
        }
        _ => part.clone(),
    };
    let (plain, choices): (Vec<_>, Vec<_>) =
        parts.iter().map(narrowed).partition(|part| !matches!(part, Condition::Any(_)));
    let simpler = Condition::all(plain.into_iter().chain(choices));
    if simpler == *condition { simpler } else { propagated(&simpler, is_lucky) }
}

/// With only some of the plain effects, and with no test of what is `given`.
fn filtered(effects: &[Effect], given: &[Condition], is_kept: &impl Fn(&Effect) -> bool) -> Vec<Effect> {
    let mut kept = Vec::new();
    for effect in effects {
        if let Effect::If { condition, then, otherwise } = effect {
            let condition =
                Condition::all(condition.conjuncts().iter().filter(|part| !given.contains(part)).cloned());
            kept.extend(Effect::when(
                condition,
                filtered(then, given, is_kept),
                filtered(otherwise, given, is_kept),
            ));
        } else if is_kept(effect) {
            kept.push(effect.clone());
        }
    }
    kept
}

/// A rule changes a remembered room by going there, moving, and coming back. The relaxation would take that for a way
/// into the room, so such a pair of swaps goes, and what lies between is done to the remembered room itself.
fn without_round_trips(mut effects: Vec<Effect>, rooms: u32) -> Vec<Effect> {
    let mut start = 0;
    while start < effects.len() {
        if let Effect::If { then, otherwise, .. } = &mut effects[start] {
            [then, otherwise]
                .into_iter()
                .for_each(|branch| *branch = without_round_trips(std::mem::take(branch), rooms));
        } else if let Effect::Swap(PLAYER, bookmark) = effects[start]
            && let Some(length) = effects[start + 1..].iter().position(|effect| *effect == effects[start])
        {
            let between = exchanged(&effects[start + 1..][..length], bookmark, rooms);
            effects.splice(start..=start + length + 1, between);
            continue;
        }
        start += 1;
    }
    effects
}

/// The same effects with the player and a bookmark in each other's place.
fn exchanged(effects: &[Effect], bookmark: VariableId, rooms: u32) -> Vec<Effect> {
    let other = |variable| match variable {
        PLAYER => bookmark,
        _ if variable == bookmark => PLAYER,
        _ => variable,
    };
    let exchange = |effect: &Effect| match *effect {
        Effect::Set(variable, value) => Effect::Set(other(variable), value),
        Effect::Copy(to, from) => Effect::Copy(other(to), other(from)),
        Effect::Swap(one, two) => Effect::Swap(other(one), other(two)),
        Effect::If { ref condition, ref then, ref otherwise } => Effect::If {
            condition: spelled_out(condition, rooms)
                .with_atoms(&|atom| Condition::Atom(Atom { variable: other(atom.variable), ..atom })),
            then: exchanged(then, bookmark, rooms),
            otherwise: exchanged(otherwise, bookmark, rooms),
        },
        Effect::Add(..) | Effect::Advance(_) | Effect::Emit(_) => effect.clone(),
    };
    effects.iter().map(exchange).collect()
}

/// With a case for each room in the place of [`Condition::Here`].
fn spelled_out(condition: &Condition, rooms: u32) -> Condition {
    match *condition {
        Condition::Atom(_) => condition.clone(),
        Condition::Here(place, is_here) => Condition::here_among(place, is_here, 0..rooms),
        Condition::All(ref parts) => Condition::all(parts.iter().map(|part| spelled_out(part, rooms))),
        Condition::Any(ref parts) => Condition::any(parts.iter().map(|part| spelled_out(part, rooms))),
    }
}

/// Those on which the goal or the end of the game turns, directly or not.
fn relevant_variables(
    task: &Task,
    is_over: &Condition,
    operators: &[Operator],
    epilogue: &[Effect],
) -> FixedBitSet {
    let mut relevant = FixedBitSet::with_capacity(task.variables.len());
    relevant.insert(PLAYER.index());
    [&task.goal, is_over].into_iter().for_each(|condition| note(condition, &mut relevant));
    loop {
        let known = relevant.count_ones(..);
        spread(epilogue, &mut relevant);
        for operator in operators {
            if spread(&operator.effects, &mut relevant) || operator.choice.action == Action::Wait {
                note(&operator.precondition, &mut relevant);
            }
        }
        if relevant.count_ones(..) == known {
            return relevant;
        }
    }
}

/// Adds what the relevant effects turn on, and returns whether there are any.
fn spread(effects: &[Effect], relevant: &mut FixedBitSet) -> bool {
    let mut has_any = false;
    for effect in effects {
        if let Effect::If { condition, then, otherwise } = effect {
            if spread(then, relevant) | spread(otherwise, relevant) {
                note(condition, relevant);
                has_any = true;
            }
        } else if effect.variables_written().any(|variable| relevant[variable.index()]) {
            relevant.extend(effect.flows().map(|(from, _)| from.index()));
            has_any = true;
        }
    }
    has_any
}

fn note(condition: &Condition, relevant: &mut FixedBitSet) {
    condition.for_each_atom(&mut |atom| relevant.insert(atom.variable.index()));
}
