//! `wend test`.

mod junit;
mod plan;
#[cfg(unix)]
mod program;

use super::disk;
use super::failure::{Failure, Status, cause, error_line};
use super::options::Options;
use super::real_path::real_path;
use super::replace::replace;
use super::screen::Screen;
use super::source::Source;
use super::walk::{files_under, has_ending};
use super::{limit, progress};
use crate::repl::Mode;
use crate::script::{self, Coverage, ENDING, Fault, Header, Start, Transcript};
use crate::text::english::count;
use crate::text::{Line, Role};
use indexmap::IndexMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Scripts, or folders to search for files that end in .transcript; with --program, a world
    #[arg(required_unless_present = "plan", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Accept the new output: rewrite what is recorded, and keep comments and expectations
    #[arg(long)]
    bless: bool,
    /// List the parts of the world that no script reaches
    #[arg(long)]
    coverage: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write a test plan, and scripts that cover the whole world
    #[arg(long, value_name = "WORLD", requires = "output", conflicts_with_all = ["paths", "bless", "coverage", "junit"])]
    plan: Option<PathBuf>,
    /// The folder for --plan
    #[arg(short, long, value_name = "DIR", requires = "plan")]
    output: Option<PathBuf>,
    /// Replace files that exist already
    #[arg(long)]
    force: bool,
    #[cfg(unix)]
    #[command(flatten)]
    program: program::Arguments,
}

struct Tested {
    file: String,
    fault: Option<Fault>,
    time: Duration,
}

struct Tester<'a> {
    arguments: &'a Arguments,
    blessed: usize,
    /// By the world's real path, with its name.
    coverage: IndexMap<PathBuf, (String, Coverage)>,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    if let Some((world, folder)) = arguments.plan.as_ref().zip(arguments.output.as_ref()) {
        return plan::run(world, folder, arguments.force, options);
    }
    #[cfg(unix)]
    if let Some(command) = &arguments.program.command {
        return program::run(command, &arguments.paths, &arguments.program, options);
    }
    let scripts: Vec<_> = arguments.paths.iter().flat_map(|path| scripts_in(path)).collect();
    if let Some(report) = &arguments.junit {
        junit::ensure_free(report, scripts.iter().flatten(), arguments.force)?;
    }
    let (mut screen, mut status) = (Screen::output_to_the_end(options), Status::Fine);
    let mut tester = Tester { arguments, blessed: 0, coverage: IndexMap::new() };
    let mut all = Vec::new();
    let total = scripts.len();
    for found in scripts {
        progress::now(|| format!("Running script {} of {total}", all.len() + 1));
        let start = Instant::now();
        let read = found.and_then(|path| match limit::read_file(&path) {
            Ok(bytes) => Ok((path, bytes)),
            Err(error) => Err((format!("cannot open it: {}", cause(&error)), Status::Unusable, path)),
        });
        let (path, fault) = match read {
            Ok((path, bytes)) => (path.clone(), tester.test(&path, &bytes).err()),
            Err((message, trouble, path)) => {
                Screen::complain(options, &[error_line(format!("{}: {message}", path.display()))]);
                status = status.max(trouble);
                let (file, fault) = (path.display().to_string(), Some(Fault::new(1, message)));
                all.push(Tested { file, fault, time: start.elapsed() });
                continue;
            }
        };
        let file = path.display().to_string();
        if let Some(Fault { line, message, detail }) = &fault {
            screen.show(&[Line::new(Role::Error, "FAILED ")
                .and(Role::Heading, format!("{file}:{line}: "))
                .then(message)
                .hanging(2)])?;
            screen.show(detail)?;
            screen.show(&[Line::default()])?;
            status = status.max(Status::Faulty);
        }
        all.push(Tested { file, fault, time: start.elapsed() });
    }

    for (name, coverage) in tester.coverage.values() {
        progress::now(|| "Working out coverage".into());
        screen.show(&coverage.lines(name, &mut options.allowance().budget()))?;
    }
    let failed = all.iter().filter(|tested| tested.fault.is_some()).count();
    let blessed = if arguments.bless {
        format!(" ({} rewritten)", count(tester.blessed, "script"))
    } else {
        String::new()
    };
    screen.show(&[Line::new(
        if failed == 0 { Role::Good } else { Role::Error },
        format!("{} passed, {failed} failed{blessed}", all.len() - failed),
    )])?;
    arguments.junit.iter().try_for_each(|file| disk::create(file, junit::report(&all).as_bytes(), true))?;
    Ok(status)
}

fn is_script(path: &Path) -> bool {
    has_ending(path, ENDING)
}

/// An error comes with its status and the path that it is about.
fn scripts_in(path: &Path) -> Vec<Result<PathBuf, (String, Status, PathBuf)>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let found = files_under(path, is_script).map(|(path, trouble)| {
        trouble.map_or(Ok(path.clone()), |cause| {
            Err((format!("cannot open it: {cause}"), Status::Unusable, path))
        })
    });
    let found: Vec<_> = found.collect();
    if found.is_empty() {
        vec![Err((
            format!("the folder has no scripts; their names end in .{ENDING}"),
            Status::Faulty,
            path.to_owned(),
        ))]
    } else {
        found
    }
}

/// `None` for a script that begins with a new world.
fn starting_world(script: &Path, header: &Header) -> Option<Source> {
    match &header.start {
        Start::AsItIs => Some(Source::beside(script, &header.world)),
        Start::From(file) => Some(Source::beside(script, file)),
        Start::Empty => None,
    }
}

impl Tester<'_> {
    fn test(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Fault> {
        let script = Transcript::read(bytes)?;
        let header = &script.header;
        let source = starting_world(path, header);
        let world = source
            .as_ref()
            .map(Source::bytes)
            .transpose()
            .map_err(|message| Fault::new(header.world_line, message))?;
        let run = script::run(&script, world)?;

        if let Some(source) = source.filter(|_| self.arguments.coverage && header.mode == Mode::Play) {
            let name = source.name();
            let key = real_path(Path::new(&name));
            let shown = key.file_name().map_or(name, |name| name.to_string_lossy().into_owned());
            self.coverage.entry(key).or_insert_with(|| (shown, Coverage::new(run.world))).1.add(run.events);
        }
        if !self.arguments.bless {
            return [run.difference, run.fault]
                .into_iter()
                .flatten()
                .min_by_key(|fault| fault.line)
                .map_or(Ok(()), Err);
        }
        // Output that goes with a broken expectation is not to be taken as right.
        run.fault.map_or(Ok(()), Err)?;
        let blessed = script.blessed(&run.outputs);
        if blessed != script.blessed(&[]) {
            replace(path, blessed.as_bytes()).map_err(|error| {
                Fault::new(1, format!("the script cannot be rewritten: {}", cause(&error)))
            })?;
            self.blessed += 1;
        }
        Ok(())
    }
}
