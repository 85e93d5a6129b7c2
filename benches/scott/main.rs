//! Tries a folder of Scott Adams's games: `cargo bench --bench scott -- FOLDER [wend | downward]`.
//!
//! The folder's `games.tsv` has a heading, and a row for each game: its file first, and last the words for `--ending`, if any.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
#[path = "../scale/measure.rs"]
mod measure;

use measure::{Measure, Outcome, once};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use wait4::Wait4;

struct Game {
    name: String,
    /// A copy, since a run leaves files beside its world.
    file: PathBuf,
    ending: String,
}

fn main() -> Outcome {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    let Some(folder) = arguments.first() else {
        println!("This benchmark needs a folder of games.");
        return Ok(());
    };
    let scratch = tempfile::tempdir()?;
    let games = games_in(Path::new(folder), scratch.path())?;
    let is_wanted = |part: &str| arguments.get(1).is_none_or(|wanted| wanted == part);
    if is_wanted("wend") {
        println!(
            "| Game | `solve` | Memory | Commands | Dead ends | First hint | Each later one | First hint, in mid-game |\n|---|---|---|---|---|---|---|---|"
        );
        for game in &games {
            println!("| {} | {} |", game.name, game.by_wend()?);
        }
    }
    if is_wanted("downward") {
        println!("\n| Game | Fast Downward |\n|---|---|");
        let python = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/peers/bin/python");
        let planner = fast_downward(&python)?;
        for game in &games {
            println!("| {} | {} |", game.name, game.by_fast_downward(&python, &planner)?);
        }
    }
    Ok(())
}

fn games_in(folder: &Path, scratch: &Path) -> Outcome<Vec<Game>> {
    let mut games = Vec::new();
    for row in std::fs::read_to_string(folder.join("games.tsv"))?.lines().skip(1) {
        let (name, rest) = row.split_once('\t').unwrap_or((row, ""));
        let ending = rest.rsplit('\t').next().unwrap_or_default();
        std::fs::copy(folder.join(name), scratch.join(name))?;
        games.push(Game { name: name.into(), file: scratch.join(name), ending: ending.into() });
    }
    Ok(games)
}

fn fast_downward(python: &Path) -> Outcome<PathBuf> {
    let finder = "import importlib.util as u; print(u.find_spec('up_fast_downward').submodule_search_locations[0], end='')";
    let found = Command::new(python).args(["-c", finder]).output().ok().filter(|out| out.status.success());
    let package =
        String::from_utf8(found.ok_or("run tests/peers/install, which installs Fast Downward")?.stdout)?;
    Ok(Path::new(&package).join("downward/fast-downward.py"))
}

impl Game {
    fn ending_flag(&self) -> Vec<&str> {
        if self.ending.is_empty() { Vec::new() } else { vec!["--ending", &self.ending] }
    }

    fn run(&self, arguments: &[&str], input: &str) -> Outcome<Measure> {
        once(&[arguments, &self.ending_flag()].concat(), &self.file, input)
    }

    fn by_wend(&self) -> Outcome<String> {
        let solved = self.run(&["solve"], "")?;
        let megabytes = solved.peak_bytes / 1_000_000;
        if solved.output.is_empty() {
            return Ok(format!("unknown after {:.1} s | {megabytes} MB | | | | |", solved.seconds));
        }
        // A comment marks a roll that must come out otherwise than the seed has it. No player gets past that.
        let commands = solved.output.lines().filter(|line| !line.starts_with('#')).count();
        let by_the_seed = Vec::from_iter(solved.output.lines().take_while(|line| !line.starts_with('#')));
        let luck = if by_the_seed.len() < commands { ", with luck" } else { "" };
        let checked = self.run(&["check", "--json", "--all"], "")?.output;
        let dead_ends = match checked.matches(r#""code":"dead-end""#).count() {
            0 => "unknown".into(),
            count => count.to_string(),
        };

        let Measure { seconds: first, output, .. } = self.run(&["play"], "hint\n")?;
        assert!(output.contains("Ask again"), "{}: {output}", self.name);
        let asking: String = by_the_seed.iter().map(|command| format!("hint\n{command}\n")).collect();
        let hinted = self.run(&["play"], &asking)?;
        assert!(
            !hinted.output.contains("no sure hint") && !hinted.output.contains("You are stuck"),
            "{}",
            self.name
        );
        let later = (hinted.seconds - first).max(0.0) * 1000.0 / by_the_seed.len() as f64;
        let mut slowest = 0.0_f64;
        for quarters in 1..=3 {
            let so_far = by_the_seed[..by_the_seed.len() * quarters / 4].join("\n");
            let run = self.run(&["play"], &(so_far + "\nhint\n"))?;
            slowest =
                slowest.max(if run.output.contains("no sure hint") { f64::INFINITY } else { run.seconds });
        }
        let in_mid_game = if slowest.is_finite() { format!("{slowest:.2} s") } else { "unknown".into() };
        let hints = format!("{first:.2} s | {later:.0} ms | {in_mid_game}");
        Ok(format!("{:.2} s | {megabytes} MB | {commands}{luck} | {dead_ends} | {hints}", solved.seconds))
    }

    /// The time is what its limit counts: that of the processor, for translating and searching.
    fn by_fast_downward(&self, python: &Path, planner: &Path) -> Outcome<String> {
        let problem = self.file.with_extension("pddl");
        let mut convert = Command::new(env!("CARGO_BIN_EXE_wend"));
        let converted =
            convert.arg("convert").args([&self.file, &problem]).args(self.ending_flag()).output()?;
        if !converted.status.success() {
            return Err(String::from_utf8_lossy(&converted.stderr).into());
        }
        let domain = format!("{}-domain.pddl", self.file.with_extension("").display());
        let mut command = Command::new(python);
        command.arg(planner).args([
            "--alias",
            "lama-first",
            "--overall-time-limit",
            "60s",
            "--overall-memory-limit",
            "3G",
        ]);
        command.arg(domain).arg(&problem).current_dir(problem.parent().unwrap_or(&problem));
        let run = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
        let seconds = (run.rusage.utime + run.rusage.stime).as_secs_f64();
        Ok(match run.status.code() {
            Some(0) => format!("{seconds:.1} s"),
            Some(20) => "out of memory in translating".into(),
            Some(21) => "out of time in translating".into(),
            Some(22) => "out of memory".into(),
            Some(23 | 24) => "out of time".into(),
            // It is killed if it is slow to heed its limit.
            _ if seconds >= 60.0 => "out of time".into(),
            _ => format!("failed with {}", run.status),
        })
    }
}
