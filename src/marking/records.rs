//! A report for other programs: its part of a JSON object, and of a spreadsheet's row.

use crate::check::{Forgiveness, Report, Severity};
use crate::text::{is_unprintable, printable};
use serde::Serialize;

/// The headings of [`report_cells`].
pub(crate) const REPORT_COLUMNS: &[&str] = &[
    "rooms",
    "exits",
    "items",
    "obstacles",
    "treasures",
    "winnable",
    "dead_ends",
    "extras",
    "errors",
    "warnings",
];

#[derive(Serialize)]
pub(crate) struct Summary<'a> {
    rooms: Option<usize>,
    exits: Option<usize>,
    items: Option<usize>,
    obstacles: Option<usize>,
    treasures: Option<usize>,
    winnable: Option<String>,
    dead_ends: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forgiveness: Option<&'a str>,
    extras: &'a [&'a str],
}

impl<'a> Summary<'a> {
    pub fn of(report: &'a Report) -> Self {
        let [rooms, exits, items, obstacles, treasures] = counts(report);
        Self {
            rooms,
            exits,
            items,
            obstacles,
            treasures,
            winnable: report.winnable().map(|verdict| verdict.to_string()),
            dead_ends: report.dead_ends().map(|verdict| verdict.to_string()),
            forgiveness: report.forgiveness.map(Forgiveness::name),
            extras: &report.extras,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct FindingRecord<'a> {
    code: &'a str,
    severity: String,
    line: usize,
    room: Option<u32>,
    message: &'a str,
    help: &'a str,
}

impl<'a> FindingRecord<'a> {
    pub fn all_in(report: &'a Report) -> Vec<Self> {
        let records = report.findings().iter().map(|finding| Self {
            code: finding.code(),
            severity: finding.severity().to_string(),
            line: finding.line(),
            room: finding.room(),
            message: finding.message(),
            help: finding.help(),
        });
        records.collect()
    }
}

pub(crate) fn json_line(record: &impl Serialize) -> String {
    let mut line = String::new();
    // JSON escapes only some control characters, and a file's name may hold the others.
    for c in serde_json::to_string(record).expect("a record's keys are all text").chars() {
        if is_unprintable(c) { line += &format!("\\u{:04x}", c as u32) } else { line.push(c) }
    }
    line + "\n"
}

pub(crate) fn csv(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    // In much of the world a spreadsheet parts cells at semicolons. As the comment mark, one gets its cell quoted.
    let mut csv = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    for row in [Vec::from_iter(headings.iter().map(ToString::to_string))].into_iter().chain(rows) {
        csv.write_record(row).expect("each row has a cell to a heading");
    }
    csv.into_inner().expect("memory takes any bytes")
}

pub(crate) fn report_cells(report: &Report) -> Vec<String> {
    let mut cells = Vec::from(counts(report).map(or_blank));
    cells.extend([or_blank(report.winnable()), or_blank(report.dead_ends()), report.extras.join(" ")]);
    cells.extend([Severity::Error, Severity::Warning].map(|severity| report.count(severity).to_string()));
    cells
}

pub(super) fn counts(report: &Report) -> [Option<usize>; 5] {
    report.counts.map_or([None; 5], |counts| counts.map(Some))
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

/// For a row's first cell. An apostrophe keeps a spreadsheet from running it as a formula.
pub(crate) fn as_text(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.into_owned() }
}

/// For any later cell. A spreadsheet that parts cells at semicolons heeds quotation marks only at the start of the row.
pub(crate) fn as_text_throughout(text: &str) -> String {
    Vec::from_iter(text.split(';').map(as_text)).join(";")
}
