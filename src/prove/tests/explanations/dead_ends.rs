//! What each dead end is blamed on.

use super::{USED_UP, clause, labels, obstruction, placed, proof, reason, reason_in_brief};
use crate::game::Game;
use crate::prove::{Budget, Cause, Prover};
use crate::testing::example::{commands, example, label, list};

/// Each as the play into it, and its cause.
fn dead_ends(game: &Game) -> Vec<String> {
    let (world, prover, budget) = (game.world(), Prover::new(game), &mut Budget::default());
    let found = prover.dead_ends(&proof(&prover), budget).unwrap();
    let told = found.iter().map(|dead_end| {
        let cause = match &dead_end.cause {
            Cause::Lost { .. } => unreachable!("these worlds have no rules"),
            Cause::Missed(all) => list(all, |missed| {
                let user = clause("for", world, missed.needed_by);
                format!("missed {}{user}", placed(world, (missed.item, missed.room)))
            }),
            Cause::Obstructed(found) => obstruction(world, found),
            Cause::Wasted { name, on, needed_by } => {
                format!("wasted {name}{}{}", clause("on", world, *on), clause("meant for", world, *needed_by))
            }
            Cause::Hurt { left, patrols } => format!("{left} left against {}", labels(world, patrols)),
            Cause::Cornered { patrol, at, health } => {
                format!("cornered by {} from {} with {health:?}", label(world, *patrol), world.number(*at))
            }
            Cause::Unwinnable(reason) => reason_in_brief(world, reason),
            Cause::Untold => "untold".into(),
        };
        format!("{}: {cause}", commands(world, &prover.way_into(dead_end, budget).unwrap()))
    });
    told.collect()
}

#[test]
fn a_drop_is_blamed_on_just_what_was_missed() {
    let rooms = "
        Hall  | e2 n5 | bone; fish; corn
        Pit   | e3
        Yard  | w2 e4 | !dog<bone; fish
        Vault | w3    | !cat<fish; !pup<bone; $gold
        Coop  | s1    | !hen<corn";
    assert_eq!(dead_ends(&example(rooms, "")), ["e: missed bone in 1 for dog"]);
    let rooms = "Hall | e2 n3\nPit | | $gold\nLoft | s1 | $cup";
    assert_eq!(dead_ends(&example(rooms, "")), ["e: missed cup in 3"]);
}

#[test]
fn what_was_missed_is_placed_in_its_own_room() {
    let rooms = "Hall | e2 n4 | fish\nPit | e3\nYard | w2 | !dog<bone; !cat<fish; $gold\nLoft | s1 | bone";
    assert_eq!(dead_ends(&example(rooms, "")), ["e: missed bone in 4 for dog, missed fish in 1 for cat"]);
}

#[test]
fn what_was_missed_is_pared_down_to_what_another_way_needs() {
    let rooms = "
        Hall  | e2    | bone; fish
        Pit   | e3 n5
        Yard  | w2 e4 | !dog<bone
        Vault | w3 n6 | !cat<fish; $gold
        Lane  | s2 e6 | !kit<fish
        Road  | w5 s4";
    assert_eq!(dead_ends(&example(rooms, "")), ["e: missed fish in 1 for kit"]);
}

#[test]
fn a_trap_is_blamed_on_what_stops_even_the_best_equipped() {
    let rooms = "
        Hall  | e2 n5 s6 | bone; $cup
        Pit   | e3
        Yard  | w2 e4    | !dog<bone
        Roof  | w3 n5    | !cat<fish
        Vault |          | $gold
        Well
        Away";
    for extras in ["", "patrol.idler.route = [7]"] {
        let mut found = dead_ends(&example(rooms, extras));
        found.sort();
        assert_eq!(found, ["e: gold in 5 behind [cat wants nothing]", "s: gold in 5 behind []"]);
    }
}

#[test]
fn a_patrol_corners_a_player_who_drops_onto_its_route() {
    let rooms = "Hall | e2 n4\nYard | e3\nLane | w2 n4\nVault | | $gold";
    assert_eq!(
        dead_ends(&example(rooms, "patrol.cop.route = [2, 3]")),
        ["e: cornered by cop from 2 with None"]
    );
    let hurtful = example(rooms, "health = 3\npatrol.cop.route = [2, 3]");
    assert_eq!(dead_ends(&hurtful), ["e: cornered by cop from 2 with Some(3)"]);
}

