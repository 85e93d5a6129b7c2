//! Times the whole program on huge worlds, and checks its verdicts there.

mod shapes;

use shapes::{Flaw, Shape};
use std::error::Error;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

const RUNS: usize = 7;

struct Measure {
    seconds: f64,
    peak_bytes: u64,
    output: String,
}

/// The median of several runs.
fn measure(arguments: &[&str], world: &Path) -> Result<Measure, Box<dyn Error>> {
    let output = world.with_extension("out");
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        let started = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_wend"));
        let usage = command
            .args(arguments)
            .arg(world)
            .stdin(Stdio::null())
            .stdout(File::create(&output)?)
            .spawn()?
            .wait4()?;
        let seconds = started.elapsed().as_secs_f64();
        runs.push(Measure {
            seconds,
            peak_bytes: usage.rusage.maxrss,
            output: std::fs::read_to_string(&output)?,
        });
    }
    runs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    Ok(runs.swap_remove(RUNS / 2))
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let world = folder.path().join("world.txt");
    println!(
        "| Shape | World | File | `check` | Against a tenth of the rooms | Memory, in files |\n|---|---|---|---|---|---|"
    );
    for (shape, shape_name) in [(Shape::Corridor, "corridor"), (Shape::ShuffledLoops, "loops, shuffled")] {
        for (flaw, flaw_name, verdicts) in [
            (Flaw::None, "sound", r#""winnable":"yes","dead_ends":"none""#),
            (Flaw::DeadEnd, "with a dead end", r#""winnable":"yes","dead_ends":"found""#),
            (Flaw::Unwinnable, "unwinnable", r#""winnable":"no","dead_ends":null"#),
        ] {
            let check = |rooms| {
                shapes::write(&mut BufWriter::new(File::create(&world)?), shape, flaw, rooms)?;
                let measured = measure(&["check", "--json", "--all"], &world)?;
                assert!(measured.output.contains(verdicts), "wrong verdict: {}", measured.output);
                Ok::<_, Box<dyn Error>>(measured)
            };
            let (small, large) = (check(100_000)?, check(1_000_000)?);
            let bytes = world.metadata()?.len() as f64;
            println!(
                "| {shape_name} | {flaw_name} | {:.0} MB | {:.2} s | {:.1}× | {:.1}× |",
                bytes / 1e6,
                large.seconds,
                large.seconds / small.seconds,
                large.peak_bytes as f64 / bytes,
            );
        }
    }
    Ok(())
}
