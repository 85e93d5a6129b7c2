//! `wend grade`.

mod class;
mod pages;
mod records;
mod table;

use super::failure::{Failure, Status};
use super::options::Options;
use super::progress;
use super::screen::Screen;
use super::source::Source;
use crate::interchange::ReadOptions;
use crate::marking::resemblance::{Comparison, Profile, Resemblance, compare};
use crate::marking::{Mark, Outcome, Search, demands, requirement};
use crate::text::english::count;
use crate::text::{Line, Role};
use class::Class;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The hand-ins, as Moodle, Canvas or GitHub Classroom export them: a folder or file for each student
    #[arg(value_name = "FOLDER-OR-ZIP")]
    class: PathBuf,
    /// Set minimum counts, as in rooms=12,obstacles=2; also exits, items, treasures
    #[arg(long, value_name = "THING=N", value_delimiter = ',', value_parser = requirement)]
    require: Vec<(usize, usize)>,
    /// Judge each world as a classmate's program would read it
    #[arg(long)]
    classic: bool,
    /// A world given to the whole class, to be ignored when looking for copies; may be repeated
    #[arg(long, value_name = "FILE")]
    starter: Vec<PathBuf>,
    /// Print the table as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one line of JSON for each student
    #[arg(long)]
    json: bool,
    /// Write a page for each student, with their findings, how to fix them, and their map
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Let --feedback replace files that it did not write
    #[arg(long, requires = "feedback")]
    force: bool,
}

struct Starter {
    bytes: Vec<u8>,
    profile: Profile,
}

/// One student's mark, and each student whose world is like theirs, with what is shared.
struct Row<'a> {
    mark: &'a Mark,
    resembles: Vec<(&'a str, &'a Resemblance)>,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let mut starters = Vec::new();
    for source in arguments.starter.iter().map(|path| Source::named(path)) {
        let (document, bytes) = source.load_with_bytes(options)?;
        starters.push(Starter { bytes, profile: Profile::of_world(&document.world) });
    }
    let marks = mark_all(arguments, &starters, options)?;

    progress::now(|| "Comparing the worlds".into());
    let Comparison { resemblances, common_rooms } = compare(
        &Vec::from_iter(marks.iter().map(|mark| &mark.profile)),
        &Vec::from_iter(starters.iter().map(|starter| &starter.profile)),
    );
    let mut rows = Vec::new();
    for (mark, all) in marks.iter().zip(&resemblances) {
        rows.push(Row { mark, resembles: all.iter().map(|one| (&*marks[one.other].student, one)).collect() });
    }

    let mut remarks = Vec::from_iter((common_rooms > 0).then(|| {
        format!(
            "Most of the class share {}, taken as given to all. --starter FILE names what really was.",
            count(common_rooms, "room description")
        )
    }));
    if let Some(folder) = &arguments.feedback {
        pages::write(&marks, folder, arguments.force)?;
        remarks.push(format!("Wrote {} in {}.", count(marks.len(), "page"), folder.display()));
    }
    let remarks = Vec::from_iter(remarks.iter().map(|remark| Line::new(Role::Aside, remark)));
    let mut screen = Screen::output_to_the_end(options);
    if arguments.csv || arguments.json {
        screen.show_bytes(&if arguments.csv { records::csv(&rows) } else { records::json(&rows) })?;
        Screen::complain(options, &remarks);
    } else {
        screen.show(&[table::lines(&rows, screen.width()), remarks].concat())?;
    }
    Ok(if marks.iter().all(|mark| mark.outcome == Outcome::Passed) { Status::Fine } else { Status::Faulty })
}

fn mark_all(arguments: &Arguments, starters: &[Starter], options: &Options) -> Result<Vec<Mark>, Failure> {
    let reading = ReadOptions { classic: arguments.classic, ..options.reading() };
    let demands = demands(&arguments.require);
    let not_hand_ins = Vec::from_iter(arguments.feedback.iter().chain(&arguments.starter));
    let (mut class, students) = Class::open(&arguments.class, &not_hand_ins)?;
    let (mut marks, total) = (Vec::new(), students.len());
    for student in students {
        progress::now(|| format!("Grading student {} of {total}", marks.len() + 1));
        let mut search = Search::new(reading, starters.iter().map(|starter| &*starter.bytes));
        for file in student.files {
            search.look_at(class.path_of(file), |quota| class.read(file, quota));
        }
        marks.push(Mark::new(student.name, search, reading, demands, &mut options.allowance().budget()));
    }
    Ok(marks)
}
