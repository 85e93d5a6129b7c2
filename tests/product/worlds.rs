//! The verdicts on the worlds with rules that we ship. Their scripts are run with the others, in `scripts`.

use crate::harness::Sandbox;

#[test]
fn moonrise_has_no_dead_end_and_each_ending_can_be_reached() {
    let sandbox = Sandbox::new();
    sandbox.run("check --strict moonrise").exits(0).prints("It can be won, and it has no dead ends.");
    for (ending, text) in [
        ("Normal", "You're jerking it"),
        ("Further", "You take further action."),
        ("Clerk", "Once a night, a cow goes by."),
    ] {
        let play = sandbox.run(&format!("solve moonrise --ending {ending}")).exits(0).out;
        sandbox.pipe("play moonrise", play).prints(text);
    }
}

#[test]
fn cloak_has_only_the_dead_end_that_is_meant() {
    let sandbox = Sandbox::new();
    sandbox.run("check --strict cloak").exits(0).prints("note[dead-end]");
    sandbox.pipe("play cloak", sandbox.run("solve cloak").exits(0).out).prints("YOU HAVE WON");
}

#[test]
fn the_opening_of_colossal_cave_is_proved() {
    let sandbox = Sandbox::with_world(include_str!("../scripts/cave.txt"));
    // As in the original, a lamp that is put down unlit in the dark is lost.
    let verdict =
        sandbox.run("check world.txt").exits(0).prints("It can be won, but a player can get stuck.");
    verdict.prints("dropping the brass lamp").lacks("never");
    let play = sandbox.run("solve world.txt").exits(0).out;
    sandbox.pipe("play world.txt", play).prints("All five treasures are safe");
}
