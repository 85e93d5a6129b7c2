//! The prompt without the terminal: words to commands, and events to prose.
//! Prints nothing, and reaches files only through [`Files`].

pub(crate) mod arcade;
mod command;
mod completion;
mod conversation;
mod diff;
mod edit;
mod files;
mod findings;
mod fit;
mod host;
mod matching;
mod opened;
mod play;
mod reply;
mod view;
mod words;

pub(crate) use completion::Completions;
pub(crate) use conversation::Conversation;
pub(crate) use diff::diff_lines;
pub(crate) use edit::{CONDITIONS, Destination, EFFECTS, FileTrouble, Stop, Vocabulary};
pub(crate) use files::{Files, Place};
pub(crate) use findings::{finding_lines, summary_line};
pub(crate) use host::Host;
pub(crate) use opened::{Mode, Opened};
pub(crate) use play::{command_for, look, tell};
pub(crate) use reply::{Prompt, Reply};
#[cfg(test)]
pub(crate) use view::LineView;
pub(crate) use view::{Board, View};
