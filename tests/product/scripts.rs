//! `wend test`, `--record` and `--plan`.

use crate::harness::{Run, Sandbox};
use crate::sketch::{MUSEUM, sketch};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn test(body: &str) -> Run {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    sandbox.write("a.transcript", format!("version: 1\nworld: world.txt\n{body}"));
    sandbox.run("test a.transcript")
}

#[test]
fn our_own_scripts_pass_and_cover_the_shipped_worlds() {
    let sandbox = Sandbox::new();
    let run = |arguments: &str| sandbox.command(arguments).current_dir(ROOT).output().unwrap();
    let ours = run("test tests");
    assert!(ours.status.success(), "{}", String::from_utf8_lossy(&ours.stdout));
    let worlds = run("test worlds --coverage");
    let output = String::from_utf8(worlds.stdout).unwrap();
    assert!(worlds.status.success() && output.matches("Full coverage").count() == 3, "{output}");
}

#[test]
fn record_then_break_then_bless() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));

    sandbox
        .pipe("play world.txt --record tests/a.transcript", "n\n# why\ntake all\nsave\ns\nrestore")
        .exits(0);
    std::fs::remove_dir_all(sandbox.path(".home")).unwrap();
    let recorded = sandbox
        .read("tests/a.transcript")
        .replace("You take a torch.\n", "You take a torch.\n? holds Torch\n");
    assert!(
        recorded.starts_with("version: 1\nworld: ../world.txt\nmode: play\nseed: 0\n\nThe museum steps.\n")
    );
    sandbox.write("tests/a.transcript", &recorded);
    sandbox.run("test tests").exits(0).prints("1 passed, 0 failed");

    sandbox.write("world.txt", sketch(MUSEUM).replace("piñata", "pony"));
    let diff = "  11 - A cloakroom with a piñata in it.\n     + A cloakroom with a pony in it.\n";
    sandbox.run("test tests").exits(1).prints("FAILED tests/a.transcript:11: ").prints(diff);
    sandbox.run("test tests --color always").prints("\x1b[32m+ A cloakroom");
    sandbox.run("test tests --bless").exits(0).prints("1 script rewritten");
    sandbox.run("test tests").exits(0);
    assert_eq!(sandbox.read("tests/a.transcript"), recorded.replace("piñata", "pony"));
    assert!(!sandbox.path(".home").exists(), "running a script leaves nothing behind");
    sandbox.run("play world.txt --record tests/a.transcript").exits(2).complains("--force");
}

#[test]
fn a_recording_does_not_depend_on_an_older_save_or_on_the_edited_file() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    sandbox.pipe("play world.txt", "n. take ticket. save");
    sandbox.pipe("play world.txt --record a.transcript", "restore. s\ne");
    assert!(sandbox.read("a.transcript").contains("An attendant gives way."));
    sandbox.pipe("edit world.txt --record b.transcript", "dig west A shop.\nsave").exits(0);
    let saved = sandbox.read("world.txt");
    sandbox.run("test b.transcript").exits(0);
    assert_eq!((sandbox.read("b.start"), sandbox.read("world.txt")), (sketch(MUSEUM), saved));
}

#[test]
fn blessing_accepts_no_lost_win_refused_edit_or_indented_claim() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    sandbox.pipe("play world.txt --record win.transcript", sandbox.run("solve world.txt").out);
    sandbox.pipe("edit world.txt --record edit.transcript", "remove torch\nquit!");
    sandbox.write("hand.transcript", "version: 1\nworld: world.txt\n> n\n  ? won\n");
    sandbox.write("world.txt", sketch(MUSEUM).replacen("a torch", "a taper", 1));
    sandbox.run("test . --bless").exits(1).prints("0 passed, 3 failed (0 scripts rewritten)");
}

#[test]
fn each_expectation_can_pass_and_fail() {
    test("> n. take ticket\n? contains piñata\n? lacks torch.x\n? room 2\n? holds the TICKET\n> take torch. s. e. e. n\n? won").exits(0);
    for (expectation, cause) in [
        ("contains pony", "the output lacks \"pony\""),
        ("lacks piñata", "the output contains \"piñata\""),
        ("room 1", "in room 2, not room 1"),
        ("holds a torch", "the player holds nothing"),
        ("lacks \"piñata\"", "the output contains \"piñata\""),
        ("refused", "did not refuse"),
        ("won", "not won"),
        ("contain x", "did you mean \"contains\"?"),
        ("smells", "no expectation \"smells\""),
    ] {
        test(&format!("> n\n? {expectation}")).exits(1).prints("a.transcript:4: ").prints(cause);
    }
}

