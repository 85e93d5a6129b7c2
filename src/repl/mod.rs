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
mod matching;
mod play;
mod view;
mod words;

pub(crate) use completion::Completions;
pub(crate) use conversation::{Conversation, Mode, Opened, Prompt, Reply, Setting};
pub(crate) use diff::diff_lines;
pub(crate) use edit::{Destination, FileTrouble, Stop};
pub(crate) use files::{Files, Place, fingerprint};
pub(crate) use findings::{finding_lines, summary_line};
pub(crate) use play::{command_for, look, tell};
pub(crate) use view::{Board, View};
