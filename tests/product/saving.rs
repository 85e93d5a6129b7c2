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
fn version_one_with_an_authors_phrases_still_opens() {
    let sandbox = Sandbox::new();
    sandbox.write(&SLOT.replace("starter", "cloak"), include_str!("../samples/version-1-phrases.save"));
    sandbox
        .pipe("play cloak", "restore old\nundo\nredo\neast. south. read message")
        .prints("Restored, 6 turns in")
        .prints("a velvet cloak (on the hook)")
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

#[test]
fn a_name_may_hold_punctuation_and_ends_only_where_a_command_begins() {
    let sandbox = Sandbox::new();
    let names = ["Sam, level 2", "Sam, level 1", "Gran's room", "12:30", "salt and pepper", "Mr. Smith?"];
    sandbox.pipe("play starter", names.map(|name| format!("save {name}\n")).concat()).lacks("I don't know");
    sandbox
        .pipe("play starter", "save first, east\nsave \"then, north\". west")
        .prints("Moving East")
        .prints("Type `restore \"then, north\"` to come back to this point.\nMoving West");
    let mut listed = sandbox.pipe("play starter", "saves\nrestore sam, LEVEL 2. east").prints("Moving East");
    for name in names.iter().chain(&["first"]) {
        listed = listed.prints(&format!("\n{name}: 0 turns in, at \"You stand"));
    }
    listed.prints("then, north: 1 turn in, at \"The shed").prints(" GMT\n");
}

#[test]
fn undo_takes_back_a_restore_and_every_restart() {
    let play = |lines: &str| Sandbox::new().pipe("play starter", format!("{lines}\ni"));
    let (ball, trowel) = ("carrying:\n  a rubber ball\n", "carrying:\n  a bent trowel\n");
    let restored = "e. take trowel. save. undo. take ball. restore";
    play(&format!("{restored}. undo")).prints(ball);
    play(&format!("{restored}. undo. redo")).prints(trowel);
    play(&format!("{restored}. w. undo. undo")).prints(ball);
    play("e. take ball. restart. e. restart. undo 3").prints(ball);
    // A number, such as a hint gives, counts the restored game's own turns first.
    play(&format!("{restored}. undo 1")).prints("carrying nothing");
    play(&format!("{restored}. undo 3")).prints(ball);
}

#[test]
fn a_recording_follows_the_undoing_of_a_restore() {
    let sandbox = Sandbox::new();
    sandbox.pipe("play starter", "e. take trowel. save");
    sandbox.pipe("play starter --record a.transcript", "e. take ball\nrestore\nundo\ni");
    assert!(sandbox.read("a.transcript").ends_with("carrying:\n  a rubber ball\n"));
    sandbox.run("test a.transcript").exits(0);
}

#[cfg(unix)]
mod at_a_terminal {
    use crate::harness::Sandbox;
    use crate::window::Window;

    fn play_and_leave(sandbox: &Sandbox, line: &str) {
        Window::open(sandbox, "play starter").types(&format!("{line}. quit\r")).shows("Goodbye").ends();
    }

    #[test]
    fn a_save_is_replaced_only_on_request_and_a_recording_agrees() {
        let sandbox = Sandbox::new();
        let mut window = Window::open(&sandbox, "play starter --record a.transcript");
        window.types("e. save mine\r").shows("Saved.");
        window.types("take ball. save Mine. take trowel\r").shows("saved as \"mine\" already: 1 turn in");
        window.types("restore mine. i\r").shows("carrying nothing");
        window.types("take trowel. save! mine. restart. restore mine\r").shows("Restored, 2 turns in");
        window.types("\x04").ends();
        let script = sandbox.read("a.transcript");
        assert!(script.contains("carrying nothing") && script.contains("Restored, 2 turns in"), "{script}");
    }

    #[test]
    fn an_unfinished_game_outlasts_a_new_one_until_it_is_forgotten() {
        let sandbox = Sandbox::new();
        play_and_leave(&sandbox, "e. take ball. w");
        play_and_leave(&sandbox, "e");
        let mut window = Window::open(&sandbox, "play starter");
        window.shows("unfinished, 1 turn in").shows("an earlier one: 3 turns in");
        window.types("forget it\r").shows("Say which");
        window.types("resume 2. forget 1. i. quit\r").shows("carrying:\n  a rubber ball").ends();
        let mut window = Window::open(&sandbox, "play starter");
        assert!(
            !window.shows("unfinished, 3 turns in").shows("Exits:").screen().contents().contains("earlier")
        );
    }

    #[test]
    fn of_too_many_unfinished_games_the_shortest_gives_way() {
        let sandbox = Sandbox::new();
        for turns in [6, 1, 3, 4, 5, 2] {
            play_and_leave(&sandbox, &["e", "w", "e", "w", "e", "w"][..turns].join(". "));
        }
        let mut window = Window::open(&sandbox, "play starter");
        window.shows("unfinished, 2 turns in").shows("`forget 5` an earlier one: 6 turns in");
        assert!(!window.screen().contents().contains("1 turn in"));
    }
}
