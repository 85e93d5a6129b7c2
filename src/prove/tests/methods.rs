//! Each general method and each reduction alone. Taking turns, the first to answer would hide the others.

use super::{Truth, for_each_world_with, mix, replay};
use crate::dice::Dice;
use crate::game::Game;
use crate::lower::{Condition, Meaning, Scope, Task, Trend};
use crate::prove::general::{self, General};
use crate::prove::relax::Relaxation;
use crate::prove::reversible::Reversible;
use crate::prove::search::{Bounds, Search, losing_play};
use crate::prove::symbolic::{StateSpace, without_sure_goals};
use crate::prove::{Budget, BudgetExhausted, Prover};
use crate::testing::example::example;
use crate::testing::{Extra, scaled};

/// With every patrol and its timing left in.
fn scope_of(game: &Game) -> Scope {
    Scope::for_verdicts(game.world(), Scope::standing_in(game.world(), game.state()))
}

/// Whether each method finds a win, which the engine bears out, and whether there is a dead end.
pub(super) fn verdicts(game: &Game, scope: &Scope, task: &Task) -> Result<(bool, bool), BudgetExhausted> {
    let budget = &mut Budget::default();
    let bounds = Bounds { is_goal: &|values| task.goal.holds(values), is_allowed: &|_| true };
    let mut space = StateSpace::new(task.clone(), budget)?;
    let wins =
        [Search::new(task, &task.goal).run(&task.initial, bounds, budget)?, space.path_to_goal(budget)?];
    assert_eq!(wins[0].is_some(), wins[1].is_some());
    assert!(wins.iter().flatten().all(|path| general::replay(game, scope, task, path).game().is_won()));
    Ok((wins[0].is_some(), !space.blunders(1, budget)?.is_empty()))
}

fn true_verdicts(game: &Game) -> (bool, bool) {
    let truth = Truth::new(game);
    let can_be_won = truth.moves_to_win(game).is_some();
    (can_be_won, can_be_won && truth.0.values().any(Option::is_none))
}

#[test]
fn forward_and_symbolic_search_agree_with_the_engine() {
    for_each_world_with(mix, 80_000..80_500, |game, _| {
        let scope = scope_of(&game);
        let task = Task::new(game.world(), game.state(), &scope).without_events();
        assert_eq!(verdicts(&game, &scope, &task), Ok(true_verdicts(&game)));
    });
}

#[test]
fn forcing_takes_changes_no_verdict() {
    let mut forced = 0;
    let extras = |random: &mut _| [vec![Extra::UsedUp], mix(random)].concat();
    for_each_world_with(extras, 90_000..93_000, |game, _| {
        let scope = scope_of(&game);
        let general = General::new(&game, scope.clone(), &mut Budget::default()).unwrap();
        let (whole, reduced) = (general.task(), general.reduced());
        if whole
            .operators()
            .zip(reduced.operators())
            .any(|(one, other)| one.1.precondition != other.1.precondition)
        {
            assert_eq!(verdicts(&game, &scope, &reduced), Ok(true_verdicts(&game)));
            forced += 1;
        }
    });
    assert!(forced >= scaled(3_000) / 100, "{forced}");
}

#[test]
fn leaving_out_the_treasures_that_are_sure_keeps_the_dead_ends() {
    let mut reduced = 0;
    for_each_world_with(mix, 100_000..100_500, |game, _| {
        let (budget, (can_be_won, has_dead_ends)) = (&mut Budget::default(), true_verdicts(&game));
        let whole = Task::new(game.world(), game.state(), &scope_of(&game)).without_events();
        let task = without_sure_goals(whole.clone(), budget).unwrap();
        if can_be_won && task.goal != whole.goal {
            let blunders = StateSpace::new(task, budget).unwrap().blunders(1, budget).unwrap();
            assert_eq!(!blunders.is_empty(), has_dead_ends);
            reduced += 1;
        }
    });
    assert!(reduced >= scaled(500) / 20, "{reduced}");
}

