//! A file that the editor has open, from one version to the next.

use super::checker::Checker;
use super::client::Client;
use super::revision::{Analysis, Revision, Settings};
use super::text::Text;
use crate::convert::{Format, resembles_a_world};
use gen_lsp_types::{CodeLens, Command, Range, TextDocumentContentChangeEvent as Change, TextDocumentItem};
use lsp_server::RequestId;
use std::path::Path;
use std::sync::Arc;

pub(super) struct OpenFile {
    revision: Arc<Revision>,
    /// Made when it is first needed.
    analysis: Option<Analysis>,
    client: Client,
    /// `None` until the text has looked like a world, since an editor sends its other files of the kind too.
    checker: Option<Checker>,
}

impl OpenFile {
    pub fn new(
        TextDocumentItem { uri, language_id, version, text }: TextDocumentItem,
        settings: Settings,
        client: &Client,
    ) -> Self {
        let (path, language) = (Path::new(&uri.0), String::from(language_id));
        // A file that was never saved has a language, but no ending.
        let by_language = Format::named(&language).filter(|_| path.extension().is_none());
        let format = by_language.unwrap_or(Format::of_world(path));
        let revision = Arc::new(Revision::new(uri, version, format, settings, Text::new(text)));
        let checker = (language == "wend").then(|| Checker::start(client.clone()));
        let mut file = Self { revision, analysis: None, client: client.clone(), checker };
        file.check();
        file
    }

    pub fn is_a_world(&self) -> bool {
        self.checker.is_some()
    }

    pub fn change(&mut self, version: i32, changes: Vec<Change>) {
        let (old, mut text) = (&self.revision, None);
        for change in changes {
            text = Some(match change {
                Change::TextDocumentContentChangeWholeDocument(whole) => Text::new(whole.text),
                Change::TextDocumentContentChangePartial(part) => {
                    text.as_ref().unwrap_or(&old.text).with(part.range, &part.text)
                }
            });
        }
        let Some(text) = text else { return };
        old.supersede();
        self.revision = Arc::new(Revision::new(old.uri.clone(), version, old.format, old.settings, text));
        self.analysis = None;
        self.check();
    }

    pub fn analysis(&mut self) -> &Analysis {
        self.analysis.get_or_insert_with(|| {
            let last_world = self.checker.as_ref().and_then(|checker| checker.latest().world.clone());
            Analysis::new(self.revision.clone(), last_world)
        })
    }

    /// The counts and the verdicts, to stand above the first line.
    pub fn lenses(&self) -> Vec<CodeLens> {
        let summary = self.checker.as_ref().and_then(|checker| checker.latest().summary.clone());
        let lens =
            |title| CodeLens { command: Some(Command { title, ..Default::default() }), ..Default::default() };
        summary.map(lens).into_iter().collect()
    }

    pub fn ask_for_fixes(&mut self, id: RequestId, range: Range) {
        if let Some(checker) = &mut self.checker {
            checker.ask_for_fixes(id, range);
        }
    }

    pub fn cancel(&self, id: &RequestId) {
        self.checker.iter().for_each(|checker| checker.cancel(id));
    }

    fn check(&mut self) {
        let Revision { text, format, settings, .. } = &*self.revision;
        let is_blank = text.as_str().trim().is_empty();
        if self.checker.is_none()
            && !is_blank
            && resembles_a_world(text.as_str().as_bytes(), *format, settings.reading)
        {
            self.checker = Some(Checker::start(self.client.clone()));
        }
        self.checker.iter().for_each(|checker| checker.check(self.revision.clone()));
    }
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        self.revision.supersede();
    }
}
