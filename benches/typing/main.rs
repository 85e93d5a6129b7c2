//! Times `wend lsp` from a keystroke to its findings, and to each answer that an editor asks for at every keystroke.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/product/language_server/editor.rs"]
mod editor;

use editor::Editor;
use serde_json::json;
use std::process::Command;
use std::time::Instant;

const TYPED: &str = "Someone has been here before you, and has left in a hurry. ";

fn main() {
    println!("| World | Findings | Verdict | Hints and colours |\n|---|---|---|---|");
    for (world, format) in
        [("sixpence", "txt"), ("sixpence", "toml"), ("sixpence", "json"), ("moonrise", "txt")]
    {
        let text = converted(world, format);
        let start =
            serde_json::from_str::<serde_json::Value>(&converted(world, "json")).unwrap()["rooms"][0].take();
        let cursor = text.find(&start["description"].as_str().unwrap()[..12]).unwrap();
        let mut editor = Editor::open(&format!("{world}.{format}"), &text);
        editor.diagnostics();
        let [mut findings, mut verdicts, mut answers] = [const { Vec::new() }; 3];
        for typed in 1..=TYPED.len() {
            let began = Instant::now();
            editor.change([&text[..cursor], &TYPED[..typed], &text[cursor..]].concat());
            editor.diagnostics();
            findings.push(began.elapsed());
            while editor.request("textDocument/codeLens", json!({})).unwrap()[0]["command"]["title"]
                == "Proving…"
            {
                editor.diagnostics();
            }
            verdicts.push(began.elapsed());

            let began = Instant::now();
            let range =
                json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 60, "character": 0 } });
            editor.request("textDocument/inlayHint", json!({ "range": range })).unwrap();
            editor.request("textDocument/semanticTokens/full", json!({})).unwrap();
            answers.push(began.elapsed());
        }
        print!("| `{world}.{format}` |");
        for mut times in [findings, verdicts, answers] {
            times.sort();
            let [median, slowest] =
                [times.len() / 2, times.len() - 1].map(|rank| times[rank].as_secs_f64() * 1000.0);
            print!(" {median:.1} ms, at worst {slowest:.1} |");
        }
        println!();
    }
}

fn converted(world: &str, format: &str) -> String {
    let output =
        Command::new(env!("CARGO_BIN_EXE_wend")).args(["convert", world, "-", "--to", format]).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}
