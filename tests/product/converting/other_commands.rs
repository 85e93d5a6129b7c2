//! Whatever takes a world takes a foreign one.

use super::{EVERY_KEY, SKETCH, with_file};
use crate::harness::Sandbox;

#[test]
fn a_foreign_world_is_solved_played_drawn_and_tested() {
    let sandbox = Sandbox::new();
    for file in ["w.json", "w.toml", "w.trizbort"] {
        sandbox.run(&format!("convert starter {file}")).exits(0);
        let walkthrough = sandbox.run(&format!("solve {file}")).exits(0).out;
        sandbox
            .pipe(&format!("play {file} --record {file}.transcript"), walkthrough)
            .exits(0)
            .prints("You win");
        sandbox.run(&format!("map {file}")).exits(0).prints("Kitchen");
        sandbox.run(&format!("test --plan {file} -o plan-{file}")).exits(0);
        sandbox.run(&format!("test {file}.transcript plan-{file} --coverage")).exits(0);
        sandbox.run(&format!("check --strict {file}")).exits(0).prints("It can be won");
    }
}

#[test]
fn findings_point_at_the_foreign_file() {
    let sandbox = with_file("a.toml", EVERY_KEY.replace("remedy = \"a bun\"", "remedy = \"a bum\""));
    sandbox.run("check a.toml").exits(1).prints("a.toml:45\n 45 | remedy = \"a bum\"");
    sandbox.run("convert a.toml a.json").exits(0);
    sandbox.run("check a.json").exits(1).prints("| \"remedy\": \"a bum\",");
    sandbox.write("a.trizbort", SKETCH);
    sandbox
        .run("check a.trizbort")
        .exits(1)
        .prints("no-treasure")
        .prints("7 | <line id=\"20\" flow=\"oneWay\">")
        .complains("lost: regions");
}

#[test]
fn a_remedy_that_runs_out_and_a_hopeless_challenge_point_at_their_obstacles() {
    let toll = |room, name| {
        format!(
            "[[obstacles]]\nroom = {room}\ndescription = '{name}'\nremedy = 'a coin'\nwithout = 'No.'\nwith = 'Yes.'\n"
        )
    };
    let world = "version = 1\ntreasures = [{ room = 3, description = 'A cup.' }]\nrooms = [\n\
        { description = 'A road.', north = 2, items = ['a coin'] },\n\
        { description = 'A bridge.', north = 3, south = 1 },\n\
        { description = 'A town.', south = 2 }]\n"
        .to_owned()
        + &toll(2, "A troll.")
        + &toll(3, "A gate.");
    let check = |extras| with_file("a.toml", world.clone() + extras).run("check a.toml").exits(1);
    check("[item.'a coin']\nused_up = true\n").prints("| description = 'A gate.'");
    check("[obstacle.'A gate.']\nchallenge.darts.score = 999\n").prints("| challenge.darts.score = 999");
}

#[test]
fn a_wrapped_introduction_keeps_its_paragraphs() {
    let world =
        "version = 1\nintroduction = \"It is\\nlate.\\n\\nGo home.\"\n[[rooms]]\ndescription = 'A road.'";
    let sandbox = with_file("a.toml", world);
    sandbox
        .run("convert a.toml - --to twee")
        .exits(0)
        .prints(r#"<p dir="auto">It is late.</p><p dir="auto">Go home.</p>"#);
    sandbox.run("convert a.toml - --to inf").exits(0).prints("\"It is late.\"");
}

#[test]
fn a_folder_gives_up_its_foreign_worlds_but_not_its_other_files() {
    let sandbox = with_file("class/package.json", "{\"name\": \"game\", \"version\": \"1.0.0\"}");
    sandbox.write("class/Cargo.toml", "[package]\nname = \"rooms\"\n");
    sandbox.run("convert starter class/a.json").exits(0);
    sandbox.run("convert starter class/b.toml").exits(0);
    let results = |status| {
        let records = sandbox.run("check --json class").exits(status).out;
        let result = |line| {
            serde_json::from_str::<serde_json::Value>(line).unwrap()["result"].as_str().unwrap().to_owned()
        };
        records.lines().map(result).collect::<Vec<_>>()
    };
    assert_eq!(results(0), ["skipped", "passed", "passed", "skipped"]);
    sandbox.write("class/a.json", &sandbox.read("class/a.json")[..200]);
    assert_eq!(results(1), ["skipped", "failed", "passed", "skipped"]);
}

#[test]
fn the_editor_saves_an_interchange_file_and_leaves_the_foreign_one() {
    let sandbox = with_file("a.trizbort", SKETCH);
    let run = sandbox.pipe("edit a.trizbort", "goto 4\ntreasure A pearl.\nsave\nquit").exits(0);
    run.prints("will save an interchange file, a.txt, and leave a.trizbort alone").prints("Saved a.txt");
    sandbox.run("check a.txt").prints("1 treasure");
    sandbox.pipe("edit a.trizbort", "save").exits(1).complains("a.txt exists already");
    sandbox.pipe("edit a.trizbort", "save! a.trizbort").exits(1).complains("only interchange files");
    sandbox.pipe("play a.trizbort", "edit\nsave b.txt").exits(0).prints("leave a.trizbort alone");
    assert_eq!(sandbox.read("a.trizbort"), SKETCH);
    sandbox.pipe("edit new.json", "add A field.\nsave").exits(0).prints("Saved new.txt");
}

#[test]
fn a_format_that_only_goes_out_is_named_as_such() {
    with_file("a.twee", ":: Start\n")
        .run("solve a.twee")
        .exits(1)
        .complains("writes Twee files, but cannot read them");
}
