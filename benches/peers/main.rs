//! Times `wend check` beside a planner, a logic solver, a Java reader and `wc -l`, and fails if any
//! two verdicts differ. `benches/peers/run` installs the others and runs this.

#[path = "../scale/measure.rs"]
mod measure;
mod rivals;
mod worlds;

use expectrl::{Expect, Session};
use measure::{Outcome, measure, median, once};
use rivals::{Rivals, Run};
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use worlds::Plan;

/// The planner needs minutes for anything larger.
const MOST_ROOMS_TO_PLAN: usize = 2_000;

struct Case {
    name: &'static str,
    plan: fn(usize) -> Plan,
    is_winnable: bool,
    /// Only then is clingo's encoding exact.
    is_two_way: bool,
}

const CASES: [Case; 7] = [
    Case { name: "corridor", plan: Plan::corridor, is_winnable: true, is_two_way: true },
    Case {
        name: "corridor, unwinnable",
        plan: |rooms| Plan::corridor(rooms).with_the_last_key_locked_in(),
        is_winnable: false,
        is_two_way: true,
    },
    Case {
        name: "corridor, with prose",
        plan: |rooms| Plan::corridor(rooms).with_a_sentence_to_a_room(),
        is_winnable: true,
        is_two_way: true,
    },
    Case { name: "grid", plan: Plan::grid, is_winnable: true, is_two_way: true },
    Case {
        name: "grid, unwinnable",
        plan: |rooms| Plan::grid(rooms).with_the_last_key_locked_in(),
        is_winnable: false,
        is_two_way: true,
    },
    Case { name: "forks", plan: Plan::forks, is_winnable: true, is_two_way: false },
    Case {
        name: "forks, unwinnable",
        plan: |rooms| Plan::forks(rooms).with_both_keys_wanted(),
        is_winnable: false,
        is_two_way: false,
    },
];

/// Numbers on the command line replace the usual sizes. Each must be a multiple of 20.
fn main() -> Outcome {
    let mut sizes: Vec<usize> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![2_000, 200_000, 1_000_000];
    }
    let folder = tempfile::tempdir()?;
    println!("Start to first prompt: {}\n", time(first_prompt(folder.path())?));
    let rivals = Rivals::find(folder.path())?;
    println!("| Rooms | World | wend | Memory, in files | Fast Downward | clingo | Java | `wc -l` |");
    println!("|---|---|---|---|---|---|---|---|");
    for rooms in sizes {
        CASES.iter().try_for_each(|case| compare(case, rooms, &folder.path().join("world.txt"), &rivals))?;
    }
    Ok(())
}

fn compare(case: &Case, rooms: usize, world: &Path, rivals: &Rivals) -> Outcome {
    let plan = (case.plan)(rooms);
    plan.write_world(&mut BufWriter::new(File::create(world)?))?;
    plan.write_facts(&mut BufWriter::new(File::create(world.with_extension("lp"))?))?;
    drop(plan);

    let wend = measure(&["check", "--json"], world, "")?;
    // A player who walks past the key in a fork cannot go back for it.
    let verdicts = match (case.is_winnable, case.is_two_way) {
        (true, true) => r#""winnable":"yes","dead_ends":"none""#,
        (true, false) => r#""winnable":"yes","dead_ends":"found""#,
        (false, _) => r#""winnable":"no""#,
    };
    assert!(wend.output.contains(verdicts), "{}: wend says {}", case.name, wend.output);
    let cell = |run: Run| {
        assert!(run.is_winnable.is_none_or(|verdict| verdict == case.is_winnable), "{}: disputed", case.name);
        let ratio = run.seconds / wend.seconds;
        format!("{} ({ratio:.0}×)", time(run.seconds))
    };
    let (planner, memory) = if rooms <= MOST_ROOMS_TO_PLAN {
        once(&["convert", "--force", &world.to_string_lossy()], &world.with_extension("pddl"), "")?;
        let best = rivals.fast_downward()?.map(|(run, search)| format!("{}, {search}", cell(run)));
        (best.unwrap_or("no answer".into()), String::new())
    } else {
        (String::new(), format!("{:.1}×", wend.peak_bytes as f64 / world.metadata()?.len() as f64))
    };
    let clingo = if case.is_two_way { cell(rivals.clingo()?) } else { String::new() };
    let (java, floor) = (cell(rivals.java()?), time(rivals.line_count()?.seconds));
    println!(
        "| {rooms} | {} | {} | {memory} | {planner} | {clingo} | {java} | {floor} |",
        case.name,
        time(wend.seconds)
    );
    Ok(())
}

/// The median time until the default world's prompt shows in a terminal.
fn first_prompt(home: &Path) -> Outcome<f64> {
    let mut times = vec![0.0; 21];
    for time in &mut times {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wend"));
        command.env("WEND_HOME", home).env("TERM", "xterm");
        let mut session = Session::spawn(command)?;
        // Making the terminal is no work of wend's. `spawn` returns as the program is executed.
        let started = Instant::now();
        session.expect("> ")?;
        *time = started.elapsed().as_secs_f64();
    }
    Ok(median(times, |&seconds| seconds))
}

fn time(seconds: f64) -> String {
    match seconds {
        ..0.01 => format!("{:.1} ms", seconds * 1000.0),
        ..1.0 => format!("{:.0} ms", seconds * 1000.0),
        _ => format!("{seconds:.1} s"),
    }
}
