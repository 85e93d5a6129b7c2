//! `wend check`.

mod gather;
mod records;
mod short;
mod table;
mod watch;

use super::failure::{Failure, Status, error_line};
use super::options::Options;
use super::progress;
use super::screen::Screen;
use crate::check::{Finding, Report, Severity};
use crate::convert::{Imported, resembles_a_world};
use crate::interchange::{ReadOptions, word_processor_error};
use crate::marking::{demands, requirement};
use crate::repl::{finding_lines, summary_line};
use crate::text::{Line, Role};
use gather::Candidate;
use std::io;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files, folders (searched to any depth), or names of built-in worlds
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Print the table as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print only the table, without the findings
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    brief: bool,
    /// Print each finding on one line, as file:line:column: severity[code]: message
    #[arg(long, conflicts_with_all = ["json", "csv", "brief"])]
    short: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Judge the world as a classmate's program would read it
    #[arg(long)]
    classic: bool,
    /// Set minimum counts, as in rooms=12,obstacles=2; also exits, items, treasures
    #[arg(long, value_name = "THING=N", value_delimiter = ',', value_parser = requirement)]
    require: Vec<(usize, usize)>,
    #[command(flatten)]
    win: super::ending::Arguments,
    /// List every finding, however many there are of a kind
    #[arg(long)]
    all: bool,
    /// Check again whenever a file changes
    #[arg(long)]
    watch: bool,
}

enum Grade {
    Passed,
    Failed,
    /// Found in a folder, with nothing of a world in it.
    Skipped,
    Unopened(String),
}

/// What became of one file. The report is empty unless it passed or failed.
struct Checked {
    file: String,
    grade: Grade,
    report: Report,
}

impl Checked {
    fn result(&self) -> &'static str {
        match self.grade {
            Grade::Passed => "passed",
            Grade::Failed => "failed",
            Grade::Skipped => "skipped",
            Grade::Unopened(_) => "unopened",
        }
    }

    fn status(&self) -> Status {
        match self.grade {
            Grade::Passed | Grade::Skipped => Status::Fine,
            Grade::Failed => Status::Faulty,
            Grade::Unopened(_) => Status::Unusable,
        }
    }

    /// Why it did not pass.
    fn first_error(&self) -> Option<String> {
        match &self.grade {
            Grade::Passed => None,
            Grade::Failed => self.report.findings().first().map(Finding::line_and_message),
            Grade::Skipped => Some("not a world".into()),
            Grade::Unopened(why) => Some(why.clone()),
        }
    }
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    if arguments.watch {
        return watch::run(arguments, options, &mut Screen::output(options));
    }
    check_all(arguments, options, &mut Screen::output_to_the_end(options))
}

fn check_all(arguments: &Arguments, options: &Options, screen: &mut Screen) -> Result<Status, Failure> {
    progress::during("Checking", || check_and_tell(arguments, options, screen))
}

fn check_and_tell(arguments: &Arguments, options: &Options, screen: &mut Screen) -> Result<Status, Failure> {
    let (candidates, others) = gather::candidates(&arguments.paths);
    let has_table =
        arguments.brief || candidates.len() > 1 || candidates.iter().any(|candidate| candidate.was_found);
    let (mut all, total) = (Vec::new(), candidates.len());
    for candidate in candidates {
        if total > 1 {
            progress::now(|| format!("Checking file {} of {total}", all.len() + 1));
        }
        let checked = check_one(candidate, arguments, options);
        if let Grade::Unopened(why) = &checked.grade {
            Screen::complain(options, &[error_line(why)]);
        }
        if arguments.json {
            records::write_json(&checked, screen.stream())?;
        } else if arguments.short {
            short::write(&checked.file, &checked.report, screen.stream())?;
        } else if !arguments.csv && !arguments.brief {
            show_findings(&checked, has_table, screen)?;
        }
        all.push(checked);
    }
    if arguments.csv {
        records::write_csv(&all, screen.stream())?;
    } else if has_table && !arguments.json && !arguments.short && !all.is_empty() {
        screen.show(&table::lines(&all, screen.width()))?;
        screen.show(gather::passed_over(others).as_slice())?;
    }
    if all.iter().all(|checked| matches!(checked.grade, Grade::Skipped)) {
        return Err(Failure::unusable(
            "no worlds were found; a folder is searched for files that end in .txt, .json, .toml, .trizbort or .dat, or have no ending",
        ));
    }
    Ok(all.iter().map(Checked::status).fold(Status::Fine, Status::max))
}

/// Enough to tell a world by, without a copy of all of some vast file that lies in the folder.
fn opening(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(16 << 20)]
}

fn check_one(candidate: Candidate, arguments: &Arguments, options: &Options) -> Checked {
    let (file, format) = (candidate.source.name(), candidate.source.format());
    let reading = ReadOptions { classic: arguments.classic, ..options.reading() };
    let is_meant_as_a_world = |bytes: &[u8]| {
        resembles_a_world(opening(bytes), format, reading) || word_processor_error(bytes).is_some()
    };
    let bytes = match candidate.trouble.map_or_else(|| candidate.source.bytes(), Err) {
        Ok(bytes) if !candidate.was_found || is_meant_as_a_world(&bytes) => bytes,
        Ok(_) => return Checked { file, grade: Grade::Skipped, report: Report::default() },
        Err(why) => return Checked { file, grade: Grade::Unopened(why), report: Report::default() },
    };
    let mut demands = demands(&arguments.require);
    if arguments.all {
        demands.most_of_a_kind = usize::MAX;
    }
    let budget = &mut options.allowance().budget();
    let (ending, format) = (arguments.win.ending.as_deref(), format.by_content(&bytes, reading));
    let report = match Imported::read(bytes, format, reading) {
        Ok(mut imported) => ending.map_or(Ok(()), |words| imported.choose_win(words)).map(|()| {
            candidate.source.voice_losses(&imported.losses, options);
            imported.check(arguments.classic, demands, budget)
        }),
        Err(error) => Ok(error.into()),
    };
    let report = match report {
        Ok(report) => report,
        Err(why) => {
            return Checked {
                grade: Grade::Unopened(format!("{file}: {why}")),
                file,
                report: Report::default(),
            };
        }
    };
    let mildest_to_fail = if arguments.strict { Severity::Warning } else { Severity::Error };
    let has_failed = report.findings().iter().any(|finding| finding.severity() <= mildest_to_fail);
    Checked { file, grade: if has_failed { Grade::Failed } else { Grade::Passed }, report }
}

fn show_findings(
    Checked { file, grade, report }: &Checked,
    has_table: bool,
    screen: &mut Screen,
) -> io::Result<()> {
    for finding in report.findings() {
        screen.show(&finding_lines(file, finding))?;
        screen.show(&[Line::default()])?;
    }
    if !has_table && matches!(grade, Grade::Passed | Grade::Failed) {
        screen.show(&[summary_line(file, report)])?;
        if matches!(grade, Grade::Failed) && report.count(Severity::Error) == 0 {
            screen.show(&[Line::new(Role::Error, "Its warnings fail it under --strict.")])?;
        }
    }
    Ok(())
}
