//! One path for a file, however it was named.

use std::path::{Path, PathBuf};

/// Follows links, also to a file that does not exist yet.
pub(super) fn real_path(path: &Path) -> PathBuf {
    /// As many as Linux follows. It ends a loop of links.
    const MOST_LINKS: usize = 40;
    path.canonicalize().unwrap_or_else(|_| {
        let mut path = Path::new(".").join(path);
        for _ in 0..MOST_LINKS {
            let Ok(target) = path.read_link() else { break };
            path = path.with_file_name(target);
        }
        let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
        folder.zip(path.file_name()).map_or(path.clone(), |(folder, name)| folder.join(name))
    })
}
