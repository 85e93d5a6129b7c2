//! A limit on search, counted in work rather than time, so that a verdict is the same everywhere.

use std::fmt;

/// How much searching may be done before the answer is "unknown". What one call spends is gone for the next.
pub struct Budget {
    limit: u64,
    used: u64,
    next_report: u64,
    /// What to simplify, if the search met a limit that no budget lifts.
    pub(crate) fixed_limit: Option<&'static str>,
    was_stopped: bool,
    on_progress: Option<Box<dyn FnMut(u64) -> bool + Send>>,
}

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BudgetExhausted;

impl Budget {
    pub(crate) const DEFAULT_STEPS: u64 = 200_000_000;
    const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

    /// A step is about one look at one exit.
    pub fn new(steps: u64) -> Self {
        Self {
            limit: steps,
            used: 0,
            next_report: Self::STEPS_BETWEEN_REPORTS,
            on_progress: None,
            fixed_limit: None,
            was_stopped: false,
        }
    }

    /// Calls `on_progress` now and then with the steps used. The search stops if it returns `false`.
    pub fn with_progress(self, on_progress: impl FnMut(u64) -> bool + Send + 'static) -> Self {
        Self { on_progress: Some(Box::new(on_progress)), ..self }
    }

    pub(crate) fn limit(&self) -> u64 {
        self.limit
    }

    pub(crate) fn left(&self) -> u64 {
        if self.was_stopped { 0 } else { self.limit.saturating_sub(self.used) }
    }

    pub(crate) fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    pub(crate) fn give_up(&mut self, cure: &'static str) -> BudgetExhausted {
        self.fixed_limit = Some(cure);
        BudgetExhausted
    }

    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), BudgetExhausted> {
        self.used = self.used.saturating_add(steps as u64);
        if self.used >= self.next_report && !self.was_stopped {
            self.next_report = self.used.saturating_add(Self::STEPS_BETWEEN_REPORTS);
            self.was_stopped = self.on_progress.as_mut().is_some_and(|report| !report(self.used));
        }
        if self.used > self.limit || self.was_stopped { Err(BudgetExhausted) } else { Ok(()) }
    }

    /// Runs work that is owed whatever is left, on steps of its own: the default number, or the limit if that is more.
    pub(crate) fn free_of_charge<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (limit, used) = (self.limit, self.used);
        (self.limit, self.used, self.next_report) = (limit.max(Self::DEFAULT_STEPS), 0, 0);
        let result = work(self);
        (self.limit, self.used, self.next_report) = (limit, used, used);
        result
    }

    /// Runs work that is welcome but not needed, on at most `steps` of what is left.
    pub(crate) fn at_most<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.limit;
        self.limit = whole.min(self.used.saturating_add(steps));
        let result = work(self);
        self.limit = whole;
        result
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("limit", &self.limit).field("used", &self.used).finish_non_exhaustive()
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::DEFAULT_STEPS)
    }
}

/// What each of many searches may spend, and who is watching them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    pub steps: u64,
    pub watcher: Option<Watcher>,
}

/// Someone who waits for a search, and may tire of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Watcher {
    /// Is told what share of its budget the search has spent.
    pub on_progress: fn(f64),
    pub wants_stop: fn() -> bool,
}

impl Allowance {
    pub fn budget(self) -> Budget {
        let budget = Budget::new(self.steps);
        let Some(watcher) = self.watcher else { return budget };
        budget.with_progress(move |used| {
            (watcher.on_progress)(used.min(self.steps) as f64 / self.steps.max(1) as f64);
            !(watcher.wants_stop)()
        })
    }

    pub fn at_most(self, steps: u64) -> Self {
        Self { steps: steps.min(self.steps), ..self }
    }

    pub fn is_stopped(self) -> bool {
        self.watcher.is_some_and(|watcher| (watcher.wants_stop)())
    }
}

impl From<u64> for Allowance {
    fn from(steps: u64) -> Self {
        Self { steps, watcher: None }
    }
}

#[test]
fn a_stop_outlasts_the_optional_work_in_which_it_came() {
    let mut budget = Budget::default().with_progress(|used| used > 200_000);
    assert_eq!(budget.at_most(1_000_000, |budget| budget.spend(100_000)), Err(BudgetExhausted));
    assert_eq!(
        (budget.spend(1_000_000), budget.left(), budget.was_stopped()),
        (Err(BudgetExhausted), 0, true)
    );
}

#[test]
fn the_callback_can_stop_the_search() {
    let mut budget = Budget::default().with_progress(|used| used < 3_000_000);
    let spent = (0..100).take_while(|_| budget.spend(100_000).is_ok()).count();
    assert_eq!(spent, 29);
}

#[test]
fn the_last_step_can_be_spent_and_side_work_has_limits_of_its_own() {
    let mut budget = Budget::new(10);
    assert_eq!(
        budget.at_most(3, |budget| [budget.spend(3), budget.spend(1)]),
        [Ok(()), Err(BudgetExhausted)]
    );
    assert_eq!(budget.at_most(100, |budget| budget.left()), 6);
    assert_eq!(budget.free_of_charge(|budget| budget.spend(100)), Ok(()));
    assert_eq!([budget.spend(6), budget.spend(1)], [Ok(()), Err(BudgetExhausted)]);
    assert!(!budget.was_stopped());
}

#[test]
fn a_watcher_is_told_the_share_spent_now_and_then() {
    thread_local!(static SHARES: std::cell::RefCell<Vec<f64>> = const { std::cell::RefCell::new(Vec::new()) });
    let watcher = Watcher {
        on_progress: |share| SHARES.with_borrow_mut(|shares| shares.push(share)),
        wants_stop: || SHARES.with_borrow(|shares| shares.len() == 2),
    };
    let allowance = Allowance { steps: u64::MAX, watcher: Some(watcher) }.at_most(1 << 18);
    let mut budget = allowance.budget();
    assert!(!allowance.is_stopped());
    while budget.spend(1 << 10).is_ok() {}
    assert_eq!((SHARES.take(), budget.was_stopped()), (vec![0.25, 0.5], true));
    assert!(
        Allowance { watcher: Some(Watcher { wants_stop: || true, ..watcher }), ..allowance }.is_stopped()
    );
}
