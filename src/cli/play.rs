//! `wend play`.

use super::failure::{Failure, Status};
use super::options::Options;
use super::source::Source;
use super::{converse, ending, recording};
use crate::repl::Mode;
use std::path::PathBuf;

#[derive(clap::Args, Default)]
pub(super) struct Arguments {
    /// A world's file, or the name of a built-in world [default: sixpence]
    world: Option<PathBuf>,
    #[command(flatten)]
    win: ending::Arguments,
    #[command(flatten)]
    recording: recording::Arguments,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let source = arguments.world.as_deref().map_or(Source::USUAL, Source::named);
    converse::run(&source, Mode::Play, &arguments.win, &arguments.recording, options)
}
