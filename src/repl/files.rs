//! The one door through which a conversation reaches stored things.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Something that can be stored. Games and drafts belong to the world of the conversation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    SavedGame(String),
    /// The game that was last left unfinished at a terminal.
    LeftGame,
    /// One that was left before that, counted from 1.
    EarlierGame(u32),
    /// Unsaved edits. Each sitting takes a number of its own, so that none overwrites another's.
    Draft(u32),
    /// A file that the author named.
    File(PathBuf),
}

pub(crate) trait Files {
    /// `None` if nothing is stored there.
    fn read(&self, place: &Place) -> io::Result<Option<Vec<u8>>>;

    /// Stores all of the bytes or, failing that, leaves what was there.
    fn write(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()>;

    fn remove(&mut self, place: &Place) -> io::Result<()>;

    /// When it was last written, if that is known.
    fn written_at(&self, _: &Place) -> Option<SystemTime> {
        None
    }

    /// Whether the world's own file is the only one that may be named.
    fn is_confined(&self) -> bool {
        false
    }

    /// The same for every way of naming one file.
    fn real_path(&self, path: &Path) -> PathBuf {
        Path::new(".").join(path)
    }

    /// The names of the saved games, sorted.
    fn saved_games(&self) -> Vec<String>;
}

/// Tells whether a file has changed, without keeping a copy of it.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    (bytes.len() as u64) << 32 | u64::from(crc32fast::hash(bytes))
}
