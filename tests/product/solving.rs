//! `wend solve`.

use crate::harness::Sandbox;
use crate::sketch::{MUSEUM, sketch};

#[test]
fn every_shipped_world_is_won_by_its_walkthrough_from_any_folder() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/worlds"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let names: Vec<_> = files
        .filter(|path| path.is_file())
        .map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned())
        .collect();
    assert!(names.len() >= 2);
    let sandbox = Sandbox::new();
    for name in names {
        sandbox
            .pipe(&format!("play {name}"), sandbox.run(&format!("solve {name}")).exits(0).out)
            .exits(0)
            .prints("You win");
    }
}

#[test]
fn the_output_is_commands_and_nothing_else() {
    let run = Sandbox::with_world(sketch(MUSEUM)).run("solve world.txt --shortest").exits(0);
    assert_eq!(
        (run.out.as_str(), run.err.as_str()),
        ("north\ntake a ticket\ntake a torch\nsouth\neast\neast\nnorth\n", "")
    );
}

#[test]
fn a_name_that_looks_like_grammar_still_wins() {
    for name in [
        "all",
        "it",
        "all but one",
        "a bow and arrow",
        "St. Elmo's fire",
        "this; then that",
        "# 1, north.",
        ". . .",
        "and",
        "a",
        "`x`",
    ] {
        let sandbox = Sandbox::with_world(
            sketch("Hall. | n2 | a decoy; KEY\nYard. | s1 | !A gate<KEY; $Gold").replace("KEY", name),
        );
        sandbox
            .pipe("play world.txt", sandbox.run("solve world.txt").out)
            .prints("You win")
            .lacks("You take a decoy");
    }
}

#[test]
fn shortest_owns_up_when_the_budget_runs_out() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("solve teatime --shortest --budget 400").exits(0).complains("not proved shortest");
    sandbox.pipe("play teatime", run.out).prints("You win");
}

#[test]
fn the_way_into_a_dead_end() {
    let sandbox = Sandbox::with_world(sketch(
        "Top. | e2 | a rope\nCliff. | w1 s3\nCove. | n4\nCave. | s3 | !A wall<a rope; $A cup",
    ));
    let run = sandbox.run("solve world.txt --dead-end").exits(0).complains("without the rope");
    assert_eq!(run.out, "east\nsouth\n");
    sandbox.pipe("play world.txt", run.out + "hint").prints("You are stuck");
}

#[test]
fn with_nothing_to_print_the_reason_goes_to_standard_error() {
    let sandbox = Sandbox::with_world(sketch("Wood. | n2\nDen. | s1 | !A bear<a steak; a steak; $Gold"));
    for (arguments, reason) in [
        ("world.txt", "lies behind the bear"),
        ("starter --dead-end", "no dead end"),
        ("starter --budget 0", "unknown"),
    ] {
        assert_eq!(sandbox.run(&format!("solve {arguments}")).exits(1).complains(reason).out, "");
    }
}
