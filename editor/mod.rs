//! Edits to a document, their history, and the fixes. Knows no commands and no files.

mod candidates;
mod extra_candidates;
mod fix;
mod names;
mod operations;
mod revision;
mod rule_candidates;
mod rule_operations;
mod successors;
#[cfg(test)]
mod tests;
mod upkeep;

pub(crate) use fix::Fix;
pub(crate) use names::{Referent, range_in, resolve};
pub(crate) use operations::Thing;
pub(crate) use revision::Objection;
pub(crate) use rule_operations::Start;
pub(crate) use upkeep::{entry, entry_mut};

use crate::check::{Demands, Proofs, Report, check_again};
use crate::interchange::{Document, Outline, ReadOptions, Splice, splice};
use crate::prove::Allowance;

/// A world being edited. Its report is always that of its document.
pub(crate) struct Editor {
    document: Document,
    report: Report,
    proofs: Proofs,
    /// The number of the room that the author stands in. It means nothing while there are no rooms.
    pub here: i32,
    options: ReadOptions,
    budget: Allowance,
    done: Vec<Revision>,
    undone: Vec<Revision>,
    edits_made: u64,
}

/// The document as one edit left it. No other edit gives the same version, whatever is undone.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Version(u64);

/// What it takes to get back to another version.
struct Revision {
    splices: Vec<Splice>,
    here: i32,
    options: ReadOptions,
    label: String,
    /// The one that the edit made.
    version: Version,
}

/// An edit worked out but not yet made.
pub(crate) struct Proposal(crate::interchange::Rewritten);

impl Proposal {
    pub fn document(&self) -> &Document {
        &self.0.document
    }

    pub fn writes_numbers(&self) -> bool {
        self.0.wrote_numbers
    }
}

impl Editor {
    pub fn new(document: Document, options: ReadOptions, budget: Allowance) -> Self {
        let mut proofs = Proofs::default();
        let report = quick_check(&document, DEMANDS, budget, &mut proofs);
        Self { proofs, ..Self::with_report(document, report, options, budget) }
    }

    /// For a document that has been checked already, with these [`DEMANDS`].
    pub fn with_report(document: Document, report: Report, options: ReadOptions, budget: Allowance) -> Self {
        let here = document.world.rooms().next().map_or(1, |start| document.world.number(start) as i32);
        let (proofs, done, undone) = Default::default();
        Self { report, proofs, document, here, options, budget, done, undone, edits_made: 0 }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Proves again with the whole budget, where an edit gets only a part of it.
    pub fn check_fully(&mut self) {
        self.report =
            check_again(&self.document, false, DEMANDS, &mut self.budget.budget(), &mut self.proofs);
    }

    /// Works out the edit that turns `old`, the document's own outline, into `new`.
    /// New names and numbers carry into the rules.
    pub fn propose(&self, old: &Outline, new: &Outline) -> Result<Proposal, Objection> {
        self.document.revise(old, new, false).map(Proposal)
    }

    /// `label` is what undo will call it, and `here` is where the author stands afterwards.
    pub fn commit(&mut self, Proposal(rewritten): Proposal, here: i32, label: &str) {
        if rewritten.document.text() != self.document.text() {
            self.remember(rewritten.inverse, label);
            self.install(rewritten.document, ReadOptions::default());
        }
        self.here = here;
    }

    /// Puts another document in the place of this one, as an edit that can be undone.
    pub fn replace(&mut self, document: Document, options: ReadOptions, label: &str) {
        if document.text() != self.document.text() {
            self.remember(self.way_back_from(document.text()), label);
        }
        self.install(document, options);
    }

    /// Proposes a whole new text, such as a recovered one. `None` if it cannot be read.
    pub fn propose_text(&self, text: String) -> Option<Proposal> {
        let inverse = self.way_back_from(&text);
        let document = self.document.with_text(text, ReadOptions::default()).ok()?;
        Some(Proposal(crate::interchange::Rewritten { document, inverse, wrote_numbers: false }))
    }

    pub fn version(&self) -> Version {
        self.done.last().map_or(Version::default(), |revision| revision.version)
    }

    /// Whether the document is that version, or was edited from it.
    pub fn comes_from(&self, version: Version) -> bool {
        version == Version::default() || self.done.iter().any(|revision| revision.version == version)
    }

    /// Returns the label of what was undone.
    pub fn undo(&mut self) -> Option<String> {
        let revision = self.done.pop()?;
        let (label, inverse) = self.revise(revision);
        self.undone.push(inverse);
        Some(label)
    }

    pub fn redo(&mut self) -> Option<String> {
        let revision = self.undone.pop()?;
        let (label, inverse) = self.revise(revision);
        self.done.push(inverse);
        Some(label)
    }

    fn way_back_from(&self, new_text: &str) -> Vec<Splice> {
        vec![Splice { range: 0..new_text.len(), text: self.document.text().to_owned() }]
    }

    fn remember(&mut self, inverse: Vec<Splice>, label: &str) {
        self.edits_made += 1;
        self.done.push(Revision {
            splices: inverse,
            here: self.here,
            options: self.options,
            label: label.to_owned(),
            version: Version(self.edits_made),
        });
        self.undone.clear();
    }

    fn revise(
        &mut self,
        Revision { splices, here, options, label, version }: Revision,
    ) -> (String, Revision) {
        let (text, splices) = splice(self.document.text(), &splices);
        let inverse = Revision {
            splices,
            here: std::mem::replace(&mut self.here, here),
            options: self.options,
            label: label.clone(),
            version,
        };
        self.install(self.document.with_text(text, options).expect("the same text was read before"), options);
        (label, inverse)
    }

    fn install(&mut self, document: Document, options: ReadOptions) {
        (self.report, self.options) =
            (quick_check(&document, DEMANDS, self.budget, &mut self.proofs), options);
        self.document = document;
    }
}

/// Enough findings of a kind that what an edit changed is among them.
pub(crate) const DEMANDS: Demands = Demands { at_least: [0; 5], most_of_a_kind: 200, wants_guesses: true };

fn quick_check(document: &Document, demands: Demands, budget: Allowance, proofs: &mut Proofs) -> Report {
    let (world, extras) = (&document.world, document.world.extras());
    // Rules, patrols and things that are spent can call for the slower search.
    let is_plain = !world.rules().are_in_use && extras.patrols.is_empty() && extras.items.is_empty();
    let base = if is_plain { 1_000_000 } else { 30_000_000 };
    let steps = base + 100 * world.rooms().len() as u64;
    check_again(document, false, demands, &mut budget.at_most(steps).budget(), proofs)
}
