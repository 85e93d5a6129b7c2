//! Arena, darts and pizza, as pure state machines. The terminal, the page and a world's challenge share them.
//! Each is plain data, and its luck comes from a seed.

pub(crate) mod arena;
mod challenge;
pub(crate) mod darts;
pub(crate) mod pizza;
mod point;
#[cfg(test)]
mod tests;

pub use challenge::Answer;
pub(crate) use challenge::{ChallengeState, Terms};
pub(crate) use point::Point;