#[test]
fn a_probe_ends_only_in_a_real_dead_end_and_finds_most() {
    let (mut with_dead_ends, mut found) = (0, 0);
    for_each_world_with(mix, 110_000..110_500, |game, _| {
        let (truth, scope) = (Truth::new(&game), scope_of(&game));
        if truth.moves_to_win(&game).is_none() || game.is_won() {
            return;
        }
        with_dead_ends += usize::from(truth.0.values().any(Option::is_none));
        let task = Task::new(game.world(), game.state(), &scope).without_events();
        if let Ok(path) = losing_play(&task, &mut Dice::new(0), &mut Budget::new(20_000)) {
            let end = replay(&game, &general::replay(&game, &scope, &task, &path).into_actions().unwrap());
            assert!(!end.is_lost() && Truth::new(&end).moves_to_win(&end).is_none());
            found += 1;
        }
    });
    assert!(10 * found >= 8 * with_dead_ends, "{found} of {with_dead_ends}");
}

#[test]
fn a_world_with_plenty_for_every_guard_has_no_dead_end() {
    let mut plentiful = 0;
    let extras = |random: &mut _| [vec![Extra::UsedUp], mix(random)].concat();
    for_each_world_with(extras, 120_000..124_000, |game, _| {
        let scope = scope_of(&game);
        let task = Task::new(game.world(), game.state(), &scope).without_events();
        if Reversible::of(game.world(), &scope, &task).is_some_and(|game| game.has_plenty()) {
            assert!(!true_verdicts(&game).1);
            plentiful +=
                usize::from(task.variables.iter().any(|(_, variable)| variable.trend == Trend::Falls));
        }
    });
    assert!(plentiful as u64 >= scaled(4_000) / 200, "{plentiful}");
}

#[test]
fn a_game_is_not_reversible_if_a_patrol_shuts_a_step_or_a_light_can_be_spent() {
    let is_reversible = |extras: &str| {
        let rooms = "Hall | e2 n3 | bun\nYard | w1 | !rat<bun\nBarn | s1 | !hen<bun; $gold";
        let game = &example(rooms, &format!("item.bun.used_up = true\n{extras}"));
        let (scope, budget) = (Prover::new(game).scope, &mut Budget::default());
        let general = General::new(game, scope.clone(), budget).unwrap();
        Reversible::of(game.world(), &scope, general.task()).is_some()
    };
    assert_eq!(
        ["", "patrol.cop.route = [2]", "room.3.light = 'bun'"].map(is_reversible),
        [true, false, false]
    );
}

#[test]
fn a_probe_does_not_blame_a_player_for_a_drop_that_could_not_matter() {
    let extras = "health = 2\ncarried = ['key']\nrules = [{ on = 'sing', say = 'La.' }]";
    let game = &example("Hall | e2\nYard | e3\nVault | | !door<key; $gold", extras);
    let general = General::new(game, scope_of(game), &mut Budget::default()).unwrap();
    assert!(general.task().variables.find(Meaning::Strayed).is_some());
    assert!(losing_play(general.task(), &mut Dice::new(0), &mut Budget::new(100_000)).is_err());
}

#[test]
fn the_relaxation_lets_a_counter_fall_from_its_highest_value() {
    let extras =
        "counter.ticks = { max = 2, start = 2 }\nrules = [{ on = 'sing', do = ['subtract 1 from ticks'] }]";
    let game = &example("Hall", extras);
    let task = Task::new(game.world(), game.state(), &scope_of(game));
    let (ticks, _) = task.variables.iter().find(|(_, it)| matches!(it.meaning, Meaning::Counter(_))).unwrap();
    let can_reach = |goal| Relaxation::new(&task, &goal).plan(&task, &task.initial).is_some();
    assert!(can_reach(Condition::equals(ticks, 2).negated()));
    assert!(!can_reach(Condition::at_least(ticks, 3)));
}

#[test]
fn the_estimate_of_the_moves_left_is_never_too_high() {
    let check = |game: &Game| {
        let Some(fewest) = Truth::new(game).moves_to_win(game) else { return };
        let (task, monotone) =
            (Task::new(game.world(), game.state(), &scope_of(game)), Prover::new(game).monotone);
        let mut moves_left = monotone.as_ref().unwrap().moves_left(&task, &mut Budget::default()).unwrap();
        assert!(moves_left(&task.initial) <= fewest as u64);
    };
    check(&example("Hall | e2 w3 | key\nVault | | !door<key; $gold\nLane | e1 w4\nShed | e3 | key", ""));
    for_each_world_with(|_| Vec::new(), 140_000..141_000, |game, _| check(&game));
}
