//! `wend test --program`.

mod command;
#[cfg(target_os = "linux")]
mod orphans;
mod process;
mod session;
mod signals;

use crate::cli::failure::{Failure, Status, cause};
use crate::cli::options::Options;
use crate::cli::progress;
use crate::cli::screen::Screen;
use crate::cli::source::Source;
use crate::convert::{Format, Losses, classic_copy};
use crate::interchange::{Document, ReadOptions};
use crate::marking::program::{Respelling, Spelling, examine, unsuitability};
use crate::text::{Line, Role};
use crate::world::World;
use session::Session;
use signals::Deferral;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// Test a student's game, started by this command. It runs with your rights, and finds the world in the file gameData
    #[arg(id = "program", long, value_name = "COMMAND", conflicts_with_all = ["bless", "coverage", "junit", "plan"])]
    pub command: Option<String>,
    /// The words that the student's game uses, as in north=n,take=get,inventory=i
    #[arg(long, value_name = "COMMAND=WORDS", value_delimiter = ',', requires = "program")]
    spell: Vec<Respelling>,
    /// A line to type before the game begins, such as a name; may be repeated
    #[arg(long, value_name = "LINE", requires = "program")]
    first: Vec<String>,
    /// How long the game may take over one reply
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, requires = "program")]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0")
}

pub(super) fn run(
    command: &str,
    worlds: &[PathBuf],
    arguments: &Arguments,
    options: &Options,
) -> Result<Status, Failure> {
    let [world] = worlds else {
        return Err(Failure::unusable(
            "--program takes one command and one world; put quotation marks round a command of several words",
        ));
    };
    let source = Source::named(world);
    let (game_data, world) = classic_world(&source, options)?;
    if let Some(why) = unsuitability(&world) {
        return Err(Failure::unusable(format!("{} cannot test a program: {why}", source.name())));
    }
    let spelling = Spelling { respellings: &arguments.spell, first_lines: &arguments.first };
    let script = command::with_full_paths(command);

    let (deferral, mut runs) = (Deferral::begin()?, 0);
    let scorecard = examine(&world, &spelling, &mut options.allowance().budget(), |lines| {
        runs += 1;
        progress::now(|| format!("Playing game {runs}"));
        Session::start(&script, &game_data, lines, arguments.timeout, &deferral)
    });
    deferral.end();
    let scorecard =
        scorecard.map_err(|error| Failure::unusable(format!("cannot run {command}: {}", cause(&error))))?;
    Screen::output_to_the_end(options).show(&scorecard.lines())?;
    Ok(if scorecard.is_all_met() { Status::Fine } else { Status::Faulty })
}

/// The bytes for `gameData`, and the world that a classic program makes of them.
///
/// A plain file is given as it is, since a student's program may expect its habits, such as blank lines.
fn classic_world(source: &Source, options: &Options) -> Result<(Vec<u8>, Arc<World>), Failure> {
    let (document, mut bytes) = source.load_with_bytes(options)?;
    let mut reading = ReadOptions { classic: true, ..options.reading() };
    if source.format() != Format::Interchange || document.layout.marker.is_some() {
        let mut losses = Losses::default();
        bytes = classic_copy(&document.world, 1, &mut losses).into_bytes();
        reading = ReadOptions { classic: true, ..ReadOptions::default() };
        if !losses.is_empty() {
            let remark =
                format!("The program is given a classic copy of {}, without its extras.", source.name());
            Screen::complain(options, &[Line::new(Role::Aside, remark)]);
        }
    }
    let document = Document::read(&bytes, reading).map_err(|error| source.fault(&error.into()))?;
    Ok((bytes, document.world))
}
