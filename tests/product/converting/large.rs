//! Worlds in which one long text bears on many things, and maps that strain the XML parser.

use super::{refused, with_file};
use serde_json::json;

const MANY: usize = 500;

fn long(word: &str) -> String {
    word.repeat(10_000 / word.len())
}

#[test]
fn a_text_that_many_things_share_is_not_written_for_each() {
    let mut rooms = vec![json!({ "description": "A hall.", "north": 1, "south": 1 }); MANY];
    rooms[0]["name"] = long("hub").into();
    rooms[0]["items"] = vec!["a key"; MANY].into();
    rooms[1]["north"] = 2.into();
    let door =
        json!({ "room": 2, "description": "A door.", "remedy": "a key", "without": "No.", "with": "Yes." });
    let world = json!({
        "version": 1,
        "rooms": rooms,
        "obstacles": vec![door; MANY],
        "treasures": vec![json!({ "room": 1, "description": "A cup." }); 400],
        "item": { "a key": { "examine": long("key"), "words": [long("word")] } },
        "obstacle": { "A door.": { "examine": long("door") } },
    });
    let sandbox = with_file("a.json", world.to_string());
    for format in ["twee", "inf", "pddl", "svg --puzzles"] {
        let written = sandbox.run(&format!("convert a.json - --to {format}")).exits(0).out;
        assert!(written.len() < 600_000, "{format} takes {} bytes", written.len());
        for text in [long("key"), long("door")].iter().filter(|_| !format.starts_with("svg")) {
            assert_eq!(written.matches(text).count(), 1, "{format}");
        }
    }
}

#[test]
fn a_patrols_description_is_cut_short_in_each_room_of_its_route() {
    let rooms = (1..=MANY).map(|room| json!({ "description": "A hall.", "east": room % MANY + 1 }));
    let patrol = json!({ long("wasp"): { "route": Vec::from_iter((2..=MANY).chain([1])) } });
    let world = json!({ "version": 1, "rooms": Vec::from_iter(rooms), "patrol": patrol });
    let picture = with_file("a.json", world.to_string()).run("map a.json -o -").exits(0).out;
    assert!(picture.contains("waspwasp") && picture.len() < 600_000);
}

fn map(contents: &str) -> String {
    format!("<trizbort><map>\n{contents}</map></trizbort>")
}

#[test]
fn a_long_name_in_a_map_is_not_copied_for_each_line_or_dark_room() {
    let hub = format!("<room id='0' name='{}'><objects>{} lamp</objects></room>", long("hub"), long("big"));
    let dark = String::from_iter((1..MANY).map(|id| format!("<room id='{id}' isDark='yes'/>")));
    let line = "<line><dock index='0' id='0' port='n'/><dock index='1' id='0' port='s'/></line>";
    let sandbox = with_file("a.trizbort", map(&(hub + &dark + &line.repeat(MANY))));
    let run = sandbox.run("convert a.trizbort -").exits(0).complains("repeat another").complains("no light");
    assert!(run.out.len() + run.err.len() < 600_000);
}

#[test]
fn an_element_may_have_only_so_many_attributes() {
    let attributes = |count| String::from_iter((0..count).map(|number| format!(" a{number}='1'")));
    with_file("a.trizbort", map(&format!("<room id='1'{}/>", attributes(99))))
        .run("convert a.trizbort -")
        .exits(0);
    refused("a.trizbort", map(&format!("<room id='1'{}/>", attributes(100))), 2, "more than 100 attributes");
    let nested = format!("<room id='1'{0}>\n<objects{0}/></room>", attributes(60));
    refused("a.trizbort", map(&nested), 3, "more than 100 attributes");
    let stray_quote = format!("<room id='1/>{}", "<room id='2'/>".repeat(MANY));
    refused("a.trizbort", map(&stray_quote), 2, "the XML cannot be read");
}
