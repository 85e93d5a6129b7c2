//! Edits that were left unsaved, and how they are offered again.

use crate::editing::{carry_out, waiting_editor};
use crate::harness::Sandbox;
use crate::sketch::{MUSEUM, sketch};
use std::fs::File;
use std::process::Child;
use std::time::{Duration, SystemTime};

fn kill(mut editor: Child) {
    editor.kill().unwrap();
    editor.wait().unwrap();
}

/// The museum, and the draft of an editor that was killed after these commands.
fn left_unsaved(commands: &str) -> Sandbox {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    kill(waiting_editor(&sandbox, commands));
    sandbox
}

#[test]
fn edits_outlast_a_killed_process() {
    let sandbox = Sandbox::new();
    kill(waiting_editor(&sandbox, "add A lost room.\nitem a pin"));
    sandbox.pipe("edit world.txt", "add Another.\nquit!").prints("left unsaved");
    for careless in ["recover\ndiff", "recover\nundo\nquit"] {
        sandbox.pipe("edit world.txt", careless).prints("The edits are back");
    }
    sandbox.pipe("edit world.txt", "recover\nsave").exits(0).prints("left unsaved");
    assert!(sandbox.read("world.txt").contains("A lost room.\n-1\n-1\n-1\n-1\n1\na pin"));
    sandbox.run("edit world.txt").lacks("left unsaved");
}

#[test]
fn recovered_edits_do_not_overwrite_a_newer_file_unasked() {
    let sandbox = left_unsaved("item a pin");
    sandbox.write("world.txt", sketch(MUSEUM) + "// newer\n");
    sandbox.run("edit world.txt").prints("left unsaved, and the file has changed since");
    for commands in ["recover\nsave", "recover\nundo\nredo\nsave"] {
        sandbox.pipe("edit world.txt", commands).exits(1).complains("has changed on disk");
    }
    sandbox.pipe("edit world.txt", "recover\nundo\nitem a cup\nsave").exits(0);
}

#[test]
fn recover_replaces_newer_edits_only_on_demand() {
    let sandbox = left_unsaved("item a pin");
    sandbox.pipe("edit world.txt", "item a cup\nrecover\nsave").exits(1).complains("your newer edits");
    sandbox.pipe("edit world.txt", "item a cup\nrecover!\nsave").exits(0).prints("`undo` brings back");
    assert!(sandbox.read("world.txt").contains("a pin") && !sandbox.read("world.txt").contains("a cup"));
}

#[test]
fn a_draft_whose_recovery_was_undone_outlasts_a_save() {
    let sandbox = left_unsaved("item a pin");
    sandbox.pipe("edit world.txt", "recover\nundo\nitem a cup\nsave").exits(0);
    sandbox.pipe("edit world.txt", "recover\nlook\nquit!").exits(0).prints("a pin");
}

#[test]
fn a_draft_that_was_carried_on_is_not_offered_after_its_successor() {
    let sandbox = left_unsaved("item a pin");
    kill(waiting_editor(&sandbox, "recover\nitem a cup"));
    sandbox.pipe("edit world.txt", "recover\nsave").exits(0);
    assert!(sandbox.read("world.txt").contains("a pin\na cup"));
    sandbox.run("edit world.txt").lacks("left unsaved");
}

#[test]
fn the_draft_that_was_written_last_is_offered_first() {
    let sandbox = Sandbox::new();
    for (number, hour, room) in [(0, 2, "Second."), (1, 3, "Third."), (2, 1, "First.")] {
        let name = format!(".home/games/built-in/starter/{number}.draft");
        sandbox.write(&name, format!("wend draft 1 0\n{}", sketch(&format!("{room} | | $Gold"))));
        let draft = File::options().write(true).open(sandbox.path(&name)).unwrap();
        draft.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(hour * 3600)).unwrap();
    }
    for room in ["Third.", "Second.", "First."] {
        sandbox.pipe("edit starter", "recover\nlook\nquit!").exits(0).prints(room);
    }
}

#[test]
fn two_open_editors_never_write_over_each_others_draft() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    let mut one = waiting_editor(&sandbox, "item a pin");
    let other = waiting_editor(&sandbox, "discard\nitem a cup");
    carry_out(&mut one, "item a nail");
    [one, other].into_iter().for_each(kill);
    sandbox
        .pipe("edit world.txt", "recover\nlook\nrecover\nlook\nquit!")
        .exits(0)
        .prints("a nail")
        .prints("a cup");
}

#[test]
fn a_draft_of_version_one_still_opens() {
    let sandbox = Sandbox::new();
    sandbox.write(".home/games/built-in/starter/0.draft", include_str!("../samples/version-1.draft"));
    sandbox
        .pipe("edit starter", "recover\nlook\nquit!")
        .exits(0)
        .prints("A drafted garden.")
        .prints("The file has changed");
}

#[cfg(unix)]
#[test]
fn the_offer_stays_in_the_prompt_until_it_is_answered() {
    let sandbox = left_unsaved("item a pin");
    let mut window = crate::window::Window::open(&sandbox, "edit world.txt");
    window.types("item a cup\r").shows("(recover or discard?) room 1* [winnable]>");
    window
        .types("recover\r")
        .shows("replace your newer edits")
        .presses("no\r")
        .shows("Your newer edits stay");
    window.types("recover\ryes\r").shows("The edits are back").shows("\nroom 1* [winnable]>");
    window.types("save\r").shows("Saved world.txt").types("quit\r").ends();
    assert!(sandbox.read("world.txt").contains("a pin"));
}
