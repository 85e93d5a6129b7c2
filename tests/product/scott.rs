//! Scott Adams's data files.

use crate::harness::Sandbox;
use crate::sketch::{MUSEUM, sketch, with_line};

const LIGHTHOUSE: &str = include_str!("../samples/lighthouse.dat");
const WIN: &str =
    "get key\nnorth\nunlock door\ngo door\nget oil\nwind clockwork\nwind clockwork\nup\nlight beacon\n";

fn lighthouse() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game.dat", LIGHTHOUSE);
    sandbox
}

#[test]
fn with_no_win_chosen_the_endings_are_listed() {
    let run = lighthouse().run("solve game.dat").exits(1).complains("choose the win with --ending");
    run.complains("The ferry is safe!").complains("down to the rocks");
    lighthouse().run("check game.dat").prints("--ending");
    lighthouse().pipe("play game.dat", WIN).prints("The ferry is safe!").lacks("You win");
}

#[test]
fn words_that_fit_no_ending_or_several_are_refused() {
    for command in ["solve game.dat", "check game.dat", "play game.dat", "convert game.dat out.txt"] {
        lighthouse().run(&format!("{command} --ending kraken")).exits(2).complains("no ending has the words");
        lighthouse().run(&format!("{command} --ending the")).exits(2).complains("more than one ending");
    }
}

#[test]
fn the_chosen_ending_is_the_win_and_the_others_are_losses() {
    let sandbox = lighthouse();
    let solution = sandbox.run("solve game.dat --ending ferry").exits(0).out;
    let sorted = |play: &str| std::collections::BTreeSet::from_iter(play.lines().map(str::to_owned));
    assert_eq!(sorted(&solution), sorted(WIN));
    sandbox.pipe("play game.dat --ending ferry", &solution).prints("You win");
    sandbox.pipe("play game.dat --ending rocks", &solution).prints("The ferry is safe!").lacks("You win");
    assert_eq!(sandbox.run("check game.dat --ending FERRY --json").exits(0).json()["winnable"], "yes");
}

#[test]
fn the_converted_world_keeps_the_win_and_plays_the_same() {
    let (sandbox, commands) = (lighthouse(), format!("i\nsay boo\nwest\ndrop book\nlook\n{WIN}"));
    let direct = sandbox.pipe("play game.dat --ending ferry", &commands).prints("You win").out;
    for file in ["game.txt", "game.toml", "game.json"] {
        sandbox.run(&format!("convert game.dat {file} --ending ferry --strict")).exits(0);
        assert_eq!(sandbox.pipe(&format!("play {file}"), &commands).out, direct);
    }
    assert!(sandbox.read("game.txt").contains("swap Locked door with Open door"));
    assert!(sandbox.read("game.txt").contains("words = [\"book\"]"), "the noun is not the bookcase's");
    sandbox.run("convert game.txt again.dat").exits(2);
}

#[test]
fn a_recording_remembers_the_ending() {
    let sandbox = lighthouse();
    sandbox.pipe("play game.dat --ending ferry --record win.transcript", WIN).exits(0);
    assert!(sandbox.read("win.transcript").contains("\nending: ferry\n"));
    sandbox.run("test win.transcript").exits(0).prints("1 passed");
}

#[test]
fn it_is_drawn_whatever_it_is_called_and_however_its_lines_end() {
    let sandbox = lighthouse();
    let map = sandbox.run("map game.dat").exits(0).prints("Wet jetty").prints("Gallery").out;
    sandbox.write("GAME", format!("{}\u{1a}", LIGHTHOUSE.replace('\n', " \r\n")));
    assert_eq!(sandbox.run("map GAME").exits(0).out, map);
}

#[test]
fn a_classroom_world_in_a_data_file_is_read_as_one() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    sandbox.write("game.dat", sketch(MUSEUM));
    assert_eq!(sandbox.run("solve game.dat").exits(0).out, sandbox.run("solve world.txt").out);
    sandbox.write("game.dat", with_line(&sketch(MUSEUM), 15, &["9"]));
    sandbox.run("check game.dat").exits(1).prints("room 2 says 9 items");
}

#[test]
fn damage_gets_its_line_and_cause() {
    let changed = |line, text| with_line(LIGHTHOUSE, line, &[text]);
    let until = |text| LIGHTHOUSE[..LIGHTHOUSE.find(text).unwrap()].to_owned();
    let cases = [
        (until(" \"engine room"), 38, "the file ends before the text of room 3"),
        (until("swings"), 42, "the file ends within a text, at message 2"),
        (changed(1, "0 7 14 18 4 3 1 0 3 -1 9 0"), 16, "a number of action line 14 should be a number"),
        (changed(1, "0 7 12 18 4 3 1 0 3 -1 9 0"), 15, "verb 0 should be a text in quotation marks"),
        (changed(1, "0 7 13 18 4 3 5 0 3 -1 9 0"), 1, "the start room is 5, and must be from 1 to 4"),
        (changed(1, "0 99999 13 18 4 3 1 0 3 -1 9 0"), 1, "the count of items is 99999"),
        (changed(4, "458 162 0 0 0 0 450 0"), 4, "action line 2 names item 8, and the last is 7"),
        (changed(4, "458 104 0 0 0 0 450 0"), 4, "action line 2 names room 5, and the last is 4"),
        (changed(4, "458 22 0 0 0 0 1500 0"), 4, "action line 2 names message 10, and the last is 9"),
        (changed(4, "458 22 0 0 0 0 13500 0"), 4, "action line 2 has the deed 90, which means nothing"),
        (changed(4, "458 22 22 22 22 22 7800 0"), 4, "action line 2 has too few parameters"),
        (changed(4, "3008 22 0 0 0 0 450 0"), 4, "action line 2 is for a word past the last"),
        (changed(36, "5 0 0 0 0 0 \"jetty\""), 36, "an exit of room 1 is 5"),
        (changed(51, "\"Locked door\" 9"), 51, "item 1 starts in room 9"),
    ];
    for (text, line, cause) in cases {
        let sandbox = Sandbox::new();
        sandbox.write("game.dat", text);
        sandbox.run("check game.dat").exits(1).prints(cause).prints(&format!("game.dat:{line}"));
        sandbox.run("play game.dat").complains(cause);
    }
}

#[test]
fn a_game_in_which_hint_means_help_still_gets_hints() {
    let sandbox = Sandbox::new();
    sandbox.write("game.dat", LIGHTHOUSE.replace("\"JUM\"", "\"HEL\"").replace("\"SAY\"", "\"*HIN\""));
    sandbox.pipe("play game.dat --ending ferry", "hint\n").prints("Ask again for the place");
}
