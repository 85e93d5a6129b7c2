//! Findings, verdicts and fixes, and the server's life.

use super::editor::Editor;
use super::{NAMED, STARTER, each};
use crate::harness::Sandbox;
use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};

/// Applies the first fix of the first finding, and returns what that finding underlined.
fn mend(editor: &mut Editor) -> String {
    let range = editor.diagnostics()[0]["range"].take();
    let (underlined, params) =
        (editor.text_of(&range).to_owned(), json!({ "range": range, "context": { "diagnostics": [] } }));
    let actions = editor.request("textDocument/codeAction", params).unwrap();
    assert_eq!(actions[0]["kind"], "quickfix", "{underlined}");
    editor.apply(&actions[0]["edit"]);
    underlined
}

fn told(editor: &mut Editor) -> Value {
    editor.notification("window/showMessage", |_| true)["message"].take()
}

#[test]
fn a_fix_changes_only_its_own_line_in_every_format() {
    let toml = NAMED.replace("a broom", "a 🧹 balai à franges");
    let json = serde_json::to_string(&toml.parse::<toml::Table>().unwrap()).unwrap();
    let windows = STARTER.replace('\n', "\r\n");
    for (name, sound, right, wrong, underlined) in [
        ("gameData", STARTER, "dog.\na rubber ball", "dog.\na rubber bell", "a rubber bell"),
        ("a.txt", &windows, "dog.\r\na rubber ball", "dog.\r\na rubber bell", "a rubber bell"),
        ("a.txt", STARTER, "4    <north", "44   <north", "44"),
        ("a.toml", &toml, "franges\"\nwithout", "frangs\"\nwithout", "\"a 🧹 balai à frangs\""),
        ("a.json", &json, "franges\",\"without", "frangs\",\"without", "\"a 🧹 balai à frangs\""),
        ("a.txt", STARTER, "2    <the number of items", "3    <the number of items", "3"),
        ("a.toml", &toml, "down = \"Cellar", "down = \"Celar", "\"Celar\""),
        ("a.json", &json, "\"light\"", "\"lihgt\"", "\"lihgt\""),
    ] {
        let mut editor = Editor::open(name, &sound.replacen(right, wrong, 1));
        assert_eq!(mend(&mut editor), underlined);
        assert_eq!(editor.text, *sound);
        assert_eq!(editor.diagnostics(), [] as [Value; 0], "{wrong}");
    }
}

#[test]
fn the_findings_are_those_of_check() {
    let broken = STARTER.replace("1    <west>", "-1").replace("3    <south>", "2");
    let mut editor = Editor::open("world.txt", &broken);
    let shown =
        Vec::from_iter(editor.diagnostics().iter().map(|it| {
            json!([it["code"], it["range"]["start"]["line"].as_u64().unwrap() + 1, it["message"]])
        }));
    let report = Sandbox::with_world(&broken).run("check --json world.txt").json();
    let words =
        |it: &Value| format!("{}\nhelp: {}", it["message"].as_str().unwrap(), it["help"].as_str().unwrap());
    assert_eq!(
        shown,
        Vec::from_iter(each(&report["findings"]).map(|it| json!([it["code"], it["line"], words(it)])))
    );
    assert!(shown.len() > 1);
}

#[test]
fn the_verdict_is_a_message_when_it_changes_or_else_a_lens() {
    let broken = STARTER.replacen("a rubber ball", "a stick", 1);
    let mut editor = Editor::open("a.txt", STARTER);
    assert_eq!(told(&mut editor), "It can be won, and it has no dead ends.");
    editor.change(STARTER.replace("plum", "pear"));
    editor.diagnostics();
    editor.change(broken.clone());
    assert_eq!(told(&mut editor), "It cannot be won.");

    let capabilities = json!({ "workspace": { "codeLens": { "refreshSupport": true } } });
    let mut editor = Editor::open_with(&[], capabilities, "a.txt", &broken);
    editor.wait_for(|message| {
        matches!(message, Message::Request(it) if it.method == "workspace/codeLens/refresh").then_some(())
    });
    let lenses = editor.request("textDocument/codeLens", json!({})).unwrap();
    assert_eq!(
        lenses[0]["command"]["title"],
        "4 rooms, 6 exits, 2 items, 1 obstacle, 1 treasure. It cannot be won."
    );
}

