//! `wend new`.

use crate::harness::Sandbox;

#[test]
fn a_new_world_passes_the_strictest_check_and_is_won() {
    let sandbox = Sandbox::new();
    sandbox
        .run("new world.txt --seed 7")
        .exits(0)
        .prints("world.txt: 20 rooms, ")
        .prints("3 obstacles, 1 treasure. It can be won, and it has no dead ends.");
    sandbox.run("check --strict --classic world.txt").exits(0);
    let walkthrough = sandbox.run("solve world.txt").exits(0).out;
    sandbox.pipe("play world.txt", walkthrough).exits(0).prints("You win");
}

#[test]
fn a_world_with_extras_is_clean_repeatable_and_won() {
    let sandbox = Sandbox::new();
    let first =
        sandbox.run("new world.txt --extras").exits(0).prints("It can be won, and it has no dead ends.").out;
    let (_, recipe) = first.split_once("To make it again, use ").unwrap();
    assert_eq!(sandbox.run(&format!("new - {recipe}")).exits(0).out, sandbox.read("world.txt"));

    sandbox.run("new world.txt --force --extras --seed 7").exits(0);
    sandbox.run("check --strict world.txt").exits(0);
    sandbox.run("map world.txt").prints("Starting floor").prints("▒ dark  ~ patrol  & challenge");
    let walkthrough = sandbox.run("solve world.txt").exits(0).out;
    sandbox.pipe("play world.txt", walkthrough).exits(0).prints("You win");
}

#[test]
fn a_large_world_has_exactly_what_was_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.run("new world.txt --rooms 20000 --locks 1000 --seed 3").exits(0);
    let report = sandbox.run("check --strict --classic --json world.txt").exits(0).json();
    assert_eq!([&report["rooms"], &report["obstacles"], &report["treasures"]], [20000, 1000, 1]);
}

#[test]
fn a_dash_puts_the_world_alone_on_standard_output() {
    let sandbox = Sandbox::new();
    sandbox.run("new world.txt --seed 7").exits(0);
    let piped = sandbox.run("new - --seed 7").exits(0).complains("It can be won");
    assert_eq!(piped.out, sandbox.read("world.txt"));
    assert!(!sandbox.path("-").exists());
}

#[test]
fn without_a_seed_it_says_how_to_make_the_world_again() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("new world.txt").exits(0).out;
    let (_, recipe) = first.split_once("To make it again, use ").unwrap();
    assert_eq!(sandbox.run(&format!("new - {recipe}")).exits(0).out, sandbox.read("world.txt"));
    assert!(sandbox.read("world.txt").lines().next().unwrap().contains(recipe.trim()));
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let sandbox = Sandbox::with_world("my own work");
    sandbox.run("new world.txt").exits(2).complains("--force").lacks("can be won");
    assert_eq!(sandbox.read("world.txt"), "my own work");
    sandbox.run("new world.txt --force").exits(0);
    assert!(sandbox.read("world.txt").starts_with("20 "));
}

#[test]
fn an_impossible_request_says_what_is_possible() {
    let sandbox = Sandbox::new();
    for (request, advice) in [
        ("--rooms 0", "at least 2 rooms"),
        ("--rooms 1 --locks 0", "at least 2 rooms"),
        ("--rooms 5 --locks 5", "at most 4 locks"),
        ("--rooms 4000000000", "at most 2097152 rooms"),
        ("--rooms 1000001 --extras", "at most 1000000 rooms"),
        ("--rooms 2000000 --locks 1000000", "at most 48576 locks"),
    ] {
        sandbox.run(&format!("new world.txt {request}")).exits(2).complains(advice);
    }
    assert!(!sandbox.path("world.txt").exists());
}

#[test]
fn a_world_that_is_not_proved_is_not_written() {
    let sandbox = Sandbox::new();
    sandbox
        .run("new world.txt --rooms 300 --seed 1 --budget 0")
        .exits(1)
        .complains("--budget")
        .complains("nothing was written");
    assert!(!sandbox.path("world.txt").exists());
}
