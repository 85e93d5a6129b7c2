//! Finds the files to check.

use crate::cli::source::Source;
use crate::cli::walk::files_under;
use std::path::{Path, PathBuf};

pub(super) struct Candidate {
    pub source: Source,
    /// It was found in a folder, not named.
    pub was_found: bool,
    /// Why a part of the folder could not be searched.
    pub trouble: Option<String>,
}

pub(super) fn candidates(paths: &[PathBuf]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for path in paths {
        if path.is_dir() {
            candidates.extend(search(path));
        } else {
            candidates.push(Candidate { source: Source::named(path), was_found: false, trouble: None });
        }
    }
    candidates
}

fn search(folder: &Path) -> impl Iterator<Item = Candidate> {
    files_under(folder, has_a_worlds_ending).map(|(path, cause)| {
        let trouble = cause.map(|cause| format!("cannot open {}: {cause}", path.display()));
        Candidate { source: Source::File(path), was_found: true, trouble }
    })
}

fn has_a_worlds_ending(path: &Path) -> bool {
    path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("txt"))
}
