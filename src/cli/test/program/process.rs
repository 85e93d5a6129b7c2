//! A student's program while it runs, in a folder of its own. Dropping it stops it, with its children.

use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd, ioctl_fionbio, ioctl_fionread};
use rustix::process::{Pid, Signal, kill_process_group};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use tempfile::TempDir;

pub(super) struct Process {
    child: Child,
    input: PipeWriter,
    /// The program's end of its input, kept to see how much it has yet to read.
    unread: PipeReader,
    /// A pseudo-terminal, since C and Python hold back what they print to a pipe.
    output: File,
    #[cfg(target_os = "linux")]
    _orphans: super::orphans::Reaper,
    _folder: TempDir,
}

impl Process {
    pub fn start(script: &str, game_data: &[u8]) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("wend-").tempdir()?;
        std::fs::write(folder.path().join("gameData"), game_data)?;
        let (unread, input) = io::pipe()?;
        ioctl_fionbio(&input, true)?;
        let (output, terminal) = pseudo_terminal()?;
        #[cfg(target_os = "linux")]
        let _orphans = super::orphans::Reaper::new()?;
        let child = Command::new("/bin/sh")
            .args(["-c", script])
            .current_dir(folder.path())
            .stdin(unread.try_clone()?)
            .stdout(terminal.try_clone()?)
            .stderr(terminal)
            .process_group(0)
            .spawn()?;
        Ok(Self {
            child,
            input,
            unread,
            output,
            #[cfg(target_os = "linux")]
            _orphans,
            _folder: folder,
        })
    }

    /// Returns how many of the bytes there was room for.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        self.input.write(bytes).unwrap_or(0)
    }

    pub fn has_read_all(&self) -> bool {
        ioctl_fionread(&self.unread) == Ok(0)
    }

    /// Appends at most `most` bytes of what it has printed, without waiting, and returns whether there were any.
    pub fn read(&mut self, printed: &mut Vec<u8>, most: usize) -> bool {
        let before = printed.len();
        // The error is that there is no more for now, or that the program has closed its end.
        let _ = (&self.output).take(most as u64).read_to_end(printed);
        printed.len() > before
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Each fails only if there is nothing left to stop.
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Our end, which never blocks, and the program's.
fn pseudo_terminal() -> io::Result<(File, OwnedFd)> {
    let ours = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
    fcntl_setfd(&ours, FdFlags::CLOEXEC)?;
    grantpt(&ours)?;
    unlockpt(&ours)?;
    ioctl_fionbio(&ours, true)?;
    let flags = OFlags::WRONLY | OFlags::NOCTTY | OFlags::CLOEXEC;
    let theirs = rustix::fs::open(ptsname(&ours, Vec::new())?, flags, Mode::empty())?;
    Ok((ours.into(), theirs))
}
