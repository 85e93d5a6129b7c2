//! Play in a real pseudo-terminal.

use crate::harness::Sandbox;
use crate::sketch::sketch;
use crate::window::Window;

const UP: &str = "\x1b[A";
const ALT_RIGHT: &str = "\x1b[1;3C";
const ALT_LEFT: &str = "\x1b[1;3D";

#[test]
fn tab_completes_commands_and_only_the_names_in_reach() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "play starter");
    window.types("take rub\t\r").shows("You see no \"rub\" here");
    window.types("ea\t\r").shows("Moving East");
    window.types("ta\t rub\t\r").shows("> take rubber ball\nYou take a rubber ball.");
    window.types("l. take tro\t\r").shows("> l. take trowel\n");
}

#[test]
fn equal_names_and_a_name_that_begins_another_can_each_be_taken() {
    let sandbox = Sandbox::with_world(sketch("Hall. | | a key ring; a key; a key"));
    let mut window = Window::open(&sandbox, "play world.txt");
    window.types("take k\t\r").shows("> take key\nYou take a key.");
    window.types("take key\ri\r").shows("carrying:\n  a key (×2)\n");
    window.types("take k\t\ri\r").shows("carrying:\n  a key (×2)\n  a key ring");
}

#[test]
fn pasted_and_typed_ahead_lines_are_all_played() {
    let sandbox = Sandbox::new();
    for keys in ["\x1b[200~e\rtake ball\r\nw\nn\nn\n\x1b[201~\r", "e\rtake ball\rw\rn\rn\r"] {
        Window::open(&sandbox, "play starter").types(keys).shows("You win").ends();
    }
}

#[test]
fn alt_with_an_arrow_moves_only_on_an_empty_line() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "play starter");
    window.types(ALT_RIGHT).shows("> east\nMoving East");
    window.types(&format!("ball{ALT_LEFT}take \r")).shows("You take a rubber ball");
    assert!(!window.screen().contents().contains("Moving West"));
}

#[test]
fn ctrl_c_clears_the_line_and_ctrl_d_keeps_the_game_for_next_time() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "play starter");
    window.types("north").shows("> north").presses("\x03");
    window.types("east\r").shows("Moving East").types("\x04").shows("kept for next time");
    assert!(!window.screen().contents().contains("Moving North"));
    window.ends();

    let mut window = Window::open(&sandbox, "play starter");
    window.shows("You left a game unfinished").types("resume\r").shows("The shed is");
    window.types("take ball. w. n. n\r").shows("You win").ends();
    let mut window = Window::open(&sandbox, "play starter");
    assert!(!window.shows("Exits:").screen().contents().contains("unfinished"));
}

#[test]
fn two_windows_keep_each_others_history() {
    let sandbox = Sandbox::new();
    let [mut one, mut other] = [(); 2].map(|()| Window::open(&sandbox, "play starter"));
    other.types("");
    one.types("score\r").shows("You have found");
    other.types("exits\r").shows("not yet explored");
    one.types("inventory\r").shows("carrying nothing").types("\x04").ends();
    other.types("\x04").ends();
    let mut later = Window::open(&sandbox, "play starter");
    later.types(UP).shows("> inventory").presses(UP).shows("> exits").presses(UP).shows("> score");
}

#[test]
fn text_is_wrapped_between_words_and_coloured() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "play starter");
    window.shows("The front door is\nnorth, and a shed").shows("Exits: north");
    let row = window.screen().contents().lines().position(|line| line.starts_with("Exits")).unwrap();
    assert_eq!(window.screen().cell(row as u16, 7).unwrap().fgcolor(), vt100::Color::Idx(6));
}

#[test]
fn no_row_starts_with_a_full_stop() {
    let sandbox = Sandbox::with_world(sketch(&format!("{}。さらに続けます。", "あ".repeat(40))));
    Window::open(&sandbox, "play world.txt").shows("\nあ。さらに続けます。");
}

#[test]
fn a_byte_that_is_not_text_costs_only_its_line() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, "edit starter");
    window.types("item a caf").shows("a caf").sends(b"\xe9 table\rremove room 2\r").shows("not UTF-8");
    window.types(&format!("{UP}é table\r")).shows("> item a café table\nRoom 1 now has 1 item.");
    assert!(!window.screen().contents().contains("is gone"));

    let mut window = Window::open(&sandbox, "pizza");
    window.types("").sends(b"\xff").shows("not UTF-8").types("quit\r").ends();
}

#[test]
fn the_table_fits_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("class/a-student-with-a-very-long-name_123456_final-version.txt", "7\n");
    sandbox.write("class/b.txt", sketch("Hall. | n2\nYard. | s1 | $Gold"));
    let mut window = Window::open(&sandbox, "check class --brief");
    window.shows("2 files").shows("…").shows("final-version.txt: line 1: ");
    assert!((0..10).all(|row| !window.screen().row_wrapped(row)));
}
