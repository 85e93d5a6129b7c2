//! Long work at a terminal: its line of progress, and Ctrl-C.

use crate::harness::Sandbox;
use crate::sketch::{MUSEUM, sketch};
use crate::window::Window;
use expectrl::process::unix::Signal::SIGINT;

const ENDLESS: &str = "--budget 1000000000000000";
const PROGRESS: &str = "Ctrl-C stops it.";
const CTRL_C: &str = "\x03";

/// The pigeonhole principle, which takes any search exponential time. One-way forks give the key "in" or
/// "out" for each pigeon and hole. Then come gates: each pigeon is in a hole, and no two share one.
fn pigeons(holes: usize) -> String {
    let key = |way: &str, pigeon: usize, hole: usize| format!("key {way} {pigeon} {hole}");
    let mut rooms = Vec::new();
    let mut gates: Vec<Vec<String>> = Vec::new();
    for pigeon in 0..=holes {
        gates.push((0..holes).map(|hole| key("in", pigeon, hole)).collect());
        for hole in 0..holes {
            let fork = rooms.len() + 1;
            rooms.push(format!("A fork. | n{} e{}", fork + 1, fork + 2));
            rooms.extend(
                ["in", "out"].map(|way| format!("A slide. | n{} | {}", fork + 3, key(way, pigeon, hole))),
            );
            gates.extend((0..pigeon).map(|other| vec![key("out", pigeon, hole), key("out", other, hole)]));
        }
    }
    for keys in gates {
        let beyond = rooms.len() + 2 * keys.len() + 1;
        for key in keys {
            let hall = rooms.len() + 1;
            let next_hall = if hall + 2 < beyond { format!("e{}", hall + 2) } else { String::new() };
            rooms.push(format!("A hall. | n{} {next_hall}", hall + 1));
            rooms.push(format!("A gate. | n{beyond} | !A keeper<{key}"));
        }
    }
    sketch(&(rooms.join("\n") + "\nThe loft. | | $An egg."))
}

#[track_caller]
fn stop(window: &mut Window, then: &str) {
    let screen = window.shows(PROGRESS).presses(CTRL_C).shows(then).types("").screen().contents();
    assert!(["^C", PROGRESS, "Stopping", "--budget"].iter().all(|text| !screen.contains(text)), "{screen}");
}

#[test]
fn ctrl_c_stops_a_hint_and_the_game_goes_on() {
    let sandbox = Sandbox::with_world(pigeons(13));
    let mut window = Window::open(&sandbox, &format!("play world.txt {ENDLESS} --record game.transcript"));
    window.types("n. take key\r").shows("You take").types("\x1b[200~hint\ndrop key\x1b[201~\r");
    stop(&mut window, "The search was stopped, so there is no sure hint");
    window.shows("were skipped").types("i\r").shows("carrying:\n  key in 0 0").types("\x04").ends();
    assert!(sandbox.read("game.transcript").contains("> hint\n# Its search was stopped"));
}

#[test]
fn ctrl_c_stops_the_editors_proofs_and_loses_no_edit() {
    let sandbox = Sandbox::with_world(pigeons(13));
    let mut window = Window::open(&sandbox, &format!("edit world.txt {ENDLESS}"));
    stop(
        window.types("item a feather\rsolve\r"),
        "Whether it can be won is unknown; the search was stopped.",
    );
    stop(window.types("save\r"), "the search was stopped before it could tell");
    window.shows("room 1 [unknown]>").types("quit\r").ends();
    assert!(sandbox.read("world.txt").contains("\na feather\n"));
}

#[test]
fn ctrl_c_ends_any_other_command_and_leaves_the_screen_clean() {
    let sandbox = Sandbox::with_world(pigeons(13));
    sandbox.write("a.txt", sketch(MUSEUM));
    sandbox.write("small.enough", pigeons(10));
    let commands = [
        ("check .", "Checking file 2 of 2"),
        ("solve world.txt", "Solving"),
        ("test --plan small.enough -o plan", "Testing"),
    ];
    for (command, doing) in commands {
        let mut window = Window::open(&sandbox, &format!("{command} {ENDLESS}"));
        window.shows(doing).presses(CTRL_C).dies_of(SIGINT);
        assert_eq!(window.screen().contents().trim(), "", "{command}");
    }
}

#[test]
fn only_a_large_world_has_its_first_fix_shown_ahead_of_the_list() {
    const EARLY: &str = "Found so far: Add the way back";
    let sandbox = Sandbox::new();
    sandbox.run("new large.txt --seed 1 --rooms 1400 --locks 20").exits(0);
    sandbox.pipe("edit large.txt", "fix\n").complains(EARLY).prints("fix 1  Add the way back");
    sandbox.run("new small.txt --seed 1 --rooms 120").exits(0);
    sandbox.pipe("edit small.txt", "fix\n").lacks(EARLY).prints("fix 1  Add the way back");
}
