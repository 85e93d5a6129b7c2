//! The shell's end: arguments, the terminal, the disk and the exit status.

mod answers;
mod arena;
mod arguments;
mod built_in;
mod check;
mod completions;
mod converse;
mod convert;
mod darts;
mod disk;
mod edit;
mod ending;
mod failure;
mod grade;
mod input;
mod interrupt;
mod keyboard;
mod limit;
mod lsp;
mod man;
mod map;
mod new;
mod options;
mod pipe;
mod pizza;
mod play;
mod progress;
mod prompt;
mod publish;
mod real_path;
mod recording;
mod replace;
mod save_file;
mod screen;
mod serve;
mod sitting;
mod solve;
mod source;
mod terminal;
mod test;
mod walk;

use arguments::{Arguments, Command};
use clap::Parser;
use failure::Failure;
use progress::during;
use screen::Screen;
use std::process::ExitCode;

/// The whole program. It is public only so that the binary can call it.
pub fn run_command_line() -> ExitCode {
    let Arguments { command, options } = Arguments::parse();
    let outcome = match command.unwrap_or(Command::Play(Default::default())) {
        Command::Play(arguments) => play::run(&arguments, &options),
        Command::Edit(arguments) => edit::run(&arguments, &options),
        Command::Check(arguments) => check::run(&arguments, &options),
        Command::Test(arguments) => during("Testing", || test::run(&arguments, &options)),
        Command::Grade(arguments) => during("Grading", || grade::run(&arguments, &options)),
        Command::Map(arguments) => during("Drawing", || map::run(&arguments, &options)),
        Command::New(arguments) => during("Generating", || new::run(&arguments, &options)),
        Command::Convert(arguments) => during("Converting", || convert::run(&arguments, &options)),
        Command::Serve(arguments) => serve::run(&arguments, &options),
        Command::Publish(arguments) => during("Publishing", || publish::run(&arguments, &options)),
        Command::Lsp(arguments) => lsp::run(&arguments, &options),
        Command::Completions(arguments) => completions::run(&arguments, &options),
        Command::Man => man::run(&options),
        Command::Arena(arguments) => arena::run(&arguments, &options),
        Command::Darts(arguments) => darts::run(&arguments, &options),
        Command::Pizza(arguments) => pizza::run(&arguments, &options),
        Command::Solve(arguments) => during("Solving", || solve::run(&arguments, &options)),
    };
    let status = outcome.unwrap_or_else(|Failure(status, lines)| {
        Screen::complain(&options, &lines);
        status
    });
    ExitCode::from(status as u8)
}
