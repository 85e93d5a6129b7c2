//! The editor and its files. What it says is tested by the scripts in `tests/scripts`.

use crate::harness::Sandbox;
use crate::sketch::{MUSEUM, sketch, with_line};
use crate::strict_reader::read_strictly;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

fn edited(text: impl AsRef<[u8]>, commands: &str) -> String {
    let sandbox = Sandbox::with_world(text);
    sandbox.pipe("edit world.txt", format!("{commands}\nsave")).exits(0);
    sandbox.read("world.txt")
}

/// An editor that has carried out the commands, and is waiting for more.
pub fn waiting_editor(sandbox: &Sandbox, commands: &str) -> Child {
    let mut child = sandbox
        .command("edit world.txt")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    carry_out(&mut child, commands);
    child
}

pub fn carry_out(editor: &mut Child, commands: &str) {
    writeln!(editor.stdin.as_mut().unwrap(), "{commands}\n# done").unwrap();
    assert!(BufReader::new(editor.stdout.as_mut().unwrap()).lines().any(|line| line.unwrap() == "> # done"));
}

#[test]
fn a_script_builds_a_world_that_a_strict_reader_reads() {
    let sandbox = Sandbox::new();
    let script = "add A quay.\nitem a coin\ndig north A market.\ndig east A chapel.\nitem a candle\ndig south A yard.\nlink west 1\n\
                  dig east A ferry.\nobstacle A ferryman. | a coin | No coin, no crossing. | He nods.\ndig north A crypt.\n\
                  obstacle The dark. | a candle | You stumble. | It lifts.\ntreasure A chalice.\nlink west 3 one-way\nsave\nquit";
    sandbox.pipe("edit new.txt", script).exits(0);
    sandbox
        .run("check --strict --classic new.txt")
        .exits(0)
        .prints("6 rooms, 13 exits, 2 items, 2 obstacles, 1 treasure");
    sandbox.pipe("play new.txt", sandbox.run("solve new.txt").out).prints("You win");
    let world = read_strictly(&sandbox.read("new.txt"));
    assert_eq!(world.rooms[2], ("A chapel.".into(), [-1, -1, 4, 2], vec!["a candle".into()]));
    assert_eq!(
        world.obstacles[1],
        (6, ["The dark.", "a candle", "You stumble.", "It lifts."].map(String::from))
    );
    assert_eq!(world.treasure, (6, "A chalice.".into()));
}

#[test]
fn a_file_comes_back_byte_for_byte_and_one_change_changes_one_line() {
    let clean = sketch(MUSEUM);
    for text in [
        format!("\u{feff}Title\r\n\r\n{}// end", clean.replace('\n', "\r\n")),
        clean.replace('\n', "  <note>\r\r\t"),
        clean.replace("-1", "–1").trim_end().to_owned(),
        with_line(&clean, 6, &["9"]),
        with_line(&clean, 19, &[]),
    ] {
        assert_eq!(edited(&text, ""), text);
        assert_eq!(edited(&text, "goto 3\ndescribe A gate."), text.replace("The turnstile hall.", "A gate."));
    }
    assert_eq!(edited("", ""), "");
}

#[test]
fn new_lines_follow_the_style_of_the_file() {
    let room = |number, north, south| {
        format!(
            "  {number:<4} <room>|  Room.|  {north:<4} <n>|  -1   <e>|  {south:<4} <s>|  -1   <w>|  0    <items>|"
        )
    };
    let file = |count, rooms: String| format!("{count}|{rooms}0|").replace('|', "\r\n\r\n");
    let before = file(2, room(1, 2, -1) + &room(2, -1, 1));
    assert_eq!(
        edited(before, "n\ndig north Room."),
        file(3, room(1, 2, -1) + &room(2, 3, 1) + &room(3, -1, 2))
    );
}

