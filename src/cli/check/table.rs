//! The teacher's table: a row for each file.

use super::records::counts;
use super::{Checked, Outcome};
use crate::check::{DeadEnds, Severity, Verdict};
use crate::text::english::count;
use crate::text::{Line, Role, printable};
use unicode_width::UnicodeWidthStr;

const HEADINGS: [&str; 10] =
    ["file", "rooms", "exits", "items", "obst", "treas", "win", "stuck", "extras", "result"];
const NUMBER_COLUMNS: std::ops::Range<usize> = 1..6;

type Cell = (Role, String);

/// A first error that does not fit the width goes under its row.
pub(super) fn lines(all: &[Checked], width: Option<usize>) -> Vec<Line> {
    let folder = common_folder(all);
    let mut rows = vec![HEADINGS.map(|heading| (Role::Heading, heading.to_owned())).to_vec()];
    rows.extend(all.iter().map(|checked| cells(checked, &checked.file[folder.len()..])));
    let widths: Vec<_> = (0..HEADINGS.len())
        .map(|column| rows.iter().map(|row| row[column].1.width()).max().unwrap_or(0))
        .collect();

    let mut lines =
        Vec::from_iter((!folder.is_empty()).then(|| Line::new(Role::Aside, format!("In {folder}"))));
    let errors = [None].into_iter().chain(all.iter().map(Checked::first_error));
    for (row, error) in rows.into_iter().zip(errors) {
        let line = row.into_iter().enumerate().fold(Line::default(), |line, (column, (role, text))| {
            let padding = " ".repeat(widths[column] - text.width());
            match column {
                _ if column + 1 == HEADINGS.len() => line.and(role, text),
                _ if NUMBER_COLUMNS.contains(&column) => line
                    .then(padding)
                    .and(role, text)
                    .then(if column + 1 == NUMBER_COLUMNS.end { "  " } else { " " }),
                _ => line.and(role, text).then(padding).then("  "),
            }
        });
        match error {
            Some(error)
                if width.is_some_and(|width| line.to_string().width() + 2 + error.width() > width) =>
            {
                lines.extend([line, Line::new(Role::Aside, format!("    {error}")).hanging(4)]);
            }
            Some(error) => lines.push(line.then(": ").then(error)),
            None => lines.push(line),
        }
    }
    lines.extend([Line::default(), totals(all)]);
    lines
}

fn cells(checked: &Checked, name: &str) -> Vec<Cell> {
    let report = &checked.report;
    let cell = |role, value: Option<String>| value.map_or((Role::Aside, "-".into()), |text| (role, text));
    let good_if = |is_good, otherwise| if is_good { Role::Good } else { otherwise };
    let mut cells = vec![(Role::Plain, printable(name).into_owned())];
    cells.extend(counts(checked).map(|number| cell(Role::Plain, number.map(|number| number.to_string()))));
    cells.push(cell(
        good_if(report.winnable() == Some(Verdict::Yes), Role::Error),
        report.winnable().map(|verdict| verdict.to_string()),
    ));
    cells.push(cell(
        good_if(report.dead_ends() == Some(DeadEnds::None), Role::Warning),
        report.dead_ends().map(|verdict| verdict.to_string()),
    ));
    cells.push(cell(Role::Plain, Some(report.extras.join(",")).filter(|extras| !extras.is_empty())));
    cells.push(match (&checked.outcome, report.count(Severity::Warning)) {
        (Outcome::Passed, 0) => (Role::Good, checked.result().into()),
        (Outcome::Passed, warnings) => (Role::Warning, count(warnings, "warning")),
        (Outcome::Skipped, _) => (Role::Aside, checked.result().into()),
        _ => (Role::Error, checked.result().into()),
    });
    cells
}

/// The folder that all of the files are in, with its final separator.
fn common_folder(all: &[Checked]) -> &str {
    let first = all.first().map_or("", |checked| &checked.file);
    let mut folders = first.rmatch_indices(std::path::is_separator).map(|(offset, _)| &first[..=offset]);
    folders.find(|folder| all.iter().all(|checked| checked.file.starts_with(folder))).unwrap_or("")
}

fn totals(all: &[Checked]) -> Line {
    let results = ["passed", "failed", "skipped", "unopened"]
        .map(|result| (all.iter().filter(|checked| checked.result() == result).count(), result));
    let totals: Vec<_> = results
        .iter()
        .filter(|total| total.0 > 0)
        .map(|(number, result)| format!("{number} {result}"))
        .collect();
    Line::new(Role::Heading, format!("{}: {}.", count(all.len(), "file"), totals.join(", ")))
}
