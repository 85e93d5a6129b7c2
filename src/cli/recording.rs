//! `--record`.

use super::disk;
use super::failure::{Failure, Status};
use super::options::Options;
use super::real_path::real_path;
use super::source::Source;
use crate::repl::Mode;
use crate::script::{Header, Recorder, Start};
use crate::text::on_one_line;
use std::path::{Path, PathBuf};

/// Of the file beside a script that holds the world as it was before the edits.
const COPY_ENDING: &str = "start";

#[derive(clap::Args, Default)]
#[group(id = "recording")]
pub(super) struct Arguments {
    /// Write what is typed and printed as a script for `wend test`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Replace the script if it exists already
    #[arg(long, requires = "record")]
    force: bool,
}

/// For a script that will lie in `folder`.
pub(super) fn header(source: &Source, folder: &Path, mode: Mode, options: &Options) -> Header {
    let world = match source {
        Source::File(path) => {
            let path = real_path(path);
            let relative = pathdiff::diff_paths(&path, real_path(folder)).unwrap_or(path);
            relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
        }
        other => other.name(),
    };
    Header {
        seed: options.seed.unwrap_or(0),
        options: options.reading(),
        budget: options.allowance(),
        ..Header::new(world, mode)
    }
}

pub(super) struct Recording {
    pub recorder: Recorder,
    script: PathBuf,
    /// The world's file, and what it held at the start.
    world: Option<(PathBuf, Vec<u8>)>,
    force: bool,
}

impl Recording {
    /// `bytes` is `None` for a world that does not exist yet.
    pub fn begin(
        arguments: &Arguments,
        source: &Source,
        bytes: Option<&[u8]>,
        mode: Mode,
        ending: Option<&str>,
        options: &Options,
    ) -> Result<Option<Self>, Failure> {
        let Some(script) = arguments.record.clone() else { return Ok(None) };
        let file = source.file().map(Path::to_owned);
        if source.is_at(&script) {
            return Err(Failure::unusable("the script needs a file of its own, not the world's"));
        }
        if mode == Mode::Edit && bytes.is_some() {
            let copy = script.with_extension(COPY_ENDING);
            if copy == script || source.is_at(&copy) {
                return Err(Failure::unusable(format!(
                    "{} is needed for a copy of the world as it is now; give the script another name",
                    copy.display()
                )));
            }
            disk::ensure_free(&copy, arguments.force)?;
        }
        script.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut header = header(source, real_path(&script).parent().unwrap_or(Path::new(".")), mode, options);
        header.ending = ending.map(on_one_line);
        header.start = if bytes.is_some() { Start::AsItIs } else { Start::Empty };
        let recorder = Recorder::new(header, bytes.map(<[u8]>::to_vec))
            .map_err(|fault| Failure(Status::Faulty, fault.detail))?;
        disk::create(&script, recorder.script().as_bytes(), arguments.force)?;
        Ok(Some(Self {
            recorder,
            script,
            world: file.zip(bytes.map(<[u8]>::to_vec)),
            force: arguments.force,
        }))
    }

    /// Once the world has been saved over, the script needs a copy of it as it was.
    pub fn write(&mut self) -> Result<(), Failure> {
        if let Some((_, before)) =
            self.world.take_if(|(file, before)| std::fs::read(file).is_ok_and(|now| now != *before))
        {
            let copy = self.script.with_extension(COPY_ENDING);
            disk::create(&copy, &before, self.force)?;
            self.recorder.header.start =
                Start::From(copy.file_name().unwrap_or_default().to_string_lossy().into_owned());
        }
        disk::create(&self.script, self.recorder.script().as_bytes(), true)
    }
}
