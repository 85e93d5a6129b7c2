//! Results for other programs: JSON and CSV.

use super::{Checked, Grade};
use crate::marking::records::{self, FindingRecord, REPORT_COLUMNS, Summary, as_text, as_text_throughout};
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
struct Record<'a> {
    version: u32,
    file: &'a str,
    #[serde(flatten)]
    summary: Summary<'a>,
    result: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    findings: Vec<FindingRecord<'a>>,
}

pub(super) fn write_json(checked: &Checked, out: &mut impl Write) -> io::Result<()> {
    let record = Record {
        version: 1,
        file: &checked.file,
        summary: Summary::of(&checked.report),
        result: checked.result(),
        error: if let Grade::Unopened(why) = &checked.grade { Some(why) } else { None },
        findings: FindingRecord::all_in(&checked.report),
    };
    out.write_all(records::json_line(&record).as_bytes())?;
    out.flush()
}

pub(super) fn write_csv(all: &[Checked], out: &mut impl Write) -> io::Result<()> {
    let rows = all.iter().map(|checked| {
        let mut row = vec![as_text(&checked.file), checked.result().into()];
        row.extend(records::report_cells(&checked.report));
        row.push(as_text_throughout(&checked.first_error().unwrap_or_default()));
        row
    });
    out.write_all(&records::csv(&[&["file", "result"], REPORT_COLUMNS, &["first_error"]].concat(), rows))?;
    out.flush()
}
