//! Fixes: candidates that have been tried on a copy and proved to work.

use super::candidates::{Candidate, Change, candidates};
use super::{DEMANDS, Editor, Proposal, quick_check};
use crate::check::{Code, Demands, Finding, Proofs, Report, Severity, Verdict};
use crate::interchange::{Document, Rewritten};

/// Mends its finding, and leaves no error that was not there before.
pub(crate) struct Fix {
    pub finding: Finding,
    /// What the report will be.
    pub report: Report,
    /// Mending one error can bring another to light. Then a fix has several steps.
    steps: Vec<Candidate>,
}

impl Fix {
    pub fn words(&self) -> String {
        self.steps.iter().map(|step| step.words.as_str()).collect::<Vec<_>>().join("; then ")
    }
}

const MOST_FINDINGS: usize = 5;
const MOST_FOR_A_FINDING: usize = 3;
const MOST_STEPS: usize = 6;

impl Editor {
    /// The best first. Notes get fixes only when nothing worse has one. If stopped, it may lack some.
    /// `on_proved` sees each as soon as it is proved, though a better one may yet take its place.
    pub fn fixes(&self, mut on_proved: impl FnMut(&Fix)) -> Vec<Fix> {
        let mut workshop = Workshop::new(self);
        let mut fixes: Vec<Fix> = Vec::new();
        let mut findings_mended = 0;
        for finding in self.report.findings().iter().filter(|finding| !finding.is_summary) {
            let is_mere_note = finding.severity() == Severity::Note
                && fixes.first().is_some_and(|fix| fix.finding.severity() != Severity::Note);
            if findings_mended == MOST_FINDINGS || is_mere_note || workshop.trials_left == 0 {
                break;
            }
            let found = workshop.best_for(finding, &mut on_proved);
            findings_mended += usize::from(!found.is_empty());
            fixes.extend(found);
        }
        fixes.sort_by_key(|fix| (fix.finding.severity(), rank(fix)));
        fixes
    }

    /// The same, for one finding of the report.
    pub fn fixes_for(&self, finding: &Finding) -> Vec<Fix> {
        Workshop::new(self).best_for(finding, |_| {})
    }

    pub fn propose_fix(&self, fix: &Fix) -> Option<Proposal> {
        changed(&self.document, &fix.steps).map(Proposal)
    }
}

fn rank(fix: &Fix) -> impl Ord + use<> {
    let (errors, cannot_be_won, warnings, _) = badness(&fix.report);
    (errors, cannot_be_won, warnings, fix.steps.len())
}

fn badness(report: &Report) -> (usize, bool, usize, usize) {
    (
        report.count(Severity::Error),
        report.winnable() != Some(Verdict::Yes),
        report.count(Severity::Warning),
        report.count(Severity::Note),
    )
}

fn changed(document: &Document, steps: &[Candidate]) -> Option<Rewritten> {
    let changes = || steps.iter().flat_map(|step| &step.changes);
    let old = document.outline();
    let mut new = old.clone();
    changes().for_each(|change| change.apply(&mut new));
    new.tidy_extras();
    document.revise(&old, &new, changes().any(|change| *change == Change::WriteNumbers)).ok()
}

struct Workshop<'a> {
    editor: &'a Editor,
    trials_left: usize,
    /// Lists the errors that the editor's report only sums up. A fix brings one of those into view, and it is not new.
    unabridged: Option<Report>,
}

impl<'a> Workshop<'a> {
    /// Each trial proves the whole world, so a large one gets fewer.
    fn new(editor: &'a Editor) -> Self {
        let trials_left = (20_000_000 / editor.document.text().len().max(1)).clamp(4, 500);
        let sums_up = |finding: &Finding| finding.is_summary && finding.severity() == Severity::Error;
        let unabridged = editor.report.findings().iter().any(sums_up).then(|| {
            let demands =
                Demands { most_of_a_kind: 10 * DEMANDS.most_of_a_kind, wants_guesses: false, ..DEMANDS };
            quick_check(&editor.document, demands, editor.budget, &mut Proofs::default())
        });
        Self { editor, trials_left, unabridged }
    }

