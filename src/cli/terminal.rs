//! What is at the other end of the standard streams.

use std::io::{self, IsTerminal};

/// Whether a person types and reads.
pub(super) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether it is a terminal that obeys the escape codes for colour and the cursor.
pub(super) fn can_be_redrawn(stream: &impl IsTerminal) -> bool {
    // A Windows console obeys them only once it has been asked to, as this does.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    stream.is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
