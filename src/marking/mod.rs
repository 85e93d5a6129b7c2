//! A class's hand-ins, and the test of a student's own program. Never touches the disk, and starts no process.
//!
//! The [`roster`] says whose each file is, a [`Search`] finds the world among one student's files, a [`Mark`]
//! says how it did, and [`resemblance`] compares it with the others.

mod archive;
pub(crate) mod feedback;
mod mark;
#[cfg(unix)]
pub(crate) mod program;
mod quota;
mod recognition;
pub(crate) mod records;
mod requirement;
pub(crate) mod resemblance;
pub(crate) mod roster;
mod search;
pub(crate) mod table;
mod words;

pub(crate) use archive::Archive;
pub(crate) use mark::{Mark, Outcome};
pub(crate) use quota::Quota;
pub(crate) use requirement::{demands, requirement};
pub(crate) use search::Search;
