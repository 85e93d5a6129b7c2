//! Files as people write, save and break them.

use crate::harness::Sandbox;
use crate::sketch::{MUSEUM, sketch, with_line};

fn museum() -> String {
    sketch(MUSEUM)
}

fn is_number(line: &str) -> bool {
    line.parse::<i32>().is_ok()
}

fn map_lines(change: impl Fn(&str) -> String) -> String {
    museum().lines().map(|line| change(line) + "\n").collect()
}

/// The lines of the museum that hold its rooms' own numbers, and those that refer to a room.
const LABELS: [usize; 5] = [2, 9, 19, 26, 33];
const REFERENCES: [usize; 11] = [4, 5, 13, 22, 24, 28, 31, 37, 41, 46, 51];

fn renumbered(number: impl Fn(i32) -> i32, keep_labels: bool) -> String {
    let text = museum();
    let lines = (1..).zip(text.lines()).filter(|(line, _)| keep_labels || !LABELS.contains(line));
    let line = |(line, text): (usize, &str)| match LABELS.contains(&line) || REFERENCES.contains(&line) {
        true => format!("{}\n", number(text.parse().unwrap())),
        false => format!("{text}\n"),
    };
    lines.map(line).collect()
}

/// A whole game shows every text and follows every exit that matters.
#[track_caller]
fn reads_like_the_clean_file(bytes: impl AsRef<[u8]>, flags: &str) {
    let game = "n. take all. s. e. e. x umbrellas. n";
    let expected = Sandbox::with_world(museum()).pipe("play world.txt", game).prints("You win").out;
    let sandbox = Sandbox::with_world(bytes);
    sandbox.pipe(&format!("play world.txt {flags}"), game).prints(&expected);
    let counts =
        "5 rooms, 8 exits, 3 items, 2 obstacles, 1 treasure. It can be won, and it has no dead ends.";
    sandbox.run(&format!("check world.txt {flags}")).exits(0).prints(counts);
}

#[track_caller]
fn is_refused(bytes: impl AsRef<[u8]>, line: u64, cause: &str) {
    let sandbox = Sandbox::with_world(bytes);
    let report = sandbox.run("check --json world.txt").exits(1).json();
    let [finding] = &report["findings"].as_array().unwrap()[..] else {
        panic!("one cause gives one finding: {report}")
    };
    let said = format!("{} {}", finding["message"].as_str().unwrap(), finding["help"].as_str().unwrap());
    assert!(said.contains(cause) && finding["line"] == line && report["winnable"].is_null(), "{report}");
    sandbox.run("play world.txt").exits(1).complains(&format!("world.txt:{line}"));
}

#[test]
fn comments_of_every_kind() {
    for comment in ["   <a note>", "<note>", " // note", "# note", " north of here", "\t<a>  // b"] {
        reads_like_the_clean_file(
            map_lines(|line| format!("{line}{}", if is_number(line) { comment } else { "" })),
            "",
        );
    }
    reads_like_the_clean_file(map_lines(|line| format!("{line}  // note")), "");
    reads_like_the_clean_file(map_lines(|line| format!("{line}\t<note>")), "");
    reads_like_the_clean_file(map_lines(|line| format!("// above\n{line}")) + "// the end", "");
    reads_like_the_clean_file(
        map_lines(|line| format!("{}{line}", if is_number(line) { "# a\n<b>\n" } else { "" })),
        "",
    );
}

#[test]
fn spacing_and_line_ends() {
    reads_like_the_clean_file(map_lines(|line| format!("\n \t{line}  \n")), "");
    reads_like_the_clean_file(museum().trim_end(), "");
    for end in ["\r\n", "\r"] {
        reads_like_the_clean_file(museum().replace('\n', end), "");
        is_refused(with_line(&museum(), 22, &["x"]).replace('\n', end), 22, "not a number");
    }
}

#[test]
fn a_title_is_shown() {
    let titled = format!("Night at the Gallery\nby the back row\n\n{}", museum());
    reads_like_the_clean_file(&titled, "");
    assert!(Sandbox::with_world(titled).run("play world.txt").out.starts_with("Night at the Gallery\n"));
}

#[test]
fn a_word_processors_dashes_and_spaces() {
    for minus in ["–", "—", "−"] {
        reads_like_the_clean_file(museum().replace("-1", &format!("\u{a0}{minus}1\u{a0}<none>")), "");
    }
}

#[test]
fn encodings() {
    let marked = format!("\u{feff}{}", museum());
    reads_like_the_clean_file(&marked, "");
    reads_like_the_clean_file(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), "");
    reads_like_the_clean_file(marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), "");
    let old_windows: Vec<u8> = museum().chars().map(|c| c as u8).collect();
    reads_like_the_clean_file(&old_windows, "--encoding windows-1252");
    is_refused(&old_windows, 10, "--encoding windows-1252");
    Sandbox::with_world(old_windows).run("check world.txt --encoding runes").exits(2);
}

#[test]
fn numbers_are_labels() {
    for number in [|n| n - 1, |n| n * 10, |n| 9 - n, |n| n * 400_000_000] {
        reads_like_the_clean_file(renumbered(number, true), "");
    }
}

#[test]
fn rooms_without_numbers() {
    reads_like_the_clean_file(renumbered(|n| n, false), "--base 1");
    reads_like_the_clean_file(renumbered(|n| n, false), "");
    reads_like_the_clean_file(renumbered(|n| n - 1, false), "");
    for label in LABELS {
        let partly = with_line(&museum(), label, &[]);
        reads_like_the_clean_file(&partly, "");
        Sandbox::with_world(partly)
            .run("check world.txt --strict")
            .exits(1)
            .prints("warning[mixed-numbering]");
    }
    Sandbox::with_world("1\n#9, Canal Street\n-1\n-1\n-1\n-1\n0\n")
        .run("play world.txt")
        .prints("#9, Canal Street");
}

