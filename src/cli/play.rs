//! `wend play`.

use super::arguments::Options;
use super::disk::Disk;
use super::screen::Screen;
use super::source::{BUILT_IN, Source};
use super::{Failure, Status, pipe, prompt};
use crate::repl::{Conversation, Setting};
use std::io::{self, IsTerminal};
use std::path::PathBuf;

#[derive(clap::Args, Default)]
pub(super) struct Arguments {
    /// A world's file, or the name of a built-in world [default: teatime]
    world: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let source =
        arguments.world.as_deref().map_or(Source::BuiltIn(BUILT_IN[0].0, BUILT_IN[0].1), Source::named);
    if matches!(source, Source::StandardInput) {
        return Err(Failure::new(
            Status::Unusable,
            "the commands come from standard input, so the world cannot; name its file",
        ));
    }
    let world = source.load(options)?.world;
    let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
    let setting =
        Setting { files: Box::new(Disk::for_world(&source)), is_interactive, budget: options.budget };
    let (mut conversation, opening) = Conversation::play(world, setting);
    let mut screen = Screen::output(options);
    screen.show(&opening.lines)?;
    match opening.is_last {
        true => Ok(Status::Fine),
        false if is_interactive => prompt::converse(&mut conversation, &mut screen),
        false => pipe::converse(&mut conversation, &mut screen),
    }
}
