//! Saved games, also in a world that has changed.

use crate::harness::{Run, Sandbox};
use crate::sketch::{MUSEUM, sketch};

const SLOT: &str = ".home/games/built-in/starter/old.save";

fn restore_in(changed: &str) -> Run {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    sandbox.pipe("play world.txt", "n. take ticket. s. e. e. save My Game").prints("Saved");
    sandbox.write("world.txt", changed);
    sandbox.pipe("play world.txt", "restore my game\nscore\ni").exits(0)
}

#[test]
fn a_game_comes_back_in_another_run_with_its_undo() {
    let sandbox = Sandbox::new();
    sandbox.pipe("play starter", "e. take all. drop trowel. w. save");
    sandbox
        .pipe("play starter", "restore\ni\nundo 2\ni")
        .prints("Restored, 4 turns in")
        .prints("carrying:\n  a rubber ball\n\n")
        .prints("  a bent trowel\n");
    sandbox.pipe("play teatime", "restore").prints("There is no saved game of this world");
    sandbox.pipe("play starter", "restore other").prints("Try `restore game`");
}

#[test]
fn harmless_changes_keep_the_game() {
    let museum = sketch(MUSEUM);
    for changed in [
        museum.replace("mummies", "pharaohs"),
        museum.replace("\n4\n", "\n40\n"),
        museum.replace("a ticket", "The Ticket"),
        format!("Title\n{museum}"),
    ] {
        restore_in(&changed)
            .prints("Restored")
            .prints("overcome 1 obstacle and seen 4 of 5 rooms, in 4 moves");
    }
}

#[test]
fn other_changes_are_refused_with_the_reason() {
    for (from, to, reason) in [
        ("a ticket; 2", "2", "\"take a ticket\" no longer works in turn 2"),
        ("w1 e4", "w1 e2", "the same moves now lead elsewhere"),
        ("attendant<a ticket", "attendant<a torch", "the same moves now lead elsewhere"),
        ("!An attendant<a ticket", "", "pass other obstacles"),
        ("| w3 n5 |", "| w3 n5 | $A scarab", "carrying other things"),
    ] {
        restore_in(&sketch(&MUSEUM.replace(from, to)))
            .prints(reason)
            .prints("in 0 moves")
            .prints("carrying nothing");
    }
}

#[test]
fn version_one_still_opens() {
    let sandbox = Sandbox::new();
    sandbox.write(SLOT, include_str!("../samples/version-1.save"));
    sandbox
        .pipe("play starter", "restore old\ni\nn")
        .prints("Coats and boots")
        .prints("carrying:\n  a rubber ball\n")
        .prints("You win");
}

#[test]
fn a_damaged_or_newer_file_is_named_as_such() {
    let sample = include_str!("../samples/version-1.save");
    for (text, reason) in [
        (sample[..90].to_owned(), "damaged"),
        (sample.replace("\"version\":1", "\"version\":2"), "a newer wend"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(SLOT, text);
        sandbox.pipe("play starter", "restore old").exits(0).prints(reason);
    }
}

#[test]
fn a_name_cannot_lead_out_of_the_folder() {
    let sandbox = Sandbox::new();
    sandbox.pipe("play starter", "save ../x\nsave /x\nsave a/b").lacks("Saved");
    assert!(!sandbox.path(".home").exists(), "play on a pipe leaves nothing behind");
}

#[test]
fn a_save_that_the_disk_refuses_is_left_out_of_a_recording() {
    let sandbox = Sandbox::new();
    sandbox.write("taken.txt", "Someone else's.");
    sandbox
        .pipe("edit new.txt --record a.transcript", "add A hill.\nsave taken.txt")
        .exits(1)
        .complains("exists");
    let script = sandbox.read("a.transcript");
    assert!(script.contains("> add A hill.") && !script.contains("> save"), "{script}");
}
