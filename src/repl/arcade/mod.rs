//! The three small games in words and pictures. No picture depends on colour.

pub(crate) mod arena;
pub(crate) mod challenge;
pub(crate) mod darts;
pub(crate) mod pizza;
