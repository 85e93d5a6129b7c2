//! The teacher's table: a row for each file.

use super::{Checked, Grade};
use crate::marking::table::{Cell, aligned, cell, headings, opening_cells, passing_cell, totals};
use crate::text::{Line, Role, printable};
use unicode_width::UnicodeWidthStr;

const EXTRAS_COLUMN: usize = 8;

/// Where the first errors do not fit beside their rows, they are listed under the table.
pub(super) fn lines(all: &[Checked], width: Option<usize>) -> Vec<Line> {
    let folder = common_folder(all);
    let name = |checked: &Checked| printable(&checked.file[folder.len()..]).into_owned();
    let mut rows = vec![headings("file", &["extras", "result"])];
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
    let results = Vec::from_iter(all.iter().map(Checked::result));
    let totals = totals("file", &results, &["passed", "failed", "skipped", "unopened"]);
    heading.into_iter().chain(rows).chain([Line::default(), totals]).collect()
}

fn cells(checked: &Checked, name: String) -> Vec<Cell> {
    let report = &checked.report;
    let mut cells = opening_cells(name, report);
    cells.push(cell(Role::Plain, Some(report.extras.join(",")).filter(|extras| !extras.is_empty())));
    cells.push(match checked.grade {
        Grade::Passed => passing_cell(report),
        Grade::Skipped => (Role::Aside, checked.result().into()),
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
