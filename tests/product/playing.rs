//! Play on a pipe.

use crate::harness::{Run, Sandbox};
use crate::sketch::sketch;

fn play(rooms: &str, commands: &str) -> Run {
    Sandbox::with_world(sketch(rooms)).pipe("play world.txt", commands).exits(0)
}

#[test]
fn with_no_command_the_adventure_is_played() {
    Sandbox::new()
        .pipe("", "\u{feff}N\r\nback\r\n")
        .exits(0)
        .prints("A Sixpence in Her Shoe")
        .prints("> N\nMoving North\n")
        .prints("Moving South");
}

#[test]
fn input_that_is_not_text_is_only_not_understood() {
    Sandbox::new()
        .pipe("play starter", b"\xff\xfd\xc3\n\xc4\xb0nv\ntake \xc3\ne")
        .exits(0)
        .prints("Moving East");
}

#[test]
fn following_the_hints_wins() {
    let sandbox = Sandbox::new();
    let mut commands = String::from("n. w\n");
    for _ in 0..20 {
        commands += "hint\nhint\nhint\n";
        let game = sandbox.pipe("play teatime", &commands).out;
        if game.contains("You win") {
            return assert!(game.contains("What you need for the vicar's goose"));
        }
        commands += game.rsplit("Type: ").next().unwrap();
    }
    panic!("{commands}");
}

#[test]
fn a_room_with_thousands_of_items() {
    let items: Vec<_> = (0..5000).map(|number| format!("coin {number}")).collect();
    play(&format!("Mint. | | {}", items.join(";")), "take coin\ntake all but coin 7\nlook")
        .prints("or another?")
        .prints("You see coin 7.");
}
