//! A save changes what a file holds, and nothing else about it.
//!
//! Root may write anything, so under root the files are given to one user and wend runs as that user or another.
//! Anyone else has only their own files to try, and plays both parts.

use crate::harness::{Run, Sandbox};
use crate::sketch::{MUSEUM, sketch};
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

const OWNER: u32 = 60_001;
const COLLEAGUE: u32 = 60_002;
const GROUP: u32 = 60_000;
const EDIT: &str = "item a pin\nsave";

/// A folder that all may write to, with the owner's `world.txt`.
struct Shared {
    sandbox: Sandbox,
    is_root: bool,
}

impl Shared {
    fn with_mode(mode: u32) -> Self {
        let sandbox = Sandbox::with_world(sketch(MUSEUM));
        let is_root = sandbox.path("world.txt").metadata().unwrap().uid() == 0;
        if is_root {
            chown(sandbox.path("world.txt"), Some(OWNER), Some(GROUP)).unwrap();
        }
        // The build's folder may be closed to others. A copy made by this process could still be open in another
        // test's child, and then would not start.
        let copied = Command::new("cp").arg(env!("CARGO_BIN_EXE_wend")).arg(sandbox.path("wend")).status();
        assert!(copied.unwrap().success());
        let shared = Self { sandbox, is_root };
        for (name, mode) in [(".", 0o777), ("wend", 0o755), ("world.txt", mode)] {
            shared.set_mode(name, mode);
        }
        shared
    }

    fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.sandbox.path(name), Permissions::from_mode(mode)).unwrap();
    }

    fn edit_as(&self, user: u32) -> Run {
        let mut command = Command::new(self.sandbox.path("wend"));
        command.args(["edit", "world.txt"]).current_dir(self.sandbox.path("."));
        command.env("WEND_HOME", self.sandbox.path(".home"));
        if self.is_root {
            command.uid(user).gid(GROUP);
        }
        Run::of(command, EDIT)
    }

    fn owner_group_and_mode(&self) -> (u32, u32, u32) {
        let metadata = self.sandbox.path("world.txt").metadata().unwrap();
        (metadata.uid(), metadata.gid(), metadata.mode())
    }

    fn is_edited(&self) -> bool {
        self.sandbox.read("world.txt").contains("a pin")
    }
}

#[test]
fn a_file_keeps_its_owner_whoever_saves_it() {
    for user in [OWNER, COLLEAGUE, 0] {
        let shared = Shared::with_mode(0o660);
        let before = shared.owner_group_and_mode();
        shared.edit_as(user).exits(0);
        assert!(shared.is_edited());
        assert_eq!(shared.owner_group_and_mode(), before, "saved by {user}");
    }
}

#[test]
fn a_file_that_only_others_may_write_is_left_alone() {
    let shared = Shared::with_mode(0o464);
    shared.edit_as(OWNER).exits(1).complains("permission denied");
    if shared.is_root {
        shared.set_mode("world.txt", 0o644);
        shared.edit_as(COLLEAGUE).exits(1).complains("permission denied");
    }
    assert!(!shared.is_edited());
}

#[test]
fn a_file_that_may_be_written_is_saved_in_a_folder_that_may_not() {
    let shared = Shared::with_mode(0o644);
    shared.set_mode(".", 0o555);
    let run = shared.edit_as(OWNER);
    shared.set_mode(".", 0o755);
    run.exits(0);
    assert!(shared.is_edited());
}

#[test]
fn hard_links_stay_one_file_as_it_grows_and_shrinks() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    fs::hard_link(sandbox.path("world.txt"), sandbox.path("twin.txt")).unwrap();
    sandbox.pipe("edit world.txt", EDIT).exits(0);
    assert!(sandbox.read("twin.txt").contains("a pin"));
    sandbox.run("convert starter world.txt --classic --force").exits(0);
    assert_eq!(sandbox.read("twin.txt"), sandbox.run("convert starter - --classic --to txt").out);
}

#[test]
fn a_write_in_place_that_runs_out_of_room_is_taken_back() {
    let sandbox = Sandbox::with_world("Short.");
    fs::hard_link(sandbox.path("world.txt"), sandbox.path("twin.txt")).unwrap();
    let mut command = Command::new("sh");
    let script = r#"trap "" XFSZ; ulimit -f 1; exec "$0" convert teatime world.txt --force"#;
    command.args(["-c", script, env!("CARGO_BIN_EXE_wend")]).current_dir(sandbox.path("."));
    Run::of(command, "").exits(2).complains("cannot write world.txt");
    assert_eq!(sandbox.read("world.txt"), "Short.");
}

/// An access control list is kept as one of these.
#[test]
fn extended_attributes_are_kept() {
    let sandbox = Sandbox::with_world(sketch(MUSEUM));
    let attribute = || xattr::get(sandbox.path("world.txt"), "user.class").ok();
    // Not every file system has them.
    let _ = xattr::set(sandbox.path("world.txt"), "user.class", b"7b");
    let before = attribute();
    sandbox.pipe("edit world.txt", EDIT).exits(0);
    assert_eq!(attribute(), before);
}

#[test]
fn a_chain_of_dangling_links_ends_in_an_ordinary_file() {
    let sandbox = Sandbox::new();
    sandbox.write("far/ordinary.txt", "");
    symlink("far/second.txt", sandbox.path("first.txt")).unwrap();
    symlink("third.txt", sandbox.path("far/second.txt")).unwrap();
    symlink("../end.txt", sandbox.path("far/third.txt")).unwrap();
    sandbox.pipe("edit first.txt", "add A hill.\nsave").exits(0);
    assert!(
        ["first.txt", "far/second.txt", "far/third.txt"].iter().all(|link| sandbox.path(link).is_symlink())
    );
    let mode = |name| sandbox.path(name).metadata().unwrap().mode();
    assert_eq!(mode("end.txt"), mode("far/ordinary.txt"));
}

#[test]
fn a_loop_of_links_is_refused() {
    let sandbox = Sandbox::new();
    symlink("b.txt", sandbox.path("a.txt")).unwrap();
    symlink("a.txt", sandbox.path("b.txt")).unwrap();
    sandbox.run("convert starter a.txt --force").exits(2).complains("symbolic links");
    assert!(sandbox.path("a.txt").is_symlink() && sandbox.path("b.txt").is_symlink());
}