#[test]
fn a_script_that_cannot_test_anything_fails() {
    test("\nThe museum steps.").exits(1).prints("no commands");
    test("> n").exits(1).prints(":3: the script checks nothing");
    test("> quit\n> n\n? room 2").exits(1).prints(":4: the game had ended");
    test("mode: edit\n> dig north X\n> look\n? room 1").exits(1).prints(":4: the editor refused");
    test("sed: 1\n> n").exits(1).prints(":3: the header has no key \"sed\"; did you mean \"seed\"?");
    let sandbox = Sandbox::new();
    sandbox.write("empty/notes.md", "");
    sandbox.run("test empty").exits(1).complains("no scripts");
    sandbox.run("test gone.transcript").exits(2).complains("cannot open");
    for (header, cause) in [
        ("version: 1\nworld: gone.txt", ":2: cannot open gone.txt"),
        ("version: 2\nnew: key", "a newer wend"),
        ("", ":1: a script begins with"),
    ] {
        sandbox.write("a.transcript", format!("{header}\n> n\n? won"));
        sandbox.run("test a.transcript").exits(1).prints(cause);
    }
}

#[test]
fn marks_in_world_text_and_an_editors_habits_change_nothing() {
    let sandbox =
        Sandbox::with_world(sketch("> north | n2\n? won | n3\n# 3 <&> \x07 | n4\n\\back | n5\nversion: 9"));
    sandbox.pipe("play world.txt --record a.transcript", "n\nn\nn\nn");
    let script = sandbox.read("a.transcript");
    sandbox.write("b.transcript", format!("\u{feff}{}", script.replace('\n', "  \r\n")));
    sandbox.write("c.transcript", script.replace("\n\n>", "\n>").trim_end());
    sandbox.run("test . --bless").exits(0).prints("3 passed, 0 failed (0 scripts rewritten)");

    sandbox.write("world.txt", sandbox.read("world.txt").replace("# 3", "# \"4\" ]]>"));
    sandbox.run("test . --junit out.xml").exits(1);
    let xml = sandbox.read("out.xml");
    let report = roxmltree::Document::parse(&xml).unwrap();
    let failures: Vec<_> = report.descendants().filter(|node| node.has_tag_name("failure")).collect();
    assert!(failures.len() == 3 && failures[0].text().unwrap().contains("+ # \"4\" ]]> <&> �"));
    for timed in report.descendants().filter(|node| node.tag_name().name().starts_with("test")) {
        assert!(timed.attribute("time").is_some_and(|seconds| seconds.parse::<f64>().is_ok()), "{xml}");
    }
    sandbox.run("test . --junit out.xml").exits(1);
    sandbox.run("test . --junit world.txt").exits(2).complains("--force");
}

#[test]
fn coverage_lists_what_no_script_reaches() {
    let sandbox = Sandbox::with_world(sketch("Hall. | n2 | a bone\nYard. | s1 | !A dog<a bone; $A cup"));
    sandbox.pipe("play world.txt --record a.transcript", "n");
    let expected = "\
Coverage of world.txt: 2/2 rooms, 1/1 exits, 0/1 items, 0/1 treasures, 1/2 obstacle outcomes.
  not reached: the bone (room 1)
  not reached: the cup (room 2)
  not reached: the dog (room 2) with its remedy
  No play can reach the exit south from room 2.
1 passed, 0 failed
";
    assert_eq!(sandbox.run("test a.transcript --coverage").exits(0).out, expected);
}

#[test]
fn plans_pass_with_full_coverage() {
    let sandbox = Sandbox::new();
    let generated = (0..100).map(|seed| {
        sandbox.run(&format!("new {seed}.txt --seed {seed} --rooms {}", 4 + seed % 25)).exits(0);
        format!("{seed}.txt")
    });
    for world in generated.chain(["starter", "teatime", "fair", "sixpence"].map(String::from)) {
        sandbox.run(&format!("test --plan {world} -o plans/{world}")).exits(0);
    }
    assert_eq!(sandbox.run("test plans --coverage").exits(0).out.matches("Full coverage").count(), 104);
    assert!(
        sandbox
            .read("plans/starter/test-plan.md")
            .contains("| 1 | Win the game | east, take a rubber ball, west, north, north |")
    );
    sandbox.run("test --plan starter -o plans/starter").exits(2).complains("--force");
}

#[test]
fn a_plan_notices_any_one_change_to_its_world() {
    let text = include_str!("../../worlds/teatime.txt");
    let lines: Vec<_> = text.lines().collect();
    let sandbox = Sandbox::with_world(text);
    sandbox.run("test --plan world.txt -o plan").exits(0);
    // The game ends on entering the last room, so no play sees its exits.
    let last_room = lines.iter().position(|line| *line == "20   <room>").unwrap();
    let mut changes = 0;
    for (index, line) in
        lines.iter().enumerate().filter(|(index, _)| !(last_room + 2..last_room + 6).contains(index))
    {
        let changed = match line.split_once('<') {
            None => format!("{line} x"),
            Some((to, "north>" | "east>" | "south>" | "west>")) => {
                if to.trim() == "9" { "6" } else { "9" }.to_owned()
            }
            Some(_) => continue,
        };
        sandbox.write("world.txt", crate::sketch::with_line(text, index + 1, &[&changed]));
        assert_eq!(sandbox.run("test plan").status, 1, "line {}: {changed}", index + 1);
        changes += 1;
    }
    assert_eq!(changes, 20 + 76 + 9 + 28 + 1);
}
