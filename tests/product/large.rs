//! Games in which too many things can be left in too many places for a full search.

use crate::harness::Sandbox;
use crate::sketch::sketch;

const COINS: usize = 14;

/// Each coin must go down the well, and the player can carry two.
fn well(more_rules: &str) -> Sandbox {
    let mut rooms = String::from("A well. | e2 | a cake\n");
    let mut rules = String::new();
    for coin in 1..=COINS {
        let east = if coin < COINS { format!("e{}", coin + 2) } else { String::new() };
        rooms += &format!("A lane. | w{coin} {east} | coin {coin}\n");
        rules += &format!(
            "[[rules]]\non = 'toss [coin {coin}]'\nif = ['player is in 1', 'coin {coin} is carried']\n\
             say = 'Plop.'\ndo = ['move coin {coin} offstage', 'set tossed {coin}']\n"
        );
    }
    let tossed: String = (1..=COINS).map(|coin| format!("'tossed {coin}', ")).collect();
    let win = format!("[[rules]]\non = 'wish'\nif = [{tossed}]\nsay = 'Granted.'\ndo = ['win']\n");
    let extras = format!("capacity = 2\n{rules}{win}{more_rules}");
    let sandbox = Sandbox::new();
    sandbox.write("well.txt", format!("{}== wend extras 1 ==\n{extras}", sketch(&rooms)));
    sandbox
}

const BITING: &str =
    "[[rules]]\non = 'bite [coin 1]'\nsay = 'You swallow it.'\ndo = ['move coin 1 offstage']\n";

#[test]
fn the_planner_wins_and_the_engine_agrees() {
    let sandbox = well("");
    let solution = sandbox.run("solve well.txt").exits(0).out;
    sandbox.pipe("play well.txt", solution).prints("Granted.");
}

#[test]
fn finding_no_dead_end_is_not_taken_for_a_proof() {
    let report = well("").run("check well.txt --json").json();
    assert_eq!([&report["winnable"], &report["dead_ends"]], ["yes", "unknown"]);
}

#[test]
fn a_dead_end_is_shown_and_a_hint_there_says_how_far_to_undo() {
    let sandbox = well(BITING);
    sandbox.run("check well.txt").prints("is a dead end").prints("coin 1 is gone");
    let way = sandbox.run("solve well.txt --dead-end").exits(0).out;
    sandbox.pipe("play well.txt", way + "wait\nhint\n").prints("You are stuck").prints("undo 2");
}

#[test]
fn a_win_that_needs_what_nothing_gives_is_proved_out_of_reach() {
    let sandbox = well("");
    sandbox.write("well.txt", sandbox.read("well.txt").replace("['tossed 1',", "['full moon', 'tossed 1',"));
    sandbox.run("solve well.txt").exits(1).complains("it cannot be won").complains("full moon");
}

#[test]
fn an_authors_question_is_answered_too() {
    let sandbox = well("");
    let mut asking = sandbox.command("solve well.txt --goal");
    asking.arg("coin 9 is in 1");
    let play = crate::harness::Run::of(asking, "").exits(0).out;
    assert!(play.ends_with("drop coin 9\n"), "{play}");
}
