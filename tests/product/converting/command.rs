//! The command's flags, its files and its report.

use super::{EVERY_KEY, with_file};
use crate::harness::Sandbox;

#[test]
fn formats_go_by_ending_or_by_flag_and_through_pipes() {
    let sandbox = Sandbox::new();
    let json = sandbox.run("convert starter - --to json").exits(0).out;
    sandbox.pipe("convert - gameData --from JSON", &json).exits(0);
    sandbox.run("convert gameData again.JSON").exits(0);
    assert_eq!(sandbox.read("again.JSON"), json);
    sandbox.run("convert starter - --to mermaid").exits(0).prints("flowchart");
}

#[test]
fn a_wrong_call_is_explained() {
    let sandbox = with_file("map.dot", "digraph {}");
    sandbox.run("convert starter out.docx").exits(2).complains("names no format");
    sandbox.run("convert map.dot out.txt").exits(2).complains("cannot read them");
    sandbox.run("convert starter out.json --puzzles").exits(2).complains("dot, mmd or svg");
    sandbox.run("convert starter out.json --classic").exits(2).complains("interchange");
    sandbox.run("convert starter no/such/folder.json").exits(2).complains("cannot write");
    sandbox.run("convert starter map.dot").exits(2).complains("--force");
    assert_eq!(sandbox.read("map.dot"), "digraph {}");
    sandbox.run("convert starter map.dot --force").exits(0);
}

#[test]
fn an_interchange_file_is_copied_as_it_is_or_renumbered() {
    let text = "2 <rooms>\r\nA hall.\r\n2 // north\r\n-1\r\n-1\r\n-1\r\n0\r\nA loft.\r\n-1\r\n-1\r\n1\r\n-1\r\n0\r\n0\r\n2\r\nA cup.\r\n";
    let sandbox = Sandbox::with_world(text);
    assert_eq!(sandbox.run("convert world.txt -").exits(0).out, text);
    sandbox
        .run("convert world.txt - --base 0")
        .exits(0)
        .prints("0\r\nA hall.\r\n1 // north")
        .prints("1\r\nA cup.");
    assert_eq!(sandbox.run("convert world.txt - --base 0 --to json").json()["rooms"][1]["south"], 0);
    sandbox.run("convert world.txt - --base 0 --classic").exits(0).prints("2\n0\nA hall.\n1\n");
}

#[test]
fn a_classic_copy_is_portable_and_owns_up_to_the_extras() {
    let sandbox = with_file("ice.toml", EVERY_KEY);
    let run = sandbox.run("convert ice.toml gameData --classic").exits(0);
    run.complains("lost: the title")
        .complains("lost: exits other than north, east, south and west (rooms 2, 3, 10, 11)");
    sandbox.run("check --classic gameData").lacks("not-portable").prints("5 rooms, 4 exits");
}

#[test]
fn a_classic_copy_needs_a_treasure() {
    let sandbox = Sandbox::with_world("1\n1\nA hall.\n-1\n-1\n-1\n-1\n0\n");
    sandbox.run("convert world.txt gameData --classic").exits(1).complains("has no treasure");
    assert!(!sandbox.path("gameData").exists());
}

#[test]
fn games_for_other_systems_lose_only_challenges() {
    let lost = "lost: challenges (room 11)\n";
    let sandbox = with_file("ice.toml", EVERY_KEY);
    for ending in ["twee", "inf", "pddl"] {
        assert_eq!(sandbox.run(&format!("convert ice.toml - --to {ending}")).exits(0).err, lost);
        sandbox
            .run(&format!("convert ice.toml out.{ending} --strict"))
            .exits(1)
            .complains("nothing was written");
        sandbox.run(&format!("convert starter - --to {ending} --strict")).exits(0);
    }
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}

#[test]
fn inform_reports_the_characters_that_it_lacks() {
    let sandbox = Sandbox::with_world("1\n1\nA café 🔑 here.\n-1\n-1\n-1\n-1\n0\n");
    sandbox
        .run("convert world.txt - --to inf")
        .exits(0)
        .prints("A caf@{e9} ? here.")
        .complains("become ? (room 1)");
}

