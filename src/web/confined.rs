//! Keeps the page to one world's file, with its saved games and drafts.

use crate::repl::{Files, Place};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const REFUSAL: &str = if cfg!(target_family = "wasm") {
    "the page saves a world only under its own name, but Download makes a copy"
} else {
    "the page may touch only the file that wend serve was given"
};

pub(super) struct Confined {
    pub files: Box<dyn Files>,
    /// A built-in world has none.
    pub world: Option<PathBuf>,
}

impl Confined {
    fn allow<'a>(&self, place: &'a Place) -> io::Result<&'a Place> {
        match place {
            Place::File(path) if Some(path) != self.world.as_ref() => {
                Err(io::Error::new(io::ErrorKind::PermissionDenied, REFUSAL))
            }
            _ => Ok(place),
        }
    }
}

impl Files for Confined {
    fn read(&self, place: &Place) -> io::Result<Option<Vec<u8>>> {
        self.files.read(self.allow(place)?)
    }

    fn write(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()> {
        self.files.write(self.allow(place)?, bytes)
    }

    fn remove(&mut self, place: &Place) -> io::Result<()> {
        self.files.remove(self.allow(place)?)
    }

    fn written_at(&self, place: &Place) -> Option<SystemTime> {
        self.files.written_at(self.allow(place).ok()?)
    }

    fn is_confined(&self) -> bool {
        true
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.files.real_path(path)
    }

    fn saved_games(&self) -> Vec<String> {
        self.files.saved_games()
    }
}
