//! Writes the pages of `--feedback`.

use crate::cli::disk;
use crate::cli::failure::Failure;
use crate::cli::progress;
use crate::marking::{Mark, feedback};
use std::path::Path;

/// A class is graded again and again, so an earlier page is replaced without being asked.
pub(super) fn write(marks: &[Mark], folder: &Path, force: bool) -> Result<(), Failure> {
    progress::now(|| "Writing feedback".into());
    disk::create_folder(folder)?;
    let paths = Vec::from_iter(feedback::file_names(marks).iter().map(|name| folder.join(name)));
    paths.iter().try_for_each(|path| disk::ensure_free(path, force || is_page(path)))?;
    for (mark, path) in marks.iter().zip(paths) {
        disk::create(&path, feedback::page(mark).as_bytes(), true)?;
    }
    Ok(())
}

fn is_page(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|metadata| metadata.is_file())
        && std::fs::read(path).is_ok_and(|bytes| bytes.starts_with(feedback::OPENING.as_bytes()))
}
