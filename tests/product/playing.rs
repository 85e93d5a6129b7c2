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
fn goals_tell_the_treasures_left_from_those_found() {
    let coins: String = (1..=25).map(|number| format!("; $Coin {number}")).collect();
    play(&format!("Hall. | n2 | $A pearl.\nVault. | s1 | $A ruby; $a ruby{coins}"), "goals")
        .prints("You have 27 treasures left to find:\n  A ruby (×2)\n  Coin 1\n")
        .prints("  Coin 19\n  and 6 more\nYou have found:\n  A pearl\n");
    play("Hall.", "goals").prints("This world has no treasure");
}

#[test]
fn a_room_with_no_name_goes_by_the_start_of_its_description() {
    play("A cold porch with a bench.", "search porch\nx bench")
        .prints("> search porch\nA cold porch with a bench.")
        .prints("> x bench\nA closer look tells you nothing new.");
}

#[test]
fn a_dotless_i_is_a_letter_of_its_own() {
    play("Hall. | n2 | kir; kır\nYard. | s1 | !A horse<kır", "take kir\nn").prints("A horse stops you.");
}

#[test]
fn a_name_that_no_thing_has_may_differ_from_one_in_the_dot_of_an_i() {
    for (item, called) in [("kırmızı", "KIRMIZI"), ("Irmak", "ırmak")] {
        let world = format!(
            "version = 1
            rooms = [{{ description = 'Hall.', north = 2, items = ['{item}'] }}, {{ description = 'Yard.' }}]
            obstacles = [{{ room = 2, description = 'Kısrak', remedy = '{called}', without = 'No.', with = 'Yes.' }}]
            item.'{called}'.examine = 'It glows.'
            obstacle.KISRAK.examine = 'A mare.'"
        );
        let sandbox = Sandbox::new();
        sandbox.write("a.toml", world);
        sandbox.run("convert a.toml a.txt").exits(0);
        sandbox.pipe("edit a.txt", "title Edited\nsave").exits(0).lacks("went with it");
        sandbox.pipe("play a.txt", "take all\nx it\nn").exits(0).prints("It glows.").prints("Yes.");
    }
}

#[test]
fn a_game_saved_when_a_dotless_i_counted_as_an_i_is_restored() {
    let sandbox = Sandbox::with_world(sketch("Hall. | | kır; kite"));
    sandbox.pipe("play world.txt", "take all\nsave").exits(0);
    let mut files = walkdir::WalkDir::new(sandbox.path(".home")).into_iter().map(|entry| entry.unwrap());
    let path = files.find(|entry| entry.file_type().is_file()).unwrap().into_path();
    let mut saved: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    saved["reached"]["carrying"] = serde_json::json!(["kir", "kite"]);
    std::fs::write(path, saved.to_string()).unwrap();
    sandbox.pipe("play world.txt", "restore").prints("Restored");
}

#[test]
fn a_room_with_thousands_of_items() {
    let items: Vec<_> = (0..5000).map(|number| format!("coin {number}")).collect();
    play(&format!("Mint. | | {}", items.join(";")), "take coin\ntake all but coin 7\nlook")
        .prints("or another?")
        .prints("You see coin 7.");
}
