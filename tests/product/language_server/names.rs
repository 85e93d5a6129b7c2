//! All that follows from knowing where each name stands.

use super::editor::Editor;
use super::{NAMED, RULES, STARTER, each};
use serde_json::{Value, json};

/// Each as its line, with its own words between bars.
fn places(editor: &mut Editor, feature: &str, marked: &str) -> Vec<String> {
    let found = editor.ask(feature, marked);
    let place = |location: &Value| {
        let [start, end] = ["start", "end"].map(|key| editor.offset(&location["range"][key]));
        let (before, after) =
            (editor.text[..start].rsplit('\n').next().unwrap(), editor.text[end..].lines().next());
        format!("{}|{}|{}", before.trim_start(), &editor.text[start..end], after.unwrap_or(""))
    };
    each(&found).map(place).collect()
}

fn rename(editor: &mut Editor, marked: &str, name: &str) -> Result<String, String> {
    let params = json!({ "position": editor.position(marked), "newName": name });
    let edit = editor.request("textDocument/rename", params).map_err(|error| error.message)?;
    editor.apply(&edit);
    Ok(editor.text.clone())
}

/// Each after the line's words that it follows.
fn hints(editor: &mut Editor) -> Vec<String> {
    let range = json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 9999, "character": 0 } });
    let found = editor.request("textDocument/inlayHint", json!({ "range": range })).unwrap();
    let before = |hint: &Value| editor.text[..editor.offset(&hint["position"])].rsplit('\n').next().unwrap();
    each(&found).map(|hint| format!("{} ‹{}›", before(hint), hint["label"].as_str().unwrap())).collect()
}

#[test]
fn hints_label_the_bare_numbers_as_far_as_the_text_reads() {
    let text = format!("{STARTER}== wend extras 1 ==\n[room.3]\nname = 'Hall'\nup = 9\n");
    let all = hints(&mut Editor::open("a.txt", &text));
    let first = [
        "4 ‹room count›",
        "1 ‹room number›",
        "3 ‹north: Hall›",
        "2 ‹east: The shed is all cobwebs and flowerpots.›",
        "-1 ‹south: no exit›",
    ];
    assert_eq!(all[..5], first);
    for hint in ["3 ‹obstacle's room: Hall›", "a rubber ball ‹remedy›", "up = 9 ‹no such room›"] {
        assert!(all.contains(&hint.into()), "{all:?}");
    }
    assert_eq!(
        hints(&mut Editor::open("a.txt", &text.replace("1    <the number of obstacles>", "one")))[..5],
        first
    );
    assert_eq!(hints(&mut Editor::open("a.toml", NAMED))[1..3], ["[[rooms]] ‹room 2›", "east = 4 ‹A yard.›"]);
}

#[test]
fn a_name_leads_to_its_definition_and_its_references_in_every_format() {
    for (name, text) in RULES {
        let editor = &mut Editor::open(name, text);
        let mut names = |feature, marked| {
            Vec::from_iter(
                places(editor, feature, marked)
                    .iter()
                    .map(|place| place.split('|').nth(1).unwrap().to_owned()),
            )
        };
        assert_eq!(names("definition", "pull [le|ver]"), ["a lever"], "{name}");
        assert_eq!(names("definition", "[po|rter]"), ["A porter."], "{name}");
        assert_eq!(names("definition", "on [p|eg]"), ["peg, hook"], "{name}");
        assert_eq!(names("references", "set gate| open"), ["gate open"; 6], "{name}");
        assert_eq!(names("references", "add 1 to |sneezes"), ["sneezes"; 3], "{name}");
        assert_eq!(names("references", "[t|oken]").len(), 6, "{name}");
    }
    let editor = &mut Editor::open("a.toml", NAMED);
    assert_eq!(places(editor, "definition", "the h|all"), ["name = \"|Hall|\""]);
    assert_eq!(
        places(editor, "references", "A y|ard"),
        ["east = |4|", "description = \"|A yard.|\"", "route = [\"Café\", |4|]"]
    );
    let editor = &mut Editor::open("a.txt", STARTER);
    assert_eq!(places(editor, "definition", "|2    <east"), ["|2|    <the next room>"]);
}

#[test]
fn a_name_is_found_behind_escapes() {
    let text = r#"{"version":1,"rooms":[{"name":"Caf\u00e9","description":"é🥐","items":["a \ud83e\udd50"]}],
        "rules":[{"if":["a \ud83e\udd50 is in Caf\u00e9"],"do":["win"]}]}"#;
    let editor = &mut Editor::open("a.json", text);
    let found = editor.ask("references", "is in C|af");
    assert_eq!(Vec::from_iter(each(&found).map(|it| editor.text_of(&it["range"]))), [r"Caf\u00e9"; 2]);
    assert_eq!(
        editor.ask("hover", "\"items\":[\"|a")["contents"]["value"],
        "Item: a 🥐\nIt starts in room 1 (Café)."
    );
}

#[test]
fn a_hover_is_plain_text_about_the_room_or_the_thing() {
    let editor = &mut Editor::open("a.toml", NAMED);
    let room = "Room 3: Cellar\nA cellar.\nup: room 1 (Hall)\nHere: the cheese.\nIn the way: the cobweb.\nIt can be dark.";
    assert_eq!(
        editor.ask("hover", "down = \"|Cellar")["contents"],
        json!({ "kind": "plaintext", "value": room })
    );
    let item = editor.ask("hover", "light = \"|a")["contents"]["value"].take();
    assert!(
        item.as_str().unwrap().contains("It is needed for the cobweb in room 3 (Cellar), the dark in"),
        "{item}"
    );
}

