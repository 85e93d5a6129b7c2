//! A row for each student, resemblances, and feedback.

use super::class::{Homework, LAYOUTS, Layout, STARTER, STUDENTS, exported, honest_worlds, zipped};
use super::{column, rows};
use crate::harness::Sandbox;
use crate::sketch::{MUSEUM, sketch, with_line};
use serde_json::json;

fn class_of(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Sandbox {
    let sandbox = Sandbox::new();
    files.iter().for_each(|(path, bytes)| sandbox.write(&format!("class/{}", path.as_ref()), bytes));
    sandbox
}

#[test]
fn thirty_students_get_thirty_rows_and_no_false_alarm_in_each_layout() {
    let students = Vec::from_iter((1..=STUDENTS).map(|student| format!("student-{student:02}")));
    for layout in LAYOUTS {
        let files = exported(layout, &honest_worlds());
        let sandbox = class_of(&files);
        sandbox.write("class.zip", zipped(&files));
        let wrapped = Vec::from_iter(files.iter().map(|(path, bytes)| (format!("class/{path}"), bytes)));
        sandbox.write("wrapped.zip", zipped(&wrapped));
        for arguments in ["class --starter starter", "class.zip --starter starter", "wrapped.zip"] {
            let run = sandbox.run(&format!("grade --json {arguments}")).exits(0);
            assert_eq!(column(&run, "student"), students, "{layout:?}");
            for (field, value) in [("result", "passed"), ("resembles", "[]"), ("notes", "[]")] {
                assert_eq!(column(&run, field), [value; STUDENTS], "{layout:?} {arguments}");
            }
        }
    }
}

#[test]
fn planted_copies_are_found_and_what_they_share_is_said() {
    let mut worlds = honest_worlds();
    worlds[19] = worlds[3].clone();
    worlds[20] = Homework::grown_from_the_starter(7).renumbered_text();
    worlds[21] = Homework::grown_from_the_starter(12).reworded().renumbered_text();
    worlds[22] = with_line(&worlds[8], 1, &["99"]);
    let sandbox = class_of(&exported(Layout::Moodle, &worlds));
    for starter in ["", "--starter starter"] {
        let run = sandbox.run(&format!("grade class --json {starter}")).exits(1);
        let mut expected = vec![json!([]); STUDENTS];
        for (one, other) in [(4, 20), (7, 21), (12, 22), (9, 23)] {
            expected[one - 1] = json!([format!("student-{other:02}")]);
            expected[other - 1] = json!([format!("student-{one:02}")]);
        }
        assert_eq!(Vec::from_iter(rows(&run).iter().map(|row| row["resembles"].clone())), expected);
        assert_eq!(rows(&run)[19]["result"], "passed");
    }
    sandbox
        .run("grade class")
        .prints(
            "student-07 resembles student-21: they share 9 room descriptions (word for word), 9 connections",
        )
        .prints("student-12 resembles student-22: they share 14 room descriptions (reworded), 14 connections")
        .prints("Most of the class share 4 room descriptions");
}

#[test]
fn in_a_small_class_only_the_starter_flag_tells_what_was_given() {
    let sandbox =
        class_of(&[("a.txt", STARTER.into()), ("b.txt", Homework::grown_from_the_starter(1).text())]);
    assert_eq!(column(&sandbox.run("grade class --json"), "resembles"), [r#"["b"]"#, r#"["a"]"#]);
    sandbox
        .run("grade class --starter starter")
        .exits(0)
        .lacks("resembles")
        .prints("a: the world is the starter");
}

#[test]
fn a_world_is_found_in_any_format_and_encoding_whatever_its_ending() {
    let utf_16 = Vec::from_iter(format!("\u{feff}{STARTER}").encode_utf16().flat_map(u16::to_le_bytes));
    let sandbox =
        class_of(&[("utf-16/x.doc", utf_16), ("returns/x.zip", STARTER.replace('\n', "\r").into())]);
    for format in ["json", "toml", "trizbort"] {
        sandbox.write(
            &format!("class/{format}/x.txt"),
            sandbox.run(&format!("convert starter - --to {format}")).out,
        );
    }
    assert_eq!(column(&sandbox.run("grade class --json"), "rooms"), ["4"; 5]);
}

#[test]
fn a_student_with_no_world_has_a_row_that_says_why() {
    let docx = zipped(&[("[Content_Types].xml", "<Types/>"), ("word/document.xml", STARTER)]);
    let sandbox = class_of(&[
        ("a/notes.txt", b"1\n2\n".to_vec()),
        ("b/world.docx", docx.clone()),
        ("c/all.zip", zipped(&[("gameData", br"{\rtf1 4\par -1}")])),
        ("d/all.7z", b"7z\xbc\xaf".into()),
        ("f/plan.docx", docx),
        ("f/x", STARTER.into()),
    ]);
    std::fs::create_dir(sandbox.path("class/e")).unwrap();
    let run = sandbox.run("grade class --json").exits(1);
    assert_eq!(
        column(&run, "result"),
        ["no-world", "no-world", "no-world", "no-world", "no-world", "passed"]
    );
    let reasons = [
        "no world was found in 1 file",
        "b/world.docx: this is a Word document (.docx)",
        "c/all.zip/gameData: this is a rich text (RTF) file",
        "d/all.7z was not read: it is an archive, but not a zip",
        "no files were handed in",
    ];
    for (said, reason) in column(&run, "reason").iter().zip(reasons) {
        assert!(said.starts_with(reason), "{said}");
    }
    assert_eq!(sandbox.run("grade class --csv").out.matches(",no-world,").count(), 5);
}

#[test]
fn of_several_worlds_the_students_own_is_marked_and_the_others_are_named() {
    let (museum, broken) = (sketch(MUSEUM), with_line(&sketch(MUSEUM), 1, &["9"]));
    let sandbox = class_of(&[
        ("a/gameData", STARTER),
        ("a/mine.txt", &broken),
        ("b/bin/gameData", &broken),
        ("b/src/gameData", &museum),
        ("c/draft.txt", &broken),
        ("c/final.txt", &museum),
    ]);
    let run = sandbox.run("grade class --json --starter starter").exits(1);
    assert_eq!(column(&run, "file"), ["a/mine.txt", "b/src/gameData", "c/final.txt"]);
    assert_eq!(column(&run, "result"), ["failed", "passed", "passed"]);
    assert_eq!(rows(&run)[2]["notes"], json!(["other worlds were not marked: c/draft.txt"]));
}

#[test]
fn require_and_classic_judge_as_in_check() {
    let sandbox = class_of(&[("a.txt", sketch(MUSEUM)), ("b.txt", format!("A title\n{STARTER}"))]);
    let run = sandbox.run("grade class --json --require rooms=5 --classic").exits(1);
    let checked = sandbox.run("check class --json --require rooms=5 --classic");
    assert_eq!(column(&run, "result"), ["passed", "failed"]);
    assert_eq!(column(&run, "findings"), column(&checked, "findings"));
    run.prints("not-portable");
}

#[test]
fn csv_has_the_mark_by_which_excel_knows_utf_8() {
    let sandbox = class_of(&[("e\u{301}le\u{300}ve 1_7_assignsubmission_file/gameData", STARTER)]);
    let expected = "\u{feff}student,file,result,rooms,exits,items,obstacles,treasures,winnable,dead_ends,extras,errors,\
        warnings,reason,resembles,shared,notes\nélève 1,e\u{301}le\u{300}ve 1_7_assignsubmission_file/gameData,passed,\
        4,6,2,1,1,yes,none,,0,0,,,,\n";
    assert_eq!(sandbox.run("grade class --csv").exits(0).out, expected);
}

#[test]
fn feedback_has_findings_cures_and_the_map_and_names_nobody_else() {
    let flawed = sketch(MUSEUM).replacen("a ticket", "a tciket", 1);
    let sandbox = class_of(&[("first.txt", &*flawed), ("second.txt", &flawed), ("third.txt", "Sorry.")]);
    sandbox
        .run("grade class --feedback pages")
        .exits(1)
        .prints("first resembles second")
        .prints("Wrote 3 pages");
    let page = sandbox.read("pages/first-feedback.html");
    let finding = &rows(&sandbox.run("grade class --json"))[0]["findings"][0];
    for field in ["message", "help"] {
        assert!(page.contains(&finding[field].as_str().unwrap().replace('"', "&quot;")), "{page}");
    }
    assert!(
        page.contains("<svg") && page.contains("marked &lt;OLD&gt;") && !page.contains("second"),
        "{page}"
    );
    assert!(sandbox.read("pages/third-feedback.html").contains("No world was found"));
}

#[test]
fn feedback_replaces_only_its_own_pages() {
    let sandbox = class_of(&[("a.txt", STARTER), ("b.txt", STARTER)]);
    for _ in 0..2 {
        sandbox.run("grade class --feedback pages").exits(0);
    }
    sandbox.write("pages/b-feedback.html", "My remarks.");
    sandbox.run("grade class --feedback pages").exits(2).complains("add --force");
    assert_eq!(sandbox.read("pages/b-feedback.html"), "My remarks.");
    sandbox.run("grade class --feedback pages --force").exits(0);
}

#[test]
fn what_grading_writes_among_the_hand_ins_is_no_student() {
    let sandbox = class_of(&[("a.txt", STARTER), ("b.txt", STARTER)]);
    for _ in 0..2 {
        let marks = std::fs::File::create(sandbox.path("class/marks.csv")).unwrap();
        let status = sandbox
            .command("grade class --csv --feedback class/pages")
            .stdout(marks)
            .output()
            .unwrap()
            .status;
        assert_eq!((status.code(), sandbox.read("class/marks.csv").lines().count()), (Some(0), 3));
    }
}

#[test]
fn a_wrong_call_says_what_is_wanted() {
    let sandbox = Sandbox::with_world(STARTER);
    std::fs::create_dir(sandbox.path("empty")).unwrap();
    sandbox.write("cut.zip", &zipped(&[("a/gameData", STARTER)])[..100]);
    for (class, cause) in [
        ("world.txt", "neither a folder nor a zip"),
        ("missing", "cannot open missing"),
        ("empty", "empty is empty"),
        ("cut.zip", "the zip is damaged"),
    ] {
        sandbox.run(&format!("grade {class}")).exits(2).complains(cause);
    }
}
