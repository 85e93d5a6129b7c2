//! Input past a limit, and crowds below it. `benches/growth` times them, and has the costly refusals.

use crate::harness::Sandbox;
use crate::sketch::{sketch, with_line};

#[test]
fn a_line_with_no_end_is_refused() {
    for command in ["play starter", "edit starter", "darts", "pizza"] {
        Sandbox::new().pipe(command, vec![b'x'; (16 << 20) + 1]).exits(2).complains("larger than 16 MiB");
    }
}

#[test]
fn a_script_or_a_saved_game_past_the_limit_is_refused() {
    let sandbox = Sandbox::new();
    for name in ["vast.transcript", ".home/games/built-in/starter/game.save"] {
        sandbox.write(name, "");
        std::fs::File::create(sandbox.path(name)).unwrap().set_len((512 << 20) + 1).unwrap();
    }
    sandbox.run("test vast.transcript").exits(2).complains("larger than 512 MiB");
    sandbox.pipe("play starter", "restore").prints("larger than 512 MiB").prints("untouched");
}

#[test]
fn a_number_past_its_limit_is_named() {
    let world = sketch("A cell. | |");
    for (line, number, cause) in [
        (1, "10000001", "at most 10000000 rooms"),
        (2, "2147483648", "the most is 2147483647"),
        (4, "2147483648", "the most is 2147483647"),
        (8, "1000000000", "item"),
        (9, "1000000000", "obstacle"),
    ] {
        Sandbox::with_world(with_line(&world, line, &[number])).run("check world.txt").exits(1).prints(cause);
    }
}

#[test]
fn items_keep_their_order_through_taking_dropping_and_undo() {
    Sandbox::with_world(sketch("A shed. | | a pin; a cup; a pin; a hat"))
        .pipe("play world.txt", "take hat\ntake pin\ndrop pin\nlook\nundo 3\ntake all but cup, hat\nlook")
        .prints("You see a cup and a pin (×2).")
        .prints("Undone: 3 turns.\nA shed.\nYou see a pin (×2), a cup and a hat.")
        .prints("You see a cup and a hat.");
}

#[test]
fn the_start_opens_with_its_last_remedy_in_any_order() {
    let world = sketch("A cell. | e2 | a; b; c; !A<a; !B<b; !C<c \n Outside. | w1 | $Freedom");
    Sandbox::with_world(world)
        .pipe("play world.txt", "take a\ntake b\ndrop a\ntake c\neast\ntake a\neast")
        .prints("> east\nA stops you.")
        .prints("You take a.\nA gives way.\nB gives way.\nC gives way.")
        .prints("You win!");
}

#[test]
fn a_huge_name_can_be_typed_whole() {
    let name = "this, that and ".repeat(100) + "the other";
    Sandbox::with_world(sketch(&format!("A shed. | | a pin; {name}")))
        .pipe("play world.txt", format!("take {name}"))
        .prints(&format!("You take {name}."));
}

#[test]
fn a_long_walk_is_told_on_one_line() {
    let world = sketch("A porch. | e2 \n B. | w1 e3 \n C. | w2 e4 \n D. | w3 n5 \n E. | s4");
    Sandbox::with_world(world)
        .pipe("play world.txt", "e. e. e. n\ngo to porch")
        .prints("> go to porch\nMoving South, West (×2)\nMoving West\nA porch.");
}

#[test]
fn coverage_owns_up_when_its_budget_is_spent() {
    let sandbox = Sandbox::new();
    sandbox.write("one.transcript", "version: 1\nworld: starter\n\n> look\n? room 1\n");
    sandbox.run("test --coverage one.transcript").exits(0).lacks("unknown");
    sandbox.run("test --coverage one.transcript --budget 100").exits(0).prints("all of those is unknown");
}

#[test]
fn a_world_that_is_read_on_two_threads_has_all_its_missing_rooms_named() {
    const ROOMS: usize = 20_000;
    let mut world = format!("{ROOMS}\n");
    for room in 1..=ROOMS {
        world += &format!("{room}\nA room.\n-1\n{}\n-1\n-1\n0\n", room + 1);
    }
    world += "1\n30000\nA gate.\na key\nIt holds.\nIt opens.\n40000\nThe prize.\n";
    Sandbox::with_world(world)
        .run("check world.txt")
        .exits(1)
        .prints("room 20000 leads east to room 20001, which does not exist")
        .prints("the gate is in room 30000, which does not exist")
        .prints("the prize is in room 40000, which does not exist")
        .prints("20000 rooms, 19999 exits");
}
