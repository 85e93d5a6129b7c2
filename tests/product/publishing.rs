//! `wend publish`: what it writes, and what it refuses. `tests/page` plays the file in browsers.

use crate::harness::Sandbox;
use serde_json::Value;

const STARTER: &str = include_str!("../../worlds/starter.txt");

fn publication(sandbox: &Sandbox) -> Value {
    let file = sandbox.read("game.html");
    let script = file.split_once("id=\"publication\">").unwrap().1;
    serde_json::from_str(script.split_once('<').unwrap().0).unwrap()
}

#[test]
fn the_file_holds_the_world_and_refers_to_nothing_outside_itself() {
    let world = STARTER.replace("a bent trowel", "</script><!-- a trowel");
    let sandbox = Sandbox::with_world(&world);
    sandbox.run("publish ./world.txt -o game.html").exits(0).prints("Wrote game.html");
    let (file, publication) = (sandbox.read("game.html"), publication(&sandbox));
    assert_eq!(publication["world"], world);
    assert_eq!(publication["name"], "world");
    assert_eq!(publication["has_editor"], false);
    assert!(file.contains("default-src 'none'") && file.contains("== serde "));
    assert!(!file.contains(" src="));
    assert!(file.split(" href=\"").skip(1).all(|link| link.starts_with("data:") || link.starts_with('#')));
}

#[test]
fn a_world_that_cannot_be_won_needs_force_unless_it_is_to_be_edited() {
    let sandbox = Sandbox::with_world(STARTER.replacen("a rubber ball", "a brick", 1));
    sandbox.run("publish world.txt -o game.html").exits(1).complains("cannot be won").complains("--force");
    assert!(!sandbox.path("game.html").exists());
    sandbox.run("publish world.txt -o editor.html --editor").exits(0);
    sandbox.run("publish world.txt -o game.html --force").exits(0).complains("warning");
    sandbox.run("publish sixpence -o unknown.html --budget 1").exits(0).complains("unknown");
}

#[test]
fn nothing_is_written_over_unasked_and_the_world_never() {
    let sandbox = Sandbox::with_world(STARTER);
    sandbox.write("game.html", "mine");
    sandbox.run("publish world.txt -o game.html").exits(2).complains("exists already");
    sandbox.run("publish world.txt -o world.txt --force").exits(2).complains("the world's own file");
    sandbox.run("publish -o other.html").exits(2).complains("<WORLD>");
    sandbox.run("publish missing.txt -o other.html --editor").exits(2).complains("cannot open");
    assert_eq!([sandbox.read("game.html"), sandbox.read("world.txt")], ["mine", STARTER]);
}

#[test]
fn a_world_in_any_format_or_encoding_goes_in_as_it_reads() {
    let sandbox = Sandbox::new();
    let world = STARTER.replace("a bent trowel", "a piñata");
    sandbox.write("old.txt", world.chars().map(|letter| letter as u8).collect::<Vec<_>>());
    sandbox.run("publish old.txt -o game.html --encoding windows-1252").exits(0);
    assert_eq!(publication(&sandbox)["world"], world);

    sandbox.run("convert cloak cloak.toml").exits(0);
    sandbox.run("publish cloak.toml -o game.html --force").exits(0);
    assert_eq!(publication(&sandbox)["name"], "Cloak of Darkness");
    sandbox.run("publish cloak.toml -o game.html --force --editor").exits(0);
    assert_eq!(publication(&sandbox)["name"], "cloak.txt");
}
