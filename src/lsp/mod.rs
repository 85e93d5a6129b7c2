//! The language server. It knows only the texts that an editor sends it, and never touches the disk.
//!
//! One thread answers the editor. Each open file has another, which proves things about it.

mod capabilities;
mod checker;
mod client;
mod colours;
mod completion;
mod cursor;
mod diagnostics;
mod fixes;
mod hints;
mod hover;
mod index;
mod navigation;
mod open_file;
mod outline;
mod rename;
mod revision;
mod server;
mod slips;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use revision::Settings;
pub(crate) use server::serve;
