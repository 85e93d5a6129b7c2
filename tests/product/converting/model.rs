//! JSON and TOML.

use super::{EVERY_KEY, refused, with_file};
use crate::harness::Sandbox;

const AS_JSON: &str = include_str!("../../samples/version-1.json");

#[test]
fn the_frozen_samples_are_one_world() {
    let [from_toml, from_json] = [("toml", EVERY_KEY), ("json", AS_JSON)].map(|(format, text)| {
        Sandbox::new().pipe(&format!("convert - - --strict --from {format}"), text).exits(0).out
    });
    assert_eq!(from_toml, from_json);
    let again = Sandbox::new().pipe("convert - - --to json", from_toml).json();
    assert_eq!(again, serde_json::from_str::<serde_json::Value>(AS_JSON).unwrap());
}

#[test]
fn the_manual_has_the_current_schema() {
    let schema = Sandbox::new().run("convert --schema").exits(0).out;
    assert!(
        schema == include_str!("../../../docs/world.schema.json"),
        "run: wend convert --schema > docs/world.schema.json"
    );
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    for (name, text) in [("a.toml", EVERY_KEY), ("a.json", AS_JSON), ("a.trizbort", super::SKETCH)] {
        let read = |bytes: Vec<u8>| with_file(name, bytes).run(&format!("convert {name} -")).exits(0).out;
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(read(windows.encode_utf16().flat_map(u16::to_le_bytes).collect()), read(text.into()));
        assert_eq!(read(windows.into()), read(text.into()));
    }
    let old = b"version = 1\n[[rooms]]\ndescription = \"A caf\xe9.\"\n";
    refused("a.toml", old, 3, "--encoding windows-1252");
    with_file("a.toml", old).pipe("play a.toml --encoding windows-1252", "").exits(0).prints("A café.");
}

#[test]
fn faults_in_toml_have_a_line_and_a_cause() {
    for (old, new, line, cause) in [
        ("north = 2", "north = 2 3", 13, "key = value"),
        ("north = 2", "north\u{a0}= 2", 13, "no-break space"),
        ("north = 2", "nroth = 2", 13, "did you mean \"north\"?"),
        ("north = 2", "north = \"Prch\"", 13, "did you mean \"Porch\"?"),
        ("north = 2", "north = 9", 13, "room 9, which does not exist"),
        ("light =", "lihgt =", 29, "did you mean \"light\"?"),
        ("[[treasures]]", "[[treasure]]", 56, "did you mean \"treasures\"?"),
        ("description = \"A potting shed.\"", "", 38, "\"description\" is missing"),
        ("\"A potting shed.\"", "\" \"", 39, "empty"),
        ("number = 10", "number = 2", 32, "two rooms are numbered 2"),
        ("locked.down", "locked.east", 24, "no exit east to lock"),
        ("[item.\"a peach\"]", "[item.\"a peech\"]", 65, "did you mean \"a peach\"?"),
        ("route = [10, 11]", "route = [10, 12]", 76, "room 12"),
        ("\nversion = 1", "\nversion = 2\nnovelty = true", 2, "a newer wend"),
        ("\nversion = 1", "\n", 1, "its version"),
    ] {
        refused("a.toml", EVERY_KEY.replacen(old, new, 1), line, cause);
    }
}

#[test]
fn faults_in_json_have_a_line_and_a_cause() {
    let world =
        |room: &str| format!("{{\"version\": 1, \"rooms\": [\n{{\"description\": \"é\"}},\n{room}\n]}}");
    refused("a.json", world("{\"description\": \"A.\",}"), 3, "trailing comma");
    refused("a.json", world("{\"descripton\": \"A.\"}"), 3, "did you mean \"description\"?");
    refused("a.json", world("{\"description\": \"A.\", \"up\": 5}"), 3, "room 5, which does not exist");
    refused("a.json", world("{\"description\": \"A.\", \"east\": 1, \"east\": 2}"), 3, "twice");
    refused("a.json", world("{\"description\": 7}"), 3, "text in double quotes");
    refused("a.json", "{\"version\": 1,\n\"rooms\": [", 2, "ends before");
    refused("a.json", "{\"version\": 1,\n\"rooms\": []}", 2, "no rooms");
    refused("a.json", "", 1, "ends before");
}

#[test]
fn an_empty_table_of_extras_says_nothing() {
    let toml = "version = 1\n[[rooms]]\ndescription = 'A hall.'\nitems = ['a key']\n[item.'a key']";
    with_file("a.toml", toml).run("convert a.toml - --strict").exits(0).lacks("extras");
}

#[test]
fn deep_nesting_is_refused() {
    let deep = "[".repeat(200_000);
    refused(
        "a.json",
        format!("{{\"version\": 1, \"health\": 1, \"obstacle\": {{\"a\": {{\"damage\": {deep}"),
        1,
        "nested",
    );
    refused("a.json", format!("{{\"version\": 1, \"rooms\": {deep}"), 1, "wrong kind");
    refused("a.toml", format!("version = 1\nrooms = {deep}"), 2, "nested");
    refused("a.toml", format!("version = 1\n{}a = 1", "a.".repeat(200_000)), 2, "nested");
}

#[test]
fn text_that_no_line_can_hold_is_changed_and_reported() {
    let toml = "version = 1\n[[rooms]]\ndescription = \"\"\"\nOne\ntwo.\n\"\"\"\nitems = [\"42\", \"// x\", \"wend extras 1\"]";
    let run = with_file("a.toml", toml).run("convert a.toml -").exits(0);
    run.prints("\nOne two.\n")
        .prints("\n42.\n\"// x\"\n")
        .complains("line breaks")
        .complains("42 becomes 42.");
}
