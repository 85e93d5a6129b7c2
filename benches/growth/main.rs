//! Under a cap of 2 GB and 10 s: input past a limit is refused clearly, and below the limits every
//! command's time and memory grow in step with its input and output.
//!
//! `cargo bench --bench growth -- WORD` runs only the shapes whose names hold WORD, or with
//! `refusals`, `waits` or `new` only those. `WEND_BINARY` names another build to try.

mod capped;
mod refusals;
mod shapes;
mod tasks;
mod waits;

use capped::{Capped, Outcome, Run};
use shapes::{SHAPES, Shape};
use std::process::ExitCode;
use tasks::{TASKS, Task};

const SIZES: [usize; 2] = [12_500, 100_000];
const GROWTH: f64 = (SIZES[1] / SIZES[0]) as f64;
/// Caches and sorting can double a cost. One that is quadratic grows eight times too fast.
const SLACK: f64 = 3.0;
/// Anything quicker is mostly noise.
const LEAST_SECONDS: f64 = 0.01;

fn main() -> Outcome<ExitCode> {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let mut faults = Vec::new();
    if "refusals".contains(&word) {
        refusals::provoke(&mut faults)?;
    }
    if "waits".contains(&word) {
        waits::measure(&mut faults)?;
    }
    println!(
        "\nEach cell gives how many times the time and the memory grow, for {GROWTH} times the input.\n"
    );
    let names: Vec<_> = TASKS.iter().map(|task| task.name).collect();
    println!("| Shape | {} | Slowest | Largest |\n|{}", names.join(" | "), "---|".repeat(names.len() + 3));
    let shapes: Vec<_> = SHAPES.iter().filter(|shape| shape.name.contains(&word)).collect();
    // Processor time is what is measured, so two can run at once.
    for pair in shapes.chunks(2) {
        let found = std::thread::scope(|scope| {
            let threads = Vec::from_iter(pair.iter().map(|shape| scope.spawn(|| compare_sizes(shape))));
            threads
                .into_iter()
                .map(|thread| thread.join().expect("it does not panic"))
                .collect::<Outcome<Vec<_>>>()
        });
        faults.extend(found?.concat());
    }
    if "new".contains(&word) {
        let folder = Capped::new()?;
        for extras in ["", " --extras"] {
            let [small, large] =
                SIZES.map(|rooms| folder.run(&format!("new - --seed 1 --rooms {rooms}{extras}")));
            let runs = [small?, large?];
            let [time, memory] = ratios(&runs);
            println!("\n`new{extras}`: {time:.0} / {memory:.0}");
            faults.extend(fault(&runs).map(|fault| format!("new{extras}: {fault}")));
        }
    }
    faults.iter().for_each(|fault| println!("FAILED {fault}"));
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints the shape's row, and returns its faults.
fn compare_sizes(shape: &Shape) -> Outcome<Vec<String>> {
    let mut faults = Vec::new();
    let [small, large] = [tasks::prepare(shape, SIZES[0])?, tasks::prepare(shape, SIZES[1])?];
    let (mut row, mut seconds, mut bytes) = (format!("| {} |", shape.name), 0f64, 0);
    for task in TASKS {
        if shape.is_only_bare_rooms() && task.is_about_conversion() {
            row += " |";
            continue;
        }
        let mut runs = both(task, &small, &large)?;
        // A busy machine seldom spoils two runs.
        if runs[1].has_ended() && fault(&runs).is_some() {
            runs = both(task, &small, &large)?;
        }
        let [time, memory] = ratios(&runs);
        row += &format!(" {time:.0} / {memory:.0} |");
        faults.extend(fault(&runs).map(|fault| format!("{}, {}: {fault}", shape.name, task.name)));
        (seconds, bytes) = (seconds.max(runs[1].seconds), bytes.max(runs[1].peak_bytes));
    }
    println!("{row} {seconds:.1} s | {} MB |", bytes / 1_000_000);
    Ok(faults)
}

fn both(task: &Task, small: &Capped, large: &Capped) -> Outcome<[Run; 2]> {
    Ok([small.run(task.line)?, large.run(task.line)?])
}

fn ratios([small, large]: &[Run; 2]) -> [f64; 2] {
    [large.seconds / small.seconds.max(LEAST_SECONDS), large.peak_bytes as f64 / small.peak_bytes as f64]
}

fn fault(runs: &[Run; 2]) -> Option<String> {
    let [time, memory] = ratios(runs);
    match runs.iter().find(|run| !run.has_ended() || run.status == Some(2)) {
        Some(run) => Some(run.to_string()),
        None if time.max(memory) > GROWTH * SLACK => {
            Some(format!("{time:.0} times the time and {memory:.0} times the memory; {}", runs[1]))
        }
        None => None,
    }
}
