//! Stands in for cargo-gamma's runtime, so that many faults can be on at once and a test can tell which it came to.

use std::io::Write;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

const UNREACHED: u8 = 0;
const OFF: u8 = 1;
const ON: u8 = 2;

static GUARDS: [AtomicU8; 1 << 14] = [const { AtomicU8::new(UNREACHED) }; _];

/// Whether a fault is on. The planted code calls it by this name.
#[inline(always)]
pub fn a(fault: u32) -> bool {
    GUARDS[fault as usize].load(Relaxed) != OFF && is_on(fault)
}

#[cold]
fn is_on(fault: u32) -> bool {
    let guard = &GUARDS[fault as usize];
    if guard.load(Relaxed) == UNREACHED {
        let name = fault.to_string();
        let is_on = std::env::var("FAULTS").is_ok_and(|faults| faults.split(',').any(|other| other == name));
        guard.store(if is_on { ON } else { OFF }, Relaxed);
        // Not `eprintln`, which the test harness would capture.
        let _ = std::io::stderr().write_all(format!("reached {fault}\n").as_bytes());
    }
    guard.load(Relaxed) == ON
}
