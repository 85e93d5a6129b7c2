//! How one student's hand-in did.

use super::Search;
use super::recognition::likely_descriptions;
use super::resemblance::Profile;
use super::search::{Found, WorldFile};
use crate::check::{Demands, Finding, Report, Severity};
use crate::convert::Imported;
use crate::interchange::ReadOptions;
use crate::prove::Budget;
use crate::world::World;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Passed,
    Failed,
    NoWorld,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Passed, Self::Failed, Self::NoWorld];

    /// The names are stable: CSV and JSON show them.
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NoWorld => "no-world",
        }
    }
}

pub(crate) struct Mark {
    pub student: String,
    pub outcome: Outcome,
    /// The world's path within the class. A zip counts as a folder.
    pub file: Option<String>,
    /// Why it did not pass.
    pub reason: Option<String>,
    /// What else the teacher should know: files that were not read, and worlds that were not marked.
    pub notes: Vec<String>,
    pub report: Report,
    pub world: Option<Arc<World>>,
    pub profile: Profile,
}

impl Mark {
    pub fn new(
        student: String,
        search: Search,
        reading: ReadOptions,
        demands: Demands,
        budget: &mut Budget,
    ) -> Self {
        let Found { world, notes } = search.finish();
        let unmarked = Self {
            student,
            outcome: Outcome::NoWorld,
            file: None,
            reason: None,
            notes,
            report: Report::default(),
            world: None,
            profile: Profile::default(),
        };
        let WorldFile { path, bytes, format, world, .. } = match world {
            Ok(file) => file,
            Err(why) => return Self { reason: Some(why), ..unmarked },
        };
        let profile = match &world {
            Some(world) => Profile::of_world(world),
            None => Profile::of_descriptions(likely_descriptions(&reading.lossy_text(&bytes))),
        };
        let report = Imported::read(bytes, format, reading)
            .map_or_else(Report::from, |mut imported| imported.check(reading.classic, demands, budget));
        let error = report.findings().iter().find(|finding| finding.severity() == Severity::Error);
        let reason = error.map(Finding::line_and_message);
        let outcome = if reason.is_some() { Outcome::Failed } else { Outcome::Passed };
        Self { outcome, file: Some(path), reason, report, world, profile, ..unmarked }
    }
}
