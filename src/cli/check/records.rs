//! Results for other programs: JSON and CSV.

use super::{Checked, Grade};
use crate::check::Forgiveness;
use crate::check::Severity;
use crate::text::{is_unprintable, printable};
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
struct Record<'a> {
    version: u32,
    file: &'a str,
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
    result: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    findings: Vec<FindingRecord<'a>>,
}

#[derive(Serialize)]
struct FindingRecord<'a> {
    code: &'a str,
    severity: String,
    line: usize,
    room: Option<u32>,
    message: &'a str,
    help: &'a str,
}

pub(super) fn write_json(checked: &Checked, out: &mut impl Write) -> io::Result<()> {
    let report = &checked.report;
    let [rooms, exits, items, obstacles, treasures] = counts(checked);
    let findings = report.findings().iter().map(|finding| FindingRecord {
        code: finding.code(),
        severity: finding.severity().to_string(),
        line: finding.line(),
        room: finding.room(),
        message: finding.message(),
        help: finding.help(),
    });
    let record = Record {
        version: 1,
        file: &checked.file,
        rooms,
        exits,
        items,
        obstacles,
        treasures,
        winnable: report.winnable().map(|verdict| verdict.to_string()),
        dead_ends: report.dead_ends().map(|verdict| verdict.to_string()),
        forgiveness: report.forgiveness.map(Forgiveness::name),
        extras: &report.extras,
        result: checked.result(),
        error: if let Grade::Unopened(why) = &checked.grade { Some(why) } else { None },
        findings: findings.collect(),
    };
    // JSON escapes only some control characters, and a file's name may hold the others.
    for c in serde_json::to_string(&record)?.chars() {
        if is_unprintable(c) { write!(out, "\\u{:04x}", c as u32)? } else { write!(out, "{c}")? }
    }
    writeln!(out)?;
    out.flush()
}

pub(super) fn write_csv(all: &[Checked], out: &mut impl Write) -> io::Result<()> {
    // In much of the world a spreadsheet parts cells at semicolons. As the comment mark, one gets its cell quoted.
    let mut csv = csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new());
    csv.write_record([
        "file",
        "result",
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
        "first_error",
    ])?;
    for checked in all {
        let report = &checked.report;
        let mut row = vec![as_text(&checked.file), checked.result().into()];
        row.extend(counts(checked).map(or_blank));
        row.extend([or_blank(report.winnable()), or_blank(report.dead_ends()), report.extras.join(" ")]);
        row.extend([Severity::Error, Severity::Warning].map(|severity| report.count(severity).to_string()));
        // Such a spreadsheet heeds quotation marks only at the start of the row.
        let error = checked.first_error().unwrap_or_default();
        row.push(Vec::from_iter(error.split(';').map(as_text)).join(";"));
        csv.write_record(row)?;
    }
    out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)?;
    out.flush()
}

pub(super) fn counts(checked: &Checked) -> [Option<usize>; 5] {
    checked.report.counts.map_or([None; 5], |counts| counts.map(Some))
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

/// An apostrophe keeps a spreadsheet from running the cell as a formula.
fn as_text(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.into_owned() }
}
