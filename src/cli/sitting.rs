//! One sitting at the prompt, to play or to edit.

use super::arguments::Options;
use super::disk::Disk;
use super::screen::Screen;
use super::source::Source;
use super::{Failure, Status, pipe, prompt};
use crate::repl::{Conversation, Mode, Opened, Reply, Setting, finding_lines};
use std::io::{self, IsTerminal};

pub(super) struct Sitting {
    pub conversation: Conversation,
}

impl Sitting {
    /// Shows the reply, unless it is a failure on a pipe, which belongs on standard error.
    pub fn say(&mut self, line: &str, screen: &mut Screen) -> Result<Reply, Failure> {
        let is_interactive = self.conversation.setting.is_interactive;
        self.conversation.setting.window = screen.size().filter(|_| is_interactive);
        let reply = self.conversation.say(line);
        if is_interactive || !reply.has_failed {
            screen.show(&reply.lines)?;
        }
        Ok(reply)
    }
}

pub(super) fn run(source: &Source, mode: Mode, options: &Options) -> Result<Status, Failure> {
    let (file, bytes) = match source {
        Source::StandardInput => {
            return Err(Failure::new(
                Status::Unusable,
                "the commands come from standard input, so the world cannot; name its file",
            ));
        }
        Source::File(path) if mode == Mode::Edit && !path.exists() => (Some(path.clone()), None),
        Source::File(path) => (Some(path.clone()), Some(source.bytes())),
        Source::BuiltIn(..) => (None, Some(source.bytes())),
    };
    let bytes = bytes.transpose().map_err(|message| Failure::new(Status::Unusable, message))?;
    let opened = Opened::read(bytes, file, mode, options.reading())
        .map_err(|finding| Failure(Status::Faulty, finding_lines(&source.name(), &finding)))?;
    if mode == Mode::Play {
        source.voice_doubts(&opened.document, options);
    }

    let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
    let setting = Setting {
        files: Box::new(Disk::for_world(source)),
        is_interactive,
        budget: options.budget,
        window: None,
    };
    let (conversation, opening) = Conversation::open(opened, mode, setting);
    let (mut sitting, mut screen) = (Sitting { conversation }, Screen::output(options));
    screen.show(&opening.lines)?;
    match opening.is_last {
        true => Ok(Status::Fine),
        false if is_interactive => prompt::converse(&mut sitting, &mut screen),
        false => pipe::converse(&mut sitting, &mut screen),
    }
}
