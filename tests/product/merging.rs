//! Worlds that are written by hand and kept in git.

use crate::harness::Sandbox;

const TOML: &str = include_str!("../samples/named-rooms.toml");
const BLOCK: &str = include_str!("../samples/named-rooms.txt");

fn json() -> String {
    serde_json::to_string_pretty(&TOML.parse::<toml::Table>().unwrap()).unwrap()
}

fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, bytes);
    sandbox
}

/// What `check --short` prints of a file that fails.
fn faults(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    with_file(name, bytes)
        .run(&format!("check --short {name}"))
        .exits(1)
        .out
        .lines()
        .map(Into::into)
        .collect()
}

/// The file after some commands of the editor.
fn edited(name: &str, text: &str, commands: &str) -> String {
    let sandbox = with_file(name, text);
    sandbox.pipe(&format!("edit {name}"), format!("{commands}\nsave {name}")).exits(0);
    sandbox.read(name)
}

#[test]
fn a_name_stands_for_its_room_in_every_format() {
    let model =
        |name, text: &str| with_file(name, text).run(&format!("convert {name} - --to json")).exits(0).json();
    let world = model("a.toml", TOML);
    assert_eq!((&world["rooms"][0]["north"], &world["rooms"][0]["down"]), (&2.into(), &3.into()));
    assert_eq!((&world["obstacles"][0]["room"], &world["treasures"][0]["room"]), (&3.into(), &3.into()));
    assert_eq!(world["patrol"]["A cat."]["route"], serde_json::json!([2, 4]));
    assert_eq!(model("a.json", &json()), world);
    assert_eq!(model("a.txt", BLOCK), world);
    assert_eq!(model("a.txt", &BLOCK.replace('\n', "\r\n")), world);
}

#[test]
fn a_name_that_fits_no_room_or_two_is_an_error_at_its_place() {
    assert_eq!(
        faults("a.toml", TOML.replace("down = \"Cellar", "down = \"Celar").replace("[\"Café\"", "[\"3\"")),
        [
            "a.toml:9:8: error[missing-room]: \"Celar\" is not a room's number or name",
            "a.toml:40:10: error[missing-room]: \"3\" is not a room's number or name",
        ]
    );
    let misspelt = with_file("a.txt", BLOCK.replace("room.Cellar", "room.Celar"));
    misspelt.run("check a.txt").exits(1).prints("a.txt:46").prints("did you mean \"Cellar\"?");
    let twins = faults("a.json", json().replace("\"name\": \"Café\"", "\"name\": \"Cellar\""));
    assert!(twins.iter().any(|line| line.ends_with("2 rooms are called \"Cellar\"")), "{twins:?}");
    let twice = faults("a.txt", BLOCK.replace("room.2.name", "room.3.up = 1\nroom.2.name"));
    assert_eq!(twice, ["a.txt:48:1: error[syntax]: this key is given twice"]);
}

#[test]
fn a_finding_points_under_a_heading_that_has_a_name() {
    let found = faults("a.txt", BLOCK.replace("light = \"a broom", "light = \"a lamp"));
    assert!(found[0].starts_with("a.txt:48:1: error[missing-remedy]"), "{found:?}");
}

#[test]
fn three_misspelt_keys_give_three_errors() {
    let numbered = with_file("a.toml", TOML).run("convert a.toml - --to toml").out;
    for (name, text) in [("a.toml", TOML), ("a.toml", &numbered), ("a.json", &json()), ("a.txt", BLOCK)] {
        for slips in [["dwon", "lihgt", "rotue"], ["xx", "yy", "zz"]] {
            let text = text.replace("down", slips[0]).replace("light", slips[1]).replace("route", slips[2]);
            let found = faults(name, text);
            assert_eq!(found.len(), 3, "{found:?}");
            assert!(found.iter().zip(slips).all(|(line, slip)| line.contains(slip)), "{found:?}");
        }
    }
    let text = TOML
        .replace("version", "verison")
        .replace("name = \"Hall", "nmae = \"Hall")
        .replace("items", "itmes");
    assert_eq!(faults("a.toml", text).len(), 3);
}

