//! What `check`, `solve` and `hint` say of worlds with an author's rules.

use crate::harness::Sandbox;
use crate::sketch::sketch;

const AVIARY: &str = "
    The porch.   | e2    | a bell
    The aviary.  | w1 e3 | a bird
    The pit.     | w2    |";

const RULES: &str = r#"
[[rules]]
on = "shut cage"
if = ["player is in 2"]
do = ["set cage shut"]

[[rules]]
on = "ring [bell]"
if = ["not cage shut", "player is in 2"]
do = ["move a bird offstage"]

[[rules]]
name = "scare the snake"
on = "free [bird]"
if = ["player is in 3", "a bird is carried"]
hint = "Snakes dislike birds."
do = ["win the snake is gone"]
"#;

fn aviary(more: &str) -> Sandbox {
    Sandbox::with_world(format!("{}== wend extras 1 ==\n{RULES}{more}", sketch(AVIARY)))
}

#[test]
fn a_dead_end_is_told_in_the_authors_own_words() {
    let run = aviary("").run("check world.txt").exits(0).prints("It is tough or worse.");
    run.prints(r#""ring a bell" (rule 2) in room 2 is a dead end: the bird is gone, and rule 3 ("scare the snake") needs it"#);
    let meant =
        Sandbox::with_world(aviary("").read("world.txt").replace("offstage\"]", "offstage\"]\nrisky = true"));
    assert_eq!(meant.run("check --strict --json world.txt").exits(0).json()["dead_ends"], "found");
}

#[test]
fn a_thing_that_is_left_behind_is_named() {
    let rooms = "The mill. | s2 | a key\nThe yard. | e3 |\nThe vault. | w2 | $Gold.";
    let block = "[room.2]\nlocked.east = { if = ['a key is carried'] }";
    let sandbox = Sandbox::with_world(format!("{}== wend extras 1 ==\n{block}", sketch(rooms)));
    sandbox.run("check world.txt").prints("going south from room 1 without the key is a dead end");
}

#[test]
fn each_finding_about_rules_has_its_cause() {
    for (more, code, words) in [
        ("[[rules]]\non = 'shut cage'\nif = ['player is in 2']", "hidden-rule", "such as rule 1"),
        ("[[rules]]\non = 'sing'\nif = ['tuned']", "dead-rule", "it needs \"tuned\""),
        ("[[rules]]\non = 'sing'\nif = ['tuned']", "unset-flag", "set tuned"),
        ("[[rules]]\non = 'sing'\nif = ['cage shot']", "unset-flag", "did you mean \"cage shut\"?"),
        ("[[rules]]\non = 'sing'\ndo = ['set tuned']", "untested-flag", "nothing tests"),
        (
            "[[rules]]\nif = ['a bell is offstage']\ndo = ['lose deaf']",
            "unreachable-ending",
            "the loss \"deaf\"",
        ),
        ("[[never]]\nif = ['a bell is in 2']", "broken-claim", "take a bell. east. drop a bell"),
    ] {
        let report = aviary(more).run("check --json world.txt").json();
        let finding = report["findings"].as_array().unwrap().iter().find(|finding| finding["code"] == code);
        let said = finding.map(|finding| {
            format!("{} {}", finding["message"].as_str().unwrap(), finding["help"].as_str().unwrap())
        });
        assert!(said.is_some_and(|said| said.contains(words)), "{code}: {report}");
    }
    aviary("[[never]]\nif = ['a bell is offstage']").run("check world.txt").exits(0).lacks("broken-claim");
}

#[test]
fn forgiveness_follows_from_losses_and_dead_ends() {
    let safe = aviary("").read("world.txt").replace("move a bird offstage", "set cage shut");
    for (more, word) in [("", "merciful"), ("[[rules]]\non = 'jump'\ndo = ['lose']", "polite")] {
        assert_eq!(
            Sandbox::with_world(safe.clone() + more).run("check --json world.txt").json()["forgiveness"],
            word
        );
    }
}

#[test]
fn solve_gets_to_a_goal_or_an_ending_or_says_why_not() {
    let sandbox = aviary("");
    let solve = |arguments: &[&str]| {
        let mut command = sandbox.command("solve world.txt");
        command.args(arguments);
        crate::harness::Run::of(command, "")
    };
    assert_eq!(
        solve(&["--goal", "cage shut", "--goal", "player is in 3"]).exits(0).out,
        "east\nshut cage\neast\n"
    );
    assert_eq!(solve(&["--ending", "snake"]).exits(0).out, "east\ntake a bird\neast\nfree a bird\n");
    solve(&["--avoid", "a bird is carried"]).exits(1).complains("no play gets there");
    solve(&["--goal", "a bell is offstage"]).exits(1).complains("no play brings that about");
    solve(&["--goal", "cage shot"]).exits(2).complains("did you mean \"cage shut\"?");
    solve(&["--ending", "dragon"]).exits(2).complains("the win \"the snake is gone\"");
}

#[test]
fn a_play_wins_under_the_seed_or_says_that_it_needs_other_luck() {
    let world =
        |rules: &str| Sandbox::with_world(format!("{}== wend extras 1 ==\n{rules}", sketch("The den. | |")));
    let patient = world("[[rules]]\non = 'pray'\nchance = 10\ndo = ['win']");
    patient.pipe("play world.txt", patient.run("solve world.txt").exits(0).out).prints("You win");
    let rash =
        world("[[rules]]\non = 'pray'\nchance = 1\ndo = ['win']\n[[rules]]\non = 'pray'\ndo = ['lose']");
    rash.run("solve world.txt").exits(0).prints("# with luck, rule 1 fires").complains("needs other luck");
}

#[test]
fn hints_lead_through_a_rule_by_a_nudge_the_place_and_the_words() {
    let run = aviary("")
        .pipe("play world.txt", "east\ntake bird\nhint\nhint\nhint")
        .prints("Snakes dislike birds.");
    run.prints("Think about the bird, 1 move away").prints("Type: east. free a bird");
}

#[test]
fn a_test_plan_sets_off_every_rule() {
    let sandbox = aviary("");
    sandbox.run("test --plan world.txt -o plan").exits(0);
    sandbox.run("test plan --coverage").exits(0).prints("Full coverage").prints("3/3 rules");
}
