//! `wend grade` and `wend test --program`.

mod bad_input;
mod class;
mod grading;
#[cfg(unix)]
mod programs;

use crate::harness::Run;
use serde_json::Value;

fn rows(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// One field of every row, as text.
fn column(run: &Run, field: &str) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
    rows(run).iter().map(|row| text(&row[field])).collect()
}
