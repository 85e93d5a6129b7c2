//! Holds the lowered form against the engine, one step at a time.

use super::{Choice, Journal, Meaning, Operator, Remarks, Scope, Task};
use crate::game::{Action, Event, Game};
use crate::prove::perform;
use crate::testing::ruled::{Dialect, random_world_in};
use crate::testing::{Extra, Random, all_actions, random_world_with, scaled};
use crate::world::World;
use crate::world::rules::Trigger;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

/// As the operators name it: an item stands for its name, and a barred exit is an attempt at the start room.
fn is_alike(game: &Game, one: Action, other: Action) -> bool {
    let (world, is_barred) =
        (game.world(), game.state().obstacles_in(game.world(), game.room()).next().is_some());
    match (one, other) {
        (Action::Take(one), Action::Take(other))
        | (Action::Drop(one), Action::Drop(other))
        | (Action::Use(one), Action::Use(other)) => world.item(one).name == world.item(other).name,
        (Action::Go(_), _) if is_barred => other == Action::Attempt,
        _ => one == other,
    }
}

/// The events that carry an author's text, in no order.
fn texts(world: &World, events: &[Event]) -> Vec<String> {
    let told = events.iter().filter_map(|&event| match event {
        Event::Took(item) => Some(format!("took {}", world.folded_name(item))),
        Event::Entered(_)
        | Event::Dark(_)
        | Event::Unlocked(_)
        | Event::Stopped(_)
        | Event::Overcame(_)
        | Event::Collected(_) => Some(format!("{event:?}")),
        _ => None,
    });
    let mut told: Vec<_> = told.collect();
    told.sort();
    told
}

/// Plays at random, and after each action compares the variables with the engine's state. Returns how many
/// actions changed something.
fn play_both(mut game: Game, scope: &Scope, random: &mut Random) -> usize {
    let world = &*game.world().clone();
    let task = Task::new(world, game.state(), scope);
    let tells_all = scope.follows_health && !scope.droppable.is_empty();
    let (mut values, mut changes) = (task.initial.clone(), 0);
    for _ in 0..40 {
        assert_eq!([task.won.holds(&values), task.lost.holds(&values)], [game.is_won(), game.is_lost()]);
        let mut actions = all_actions(&game);
        actions.retain(|&action| !matches!(action, Action::Drop(item) if !scope.droppable.contains(&world.item(item).name)));
        let Some(&action) = actions.choose(random).filter(|_| !game.is_over()) else { break };
        let loses_to = world.obstacles().choose(random).filter(|_| scope.follows_health);

        let mut next = game.clone();
        let (_, events) = perform(&mut next, action, loses_to);
        let is_turned_back =
            events.iter().any(|event| matches!(event, Event::TurnedBack(_) | Event::Hurt(_)));
        if is_turned_back && !scope.follows_health {
            continue;
        }
        let fitting = task.operators_in(game.room()).filter(|&operator| {
            let choice: Choice = task.operator(operator).choice;
            is_alike(&game, action, choice.action) && [None, loses_to].contains(&choice.loses_to)
        });
        let journal = &mut Journal::default();
        if let Some(operator) = fitting.max_by_key(|&operator| task.operator(operator).choice.loses_to) {
            task.apply(operator, &mut values, journal);
        }
        game = next;
        changes += usize::from(!journal.changes.is_empty());
        if tells_all {
            assert_eq!(texts(world, &journal.events), texts(world, &events), "{action:?}");
        }
        // What else happens in the turn in which the player dies is of no account.
        if !game.is_lost() {
            assert_eq!(values, task.variables.read(world, game.state()), "{action:?}");
        }
    }
    changes
}

#[test]
fn every_step_does_what_the_engine_does() {
    let (worlds, mut changes) = (scaled(3_000), 0);
    for seed in 0..worlds {
        let random = &mut Random::seed_from_u64(seed);
        let extras: Vec<_> = Extra::ALL.into_iter().filter(|_| random.random()).collect();
        let document = random_world_with(&extras, random);
        let (world, mut game) = (&document.world, Game::new(document.world.clone()));
        for _ in 0..random.random_range(0..2) * 10 {
            let action = *all_actions(&game).choose(random).unwrap();
            perform(&mut game, action, None);
        }
        let least = Scope::for_verdicts(world, Scope::standing_in(world, game.state()));
        let droppable = world.items_and_treasures().map(|item| world.item(item).name).collect();
        let most = Scope { droppable, follows_health: true, ..least.clone() };
        for scope in [least, most] {
            let run = std::panic::AssertUnwindSafe(|| play_both(game.clone(), &scope, random));
            changes +=
                std::panic::catch_unwind(run).unwrap_or_else(|_| panic!("seed {seed}:\n{}", document.text()));
        }
    }
    assert!(changes as u64 > 5 * worlds, "only {changes} steps did anything");
}

#[test]
fn so_does_every_turn_in_a_world_with_rules() {
    play_all_by_rules(Dialect::Basic, scaled(1_500));
}

