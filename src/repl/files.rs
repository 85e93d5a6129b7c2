//! The one door through which a conversation reaches stored things.

use std::io;

/// Something that can be stored. Games belong to the world of the conversation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    SavedGame(String),
    /// The game that was last left unfinished at a terminal.
    LeftGame,
}

pub(crate) trait Files {
    /// `None` if nothing is stored there.
    fn read(&self, place: &Place) -> io::Result<Option<Vec<u8>>>;

    /// Stores all of the bytes or, failing that, leaves what was there.
    fn write(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()>;

    fn remove(&mut self, place: &Place) -> io::Result<()>;

    /// The names of the saved games, sorted.
    fn saved_games(&self) -> Vec<String>;
}
