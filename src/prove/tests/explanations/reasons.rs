//! Why a world cannot be won.

use super::{USED_UP, reason};
use crate::testing::example::{example, play};

#[test]
fn an_obstruction_follows_the_remedies_to_a_gap_or_a_loop() {
    let with = |things: &str| {
        let rooms = "Hall | e2 n3\nYard | w1 | !dog<bone; $gold\nRoof | s1 | !cat<fish; bone";
        reason(&example(&format!("{rooms}{things}"), ""))
    };
    let chain = "gold in 2 behind [dog wants bone in 3, cat wants";
    assert_eq!(with(""), format!("{chain} nothing]"));
    assert_eq!(with("; fish"), format!("{chain} fish in 3] back to 1"));
    assert_eq!(with("\nAway | | fish"), format!("{chain} fish in 4]"));
}

#[test]
fn a_treasure_that_no_exit_leads_to_is_named_before_a_guarded_one() {
    assert_eq!(
        reason(&example("Hall | e2\nYard | | !dog<x; $cup\nAway | | $gold", "")),
        "gold in 3 behind []"
    );
}

#[test]
fn of_two_remedies_the_one_that_exits_lead_to_is_named() {
    let rooms = "Hall | e3\nAway | | bone\nYard | w1 | !dog<bone; bone; $gold";
    assert_eq!(reason(&example(rooms, "")), "gold in 3 behind [dog wants bone in 3] back to 0");
}

#[test]
fn a_dilemma_tells_of_the_best_try() {
    let rooms = "
        Hall  | e2 n4
        Slide | e3
        Yard  | n5    | bone
        Roof  | e5    | fish
        Gate  | e6
        Vault | w5    | !dog<bone; !cat<fish; $gold";
    assert_eq!(reason(&example(rooms, "")), "fish in 4 for cat; 1 n; gold in 6 behind [dog wants bone in 3]");
    assert_eq!(
        reason(&example(&rooms.replacen("bone", "bone; $cup", 1), "")),
        "cup in 3; 2 e; gold in 6 behind [cat wants fish in 4]"
    );
}

#[test]
fn a_hindrance_is_the_patrol_or_the_guards_without_which_it_could_be_won() {
    let rooms = "Hall | e2 n3 | bun\nYard | w1 e4 | !rat<bun\nLane | s1\nBarn | w2 | !hen<bun; $gold";
    let idler = "patrol.idler.route = [3]";
    assert_eq!(reason(&example(rooms, &format!("{USED_UP}\n{idler}"))), "hindered by [rat, hen]");
    let sentry = format!("{idler}\npatrol.sentry.route = [2]");
    assert_eq!(reason(&example(rooms, &sentry)), "hindered by [sentry]");
    assert_eq!(reason(&example(rooms, &format!("{USED_UP}\n{sentry}"))), "hindered by []");
}

#[test]
fn a_walk_and_a_lost_game_cannot_be_won() {
    assert_eq!(reason(&example("Hall", "")), "no treasure");
    let game = &mut example("Hall | e2 | bone\nYard | | !dog<bone; $gold", "health = 1");
    play(game, "e");
    assert_eq!(reason(game), "dead");
}