#[test]
fn inform_reports_names_that_are_typed_alike() {
    let world = |rooms: usize, items: [&str; 3]| {
        let mut rooms = vec![serde_json::json!({ "description": "A hall." }); rooms];
        rooms[0]["items"] = items.as_slice().into();
        with_file("a.json", serde_json::json!({ "version": 1, "rooms": rooms }).to_string())
    };
    let convert = "convert a.json - --to inf --strict";
    world(1, ["a key?", "The Key", "a key"])
        .run(convert)
        .exits(1)
        .complains("room 1: \"The Key\" and \"a key?\"\nerror");
    let words = ["ключ", "клюв", "a key"];
    world(1, words).run(convert).exits(0);
    world(2000, words).run(convert).exits(1).complains("Glulx").complains("\"клюв\" and \"ключ\"");
}

#[test]
fn a_counter_past_sixteen_bits_needs_glulx() {
    for (max, switch) in [(32_767, "!% -v5"), (32_768, "!% -G")] {
        let world =
            format!("version = 1\ncounter.steps.max = {max}\nrooms = [{{ description = 'A road.' }}]");
        with_file("a.toml", world).run("convert a.toml - --to inf").exits(0).prints(switch);
    }
}

#[test]
fn control_characters_reach_no_other_program() {
    let sandbox = Sandbox::with_world("1\n1\nA bell \u{7}.\n-1\n-1\n-1\n-1\n0\n");
    for ending in ["trizbort", "dot", "mmd", "svg", "twee", "inf", "pddl"] {
        let run = sandbox.run(&format!("convert world.txt - --to {ending}")).exits(0);
        run.lacks("\u{7}").complains("lost: control characters (room 1)");
    }
}

#[test]
fn a_story_keeps_its_ifid_through_edits() {
    let ifid = |toml: &str| {
        let twee = Sandbox::new().pipe("convert - - --from toml --to twee", toml).exits(0).out;
        twee.split('"').skip_while(|&part| part != "ifid").nth(2).unwrap().to_owned()
    };
    assert_eq!(ifid(EVERY_KEY), "4F0448F4-4A7C-553B-B13A-B1D2DD24EF5C");
    assert_eq!(ifid(&EVERY_KEY.replace("A brown lawn", "A green lawn")), ifid(EVERY_KEY));
    assert_ne!(ifid(&EVERY_KEY.replace("The Ice House", "The Hot House")), ifid(EVERY_KEY));
}

#[test]
fn pddl_is_a_problem_with_its_domain_beside_it() {
    let sandbox = with_file("b-domain.pddl", "mine");
    sandbox.run("convert starter a.pddl").exits(0).prints("a-domain.pddl");
    assert!(
        sandbox.read("a.pddl").contains("(define (problem")
            && sandbox.read("a-domain.pddl").contains("(define (domain")
    );
    sandbox.run("convert starter b.pddl").exits(2).complains("b-domain.pddl exists");
    assert!(!sandbox.path("b.pddl").exists());
}

/// The arrows of a Mermaid flowchart, between the first lines of their boxes.
fn arrows(toml: &str) -> (Vec<String>, String) {
    let chart = Sandbox::new().pipe("convert - - --from toml --to mmd --puzzles", toml).exits(0).out;
    let name = |id: &str| chart.split(&format!("{id}(\"")).nth(1).unwrap().split(['<', '"']).next().unwrap();
    let arrows = chart.lines().filter_map(|line| line.trim().split_once(" --> "));
    (arrows.map(|(from, to)| format!("{} > {}", name(from), name(to))).collect(), chart.clone())
}

#[test]
fn puzzles_show_what_comes_before_what() {
    let (mut found, _) = arrows(EVERY_KEY);
    found.sort();
    assert_eq!(
        found,
        [
            "Collect the block of ice > Win",
            "Light the dark > Collect the block of ice",
            "Pass the swan > Unlock the way down",
            "Start > Pass the gardener's boy",
            "Start > Take the bun",
            "Start > Take the iron key",
            "Start > Take the lantern",
            "Take the bun > Pass the swan",
            "Take the iron key > Unlock the way down",
            "Take the lantern > Light the dark",
            "Unlock the way down > Light the dark",
        ]
    );
    let (_, chart) = arrows(&EVERY_KEY.replace("\"a lantern\", \"a bun\"", "\"a bun\""));
    assert!(
        chart.contains("Take the lantern<br>nowhere<br>(cannot be done)")
            && chart.contains("Win<br>(cannot be done)")
    );
    let (found, chart) = arrows(&EVERY_KEY.replace("southwest = 10", "southwest = 10\ndown = 3"));
    assert!(!found.contains(&"Unlock the way down > Light the dark".into()));
    assert!(chart.contains("Light the dark<br>room 3<br>(by one of several ways)"));
}
