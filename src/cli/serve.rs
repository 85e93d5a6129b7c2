//! `wend serve`.

use super::disk::Disk;
use super::failure::{Failure, Status, cause};
use super::options::Options;
use super::progress;
use super::screen::Screen;
use super::source::Source;
use crate::interchange::ReadOptions;
use crate::repl::{Host, Mode, Opened};
use crate::text::{Line, Role};
use crate::web::{Server, Workbench};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::rc::Rc;

/// W, E, N, D on a telephone. A browser keeps its settings for each port, so it pays to reuse one.
const USUAL_PORT: u16 = 9363;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A world's file, or the name of a built-in world. A file that does not exist is a new world
    world: Option<PathBuf>,
    /// The port to listen on; 0 takes a free one [default: 9363, or a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let source = Rc::new(arguments.world.as_deref().map_or(Source::USUAL, Source::to_edit));
    let (reading, budget) = (options.reading(), options.allowance());
    let opened = progress::during("Reading", || open(&source, reading))?;
    opened.foreign.iter().for_each(|(_, losses)| source.voice_losses(losses, options));
    let server = bind(arguments.port)?;
    let what = if source.file().is_some_and(|path| !path.exists()) { "the new world " } else { "" };
    Screen::output_to_the_end(options).show(&[
        Line::row(Role::Plain, "Open ").and(Role::Command, server.address()),
        Line::new(
            Role::Aside,
            format!("Serving {what}{} to this computer only. Ctrl-C stops it.", source.name()),
        ),
    ])?;

    let (name, same_source) = (source.name(), source.clone());
    // A foreign world is saved under another name, and from then on that file is the world.
    let own = opened.foreign.as_ref().and(opened.file.clone());
    let before = own.as_ref().and_then(|own| std::fs::read(own).ok());
    let reopen = move || {
        let saved = own.clone().filter(|own| std::fs::read(own).ok() != before).map(Source::File);
        open(saved.as_ref().unwrap_or(&same_source), reading).map_err(|Failure(_, why)| why)
    };
    let new_host = move || Host {
        files: Box::new(Disk::for_world(&source)),
        is_interactive: true,
        is_recorded: false,
        budget,
        window: None,
        show_meanwhile: None,
    };
    let seed = options.seed_or_fresh();
    server.run(progress::during("Checking", || Workbench::new(name, opened, seed, reopen, new_host)))?;
    Ok(Status::Fine)
}

fn open(source: &Source, reading: ReadOptions) -> Result<Opened, Failure> {
    if let Source::StandardInput = source {
        return Err(Failure::unusable("the page needs the name of a world's file"));
    }
    source.open(source.bytes_to_open(Mode::Edit)?, Mode::Edit, reading)
}

fn bind(port: Option<u16>) -> Result<Server, Failure> {
    let bound = port.map_or_else(|| Server::bind(USUAL_PORT).or_else(|_| Server::bind(0)), Server::bind);
    bound.map_err(|error| {
        let why = if error.kind() == ErrorKind::AddrInUse { "it is in use".into() } else { cause(&error) };
        let port = port.unwrap_or(0);
        Failure::unusable(format!(
            "cannot listen on port {port}: {why}; choose another, or let --port 0 find a free one"
        ))
    })
}
