//! Where history and saved games live.

use super::source::Source;
use super::{Failure, Status};
use crate::repl::{Files, Place};
use atomic_write_file::AtomicWriteFile;
use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

const SAVE_ENDING: &str = ".save";

/// The folder in which wend keeps things for this user.
pub(super) fn home() -> Option<PathBuf> {
    std::env::var_os("WEND_HOME")
        .filter(|home| !home.is_empty())
        .map(PathBuf::from)
        .or_else(|| Some(dirs::data_dir()?.join("wend")))
}

/// The system's words for an error, without its number.
pub(super) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or(&text);
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// Writes a file that the command did not open, which must not exist unless `force` is given.
pub(super) fn create(path: &Path, bytes: &[u8], force: bool) -> Result<(), Failure> {
    let unusable = |message: String| Failure::new(Status::Unusable, message);
    if !force && path.symlink_metadata().is_ok() {
        return Err(unusable(format!("{} exists already; add --force to replace it", path.display())));
    }
    replace(path, bytes)
        .map_err(|error| unusable(format!("cannot write {}: {}", path.display(), cause(&error))))
}

/// Leaves either the old file or the new one, whatever happens. Keeps permissions and links.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The crate would replace a symbolic link itself, rather than the file that it leads to.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

pub(super) struct Disk {
    games: Option<PathBuf>,
}

impl Disk {
    /// A world's games are kept under its own full path, so thirty files called `gameData` stay apart.
    pub fn for_world(source: &Source) -> Self {
        let world = match source {
            Source::File(path) => {
                let path = path.canonicalize().unwrap_or_else(|_| path.clone());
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
        let games =
            self.games.as_ref().ok_or(io::Error::other("there is no home folder; set WEND_HOME to one"))?;
        Ok(match place {
            Place::SavedGame(name) => games.join(format!("{name}{SAVE_ENDING}")),
            Place::LeftGame => games.join("unfinished"),
        })
    }
}

impl Files for Disk {
    fn read(&self, place: &Place) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(self.path(place)?))
    }

    fn write(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(place)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        replace(&path, bytes)
    }

    fn remove(&mut self, place: &Place) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path(place)?)).map(|_| ())
    }

    fn saved_games(&self) -> Vec<String> {
        let entries = self.games.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut names: Vec<_> = entries
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(SAVE_ENDING)?.to_owned()))
            .collect();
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
