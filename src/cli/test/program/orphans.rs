//! A child can leave the program's process group. Linux can hand such a one to wend once its parent is gone.

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid};

/// Dropping it stops every child that wend has gained since it was made.
pub(super) struct Reaper {
    /// A shell may have left wend some, as in `wend ... > >(tee log)`.
    earlier: Vec<Pid>,
}

impl Reaper {
    pub fn new() -> std::io::Result<Self> {
        set_child_subreaper(Some(getpid()))?;
        Ok(Self { earlier: children() })
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        while let Some(orphan) = children().into_iter().find(|child| !self.earlier.contains(child)) {
            if kill_process(orphan, Signal::KILL).is_ok() {
                let _ = waitpid(Some(orphan), WaitOptions::empty());
            } else {
                self.earlier.push(orphan);
            }
        }
    }
}

fn children() -> Vec<Pid> {
    let list = std::fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
    list.unwrap_or_default().split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
}
