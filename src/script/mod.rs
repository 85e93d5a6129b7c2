//! Recorded games as tests. A script runs against memory alone, so it can change nothing on disk.

mod coverage;
mod expectation;
mod header;
mod memory;
mod plan;
mod plan_document;
mod plan_scripts;
mod recorder;
mod rehearsal;
mod run;
mod scout;
mod target;
#[cfg(test)]
mod tests;
mod transcript;

pub(crate) use coverage::Coverage;
pub(crate) use header::{Header, Start};
#[cfg(any(test, fuzzing))]
pub(crate) use memory::Memory;
pub(crate) use plan::{TestPlan, plan};
pub(crate) use recorder::Recorder;
pub(crate) use run::run;
pub(crate) use transcript::Transcript;

use crate::text::Line;

pub(crate) const ENDING: &str = "transcript";

/// Why a script fails.
#[derive(Debug)]
pub(crate) struct Fault {
    /// In the script, from 1.
    pub line: usize,
    pub message: String,
    pub detail: Vec<Line>,
}

impl Fault {
    pub fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into(), detail: Vec::new() }
    }
}