#[test]
fn so_it_does_with_followers_and_swaps() {
    play_all_by_rules(Dialect::Full, scaled(600));
}

#[test]
fn so_it_does_in_two_words() {
    play_all_by_rules(Dialect::TwoWords, scaled(600));
}

fn play_all_by_rules(dialect: Dialect, worlds: u64) {
    let mut changes = 0;
    for seed in 0..worlds {
        let random = &mut Random::seed_from_u64(seed);
        let document = random_world_in(dialect, seed % 2 == 0, random);
        let (world, game) = (&document.world, Game::new(document.world.clone()));
        let mut scope = Scope::for_verdicts(world, Scope::standing_in(world, game.state()));
        scope.let_drop(world, world.items_and_treasures().map(|item| world.item(item).name));
        scope.idly_droppable.clear();
        let lifted = Task::new(world, game.state(), &scope);
        for task in [lifted.clone(), lifted.grounded(Remarks::Kept)] {
            let run = std::panic::AssertUnwindSafe(|| play_by_rules(game.clone(), &task, random));
            changes +=
                std::panic::catch_unwind(run).unwrap_or_else(|_| panic!("seed {seed}:\n{}", document.text()));
        }
    }
    assert!(changes as u64 > 5 * worlds, "only {changes} turns did anything");
}

/// As [`play_both`]. Just one operator may answer to an action.
fn play_by_rules(mut game: Game, task: &Task, random: &mut Random) -> usize {
    let (world, mut values, mut changes) = (&*game.world().clone(), task.initial.clone(), 0);
    let name = |action| match action {
        Action::Take(item) | Action::Drop(item) | Action::Use(item) => {
            Err((std::mem::discriminant(&action), world.item(item).name))
        }
        _ => Ok(action),
    };
    let ruling = |events: &[Event]| {
        Vec::from_iter(
            events.iter().copied().filter(|event| matches!(event, Event::Fired(_) | Event::Ended(_))),
        )
    };
    for _ in 0..25 {
        assert_eq!([task.won.holds(&values), task.lost.holds(&values)], [game.is_won(), game.is_lost()]);
        let Some(&action) = all_actions(&game).choose(random).filter(|_| !game.is_over()) else { break };
        let rolls = task.variables.iter().filter_map(|(id, variable)| {
            if let Meaning::Lucky(rule) = variable.meaning { Some((id, rule)) } else { None }
        });
        let rolls: Vec<_> = rolls.collect();
        for &(lucky, rule) in &rolls {
            values[lucky] = random.random_range(0..2);
            game.act(Action::Luck(rule, values[lucky] == 1));
        }
        let fitting = task.operators_in(game.room()).filter(|&id| {
            let Operator { choice, precondition, .. } = task.operator(id);
            name(choice.action) == name(action) && choice.loses_to.is_none() && precondition.holds(&values)
        });
        let (mut fitting, journal) = (Vec::from_iter(fitting), &mut Journal::default());
        let is_a_phrase = match action {
            Action::Take(_) | Action::Drop(_) | Action::Fiddle => world.rules().vocabulary.is_some(),
            _ => matches!(action, Action::Say(_)),
        };
        if is_a_phrase && fitting.is_empty() {
            let (_, events) = perform(&mut game.clone(), action, None);
            let is_a_synonym = |&id: &_| {
                let Operator { choice, precondition, rule, .. } = task.operator(id);
                let fired = rule.map(Event::Fired);
                matches!(choice.action, Action::Say(_))
                    && precondition.holds(&values)
                    && ruling(&events).first() == fired.as_ref()
            };
            // In two words, whatever comes to nothing is a wait.
            let is_a_wait = |&id: &_| {
                let Operator { choice, precondition, .. } = task.operator(id);
                world.rules().vocabulary.is_some() && choice.action == Action::Wait && precondition.holds(&values)
            };
            let operators = || task.operators_in(game.room());
            let is_answered = matches!(events.iter().find(|event| !matches!(event, Event::Rolled(..))), Some(Event::Fired(_)));
            let synonym = operators().find(is_a_synonym).filter(|_| is_answered);
            fitting.extend(synonym.or_else(|| operators().find(is_a_wait)));
        }
        assert!(fitting.len() <= 1, "{action:?}");
        fitting.into_iter().for_each(|operator| _ = task.apply(operator, &mut values, journal));
        let (_, events) = perform(&mut game, action, None);
        changes += usize::from(!journal.changes.is_empty());
        rolls.iter().for_each(|&(lucky, _)| values[lucky] = 0);
        // What is used in vain has no operator. Under a rule for anything it does what any direction would.
        if matches!(action, Action::Use(_))
            && journal.events.is_empty()
            && !world.rules().naming(Trigger::Anything).is_empty()
        {
            values = task.variables.read(world, game.state());
            continue;
        }
        assert_eq!(ruling(&journal.events), ruling(&events), "{action:?}");
        if !game.is_lost() {
            assert_eq!(values, task.variables.read(world, game.state()), "{action:?}");
        }
    }
    changes
}
