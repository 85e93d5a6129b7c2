//! The published file: the page, the engine as WebAssembly, and a world, all in one.
//!
//! `engine.wasm.gz` and `notices.txt` are made by `engine/build`.

#[cfg(any(test, target_family = "wasm"))]
mod engine;
#[cfg(feature = "cli")]
mod html;
mod publication;
#[cfg(any(test, target_family = "wasm"))]
mod shelf;
#[cfg(any(test, target_family = "wasm"))]
mod store;
#[cfg(test)]
mod tests;

#[cfg(any(test, target_family = "wasm"))]
pub use engine::Engine;
#[cfg(feature = "cli")]
pub(crate) use html::html;
pub(crate) use publication::Publication;