/// A world whose proof takes as long as its budget: of so many pigeons, each needs a hole of its own.
fn pigeonholes(holes: usize) -> String {
    let mut text = "version = 1\n[[rooms]]\ndescription = \"A loft.\"\n".to_owned();
    for (pigeon, hole) in (0..=holes).flat_map(|pigeon| (0..holes).map(move |hole| (pigeon, hole))) {
        text += &format!(
            "[[rules]]\non = \"put {pigeon} in {hole}\"\nif = [\"not p{pigeon}\", \"not h{hole}\"]\ndo = [\"set p{pigeon}\", \"set h{hole}\"]\n"
        );
    }
    text + &format!(
        "[[rules]]\nif = {:?}\ndo = [\"win\"]\n",
        Vec::from_iter((0..=holes).map(|pigeon| format!("p{pigeon}")))
    )
}

#[test]
fn a_long_proof_holds_nothing_up_and_a_newer_text_stops_it() {
    let mut editor =
        Editor::open_with(&["--budget", "1000000000000000"], json!({}), "a.toml", &pigeonholes(24));
    editor.diagnostics();
    let fixes = editor.send(
        "textDocument/codeAction",
        json!({ "range": { "start": editor.position("|version"), "end": editor.position("|version") } }),
    );
    assert_eq!(
        editor.ask("hover", "set |h3")["contents"]["value"],
        "Flag: h3\nSet in 25 places; tested or cleared in 25 places."
    );
    assert_eq!(
        editor.request("textDocument/codeLens", json!({})).unwrap()[0]["command"]["title"],
        "Proving…"
    );
    editor.change(NAMED.into());
    assert_eq!(editor.answer(&fixes).unwrap_err().code, ErrorCode::ContentModified as i32);
    assert_eq!(told(&mut editor), "It can be won, and it has no dead ends.");
    editor.change(pigeonholes(24));
    editor.diagnostics();
    assert_eq!(editor.quit(), Some(0));
}

#[test]
fn a_file_that_is_no_world_is_left_alone_until_it_becomes_one() {
    for (name, text) in [("Cargo.toml", "[package]\nname = 'a'"), ("notes.txt", "Buy milk."), ("a.toml", "")]
    {
        let mut editor = Editor::open(name, text);
        assert_eq!(editor.request("textDocument/documentSymbol", json!({})).unwrap(), Value::Null);
        editor.change("[[rooms]]\n1\n2\n".into());
        assert_eq!(editor.diagnostics()[0]["code"], "syntax");
        assert!(editor.unread.is_empty(), "{:?}", editor.unread);
        editor.notify(
            "textDocument/didClose",
            json!({ "textDocument": { "uri": format!("file:///worlds/{name}") } }),
        );
        assert_eq!(
            editor.notification("textDocument/publishDiagnostics", |_| true)["diagnostics"],
            json!([])
        );
    }
}

#[test]
fn a_request_that_is_at_fault_gets_an_error_and_the_server_goes_on() {
    let mut editor = Editor::open("a.txt", STARTER);
    editor.notify("textDocument/didChange", json!({ "textDocument": 7 }));
    assert_eq!(
        editor.request("textDocument/hover", json!({})).unwrap_err().code,
        ErrorCode::InvalidParams as i32
    );
    assert_eq!(
        editor.request("textDocument/formatting", json!({})).unwrap_err().code,
        ErrorCode::MethodNotFound as i32
    );
    let beyond = json!({ "position": { "line": 9999, "character": 9999 } });
    assert_eq!(editor.request("textDocument/hover", beyond).unwrap(), Value::Null);
    assert_eq!(editor.quit(), Some(0));
    Sandbox::new().pipe("lsp", "north\n").exits(2).complains("is for a text editor to start");
    Sandbox::new().pipe("lsp --stdio", "").exits(1);
}
