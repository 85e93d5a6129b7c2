//! The marks for other programs: JSON and CSV.

use super::Row;
use crate::marking::records::{self, FindingRecord, REPORT_COLUMNS, Summary, as_text_throughout};
use indexmap::IndexMap;
use serde::Serialize;

/// Without it Excel reads a CSV file in the system's old encoding, and garbles accents.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Serialize)]
struct Record<'a> {
    version: u32,
    student: &'a str,
    file: Option<&'a str>,
    result: &'a str,
    reason: Option<&'a str>,
    resembles: Vec<&'a str>,
    shared: IndexMap<&'a str, String>,
    notes: &'a [String],
    #[serde(flatten)]
    summary: Summary<'a>,
    findings: Vec<FindingRecord<'a>>,
}

pub(super) fn json(rows: &[Row]) -> Vec<u8> {
    let line = |Row { mark, resembles }: &Row| {
        records::json_line(&Record {
            version: 1,
            student: &mark.student,
            file: mark.file.as_deref(),
            result: mark.outcome.name(),
            reason: mark.reason.as_deref(),
            resembles: resembles.iter().map(|&(student, _)| student).collect(),
            shared: resembles
                .iter()
                .map(|&(student, resemblance)| (student, resemblance.shared.to_string()))
                .collect(),
            notes: &mark.notes,
            summary: Summary::of(&mark.report),
            findings: FindingRecord::all_in(&mark.report),
        })
    };
    String::from_iter(rows.iter().map(line)).into_bytes()
}

pub(super) fn csv(rows: &[Row]) -> Vec<u8> {
    let headings =
        [&["student", "file", "result"], REPORT_COLUMNS, &["reason", "resembles", "shared", "notes"]];
    let cells = |Row { mark, resembles }: &Row| {
        let students = Vec::from_iter(resembles.iter().map(|&(student, _)| student));
        let shared =
            resembles.iter().map(|(student, resemblance)| format!("{student}: {}", resemblance.shared));
        let mut cells = vec![mark.student.clone(), mark.file.clone().unwrap_or_default()];
        cells.push(mark.outcome.name().into());
        cells.extend(records::report_cells(&mark.report));
        cells.extend([mark.reason.clone().unwrap_or_default(), students.join(" | ")]);
        cells.extend([Vec::from_iter(shared).join(" | "), mark.notes.join(" | ")]);
        cells.iter().map(|cell| as_text_throughout(cell)).collect()
    };
    [BYTE_ORDER_MARK, &records::csv(&headings.concat(), rows.iter().map(cells))].concat()
}
