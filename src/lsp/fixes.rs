//! Proved fixes, as code actions.

use super::diagnostics::diagnostic;
use super::revision::Revision;
use super::slips;
use crate::check::{Finding, Report};
use crate::editor::Editor;
use crate::interchange::Document;
use crate::prove::{Allowance, Watcher};
use crate::text::english::capitalized;
use crate::text::printable;
use foldhash::HashMap;
use gen_lsp_types::{CodeAction, CodeActionKind, Range, WorkspaceEdit};
use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Each takes many proofs, and a request can be for the whole file.
const MOST_FINDINGS: usize = 10;

thread_local! {
    /// The request that this thread is answering. A [`Watcher`] holds no data of its own.
    static REQUEST: RefCell<Option<(Arc<Revision>, Arc<AtomicBool>)>> = const { RefCell::new(None) };
}

fn is_unwanted() -> bool {
    let is_over = |(revision, is_cancelled): &(Arc<Revision>, Arc<AtomicBool>)| {
        revision.is_superseded() || is_cancelled.load(Relaxed)
    };
    REQUEST.with_borrow(|request| request.as_ref().is_some_and(is_over))
}

/// Those of one revision. Each is looked for when it is first asked for.
pub(super) struct Fixes {
    revision: Arc<Revision>,
    report: Report,
    /// `None` if the text cannot be read.
    editor: Option<Editor>,
    /// By the place of their finding in the report.
    found: HashMap<usize, Vec<CodeAction>>,
}

impl Fixes {
    pub fn new(revision: Arc<Revision>, document: Document, report: Report) -> Self {
        let watcher = Some(Watcher { on_progress: drop, wants_stop: is_unwanted });
        let budget = Allowance { steps: revision.settings.steps, watcher };
        let editor = Editor::with_report(document, report.clone(), revision.settings.reading, budget);
        Self { editor: Some(editor), ..Self::of_slips(revision, report) }
    }

    /// For a text that cannot be read.
    pub fn of_slips(revision: Arc<Revision>, report: Report) -> Self {
        Self { revision, report, editor: None, found: HashMap::default() }
    }

    /// For the findings on these lines. `None` if the text changed, or the request was cancelled.
    pub fn within(&mut self, range: Range, is_cancelled: &Arc<AtomicBool>) -> Option<Vec<CodeAction>> {
        REQUEST.set(Some((self.revision.clone(), is_cancelled.clone())));
        let lines = range.start.line as usize + 1..=range.end.line as usize + 1;
        let findings = self.report.findings().iter().enumerate();
        let mut all: Vec<CodeAction> = Vec::new();
        for (place, finding) in
            findings.filter(|(_, it)| lines.contains(&it.line()) && !it.is_summary).take(MOST_FINDINGS)
        {
            if !self.found.contains_key(&place) {
                let actions = self.actions(finding);
                // A search that was stopped may have missed some.
                self.found.insert(place, Some(actions).filter(|_| !is_unwanted())?);
            }
            for action in &self.found[&place] {
                if all.iter().all(|other| other.title != action.title || other.edit != action.edit) {
                    all.push(action.clone());
                }
            }
        }
        Some(all).filter(|_| !is_unwanted())
    }

    /// The best first.
    fn actions(&self, finding: &Finding) -> Vec<CodeAction> {
        let edits: Vec<(String, WorkspaceEdit)> = match &self.editor {
            None => slips::cure(&self.revision, &self.report, finding).into_iter().collect(),
            Some(editor) => {
                let edit = |fix| Some(self.revision.edit_to(editor.propose_fix(fix)?.document())).flatten();
                let fixes = editor.fixes_for(finding);
                fixes.iter().filter_map(|fix| Some((fix.words(), edit(fix)?))).collect()
            }
        };
        let action = |(rank, (words, edit)): (usize, (String, _))| CodeAction {
            title: capitalized(&printable(&words)),
            kind: Some(CodeActionKind::QuickFix),
            diagnostics: Some(vec![diagnostic(&self.revision, finding)]),
            is_preferred: Some(rank == 0),
            edit: Some(edit),
            ..Default::default()
        };
        edits.into_iter().enumerate().map(action).collect()
    }
}
