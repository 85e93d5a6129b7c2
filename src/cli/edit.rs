//! `wend edit`.

use super::failure::{Failure, Status};
use super::options::Options;
use super::source::Source;
use super::{converse, recording};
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
    converse::run(
        &Source::to_edit(&arguments.file),
        Mode::Edit,
        &Default::default(),
        &arguments.recording,
        options,
    )
}
