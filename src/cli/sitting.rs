//! One sitting at the prompt, to play or to edit.

use super::arguments::Options;
use super::disk::Disk;
use super::recording::{self, Recording};
use super::screen::Screen;
use super::source::Source;
use super::{Failure, Status, interrupt, pipe, progress, prompt, terminal};
use crate::repl::{Conversation, Mode, Reply, Setting};

pub(super) struct Sitting {
    pub conversation: Conversation,
    recording: Option<Recording>,
}

impl Sitting {
    /// Shows the reply, unless it is a failure on a pipe, which belongs on standard error.
    pub fn say(&mut self, line: &str, screen: &mut Screen) -> Result<Reply, Failure> {
        let is_interactive = self.conversation.setting.is_interactive;
        self.conversation.setting.window = screen.size().filter(|_| is_interactive);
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
            let _ = self.conversation.setting.is_interactive.then(|| recording.write());
        }
        reply
    }
}

pub(super) fn run(
    source: &Source,
    mode: Mode,
    record: &recording::Arguments,
    options: &Options,
) -> Result<Status, Failure> {
    let (mut sitting, opening) = progress::during("Reading", || begin(source, mode, record, options))?;
    let mut screen =
        if mode == Mode::Edit { Screen::output_to_the_end(options) } else { Screen::output(options) };
    screen.show(&opening.lines)?;
    let outcome = match opening.is_last {
        true => Ok(Status::Fine),
        false if sitting.conversation.setting.is_interactive => prompt::converse(&mut sitting, &mut screen),
        false => pipe::converse(&mut sitting, &mut screen),
    };
    let flushed = screen.flush();
    sitting.recording.as_mut().map_or(Ok(()), Recording::write)?;
    outcome.and_then(|status| Ok(flushed.map(|()| status)?))
}

fn begin(
    source: &Source,
    mode: Mode,
    record: &recording::Arguments,
    options: &Options,
) -> Result<(Sitting, Reply), Failure> {
    if let Source::StandardInput = source {
        return Err(Failure::unusable(
            "the commands come from standard input, so the world cannot; name its file",
        ));
    }
    let bytes = source.bytes_to_open(mode)?;
    let recording = Recording::begin(record, source, bytes.as_deref(), mode, options)?;
    let opened = source.open(bytes, mode, options.reading())?;
    opened.foreign.iter().for_each(|(_, losses)| source.voice_losses(losses, options));
    if mode == Mode::Play {
        source.voice_doubts(&opened.document, options);
    }

    let setting = Setting {
        files: Box::new(Disk::for_world(source)),
        is_interactive: terminal::is_interactive(),
        is_recorded: recording.is_some(),
        budget: options.allowance(),
        window: None,
    };
    let (conversation, opening) = Conversation::open(opened, mode, setting);
    Ok((Sitting { conversation, recording }, opening))
}
