//! One version of an open file's text, and what can be read from it without a proof.

use super::index::Index;
use super::text::Text;
use crate::convert::{Format, Imported, unfinished_world, write_model};
use crate::interchange::{Document, ReadError, ReadOptions};
use crate::world::World;
use gen_lsp_types::{Uri, WorkspaceEdit};
use std::sync::{Arc, Mutex, PoisonError};

/// What the command line says of all files.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub reading: ReadOptions,
    /// The budget of each proof.
    pub steps: u64,
}

pub(super) struct Revision {
    pub uri: Uri,
    pub version: i32,
    pub format: Format,
    pub settings: Settings,
    pub text: Text,
    is_current: Mutex<bool>,
}

impl Revision {
    pub fn new(uri: Uri, version: i32, format: Format, settings: Settings, text: Text) -> Self {
        Self { uri, version, format, settings, text, is_current: Mutex::new(true) }
    }

    pub fn supersede(&self) {
        *self.is_current.lock().unwrap_or_else(PoisonError::into_inner) = false;
    }

    /// It stays current until `tell` is done, so that old news never arrives after new.
    pub fn if_current<T>(&self, tell: impl FnOnce() -> T) -> Option<T> {
        let is_current = self.is_current.lock().unwrap_or_else(PoisonError::into_inner);
        is_current.then(tell)
    }

    pub fn is_superseded(&self) -> bool {
        self.if_current(|| ()).is_none()
    }

    /// Reads this or another text as the file would be read.
    pub fn read(&self, text: &str) -> Result<Imported, ReadError> {
        Imported::read(text, self.format, self.settings.reading)
    }

    /// The world of a text in which the rules may name what is not there.
    pub fn unfinished_world(&self, text: &str) -> Option<Arc<World>> {
        let options = ReadOptions { is_lenient: true, ..self.settings.reading };
        match self.format {
            Format::Interchange => Some(Document::read(text, options).ok()?.world),
            format => unfinished_world(text, format),
        }
    }

    /// What makes the file say what a later version of its document says. `None` if nothing would.
    pub fn edit_to(&self, document: &Document) -> Option<WorkspaceEdit> {
        Some(match self.format {
            Format::Interchange => self.edit_to_text(document.text()),
            Format::Json | Format::Toml => {
                self.edit_to_text(&write_model(document, self.format, Some(self.text.as_str()))?)
            }
            _ => return None,
        })
    }

    pub fn edit_to_text(&self, text: &str) -> WorkspaceEdit {
        WorkspaceEdit {
            changes: Some([(self.uri.clone(), self.text.edits_to(text))].into()),
            ..Default::default()
        }
    }
}

/// A revision with its names looked up.
pub(super) struct Analysis {
    pub revision: Arc<Revision>,
    /// Its own, or else that of the last version which had one.
    pub world: Option<Arc<World>>,
    pub index: Index,
}

impl Analysis {
    pub fn new(revision: Arc<Revision>, last_world: Option<Arc<World>>) -> Self {
        let text = revision.text.as_str();
        let world = revision.unfinished_world(text).or(last_world);
        Self { index: Index::new(text, revision.format, world.as_deref()), world, revision }
    }

    pub fn text(&self) -> &Text {
        &self.revision.text
    }
}
