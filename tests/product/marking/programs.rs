//! `wend test --program`, with wend itself as the game, and shell scripts as the games that go wrong.
//! Real Java games are in `tests/peers/students.test.js`.

use super::class::STARTER;
use crate::harness::{Run, Sandbox};
use crate::sketch::sketch;
use std::process::{Command, Stdio};

const PLAY: &str = concat!("'", env!("CARGO_BIN_EXE_wend"), "' play gameData");

/// The script finds the sandbox as `$BOX`.
fn command(sandbox: &Sandbox, script: &str, rest: &str) -> Command {
    let mut command = sandbox.command(&format!("test {rest} --program"));
    command.arg(script).env("BOX", sandbox.path(""));
    command
}

fn examine(sandbox: &Sandbox, script: &str, rest: &str) -> Run {
    Run::of(command(sandbox, script, rest), "")
}

#[test]
fn wends_own_game_meets_every_demand() {
    let sandbox = Sandbox::new();
    for rest in ["starter", "teatime", "starter --spell north=n,take=get,inventory=i"] {
        examine(&sandbox, PLAY, rest).exits(0).prints("13 demands met, 0 not met.");
    }
    examine(&sandbox, PLAY, "sixpence").exits(0).complains("a classic copy of sixpence");
}

#[test]
fn a_game_that_plays_another_world_fails_on_the_difference() {
    let sandbox = Sandbox::new();
    sandbox.write("other.txt", STARTER.replace("A plum pie.", "A pear."));
    examine(&sandbox, &format!("cp \"$BOX/other.txt\" gameData; {PLAY}"), "starter")
        .exits(1)
        .prints("NOT MET: The goal can be reached\n    It should print the treasure, \"A plum pie\".")
        .prints("12 demands met, 1 not met.");
}

#[test]
fn each_run_has_a_fresh_folder_with_the_world_as_it_is() {
    let sandbox = Sandbox::with_world(STARTER.replace('\n', "\r\n\r\n"));
    let script =
        format!("ls >> \"$BOX/seen\"; pwd > \"$BOX/folder\"; touch litter; cp gameData \"$BOX\"; {PLAY}");
    examine(&sandbox, &script, "world.txt").exits(0);
    let seen = sandbox.read("seen");
    assert!(seen.lines().count() > 3 && seen.lines().all(|file| file == "gameData"), "{seen}");
    assert_eq!(sandbox.read("gameData"), sandbox.read("world.txt"));
    assert!(!std::path::Path::new(sandbox.read("folder").trim()).exists());
}

#[test]
fn a_game_behind_a_relay_is_followed_too() {
    let sandbox = Sandbox::with_world(sketch("A porch. | n2 | a key\n A hall. | s1 | $A cup."));
    let script = format!("tee -a \"$BOX/typed\" | {PLAY}");
    examine(&sandbox, &script, "world.txt --spell take=get").exits(0).prints("met: The goal can be reached");
    assert!(sandbox.read("typed").starts_with("get a key\ninventory\n"));
}

#[test]
fn a_plain_command_may_name_files_from_where_wend_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("game.sh", PLAY);
    examine(&sandbox, "sh game.sh", "starter").exits(0);
}

#[test]
fn what_a_world_cannot_show_is_not_tried() {
    let sandbox = Sandbox::with_world(sketch("A porch. | n2 |\n A hall. | s1 | $A cup."));
    examine(&sandbox, PLAY, "world.txt")
        .exits(0)
        .prints("not tried: The inventory is sorted\n    It needs a world with");
}

#[test]
fn a_program_that_hangs_floods_or_crashes_is_reported() {
    let sandbox = Sandbox::new();
    let opening = "sed -n 3p gameData; read line;";
    for (script, rest, report) in [
        ("sleep 600", "--timeout 0.2", "hung: it asked for no command within 0.2 s"),
        (&format!("{opening} exec >&- 2>&- <&-; sleep 600"), "--timeout 1", "hung"),
        ("yes", "--timeout 600", "flooded its output with over 1 MiB"),
        (
            &format!("{opening} echo Oops >&2; exit 3"),
            "",
            "crashed, with exit status 3.\n    > east\n    | Oops",
        ),
        ("kill -KILL $$", "", "crashed, killed by signal 9"),
        (r"printf '\033]0;title\007\377'", "", "ended before the game was over"),
    ] {
        examine(&sandbox, script, &format!("starter {rest}")).exits(1).prints(report).lacks("\x1b");
    }
}

#[test]
fn a_wrong_call_says_what_is_wanted() {
    let sandbox = Sandbox::with_world(sketch("A porch. | | $A cup."));
    examine(&sandbox, "./missing", "starter").exits(2).complains("cannot run ./missing");
    examine(&sandbox, "java", "Game starter").exits(2).complains("quotation marks");
    examine(&sandbox, PLAY, "world.txt").exits(2).complains("its first room");
    examine(&sandbox, PLAY, "starter --spell up=u").exits(2).complains("the commands are north");
}

/// Starts a child, and another that leaves the process group, and notes their ids once that one has.
#[cfg(target_os = "linux")]
const PARENT: &str = r#"sleep 600 & echo $! $$ > ids; setsid sh -c 'echo $$ >> ids; mv ids "$BOX"; exec sleep 600' &
    until [ -e "$BOX/ids" ]; do sleep 0.01; done;"#;

#[cfg(target_os = "linux")]
fn assert_all_stopped(sandbox: &Sandbox) {
    let ids = sandbox.read("ids");
    assert_eq!(ids.split_whitespace().count(), 3);
    for id in ids.split_whitespace() {
        assert!(!std::path::Path::new("/proc").join(id).exists(), "{id} of {ids}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_programs_children_are_stopped_with_it() {
    for ending in ["exit", "yes"] {
        let sandbox = Sandbox::new();
        examine(&sandbox, &format!("{PARENT} {ending}"), "starter --timeout 600").exits(1);
        assert_all_stopped(&sandbox);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_ends_wend_stops_the_program_first() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::os::unix::process::ExitStatusExt;
    for signal in [Signal::INT, Signal::TERM] {
        let sandbox = Sandbox::new();
        let mut wend = command(&sandbox, &format!("{PARENT} wait"), "starter --timeout 60");
        let mut wend = wend.stdout(Stdio::null()).spawn().unwrap();
        while !sandbox.path("ids").exists() && wend.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&wend), signal).unwrap();
        assert_eq!(wend.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_all_stopped(&sandbox);
    }
}
