//! The program in a pseudo-terminal, with what its screen shows.

use crate::harness::Sandbox;
use expectrl::process::unix::{Signal, WaitStatus};
use expectrl::session::OsSession;
use std::io::Write;
use std::process::Command;
use std::time::{Duration, Instant};

pub struct Window {
    session: OsSession,
    terminal: vt100::Parser,
}

const ROWS: u16 = 200;

impl Window {
    pub fn open(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::running(sandbox.command(arguments))
    }

    pub fn running(command: Command) -> Self {
        let mut session = expectrl::Session::spawn(command).unwrap();
        session.get_process_mut().set_echo(true, None).unwrap();
        session.get_process_mut().set_window_size(80, ROWS).unwrap();
        Self { session, terminal: vt100::Parser::new(ROWS.try_into().unwrap(), 80.try_into().unwrap(), 0) }
    }

    /// Waits for an empty prompt before typing, as a person would.
    #[track_caller]
    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.wait("a prompt", |screen| {
            screen.contents().trim_end().ends_with('>') && screen.bracketed_paste()
        });
        self.presses(keys)
    }

    pub fn presses(&mut self, keys: &str) -> &mut Self {
        self.sends(keys.as_bytes())
    }

    pub fn sends(&mut self, bytes: &[u8]) -> &mut Self {
        self.session.write_all(bytes).unwrap();
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.wait(text, |screen| screen.contents().contains(text));
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.terminal.screen()
    }

    #[track_caller]
    pub fn ends(&mut self) {
        self.session.set_expect_timeout(Some(Duration::from_secs(30)));
        expectrl::Expect::expect(&mut self.session, expectrl::Eof).unwrap();
    }

    pub fn is_sent(&mut self, signal: Signal) -> &mut Self {
        self.session.get_process_mut().kill(signal).unwrap();
        self
    }

    /// Leaves the screen as the program left it.
    #[track_caller]
    pub fn dies_of(&mut self, signal: Signal) -> &mut Self {
        let status = self.session.get_process().wait().unwrap();
        assert!(matches!(status, WaitStatus::Signaled(_, cause, _) if cause == signal), "{status:?}");
        self.wait("the end", |_| true);
        self
    }

    #[track_caller]
    fn wait(&mut self, what: &str, is_there: impl Fn(&vt100::Screen) -> bool) {
        let (started, mut buffer) = (Instant::now(), [0; 4096]);
        loop {
            match self.session.try_read(&mut buffer) {
                Ok(length) if length > 0 => self.terminal.process(&buffer[..length]),
                _ if is_there(self.screen()) => return,
                _ => std::thread::sleep(Duration::from_millis(5)),
            }
            assert!(
                started.elapsed() < Duration::from_secs(30),
                "no {what:?} in:\n{}",
                self.screen().contents()
            );
        }
    }
}
