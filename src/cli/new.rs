//! `wend new`.

use super::disk;
use super::failure::{Failure, Status, error_line};
use super::options::Options;
use super::screen::Screen;
use crate::check::{Demands, Report, Severity, check_bytes};
use crate::generate::{Recipe, generate};
use crate::interchange::ReadOptions;
use crate::repl::{finding_lines, summary_line};
use crate::text::{Line, Role};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The file to write, or - for standard output
    file: PathBuf,
    /// How many rooms
    #[arg(long, value_name = "N", default_value_t = 20)]
    rooms: usize,
    /// How many obstacles, each with a remedy to find [default: one for every six rooms]
    #[arg(long, value_name = "N")]
    locks: Option<usize>,
    /// Use the extras: floors, darkness, health, a patrol, a challenge and the rest
    #[arg(long)]
    extras: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let recipe = Recipe {
        rooms: arguments.rooms,
        locks: arguments.locks.unwrap_or_else(|| Recipe::usual_locks(arguments.rooms)),
        seed: options.seed_or_fresh(),
        extras: arguments.extras,
    };
    let text = generate(recipe).map_err(Failure::unusable)?;
    let is_piped = arguments.file.as_os_str() == "-";
    let name = if is_piped { "the new world".into() } else { arguments.file.to_string_lossy() };
    let report = prove(&text, &name, recipe, options)?;

    let mut lines = vec![summary_line(&name, &report)];
    if options.seed.is_none() {
        lines.push(Line::plain("To make it again, use ").and(Role::Command, recipe.to_string()));
    }
    let mut screen = Screen::output(options);
    if is_piped {
        screen.show_bytes(text.as_bytes())?;
        Screen::complain(options, &lines);
    } else {
        disk::create(&arguments.file, text.as_bytes(), arguments.force)?;
        screen.show(&lines)?;
    }
    Ok(Status::Fine)
}

/// The generator is not trusted: its text must pass as it would under `check --strict`, and
/// without extras under `--classic` too.
fn prove(text: &str, name: &str, recipe: Recipe, options: &Options) -> Result<Report, Failure> {
    let reading = ReadOptions { classic: !recipe.extras, ..ReadOptions::default() };
    let report = check_bytes(text.into(), reading, Demands::default(), &mut options.allowance().budget());
    let Some(fault) = report.findings().iter().find(|finding| finding.severity() <= Severity::Warning) else {
        return Ok(report);
    };
    let mut lines = finding_lines(name, fault);
    lines.push(error_line(format!("the world of {recipe} was not proved, so nothing was written")));
    Err(Failure(Status::Faulty, lines))
}
