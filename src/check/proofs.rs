//! What the prover has answered about a world, kept so that an edit to its prose proves nothing again.
//!
//! The answers speak in ids. Findings are worded from them anew each time, so they quote the text as it now is.

use super::sink::{FindingSink, Subject};
use super::{Code, Severity};
use crate::game::Action;
use crate::prove::{Budget, BudgetExhausted, DeadEnd, Reason, Shortfall, Sightings, Winnable};
use crate::world::{ObstacleId, RuleId, World};
use foldhash::HashMap;
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Proofs {
    /// The world that they are about, and the steps that were allowed for them.
    basis: Option<(Arc<World>, u64)>,
    pub(super) answers: Answers,
}

/// Each is filled in when it is first asked for.
#[derive(Default)]
pub(super) struct Answers {
    pub winnable: Option<(Winnable, Doubt)>,
    pub blame: Option<Blame>,
    pub dead_ends: Option<Result<Vec<DeadEnd>, Doubt>>,
    pub bypassed: Option<Vec<ObstacleId>>,
    pub sightings: Option<Result<Sightings, Doubt>>,
    pub shortfalls: HashMap<RuleId, Option<Shortfall>>,
    /// For a claim, by its index, the play that breaks it.
    pub breaches: HashMap<usize, Result<Option<Vec<Action>>, Doubt>>,
}

/// Why a world cannot be won in which some remedies are missing.
pub(super) struct Blame {
    /// Whether there is more to it than those, and what, if that is known.
    pub has_other_cause: bool,
    pub other_cause: Option<Reason>,
    /// The obstacles, of those that lack a remedy, that bar the win. They are sorted.
    pub barring: Vec<ObstacleId>,
}

/// Why a search gave no answer.
pub(super) struct Doubt {
    why: &'static str,
    help: String,
}

impl Proofs {
    /// Forgets the answers unless they hold of this world too, and had at least this budget.
    pub(super) fn turn_to(&mut self, world: &Arc<World>, budget: &Budget) {
        match &mut self.basis {
            Some((known, steps)) if *steps >= budget.limit() && known.differs_only_in_prose(world) => {
                for guard in world.obstacles() {
                    let [new, old] = [world, &*known].map(|world| world.obstacle(guard).challenge.as_ref());
                    new.zip(old).into_iter().for_each(|(new, old)| new.learn_from(old));
                }
                *known = Arc::clone(world);
            }
            _ => *self = Self { basis: Some((Arc::clone(world), budget.limit())), ..Self::default() },
        }
    }
}

impl Doubt {
    /// To be called just after the search.
    pub fn of(budget: &Budget) -> Self {
        let (why, help) = match budget.fixed_limit {
            _ if budget.was_stopped() => ("was stopped", "check again, and let it finish".into()),
            Some(_) => ("met a fixed limit", super::more_budget(budget)),
            None => ("ran out of budget", super::more_budget(budget)),
        };
        Self { why, help }
    }

    pub fn unless<T>(answer: Result<T, BudgetExhausted>, budget: &Budget) -> Result<T, Self> {
        answer.map_err(|BudgetExhausted| Self::of(budget))
    }

    pub fn report(&self, sink: &mut FindingSink, severity: Severity, question: &str) {
        sink.add_as(severity, Code::Undecided, Subject::World, || {
            (format!("the search {} before it could tell {question}", self.why), &self.help)
        });
    }
}
