//! The teacher's table: a row for each file.

use super::records::counts;
use super::{Checked, Grade};
use crate::check::{DeadEnds, Severity, Verdict};
use crate::text::english::count;
use crate::text::{Line, Role, printable};
use unicode_width::UnicodeWidthStr;

const HEADINGS: [&str; 10] =
    ["file", "rooms", "exits", "items", "obst", "treas", "win", "stuck", "extras", "result"];
const NUMBER_COLUMNS: std::ops::Range<usize> = 1..6;
const EXTRAS_COLUMN: usize = 8;

type Cell = (Role, String);

/// Where the first errors do not fit beside their rows, they are listed under the table.
pub(super) fn lines(all: &[Checked], width: Option<usize>) -> Vec<Line> {
    let folder = common_folder(all);
    let name = |checked: &Checked| printable(&checked.file[folder.len()..]).into_owned();
    let mut rows = vec![HEADINGS.map(|heading| (Role::Heading, heading.to_owned())).to_vec()];
    rows.extend(all.iter().map(|checked| cells(checked, name(checked))));
    if all.iter().all(|checked| checked.report.extras.is_empty()) {
        rows.iter_mut().for_each(|row| _ = row.remove(EXTRAS_COLUMN));
    }
    let mut rows = aligned(rows, width);

    let errors: Vec<_> = all.iter().map(Checked::first_error).collect();
    let fits = |(row, error): (&Line, &Option<String>)| {
        width.is_none_or(|width| format!("{row}: {}", error.as_deref().unwrap_or("")).width() <= width)
    };
    if rows[1..].iter().zip(&errors).all(fits) {
        for (row, error) in rows[1..].iter_mut().zip(errors) {
            *row = error.into_iter().fold(row.clone(), |row, error| row.then(": ").then(error));
        }
    } else {
        rows.push(Line::default());
        rows.extend(all.iter().zip(errors).filter_map(|(checked, error)| {
            Some(Line::new(Role::Heading, name(checked)).then(": ").then(error?).hanging(4))
        }));
    }
    let heading = (!folder.is_empty()).then(|| Line::new(Role::Aside, format!("In {folder}")));
    heading.into_iter().chain(rows).chain([Line::default(), totals(all)]).collect()
}

/// A name too long for the width loses its middle.
fn aligned(rows: Vec<Vec<Cell>>, width: Option<usize>) -> Vec<Line> {
    const NARROWEST_NAME: usize = 16;
    let last = rows[0].len() - 1;
    let mut widths: Vec<_> =
        (0..=last).map(|column| rows.iter().map(|row| row[column].1.width()).max().unwrap_or(0)).collect();
    let gap = |column| if NUMBER_COLUMNS.contains(&(column + 1)) { " " } else { "  " };
    let beside_names: usize = (0..last).map(|column| gap(column).len() + widths[column + 1]).sum();
    widths[0] = widths[0]
        .min(width.map_or(usize::MAX, |width| width.saturating_sub(beside_names).max(NARROWEST_NAME)));
    let line = |row: Vec<Cell>| {
        row.into_iter().enumerate().fold(Line::default(), |line, (column, (role, text))| {
            let text = without_middle(text, widths[column]);
            let padding = " ".repeat(widths[column].saturating_sub(text.width()));
            match column {
                _ if column == last => line.and(role, text),
                _ if NUMBER_COLUMNS.contains(&column) => line.then(padding).and(role, text).then(gap(column)),
                _ => line.and(role, text).then(padding).then(gap(column)),
            }
        })
    };
    rows.into_iter().map(line).collect()
}

fn without_middle(text: String, width: usize) -> String {
    let letters: Vec<_> = text.chars().collect();
    let keeping = |kept: usize| {
        letters[..kept - kept / 3]
            .iter()
            .chain(['…'].iter())
            .chain(&letters[letters.len() - kept / 3..])
            .collect::<String>()
    };
    if text.width() <= width {
        text
    } else {
        (0..letters.len()).rev().map(keeping).find(|short| short.width() <= width).unwrap_or_default()
    }
}

fn cells(checked: &Checked, name: String) -> Vec<Cell> {
    let report = &checked.report;
    let cell = |role, value: Option<String>| value.map_or((Role::Aside, "-".into()), |text| (role, text));
    let good_if = |is_good, otherwise| if is_good { Role::Good } else { otherwise };
    let mut cells = vec![(Role::Plain, name)];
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
    cells.push(match (&checked.grade, report.count(Severity::Warning)) {
        (Grade::Passed, 0) => (Role::Good, checked.result().into()),
        (Grade::Passed, warnings) => (Role::Warning, count(warnings, "warning")),
        (Grade::Skipped, _) => (Role::Aside, checked.result().into()),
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
