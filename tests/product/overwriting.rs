//! No command writes over what it reads, unless nothing is lost by that.

use crate::harness::Sandbox;
use crate::sketch::{MUSEUM, sketch};
use std::fs;

const OWN: &str = "the world's own file";

#[track_caller]
fn spares(sandbox: &Sandbox, file: &str, arguments: &str, cause: &str) {
    let before = sandbox.read(file);
    sandbox.run(&format!("{arguments} --force")).exits(2).complains(cause);
    assert_eq!(sandbox.read(file), before);
}

#[test]
fn convert_does_not_trade_a_world_for_less() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    for format in ["dot", "svg --puzzles", "twee", "inf", "pddl", "trizbort"] {
        spares(&sandbox, "world.txt", &format!("convert world.txt ./world.txt --to {format}"), OWN);
    }
    assert!(!sandbox.path("world-domain.pddl").exists());
    sandbox.run("convert sixpence hotel.txt").exits(0);
    spares(&sandbox, "hotel.txt", "convert hotel.txt hotel.txt --classic", OWN);
}

#[test]
fn comments_and_a_maps_layout_count_as_lost() {
    let sandbox = Sandbox::with_world(format!("// To do: a cellar.\n{}", sketch(MUSEUM)));
    spares(&sandbox, "world.txt", "convert world.txt world.txt --classic", "its comments");
    spares(&sandbox, "world.txt", "convert world.txt world.txt --to json", "its comments");
    sandbox.write("a.toml", "version = 1 # So far.\n[[rooms]]\ndescription = 'A hall.'");
    spares(&sandbox, "a.toml", "convert a.toml a.toml", "its comments");
    sandbox.write("a.trizbort", "<trizbort><map><room id='1' name='Hall' x='640'/></map></trizbort>");
    spares(&sandbox, "a.trizbort", "convert a.trizbort a.trizbort", "places and colours");
}

#[test]
fn a_world_is_converted_in_place_where_nothing_is_lost() {
    let sandbox = Sandbox::with_world(format!("// Mine.\n{}", sketch(MUSEUM)));
    sandbox.run("convert world.txt world.txt --base 0 --force").exits(0);
    assert!(sandbox.read("world.txt").starts_with("// Mine.\n5\n0\n"));
    sandbox.write("plain.txt", sketch(MUSEUM));
    sandbox.run("convert plain.txt plain.txt --classic --base 0 --force").exits(0);
    sandbox.write("a.toml", "version = 1\n[[rooms]]\ndescription = 'Room #1.'");
    sandbox.run("convert a.toml a.toml --base 0 --force").exits(0);
    assert!(sandbox.read("a.toml").contains("number = 0"));
}

#[test]
fn the_world_is_known_under_another_name_and_on_standard_input() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    for twin in ["a.dot", "a.svg", "a-domain.pddl", "a.transcript"] {
        fs::hard_link(sandbox.path("world.txt"), sandbox.path(twin)).unwrap();
    }
    for arguments in ["convert world.txt a.dot", "map world.txt -o a.svg", "convert world.txt a.pddl"] {
        spares(&sandbox, "world.txt", arguments, OWN);
    }
    spares(&sandbox, "world.txt", "play world.txt --record a.transcript", "a file of its own");
    let mut redirected = sandbox.command("convert - world.txt --to dot --force");
    redirected.stdin(fs::File::open(sandbox.path("world.txt")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(sandbox.read("world.txt"), sketch(MUSEUM));
}

#[test]
fn a_plan_a_report_and_a_recording_spare_what_they_read() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    sandbox.write("test-plan.md", sketch(MUSEUM));
    spares(&sandbox, "test-plan.md", "test --plan test-plan.md -o .", OWN);
    sandbox.pipe("play world.txt --record a.transcript", "look").exits(0);
    for file in ["world.txt", "a.transcript"] {
        spares(&sandbox, file, &format!("test . --junit {file}"), "the scripts or their worlds");
    }
    sandbox.write("b.start", sketch(MUSEUM));
    spares(&sandbox, "b.start", "edit b.start --record b.transcript", "a copy of the world");
    spares(&sandbox, "b.start", "edit world.txt --record b.start", "a copy of the world");
}
