//! `--ending`, which chooses the win of a game whose file does not mark it.

use super::failure::Failure;
use super::source::Source;
use crate::convert::with_win;
use crate::interchange::Document;

#[derive(clap::Args, Default)]
#[group(id = "win")]
pub(super) struct Arguments {
    /// Treat the ending whose name or text has these words as the win
    #[arg(long, value_name = "WORDS")]
    pub ending: Option<String>,
}

impl Arguments {
    pub fn applied_to(&self, document: Document, source: &Source) -> Result<Document, Failure> {
        let Some(words) = &self.ending else { return Ok(document) };
        with_win(&document, words).map_err(|why| Failure::unusable(format!("{}: {why}", source.name())))
    }
}
