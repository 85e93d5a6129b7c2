//! Finds the files to check.

use crate::cli::disk::cause;
use crate::cli::source::Source;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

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

/// Hidden files and folders are passed over: they are version control's, or the desktop's.
fn search(folder: &Path) -> impl Iterator<Item = Candidate> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let visible = walk
        .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."));
    visible.filter_map(move |entry| {
        let (path, trouble) = match entry {
            Ok(entry) if entry.file_type().is_file() && has_a_worlds_ending(entry.path()) => {
                (entry.into_path(), None)
            }
            Ok(_) => return None,
            // A link back into the folder is an error without a cause, and holds nothing new.
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                (
                    path.to_owned(),
                    Some(format!("cannot open {}: {}", path.display(), cause(error.io_error()?))),
                )
            }
        };
        Some(Candidate { source: Source::File(path), was_found: true, trouble })
    })
}

fn has_a_worlds_ending(path: &Path) -> bool {
    path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("txt"))
}
