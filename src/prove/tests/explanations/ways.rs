//! The play that is chosen to win, or to reach a room.

use super::{labels, obstruction, proof};
use crate::game::Game;
use crate::prove::{Budget, Prover, Way};
use crate::testing::example::{commands, example};
use crate::world::RoomId;

fn way(game: &Game, room: usize, must_go_on: bool) -> String {
    let world = game.world();
    match Prover::new(game).way_to(RoomId::new(room - 1), must_go_on, &mut Budget::default()).unwrap() {
        Way::Barred(_) => unreachable!("these worlds have no rules"),
        Way::Open(actions) => commands(world, &actions),
        Way::Obstructed(found) => obstruction(world, &found),
        Way::RuledOutByOneWayExits => "ruled out".into(),
        Way::PastTheEnd => "past the end".into(),
        Way::Hindered(obstacles) => format!("hindered by [{}]", labels(world, &obstacles)),
    }
}

fn walkthrough(game: &Game, steps: u64) -> String {
    let prover = Prover::new(game);
    commands(game.world(), &prover.walkthrough(&proof(&prover), &mut Budget::new(steps)).unwrap())
}

#[test]
fn a_walkthrough_takes_nothing_idle_and_is_shortened_if_the_budget_allows() {
    let rooms = "
        Hall  | e2 n3 | bone; fish
        Yard  | w1 n6 | !dog<bone
        Lane  | s1 n4
        Road  | s3 e5
        Path  | w4 s6
        Vault | s2 n5 | $gold
        Roof  |       | !cat<fish";
    assert_eq!(walkthrough(&example(rooms, ""), 0), "n, n, e, s");
    assert_eq!(walkthrough(&example(rooms, ""), 10_000), "take bone, e, n");
    assert_eq!(walkthrough(&example(rooms, "room.6.light = 'bone'"), 10_000), "take bone, e, n");
}

#[test]
fn the_exact_search_too_takes_nothing_idle() {
    let rooms =
        "Hall | e2 n3 | fish; bone; herb\nYard | w1 | !dog<bone; $gold\nRoof | s1 | !cat<fish; !hen<herb";
    assert_eq!(walkthrough(&example(rooms, "health = 3\nitem.herb.heals = 1"), 10_000), "take bone, e");
}

#[test]
fn a_walkthrough_waits_for_a_patrol_rather_than_get_hurt_or_pace_about() {
    let rooms = "Hall | e2 w5\nYard | w1 e3 n4\nVault | w2 | $gold\nHut | s2\nPorch | e1";
    let game = example(rooms, "health = 9\npatrol.cop.route = [4, 2, 2]");
    assert_eq!(walkthrough(&game, 10_000), "wait, wait, e, e");
}

#[test]
fn the_way_to_a_room_is_the_laziest_or_else_the_reason_why_there_is_none() {
    let rooms = "
        Hall  | e2 n3 s6
        Yard  | n4    | bone
        Roof  | e4    | fish
        Gate  | e5 n7
        Vault | w4    | !dog<bone; !cat<fish; $gold
        Crypt | n1    | !ghost<x
        Lodge | s4    | !pup<bone";
    let game = &example(rooms, "");
    assert_eq!([1, 2, 7].map(|room| way(game, room, true)), ["", "e", "e, take bone, n, n"]);
    assert!(["e, n", "n, e"].contains(&&*way(game, 4, true)));
    assert_eq!(way(game, 5, false), "ruled out");
    assert_eq!(way(game, 6, false), "room 6 behind [ghost wants nothing]");
}

#[test]
fn a_way_spares_a_treasure_if_the_game_must_go_on() {
    for extras in ["", "patrol.idler.route = [4]"] {
        let game = &example("Hall | e2\nVault | w1 e3 | $gold\nYard | w2\nAway", extras);
        assert_eq!([false, true].map(|must_go_on| way(game, 2, must_go_on)), ["e", "past the end"]);
    }
    let rooms = "Hall | e2 n4\nVault | w1 e3 | $gold\nYard | w2 n6\nLane | s1 e5\nRoad | w4 e6\nPath | w5 s3";
    assert_eq!(way(&example(rooms, ""), 3, true), "n, e, e, s");
    let game = &example("Hall | e2\nYard | w1 e3\nVault | w2 | $gold", "patrol.sentry.route = [2]");
    assert_eq!(way(game, 3, false), "hindered by [sentry]");
}

#[test]
fn a_way_leaves_the_light_behind_if_it_would_show_the_last_treasure() {
    let rooms = "Hall | e2 | lamp\nCave | e3 | $gold\nYard | e4 | lamp\nShed | | !door<lamp";
    assert_eq!(way(&example(rooms, "room.2.light = 'lamp'"), 4, true), "e, e, take lamp, e");
}
