//! Times `wend check` on small worlds that have very many states. Any files named are timed as well.

#[expect(dead_code, reason = "the other benchmark uses the rest")]
#[path = "../scale/measure.rs"]
mod measure;
mod worlds;

use measure::{Outcome, measure, once};
use std::path::Path;

const SEEDS: u64 = 5;

fn main() -> Outcome {
    let folder = tempfile::tempdir()?;
    let world = folder.path().join("world.json");
    println!("| World | Decided | Slowest | At three times the size | Slowest |\n|---|---|---|---|---|");
    for (name, generate) in worlds::KINDS {
        print!("| {name} |");
        for scale in [1, 3] {
            let (mut decided, mut slowest) = (0, 0.0_f64);
            for seed in 1..=SEEDS {
                std::fs::write(&world, generate(scale, seed))?;
                let (is_decided, seconds) = check(&world)?;
                (decided, slowest) = (decided + u32::from(is_decided), slowest.max(seconds));
            }
            print!(" {decided} of {SEEDS} | {:.0} ms |", slowest * 1000.0);
        }
        println!();
    }
    println!("\n| Doors in a zigzag | Walkthrough | `hint` | `why` of the last room |\n|---|---|---|---|");
    for doors in [500, 1_000, 2_000] {
        std::fs::write(&world, worlds::zigzag(doors))?;
        let actions = once(&["solve"], &world, "")?.output.lines().count();
        let hint = once(&["play"], &world, "hint\n")?.seconds;
        let why = once(&["edit"], &world, &format!("why {}\n", doors + 1))?.seconds;
        println!("| {doors} | {actions} commands | {:.0} ms | {:.0} ms |", hint * 1000.0, why * 1000.0);
    }
    println!();
    let world = folder.path().join("moonrise.txt");
    std::fs::write(&world, include_str!("../../worlds/moonrise.txt"))?;
    // Each edit changes what the rule asks, so each needs a proof of its own.
    let edits = "rule 1 | +if player is not in 30\nrule 1 | +if player is not in 29\n".repeat(2);
    let [checked, opened, edited] = [("check", ""), ("edit", "quit!\n"), ("edit", &(edits + "quit!\n"))]
        .map(|(command, input)| measure(&[command], &world, input).map(|run| run.seconds));
    println!("| `moonrise` | Time |\n|---|---|\n| `check` | {:.0} ms |", checked? * 1000.0);
    println!("| An edit to a rule, and its verdict | {:.0} ms |\n", (edited? - opened?) * 1000.0 / 4.0);
    for file in std::env::args().skip(1).filter(|argument| !argument.starts_with('-')) {
        // A run leaves files beside its world.
        let copy = folder.path().join(Path::new(&file).file_name().unwrap_or_default());
        std::fs::copy(&file, &copy)?;
        let (is_decided, seconds) = check(&copy)?;
        println!("| {file} | {} | {:.0} ms |", if is_decided { "yes" } else { "no" }, seconds * 1000.0);
    }
    Ok(())
}

fn check(world: &Path) -> Outcome<(bool, f64)> {
    let run = once(&["check", "--json"], world, "")?;
    assert!(run.output.contains(r#""winnable":""#), "{}", run.output);
    Ok((!run.output.contains(r#":"unknown""#), run.seconds))
}
