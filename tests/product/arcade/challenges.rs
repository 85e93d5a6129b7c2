//! The games as obstacles in a world.

use super::pizza::addresses;
use crate::harness::{Run, Sandbox};

/// A lane, and to its east a stall with a cup, behind a keeper who sets these terms.
fn stall(terms: &str) -> Sandbox {
    let rooms = "2\n1\nA lane.\n-1\n2\n-1\n-1\n0\n2\nA stall.\n-1\n-1\n-1\n1\n0\n";
    let rest = "1\n2\nA keeper.\na ticket\nShe scowls.\nShe beams.\n2\nA cup.\n";
    Sandbox::with_world(format!(
        "{rooms}{rest}== wend extras 1 ==\n[obstacle.\"A keeper.\"]\nchallenge.{terms}\n"
    ))
}

fn play(sandbox: &Sandbox, commands: &str) -> Run {
    sandbox.pipe("play world.txt", commands.replace(" / ", "\n")).exits(0)
}

#[test]
fn a_lost_challenge_turns_the_player_back_and_can_be_tried_again() {
    play(&stall("darts = { score = 50, darts = 1 }"), "e / 1,1 / try / give up / e / aim at 11, 11")
        .prints("To pass the keeper, score 50 with 1 dart.")
        .prints("That makes 0, and you needed 50.\nShe scowls.\nYou are back in the room you came from.")
        .prints("> give up\nShe scowls.")
        .prints("She beams.\nYou have found a treasure: A cup.\nYou win!");
}

#[test]
fn a_bad_answer_or_a_deed_in_the_world_costs_nothing() {
    let run = play(
        &stall("darts = { score = 100, darts = 2 }"),
        "e / yonder / 11,11,11 / 11,11.5 / w / take cup / help / i / 11,11. g",
    );
    assert_eq!(run.out.matches("You are in the middle of a game.").count(), 5, "{}", run.out);
    run.prints("`look` shows the board").prints("carrying nothing").prints("You win!");
}

#[test]
fn a_move_in_the_arena_is_no_direction_and_hints_lead_through() {
    play(&stall("arena = {}"), "e / down / hint / undo / hint / hint / up, up, left")
        .prints("> hint\nThis try can no longer be won.")
        .prints("(Ask again for the answer.)\n\n> hint\nType: up")
        .prints("Griffin wins.\nShe beams.");
    play(&stall("darts = { score = 999 }"), "e / hint").prints("Nobody could meet these terms.");
}

#[test]
fn neither_a_customer_s_name_nor_a_quoted_answer_is_a_command() {
    let sandbox = stall("pizza = { orders = 25, size = 5 }");
    let mut commands = String::from("e / deliver to \"q\" / \"1,1. give up\"");
    // Everyone orders once, from A to Y.
    for _ in 0..25 {
        let so_far = play(&sandbox, &commands).out;
        let name = so_far.rsplit("Where does ").next().unwrap().split(' ').next().unwrap();
        commands += &format!(" / {name} / {}", addresses(&so_far)[name]);
    }
    let run = play(&sandbox, &commands).prints("You win!");
    assert_eq!(run.out.matches("You are in the middle of a game.").count(), 27, "{}", run.out);
}

#[test]
fn a_game_saved_in_a_challenge_is_restored_to_its_board() {
    let sandbox = stall("pizza = { orders = 2, size = 6 }");
    let address = |run: Run| {
        let name = run.out.rsplit("Where does ").next().unwrap().split(' ').next().unwrap();
        addresses(&run.out)[name].clone()
    };
    let first = address(play(&sandbox, "e"));
    play(&sandbox, &format!("e / {first} / 0,0 / save")).prints("Good Job").prints("off the map");
    let second = address(play(&sandbox, "restore").prints("Order 2 of 2"));
    play(&sandbox, &format!("restore / {second}")).prints("You win!");
    play(&sandbox, "restore / 0,0").prints("has gone cold.\nShe scowls.");
}

#[test]
fn the_editor_sets_changes_and_removes_a_challenge() {
    let sandbox = stall("darts = {}");
    let edit = |commands: &str| sandbox.pipe("edit world.txt", format!("{commands}\nsave\n"));
    edit("challenge keeper | pizza orders = 2, size=5")
        .exits(0)
        .prints("deliver 2 hot pizzas in a town of 5 by 5");
    edit("challenge keeper | arena player=Ogre").exits(0);
    play(&sandbox, "e").prints("top the arena as Ogre");
    let creatures = "{ name = 'Ant', start = [0, 0], power = 2, icon = 'a' }, \
        { name = 'Bee', start = [0, 1], moves = ['UP'], power = 1, icon = 'b' }";
    edit(&format!("challenge keeper | arena {{ size = 2, creature = [{creatures}] }}")).exits(0);
    play(&sandbox, "e / right").prints("You win!");

    let before = sandbox.read("world.txt");
    for (terms, why) in [
        ("keeper | chess", "The games are"),
        ("keeper | darts scor=3", "unknown field `scor`"),
        ("keeper | darts 100", "key=value"),
        ("keeper | pizza size=99", "make it from 2 to 15"),
        ("cup | darts", "The cup is not an obstacle."),
        ("keeper", "Give an obstacle a game"),
    ] {
        edit(&format!("challenge {terms}")).exits(1).complains(why);
    }
    assert_eq!(sandbox.read("world.txt"), before);

    edit("challenge keeper | none").exits(0).prints("a player needs a ticket.");
    assert!(!sandbox.read("world.txt").contains("challenge"));
    edit("challenge A gull. | darts score=50 | It stays. | It goes.").exits(0);
    play(&sandbox, "try / 11,11. 11,11. 11,11")
        .prints("Type `try` to take up the challenge.")
        .prints("It goes.");
}

#[test]
fn the_fair_is_proved_and_its_solution_wins_all_three_games() {
    let sandbox = Sandbox::new();
    sandbox.run("check --strict fair").exits(0).prints("It can be won, and it has no dead ends.");
    let run = sandbox.pipe("play fair", sandbox.run("solve fair").exits(0).out).exits(0);
    run.prints("That makes 100").prints("Good Job").prints("Griffin wins.").prints("You win!");
}

#[test]
fn check_proves_whether_terms_can_be_met() {
    let winnable = |terms| stall(terms).run("check --json world.txt").json()["winnable"].clone();
    assert_eq!(["darts = { score = 180 }", "darts = { score = 181 }"].map(winnable), ["yes", "no"]);
    assert_eq!(["arena = {}", "arena = { player = 'Goblin' }"].map(winnable), ["yes", "no"]);
}
