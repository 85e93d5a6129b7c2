//! The extension block from outside: its errors, its findings, and the worlds that use it.

use crate::harness::Sandbox;
use crate::sketch::sketch;
use crate::strict_reader::read_strictly;

const FARM: &str = "
    The yard.    | n2 e3 | a steak; a lamp
    The kennel.  | s1    | !A puppy<a steak
    The lane.    | w1 e4 |
    The barn.    | w3    | !A bear<a steak; $A rosette.";
/// The block's own first line follows this one.
const MARKER_LINE: usize = 45;

fn farm(block: &str) -> Sandbox {
    Sandbox::with_world(format!("{}== wend extras 1 ==\n{block}", sketch(FARM)))
}

fn first_finding(sandbox: &Sandbox) -> (String, usize, String) {
    let finding = &sandbox.run("check --json world.txt").json()["findings"][0];
    let words = format!("{}; {}", finding["message"].as_str().unwrap(), finding["help"].as_str().unwrap());
    (finding["code"].as_str().unwrap().into(), finding["line"].as_u64().unwrap() as usize, words)
}

#[test]
fn a_fault_in_the_block_gives_its_line_and_the_cure() {
    for (block, code, line, words) in [
        ("helth = 3", "syntax", 1, "did you mean \"health\"?"),
        ("[rooms.2]\nname = 'x'", "syntax", 1, "did you mean \"room\"?"),
        ("[room.2]\n\nlihgt = 'a lamp'", "syntax", 3, "did you mean \"light\"?"),
        ("[room.2]\nbarred.nort = 'No.'", "syntax", 2, "did you mean \"north\"?"),
        ("[room.2]\nnorth = 3", "syntax", 2, "given with the room itself"),
        ("[room.2]\nhealth = 3", "syntax", 2, "belongs above the first [heading]"),
        ("health = 'lots'", "syntax", 1, "write a whole number"),
        ("health = 0", "syntax", 1, "from 1 to 10000"),
        ("[room.2]\nup = 'loft'", "syntax", 2, "write a room's number"),
        ("[room.2]\nname = '\x1b[1mKennel'", "syntax", 2, "control character"),
        ("[item.lamp]\nused_up = yes", "syntax", 2, "write true or false"),
        ("health = 3 // points", "syntax", 1, "a comment starts with #"),
        ("[item.a lamp]", "syntax", 1, "needs double quotes"),
        ("[obstacle.'A bear.']\nchallenge = 'darts'", "syntax", 2, "challenge.darts = {"),
        ("[patrol.Fox]\nroute = [3]\nremedy = 'a horn'", "missing-remedy", 3, "no item has that name"),
        ("[room.2]\nname = Kennel", "syntax", 2, "text in double quotes"),
        ("[room.2]\nname = “Kennel”", "syntax", 2, "curled the quotes"),
        ("[room.1]\nlocked.north = 'a lamp'", "syntax", 2, "{ key = \"a brass key\" }"),
        ("[room.1]\nlocked.west.key = 'a lamp'", "syntax", 2, "no exit west to lock"),
        ("[room.1]\nbarred.north = 'No.'", "syntax", 2, "has an exit north"),
        ("[room.kennel]\nname = 'x'", "syntax", 1, "not a room's number"),
        ("[item.'a staek']\nused_up = true", "syntax", 1, "did you mean \"a steak\"?"),
        ("[obstacle.'A bear.']\ndamage = 2", "syntax", 2, "add a line such as health = 5"),
        ("health = 2\n[obstacle.'A bear.']\ndamage = 'some'", "syntax", 3, "a number of points, or \"all\""),
        ("[patrol.Fox]\nsound = 'Yip.'", "syntax", 1, "\"route\" is missing"),
        ("[patrol.Fox]\nroute = [1, 3, 4]", "syntax", 2, "no exit leads from room 4 to room 1"),
        ("[patrol.Fox]\nroute = [1, 9]", "missing-room", 2, "room 9, which does not exist"),
        ("[room.9]\nname = 'x'", "missing-room", 1, "room 9, which does not exist"),
        ("[room.2]\nup = 9", "missing-room", 2, "leads up to room 9"),
        ("[room.4]\nlight = 'a lmap'", "missing-remedy", 2, "did you mean \"a lamp\""),
        ("[room.1]\nlocked.east.key = 'a pin'", "missing-remedy", 2, "no item has that name"),
        (
            "[obstacle.'A bear.']\nchallenge.darts = { score = 61, darts = 1 }",
            "unmeetable-challenge",
            2,
            "ask for less",
        ),
        ("[patrol.Fox]\nroute = [3]", "unwinnable", 1, "no timing gets a player past Fox"),
    ] {
        for line_end in ["\n", "\r\n"] {
            let sandbox = farm(block);
            sandbox.write("world.txt", sandbox.read("world.txt").replace('\n', line_end));
            let found = first_finding(&sandbox);
            assert!(
                found.0 == code && found.1 == MARKER_LINE + line && found.2.contains(words),
                "{block}\n{found:?}"
            );
        }
    }
}

