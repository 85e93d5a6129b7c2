//! A teacher's folder.

use crate::harness::Sandbox;
use crate::sketch::{MUSEUM, sketch, with_line};
use std::process::Stdio;

fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("class/a/gameData", sketch(MUSEUM));
    sandbox.write("class/a/plan.txt", "Test plan\n1. Go north.\n2 rooms should be seen\n");
    sandbox.write("class/a/Game.java", "class Game {}");
    sandbox.write("class/a/.git/HEAD", "");
    sandbox.write("class/b.txt", with_line(&sketch(MUSEUM), 15, &["9"]));
    sandbox.write("class/c.TXT", "");
    sandbox.write("class/d.txt", sketch("Cliff. | s2 n3\nPit.\nHut. | s1 | $A ring"));
    sandbox
}

#[test]
fn a_row_for_each_file_and_one_bad_file_stops_nothing() {
    let table = "\
In class/
file       rooms exits items obst treas  win  stuck  result
a/gameData     5     8     3    2     1  yes  none   passed
a/plan.txt     -     -     -    -     -  -    -      skipped: not a world
b.txt          -     -     -    -     -  -    -      failed: line 15: room 2 says 9 items but lists 3
c.TXT          -     -     -    -     -  -    -      failed: line 1: the file is empty
d.txt          3     3     0    0     1  yes  found  1 warning

5 files: 2 passed, 2 failed, 1 skipped.
Skipped because of their file extensions: class/a/Game.java.
";
    assert_eq!(class().run("check class --brief").exits(1).out, table);
    class().run("check class").prints("--> class/b.txt:15").prints(table);
    assert_eq!(class().run("check class --json").out.lines().count(), 5);
}

#[test]
fn a_word_document_is_named_and_a_data_file_may_hold_either_kind_of_world() {
    let sandbox = Sandbox::new();
    sandbox.write("class/a.docx", b"PK\x03\x04\x14\0\xff[Content_Types].xml\0word/document.xml");
    sandbox.write("class/b.dat", sketch(MUSEUM));
    sandbox.write("class/c.DAT", include_str!("../samples/lighthouse.dat"));
    sandbox.write("class/d.dat", b"\x00\x01 high scores");
    let run = sandbox.run("check class --brief").exits(1).prints("this is a Word document");
    run.prints("which of the game's endings is its win")
        .prints("4 files: 1 passed, 2 failed, 1 skipped.")
        .lacks("Not looked at");
}

#[test]
fn a_file_that_is_named_is_never_skipped() {
    class().run("check class/a/plan.txt").exits(1).prints("error[syntax]");
    class().run("check class/a").exits(0).prints("1 skipped");
}

#[test]
fn a_path_that_cannot_be_opened_gives_status_two_after_the_rest() {
    class().run("check gone.txt class/d.txt").exits(2).complains("cannot open gone.txt").prints("dead-end");
    class().run("play class").exits(2).complains("it is a folder");
    class().run("solve startr").exits(2).complains("did you mean the built-in world starter?");
    let sandbox = Sandbox::new();
    sandbox.write("empty/notes.md", "");
    sandbox.run("check empty").exits(2).complains("no worlds were found");
}

#[test]
fn csv_keeps_a_formula_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("=SUM(A1,B1).txt", sketch(MUSEUM));
    let expected = "file,result,rooms,exits,items,obstacles,treasures,winnable,dead_ends,extras,errors,warnings,first_error\n\
                    \"'=SUM(A1,B1).txt\",passed,5,8,3,2,1,yes,none,,0,0,\n";
    assert_eq!(sandbox.run("check --csv =SUM(A1,B1).txt").exits(0).out, expected);
}

#[test]
fn csv_gives_no_formula_to_a_spreadsheet_that_parts_cells_at_semicolons() {
    let sandbox = Sandbox::new();
    sandbox.write("a;=1+1;.txt", sketch(MUSEUM));
    sandbox.run("check --csv a;=1+1;.txt").exits(0).prints("\n\"a;=1+1;.txt\",passed,");
    sandbox.run("check --csv b;=2+2;.txt").exits(2).prints("cannot open b;'=2+2;.txt");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    for arguments in
        ["check starter", "check --json starter", "check --csv starter", "solve starter", "play starter"]
    {
        let output = Sandbox::new()
            .command(arguments)
            .stdin(Stdio::null())
            .stdout(writer.try_clone().unwrap())
            .output()
            .unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
fn a_closed_pipe_hides_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let sandbox = class();
    sandbox.write("a.transcript", "version: 1\nworld: starter\n> n\n? won");
    for arguments in ["check class", "test a.transcript"] {
        assert_eq!(
            sandbox.command(arguments).stdout(writer.try_clone().unwrap()).output().unwrap().status.code(),
            Some(1)
        );
    }
}

#[test]
fn a_world_saved_as_rich_text_fails_rather_than_is_skipped() {
    let sandbox = Sandbox::new();
    sandbox.write("class/a.txt", "{\\rtf1 1\\par A hall.\\par -1\\par}");
    sandbox.run("check class").exits(1).prints("rich text");
}
