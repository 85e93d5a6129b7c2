//! `check --watch`.
//!
//! It looks at the files again and again. The system's notices of change would be tied to a folder as it was at the
//! start, and would miss one that is made anew, a link that leads elsewhere, and a disk on another machine.

use super::{Arguments, check_all, gather};
use crate::cli::failure::{Failure, Status};
use crate::cli::options::Options;
use crate::cli::screen::Screen;
use crate::cli::terminal;
use crate::text::{Line, Role};
use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType};
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

const PAUSE: Duration = Duration::from_millis(100);
/// Over a large folder the pause grows to so many times the length of a look.
const REST_PER_LOOK: u32 = 20;

/// A file's name and, unless it is missing, its length and when it was last written.
type Stamp = (String, Option<(u64, SystemTime)>);

pub(super) fn run(arguments: &Arguments, options: &Options, screen: &mut Screen) -> Result<Status, Failure> {
    loop {
        let checked = stamps(&arguments.paths);
        if terminal::can_be_redrawn(&std::io::stdout()) {
            execute!(screen.stream(), MoveTo(0, 0), Clear(ClearType::All))?;
        }
        match check_all(arguments, options, screen) {
            Err(Failure(Status::Fine, _)) => return Ok(Status::Fine),
            Err(Failure(_, lines)) => Screen::complain(options, &lines),
            Ok(_) => {}
        }
        Screen::complain(options, &[Line::new(Role::Aside, "Watching for changes. Ctrl-C stops.")]);
        wait_for_a_change(&arguments.paths, &checked);
        // An editor saves in several steps.
        sleep(PAUSE);
    }
}

fn wait_for_a_change(paths: &[PathBuf], checked: &[Stamp]) {
    loop {
        let look = Instant::now();
        if stamps(paths) != checked {
            return;
        }
        sleep(PAUSE.max(look.elapsed() * REST_PER_LOOK));
    }
}

fn stamps(paths: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |gather::Candidate { source, .. }| {
        let metadata = source.file().and_then(|file| file.metadata().ok());
        (source.name(), metadata.and_then(|metadata| Some((metadata.len(), metadata.modified().ok()?))))
    };
    gather::candidates(paths).0.into_iter().map(stamp).collect()
}
