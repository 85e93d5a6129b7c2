//! Writing rules in the editor.

use crate::harness::{Run, Sandbox};
use crate::sketch::sketch;

/// Ten rooms with a trade, a lever and two endings. The page's tests build the same by mouse.
const HARBOUR: &str = include_str!("../samples/harbour.commands");

fn harbour() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.pipe("edit world.txt", format!("{HARBOUR}save")).exits(0);
    sandbox
}

fn edit(sandbox: &Sandbox, commands: &str) -> Run {
    sandbox.pipe("edit world.txt", format!("{commands}\nsave"))
}

fn saved(sandbox: &Sandbox) -> serde_json::Value {
    sandbox.run("convert world.txt - --to json").exits(0).json()
}

#[test]
fn a_game_with_a_trade_a_lever_and_two_endings_is_written_saved_and_played() {
    let sandbox = harbour();
    assert_eq!(saved(&sandbox), saved(&Sandbox::with_world(include_str!("../samples/harbour.txt"))));
    let to_the_yard = "e. give coin to fishwife. n. e. pull lever. n. take lantern. s. w. n. n";
    sandbox.pipe("play world.txt", format!("{to_the_yard}\nw\ndrink from cask")).prints("through the tide");
    sandbox.pipe("play world.txt", format!("{to_the_yard}\nfeed cat\nn\ne\nring bell")).prints("turns back");
}

#[test]
fn rules_are_changed_reordered_and_removed_and_undo_restores_the_file() {
    let sandbox = harbour();
    let first = sandbox.read("world.txt");
    let commands = "rule 2 | name the lever | +on yank [lever] | once none | points 5\nmove rule the lever to 1\nremove rule 3";
    edit(&sandbox, &format!("{commands}\nundo 3")).exits(0);
    assert_eq!(sandbox.read("world.txt"), first);
    edit(&sandbox, commands).exits(0);
    let rules = &saved(&sandbox)["rules"];
    let lever = serde_json::json!({
        "name": "the lever", "on": ["pull [lever]", "yank [lever]"], "if": ["player is in 4"],
        "say": "Far off, a gate rises.", "do": ["set gate open"], "points": 5,
    });
    assert_eq!((&rules[0], &rules[2]["on"]), (&lever, &"feed [cat]".into()));
}

#[test]
fn every_fault_in_a_rule_is_told_with_a_guess() {
    edit(&harbour(), "rule on pull [levre] | if a lantren is carried | do move a herring to Quya")
        .exits(1)
        .complains("Did you mean [lever]?")
        .complains("Did you mean \"a lantern\"?")
        .complains("Did you mean \"Quay\"?");
}

#[test]
fn a_counter_that_is_missing_is_told_with_what_would_make_it() {
    let sandbox = Sandbox::new();
    for (counter, in_a_file, as_a_command) in [
        ("load", "capacity = 4", "the command capacity 4"),
        ("health", "health = 5", "the command health 5"),
        ("tide", "counter.turns = { max = 5 }", "the command counter turns | 5"),
    ] {
        let world = "version = 1\n[[rooms]]\ndescription = 'A quay.'\n";
        sandbox.write("bare.toml", world);
        sandbox.write("ruled.toml", format!("{world}[[rules]]\nif = ['{counter} > 1']\nsay = 'Oof.'\n"));
        sandbox.run("check ruled.toml").exits(1).prints(in_a_file);
        let rule = format!("rule if {counter} > 1 | say Oof.");
        sandbox.pipe("edit bare.toml", &rule).exits(1).complains(as_a_command);
    }
}

#[test]
fn all_that_goes_with_rules_is_set_and_taken_back() {
    let sandbox = harbour();
    let first = saved(&sandbox);
    let pairs = [
        ("counter tide | 5 | 2", "counter tide | none", "tide: up to 5, from 2"),
        ("capacity 3", "capacity none", "capacity 3 things"),
        ("verb pull | yank, tug", "verb pull | none", "pull: yank, tug"),
        ("never here | not gate open", "remove never 1", "player is in Quay, and not gate open"),
        ("shown herring | a fish", "shown herring | none", "shown   a fish"),
        ("note coin | if gate open | warm", "note coin | if gate open | none", "if gate open: warm"),
        ("instead bell | if gate open | It hums.", "instead bell | if gate open | none", "It hums."),
        ("instead if gate open | Busy.", "instead if gate open | none", "instead  if gate open: Busy."),
        ("also If only it were dry.", "also none", "also     If only it were dry."),
        ("dark if gate open", "dark none", "while gate open"),
        (
            "lock east if gate open | If only.\nhidden east",
            "lock east if none",
            "east (hidden), unless gate open",
        ),
        ("risky east", "risky east none", "risky    east"),
        ("odd east", "odd east none", "odd      east"),
        ("move lantern offstage", "move lantern to 5", "offstage a lantern"),
        ("carried a lantern", "move lantern to 5", "carried  a lantern"),
    ];
    for (set, take_back, listed) in pairs {
        edit(&sandbox, &format!("{set}\nextras")).exits(0).prints(listed);
        edit(&sandbox, take_back).exits(0);
        assert_eq!(saved(&sandbox), first, "{take_back}");
    }
}

#[test]
fn a_renamed_flag_or_counter_is_renamed_everywhere_and_a_counter_in_use_stays() {
    let sandbox = harbour();
    let commands = "counter tide | 5\nrule do add 1 to tide\nrename flag gate open | way clear\nrename counter tide | hours";
    edit(&sandbox, commands).exits(0);
    let text = sandbox.read("world.txt");
    assert_eq!((text.matches("way clear").count(), text.matches("hours").count()), (2, 2), "{text}");
    edit(&sandbox, "counter hours | none").exits(1).complains("Rule 6 stands in the way");
}