#[test]
fn a_newer_or_mangled_marker_is_named() {
    for (marker, words) in [
        ("== wend extras 2 ==", "a newer wend wrote them"),
        ("[wend extras]", "== wend extras 1 =="),
        ("health = 3", "no marker line comes before it"),
    ] {
        let found = first_finding(&Sandbox::with_world(format!("{}{marker}\nflying = true\n", sketch(FARM))));
        assert!(found.1 == MARKER_LINE && found.2.contains(words), "{found:?}");
    }
}

#[test]
fn a_wasted_remedy_is_a_dead_end_in_those_words() {
    let sandbox = farm("[item.'a steak']\nused_up = true");
    sandbox.run("check world.txt").exits(0).prints(
        "wasting the steak on the wrong obstacle is a dead end: going north from room 1 uses it up on the puppy (room 2), and the bear (room 4) needs it",
    );
    let way = sandbox.run("solve --dead-end world.txt").out;
    assert_eq!(way, "take a steak\nnorth\n");
    sandbox.pipe("play world.txt", way + "hint").prints("That uses up the steak.").prints("type `undo 1`");
}

#[test]
fn too_few_remedies_are_named_as_the_cause() {
    let sandbox = Sandbox::with_world(
        sketch("A | n2 | a steak\nB | s1 n3 | !A bear<a steak\nC | s2 | !A wolf<a steak; $Gold")
            + "== wend extras 1 ==\nitem.steak.used_up = true",
    );
    sandbox
        .run("check world.txt")
        .exits(1)
        .prints("the bear (room 2) and the wolf (room 3) each use up the steak, and too few");
}

#[test]
fn a_patrol_that_corners_a_weak_player_is_a_dead_end() {
    let sandbox = Sandbox::with_world(
        sketch("A | n2 |\nB | s1 n3 e5 |\nC | s2 n4 |\nD | s3 |\nE | w2 | $Gold")
            + "== wend extras 1 ==\nhealth = 1\n[patrol.'A bull.']\nroute = [4, 3, 2, 5, 2, 3]",
    );
    sandbox
        .run("check world.txt")
        .prints("with 1 point of health while the bull is in room")
        .prints("no getting clear of it");
    let way = sandbox.run("solve world.txt").out;
    sandbox.pipe("play world.txt", way).prints("You win");
}

#[test]
fn classic_says_what_is_lost_and_whether_the_rest_can_be_won() {
    farm("title = 'Farm'\n[room.4]\nlight = 'a lamp'")
        .run("check --classic world.txt")
        .prints("note[not-portable]: a classic program loses the extras (names, darkness); without them the world can still be won")
        .lacks("stops after the first treasure");
    let tower = Sandbox::with_world(
        sketch("Foot | |\nTop | | $A flag") + "== wend extras 1 ==\nroom.1.up = 2\nroom.2.down = 1",
    );
    assert_eq!(
        tower.run("check --json world.txt").exits(0).json()["extras"],
        serde_json::json!(["directions"])
    );
    tower
        .run("check --classic world.txt")
        .exits(1)
        .prints("(directions); without them the world cannot be won");
}

