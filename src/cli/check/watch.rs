//! `check --watch`.

use super::{Arguments, check_all, gather};
use crate::cli::arguments::Options;
use crate::cli::disk::real_path;
use crate::cli::screen::Screen;
use crate::cli::source::Source;
use crate::cli::{Failure, Status, terminal};
use crate::text::{Line, Role};
use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType};
use notify::{RecursiveMode, Watcher};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

/// An editor saves in several steps. They are over once it has been quiet this long.
const QUIET: Duration = Duration::from_millis(80);

pub(super) fn run(arguments: &Arguments, options: &Options, screen: &mut Screen) -> Result<Status, Failure> {
    let (sender, changes) = mpsc::channel();
    let on_event = move |event: notify::Result<notify::Event>| {
        // Checking opens the files, which must not count as a change.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            let _ = sender.send(());
        }
    };
    let cannot_watch = |error| Failure::unusable(format!("cannot watch for changes: {error}"));
    let mut watcher = notify::recommended_watcher(on_event).map_err(cannot_watch)?;
    for path in &arguments.paths {
        // Editors replace a file rather than write to it, so it is the folder that must be watched.
        let real = real_path(path);
        match real.parent().filter(|_| !real.is_dir()) {
            Some(folder) => watcher.watch(folder, RecursiveMode::NonRecursive),
            None => watcher.watch(&real, RecursiveMode::Recursive),
        }
        .map_err(cannot_watch)?;
    }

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
        while stamps(&arguments.paths) == checked {
            if changes.recv().is_err() {
                return Err(Failure::unusable("the watch on the files was lost"));
            }
            while changes.recv_timeout(QUIET).is_ok() {}
        }
    }
}

/// Tells a change to a world from one to some other file in its folder.
fn stamps(paths: &[PathBuf]) -> Vec<(PathBuf, u64, SystemTime)> {
    let stamp = |candidate: gather::Candidate| {
        let Source::File(path) = candidate.source else { return None };
        let metadata = path.metadata().ok()?;
        Some((path, metadata.len(), metadata.modified().ok()?))
    };
    gather::candidates(paths).0.into_iter().filter_map(stamp).collect()
}
