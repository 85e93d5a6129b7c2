//! Opens a world, and feeds its conversation from the terminal or from a pipe.

use super::disk::Disk;
use super::failure::{Failure, Status};
use super::options::Options;
use super::recording::{self, Recording};
use super::screen::Screen;
use super::sitting::Sitting;
use super::source::Source;
use super::{ending, pipe, progress, prompt, terminal};
use crate::repl::{Conversation, Host, Mode, Reply};

pub(super) fn run(
    source: &Source,
    mode: Mode,
    win: &ending::Arguments,
    record: &recording::Arguments,
    options: &Options,
) -> Result<Status, Failure> {
    let (mut sitting, opening) = progress::during("Reading", || begin(source, mode, win, record, options))?;
    let mut screen =
        if mode == Mode::Edit { Screen::output_to_the_end(options) } else { Screen::output(options) };
    screen.show(&opening.lines)?;
    let outcome = match opening.is_last {
        true => Ok(Status::Fine),
        false if sitting.conversation.host.is_interactive => prompt::converse(&mut sitting, &mut screen),
        false => pipe::converse(&mut sitting, &mut screen),
    };
    let flushed = screen.flush();
    sitting.recording.as_mut().map_or(Ok(()), Recording::write)?;
    outcome.and_then(|status| Ok(flushed.map(|()| status)?))
}

fn begin(
    source: &Source,
    mode: Mode,
    win: &ending::Arguments,
    record: &recording::Arguments,
    options: &Options,
) -> Result<(Sitting, Reply), Failure> {
    if let Source::StandardInput = source {
        return Err(Failure::unusable(
            "the commands come from standard input, so the world cannot; name its file",
        ));
    }
    let bytes = source.bytes_to_open(mode)?;
    let recording = Recording::begin(record, source, bytes.as_deref(), mode, win.ending.as_deref(), options)?;
    let mut opened = source.open(bytes, mode, options.reading())?;
    opened.document = win.applied_to(opened.document, source)?;
    opened.foreign.iter().for_each(|(_, losses)| source.voice_losses(losses, options));
    if mode == Mode::Play {
        source.voice_doubts(&opened.document, options);
    }

    let own_options = options.clone();
    let host = Host {
        files: Box::new(Disk::for_world(source)),
        is_interactive: terminal::is_interactive(),
        is_recorded: recording.is_some(),
        budget: options.allowance(),
        window: None,
        show_meanwhile: Some(Box::new(move |line| Screen::complain(&own_options, &[line]))),
    };
    let (conversation, opening) = Conversation::open(opened, mode, host);
    Ok((Sitting { conversation, recording }, opening))
}