#[test]
fn numbers_are_written_in_only_when_they_would_change() {
    let unnumbered = "2\nA.\n2\n-1\n-1\n-1\n0\nB.\n-1\n-1\n1\n-1\n0\n";
    assert_eq!(
        edited(unnumbered, "n\ndig east C."),
        "3\nA.\n2\n-1\n-1\n-1\n0\nB.\n-1\n3\n1\n-1\n0\nC.\n-1\n-1\n-1\n2\n0\n"
    );
    assert_eq!(edited(unnumbered, "start 2"), "2\n2\nB.\n-1\n-1\n1\n-1\n0\n1\nA.\n2\n-1\n-1\n-1\n0\n");
}

#[test]
fn a_file_is_written_back_in_the_encoding_that_was_named() {
    let text = sketch("A café. | | $Gold");
    let latin = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<_>>();
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>();
    let (renamed, marked) = (text.replace("Gold", "Thé"), |text: &str| format!("\u{feff}{text}"));
    for (encoding, before, commands, after) in [
        ("windows-1252", text.clone().into_bytes(), "save", text.clone().into_bytes()),
        ("windows-1252", latin(&text), "rename gold | Thé\nsave", latin(&renamed)),
        ("utf-16be", utf_16(&text), "rename gold | Thé\nsave", utf_16(&renamed)),
        ("utf-16be", utf_16(&marked(&text)), "save", utf_16(&marked(&text))),
    ] {
        let sandbox = Sandbox::with_world(before);
        sandbox.pipe(&format!("edit world.txt --encoding {encoding}"), commands).exits(0).lacks("UTF-8");
        assert_eq!(std::fs::read(sandbox.path("world.txt")).unwrap(), after, "{encoding}: {commands}");
    }

    let unnamed = Sandbox::with_world(utf_16(&marked(&text)));
    unnamed.pipe("edit world.txt", "save").prints("It is now UTF-8");
    assert_eq!(unnamed.read("world.txt"), text);
}

#[test]
fn text_that_the_named_encoding_cannot_hold_is_refused() {
    let text = sketch("A hall. | | $Gold");
    let sandbox = Sandbox::with_world(&text);
    // Shift_JIS would write the yen sign as a backslash.
    for (encoding, lost) in [("windows-1252", 'ł'), ("shift_jis", '¥')] {
        sandbox
            .pipe(&format!("edit world.txt --encoding {encoding}"), format!("item a {lost} coin\nsave"))
            .exits(1)
            .complains("at line 1")
            .complains(&format!("cannot hold \"{lost}\""));
    }
    assert_eq!(sandbox.read("world.txt"), text);
}

#[test]
fn an_exit_is_made_one_way_as_it_is_dug_or_afterwards() {
    let hall = sketch("Hall. | | $Gold");
    let one_way = edited(&hall, "dig north A yard.\nunlink south one-way");
    assert_eq!(edited(&hall, "dig one-way north A yard."), one_way);
    assert_eq!(edited(&hall, "dig north A yard.\nsouth\nlink north 2 one-way"), one_way);
    // A new exit leaves alone the one that happens to lead back.
    assert_eq!(edited(one_way, "goto 2\nlink south 1 one-way"), edited(&hall, "dig north A yard."));
}

#[test]
fn reload_takes_the_files_version_and_can_be_undone() {
    let theirs = sketch(MUSEUM) + "// theirs\n";
    let ours = edited(sketch(MUSEUM), "item a pin");
    for (on_disk, commands, status, saved) in [
        (theirs.as_str(), "reload\nsave", 0, theirs.as_str()),
        (&theirs, "reload\nundo\nsave", 0, &ours),
        ("3\nnonsense", "reload\nsave!", 1, "3\nnonsense"),
    ] {
        let sandbox = Sandbox::with_world(sketch(MUSEUM));
        let mut editor = waiting_editor(&sandbox, "item a pin");
        sandbox.write("world.txt", on_disk);
        writeln!(editor.stdin.take().unwrap(), "{commands}").unwrap();
        assert_eq!(editor.wait_with_output().unwrap().status.code(), Some(status), "{commands}");
        assert_eq!(sandbox.read("world.txt"), saved, "{commands}");
    }
}

