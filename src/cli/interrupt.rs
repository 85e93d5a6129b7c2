//! Ctrl-C. It ends the program at once, except while it is being caught.

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

struct Flags {
    is_fatal: Arc<AtomicBool>,
    was_pressed: Arc<AtomicBool>,
}

static FLAGS: OnceLock<Flags> = OnceLock::new();

/// While this lives, Ctrl-C is only noted.
pub(super) struct Catch {
    flags: &'static Flags,
    was_fatal: bool,
}

impl Catch {
    pub fn begin() -> Self {
        let flags = FLAGS.get_or_init(|| {
            let flags = Flags { is_fatal: Arc::new(true.into()), was_pressed: Arc::default() };
            // If the system refuses, Ctrl-C goes on ending the program.
            let _ = flag::register_conditional_default(SIGINT, flags.is_fatal.clone())
                .and_then(|_| flag::register(SIGINT, flags.was_pressed.clone()));
            flags
        });
        Self { flags, was_fatal: flags.is_fatal.swap(false, SeqCst) }
    }

    /// Deals with the presses so far.
    pub fn forget(&self) {
        self.flags.was_pressed.store(false, SeqCst);
    }

    /// Whether a press is waiting to end the program when this is dropped.
    pub fn holds_up_the_end(&self) -> bool {
        self.was_fatal && was_pressed()
    }
}

impl Drop for Catch {
    fn drop(&mut self) {
        self.flags.is_fatal.store(self.was_fatal, SeqCst);
        if self.holds_up_the_end() {
            // Dying of the signal, rather than exiting, is what makes a shell stop its loop or script.
            let _ = low_level::emulate_default_handler(SIGINT);
        }
    }
}

pub(super) fn was_pressed() -> bool {
    FLAGS.get().is_some_and(|flags| flags.was_pressed.load(SeqCst))
}