#[test]
fn a_classic_reader_reads_what_is_saved_and_the_last_extra_takes_the_block_along() {
    let sandbox = Sandbox::with_world(sketch(FARM));
    let add =
        "name Yard\nhealth 3\nlock north a lamp\nused-up steak\npatrol A fox. | 3 4\nbar west No.\nsave";
    sandbox.pipe("edit world.txt", add).exits(0);
    assert!(sandbox.read("world.txt").starts_with(&(sketch(FARM) + "== wend extras 1 ==\n")));
    assert_eq!(read_strictly(&sandbox.read("world.txt")), read_strictly(&sketch(FARM)));
    let remove =
        "name none\nhealth none\nunlock north\nused-up steak | none\nremove fox\nbar west none\nsave";
    sandbox.pipe("edit world.txt", remove).exits(0);
    assert_eq!(sandbox.read("world.txt"), sketch(FARM));
}

#[test]
fn a_world_with_extras_and_no_treasure_saves_and_reopens() {
    let sandbox = Sandbox::new();
    sandbox.pipe("edit new.txt", "add A hall.\ndig up A loft.\nname Loft\nsave").exits(0);
    sandbox.pipe("edit new.txt", "up\ntreasure A kite.\nsave").exits(0).prints("Room 2 (Loft)");
    assert_eq!(read_strictly(&sandbox.read("new.txt")).treasure, (2, "A kite.".into()));
}

#[test]
fn removing_a_room_leaves_every_reference_right() {
    let block = "[room.1]\nup = 4 # a rope\nlocked.north.key = 'a lamp'\n\n[room.2]\nname = 'Kennel'\n\n# mine\n[room.4]\ndown = 1\nin = 2\n\n\
        [obstacle.'A puppy.']\nexamine = 'Small.'\n\n[patrol.Fox]\nroute = [3, 4]\n\n[patrol.Hen]\nroute = [1, 2, 1, 3]\n";
    let sandbox = farm(block);
    sandbox
        .pipe("edit world.txt", "remove room 2\nsave")
        .exits(0)
        .prints("The lock on the way north from room 1 went with its exit. Hen now walks 1, 1, 2. The extras of the puppy went with it.");
    assert_eq!(
        sandbox.read("world.txt").split_once("==\n").unwrap().1,
        "[room.1]\nup = 3 # a rope\n\n# mine\n[room.3]\ndown = 1\n\n[patrol.Fox]\nroute = [2, 3]\n\n[patrol.Hen]\nroute = [1, 1, 2]\n"
    );
}

#[test]
fn a_saved_game_keeps_the_time_and_the_health() {
    let sandbox = farm("health = 3\n[item.'a lamp']\nheals = 1\n[patrol.Fox]\nroute = [3, 4]");
    sandbox
        .pipe("play world.txt", "n\nn\nwait\nuse lamp\nsave")
        .prints("You regain 1 point of health. (2 of 3)");
    sandbox
        .pipe("play world.txt", "restore\nscore")
        .prints("Exits: north and east.\n\n> score")
        .prints("Your health is 2 of 3.");
    sandbox.pipe("play world.txt", "restore\nz").prints("From the east you hear Fox.");
}

#[test]
fn the_frozen_block_of_version_1_opens_whole() {
    let sandbox = Sandbox::with_world(include_bytes!("../samples/version-1.txt"));
    let report = sandbox.run("check --json world.txt").exits(0).json();
    assert_eq!((report["extras"].as_array().unwrap().len(), &report["dead_ends"]), (9, &"none".into()));
    let way = sandbox.run("solve world.txt").out;
    sandbox
        .pipe("play world.txt", way)
        .prints("You are home before the flour has settled.")
        .prints("You win");
}

#[test]
fn a_fixed_limit_is_not_blamed_on_the_budget() {
    let cell =
        |room: usize| format!("Cell {room}. | w{} e{} | !Door {room}<a key; a key\n", room - 1, room + 1);
    let rooms =
        format!("Hall. | e2 | a key\n{}End. | w1100 | $Gold.", String::from_iter((2..=1100).map(cell)));
    let sandbox =
        Sandbox::with_world(format!("{}== wend extras 1 ==\n[item.key]\nused_up = true", sketch(&rooms)));
    sandbox
        .run("check world.txt")
        .exits(1)
        .prints("met a fixed limit")
        .prints("no budget will help")
        .lacks("--budget");
}