#[test]
fn an_unsettled_base_is_the_one_that_reaches_more() {
    let sandbox = Sandbox::with_world(
        "3\nA.\n1\n-1\n-1\n-1\n0\nB.\n2\n-1\n-1\n-1\n0\nC.\n-1\n-1\n-1\n-1\n0\n0\n2\nGold\n",
    );
    sandbox.run("check world.txt").exits(0).prints("[ambiguous-base]").prints("counting from 0");
    sandbox.run("play world.txt").complains("[ambiguous-base]");
    sandbox.run("check world.txt --base 0 --strict").exits(0);
    sandbox.run("check world.txt --base 1").exits(1).prints("[unreachable-treasure]").lacks("ambiguous");
}

#[test]
fn a_wrong_count_is_blamed_rather_than_the_line_where_reading_broke_down() {
    let changed = |line, text| with_line(&museum(), line, &[text]);
    is_refused(changed(15, "4"), 15, "room 2 says 4 items but lists 3");
    is_refused(changed(15, "2"), 15, "room 2 says 2 items but lists 3");
    is_refused(changed(1, "6"), 1, "says 6 rooms but lists 5");
    is_refused(changed(1, "3"), 1, "says 3 rooms but lists 5");
    is_refused(changed(40, "3"), 40, "says 3 obstacles but lists 2");
    is_refused(changed(40, "1"), 40, "says 1 obstacle but lists 2");
    is_refused(changed(1, "2000000000"), 1, "says 2000000000");
    is_refused(changed(15, "2000000000"), 15, "but lists 3");
    Sandbox::with_world(changed(15, "4"))
        .run("check world.txt")
        .prints(" 19 | 3\n    | ^ room 2's 4th item was due here");
}

#[test]
fn the_usual_slips_are_named() {
    let changed = |line, texts: &[&str]| with_line(&museum(), line, texts);
    is_refused(changed(3, &["The museum", "steps."]), 4, "room 1's description runs onto a second line");
    is_refused(changed(20, &[]), 20, "room 3 has no description");
    is_refused(
        museum().replacen("2\n3\n-1\n-1\n", "2 3 -1 -1\n", 1),
        4,
        "room 1's four exits are on one line",
    );
    is_refused(changed(6, &["-I"]), 6, "room 1's south exit is \"-I\", which is not a number");
    is_refused(changed(6, &["none"]), 6, "room 1's south exit is \"none\"");
    is_refused(changed(9, &["2."]), 9, "the 2nd room's number is \"2.\"");
    is_refused(changed(26, &["2"]), 26, "two rooms are numbered 2");
    is_refused(changed(23, &[]), 24, "room 3 lacks an exit or its item count");
    is_refused(changed(44, &[]), 45, "the 1st obstacle has only three lines of text");
    is_refused(changed(40, &[]), 40, "the obstacle count is missing");
    is_refused(changed(41, &[]), 41, "the 1st obstacle's room is missing");
    is_refused(changed(51, &[]), 51, "the treasure's room is missing");
    is_refused(changed(51, &["1", "5"]), 51, "treasures have no count");
    is_refused(changed(1, &[]), 1, "the room count is missing");
    is_refused(format!("5 Rooms of Wonder\n{}", museum()), 1, "put // before it");
    is_refused(changed(52, &[]), 51, "the treasure's description is missing");
    is_refused("", 1, "the file is empty");
    is_refused("0\n", 1, "needs a room");
    is_refused("Dear diary", 1, "no line holds the room count");
}

#[test]
fn references_to_missing_rooms() {
    is_refused(with_line(&museum(), 6, &["8"]), 6, "room 1 leads south to room 8, which does not exist");
    is_refused(with_line(&museum(), 41, &["6"]), 41, "the attendant is in room 6");
    is_refused(museum().replace("-1", "0"), 6, "write -1 instead");
    is_refused(renumbered(|n| n, false).replace("-1", "0"), 5, "write -1 instead");
}

#[test]
fn a_world_that_ends_early_is_a_walk() {
    for lines in [39, 50] {
        let sandbox = Sandbox::with_world(museum().lines().take(lines).collect::<Vec<_>>().join("\n"));
        sandbox.run("check world.txt").exits(1).prints("error[no-treasure]");
        sandbox
            .pipe("play world.txt", "n\nhint")
            .exits(0)
            .prints("A cloakroom")
            .prints("no treasure")
            .lacks("You win");
    }
}

#[test]
fn no_dropped_doubled_or_cut_line_causes_a_panic() {
    let text = museum();
    let lines: Vec<_> = text.lines().collect();
    let mut broken: Vec<Vec<u8>> = (0..text.len()).map(|end| text.as_bytes()[..end].to_vec()).collect();
    for (number, line) in (1..).zip(&lines) {
        let changes: [&[&str]; 6] = [&[], &[line, line], &["-7"], &["é"], &["99999999999"], &["#"]];
        broken.extend(changes.map(|change| with_line(&text, number, change).into_bytes()));
    }
    for bytes in broken {
        let report = wend::check(&bytes, Default::default(), &mut Default::default());
        assert!(report.winnable().is_some() || !report.findings().is_empty());
        assert!(report.findings().iter().all(|finding| (1..=lines.len() + 1).contains(&finding.line())));
    }
}
