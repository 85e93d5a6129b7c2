//! What a hint sends the player to do.

use super::{clause, placed};
use crate::game::Game;
use crate::prove::{Aim, Budget, Hint};
use crate::testing::example::{commands, example, label, play};

fn hint(game: &Game, on_mind: &str) -> String {
    let world = game.world();
    let on_mind = world.all_obstacles().find(|&obstacle| label(world, obstacle) == on_mind);
    match crate::prove::hint(game, on_mind.as_slice(), None, &mut Budget::default()) {
        Hint::Next(errand) => {
            let aim = match errand.aim {
                Aim::Fetch(item, user) => placed(world, (item, errand.room)) + &clause("for", world, user),
                Aim::Heal(item) => placed(world, (item, errand.room)) + " for health",
                Aim::Collect(treasure) => placed(world, (treasure, errand.room)),
                Aim::Pass(obstacle) => format!("pass {}", label(world, obstacle)),
                other => format!("{other:?}"),
            };
            format!("{aim}: {}", commands(world, &errand.actions))
        }
        Hint::Stuck { winnable_after } => format!("stuck since {winnable_after:?}"),
        Hint::Unknown => "unknown".into(),
    }
}

const TWO_ERRANDS: &str = "
    Hall  | e2 n3 w4
    Shed  | w1 | bone
    Pond  | s1 | fish
    Yard  | e1 w5 | !dog<bone; !cat<fish; $cup
    Vault | e4 | $gold";

#[test]
fn a_hint_is_the_next_thing_to_get_or_the_remedy_for_what_is_on_the_mind() {
    let game = &mut example(TWO_ERRANDS, "");
    assert_eq!(hint(game, "dog"), "bone in 2 for dog: e, take bone");
    play(game, "e, take bone");
    assert_eq!(hint(game, ""), "fish in 3 for cat: w, n, take fish");
    assert_eq!(hint(game, "dog"), hint(game, ""));
    play(game, "w, n, take fish");
    assert_eq!(hint(game, ""), "cup in 4: s, w");
}

#[test]
fn hints_follow_an_obstacle_through_its_prerequisites_and_back_to_it() {
    let rooms = "
        Hall  | e2 n3 w4 s6 | $cup
        Shed  | w1 e7 | bone
        Yard  | s1 | !dog<bone; veil
        Hive  | e1 w5 | !bees<veil
        Vault | e4 | $gold
        Porch | n1 | $urn
        Loft  | w2 | $jug
        Away";
    for extras in ["", "health = 2\npatrol.idler.route = [8]"] {
        let game = &mut example(rooms, extras);
        assert_eq!(hint(game, "bees"), "bone in 2 for dog: e, take bone");
        play(game, "e, take bone");
        assert_eq!(hint(game, "bees"), "veil in 3 for bees: w, n, take veil");
        play(game, "w, n, take veil");
        assert_eq!(hint(game, "bees"), "pass bees: s, w");
    }
}

#[test]
fn a_hint_does_not_go_straight_for_a_remedy_if_that_loses_or_meets_a_patrol() {
    let rooms = "Hall | e2 | bone\nPit | e3 | fish\nYard | w2 | !dog<bone; !cat<fish; $gold";
    assert_eq!(hint(&example(rooms, ""), "cat"), "bone in 1 for dog: take bone");
    let rooms = "Hall | e2 w4\nPond | w1 n3 | fish\nHut | s2\nYard | e1 | !cat<fish; $gold";
    let game = example(rooms, "patrol.cop.route = [3, 2, 3]");
    assert_eq!(hint(&game, "cat"), "fish in 2 for cat: wait, e, take fish");
}

#[test]
fn a_hint_names_the_lock_or_the_darkness_that_an_item_is_for() {
    let rooms = "Hall | e2 | key\nCave | w1 | $gold";
    assert_eq!(hint(&example(rooms, "room.1.locked.east.key = 'key'"), ""), "key in 1 for <key: take key");
    assert_eq!(hint(&example(rooms, "room.2.light = 'key'"), ""), "key in 1 for <key: take key");
}

#[test]
fn a_stuck_player_is_told_the_last_moment_outside_a_challenge_at_which_there_was_hope() {
    let rooms = "Hall | e2 n4 | coin\nPit | e3 | !imp<x\nWell | w2\nVault | s1 | $gold";
    let game = &mut example(rooms, "obstacle.imp.challenge.darts = { score = 100, darts = 2 }");
    play(game, "take coin, drop coin, e, answer, answer, e, w");
    assert_eq!(hint(game, ""), "stuck since Some(2)");
    let game = &mut example("Hall | e2\nYard\nAway | | $gold", "");
    play(game, "e");
    assert_eq!(hint(game, ""), "stuck since None");
}
