//! One sitting at the prompt, to play or to edit.

use super::failure::Failure;
use super::recording::Recording;
use super::screen::Screen;
use super::{interrupt, progress};
use crate::repl::{Conversation, Reply};

pub(super) struct Sitting {
    pub conversation: Conversation,
    pub recording: Option<Recording>,
}

impl Sitting {
    /// Shows the reply, unless it is a failure on a pipe, which belongs on standard error.
    pub fn say(&mut self, line: &str, screen: &mut Screen) -> Result<Reply, Failure> {
        let is_interactive = self.conversation.host.is_interactive;
        self.conversation.host.window = screen.size().filter(|_| is_interactive);
        let reply = progress::during("Working", || self.say_and_record(line));
        if interrupt::was_pressed() {
            progress::wipe_echo();
        }
        if is_interactive || !reply.has_failed {
            screen.show_soon(&reply.lines)?;
        }
        Ok(reply)
    }

    fn say_and_record(&mut self, line: &str) -> Reply {
        let was_asking = self.conversation.is_asking();
        let mut reply = self.conversation.say(line);
        if let Some(recording) = &mut self.recording {
            let as_typed = (!was_asking && !self.conversation.is_asking()).then(|| line.to_owned());
            for command in reply.on_one_line.take().unwrap_or(Vec::from_iter(as_typed)) {
                recording.recorder.record(&command);
            }
            // A window can close at any time. A failure is reported at the end, when it is tried again.
            let _ = self.conversation.host.is_interactive.then(|| recording.write());
        }
        reply
    }
}
