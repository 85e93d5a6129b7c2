//! Takes over the terminal, and gives it back however the game ends.

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use std::{io, panic};

/// While this lives, keys and clicks arrive one by one and the game has a screen of its own.
pub(super) struct Takeover;

impl Takeover {
    pub fn begin() -> io::Result<Self> {
        // A panic is reported before anything is dropped, and its words would vanish with the game's screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        #[cfg(unix)]
        give_back_when_killed()?;
        terminal::enable_raw_mode()?;
        let takeover = Self;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, DisableLineWrap, Hide)?;
        Ok(takeover)
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        give_back();
    }
}

/// Windows ends a process without telling it.
#[cfg(unix)]
fn give_back_when_killed() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            let _no_more_drawing = io::stdout().lock();
            give_back();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

/// Does nothing a second time. If it fails, the terminal is gone.
fn give_back() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), Show, EnableLineWrap, DisableMouseCapture, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
