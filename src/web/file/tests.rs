//! The engine of a published file, built for this machine. `tests/page` tries it as WebAssembly.

use super::{Engine, Publication};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Map, Value, json};

const STARTER: &str = include_str!("../../../worlds/starter.txt");

struct Tab {
    engine: Engine,
    stored: Map<String, Value>,
}

impl Tab {
    fn open(has_editor: bool, world: &str, stored: Map<String, Value>) -> Self {
        let (name, world) = ("given.txt".into(), world.into());
        let publication = Publication { name, world, base: None, has_editor, budget: 1_000_000, seed: None };
        let mut tab = Self { engine: Engine::new(|| false), stored };
        assert_eq!(tab.call("open", Some(json!(publication))).0, 204);
        tab
    }

    fn call(&mut self, address: &str, body: Option<Value>) -> (u64, String) {
        let body = body.map(|body| body.to_string());
        let message = json!({ "address": address, "body": body, "now": 86_400_000, "changes": self.stored });
        let reply: Value =
            serde_json::from_slice(&self.engine.answer(message.to_string().as_bytes())).unwrap();
        self.stored.extend(reply["changes"].as_object().unwrap().clone());
        (reply["status"].as_u64().unwrap(), reply["body"].as_str().unwrap().into())
    }

    fn state(&mut self, table: &str) -> Value {
        serde_json::from_str(&self.call(table, None).1).unwrap()
    }

    fn say(&mut self, table: &str, line: &str) -> (u64, String) {
        let revision = self.state(table)["revision"].take();
        self.call(table, Some(json!({ "revision": revision, "line": line })))
    }

    fn upload(&mut self, name: &str, text: &str) -> (u64, String) {
        self.call("worlds", Some(json!({ "name": name, "bytes": BASE64_STANDARD.encode(text) })))
    }
}

#[test]
fn a_game_keeps_its_saves_and_has_no_editor() {
    let mut tab = Tab::open(false, STARTER, Map::new());
    tab.say("play", "e. save shed");
    assert!(tab.say("play", "edit").1.contains("without its editor"));
    assert_eq!(tab.say("edit", "item a worm").0, 422);
    assert_eq!(tab.upload("other.txt", STARTER).0, 400);

    let view = Tab::open(false, STARTER, tab.stored).state("play")["view"].take();
    assert_eq!(view["saved_games"][0]["name"], "shed");
    assert_eq!(view["saved_games"][0]["saved_at"], 86_400);
    assert_eq!(view["left_games"][0]["turns"], 1);
}

#[test]
fn only_a_file_with_the_editor_speaks_of_it() {
    for has_editor in [false, true] {
        let mut tab = Tab::open(has_editor, STARTER, Map::new());
        tab.say("play", "e. take ball. w. n. n");
        for line in ["help", "help edit", "edot", "south"] {
            let answer: Value = serde_json::from_str(&tab.say("play", line).1).unwrap();
            let said = answer["entries"][0]["lines"].to_string();
            assert_eq!(said.contains("edit"), has_editor, "{line}: {said}");
        }
    }
}

#[test]
fn damaged_storage_counts_as_empty() {
    let stored = json!({ "game/unfinished": "x", "game/save/a": "99999999999999999999 *", "open": "1 /w==" });
    for has_editor in [false, true] {
        let mut tab = Tab::open(has_editor, STARTER, stored.as_object().unwrap().clone());
        assert!(tab.say("play", "e").1.contains("shed"));
    }
}

#[test]
fn no_world_is_written_over_by_another() {
    let mut tab = Tab::open(true, STARTER, Map::new());
    tab.say("edit", "item a worm");
    tab.say("edit", "save");
    let before = tab.state("edit")["revision"].as_u64();
    assert_eq!(tab.upload("given.txt", STARTER).0, 200);
    assert!(tab.state("edit")["entries"][0]["revision"].as_u64() > before);
    assert_eq!(tab.call("worlds", None).1, r#"["given-2.txt","given.txt"]"#);
    let (status, why) = tab.upload("bad.txt", "three\n");
    assert!(status == 422 && why.contains("bad.txt:1"), "{why}");

    let mut tab = Tab::open(true, STARTER, tab.stored);
    assert_eq!(tab.call("file", None).1, STARTER);
    tab.call("worlds", Some(json!({ "name": "given.txt" })));
    assert!(tab.call("publication", None).1.contains("a worm"));

    let mut newer = Tab::open(true, "", tab.stored);
    assert_eq!(newer.state("edit")["name"], "given-3.txt");
}
