//! A finding as an editor shows it.

use super::cursor::string_length;
use super::revision::Revision;
use crate::check::{Finding, Severity};
use crate::convert::Format;
use crate::interchange::Excerpt;
use gen_lsp_types::{Code, Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Location, Range};

pub(super) fn diagnostic(revision: &Revision, finding: &Finding) -> Diagnostic {
    let severity = match finding.severity() {
        Severity::Error => DiagnosticSeverity::Error,
        Severity::Warning => DiagnosticSeverity::Warning,
        Severity::Note => DiagnosticSeverity::Information,
    };
    // The help of a summary is about a flag of `check`.
    let help = if finding.is_summary { String::new() } else { format!("\nhelp: {}", finding.help()) };
    let related = |excerpt: &Excerpt| DiagnosticRelatedInformation {
        location: Location { uri: revision.uri.clone(), range: underline(revision, excerpt) },
        message: excerpt.label.clone(),
    };
    let related = Vec::from_iter(finding.excerpts[1..].iter().map(related));
    Diagnostic {
        range: underline(revision, &finding.excerpts[0]),
        severity: Some(severity),
        code: Some(Code::String(finding.code().into())),
        source: Some("wend".into()),
        message: format!("{}{help}", finding.message()).into(),
        related_information: Some(related).filter(|related| !related.is_empty()),
        ..Default::default()
    }
}

/// The string or the number that a finding points at, or else the rest of its line.
fn underline(Revision { text, format, .. }: &Revision, excerpt: &Excerpt) -> Range {
    let start = text.offset_of_column(excerpt.line, excerpt.column);
    let rest = text.as_str()[start..text.line(excerpt.line - 1).end].trim_end();
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
    let is_a_number = after_digits.len() < rest.len()
        && (*format != Format::Interchange || after_digits.trim_start().starts_with(['<', '#', '/']));
    let length =
        if is_a_number { rest.len() - after_digits.len() } else { string_length(rest).unwrap_or(rest.len()) };
    text.range(&(start..start + length))
}
