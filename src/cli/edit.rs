//! `wend edit`.

use super::arguments::Options;
use super::source::Source;
use super::{Failure, Status, recording, sitting};
use crate::repl::Mode;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A world's file. One that does not exist is a new world
    file: PathBuf,
    #[command(flatten)]
    recording: recording::Arguments,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    // `starter.txt` may well be meant as a new file, so only the bare name means the built-in world.
    let source = if arguments.file.extension().is_some() {
        Source::File(arguments.file.clone())
    } else {
        Source::named(&arguments.file)
    };
    sitting::run(&source, Mode::Edit, &arguments.recording, options)
}
