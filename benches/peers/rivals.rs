//! The other programs: how each is run, and what it answers.

use super::measure::{Outcome, median};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// Each with its name, and its arguments before and after the problem's file. All are complete.
const SEARCHES: [(&str, &[&str], &[&str]); 4] = [
    ("blind A*", &[], &["--search", "astar(blind())"]),
    ("goal count", &[], &["--search", "eager_greedy([goalcount()])"]),
    ("lazy FF", &[], &["--search", "let(h, ff(), lazy_greedy([h], preferred=[h]))"]),
    ("lama-first", &["--alias", "lama-first"], &[]),
];
const RUNS: usize = 3;
/// A longer run is not repeated.
const MOST_SECONDS_TO_REPEAT: f64 = 2.5;
/// Past this, the planner's search counts as having no answer.
const MOST_SECONDS_OF_SEARCH: &str = "10";

pub struct Run {
    pub seconds: f64,
    /// `None` if the program gives no verdict.
    pub is_winnable: Option<bool>,
}

pub struct Rivals {
    folder: PathBuf,
    python: PathBuf,
    planner: PathBuf,
}

impl Rivals {
    /// They work in `folder`, on its `world.txt`, `world.lp` and `world.pddl`.
    pub fn find(folder: &Path) -> Outcome<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let python = root.join("target/peers/bin/python");
        let finder = "import clingo, importlib.util as u; \
                      print(u.find_spec('up_fast_downward').submodule_search_locations[0], end='')";
        let found =
            Command::new(&python).args(["-c", finder]).output().ok().filter(|out| out.status.success());
        let package =
            String::from_utf8(found.ok_or("run benches/peers/run, which installs the peers")?.stdout)?;
        let planner = Path::new(&package).join("downward/fast-downward.py");
        std::fs::write(folder.join("reach.lp"), include_str!("reach.lp"))?;
        std::fs::write(folder.join("ReadWorld.java"), include_str!("ReadWorld.java"))?;
        let rivals = Self { folder: folder.into(), python, planner };
        rivals.run(Command::new("javac").arg("ReadWorld.java"))?;
        Ok(rivals)
    }

    /// The whole planner with the search that is quickest here, and that search's name. `None` if none answers.
    pub fn fast_downward(&self) -> Outcome<Option<(Run, &'static str)>> {
        let planner = |before: &[&str], file, after: &[&str]| {
            let mut command = Command::new(&self.python);
            command.arg(&self.planner).args(["--search-time-limit", MOST_SECONDS_OF_SEARCH]);
            command.args(before).arg(file).args(after);
            command
        };
        let verdict = |status, output: &str| match status {
            Some(0) => Ok(Some(true)),
            // A complete search that ends without a plan has proved that there is none.
            Some(10..=12) => Ok(Some(false)),
            Some(22..=24) => Ok(None),
            _ => Err(format!("Fast Downward failed:\n{output}")),
        };
        self.run(&mut planner(&["--translate"], "world.pddl", &[]))?;
        let mut answers = Vec::new();
        for search @ (_, before, after) in SEARCHES {
            let (seconds, status, output) = self.run(&mut planner(before, "output.sas", after))?;
            answers.extend(verdict(status, &output)?.map(|is_winnable| (seconds, is_winnable, search)));
        }
        if answers.windows(2).any(|pair| pair[0].1 != pair[1].1) {
            return Err("Fast Downward's searches disagree".into());
        }
        let Some((.., (name, before, after))) =
            answers.into_iter().min_by(|one, other| one.0.total_cmp(&other.0))
        else {
            return Ok(None);
        };
        Ok(Some((self.timed(&mut planner(before, "world.pddl", after), verdict)?, name)))
    }

    pub fn clingo(&self) -> Outcome<Run> {
        self.timed(Command::new(&self.python).args(["-m", "clingo", "reach.lp", "world.lp"]), |_, output| {
            let verdict = output.lines().find(|line| line.ends_with("SATISFIABLE"));
            Ok(Some(verdict.ok_or_else(|| format!("clingo failed:\n{output}"))? == "SATISFIABLE"))
        })
    }

    pub fn java(&self) -> Outcome<Run> {
        self.reader(Command::new("java").arg("ReadWorld"), "The prize.")
    }

    pub fn line_count(&self) -> Outcome<Run> {
        self.reader(Command::new("wc").arg("-l"), "world.txt")
    }

    fn reader(&self, command: &mut Command, last_words: &str) -> Outcome<Run> {
        self.timed(command.arg("world.txt"), |_, output| match output.trim_end().ends_with(last_words) {
            true => Ok(None),
            false => Err(format!("a reader stopped short:\n{output}")),
        })
    }

    /// The median run. `verdict` is given the status and all that was printed.
    fn timed(
        &self,
        command: &mut Command,
        verdict: impl Fn(Option<i32>, &str) -> Result<Option<bool>, String>,
    ) -> Outcome<Run> {
        let mut runs: Vec<Run> = Vec::new();
        while runs.len() < RUNS && runs.first().is_none_or(|first| first.seconds <= MOST_SECONDS_TO_REPEAT) {
            let (seconds, status, output) = self.run(command)?;
            runs.push(Run { seconds, is_winnable: verdict(status, &output)? });
        }
        Ok(median(runs, |run| run.seconds))
    }

    /// The seconds that a command took, its status, and all that it printed.
    fn run(&self, command: &mut Command) -> Outcome<(f64, Option<i32>, String)> {
        let path = self.folder.join("rival.out");
        let log = File::create(&path)?;
        command.current_dir(&self.folder).stdout(log.try_clone()?).stderr(log);
        let started = Instant::now();
        let status = command.status().map_err(|error| format!("cannot run {command:?}: {error}"))?;
        Ok((started.elapsed().as_secs_f64(), status.code(), std::fs::read_to_string(path)?))
    }
}
