//! Times the whole program on huge worlds, and checks its verdicts there.

mod shapes;

use shapes::{Flaw, Shape};
use std::error::Error;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use wait4::Wait4;

const RUNS: usize = 7;

struct Measure {
    seconds: f64,
    peak_bytes: u64,
    output: String,
}

/// The median of several runs.
fn measure(arguments: &[&str], world: &Path, input: &str) -> Result<Measure, Box<dyn Error>> {
    let output = world.with_extension("out");
    let commands = world.with_extension("in");
    std::fs::write(&commands, input)?;
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        let started = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_wend"));
        let usage = command
            .args(arguments)
            .arg(world)
            .env("WEND_HOME", world.with_extension("home"))
            .stdin(File::open(&commands)?)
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
    checking(&world)?;
    editing(&world)?;
    scripts(&folder.path().join("scripts"))
}

/// The time of a run with edits, less that of one without. It includes keeping the draft.
fn editing(world: &Path) -> Result<(), Box<dyn Error>> {
    const EDITS: &str = "describe Changed.\ndig north A new room.\nitem a key\nremove room\nitem a hat\n";
    println!("\n| Rooms | An edit and its verdict |\n|---|---|");
    for rooms in [10_000, 100_000] {
        shapes::write(&mut BufWriter::new(File::create(world)?), Shape::Corridor, Flaw::None, rooms)?;
        let commands: String = (1..=4).map(|round| format!("goto {}\n{EDITS}", 1000 * round)).collect();
        let (idle, busy) =
            (measure(&["edit"], world, "quit")?, measure(&["edit"], world, &format!("{commands}quit!"))?);
        assert!(busy.output.ends_with("> quit!\n"), "{}", busy.output);
        println!("| {rooms} | {:.1} ms |", (busy.seconds - idle.seconds) * 1000.0 / 20.0);
    }
    Ok(())
}

fn scripts(folder: &Path) -> Result<(), Box<dyn Error>> {
    std::fs::create_dir(folder)?;
    let first = folder.join("0.transcript");
    let commands = "w\nw\ntake all\ne\ne\ni\ns\ns\nn\nn\n".repeat(10);
    measure(&["play", "teatime", "--force", "--record"], &first, &commands)?;
    for copy in 1..1000 {
        std::fs::copy(&first, folder.join(format!("{copy}.transcript")))?;
    }
    let measured = measure(&["test"], folder, "")?;
    assert_eq!(measured.output, "1000 passed, 0 failed\n");
    println!("\n1,000 scripts of 100 commands: {:.2} s", measured.seconds);
    Ok(())
}

fn checking(world: &Path) -> Result<(), Box<dyn Error>> {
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
                shapes::write(&mut BufWriter::new(File::create(world)?), shape, flaw, rooms)?;
                let measured = measure(&["check", "--json", "--all"], world, "")?;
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
