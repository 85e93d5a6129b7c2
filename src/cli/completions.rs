//! `wend completions`.

use super::arguments;
use super::failure::{Failure, Status};
use super::options::Options;
use super::screen::Screen;
use clap::CommandFactory;
use clap_complete::Shell;

#[derive(clap::Args)]
#[command(after_help = "In bash, for example: source <(wend completions bash)")]
pub(super) struct Arguments {
    /// The shell to write the script for
    shell: Shell,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    // The generator would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut arguments::Arguments::command(), "wend", &mut script);
    Screen::output(options).show_bytes(&script)?;
    Ok(Status::Fine)
}
