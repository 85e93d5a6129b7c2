//! Each finding, and the flags of `wend check`.

use crate::harness::{Run, Sandbox};
use crate::sketch::{MUSEUM, sketch};

fn check(rooms: &str, flags: &str) -> Run {
    Sandbox::with_world(sketch(rooms)).run(&format!("check world.txt {flags}"))
}

/// The errors and warnings must be exactly these, in order.
#[track_caller]
fn finds(rooms: &str, expected: &[&str]) {
    let run = check(rooms, "");
    let found: Vec<_> =
        run.out.lines().filter(|line| line.starts_with("error[") || line.starts_with("warning[")).collect();
    assert_eq!(found, expected);
    assert_eq!(run.status, i32::from(expected.iter().any(|line| line.starts_with("error"))));
}

#[test]
fn the_shipped_worlds_are_sound_and_portable() {
    Sandbox::new().run("check --strict --classic starter teatime").exits(0).prints("2 passed");
}

#[test]
fn json_has_the_agreed_fields() {
    let run = check("Hall. | n2\nYard. | s1 | $Gold\nAttic. | s1", "--json").exits(0);
    let expected = concat!(
        r#"{"version":1,"file":"world.txt","rooms":3,"exits":3,"items":0,"obstacles":0,"treasures":1,"#,
        r#""winnable":"yes","dead_ends":"none","extras":[],"result":"passed","findings":[{"code":"unreachable-room","#,
        r#""severity":"warning","line":17,"room":3,"message":"no exit leads to room 3","#,
        r#""help":"give some reachable room an exit to room 3"}]}"#,
        "\n"
    );
    assert_eq!(run.out, expected);
}