    fn best_for(&mut self, finding: &Finding, on_proved: impl FnMut(&Fix)) -> Vec<Fix> {
        let candidates = candidates(&self.editor.document, finding).into_iter();
        let mut found = Vec::from_iter(
            candidates.filter_map(|candidate| self.prove(finding, candidate)).inspect(on_proved),
        );
        found.sort_by_key(rank);
        found.truncate(MOST_FOR_A_FINDING);
        found
    }

    fn prove(&mut self, finding: &Finding, first: Candidate) -> Option<Fix> {
        let (mut document, mut report) = self.mend(&self.editor.document, finding, &first)?;
        let mut steps = vec![first];
        while let Some(error) = self.first_new_error(&report, finding) {
            if steps.len() == MOST_STEPS {
                return None;
            }
            let tried = candidates(&document, error)
                .into_iter()
                .filter_map(|step| Some((self.mend(&document, error, &step)?, step)));
            let (better, step) = tried.min_by_key(|((_, report), _)| badness(report))?;
            (document, report) = better;
            steps.push(step);
        }
        (!report.has_like(finding)).then(|| Fix { finding: finding.clone(), report, steps })
    }

    /// A verdict that has become unknown is no objection to a fix, unless only a verdict can show that it worked.
    fn first_new_error<'r>(&self, report: &'r Report, mended: &Finding) -> Option<&'r Finding> {
        let is_mere_doubt = |it: &Finding| it.code == Code::Undecided && report.has_looked_for(mended.code);
        report.findings().iter().find(|finding| self.is_a_new_error(finding) && !is_mere_doubt(finding))
    }

    fn is_a_new_error(&self, finding: &Finding) -> bool {
        let before = self.unabridged.as_ref().unwrap_or(&self.editor.report);
        if finding.severity() != Severity::Error {
            return false;
        }
        if !finding.is_summary {
            return !before.has_error_like(finding);
        }
        let is_alike = |other: &&Finding| other.code == finding.code && other.severity() == Severity::Error;
        let had: usize = before.findings().iter().filter(is_alike).map(|other| other.weight).sum();
        DEMANDS.most_of_a_kind + finding.weight > had
    }

    /// The result of one step, if the finding is gone from it.
    fn mend(
        &mut self,
        document: &Document,
        finding: &Finding,
        step: &Candidate,
    ) -> Option<(Document, Report)> {
        let is_wanted = || !self.editor.budget.is_stopped();
        self.trials_left = self.trials_left.checked_sub(1).filter(|_| is_wanted())?;
        let document = changed(document, std::slice::from_ref(step))?.document;
        let demands = Demands { wants_guesses: false, ..DEMANDS };
        let report = quick_check(&document, demands, self.editor.budget, &mut Proofs::default());
        (!report.has_like(finding) && is_wanted()).then_some((document, report))
    }
}

#[test]
fn a_search_that_is_stopped_proves_no_fix() {
    use crate::prove::{Allowance, Watcher};
    let broken = include_str!("../worlds/starter.txt").replacen("a rubber ball", "a rubber bell", 1);
    let fixes = |wants_stop| {
        let budget = Allowance { steps: 1_000_000, watcher: Some(Watcher { on_progress: drop, wants_stop }) };
        Editor::new(crate::testing::document(&broken), Default::default(), budget).fixes(|_| {}).len()
    };
    assert!(fixes(|| false) > 0 && fixes(|| true) == 0);
}

#[test]
fn one_of_hundreds_of_errors_can_be_fixed() {
    let rooms =
        (1..=210).map(|room| format!("{room}\nA cell.\n{}\n{}\n-1\n-1\n0\n", room + 1_000, room % 210 + 1));
    let document = crate::testing::document(&format!("210\n{}", String::from_iter(rooms)));
    let editor = Editor::new(
        document,
        Default::default(),
        crate::prove::Allowance { steps: 1_000_000, watcher: None },
    );
    let fixes = editor.fixes_for(&editor.report.findings()[0]);
    assert!(fixes.iter().any(|fix| fix.report.count(Severity::Error) == 209));
}
