//! Runs the program, and notes its time and memory.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use wait4::Wait4;

const RUNS: usize = 7;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub struct Measure {
    pub seconds: f64,
    pub peak_bytes: u64,
    pub output: String,
}

pub fn once(arguments: &[&str], world: &Path, input: &str) -> Outcome<Measure> {
    let (output, commands) = (world.with_extension("out"), world.with_extension("in"));
    std::fs::write(&commands, input)?;
    let (stdin, stdout) = (File::open(&commands)?, File::create(&output)?);
    let started = Instant::now();
    let usage = Command::new(env!("CARGO_BIN_EXE_wend"))
        .args(arguments)
        .arg(world)
        .env("WEND_HOME", world.with_extension("home"))
        .stdin(stdin)
        .stdout(stdout)
        .spawn()?
        .wait4()?;
    let seconds = started.elapsed().as_secs_f64();
    // Status 1 is a verdict on the world.
    if !matches!(usage.status.code(), Some(0 | 1)) {
        return Err(format!("wend {} ended with {}", arguments.join(" "), usage.status).into());
    }
    Ok(Measure { seconds, peak_bytes: usage.rusage.maxrss, output: std::fs::read_to_string(&output)? })
}

/// The median of several runs.
pub fn measure(arguments: &[&str], world: &Path, input: &str) -> Outcome<Measure> {
    let [measure] = measure_each(arguments, [world], input)?;
    Ok(measure)
}

/// The worlds take turns, so that a machine that slows down does not get into their ratio.
pub fn measure_each<const N: usize>(
    arguments: &[&str],
    worlds: [&Path; N],
    input: &str,
) -> Outcome<[Measure; N]> {
    let mut runs = worlds.map(|_| Vec::new());
    for _ in 0..RUNS {
        for (runs, world) in runs.iter_mut().zip(worlds) {
            runs.push(once(arguments, world, input)?);
        }
    }
    Ok(runs.map(|runs| median(runs, |run| run.seconds)))
}

pub fn median<T>(mut runs: Vec<T>, seconds: impl Fn(&T) -> f64) -> T {
    runs.sort_by(|one, other| seconds(one).total_cmp(&seconds(other)));
    runs.swap_remove(runs.len() / 2)
}