#[test]
fn the_editor_changes_only_what_it_must_and_keeps_to_names() {
    assert_eq!(edited("a.toml", TOML, "goto 3\nname Vault"), TOML.replace("\"Cellar\"", "\"Vault\""));
    assert_eq!(edited("a.json", &json(), "goto 3\nname Vault"), json().replace("\"Cellar\"", "\"Vault\""));
    assert_eq!(edited("a.txt", BLOCK, "goto 3\nname Vault"), BLOCK.replace("Cellar", "Vault"));
    let renumbered = edited("a.txt", BLOCK, "renumber 0");
    assert!(renumbered.contains("room.0.down = \"Cellar\"  # by") && renumbered.contains("[\"Café\", 3]"));

    let loft = "\n[[rooms]]\nname = \"Loft\"\ndescription = \"A loft.\"\ndown = \"Hall\"\n\n[[obstacles]]";
    let expected =
        TOML.replace("[\"a broom\"]\n", "[\"a broom\"]\nup = \"Loft\"\n").replace("\n[[obstacles]]", loft);
    assert_eq!(edited("a.toml", TOML, "dig up A loft.\nname Loft"), expected);
}

#[test]
fn the_editor_saves_any_world_as_toml_or_json_and_goes_on_with_that_file() {
    for name in ["a.toml", "a.json"] {
        let sandbox = Sandbox::new();
        sandbox.pipe("edit moonrise", format!("save {name}")).exits(0).prints(&format!("Saved {name}"));
        assert_eq!(sandbox.read(name), sandbox.run(&format!("convert moonrise - --to {}", &name[2..])).out);
        let commands = format!("save! {name}\ntitle Pie\ndiff\nsave\ntitle Tart\nreload\nauthor Me\nsave");
        sandbox.pipe("edit starter", commands).exits(0).prints("Pie").lacks(".txt");
        sandbox.pipe(&format!("play {name}"), "").exits(0).prints("Pie").prints("Me");
    }
}

#[test]
fn a_file_of_another_world_is_not_overwritten() {
    let sandbox = with_file("a.toml", TOML);
    sandbox.pipe("edit starter", "save a.toml").exits(1).complains("exists already");
    sandbox.pipe("edit starter", "save --classic b.toml").exits(1).complains("interchange file");
    sandbox.pipe("edit new.txt", "save b.toml").exits(1);
    assert_eq!(sandbox.read("a.toml"), TOML);
}

#[test]
fn each_conflict_is_named_as_the_cause() {
    let conflict = |text: &str, word: &str| {
        let line = text.lines().find(|line| line.contains(word)).unwrap();
        text.replacen(line, &format!("<<<<<<< HEAD\n{line}\n=======\n{line} \n>>>>>>> cellar"), 1)
    };
    for (name, text) in [("a.toml", TOML), ("a.json", &json()), ("a.txt", BLOCK)] {
        let text = conflict(&conflict(text, "A yard."), "route");
        let lines = (1..).zip(text.lines()).filter(|(_, line)| line.starts_with('<'));
        let expected = lines.map(|(line, _)| {
            format!(
                "{name}:{line}:1: error[syntax]: this is a git conflict marker: a merge was left unfinished"
            )
        });
        assert_eq!(faults(name, &text), Vec::from_iter(expected));
    }
    assert!(faults("a.txt", conflict(BLOCK, "route"))[0].contains("git conflict"));
}

#[test]
fn the_short_form_counts_columns_in_characters_and_has_no_table() {
    let line = "{\"version\": 1, \"rooms\": [{\"description\": \"Café 🥐\", \"north\": 7}]}";
    let sandbox = with_file("class/a.json", line);
    sandbox.write("class/b.toml", TOML);
    let expected =
        "class/a.json:1:61: error[missing-room]: room 1 leads north to room 7, which does not exist\n";
    assert_eq!(sandbox.run("check --short class").exits(1).out, expected);
    assert_eq!(sandbox.run("check --short class/b.toml").exits(0).out, "");
}

#[test]
fn a_word_processors_file_is_named_as_such() {
    let files: [(&str, &[u8], &str); 7] = [
        ("a.docx", b"PK\x03\x04\x14\0\xff[Content_Types].xml\0word/document.xml", "a Word document"),
        ("a.odt", b"PK\x03\x04\0mimetypeapplication/vnd.oasis.opendocument.text\xff", "an OpenDocument text"),
        ("a.pages", b"PK\x03\x04\0\xffIndex/Document.iwa", "a Pages document"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t\0", "a Word document"),
        ("a.rtf", b"{\\rtf1\\ansi\n4\n1\nA hall.}", "a rich text"),
        ("a.pdf", b"%PDF-1.4\n1 0 obj\n<<>>\nendobj", "a PDF document"),
        ("a.json", b"%PDF-1.7\n%\xe2\xe3", "a PDF document"),
    ];
    for (name, bytes, kind) in files {
        with_file(name, bytes).run(&format!("check {name}")).exits(1).prints(kind).prints("as plain text");
        with_file("class/gameData", bytes).run("check class").exits(1).prints(kind);
    }
}
