//! The marks for a terminal: a row for each student, and then what needs more words.

use super::Row;
use crate::marking::table::{Cell, aligned, cell, headings, opening_cells, passing_cell, totals};
use crate::marking::{Mark, Outcome};
use crate::text::{Line, Role, clipped, printable};

const WIDEST_FILE: usize = 20;

pub(super) fn lines(rows: &[Row], width: Option<usize>) -> Vec<Line> {
    let mut table = vec![headings("student", &["result", "file"])];
    table.extend(rows.iter().map(|row| cells(row.mark)));
    let results = Vec::from_iter(rows.iter().map(|row| row.mark.outcome.name()));
    let totals = totals("student", &results, &Outcome::ALL.map(Outcome::name));
    let mut parts = vec![aligned(table, width), reasons_and_notes(rows), resemblances(rows), vec![totals]];
    parts.retain(|part| !part.is_empty());
    parts.join(&Line::default())
}

fn cells(mark: &Mark) -> Vec<Cell> {
    let mut cells = opening_cells(printable(&mark.student).into_owned(), &mark.report);
    cells.push(match mark.outcome {
        Outcome::Passed => passing_cell(&mark.report),
        other => (Role::Error, other.name().into()),
    });
    cells.push(cell(Role::Aside, mark.file.as_deref().map(end_of_name)));
    cells
}

/// Moodle and Canvas put their own words at the start.
fn end_of_name(path: &str) -> String {
    let backwards: String = printable(path).chars().rev().take_while(|&c| c != '/').collect();
    clipped(&backwards, WIDEST_FILE).chars().rev().collect()
}

fn reasons_and_notes(rows: &[Row]) -> Vec<Line> {
    let mut lines = Vec::new();
    for Row { mark, .. } in rows {
        let line = |text| Line::new(Role::Heading, &mark.student).then(": ").then(text).hanging(4);
        lines.extend(mark.reason.iter().chain(&mark.notes).map(line));
    }
    lines
}

/// Each pair once.
fn resemblances(rows: &[Row]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, Row { mark, resembles }) in rows.iter().enumerate() {
        for (other, resemblance) in resembles.iter().filter(|(_, resemblance)| resemblance.other > index) {
            let pair = Line::new(Role::Heading, &mark.student).then(" resembles ").and(Role::Heading, other);
            lines.push(pair.then(format!(": they share {}.", resemblance.shared)).hanging(4));
        }
    }
    if !lines.is_empty() {
        lines
            .push(Line::new(Role::Aside, "A resemblance is a reason to look at both worlds, not a verdict."));
    }
    lines
}
