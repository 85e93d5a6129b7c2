//! The other programs: how each is run, and what it answers.

use super::measure::Outcome;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const SEARCHES: [&str; 4] =
    ["astar(blind())", "eager_greedy([goalcount()])", "lazy_greedy([ff()])", "eager_greedy([cg()])"];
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

    /// The time of one translation and the quickest search, with that search's name. `None` if none answers.
    pub fn fast_downward(&self) -> Outcome<Option<(Run, &'static str)>> {
        let planner = || {
            let mut command = Command::new(&self.python);
            command.arg(&self.planner).args(["--search-time-limit", MOST_SECONDS_OF_SEARCH]);
            command
        };
        let (translating, ..) = self.run(planner().args(["--translate", "world.pddl"]))?;
        let mut best: Option<(Run, &str)> = None;
        for search in SEARCHES {
            let (searching, status, output) = self.run(planner().args(["output.sas", "--search", search]))?;
            let is_winnable = match status {
                Some(0) => true,
                // These searches are complete, so one that ends without a plan has proved that there is none.
                Some(11 | 12) => false,
                Some(22..=24) => continue,
                _ => return Err(format!("Fast Downward failed:\n{output}").into()),
            };
            let run = Run { seconds: translating + searching, is_winnable: Some(is_winnable) };
            if best.as_ref().is_some_and(|(best, _)| best.is_winnable != run.is_winnable) {
                return Err("Fast Downward's searches disagree".into());
            }
            best = best.filter(|(best, _)| best.seconds <= run.seconds).or(Some((run, search)));
        }
        Ok(best)
    }

    pub fn clingo(&self) -> Outcome<Run> {
        let (seconds, _, output) =
            self.run(Command::new(&self.python).args(["-m", "clingo", "reach.lp", "world.lp"]))?;
        let verdict = output.lines().find(|line| line.ends_with("SATISFIABLE"));
        let verdict = verdict.ok_or_else(|| format!("clingo failed:\n{output}"))?;
        Ok(Run { seconds, is_winnable: Some(verdict == "SATISFIABLE") })
    }

    pub fn java(&self) -> Outcome<Run> {
        self.reader(Command::new("java").arg("ReadWorld"), "The prize.")
    }

    pub fn line_count(&self) -> Outcome<Run> {
        self.reader(Command::new("wc").arg("-l"), "world.txt")
    }

    /// The median of three runs.
    fn reader(&self, command: &mut Command, last_words: &str) -> Outcome<Run> {
        command.arg("world.txt");
        let mut times = [0.0; 3];
        for time in &mut times {
            let (seconds, _, output) = self.run(command)?;
            if !output.trim_end().ends_with(last_words) {
                return Err(format!("{command:?} did not read to the end:\n{output}").into());
            }
            *time = seconds;
        }
        times.sort_by(f64::total_cmp);
        Ok(Run { seconds: times[1], is_winnable: None })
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
