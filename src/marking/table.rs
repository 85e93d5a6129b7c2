//! Rows for a terminal, each a name and what a check found.

use crate::check::{DeadEnds, Report, Severity, Verdict};
use crate::text::english::count;
use crate::text::{Line, Role};
use unicode_width::UnicodeWidthStr;

const NUMBER_COLUMNS: std::ops::Range<usize> = 1..6;

pub(crate) type Cell = (Role, String);

/// For the cells of [`opening_cells`], and then `others`.
pub(crate) fn headings(name: &str, others: &[&str]) -> Vec<Cell> {
    let opening = [name, "rooms", "exits", "items", "obst", "treas", "win", "stuck"];
    opening.iter().chain(others).map(|&heading| (Role::Heading, heading.to_owned())).collect()
}

/// The name, the counts and the verdicts.
pub(crate) fn opening_cells(name: String, report: &Report) -> Vec<Cell> {
    let good_if = |is_good, otherwise| if is_good { Role::Good } else { otherwise };
    let mut cells = vec![(Role::Plain, name)];
    cells.extend(super::records::counts(report).map(|number| cell(Role::Plain, number)));
    cells.push(cell(good_if(report.winnable() == Some(Verdict::Yes), Role::Error), report.winnable()));
    cells.push(cell(good_if(report.dead_ends() == Some(DeadEnds::None), Role::Warning), report.dead_ends()));
    cells
}

pub(crate) fn cell(role: Role, value: Option<impl ToString>) -> Cell {
    value.map_or((Role::Aside, "-".into()), |value| (role, value.to_string()))
}

/// The result of a world that has passed.
pub(crate) fn passing_cell(report: &Report) -> Cell {
    match report.count(Severity::Warning) {
        0 => (Role::Good, "passed".into()),
        warnings => (Role::Warning, count(warnings, "warning")),
    }
}

/// "3 files: 2 passed, 1 failed.", with the results in the `order` given.
pub(crate) fn totals(noun: &str, results: &[&str], order: &[&str]) -> Line {
    let mut totals = Vec::new();
    for kind in order {
        let number = results.iter().filter(|&result| result == kind).count();
        totals.extend((number > 0).then(|| format!("{number} {kind}")));
    }
    Line::new(Role::Heading, format!("{}: {}.", count(results.len(), noun), totals.join(", ")))
}

/// A name too long for the width loses its middle.
pub(crate) fn aligned(rows: Vec<Vec<Cell>>, width: Option<usize>) -> Vec<Line> {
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
