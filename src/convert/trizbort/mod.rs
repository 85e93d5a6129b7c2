//! Maps of the Trizbort editor.

mod boxes;
mod exits;
mod limits;
mod objects;
mod online;
mod port;
mod reader;
mod start;
mod writer;
mod xml;

pub(super) use online::online_map_error;
pub(super) use reader::read;
pub(super) use writer::write;

/// A dark room's subtitle names its light after these words.
const LIT_BY: &str = "dark without ";