#[test]
fn a_rename_changes_each_reference_and_nothing_else() {
    let editor = &mut Editor::open("a.toml", NAMED);
    assert_eq!(editor.ask("prepareRename", "the h|all")["placeholder"], "Hall");
    let expected = NAMED.replace("\"Café\"", "\"Bar 🍺\"");
    assert_eq!(rename(editor, "north = \"|Café", "Bar 🍺").unwrap(), expected);
    assert_eq!(rename(editor, "light = \"|a", "a mop").unwrap(), expected.replace("broom", "mop"));
    assert_eq!(rename(editor, "|Cellar", "the hall").unwrap_err(), "There is a room \"the hall\" already.");
    assert_eq!(rename(editor, "|a mop", "a cheese").unwrap_err(), "That is the name of the cheese already.");
    assert!(rename(editor, "|a mop", "7").unwrap_err().contains("a bare number"));
    editor.change(NAMED.replace("items", "itmes"));
    assert!(rename(editor, "|Cellar", "Vault").unwrap_err().contains("line 10"));

    for (name, text) in RULES {
        assert_eq!(
            rename(&mut Editor::open(name, text), "set |gate", "ajar").unwrap(),
            text.replace("\"gate open", "\"ajar").replace("set gate open", "set ajar")
        );
    }
    let renumbered = STARTER.replace("2    <east", "20   <east").replace("2    <the next", "20   <the next");
    assert_eq!(rename(&mut Editor::open("a.txt", STARTER), "|2    <east", "20").unwrap(), renumbered);
}

#[test]
fn completion_follows_the_grammar_of_rules_while_a_string_is_still_open() {
    for (name, text) in RULES {
        let editor = &mut Editor::open(name, text);
        editor.diagnostics();
        let mut offered = |old: &str, typed: &str| {
            editor.change(text.replacen(&format!("{old}\""), typed, 1));
            let found = editor.ask("completion", &format!("\"{typed}|"));
            let whole = |item: &Value| {
                let kept = typed.strip_suffix(editor.text_of(&item["textEdit"]["range"])).unwrap();
                format!("{kept}{}", item["textEdit"]["newText"].as_str().unwrap())
            };
            Vec::from_iter(each(&found["items"]).map(whole))
        };
        assert_eq!(offered("sneezes = 9", "player is in Pa"), ["player is in Passage"], "{name}");
        assert_eq!(offered("sneezes = 9", "dul"), ["a dull coin"], "{name}");
        assert_eq!(offered("sneezes = 9", "lever is not c"), ["lever is not carried"], "{name}");
        assert_eq!(offered("lose a cold", "clear "), ["clear gate open"], "{name}");
        assert_eq!(offered("lose a cold", "subtract 2 from s"), ["subtract 2 from sneezes"], "{name}");
        assert_eq!(offered("say rome", "rub [tok"), ["rub [brass token]"], "{name}");
    }
    let editor = &mut Editor::open("a.toml", &NAMED.replace("up = \"Hall\"", "up = \"H"));
    assert_eq!(editor.ask("completion", "up = \"H|")["items"][0]["label"], "Hall");
    editor.change(RULES[1].1.replace("sneezes = 9", "a da"));
    assert_eq!(
        Vec::from_iter(each(&editor.ask("completion", "a da|\"")["items"]).map(|it| &it["label"])),
        ["a damp coat"]
    );
    editor.change(NAMED.into());
    assert_eq!(editor.ask("completion", "A dra|ughty"), Value::Null);
}

#[test]
fn the_outline_has_rooms_with_their_items_and_then_the_rest() {
    for (name, text) in RULES {
        let outline = Editor::open(name, text).request("textDocument/documentSymbol", json!({})).unwrap();
        let entry = |detail: &str| each(&outline).find(|symbol| symbol["detail"] == detail).unwrap();
        assert_eq!(
            [&entry("room 1")["name"], &entry("room 1")["children"][1]["name"]],
            ["Porch", "a bright coin"]
        );
        assert_eq!(
            [&entry("obstacle")["name"], &entry("rule 2")["name"]],
            ["A porter.", "hang [coat] on [peg]"]
        );
    }
}

#[test]
fn colours_tell_names_from_keywords_and_comments() {
    const TYPES: [&str; 9] =
        ["comment", "string", "number", "keyword", "property", "namespace", "variable", "type", "enumMember"];
    let text = STARTER.replace("a bent trowel", "a 🥐  <é>")
        + "== wend extras 1 ==\n[[rules]]\nif = ['a 🥐 is in 2', 'lit']";
    let mut editor = Editor::open("a.txt", &text);
    let data = editor.request("textDocument/semanticTokens/full", json!({})).unwrap()["data"].take();
    let (mut line, mut start, mut tokens) = (0, 0, Vec::new());
    for token in serde_json::from_value::<Vec<usize>>(data).unwrap().chunks(5) {
        (line, start) = (line + token[0], if token[0] == 0 { start + token[1] } else { token[1] });
        let [from, to] =
            [start, start + token[2]].map(|character| json!({ "line": line, "character": character }));
        tokens.push(format!("{}:{}", TYPES[token[3]], editor.text_of(&json!({ "start": from, "end": to }))));
    }
    let tokens = tokens.join("|");
    assert!(tokens.starts_with("number:4|comment:<the number of rooms>|namespace:1|"), "{tokens}");
    assert!(
        tokens.contains("|variable:a 🥐|comment:<é>|") && tokens.contains("|type:A bored sheepdog.|"),
        "{tokens}"
    );
    assert!(tokens.contains("|property:if|string:'|variable:a 🥐|keyword: is in |namespace:2|string:'|string:'|enumMember:lit|"), "{tokens}");
}
