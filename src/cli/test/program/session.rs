//! Types at a program as a person would, a line at a time, and tells which output answers which line.
//!
//! No prompt need be known. Once a reply has begun, the first byte of the next line is sent. A program that takes it is
//! waiting for the rest, so its reply is complete.

use super::process::Process;
use super::signals::Deferral;
use crate::marking::program::{Reply, Stop};
use std::collections::VecDeque;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};

const MOST_BYTES_IN_A_REPLY: usize = 1 << 20;
const PAUSE: Duration = Duration::from_millis(1);
/// After this long, a program is taken to have nothing to say to a line.
const SILENCE: Duration = Duration::from_millis(100);
const SILENCE_BEHIND_A_RELAY: Duration = Duration::from_millis(500);
/// A relay such as `tee` takes every byte at once. Behind one, only a lull shows that a reply is complete.
const LULL: Duration = Duration::from_millis(100);
const SILENCE_AT_THE_START: Duration = Duration::from_secs(2);
/// The shell's statuses for a command that cannot be run, or is not there.
const UNRUNNABLE: [i32; 2] = [126, 127];

pub(super) struct Session<'a> {
    process: Process,
    deferral: &'a Deferral,
    timeout: Duration,
    /// Each ends with a line break. The first has lost the byte that was sent ahead.
    lines: VecDeque<Vec<u8>>,
    opening: Option<Reply>,
    has_relay: bool,
    is_over: bool,
    printed: Vec<u8>,
    began: Instant,
    last_printed: Instant,
}

/// Why a wait was cut short. `None` if it is wend that has been told to stop.
type Waited = Result<(), Option<Stop>>;

impl<'a> Session<'a> {
    pub fn start(
        script: &str,
        game_data: &[u8],
        lines: Vec<String>,
        timeout: Duration,
        deferral: &'a Deferral,
    ) -> io::Result<Self> {
        let mut session = Self {
            process: Process::start(script, game_data)?,
            deferral,
            timeout,
            lines: lines.into_iter().map(|line| (line + "\n").into_bytes()).collect(),
            opening: None,
            has_relay: false,
            is_over: false,
            printed: Vec::new(),
            began: Instant::now(),
            last_printed: Instant::now(),
        };
        let waited = session.hear_the_opening();
        let opening = session.reply(waited).ok_or(io::ErrorKind::Interrupted)?;
        if matches!(opening.stop, Some(Stop::Exited(status)) if UNRUNNABLE.contains(&status)) {
            return Err(io::Error::other(
                opening.text.trim().lines().last().unwrap_or("it is not a program"),
            ));
        }
        session.opening = Some(opening);
        Ok(session)
    }

    fn hear_the_opening(&mut self) -> Waited {
        self.send_a_byte_ahead()?;
        self.has_relay = self.printed.is_empty();
        self.wait_for_output(SILENCE_AT_THE_START)?;
        self.wait_for_a_lull()
    }

    fn type_and_hear(&mut self, rest_of_line: &[u8]) -> Waited {
        self.began = Instant::now();
        self.send(rest_of_line)?;
        // Sooner, the byte could be read along with the line.
        self.wait_for_output(if self.has_relay { SILENCE_BEHIND_A_RELAY } else { SILENCE })?;
        self.send_a_byte_ahead()?;
        self.wait_for_a_lull()
    }

    fn send_a_byte_ahead(&mut self) -> Waited {
        let byte = self.lines.front_mut().map_or(b'x', |line| line.remove(0));
        self.send(&[byte])
    }

    /// Waits until the bytes have been read.
    fn send(&mut self, mut bytes: &[u8]) -> Waited {
        self.wait_until(|session| {
            bytes = &bytes[session.process.write(bytes)..];
            bytes.is_empty() && session.process.has_read_all()
        })
    }

    fn wait_for_output(&mut self, at_most: Duration) -> Waited {
        let (since, at_most) = (Instant::now(), at_most.min(self.timeout / 2));
        self.wait_until(|session| !session.printed.is_empty() || since.elapsed() >= at_most)
    }

    fn wait_for_a_lull(&mut self) -> Waited {
        self.wait_until(|session| !session.has_relay || session.last_printed.elapsed() >= LULL)
    }

    fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> Waited {
        loop {
            // In this order, so that nothing printed before either is missed.
            let (is_done, status) = (is_done(self), self.process.exit_status());
            let has_printed = self.process.read(&mut self.printed, MOST_BYTES_IN_A_REPLY + 1);
            if has_printed {
                self.last_printed = Instant::now();
            }
            if self.deferral.has_signal() {
                return Err(None);
            } else if self.printed.len() > MOST_BYTES_IN_A_REPLY {
                return Err(Some(Stop::Flooded { bytes: MOST_BYTES_IN_A_REPLY }));
            } else if let Some(status) = status {
                let killed = Stop::Killed { signal: status.signal().unwrap_or_default() };
                return Err(Some(status.code().map_or(killed, Stop::Exited)));
            } else if is_done {
                return Ok(());
            } else if self.began.elapsed() > self.timeout {
                return Err(Some(Stop::Hung(self.timeout)));
            } else if !has_printed {
                std::thread::sleep(PAUSE);
            }
        }
    }

    fn reply(&mut self, waited: Waited) -> Option<Reply> {
        self.is_over = waited.is_err();
        let text = String::from_utf8_lossy(&std::mem::take(&mut self.printed)).into_owned();
        match waited {
            Ok(()) => Some(Reply { text, stop: None }),
            Err(stop) => Some(Reply { text, stop: Some(stop?) }),
        }
    }
}

impl Iterator for Session<'_> {
    type Item = Reply;

    fn next(&mut self) -> Option<Reply> {
        if self.opening.is_some() || self.is_over {
            return self.opening.take();
        }
        let line = self.lines.pop_front()?;
        let waited = self.type_and_hear(&line);
        self.reply(waited)
    }
}
