//! Findings, made from a document and the proofs about its world. Prints nothing.

mod endings;
mod extras;
mod file;
mod finding;
mod map;
mod proofs;
mod question;
mod remedies;
mod report;
mod rule_wording;
mod rules;
mod sink;
mod verdicts;
mod wording;

pub(crate) use endings::endings_with;
pub use finding::{Finding, Severity};
pub(crate) use proofs::Proofs;
pub(crate) use question::{Question, Reply};
pub(crate) use report::{COUNTED, Forgiveness};
pub use report::{DeadEnds, Report, Verdict};
pub(crate) use wording::Wording;

use crate::game::Game;
use crate::interchange::{Document, ReadOptions};
use crate::prove::{Budget, Prover};
use crate::text::english::count;
pub(crate) use finding::Code;
pub(crate) use remedies::{ItemsByName, likely_remedy};
use report::Counts;
use sink::FindingSink;
pub(crate) use sink::Subject;

/// What a check asks for beyond the usual.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Demands {
    /// The least of each thing in [`COUNTED`].
    pub at_least: Counts,
    /// Findings of one kind past this many are summed up.
    pub most_of_a_kind: usize,
    /// Whether to guess what a remedy with no item was meant to be, which is slow.
    pub wants_guesses: bool,
}

impl Default for Demands {
    fn default() -> Self {
        Self { at_least: Counts::default(), most_of_a_kind: 10, wants_guesses: true }
    }
}

pub(crate) fn check_bytes(
    bytes: Vec<u8>,
    options: ReadOptions,
    demands: Demands,
    budget: &mut Budget,
) -> Report {
    match Document::read(bytes, options) {
        Ok(document) => check_document(&document, options.classic, demands, budget),
        Err(error) => error.into(),
    }
}

pub(crate) fn check_document(
    document: &Document,
    classic: bool,
    demands: Demands,
    budget: &mut Budget,
) -> Report {
    check_again(document, classic, demands, budget, &mut Proofs::default())
}

/// For one version of a world after another. It takes from `proofs` what still holds, and leaves its own there.
pub(crate) fn check_again(
    document: &Document,
    classic: bool,
    demands: Demands,
    budget: &mut Budget,
    proofs: &mut Proofs,
) -> Report {
    let world = &document.world;
    let counts = report::counts(world);
    let whole = if classic { document.with_extras() } else { None };
    let marker = whole.as_ref().and_then(|whole| whole.layout.marker);
    let extras = extras::used_by(whole.as_ref().map_or(world, |whole| &whole.world));
    let mut report = Report { counts: Some(counts), extras, ..Report::default() };
    if world.rooms().len() == 0 {
        return report;
    }
    let mut sink = FindingSink::new(document, demands.most_of_a_kind);
    sink.wants_guesses = demands.wants_guesses;
    for ((noun, has), least) in
        COUNTED.into_iter().zip(counts).zip(demands.at_least).filter(|&((_, has), least)| has < least)
    {
        sink.add(Code::Requirement, Subject::World, || {
            (
                format!("the world has {}, and at least {least} must be there", count(has, noun)),
                format!("add {}", count(least - has, noun)),
            )
        });
    }
    file::numbering(&mut sink);
    if classic {
        file::portability(&mut sink, marker);
    }
    // With a room missing, the map is not the one that the author meant, so nothing is said of it.
    if document.broken_links.is_empty() {
        proofs.turn_to(world, budget);
        let game = Game::new(world.clone());
        let prover = Prover::from_the_start(&game);
        let reachable = prover.connected_rooms();
        let is_cut_off = map::unreachable(&mut sink, &reachable);
        map::odd_exits(&mut sink, &reachable);
        let items_by_name = ItemsByName::new(world);
        remedies::loose(&mut sink, &items_by_name, classic);
        let (winnable, dead_ends) = verdicts::judge(
            &mut sink,
            &game,
            &prover,
            &items_by_name,
            is_cut_off,
            &mut proofs.answers,
            budget,
        );
        (report.winnable, report.dead_ends) = (Some(winnable), dead_ends);
        if world.rules().are_in_use {
            rules::loose_flags(&mut sink);
            let is_in_doubt = winnable == Verdict::Unknown || dead_ends == Some(DeadEnds::Unknown);
            let can_lose = rules::reach(&mut sink, &prover, &mut proofs.answers, budget, is_in_doubt);
            report.forgiveness = Forgiveness::of(dead_ends, can_lose);
        }
        if budget.was_stopped() {
            *proofs = Proofs::default();
        }
    } else {
        file::missing_rooms(&mut sink);
    }
    if let Some(marker) = marker.filter(|_| !report.extras.is_empty()) {
        extras::lost(&mut sink, marker, &report.extras, report.winnable);
    }
    Report { findings: sink.into_findings(), ..report }
}

/// Reads a file that is to be played or solved, for which no room may be missing.
pub(crate) fn read_whole(bytes: impl AsRef<[u8]>, options: ReadOptions) -> Result<Document, Box<Finding>> {
    let document = Document::read(bytes, options).map_err(Finding::from)?;
    first_missing_room(&document).map_or(Ok(document), |finding| Err(finding.into()))
}

pub(crate) fn first_missing_room(document: &Document) -> Option<Finding> {
    let mut sink = FindingSink::new(document, 1);
    file::missing_rooms(&mut sink);
    sink.into_findings().into_iter().next()
}

/// What should be said about how a file was read, even when no check was asked for.
pub(crate) fn doubts(document: &Document) -> Vec<Finding> {
    let mut sink = FindingSink::new(document, 1);
    file::numbering(&mut sink);
    sink.into_findings()
}

/// For a verdict that is proved, when the search for a play that shows it gave out.
pub(crate) fn moves_unknown(budget: &Budget) -> String {
    format!("there is such a play, but its moves were not worked out; {}", more_budget(budget))
}

/// To follow "... is unknown; ".
pub(crate) fn more_budget(budget: &Budget) -> String {
    if budget.was_stopped() {
        return "the search was stopped".into();
    }
    if let Some(cure) = budget.fixed_limit {
        return format!("no budget will help: {cure}");
    }
    format!(
        "allow more work, for example with --budget {}",
        budget.limit().saturating_mul(10).max(Budget::DEFAULT_STEPS)
    )
}
