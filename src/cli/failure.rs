//! How a command ends: its exit status, and what it says if it fails.

use crate::text::{Line, Role};
use std::io;

/// The exit status. The worst of several is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Fine = 0,
    /// The world is at fault.
    Faulty = 1,
    /// The call is wrong, or a path cannot be opened.
    Unusable = 2,
}

/// Ends a command early, with lines for standard error.
pub(super) struct Failure(pub Status, pub Vec<Line>);

impl Failure {
    pub fn faulty(message: impl AsRef<str>) -> Self {
        Self(Status::Faulty, vec![error_line(message)])
    }

    pub fn unusable(message: impl AsRef<str>) -> Self {
        Self(Status::Unusable, vec![error_line(message)])
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self(Status::Fine, Vec::new()),
            _ => Self::unusable(cause(&error)),
        }
    }
}

pub(super) fn error_line(message: impl AsRef<str>) -> Line {
    Line::new(Role::Error, "error").then(": ").then(message).hanging(2)
}

/// The system's words for an error, without its number.
pub(super) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or(&text);
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
