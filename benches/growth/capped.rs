//! Runs the program in a folder of its own, under the caps.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::process::{Command, Stdio};
use std::{env, fmt};
use tempfile::TempDir;
use wait4::{ResUse, Wait4};

pub type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// Address space in KiB, and seconds of processor time.
const CAPS: &str = "ulimit -v 1953125; ulimit -t 10";

pub struct Capped(TempDir);

pub struct Run {
    /// `None` if a cap or a signal ended it.
    pub status: Option<i32>,
    /// Of processor time, which other work on the machine disturbs least.
    pub seconds: f64,
    pub peak_bytes: u64,
    /// The start of its standard error, and then of its output.
    pub said: String,
}

impl Capped {
    pub fn new() -> Outcome<Self> {
        Ok(Self(tempfile::tempdir()?))
    }

    /// Streams it, since a child's peak memory starts from this process's.
    pub fn write(&self, name: &str, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
        let mut file = BufWriter::new(File::create(self.0.path().join(name))?);
        write(&mut file)?;
        Ok(file.flush()?)
    }

    /// A file of zeros that takes no room on the disk.
    pub fn hollow(&self, name: &str, bytes: u64) -> Outcome {
        let path = self.0.path().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(File::create(path)?.set_len(bytes)?)
    }

    pub fn read(&self, name: &str) -> Outcome<String> {
        Ok(fs::read_to_string(self.0.path().join(name))?)
    }

    /// `line` is what follows `wend` in a shell.
    pub fn run(&self, line: &str) -> Outcome<Run> {
        let streams = ["error.log", "output.log"].map(|name| self.0.path().join(name));
        let ended = self
            .command(line)?
            .stderr(File::create(&streams[0])?)
            .stdout(File::create(&streams[1])?)
            .spawn()?
            .wait4()?;
        let mut said = Vec::new();
        for stream in streams {
            File::open(stream)?.take(4096).read_to_end(&mut said)?;
        }
        Ok(Run::new(&ended, String::from_utf8_lossy(&said).into_owned()))
    }

    /// Ends it at its first line on standard error.
    pub fn run_to_first_remark(&self, line: &str) -> Outcome<Run> {
        let mut child = self.command(line)?.stderr(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        let mut said = String::new();
        BufReader::new(child.stderr.as_mut().expect("it is piped")).read_line(&mut said)?;
        child.kill()?;
        Ok(Run::new(&child.wait4()?, said))
    }

    fn command(&self, line: &str) -> Outcome<Command> {
        let folder = self.0.path();
        let binary = env::var_os("WEND_BINARY").unwrap_or(env!("CARGO_BIN_EXE_wend").into());
        let mut command = Command::new("sh");
        command
            .args(["-c", &format!("{CAPS}; exec \"$0\" {line}")])
            .arg(fs::canonicalize(binary)?)
            .current_dir(folder)
            .env("WEND_HOME", folder.join("home"))
            .stdin(Stdio::null());
        Ok(command)
    }
}

impl Run {
    fn new(ended: &ResUse, said: String) -> Self {
        let seconds = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
        Self { status: ended.status.code(), seconds, peak_bytes: ended.rusage.maxrss, said }
    }

    /// Whether it came to an end of its own, without a panic.
    pub fn has_ended(&self) -> bool {
        matches!(self.status, Some(0..=2))
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = self.status.map_or("killed".into(), |status| format!("status {status}"));
        let said: String = self.said.lines().next().unwrap_or_default().chars().take(120).collect();
        write!(f, "{end} after {:.2} s and {} MB: {said}", self.seconds, self.peak_bytes / 1_000_000)
    }
}
