//! Positions in the editor's text, worked out apart from the server's.

use super::editor::Editor;
use serde_json::{Value, json};

impl Editor {
    /// Of the `|` in some words, where those first stand in the text.
    pub fn position(&self, marked: &str) -> Value {
        let start = self.text.find(&marked.replace('|', "")).unwrap_or_else(|| panic!("no {marked}"));
        let before = &self.text[..start + marked.find('|').unwrap()];
        json!({ "line": before.matches('\n').count(), "character": before.rsplit('\n').next().unwrap().encode_utf16().count() })
    }

    pub fn offset(&self, position: &Value) -> usize {
        let [line, character] = ["line", "character"].map(|key| position[key].as_u64().unwrap() as usize);
        let start: usize = self.text.split_inclusive('\n').take(line).map(str::len).sum();
        start
            + String::from_utf16(&Vec::from_iter(self.text[start..].encode_utf16().take(character)))
                .unwrap()
                .len()
    }

    pub fn text_of(&self, range: &Value) -> &str {
        &self.text[self.offset(&range["start"])..self.offset(&range["end"])]
    }

    /// The result of a request about the place of the `|`.
    pub fn ask(&mut self, feature: &str, marked: &str) -> Value {
        let params = json!({ "position": self.position(marked), "context": { "includeDeclaration": true } });
        self.request(&format!("textDocument/{feature}"), params).unwrap()
    }

    pub fn apply(&mut self, edit: &Value) {
        let (edits, mut text) =
            (edit["changes"].as_object().unwrap().values().next().unwrap(), self.text.clone());
        for edit in edits.as_array().unwrap().iter().rev() {
            let range = self.offset(&edit["range"]["start"])..self.offset(&edit["range"]["end"]);
            text.replace_range(range, edit["newText"].as_str().unwrap());
        }
        self.change(text);
    }
}
