//! A line on standard error that shows work going on: after a second, at a terminal, and gone afterwards.
//!
//! It is one short line, rewritten from the left edge. The progress-bar crates fill the whole row, so
//! the terminal's echo of Ctrl-C wraps to the next, and their line is left behind.

use super::interrupt::{self, Catch};
use super::terminal::can_be_redrawn;
use crate::prove::Watcher;
use crossterm::cursor::MoveToColumn;
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap};
use std::io::{self, Write};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(100);

pub(super) const WATCHER: Watcher = Watcher {
    on_progress: |share| PERCENT_OF_BUDGET.store((share * 100.0) as u8, Relaxed),
    wants_stop: interrupt::was_pressed,
};

/// Apart from [`WORK`], so that a search never waits for the terminal.
static PERCENT_OF_BUDGET: AtomicU8 = AtomicU8::new(0);
static WORK: Mutex<Option<Work>> = Mutex::new(None);
static PAINTER: LazyLock<Option<Thread>> = LazyLock::new(|| {
    let painter = can_be_redrawn(&io::stderr()).then(|| thread::Builder::new().spawn(paint))?;
    Some(painter.ok()?.thread().clone())
});

struct Work {
    doing: String,
    began: Instant,
    /// While the line is there, Ctrl-C must wait for it to be wiped.
    shown: Option<Catch>,
}

/// `doing` is a word such as "Checking". Calls do not nest.
pub(super) fn during<T>(doing: &str, work: impl FnOnce() -> T) -> T {
    let Some(painter) = &*PAINTER else { return work() };
    PERCENT_OF_BUDGET.store(0, Relaxed);
    *current() = Some(Work { doing: doing.into(), began: Instant::now(), shown: None });
    painter.unpark();
    let result = work();
    if let Some(mut work) = current().take() {
        work.wipe();
    }
    result
}

/// The work has come to its next part.
pub(super) fn now(doing: impl FnOnce() -> String) {
    if let Some(work) = &mut *current() {
        PERCENT_OF_BUDGET.store(0, Relaxed);
        work.doing = doing();
        if work.shown.is_none() {
            work.draw();
        }
    }
}

/// Keeps the line out of the way of something else that may use the terminal.
pub(super) fn aside<T>(input_or_output: impl FnOnce() -> T) -> T {
    let mut current = current();
    current.iter_mut().for_each(Work::wipe);
    input_or_output()
}

fn current() -> MutexGuard<'static, Option<Work>> {
    WORK.lock().unwrap_or_else(PoisonError::into_inner)
}

fn paint() {
    loop {
        let is_working = current().as_mut().map(Work::draw).is_some();
        if !is_working {
            thread::park();
        }
        thread::sleep(FRAME);
    }
}

impl Work {
    fn draw(&mut self) {
        let time = self.began.elapsed();
        if time < PATIENCE {
            return;
        }
        if self.shown.get_or_insert_with(Catch::begin).holds_up_the_end() {
            return self.wipe();
        }
        let wheel = ['|', '/', '-', '\\'][(time.as_millis() / FRAME.as_millis() % 4) as usize];
        let spent = match PERCENT_OF_BUDGET.load(Relaxed) {
            0 => String::new(),
            percent => format!(", {percent}% of the budget"),
        };
        let ending = if interrupt::was_pressed() { "Stopping..." } else { "Ctrl-C stops it." };
        rewrite(&format!("{wheel} {}: {} s{spent}. {ending} ", self.doing, time.as_secs()));
    }

    fn wipe(&mut self) {
        if let Some(_until_wiped) = self.shown.take() {
            rewrite("");
        }
    }
}

/// Removes the `^C` that the terminal echoed.
pub(super) fn wipe_echo() {
    if PAINTER.is_some() {
        rewrite("");
    }
}

/// In one write, so that it does not flicker. If that fails, the work matters more.
fn rewrite(text: &str) {
    let mut bytes = Vec::new();
    let rest = Clear(ClearType::UntilNewLine);
    let _ = queue!(bytes, MoveToColumn(0), DisableLineWrap, Print(text), EnableLineWrap, rest)
        .and_then(|()| io::stderr().write_all(&bytes));
}
