//! Searches a folder to any depth.

use super::failure::cause;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The wanted files in order, and with its cause each path that could not be searched.
/// Hidden files and folders are passed over: they are version control's, or the desktop's.
pub(super) fn files_under(
    folder: &Path,
    is_wanted: fn(&Path) -> bool,
) -> impl Iterator<Item = (PathBuf, Option<String>)> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let visible = walk
        .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."));
    visible.filter_map(move |entry| match entry {
        Ok(entry) => {
            (entry.file_type().is_file() && is_wanted(entry.path())).then(|| (entry.into_path(), None))
        }
        // A link back into the folder is an error without a cause, and holds nothing new.
        Err(error) => Some((error.path().unwrap_or(folder).to_owned(), Some(cause(error.io_error()?)))),
    })
}

pub(super) fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}