#[test]
fn an_author_who_tries_the_world_learns_why_and_makes_a_rule() {
    let commands = "rule on pull [lever] | say Stuck.\nplay\npull lever\nwhy\ne. n. e\nwhy 6\npull lever\nwhy\nflags\n\
                    pull lever\nwhy\nhit the lever with silver coin\nwhy\nrule say Ping.";
    let sandbox = harbour();
    edit(&sandbox, commands)
        .exits(0)
        .prints("Rule 2 (pull [lever]) would not fire now: the lever is not in sight.")
        .prints("Rule 6 (pull [lever]) would not fire now: rule 2 comes first")
        .prints("Rule 2 (pull [lever]) fired.\nRule 6 (pull [lever]) did not fire: rule 2 comes first")
        .prints("gate open: set")
        .prints("Rule 2 (pull [lever]) did not fire: it fires only once")
        .prints("No rule has the words");
    let made = serde_json::json!({ "on": "hit the [lever] with [silver coin]", "if": ["player is in 4"], "say": "Ping." });
    assert_eq!(saved(&sandbox)["rules"][6], made);
}

#[test]
fn the_prover_answers_with_a_play_or_a_proof() {
    let sandbox = harbour();
    let answer = edit(&sandbox, "reach ending asleep").exits(0).prints("Yes, in").out;
    let play = answer.lines().find(|line| line.contains("drink from")).unwrap();
    sandbox.pipe("play world.txt", play).prints("through the tide");
    edit(&sandbox, "reach 8 | without lantern").prints("Yes, in");
    edit(&sandbox, "reach ending asleep | without lantern").prints("No: ").lacks("Yes");
    edit(&sandbox, "reach without gate open").prints("No: ");
    edit(&sandbox, "reach gate opne").exits(1).complains("did you mean \"gate open\"?");
    edit(&sandbox, "why 10").prints("1. give a silver coin").prints("pull a lever").prints("feed");
    edit(&sandbox, "remove rule 2\nwhy 10").prints("It cannot be won").prints("No player can get to");
}

#[test]
fn why_names_the_condition_of_a_lock() {
    edit(&harbour(), "play\ne. n. n. n\nwhy\nedit")
        .prints("The way north from here is locked: it needs \"gate open\".");
}

#[cfg(unix)]
#[test]
fn questions_make_a_rule_and_nothing_typed_is_lost() {
    let sandbox = harbour();
    let mut window = crate::window::Window::open(&sandbox, "edit world.txt");
    window.types("rule\r").shows("\non:").presses("kick [lev\t\r").shows("or on:").presses("\r");
    window.shows("\nif:").presses("not gat\t\r").shows("and if:").presses("\r");
    window.shows("\nsay:").presses("A nut | falls.\r").shows("\ndo:").presses("move a nut to here\r");
    window.shows("Mend it").shows("`rule`.\ndo: move a nut to here").presses("\x03");
    window.types("offstage a nut\r").types("rule\r").shows("\nrule on kick").presses(" | once\r");
    window
        .shows("Rule 6 is made")
        .types("rule 6\r")
        .shows("rule 6: on kick")
        .presses("\x7f\x7f\x7f\x7fsecret\r");
    window.shows("Rule 6 is changed").types("save\r").types("quit\r").ends();
    let made = serde_json::json!({
        "on": "kick [lever]", "if": ["not gate open"], "say": "A nut | falls.", "do": ["move a nut to here"], "secret": true,
    });
    assert_eq!(saved(&sandbox)["rules"][5], made);
}

#[test]
fn each_of_two_findings_that_look_alike_is_told_as_it_comes_and_goes() {
    let rules = "rule on wave | say Once.\nrule on wave | say Twice.";
    let sandbox = Sandbox::new();
    edit(&sandbox, &format!("add A hall.\ndig north A cave.\ntreasure Gold.\n{rules}"));
    edit(&sandbox, "rule on wave | say Thrice.").prints("warning[hidden-rule]: rule 3").lacks("rule 2");
    edit(&sandbox, "remove rule 3").prints("mended[hidden-rule]: rule 3").lacks("rule 2");
}

#[test]
fn a_remedy_is_corrected_even_if_the_world_is_then_too_large_to_prove() {
    const ROOMS: usize = 1_100;
    let rooms = (1..=ROOMS).map(|room| {
        let (east, west) =
            (if room < ROOMS { format!("e{}", room + 1) } else { String::new() }, room.max(2) - 1);
        let gate = match room {
            1 => String::new(),
            500 => "; !Gate 500<the rusty kye".into(),
            _ => format!("; !Gate {room}<key {west}"),
        };
        let key = if room == 499 { "the rusty key".into() } else { format!("key {room}") };
        format!("Room {room}. | {east} w{west} | {key}{gate}{}", if room == ROOMS { "; $Gold" } else { "" })
    });
    let world = sketch(&Vec::from_iter(rooms).join("\n"));
    let rule = "== wend extras 1 ==\n[[rules]]\non = \"sing\"\nonce = true\nsay = \"La.\"\n";
    let run = Sandbox::with_world(world + rule).pipe("edit world.txt", "fix");
    run.prints("fix 1  Correct the remedy").prints("unknown");
}