#[test]
fn a_renamed_item_brings_its_extras_to_a_name_that_has_some() {
    let sandbox = farm("[item.steak]\nused_up = true\n[item.lamp]\nwords = ['light']\n");
    sandbox.pipe("edit world.txt", "rename steak | a lamp\nsave").exits(0);
    assert!(sandbox.read("world.txt").ends_with("==\n[item.lamp]\nwords = ['light']\nused_up = true\n"));
}

#[test]
fn a_world_that_a_patrol_makes_unwinnable_fails_and_why_names_the_patrol() {
    let sandbox = farm("[patrol.Fox]\nroute = [3]\nremedy = 'a horn'");
    sandbox.run("check world.txt").exits(1).prints("error[missing-remedy]");
    sandbox
        .pipe("edit world.txt", "why 4")
        .prints("No player can get to room 4: no timing gets a player past Fox");
}

#[test]
fn go_to_stops_short_of_known_harm() {
    let sandbox = farm("health = 3\n[room.2]\nname = 'Kennel'");
    sandbox
        .pipe("play world.txt", "n\ne\ngo to kennel\nscore")
        .prints("You stop here")
        .prints("Your health is 2 of 3.");
}

#[test]
fn a_classic_reader_reads_the_shipped_and_the_generated_worlds_with_extras() {
    let sandbox = Sandbox::new();
    sandbox.write("sixpence.txt", include_str!("../../worlds/sixpence.txt"));
    sandbox.write("fair.txt", include_str!("../../worlds/fair.txt"));
    sandbox.write("mill.txt", include_str!("../samples/version-1.txt"));
    let generated = (0..8).map(|seed| {
        sandbox.run(&format!("new {seed}.txt --extras --seed {seed} --rooms 30")).exits(0);
        seed.to_string()
    });
    for name in generated.chain(["sixpence", "fair", "mill"].map(String::from)) {
        let (file, text) = (format!("{name}.txt"), sandbox.read(&format!("{name}.txt")));
        assert!(text.contains("== wend extras 1 =="), "{name}");
        assert_eq!(
            read_strictly(&text).rooms.len(),
            sandbox.run(&format!("check --json {file}")).json()["rooms"],
            "{name}"
        );
    }
}

#[test]
fn a_light_or_a_key_that_is_out_of_reach_is_named_as_the_cause() {
    for (block, reason) in [
        ("room.2.light = 'a lamp'", "the lamp (room 2) lies in the darkness that needs it (room 2)"),
        (
            "room.1.locked.north.key = 'a lamp'",
            "the lamp (room 2) lies behind the locked way north that needs it (room 1)",
        ),
    ] {
        let world = sketch("Hall | n2 |\nCellar | s1 | a lamp; $Gold") + "== wend extras 1 ==\n" + block;
        Sandbox::with_world(world).run("check world.txt").exits(1).prints(reason).lacks("one-way");
    }
}

#[test]
fn what_is_left_behind_a_drop_is_blamed_before_a_patrol_that_can_be_dodged() {
    let rooms = "
        A ledge.    | e2    | a coin; a coin
        A yard.     | n3 e5 |
        A lane.     | s2 n4 |
        A pond.     | s3    |
        A bridge.   | w2 e6 | !A troll<a coin
        A jetty.    | w5    | !A ferryman<a coin; $A pearl.";
    let block = "[item.'a coin']\nused_up = true\n[patrol.'A goose.']\nroute = [4, 3, 2, 3]";
    let sandbox = Sandbox::with_world(format!("{}== wend extras 1 ==\n{block}", sketch(rooms)));
    let (code, _, words) = first_finding(&sandbox);
    assert!(code == "dead-end" && words.starts_with("going east from room 1 without the coin"), "{words}");
}
