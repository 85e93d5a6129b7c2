//! The thread that proves things about one file. A newer text stops whatever it is doing.

use super::client::{Client, Refusal};
use super::diagnostics::diagnostic;
use super::fixes::Fixes;
use super::revision::Revision;
use crate::check::{Code, Proofs, Report};
use crate::editor::DEMANDS;
use crate::prove::Budget;
use crate::repl::summary_line;
use crate::world::World;
use foldhash::HashMap;
use gen_lsp_types::Range;
use lsp_server::{ErrorCode, RequestId};
use serde_json::json;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;

/// As much as the main thread has, on which `wend check` proves the same things.
const STACK_BYTES: usize = 8 << 20;
/// How often a search may report its progress before the other findings go ahead. That is two million steps.
const PATIENCE: u64 = 32;

pub(super) struct Checker {
    jobs: Sender<Job>,
    publisher: Publisher,
    /// For each request that is still to be answered, the flag that cancels it.
    waiting: HashMap<RequestId, Weak<AtomicBool>>,
}

#[derive(Default)]
pub(super) struct Latest {
    /// That of the last text which could be read.
    pub world: Option<Arc<World>>,
    pub summary: Option<String>,
}

enum Job {
    Check(Arc<Revision>),
    Fixes { id: RequestId, range: Range, is_cancelled: Arc<AtomicBool> },
}

impl Checker {
    /// The thread ends when this is dropped.
    pub fn start(client: Client) -> Self {
        let ((jobs, queue), publisher) = (channel(), Publisher { client, latest: Arc::default() });
        let mut worker = Worker {
            publisher: publisher.clone(),
            fixes: None,
            proofs: Proofs::default(),
            verdict_told: String::new(),
        };
        let work = move || queue.into_iter().for_each(|job| worker.carry_out(job));
        thread::Builder::new().stack_size(STACK_BYTES).spawn(work).expect("a thread can be had for a file");
        Self { jobs, publisher, waiting: HashMap::default() }
    }

    pub fn check(&self, revision: Arc<Revision>) {
        let _ = self.jobs.send(Job::Check(revision));
    }

    /// They are for the revision that was last given to be checked.
    pub fn ask_for_fixes(&mut self, id: RequestId, range: Range) {
        let is_cancelled = Arc::default();
        self.waiting.retain(|_, flag| flag.strong_count() > 0);
        self.waiting.insert(id.clone(), Arc::downgrade(&is_cancelled));
        let _ = self.jobs.send(Job::Fixes { id, range, is_cancelled });
    }

    pub fn cancel(&self, id: &RequestId) {
        if let Some(is_cancelled) = self.waiting.get(id).and_then(Weak::upgrade) {
            is_cancelled.store(true, Relaxed);
        }
    }

    pub fn latest(&self) -> MutexGuard<'_, Latest> {
        self.publisher.latest()
    }
}

struct Worker {
    publisher: Publisher,
    /// `None` if the last revision was superseded before it was judged.
    fixes: Option<Fixes>,
    proofs: Proofs,
    verdict_told: String,
}

impl Worker {
    fn carry_out(&mut self, job: Job) {
        match job {
            Job::Check(revision) => self.fixes = self.check(revision),
            Job::Fixes { id, range, is_cancelled } => {
                let actions = self.fixes.as_mut().and_then(|fixes| fixes.within(range, &is_cancelled));
                let refusal = || match is_cancelled.load(Relaxed) {
                    true => Refusal(ErrorCode::RequestCanceled, "the request was cancelled".into()),
                    false => Refusal(ErrorCode::ContentModified, "the text has changed".into()),
                };
                self.publisher.client.respond(id, actions.map(|actions| json!(actions)).ok_or_else(refusal));
            }
        }
    }

    fn check(&mut self, revision: Arc<Revision>) -> Option<Fixes> {
        revision.if_current(|| ())?;
        let mut imported = match revision.read(revision.text.as_str()) {
            Ok(imported) => imported,
            Err(error) => {
                let report = error.into();
                self.publisher.publish(&revision, &report, "It cannot be read.".into())?;
                return Some(Fixes::of_slips(revision, report));
            }
        };
        let report = imported.check_again(false, DEMANDS, &mut self.budget(&revision), &mut self.proofs);
        let document = imported.into_document();
        self.publisher.latest().world = Some(document.world.clone());
        let summary = summary_line("", &report).to_string().trim_start_matches(": ").to_owned();
        let verdict = summary.split_once(". ").map_or("", |(_, verdict)| verdict).to_owned();
        self.publisher.publish(&revision, &report, summary)?;
        let client = &self.publisher.client;
        if !client.follows_lenses && report.winnable().is_some() && verdict != self.verdict_told {
            client.show(verdict.clone());
            self.verdict_told = verdict;
        }
        Some(Fixes::new(revision, document, report))
    }

    /// The whole budget, so that the search goes just as that of `wend check` does.
    fn budget(&self, revision: &Arc<Revision>) -> Budget {
        let (publisher, revision, mut reports) = (self.publisher.clone(), revision.clone(), 0_u64);
        Budget::new(revision.settings.steps).with_progress(move |_| {
            reports += 1;
            if reports == PATIENCE {
                publisher.publish_what_needs_no_search(&revision);
            }
            !revision.is_superseded()
        })
    }
}

#[derive(Clone)]
struct Publisher {
    client: Client,
    latest: Arc<Mutex<Latest>>,
}

impl Publisher {
    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn publish_what_needs_no_search(&self, revision: &Revision) -> Option<()> {
        let no_search = &mut Budget::new(0).with_progress(|_| false);
        let mut report = revision.read(revision.text.as_str()).ok()?.check(false, DEMANDS, no_search);
        report.findings.retain(|finding| finding.code != Code::Undecided);
        self.publish(revision, &report, "Proving…".into())
    }

    /// `None` if the revision is no longer current.
    fn publish(&self, revision: &Revision, report: &Report, summary: String) -> Option<()> {
        let diagnostics = report.findings().iter().map(|finding| diagnostic(revision, finding)).collect();
        revision.if_current(|| {
            let before = self.latest().summary.replace(summary.clone());
            self.client.publish(&revision.uri, Some(revision.version), diagnostics);
            if self.client.follows_lenses && before != Some(summary) {
                self.client.refresh_lenses();
            }
        })
    }
}
