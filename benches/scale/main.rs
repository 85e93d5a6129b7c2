//! Times the whole program on huge worlds, and checks its verdicts there.

mod extras;
mod grading;
mod measure;
mod shapes;

use measure::{Outcome, measure, measure_each};
use shapes::{Flaw, Shape};
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

/// `cargo bench --bench scale extras` runs only that part.
fn main() -> Outcome {
    type Part = fn(&Path) -> Outcome;
    let parts: [(&str, Part); 5] = [
        ("checking", checking),
        ("editing", editing),
        ("scripts", scripts),
        ("extras", extras::run),
        ("grading", grading::run),
    ];
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let folder = tempfile::tempdir()?;
    let mut parts = parts.into_iter().filter(|(name, _)| wanted.as_ref().is_none_or(|wanted| wanted == name));
    parts.try_for_each(|(_, part)| part(&folder.path().join("world.txt")))
}

/// The time of a run with edits, less that of one without. It includes keeping the draft.
fn editing(world: &Path) -> Outcome {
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

fn scripts(world: &Path) -> Outcome {
    let folder = &world.with_file_name("scripts");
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

fn checking(world: &Path) -> Outcome {
    println!(
        "| Shape | World | File | `check` | Against a tenth of the rooms | Memory, in files |\n|---|---|---|---|---|---|"
    );
    for (shape, shape_name) in [(Shape::Corridor, "corridor"), (Shape::ShuffledLoops, "loops, shuffled")] {
        for (flaw, flaw_name, verdicts) in [
            (Flaw::None, "sound", r#""winnable":"yes","dead_ends":"none""#),
            (Flaw::DeadEnd, "with a dead end", r#""winnable":"yes","dead_ends":"found""#),
            (Flaw::Unwinnable, "unwinnable", r#""winnable":"no","dead_ends":null"#),
        ] {
            let tenth = world.with_file_name("tenth.txt");
            for (world, rooms) in [(&*tenth, 100_000), (world, 1_000_000)] {
                shapes::write(&mut BufWriter::new(File::create(world)?), shape, flaw, rooms)?;
            }
            let [small, large] = measure_each(&["check", "--json", "--all"], [&tenth, world], "")?;
            assert!(
                small.output.contains(verdicts) && large.output.contains(verdicts),
                "wrong verdict: {}",
                large.output
            );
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