#[test]
fn a_script_stops_at_its_first_failure_and_changes_nothing() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    sandbox
        .pipe("edit world.txt", "item a pin\n\ndescribe // quiet\nsave")
        .exits(1)
        .complains("at line 3")
        .complains("starts with //")
        .lacks("Saved");
    sandbox.pipe("edit world.txt", "item a pin\nquit").exits(1).complains("unsaved edits").lacks("recover");
    sandbox.pipe("edit world.txt", "item a pin").exits(1).complains("after line 1");
    sandbox.pipe("edit world.txt", b"item caf\xe9\nsave").exits(1).complains("not UTF-8");
    sandbox.pipe("edit world.txt", "item a pin\nquit!").exits(0);
    assert_eq!(sandbox.read("world.txt"), sketch(MUSEUM));
    Sandbox::with_world("3\nA.\n").run("edit world.txt").exits(1).complains("error[syntax]");
}

#[test]
fn a_classic_copy_has_nothing_unportable() {
    let text = format!(
        "Title\n\n{}1\nA spare cup.",
        sketch(MUSEUM).replacen("a ticket", "The Ticket  // item", 1).replace("\n5\n", "\n50\n")
    );
    let sandbox = Sandbox::with_world(&text);
    sandbox
        .pipe("edit world.txt", "save --classic gameData")
        .exits(0)
        .prints("lost: treasures after the first, which become items");
    sandbox.run("check --classic --strict gameData").exits(0).lacks("not-portable");
    assert_eq!(read_strictly(&sandbox.read("gameData")).obstacles[0].1[1], "The Ticket");
    assert_eq!(sandbox.read("world.txt"), text);
}

#[test]
fn another_file_or_a_changed_one_is_overwritten_only_on_demand() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    sandbox.write("other.txt", "mine");
    sandbox.pipe("edit world.txt", "save other.txt").exits(1).complains("exists already");
    sandbox.pipe("edit world.txt", "save no/such/folder.txt").exits(1).complains("your edits are still here");
    for (command, status, kept) in [("save", 1, "theirs"), ("save!", 0, "a pin")] {
        sandbox.write("world.txt", sketch(MUSEUM));
        let mut editor = waiting_editor(&sandbox, "item a pin");
        sandbox.write("world.txt", "theirs");
        writeln!(editor.stdin.take().unwrap(), "{command}").unwrap();
        assert_eq!(editor.wait_with_output().unwrap().status.code(), Some(status));
        assert!(sandbox.read("world.txt").contains(kept));
    }
}

#[test]
fn comments_travel_with_what_is_moved() {
    let [one, two] = ["// hall\n1\nA.\n2\n-1\n-1\n-1\n", "\n// yard\n2\nB.\n-1\n-1\n1\n-1\n"];
    let before = format!("2\n{one}1\na key\t// for act 2\n{two}0\n");
    assert_eq!(edited(before, "move key to 2\nstart 2"), format!("2\n{two}1\na key\t// for act 2\n{one}0\n"));
}

#[test]
fn a_huge_gap_before_a_comment_is_kept() {
    let gap = " ".repeat(70_000);
    let text = sketch(MUSEUM).replace("\n-1\n", &format!("\n-1{gap}<x>\n"));
    assert!(edited(text, "dig south A road.").contains(&format!("\n6 {gap}<x>\n")));
}

#[test]
fn save_takes_no_stray_words_for_a_name_and_knows_its_own_file() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    for stray in ["save and quit", "save. quit", "look. describe Gone.", "undo x", "remove all"] {
        sandbox.pipe("edit world.txt", format!("item a ball\n{stray}")).exits(1).complains("at line 2");
    }
    let whole_path = sandbox.path("world.txt").display().to_string();
    sandbox
        .pipe("edit world.txt", format!("save! --classic {whole_path}"))
        .exits(1)
        .complains("a file of its own");
    sandbox
        .pipe("edit world.txt", format!("save {whole_path}\nsave plain --classic\nsave as my copy.txt"))
        .exits(0);
    assert_eq!([sandbox.read("plain"), sandbox.read("my copy.txt")], [sketch(MUSEUM), sketch(MUSEUM)]);
}

