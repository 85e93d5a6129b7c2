//! What a conversation gives back for a line.

use crate::game::{Action, Event};
use crate::text::Line;
use crate::world::RoomId;

/// What one mode asks of the other.
pub(super) enum Switch {
    ToEditor,
    /// Tries the world, as if these actions had been played.
    ToTrial(Option<Vec<Action>>),
    /// The editor is to make a rule of a phrase, for the player's room. With no further parts, it asks for them.
    MakeRule {
        phrase: String,
        parts: String,
    },
    /// The editor is to save the world, and play then goes on.
    SaveWorld {
        verb: &'static str,
        arguments: String,
    },
}

#[derive(Default)]
pub(crate) struct Reply {
    pub lines: Vec<Line>,
    /// What happened in play, each with the room that the player stood in. A trial reports none.
    pub events: Vec<(RoomId, Event)>,
    /// Nothing more is to be said.
    pub is_last: bool,
    /// The editor refused the command. A mistake in play is no failure.
    pub has_failed: bool,
    /// What was done, as commands that need no terminal and no saved game, if the line was not that.
    pub on_one_line: Option<Vec<String>>,
    /// The player asked for the editor, and this conversation has none.
    pub wants_editor: bool,
    pub(super) switch: Option<Switch>,
}

pub(crate) struct Prompt {
    pub line: Line,
    /// Text to start the answer with.
    pub initial: String,
}
