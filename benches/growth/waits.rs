//! What an author waits for in a large world, each against its target.

use crate::capped::{Capped, Outcome, Run};

const FIRST_FIX_SECONDS: f64 = 1.0;
const PLAN_SECONDS: f64 = 5.0;

pub fn measure(faults: &mut Vec<String>) -> Outcome {
    println!("\n| Wait | Time | Target |\n|---|---|---|");
    for extras in ["", " --extras"] {
        let folder = Capped::new()?;
        let mut note = |wait: &str, run: Run, words: &str, target: f64| {
            println!("| {wait}{extras} | {:.2} s | {target} s |", run.seconds);
            if !run.said.contains(words) || run.seconds > target {
                faults.push(format!("{wait}{extras} should say \"{words}\" within {target} s; {run}"));
            }
        };

        folder.run(&format!("new sound.txt --seed 1 --rooms 10000{extras}"))?;
        let broken = with_a_remedy_misspelt(&folder.read("sound.txt")?);
        folder.write("world.txt", |out| out.write_all(broken.as_bytes()))?;
        folder.write("fixing", |out| writeln!(out, "fix"))?;
        let run = folder.run_to_first_remark("edit world.txt <fixing")?;
        note("Opening and the first fix, 10,000 rooms", run, "Correct the remedy", FIRST_FIX_SECONDS);

        folder.run(&format!("new small.txt --seed 1 --rooms 2000{extras}"))?;
        let run = folder.run("test --plan small.txt -o plan")?;
        note("A test plan, 2,000 rooms", run, "Wrote", PLAN_SECONDS);
    }
    Ok(())
}

/// That of the middle obstacle. It stands two lines below the obstacle's room.
fn with_a_remedy_misspelt(world: &str) -> String {
    let mut lines = Vec::from_iter(world.lines().map(str::to_owned));
    let obstacles = Vec::from_iter((0..lines.len()).filter(|&at| lines[at].contains("<obstacle's room>")));
    let remedy = &mut lines[obstacles[obstacles.len() / 2] + 2];
    *remedy = remedy.replacen(' ', " x", 1);
    lines.join("\n") + "\n"
}
