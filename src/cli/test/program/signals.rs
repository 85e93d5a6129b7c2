//! Holds back a signal that would end wend until the student's program has been stopped.
//!
//! That program is in a process group of its own, so the terminal's Ctrl-C does not reach it.

use crate::cli::interrupt::{self, Catch};
use crate::cli::progress;
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
use signal_hook::{flag, low_level};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

pub(super) struct Deferral {
    ctrl_c: Catch,
    /// Another signal's number, or 0.
    signal: Arc<AtomicUsize>,
    is_over: Arc<AtomicBool>,
}

impl Deferral {
    pub fn begin() -> io::Result<Self> {
        let (signal, is_over) = (Arc::<AtomicUsize>::default(), Arc::<AtomicBool>::default());
        for number in [SIGHUP, SIGQUIT, SIGTERM] {
            flag::register_conditional_default(number, is_over.clone())?;
            flag::register_usize(number, signal.clone(), number as usize)?;
        }
        // The line of progress has a catch of its own, which must lie within this one.
        Ok(Self { ctrl_c: progress::aside(Catch::begin), signal, is_over })
    }

    pub fn has_signal(&self) -> bool {
        interrupt::was_pressed() || self.signal.load(SeqCst) != 0
    }

    /// If a signal came, wend ends here.
    pub fn end(self) {
        progress::aside(|| drop(self.ctrl_c));
        self.is_over.store(true, SeqCst);
        if let signal @ 1.. = self.signal.load(SeqCst) {
            let _ = low_level::emulate_default_handler(signal as i32);
        }
    }
}
