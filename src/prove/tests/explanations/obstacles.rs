//! Which obstacles can be met, avoided or removed.

use super::{labels, proof};
use crate::prove::{Budget, Prover, Winnable};
use crate::testing::example::example;

#[test]
fn what_may_be_met_entered_and_obtained_ends_at_the_first_obstacle_without_a_remedy() {
    let rooms =
        "Hall | e2 | bone\nYard | e3 | !dog<bone\nRoof | e4 | !cat<fish; corn\nCoop | | !hen<corn\nAway";
    let game = example(rooms, "");
    let (world, prover) = (game.world(), Prover::new(&game));
    let guards: Vec<_> = world.obstacles().collect();
    let remedies = guards.iter().map(|&guard| world.obstacle(guard).remedy);
    assert!(guards.iter().map(|&guard| prover.may_meet(guard)).eq([true, true, false]));
    assert!(remedies.map(|remedy| prover.may_obtain(remedy)).eq([true, false, false]));
    assert!(world.rooms().map(|room| prover.may_enter(room)).eq([true, true, false, false, false]));
    assert!(prover.connected_rooms().ones().eq(0..4));
}

#[test]
fn a_guard_that_the_win_leaves_standing_is_bypassed() {
    let rooms = "Hall | e2 n3 | bone; fish\nYard | w1 | !dog<bone; $gold\nRoof | s1 | !cat<fish\nAway";
    for extras in ["", "patrol.idler.route = [4]"] {
        let game = example(rooms, extras);
        let prover = Prover::new(&game);
        assert_eq!(labels(game.world(), &prover.bypassed(&proof(&prover), &mut Budget::default())), "cat");
    }
    // The way round the dog is open but for the sentry.
    let rooms = "Hall | e2 n3 | bone\nYard | w1 n4 | !dog<bone\nLane | s1 e4\nVault | s2 w3 | $gold";
    let game = example(rooms, "patrol.sentry.route = [3]");
    let prover = Prover::new(&game);
    assert_eq!(prover.bypassed(&proof(&prover), &mut Budget::default()), []);
}

#[test]
fn a_granted_remedy_removes_its_obstacles_but_no_patrol_that_has_none() {
    let can_be_won = |extras: &str| {
        let game = example("Hall | e2\nYard | w1 e3 | !dog<bone\nVault | w2 | $gold\nAway | | badge", extras);
        matches!(Prover::granting(&game, &|_| true).winnable(&mut Budget::default()), Winnable::Yes(_))
    };
    assert!(can_be_won("") && can_be_won("patrol.cop = { route = [2], remedy = 'badge' }"));
    assert!(!can_be_won("patrol.cop.route = [2]"));
}
