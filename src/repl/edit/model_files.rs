//! Saving the world as TOML or JSON.

use super::Edit;
use crate::convert::{Format, Imported, write_model};
use crate::interchange::ReadOptions;
use crate::repl::command::{Refusal, Turn, refuse};
use crate::repl::files::Place;
use encoding_rs::UTF_8;
use std::path::Path;

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn is_model_file(file: &Path) -> bool {
    matches!(Format::of_world(file), Format::Toml | Format::Json)
}

impl Edit {
    /// The world's own file is changed only where it must be. Any other is written afresh.
    pub(super) fn bytes_as_model(&self, file: &Path, insists: bool, turn: &Turn) -> Result<Vec<u8>, Refusal> {
        self.here()?;
        let is_own = self.is_own(file, turn) || self.is_origin(file, turn);
        let stored = is_own.then(|| turn.host.files.read(&Place::File(file.to_owned())).ok()?).flatten();
        let earlier = stored.as_ref().map(|bytes| UTF_8.decode(bytes).0);
        let has_mark = stored.as_ref().is_some_and(|bytes| bytes.starts_with(BYTE_ORDER_MARK.as_bytes()));
        let text = self.text_as_model(file, earlier.as_deref(), insists)?;
        Ok([if has_mark { BYTE_ORDER_MARK } else { "" }, &text].concat().into_bytes())
    }

    /// If the author `insists`, an `earlier` text that cannot be brought up to date is given up.
    pub(super) fn text_as_model(
        &self,
        file: &Path,
        earlier: Option<&str>,
        insists: bool,
    ) -> Result<String, Refusal> {
        let (document, format) = (self.editor.document(), Format::of_world(file));
        if let Some(text) = earlier.and_then(|earlier| write_model(document, format, Some(earlier))) {
            return Ok(text);
        }
        match write_model(document, format, None) {
            None => refuse(format!(
                "As {format}, this world would not read back the same. Save it as a .txt file."
            )),
            Some(text) if insists || earlier.is_none() => Ok(text),
            Some(_) => refuse(format!(
                "These edits cannot be fitted into {} as it now stands. `save!` writes it afresh, without its comments, and `save` with another name keeps both.",
                file.display()
            )),
        }
    }

    /// Whether this is the TOML or JSON file that was opened, while the world has not been saved yet.
    pub(super) fn is_origin(&self, file: &Path, turn: &Turn) -> bool {
        let files = &turn.host.files;
        self.storage.foreign.as_ref().is_some_and(|origin| files.real_path(origin) == files.real_path(file))
    }

    /// Whether that file still holds the world that the edits began from.
    pub(super) fn is_as_opened(&self, file: &Path, bytes: &[u8]) -> bool {
        Imported::read(bytes, Format::of_world(file), ReadOptions::default())
            .is_ok_and(|imported| imported.into_document().text() == *self.storage.saved_text)
    }
}