#[test]
fn a_process_killed_while_saving_leaves_one_whole_file() {
    let sandbox = Sandbox::new();
    sandbox.run("new world.txt --rooms 300 --seed 1").exits(0);
    let one = sandbox.read("world.txt");
    let other = edited(&one, "describe Changed.");
    for delay in 0..25 {
        sandbox.write("world.txt", &one);
        let mut editor = waiting_editor(&sandbox, "describe Changed.");
        editor.stdin.as_mut().unwrap().write_all("save\nundo\nsave\nredo\n".repeat(40).as_bytes()).unwrap();
        std::thread::sleep(std::time::Duration::from_micros(700 * delay));
        editor.kill().unwrap();
        editor.wait().unwrap();
        assert!([&one, &other].contains(&&sandbox.read("world.txt")));
    }
}

#[cfg(unix)]
mod on_unix {
    use super::*;
    use crate::window::Window;
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    #[test]
    fn a_save_follows_a_link_and_keeps_permissions() {
        let sandbox = Sandbox::with_world(sketch(MUSEUM));
        set_permissions(sandbox.path("world.txt"), Permissions::from_mode(0o640)).unwrap();
        symlink("world.txt", sandbox.path("link.txt")).unwrap();
        sandbox.pipe("edit link.txt", "item a pin\nsave").exits(0);
        assert!(sandbox.path("link.txt").is_symlink() && sandbox.read("world.txt").contains("a pin"));
        assert_eq!(sandbox.path("world.txt").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_failed_save_leaves_the_file_whole_and_the_edits_in_memory() {
        let sandbox = Sandbox::with_world(sketch(MUSEUM));
        set_permissions(sandbox.path("world.txt"), Permissions::from_mode(0o444)).unwrap();
        let mut window = Window::open(&sandbox, "edit world.txt");
        window.types("item a pin\rsave\r").shows("read-only").shows("room 1* [winnable]>");
        window.types("save copy.txt\r").shows("Saved copy.txt").types("\x04").ends();
        assert!(sandbox.read("world.txt") == sketch(MUSEUM) && sandbox.read("copy.txt").contains("a pin"));
    }

    #[test]
    fn the_prompt_carries_the_verdict_and_asks_for_what_is_left_out() {
        let sandbox = Sandbox::new();
        let mut window = Window::open(&sandbox, "edit world.txt --record edit.transcript");
        window.types("add A hill.\rdig no\t A cave\r").shows("room 2* [no treasure]>");
        window
            .types("describe\r")
            .shows("description: A cave")
            .presses(", dripping.\rtreasure Gold.\r")
            .shows("[winnable]>");
        window.types("obstacle\r").shows("the obstacle:").presses("\x03");
        window.types("obstacle A bear.\r").shows("gets past it:").presses("honey\r7\r").shows("Try again");
        window.presses("It growls.\rIt | sleeps.\r").shows("[unwinnable]>");
        window
            .types("fix 1\r")
            .shows("mended[missing-remedy]")
            .types("change hon\t\r")
            .shows("name: honey")
            .presses(" cake\r")
            .shows("renamed");
        window.types("\x04").shows("Save your edits first?").presses("yes\r").ends();
        assert!(sandbox.read("world.txt").contains("A cave, dripping."));
        assert!(sandbox.read("world.txt").contains("A bear.\nhoney cake\nIt growls.\nIt | sleeps.\n"));
        sandbox.run("test edit.transcript").exits(0);
        assert!(sandbox.read("edit.transcript").contains(
            "> obstacle A bear. | honey | It growls. | It \\| sleeps.\nThe world now has 1 obstacle."
        ));
    }
}
