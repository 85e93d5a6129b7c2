//! The world's file: what the editor knows of it, how it differs, and reading it again.

use super::Edit;
use super::encoding::encode;
use super::model_files::is_model_file;
use crate::interchange::{Document, ReadOptions};
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::diff::diff_lines;
use crate::repl::files::{Place, fingerprint};
use crate::repl::findings::finding_lines;
use crate::repl::host::Host;
use crate::repl::opened::{Mode, Opened};
use crate::text::Line;
use encoding_rs::{Encoding, UTF_8};
use serde::Serialize;
use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

pub(super) struct Storage {
    pub file: Option<PathBuf>,
    /// The fingerprint of the file as it was last read or written.
    pub on_disk: Option<u64>,
    /// The encoding that the file is in now.
    pub encoding: &'static Encoding,
    pub saved_text: Arc<String>,
    /// The foreign file that the world came from, until it has been saved.
    pub foreign: Option<PathBuf>,
    pub options: ReadOptions,
    pub has_failed_to_save: bool,
}

/// What stands between the author and a saved world, other than the edits themselves.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum FileTrouble {
    Changed,
    /// A foreign world is to be saved under a name that some file has already.
    Taken,
    Gone,
    Unreadable,
    Unwritable,
}

impl Storage {
    pub fn new(Opened { document, options, file, on_disk, foreign }: &Opened) -> Self {
        Self {
            file: file.clone(),
            on_disk: *on_disk,
            encoding: document.encoding,
            saved_text: document.shared_text(),
            foreign: foreign.as_ref().map(|(file, _)| file.clone()),
            options: *options,
            has_failed_to_save: false,
        }
    }

    pub fn name(&self) -> String {
        self.file.as_ref().map_or("This world".into(), |file| file.display().to_string())
    }

    /// A file whose encoding was named stays in it, so that the same call opens it again.
    pub fn encoding_to_save(&self) -> &'static Encoding {
        if self.options.encoding.is_some() { self.encoding } else { UTF_8 }
    }

    /// The bytes to save, if the encoding can hold the text.
    pub fn bytes_of(&self, document: &Document) -> Result<Vec<u8>, Refusal> {
        encode(document, self.encoding_to_save()).or_else(|lost| {
            refuse(format!(
                "The file is in {}, which cannot hold \"{lost}\". Write it another way, or edit a UTF-8 copy, which `wend convert` makes.",
                self.encoding.name()
            ))
        })
    }

    /// `None` if there is no file.
    fn read(&self, host: &Host) -> Result<Option<Vec<u8>>, Refusal> {
        let Some(file) = self.file.clone() else { return Ok(None) };
        let read = host.files.read(&Place::File(file));
        read.map_err(|error| Line::plain(format!("{} cannot be read: {error}.", self.name())).into())
    }
}

impl Edit {
    pub(super) fn is_unsaved(&self) -> bool {
        self.editor.document().text() != *self.storage.saved_text
    }

    /// Looks at the file, which another program may have changed at any time.
    pub fn file_trouble(&self, host: &Host) -> Option<FileTrouble> {
        self.storage.file.as_ref()?;
        match self.storage.read(host) {
            Err(_) => Some(FileTrouble::Unreadable),
            Ok(Some(_)) if self.storage.foreign.is_some() => Some(FileTrouble::Taken),
            Ok(Some(found)) if fingerprint(&found) != self.began_from() => Some(FileTrouble::Changed),
            _ if self.storage.has_failed_to_save => Some(FileTrouble::Unwritable),
            Ok(None) if self.storage.on_disk.is_some() => Some(FileTrouble::Gone),
            Ok(_) => None,
        }
    }

    /// Takes the file's version. It is an edit like any other, so the one that it replaces can be had back.
    pub(super) fn reload(&mut self, turn: &mut Turn) -> Outcome {
        if turn.host.is_recorded {
            return refuse("A script could not repeat that. Leave, and open the file again.");
        }
        let Some(bytes) = self.storage.read(turn.host)? else {
            return refuse("There is no file to read, so the world stays as it is.");
        };
        let (name, on_disk) = (self.storage.name(), Some(fingerprint(&bytes)));
        let opened = Opened::read(Some(bytes), self.storage.file.clone(), Mode::Edit, self.storage.options)
            .map_err(|why| {
            let mut lines =
                vec![Line::plain(format!("{name} no longer reads, so the world stays as it is."))];
            lines.extend(finding_lines(&name, &why));
            Refusal(lines)
        })?;
        let way_back = if opened.document.text() == self.editor.document().text() {
            ""
        } else {
            " `undo` brings your version back."
        };
        turn.remark(format!("The world is now as its file has it.{way_back}"));
        let before = self.editor.report().clone();
        let file = self.storage.file.take();
        self.storage = Storage { file, on_disk, foreign: None, ..Storage::new(&opened) };
        self.settle_drafts(turn.host);
        self.editor.replace(opened.document, opened.options, &self.label);
        self.editor.here = self.here().map_or(1, |room| self.number(room));
        self.tell_changes(&before, turn);
        Ok(())
    }

    pub(super) fn diff(&mut self, turn: &mut Turn) -> Outcome {
        let stored = self.storage.read(turn.host)?.unwrap_or_default();
        let old = match self.storage.file {
            Some(_) => self.storage.encoding.decode(&stored).0,
            None => self.storage.saved_text.as_str().into(),
        };
        let new = match self.storage.file.as_deref().filter(|file| is_model_file(file)) {
            Some(file) => self.text_as_model(file, Some(&old), true)?.into(),
            None => Cow::from(self.editor.document().text()),
        };
        let lines = diff_lines(&old, &new, |index| index + 1);
        if lines.is_empty() {
            turn.remark("The world is just as its file has it.");
        }
        turn.reply.lines.extend(lines);
        Ok(())
    }
}
