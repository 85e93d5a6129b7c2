//! `wend convert`, and foreign files in the other commands. What other programs make of our output is
//! tested in `tests/peers`.

mod command;
mod large;
mod model;
mod other_commands;
mod rules;
mod trizbort;

use crate::harness::Sandbox;

const EVERY_KEY: &str = include_str!("../../samples/version-1.toml");
const SKETCH: &str = include_str!("../../samples/sketch.trizbort");

fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, bytes);
    sandbox
}

/// Expects a file to be refused, at this line and for this cause, and nothing to be written.
#[track_caller]
fn refused(name: &str, text: impl AsRef<[u8]>, line: usize, cause: &str) {
    let sandbox = with_file(name, text);
    sandbox
        .run(&format!("convert {name} out.txt"))
        .exits(1)
        .complains(&format!("{name}:{line}\n"))
        .complains(cause);
    assert!(!sandbox.path("out.txt").exists());
}
