//! What passes between the page and the server. `page/messages.d.ts` is made from these types.

use super::minigame::Choices;
use super::session::Entry;
use crate::repl::{Board, View};
use serde::{Deserialize, Serialize};

/// One of the things that are open.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Table {
    Play,
    Edit,
    Arena,
    Darts,
    Pizza,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Request {
    /// The one that the tab shows.
    pub revision: u64,
    /// What would be typed at the prompt.
    pub line: Option<String>,
    /// The line answers the question that was asked. Any other line withdraws the question.
    #[serde(default)]
    pub is_answer: bool,
    /// The room in which the author is to stand first.
    pub room: Option<u32>,
    /// Begin a new game: a small one with these choices, or one of the world as the editor now has it.
    pub afresh: Option<Choices>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct State<'a> {
    pub revision: u64,
    pub name: &'a str,
    pub has_file: bool,
    /// The world has been edited since this game began.
    pub is_outdated: bool,
    /// The player has typed `edit`.
    pub wants_editor: bool,
    pub entries: Vec<&'a Entry>,
    /// `None` for a world that cannot be played yet.
    pub view: Option<Shown<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Shown<'a> {
    Conversation(Box<View>),
    Minigame { board: Board, choices: &'a Choices },
}
