//! Finds the files to check.

use crate::cli::source::Source;
use crate::cli::walk::{files_under, has_ending};
use crate::convert::Format;
use crate::text::{Line, Role};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(super) struct Candidate {
    pub source: Source,
    /// It was found in a folder, not named.
    pub was_found: bool,
    /// Why a part of the folder could not be searched.
    pub trouble: Option<String>,
}

/// The files to check, and the others that lie in the folders.
pub(super) fn candidates(paths: &[PathBuf]) -> (Vec<Candidate>, Vec<PathBuf>) {
    let (mut candidates, mut others) = (Vec::new(), Vec::new());
    for path in paths {
        if !path.is_dir() {
            candidates.push(Candidate { source: Source::named(path), was_found: false, trouble: None });
            continue;
        }
        for (path, cause) in files_under(path, |_| true) {
            let trouble = cause.map(|cause| format!("cannot open {}: {cause}", path.display()));
            if trouble.is_some() || may_hold_a_world(&path) {
                candidates.push(Candidate { source: Source::File(path), was_found: true, trouble });
            } else {
                others.push(path);
            }
        }
    }
    (candidates, others)
}

/// A word processor's file is looked at too, since whoever saved a world as one must be told.
fn may_hold_a_world(path: &Path) -> bool {
    Format::by_ending(path).is_some_and(Format::can_be_read)
        || ["docx", "doc", "odt", "pages", "rtf"].into_iter().any(|ending| has_ending(path, ending))
}

/// Owns up to the other files in the folders, since one of them may be a student's whole work.
pub(super) fn passed_over(others: Vec<PathBuf>) -> Option<Line> {
    const FEW: usize = 3;
    let mut by_ending: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for path in others {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        by_ending.entry(ending).or_default().push(path);
    }
    by_ending.remove("");
    let group = |(ending, files): (String, Vec<PathBuf>)| match files.len() {
        ..=FEW => files.iter().map(|file| file.display().to_string()).collect(),
        many => vec![format!("{many} .{ending} files")],
    };
    let groups: Vec<_> = by_ending.into_iter().flat_map(group).collect();
    (!groups.is_empty()).then(|| {
        Line::new(Role::Aside, format!("Skipped because of their file extensions: {}.", groups.join(", ")))
            .hanging(2)
    })
}
