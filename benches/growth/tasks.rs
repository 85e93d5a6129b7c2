//! Every command, and the files that each is given.

use crate::capped::{Capped, Outcome};
use crate::shapes::Shape;

pub struct Task {
    pub name: &'static str,
    /// What follows `wend` in a shell. A search gets a small budget, since only that limits it.
    pub line: &'static str,
}

impl Task {
    pub fn is_about_conversion(&self) -> bool {
        self.name == "back" || self.line.contains("convert")
    }
}

macro_rules! tasks {
    ($($name:literal => $line:literal,)*) => {
        &[$(Task { name: $name, line: concat!("--budget 1000000 ", $line) }),*]
    };
}

/// Some read what an earlier one wrote.
pub const TASKS: &[Task] = tasks! {
    "check" => "check --classic world.txt",
    "--all" => "check --all world.txt",
    "--json" => "check --all --json world.txt",
    "--csv" => "check --csv world.txt",
    "solve" => "solve world.txt >walkthrough",
    "win" => "play world.txt <walkthrough",
    "play" => "play world.txt <playing",
    "list" => "edit world.txt <listing",
    "edit" => "edit world.txt <editing",
    "diff" => "edit world.txt <comparing",
    "fix" => "edit world.txt <fixing",
    "test" => "test --bless --coverage playing.transcript",
    "plan" => "test --plan world.txt -o plan --force",
    "map" => "map world.txt",
    "svg" => "convert --force world.txt world.svg",
    "dot" => "convert --force world.txt world.dot",
    "mmd" => "convert --force world.txt world.mmd",
    "puzzles" => "convert --force --puzzles world.txt puzzles.dot",
    "twee" => "convert --force world.txt world.twee",
    "inf" => "convert --force world.txt world.inf",
    "pddl" => "convert --force world.txt world.pddl",
    "classic" => "convert --force --classic world.txt copy.txt",
    "json" => "convert --force world.txt world.json",
    "back" => "check --all world.json",
    "toml" => "convert --force world.txt world.toml",
    "back" => "check --all world.toml",
    "trizbort" => "convert --force world.txt world.trizbort",
    "back" => "check --all world.trizbort",
};

const PLAYING: &str = "look\ntake nothing\ntake thing\nhint\nhint\nhint\ntake all\ninventory\nexamine thing 1\n\
    drop all\nsave\nundo 2\nrestore\ntake all but thing 1\neast\ngo to room\nexits\nmap\nscore\nrestart\n";
/// An edit costs as much as a check, so one sitting with all of these would meet the cap.
const EDITING: [(&str, &str); 4] = [
    ("listing", "rooms\nfind thing\nmap\nsave! edited.txt\n"),
    ("editing", "item a spare\nremove spare\nundo\nquit!\n"),
    ("comparing", "renumber 0\ndiff\nquit!\n"),
    ("fixing", "fix\n"),
];

pub fn prepare(shape: &Shape, size: usize) -> Outcome<Capped> {
    let folder = Capped::new()?;
    folder.write("world.txt", |out| (shape.world)(out, size))?;
    folder.write("playing", |out| {
        out.write_all(PLAYING.as_bytes())?;
        (shape.commands)(out, size, "")
    })?;
    for (name, commands) in EDITING {
        folder.write(name, |out| out.write_all(commands.as_bytes()))?;
    }
    folder.write("playing.transcript", |out| {
        writeln!(out, "version: 1\nworld: world.txt\nbudget: 1000000\n\n> look")?;
        (shape.commands)(out, size, "> ")
    })?;
    Ok(folder)
}
