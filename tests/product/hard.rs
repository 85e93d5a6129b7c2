//! Small worlds with very many states, from the generators of the benchmark.

#[path = "../../benches/hard/worlds.rs"]
mod worlds;

use crate::harness::Sandbox;

#[test]
fn each_kind_gets_both_verdicts_from_check_and_in_the_editor() {
    for (name, generate) in worlds::KINDS {
        let sandbox = Sandbox::new();
        sandbox.write("world.json", generate(1, 1));
        let report = sandbox.run("check --json world.json").json();
        assert!(report["winnable"] != "unknown" && report["dead_ends"] != "unknown", "{name}: {report}");
        sandbox.pipe("edit world.json", "").prints("It can").lacks("unknown");
    }
}

#[test]
fn a_hint_and_why_come_through_a_long_walkthrough() {
    let sandbox = Sandbox::new();
    sandbox.write("world.json", worlds::zigzag(100));
    sandbox.pipe("play world.json", "hint").prints("Something that you will need is right here.");
    sandbox.pipe("edit world.json", "why 101").prints("can get to room 101 in 5050 moves");
}
