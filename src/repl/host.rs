//! What a conversation is given by whatever feeds it: a terminal, a pipe, a script or the page.

use super::files::Files;
use crate::prove::{Allowance, Budget};
use crate::text::Line;

pub(crate) struct Host {
    pub files: Box<dyn Files>,
    /// Whether a person is there, who can be asked things and whose game is worth keeping.
    pub is_interactive: bool,
    /// Whether what is typed must play again the same, with nothing kept from other sittings.
    pub is_recorded: bool,
    pub budget: Allowance,
    /// The terminal's columns and rows.
    pub window: Option<(usize, usize)>,
    /// Shows a line at once, while a slow command is still at work. It is no part of the reply.
    pub show_meanwhile: Option<Box<dyn Fn(Line)>>,
}

impl Host {
    pub(super) fn budget(&self) -> Budget {
        self.budget.budget()
    }

    pub(super) fn room_for_a_map(&self) -> (usize, usize) {
        self.window.map_or((100, 60), |(columns, rows)| (columns, rows.saturating_sub(3)))
    }
}
