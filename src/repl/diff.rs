//! The difference between two texts, line by line.

use crate::text::{Line, Role};
use similar::{Algorithm, ChangeTag, TextDiff};

/// Each changed line with a few round it, numbered by its index in `old`.
pub(crate) fn diff_lines(old: &str, new: &str, line_number: impl Fn(usize) -> usize) -> Vec<Line> {
    const CONTEXT: usize = 2;
    // It pairs the lines that occur once, such as descriptions, which keeps a renumbered world quick.
    let diff = TextDiff::configure().algorithm(Algorithm::Patience).diff_lines(old, new);
    let mut lines = Vec::new();
    for group in diff.grouped_ops(CONTEXT) {
        lines.extend((!lines.is_empty()).then(|| Line::row(Role::Aside, "   ...")));
        for change in group.iter().flat_map(|operation| diff.iter_changes(operation)) {
            let (role, sign) = match change.tag() {
                ChangeTag::Equal => (Role::Plain, ' '),
                ChangeTag::Delete => (Role::Obstacle, '-'),
                ChangeTag::Insert => (Role::Good, '+'),
            };
            let number = change.old_index().map_or(String::new(), |index| line_number(index).to_string());
            let text = change.value().trim_end_matches(['\n', '\r']);
            lines.push(
                Line::new(Role::Aside, format!("{number:>4} "))
                    .and(role, format!("{sign} {text}").trim_end())
                    .hanging(7),
            );
        }
    }
    lines
}