#[test]
fn a_missing_remedy_is_an_error_only_where_it_bars_the_win() {
    let rooms = "Hall. | n2 e3 | a lantern\nCave. | s1 | !A gloom<a lantren; $Gold\nDen. | w1 | !A bat<a net";
    finds(
        rooms,
        &[
            r#"error[missing-remedy]: the gloom (room 2) needs "a lantren", but no item has that name"#,
            r#"warning[missing-remedy]: the bat (room 3) needs "a net", but no item has that name"#,
        ],
    );
    check(rooms, "").prints(r#"did you mean "a lantern" (room 1)?"#).prints("It cannot be won");
    check(&rooms.replace("lantren", "lantern"), "").exits(0).prints("warning[missing-remedy]");
}

#[test]
fn a_remedy_behind_its_own_obstacle() {
    finds(
        "Wood. | n2\nPath. | s1 n3 | !A bear<a steak\nCamp. | s2 | a steak; $Gold",
        &["error[unwinnable]: the steak (room 3) lies behind the bear that needs it (room 2)"],
    );
}

#[test]
fn remedies_behind_each_others_obstacles() {
    finds(
        "Wood. | n2 e3\nDen. | s1 | !A bear<a steak; a coin; $Gold\nBridge. | w1 | !A troll<a coin; a steak",
        &["error[unwinnable]: the bear (room 2) needs the steak (room 3), which lies behind the troll; \
         the troll (room 3) needs the coin (room 2), which lies behind the bear"],
    );
}

#[test]
fn a_remedy_that_cannot_be_brought_back() {
    finds(
        "Ledge. | s2 n3\nPit. | | a key\nTower. | s1 | !A door<a key; $Gold",
        &[
            "error[unwinnable]: the key (room 2), which the door (room 3) needs, lies past a one-way exit (south from room 1), \
         and after that no way leads to Gold (room 3); every other order of play fails too",
        ],
    );
}

#[test]
fn unreachable_rooms_come_in_groups() {
    finds(
        "Hall. | n2\nYard. | s1 | $A cup\nLoft. | n5\nShed. | n3\nRoof. | s3",
        &["warning[unreachable-room]: no exit leads to room 4, or beyond it to rooms 3 or 5"],
    );
    finds(
        "Hall.\nYard. | s1 n3\nLoft. | s2 | $A cup",
        &[
            "error[unreachable-treasure]: the cup cannot be reached: no way leads from the start to room 2, or beyond it to room 3",
        ],
    );
}

#[test]
fn dead_ends_say_what_was_missed() {
    finds(
        "Cliff. | s2 | a rope; a hat\nBeach. | s3\nCove. | n2 | !A wall<a rope; $A cup",
        &[
            "warning[dead-end]: going south from room 1 without the rope (room 1) is a dead end: the wall (room 3) needs it",
        ],
    );
    finds(
        "Cliff. | s2 n3\nBeach. | | $A cup\nHut. | s1 | $A ring",
        &[
            "warning[dead-end]: going south from room 1 without the ring (room 3) is a dead end: there is no coming back for it",
        ],
    );
    finds(
        "Cliff. | s2 n3 e4\nPit.\nHut. | s1 | $A ring\nBog.",
        &[
            "warning[dead-end]: going east from room 1 is a dead end: from there, no way leads to the ring (room 3)",
            "warning[dead-end]: going south from room 1 is a dead end: from there, no way leads to the ring (room 3)",
        ],
    );
}

#[test]
fn a_locked_way_back_is_a_dead_end_and_a_forced_key_is_not() {
    let rooms = "Hall. | s2 n4 | a key\nCellar. | e3\nStair. | w2 n1 | !A hatch<a key\nLoft. | s1 | $A cup";
    check(rooms, "").prints("going south from room 1 without the key (room 1) is a dead end");
    finds(
        "Hall. | s2 | a key\nPorch. | n1 s3 | !A door<a key\nLane. | s4\nPark. | n3 | !A gate<a key; $A cup",
        &[],
    );
}

#[test]
fn idle_obstacles() {
    finds(
        "Hall. | n2 e3 | a bone\nYard. | s1 n3 | !A dog<a bone\nLane. | w1 s2 | $A cup",
        &[
            "warning[bypassed-obstacle]: the world can be won without passing the dog (room 2): east from room 1 goes round it",
        ],
    );
    finds(
        "Hall. | n2 e3\nYard. | s1 | !A dog<a bone; a bone\nLane. | w1 | $A cup",
        &[
            "warning[locked-remedy]: the bone (room 2) can never be had, so the dog (room 2) can never be passed",
        ],
    );
    finds(
        "Hall. | | $A cup",
        &[
            "warning[trivial-win]: the cup (room 1) lies at the start, so the game is won before the first move",
        ],
    );
}

#[test]
fn notes_never_fail_a_world() {
    check(
        "Hall. | n2 | the miller's hat\nYard. | e1 n3\nLane. | | !A miller<A Miller’s  Hat.; $A cup",
        "--strict",
    )
    .exits(0)
    .prints("note[one-way-exit]: north from room 2 leads to room 3")
    .prints("note[mismatched-exit]: north from room 1 leads to room 2, but it is east that leads back")
    .lacks("but it is north")
    .prints("note[loose-remedy]");
}

#[test]
fn a_long_run_is_summed_up() {
    let rooms: String =
        (2..=30).map(|next| format!("Step. | n{next}\n")).chain(["Top. | | $A cup".into()]).collect();
    assert_eq!(check(&rooms, "").prints("and 19 more of this kind").out.matches("note[").count(), 11);
    assert_eq!(check(&rooms, "--all").out.matches("note[").count(), 29);
}

#[test]
fn a_spent_budget_gives_unknown_and_names_the_flag() {
    let run = check(MUSEUM, "--budget 1 --json").exits(1).prints("undecided").prints("--budget");
    assert_eq!(run.json()["winnable"], "unknown");
}

#[test]
fn requirements() {
    check(MUSEUM, "--require rooms=5,obstacles=2").exits(0);
    check(MUSEUM, "--require rooms=12,items=1")
        .exits(1)
        .prints("error[requirement]: the world has 5 rooms, and at least 12");
    check(MUSEUM, "--require dragons=1").exits(2).complains("rooms, exits");
}

#[test]
fn classic_reports_what_another_program_would_trip_on() {
    let clean = sketch(MUSEUM);
    for (text, cause) in [
        (format!("Title\n{clean}"), "a title"),
        (format!("// note\n{clean}"), "a comment line"),
        (format!("\u{feff}{clean}"), "byte order mark"),
        (clean.replace('\n', "\n\n"), "a blank line"),
        (clean.replace("steps.", "steps.  <start>"), "a comment after text"),
        (clean.replacen("-1", "–1", 1), "cannot read this number"),
        (clean.replacen("-1", "-1<none>", 1), "cannot read this number"),
        (clean.replace("\n3\nThe turnstile", "\nThe turnstile"), "begin with its number"),
        (clean.replace("\n5\n", "\n50\n"), "without gaps"),
        (clean.replacen("a ticket", "A Ticket", 1), "only loosely"),
        (clean.replacen("a ticket", "a ticket ", 1), "only loosely"),
    ] {
        let sandbox = Sandbox::with_world(text);
        sandbox.run("check world.txt").exits(0).lacks("not-portable");
        sandbox.run("check world.txt --classic").exits(0).prints("warning[not-portable]").prints(cause);
    }
    let more = Sandbox::with_world(format!("{clean}9\nA lost cup\nand some junk\n"));
    more.run("check world.txt --classic --strict")
        .exits(0)
        .prints("note[not-portable]")
        .prints("1 treasure.");
}

#[test]
fn classic_finds_javas_line_ends_anywhere_on_a_line() {
    for separator in ['\u{85}', '\u{2028}', '\u{2029}'] {
        for (old, new) in
            [("a ticket\n", "a ticket|\n"), ("\na ticket", "\n|a ticket"), ("\n-1\n", "\n-1 <no|exit>\n")]
        {
            let text = sketch(MUSEUM).replacen(old, &new.replace('|', &separator.to_string()), 1);
            Sandbox::with_world(text)
                .run("check --classic --strict world.txt")
                .exits(1)
                .prints("a separator character");
        }
    }
}

#[test]
fn colour_follows_the_flag_and_the_stream() {
    check(MUSEUM, "").lacks("\x1b");
    check(MUSEUM, "--color always").prints("\x1b[32mIt can be won");
}

#[test]
fn control_characters_reach_no_output() {
    let sandbox = Sandbox::with_world(sketch(
        "Hall\x1b[2J. | n2 | a \x07bell\u{9b}\nYard. | s1 e3 | !A \x1b]0;dog<a \x07bell\u{9b}; $Go\x08ld\nDen. | | !\x1bA<\x1bb",
    ));
    let walkthrough = sandbox.run("solve world.txt").out;
    let game =
        sandbox.pipe("play world.txt", format!("\x1b[H\nn\nhint\nhint\n{walkthrough}")).prints("You win").out;
    let reports = ["", "--json", "--csv"].map(|flag| sandbox.run(&format!("check world.txt {flag}")).out);
    for output in [walkthrough, game].iter().chain(&reports) {
        assert!(!output.contains(|c: char| c.is_control() && c != '\n'), "{output:?}");
    }
}

#[test]
fn a_long_corridor_overflows_no_stack() {
    let rooms: String = (1..100_000)
        .map(|room| {
            format!(
                "Hall. | n{}{}\n",
                room + 1,
                if room % 2 == 0 { format!(" s{}", room - 1) } else { String::new() }
            )
        })
        .collect();
    let text = sketch(&format!("{rooms}End. | | $A cup"));
    let on_a_small_stack = std::thread::Builder::new().stack_size(256 << 10).spawn(move || {
        let report = wend::check(text.as_bytes(), Default::default(), &mut Default::default());
        (report.winnable(), report.dead_ends())
    });
    assert_eq!(
        on_a_small_stack.unwrap().join().unwrap(),
        (Some(wend::Verdict::Yes), Some(wend::DeadEnds::None))
    );
}
