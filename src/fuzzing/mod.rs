//! What the fuzzers in `fuzz/` run. Each function takes any bytes, and panics if a promise is broken.

mod conversations;
mod documents;
mod rules;
#[cfg(test)]
mod tests;

pub use conversations::{commands, saves, scripts};
pub use documents::{scott, trizbort, worlds};
pub use rules::rules;

use crate::text::{Line, is_unprintable};

/// Small, so that no input spends long in a search.
const STEPS: u64 = 20_000;

fn assert_printable(lines: &[Line]) {
    for line in lines.iter().map(Line::to_string) {
        assert!(!line.contains(is_unprintable), "a terminal would obey {line:?}");
    }
}
