//! Where two lists of texts differ.

use similar::DiffTag;
use similar::algorithms::{Capture, Compact, Replace, patience};
use std::ops::Range;

/// A run of old entries, and the new ones that take its place. Either may be empty.
pub(crate) struct Hunk {
    pub before: Range<usize>,
    pub after: Range<usize>,
}

pub(crate) fn hunks(old: &[&str], new: &[&str]) -> Vec<Hunk> {
    // Patience pairs the lines that occur once, such as descriptions, which keeps a renumbered world quick.
    let mut runs = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = patience::diff(&mut runs, old, 0..old.len(), new, 0..new.len());

    let (mut hunks, mut next_old, mut next_new) = (Vec::new(), 0, 0);
    for run in runs.into_inner().into_inner().into_ops() {
        let before = next_old..next_old + run.old_range().len();
        let after = next_new..next_new + run.new_range().len();
        (next_old, next_new) = (before.end, after.end);
        if run.tag() != DiffTag::Equal {
            hunks.push(Hunk { before, after });
        }
    }
    hunks
}

/// Each with its line feed.
pub(crate) fn whole_lines(text: &str) -> Vec<&str> {
    text.split_inclusive('\n').collect()
}
