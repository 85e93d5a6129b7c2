//! Worlds with rules, in every format.

use super::{refused, with_file};
use crate::harness::Sandbox;

const SAMPLES: [(&str, &str); 3] = [
    ("a.txt", include_str!("../../samples/with-rules.txt")),
    ("a.toml", include_str!("../../samples/with-rules.toml")),
    ("a.json", include_str!("../../samples/with-rules.json")),
];
const TOML: &str = SAMPLES[1].1;

#[test]
fn the_frozen_samples_are_one_world_in_each_format() {
    let model: serde_json::Value = serde_json::from_str(SAMPLES[2].1).unwrap();
    for (name, text) in SAMPLES {
        for other in ["b.txt", "b.toml", "b.json"] {
            let sandbox = with_file(name, text);
            sandbox.run(&format!("convert {name} {other} --strict")).exits(0);
            assert_eq!(
                sandbox.run(&format!("convert {other} - --to json")).json(),
                model,
                "{name} as {other}"
            );
        }
    }
}

#[test]
fn a_game_is_written_the_same_on_every_run() {
    let sandbox = Sandbox::new();
    for ending in ["inf", "twee"] {
        let [first, second] = ["a", "b"].map(|name| {
            sandbox.run(&format!("convert moonrise {name}.{ending}")).exits(0);
            sandbox.read(&format!("{name}.{ending}"))
        });
        assert!(first == second, "two runs wrote different .{ending} files");
    }
}

#[test]
fn every_slip_is_told_in_one_run_at_its_own_line() {
    let slips = [
        ("\"pull [lever]\"", "\"pull [levr]\"", "[lever]"),
        ("\"move a brass token to here\"", "\"move a bras token to here\"", "\"a brass token\""),
        ("\"player is in Porch\"", "\"player is in Porsh\"", "\"Porch\""),
        ("\"overcome A porter.\"", "\"overcom A porter.\"", "\"overcome A porter.\""),
        ("\"sneezes = 9\"", "\"snezes = 9\"", "\"sneezes\""),
        ("\"a brass token is carried\"", "\"a brass token carried\"", "\"a brass token is carried\""),
        ("\"gate open\"", "\"gate opn\"", "\"gate open\""),
        ("secret", "secrte", "\"secret\""),
        ("points", "pionts", "\"points\""),
        ("hidden", "hiden", "\"hidden\""),
    ];
    for (name, text) in SAMPLES {
        // Each entry of a list gets a line of its own.
        let text = text.replace("\", \"move", "\",\n\"move").replace("\", \"player", "\",\n\"player");
        let text = slips.iter().fold(text, |text, (right, wrong, _)| text.replacen(right, wrong, 1));
        let sandbox = with_file(name, &text);
        let report = sandbox.run(&format!("check {name} --json")).exits(1).json();
        let findings = report["findings"].as_array().unwrap();
        assert_eq!(findings.len(), slips.len(), "{findings:#?}");
        let mut refusal = sandbox.run(&format!("play {name}")).exits(1);
        for (_, wrong, guess) in slips {
            let line = 1 + text.lines().position(|line| line.contains(wrong)).unwrap();
            let help = format!("did you mean {guess}?");
            assert!(
                findings.iter().any(|it| it["line"] == line && it["help"] == help),
                "{wrong}: {findings:#?}"
            );
            refusal = refusal.complains(&format!("{name}:{line}\n")).complains(&help);
        }
    }
}

#[test]
fn extras_that_make_no_sense_are_refused() {
    for (old, new, line, cause) in [
        ("[\"a damp coat\"]", "[\"a damp coat\",\n\" \"]", 6, "this name is empty"),
        ("risky = [\"down\"]", "risky = [\"up\"]", 20, "no exit up to be risky"),
        ("odd = [\"down\"]", "odd = [\"east\"]", 21, "no exit east to be odd"),
        ("without = ", "remedy = \"a lever\"\nwithout = ", 47, "\"with\" is missing"),
        ("do = [\"set gate open\"]", "do = \"set gate open\"", 74, "a list in square brackets"),
    ] {
        refused("a.toml", TOML.replacen(old, new, 1), line, cause);
    }
    let plain = "version = 1\nrooms = [{ description = 'A.' }]\n[[obstacles]]\nroom = 1\ndescription = 'B.'\nwithout = 'C.'";
    refused("a.toml", plain, 3, "\"remedy\" is missing");
}

#[test]
fn new_numbers_carry_into_the_rules() {
    with_file("a.toml", TOML)
        .run("convert a.toml - --base 0")
        .exits(0)
        .prints("player is in 2")
        .lacks("is in 3");
}

#[test]
fn a_target_owns_up_to_the_rules_that_it_loses() {
    let convert = |flags: &str| with_file("a.toml", TOML).run(&format!("convert a.toml - {flags}")).exits(0);
    for format in ["trizbort", "dot", "mermaid", "svg"] {
        let run = convert(&format!("--to {format}")).complains("lost: rules").complains("start offstage");
        assert!(!run.out.contains("brass token") && !run.out.contains("needs )"), "{format}");
    }
    for format in ["twee", "inform"] {
        convert(&format!("--to {format} --strict")).prints("brass token");
    }
    convert("--to pddl").lacks("lost:");
    let with_treasure = format!("{TOML}[[treasures]]\nroom = 2\ndescription = 'A pearl.'\n");
    let classic = with_file("a.toml", with_treasure)
        .run("convert a.toml - --classic")
        .exits(0)
        .complains("lost: rules");
    Sandbox::with_world(classic.out).run("check world.txt --classic").prints("4 items").lacks("syntax");
}

#[test]
fn an_authors_map_says_what_the_rules_mean_for_it() {
    let sandbox = with_file("a.toml", TOML);
    for command in ["map a.toml", "map a.toml -o -", "convert a.toml - --to dot"] {
        let map = sandbox.run(command).exits(0).out.replace("\\n", " ");
        for words in [
            "dark while a damp coat is carried",
            "dark unless gate open",
            "hidden unless gate open",
            "say rome",
        ] {
            assert!(map.contains(words), "{words} in:\n{map}");
        }
    }
    sandbox.run("map a.toml").lacks("unreachable").prints("Room 5 is reached by \"say rome\" from room 3.");
}

#[test]
fn a_players_map_does_not_give_away_a_hidden_exit() {
    let map_after = |world: &str, commands: &str| {
        let played = with_file("a.toml", world).pipe("play a.toml", format!("{commands}map\n")).exits(0).out;
        played[played.find(['╔', '┌']).unwrap()..].to_owned()
    };
    let walled = TOML.replace("north = 2\n", "").replace("locked.north", "# locked.north");
    assert_eq!(map_after(TOML, ""), map_after(&walled, ""));
    assert_ne!(map_after(TOML, "pull lever\n"), map_after(&walled, "pull lever\n"));
}
