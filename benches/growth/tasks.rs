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
    "edit" => "edit world.txt <editing",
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
const EDITING: &str = "rooms\nfind thing\nmap\nitem a spare\nrename spare | a part\ncheck\nrenumber 0\ndiff\n\
    undo\nsave! edited.txt\n";

pub fn prepare(shape: &Shape, size: usize) -> Outcome<Capped> {
    let folder = Capped::new()?;
    folder.write("world.txt", |out| (shape.world)(out, size))?;
    folder.write("playing", |out| {
        out.write_all(PLAYING.as_bytes())?;
        (shape.commands)(out, size, "")
    })?;
    folder.write("editing", |out| out.write_all(EDITING.as_bytes()))?;
    folder.write("fixing", |out| out.write_all(b"fix\n"))?;
    folder.write("playing.transcript", |out| {
        writeln!(out, "version: 1\nworld: world.txt\nbudget: 1000000\n\n> look")?;
        (shape.commands)(out, size, "> ")
    })?;
    Ok(folder)
}
