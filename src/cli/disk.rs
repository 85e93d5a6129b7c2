//! The disk: where history and saved games live, and which files may be written.

use super::failure::{Failure, cause};
use super::real_path::real_path;
use super::replace::replace;
use super::source::Source;
use super::{limit, save_file};
use crate::repl::{Files, Place};
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

/// The folder in which wend keeps things for this user.
pub(super) fn home() -> Option<PathBuf> {
    std::env::var_os("WEND_HOME")
        .filter(|home| !home.is_empty())
        .map(PathBuf::from)
        .or_else(|| Some(dirs::data_dir()?.join("wend")))
}

/// Drafts and history hold an author's text, which may not be for other users to read.
pub(super) fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

pub(super) fn create_folder(path: &Path) -> Result<(), Failure> {
    fs::create_dir_all(path)
        .map_err(|error| Failure::unusable(format!("cannot make {}: {}", path.display(), cause(&error))))
}

/// Writes a file that the command did not open, which must not exist unless `force` is given.
pub(super) fn create(path: &Path, bytes: &[u8], force: bool) -> Result<(), Failure> {
    ensure_free(path, force)?;
    replace(path, bytes).map_err(|error| unwritable(path, &error))
}

/// For one of many files that can all be made again. It waits for the disk only if an older file would be lost.
pub(super) fn create_quickly(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let written = match fs::File::create_new(path) {
        Ok(mut file) => file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path)),
        Err(_) if path.is_file() && limit::read_file(path).is_ok_and(|old| old == bytes) => Ok(()),
        Err(_) => replace(path, bytes),
    };
    written.map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::unusable(format!("cannot write {}: {}", path.display(), cause(error)))
}

pub(super) fn ensure_free(path: &Path, force: bool) -> Result<(), Failure> {
    if !force && path.symlink_metadata().is_ok() {
        return Err(Failure::unusable(format!(
            "{} exists already; add --force to replace it",
            path.display()
        )));
    }
    Ok(())
}

pub(super) struct Disk {
    games: Option<PathBuf>,
}

impl Disk {
    /// A world's games are kept under its own full path, so thirty files called `gameData` stay apart.
    pub fn for_world(source: &Source) -> Self {
        let world = match source {
            Source::File(path) => {
                let path = real_path(path);
                let parts = path.components().filter_map(|part| match part {
                    Component::Normal(name) => Some(name.to_owned()),
                    Component::Prefix(drive) => Some(
                        drive
                            .as_os_str()
                            .to_string_lossy()
                            .replace(|c: char| !c.is_alphanumeric(), "")
                            .into(),
                    ),
                    _ => None,
                });
                Path::new("files").join(parts.collect::<PathBuf>())
            }
            other => Path::new("built-in").join(other.name()),
        };
        Self { games: home().map(|home| home.join("games").join(world)) }
    }

    fn path(&self, place: &Place) -> io::Result<PathBuf> {
        let own = |name: String| Some(self.games.as_ref()?.join(name));
        let path = match place {
            Place::SavedGame(name) => own(save_file::file_for(name)),
            Place::LeftGame => own("unfinished".into()),
            Place::EarlierGame(number) => own(format!("unfinished-{number}")),
            Place::Draft(number) => own(format!("{number}.draft")),
            Place::File(path) => Some(path.clone()),
        };
        path.ok_or(io::Error::other("there is no home folder; set WEND_HOME to one"))
    }
}

impl Files for Disk {
    fn read(&self, place: &Place) -> io::Result<Option<Vec<u8>>> {
        unless_missing(limit::read_file(&self.path(place)?))
    }

    fn write(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(place)?;
        if !matches!(place, Place::File(_)) {
            path.parent().map_or(Ok(()), create_private_folder)?;
        }
        let written = match place {
            // These are written after every line, and need outlast only the process, so they do not wait for the disk.
            Place::Draft(_) | Place::LeftGame | Place::EarlierGame(_) => {
                let new = path.with_extension(format!("{}.new", std::process::id()));
                fs::write(&new, bytes).and_then(|()| fs::rename(new, path))
            }
            Place::SavedGame(_) | Place::File(_) => replace(&path, bytes),
        };
        written.map_err(|error| io::Error::new(error.kind(), cause(&error)))
    }

    fn remove(&mut self, place: &Place) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path(place)?)).map(|_| ())
    }

    fn written_at(&self, place: &Place) -> Option<SystemTime> {
        self.path(place).and_then(fs::metadata).and_then(|metadata| metadata.modified()).ok()
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        real_path(path)
    }

    fn saved_games(&self) -> Vec<String> {
        let entries = self.games.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut names: Vec<_> =
            entries.filter_map(|entry| save_file::game_in(entry.file_name().to_str()?)).collect();
        names.sort();
        names
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
