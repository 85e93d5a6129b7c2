//! The page, which shows what the engine says and sends back commands. One handler answers it, whether
//! in a server on loopback or in a published file.

#[cfg(feature = "cli")]
mod assets;
mod confined;
#[cfg(test)]
mod declarations;
mod file;
mod handler;
mod messages;
mod minigame;
mod revision;
#[cfg(feature = "cli")]
mod server;
mod session;
mod workbench;

#[cfg(any(test, target_family = "wasm"))]
pub use file::Engine;
#[cfg(feature = "cli")]
pub(crate) use {
    file::{Publication, html},
    server::Server,
    workbench::Workbench,
};
