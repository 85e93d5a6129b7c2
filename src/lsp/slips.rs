//! Cures for a text that cannot be read. The reader's guess is tried on a copy, and offered if that reads better.

use super::revision::Revision;
use crate::check::{Finding, Report};
use gen_lsp_types::WorkspaceEdit;

/// What to call the cure, and its edit. `report` has all of the text's errors.
pub(super) fn cure(
    revision: &Revision,
    report: &Report,
    finding: &Finding,
) -> Option<(String, WorkspaceEdit)> {
    let text = revision.text.as_str();
    let offset = revision.text.offset_of_column(finding.line(), finding.excerpts[0].column);
    let (wrong, right) = guess(finding, &text[offset..])?;
    let start = offset + text[offset..].find(wrong)?;
    let cured = [&text[..start], right, &text[start + wrong.len()..]].concat();
    let left = revision.read(&cured).err().map_or(Report::default(), Report::from);
    let was_there = |error: &Finding| report.findings().iter().any(|old| old.message() == error.message());
    let is_better = left.findings().len() < report.findings().len() && left.findings().iter().all(was_there);
    is_better.then(|| (format!("change {wrong} to {right}"), revision.edit_to_text(&cured)))
}

/// The words at fault, and those that the finding's help would have instead.
fn guess<'a>(finding: &'a Finding, text_there: &'a str) -> Option<(&'a str, &'a str)> {
    if let Some(advice) = finding.help().strip_prefix("change this count to ") {
        return Some((leading_number(text_there)?, leading_number(advice)?));
    }
    Some((cited(finding.message())?, cited(finding.help().strip_prefix("did you mean ")?)?))
}

fn leading_number(text: &str) -> Option<&str> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').next().filter(|number| !number.is_empty())
}

/// What a message has in quotation marks, or in the brackets of a phrase.
fn cited(message: &str) -> Option<&str> {
    let start = message.find(['"', '['])? + 1;
    let close = if message[..start].ends_with('[') { ']' } else { '"' };
    Some(&message[start..start + message[start..].rfind(close)?])
}
