//! `check --short`: a line for each finding, in the form that editors and CI know from compilers.

use crate::check::Report;
use crate::text::printable;
use std::io::{self, Write};

pub(super) fn write(file: &str, report: &Report, out: &mut impl Write) -> io::Result<()> {
    let file = printable(file);
    for finding in report.findings() {
        let (line, column) = (finding.line(), finding.excerpts[0].column);
        let (severity, code, message) = (finding.severity(), finding.code(), finding.message());
        writeln!(out, "{file}:{line}:{column}: {severity}[{code}]: {message}")?;
    }
    out.flush()
}
