//! Maps that come in as sketches.

use super::{SKETCH, refused, with_file};
use crate::harness::Sandbox;
use serde_json::json;

#[test]
fn a_sketch_becomes_a_walk_and_the_rest_is_reported() {
    let run = with_file("a.trizbort", SKETCH).run("convert a.trizbort - --to json").exits(0);
    assert_eq!(
        run.json(),
        json!({"version": 1, "title": "Harbour & Hill", "rooms": [
            {"number": 1, "name": "Boat", "description": "Boat", "northeast": 2},
            {"number": 2, "name": "Quay", "description": "Quay", "down": 3, "items": ["Net|twine", "Crate", "Herring", "42."]},
            {"number": 3, "name": "Cave", "description": "Wet. Cold.", "up": 2, "east": 4},
            {"number": 4, "name": "Cave", "description": "Cave", "west": 3},
        ]})
    );
    run.complains(
        "lost: exits that share their direction with another\n  room 3 (Cave): east to room 2 (Quay)",
    )
    .complains("lost: lines that lead to no room\n  room 4 (Cave): south")
    .complains("room 3 (Cave): east: \"SWIM\"")
    .complains("lost: darkness with no light, which bars nothing (room 3)")
    .complains("lost: regions (room 3)")
    .complains("lost: which objects are inside which (room 2)")
    .complains("note: no start is marked, so it is \"Boat\"");
}

#[test]
fn marks_give_a_start_a_light_an_obstacle_and_a_treasure() {
    let map = SKETCH
        .replace("name=\"Quay\"", "name=\"Quay\" isStartRoom=\"yes\"")
        .replace("||42", "|Storm lantern")
        .replace(
            "h=\"64\" />\n\t\t<room id=\"9\"",
            "><objects>Seal (obstacle, needs Herring)|Pearl (treasure)</objects></room><room id=\"9\"",
        );
    let sandbox = with_file("a.trizbort", map);
    let run = sandbox
        .run("convert a.trizbort - --to json")
        .exits(0)
        .complains("\"Storm lantern\" is taken to be the light");
    assert_eq!(run.json()["rooms"][1]["light"], "Storm lantern");
    sandbox.pipe("play a.trizbort", "d\ne").prints("Seal").lacks("You win").lacks("Wet.");
    sandbox.pipe("play a.trizbort", "take all\nd\ne").prints("Wet.").prints("You win");
}

/// A hall to start in, and whatever else is drawn.
fn hall_and(rest: &str) -> Sandbox {
    let hall = "<room id='1' name='Hall' isStartRoom='yes'/>";
    with_file("a.trizbort", format!("<trizbort><map>{hall}{rest}</map></trizbort>"))
}

fn line(attributes: &str, (from, out): (u32, &str), (to, back): (u32, &str)) -> String {
    format!(
        "<line {attributes}><dock index='0' id='{from}' port='{out}'/><dock index='1' id='{to}' port='{back}'/></line>"
    )
}

#[test]
fn a_box_with_a_reference_stands_for_that_room() {
    let boxes = "<room id='2' name='Hall' referenceRoom='4'/><room id='3' name='Maze' referenceRoom='-1'/>\
                 <room id='4' name='Hall' referenceRoom='1'/>";
    let lines = line("flow='oneWay'", (1, "e"), (3, "w")) + &line("", (3, "e"), (2, "w"));
    let run = hall_and(&format!("{boxes}{lines}")).run("convert a.trizbort - --to json --strict").exits(0);
    assert_eq!(
        run.json()["rooms"],
        json!([
            {"number": 1, "name": "Hall", "description": "Hall", "east": 2, "west": 2},
            {"number": 2, "name": "Maze", "description": "Maze", "east": 1},
        ])
    );
}

#[test]
fn a_ring_of_references_is_one_room_and_what_a_stand_in_holds_is_reported() {
    let ring =
        "<room id='2' referenceRoom='3'><objects>a key</objects></room><room id='3' referenceRoom='2'/>";
    let run = hall_and(ring).run("convert a.trizbort - --to json").exits(0);
    assert_eq!(run.json()["rooms"].as_array().unwrap().len(), 2);
    run.complains("lost: what is written in a box that stands for another room (room 2)");
}

#[test]
fn marks_may_be_in_any_case_and_have_flags_after_them() {
    let objects = "Coins\u{a0}(treasure)[2]|A seal (Obstacle,\u{a0}needs a Herring) [m]|A cup (Treasure)|A sham (treasure)[1]";
    let sandbox = hall_and(&format!("<room id='2'><objects>{objects}</objects></room>"));
    let run = sandbox.run("convert a.trizbort - --to json").exits(0).complains("is a plain item");
    let world = run.json();
    assert_eq!(
        world["treasures"],
        json!([{"room": 2, "description": "Coins"}, {"room": 2, "description": "A cup"}])
    );
    assert_eq!(world["obstacles"][0]["remedy"], "a Herring");
    assert_eq!(world["rooms"][1]["items"], json!(["A sham (treasure)"]));
}

#[test]
fn a_caption_belongs_to_its_own_end_and_may_repeat_the_direction() {
    let convert = |captions| {
        hall_and(&format!("<room id='2' name='Vault'/>{}", line(captions, (1, "n"), (2, "s"))))
            .run("convert a.trizbort - --strict")
    };
    convert("startText='N' endText='south'").exits(0);
    convert("startText='S' endText='crawl'")
        .exits(1)
        .complains("room 1 (Hall): north: \"S\"\n  room 2 (Vault): south: \"crawl\"");
}

#[test]
fn the_json_of_trizbort_io_is_named() {
    let map =
        r#"{"settings": {}, "title": "Cave", "elements": [{"id": 1, "_type": "Room"}], "startRoom": 0}"#;
    for name in ["a.json", "a.trizbort"] {
        refused(name, map, 1, "trizbort.io's own JSON");
        with_file(name, map).run("check .").exits(1).prints("trizbort.io's own JSON");
    }
}

#[test]
fn faults_have_a_line_and_a_cause() {
    refused("a.trizbort", SKETCH.replace("</objects>", "</object>"), 12, "expected 'objects' tag");
    refused("a.trizbort", SKETCH.replace("Harbour &amp; Hill", "Harbour &hill;"), 4, "unknown entity");
    refused("a.trizbort", SKETCH.replace("</trizbort>\n", "<!-- -->"), 36, "ends before");
    refused("a.trizbort", SKETCH.replace("room id=\"6\"", "room id=\"5\""), 15, "two rooms have the id 5");
    refused("a.trizbort", "<svg/>", 1, "not a Trizbort map");
    refused("a.trizbort", "<trizbort><map/></trizbort>", 1, "no rooms");
    refused("a.trizbort", "", 1, "empty");
}

#[test]
fn entities_and_deep_nesting_are_refused() {
    for entity in ["SYSTEM \"a.trizbort\"", "\"&x;&x;\""] {
        let doctype = format!("\n<!DOCTYPE trizbort [<!ENTITY x {entity}>]>\n<trizbort ");
        refused(
            "a.trizbort",
            SKETCH.replace("\n<trizbort ", &doctype).replace("Harbour", "&x;"),
            2,
            "expands no entities",
        );
    }
    for level in ["<a>", "<a b=\"/>\">", "<a><!-- </a> -->"] {
        refused(
            "a.trizbort",
            format!("<trizbort>\n{}", level.repeat(200_000)),
            2,
            "nested more than 32 deep",
        );
    }
}