#[test]
fn where_one_blow_must_be_taken_any_other_is_a_dead_end_that_is_told_once() {
    let rooms = "Porch | e2\nHall | w1 e3\nYard | w2 e4\nLane | w3 e5\nVault | w4 | $gold\nAway";
    let patrols = "patrol.cop.route = [2, 3, 4, 3]\npatrol.idler = { route = [6], damage = 0 }";
    let game = |health| example(rooms, &format!("health = {health}\n{patrols}"));
    assert_eq!(reason(&game(1)), "hindered by [cop]");
    assert_eq!(dead_ends(&game(2)), ["wait, wait, wait, e: 1 left against cop"]);
}

#[test]
fn a_pit_is_not_blamed_on_the_last_treasure() {
    assert_eq!(dead_ends(&example("Hall | e2 n3\nPit\nLoft | s1 | $cup", "")), ["e: cup in 3 behind []"]);
}

#[test]
fn the_first_losing_drop_of_many_is_blamed_once() {
    let rooms = "A | e2\nB | e3\nC | e4 | key\nD | e5\nE | e6\nF | e7\nG | w6 | !door<key; $gold";
    assert_eq!(dead_ends(&example(rooms, "")), ["e, e, e: missed key in 3 for door"]);
}

#[test]
fn dead_ends_come_in_the_order_of_the_file() {
    let rooms = "Hall | e2 s4\nYard | w1 e3 s5\nVault | w2 | $gold\nPit\nWell";
    let expected = ["s: gold in 3 behind []", "e, s: gold in 3 behind []"];
    assert_eq!(dead_ends(&example(rooms, "")), expected);
    assert_eq!(dead_ends(&example(&format!("{rooms}\nAway"), "patrol.idler.route = [6]")), expected);
}

#[test]
fn the_exact_search_too_names_what_was_missed() {
    let rooms = "Hall | e2 n4 | bone\nPit | e3\nYard | w2 | !dog<bone; $gold\nLoft | s1\nAway";
    let idler = "patrol.idler.route = [5]";
    assert_eq!(dead_ends(&example(rooms, idler)), ["e: missed bone in 1 for dog"]);
    let rooms = "Hall | e2 n3\nPit | | $gold\nLoft | s1 | $cup\nAway\nFar";
    assert_eq!(dead_ends(&example(rooms, idler)), ["e: missed cup in 3"]);
}

#[test]
fn a_remedy_is_wasted_on_a_guard_or_on_health() {
    let rooms = "Hall | e2 n3 | bun\nYard | w1 | !rat<bun\nBarn | s1 | !hen<bun; $gold";
    assert_eq!(dead_ends(&example(rooms, USED_UP)), ["take bun, e: wasted bun on rat meant for hen"]);
    let rooms = "Hall | e2 n3 | bun\nYard | w1 | !rat<x\nBarn | s1 | !hen<bun; $gold";
    assert_eq!(
        dead_ends(&example(rooms, "health = 3\nitem.bun.heals = 1\nobstacle.hen.damage = 0")),
        ["take bun, e, use bun: wasted bun meant for hen"]
    );
}

#[test]
fn a_drop_that_spends_a_remedy_is_blamed_on_the_spare_that_was_left() {
    let rooms = "Hall | e2 n4 | bun\nPit | e3 | !rat<bun\nBarn | w2 | !hen<bun; $gold\nLoft | s1 | bun";
    let with_an_idler = example(&format!("{rooms}\nAway"), &format!("{USED_UP}\npatrol.idler.route = [5]"));
    assert_eq!(dead_ends(&with_an_idler), dead_ends(&example(rooms, USED_UP)));
    assert_eq!(dead_ends(&example(rooms, USED_UP)), ["n, take bun, s, e: missed bun in 1 for rat"]);
    let rooms = "Hall | e2 n3 | bun\nPit | e3 | !rat<bun\nBarn | | !hen<bun; $gold";
    assert_eq!(dead_ends(&example(rooms, USED_UP)), ["take bun, e: wasted bun on rat meant for hen"]);
}

#[test]
fn a_dead_end_with_no_short_cause_is_told_by_why_the_rest_cannot_be_won() {
    let rooms = "Hall | w2 e4 s3\nYard | e1\nCellar | n1\nVault | w1 | $gold";
    let patrols = "health = 1\npatrol.hen = { route = [4, 1, 1], damage = 0 }\npatrol.goose.route = [1, 2]";
    let found = dead_ends(&example(rooms, patrols));
    assert!(found.iter().any(|told| told.starts_with("s: hindered by [")), "{found:?}");
}
