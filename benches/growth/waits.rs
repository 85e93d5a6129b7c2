//! What an author waits for in a large world, each against its target.

use crate::capped::{Capped, Outcome, Run};

const FIRST_FIX_SECONDS: f64 = 1.0;
const PLAN_SECONDS: f64 = 5.0;
const RULE: &str = "== wend extras 1 ==\n[[rules]]\non = \"sing\"\nonce = true\nsay = \"La.\"\n";

pub fn measure(faults: &mut Vec<String>) -> Outcome {
    println!("\n| Wait | Time | Target |\n|---|---|---|");
    let folder = Capped::new()?;
    let mut note = |wait: String, run: Run, words: &str, target: f64| {
        println!("| {wait} | {:.2} s | {target} s |", run.seconds);
        if !run.said.contains(words) || run.seconds > target {
            faults.push(format!("{wait} should say \"{words}\" within {target} s; {run}"));
        }
    };
    folder.write("fixing", |out| writeln!(out, "fix"))?;
    for (kind, flags, ending) in
        [("plain", "", ""), ("with extras", "--extras", ""), ("with a rule", "", RULE)]
    {
        folder.run(&format!("new sound.txt --force --seed 1 --rooms 10000 {flags}"))?;
        let broken = with_a_remedy_misspelt(&folder.read("sound.txt")?) + ending;
        folder.write("world.txt", |out| out.write_all(broken.as_bytes()))?;
        let run = folder.run_to_first_remark("edit world.txt <fixing")?;
        note(
            format!("Opening and the first fix, 10,000 rooms, {kind}"),
            run,
            "Correct the remedy",
            FIRST_FIX_SECONDS,
        );
    }
    for (kind, flags) in [("plain", ""), ("with extras", "--extras")] {
        folder.run(&format!("new small.txt --force --seed 1 --rooms 2000 {flags}"))?;
        let run = folder.run("test --plan small.txt -o plan --force")?;
        note(format!("A test plan, 2,000 rooms, {kind}"), run, "Wrote", PLAN_SECONDS);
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
