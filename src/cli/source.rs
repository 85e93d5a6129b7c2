//! Finds the bytes behind a WORLD argument: a file, or a world built into the program.

use super::built_in::BUILT_IN;
use super::failure::{Failure, Status, cause};
use super::options::Options;
use super::real_path::real_path;
use super::screen::Screen;
use super::{limit, progress};
use crate::check::{Finding, doubts};
use crate::convert::{Format, Losses, read_whole};
use crate::interchange::{Document, ReadOptions};
use crate::repl::{Mode, Opened, finding_lines};
use crate::text::{Line, Role, nearest};
use same_file::Handle;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

pub(super) enum Source {
    File(PathBuf),
    BuiltIn(&'static str, &'static str),
    StandardInput,
}

impl Source {
    /// For a command that names no world.
    pub const USUAL: Self = Self::BuiltIn(BUILT_IN[0].0, BUILT_IN[0].1);

    /// A file comes before a built-in world of the same name.
    pub fn named(path: &Path) -> Self {
        let name = path.strip_prefix("worlds").unwrap_or(path).to_string_lossy();
        match BUILT_IN.iter().find(|world| world.0 == name.trim_end_matches(".txt")) {
            _ if path == Path::new("-") => Self::StandardInput,
            Some(&(name, text)) if !path.is_file() => Self::BuiltIn(name, text),
            _ => Self::File(path.to_owned()),
        }
    }

    /// `starter.txt` may well be meant as a new file, so only the bare name means the built-in world.
    pub fn to_edit(path: &Path) -> Self {
        if path.extension().is_some() { Self::File(path.to_owned()) } else { Self::named(path) }
    }

    /// The world that a script names.
    pub fn beside(script: &Path, name: &str) -> Self {
        let path = real_path(script).with_file_name(name);
        match BUILT_IN.iter().find(|world| world.0 == name) {
            Some(&(name, text)) if !path.is_file() => Self::BuiltIn(name, text),
            _ => Self::File(if script.is_symlink() { path } else { script.with_file_name(name) }),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::BuiltIn(name, _) => (*name).to_owned(),
            Self::StandardInput => "-".into(),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// Whether writing to this path would replace the world, under whatever name or link.
    pub fn is_at(&self, path: &Path) -> bool {
        // Opening a named pipe would wait for its other end.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        match self {
            Self::File(own) if real_path(own) == real_path(path) => true,
            Self::File(own) => handle(own).is_some_and(|own| Some(own) == handle(path)),
            Self::StandardInput => Handle::stdin().is_ok_and(|own| Some(own) == handle(path)),
            Self::BuiltIn(..) => false,
        }
    }

    /// Not even `--force` lets a command write something else over the world that it reads.
    pub fn ensure_apart(&self, output: &Path) -> Result<(), Failure> {
        if self.is_at(output) {
            let output = output.display();
            return Err(Failure::unusable(format!(
                "{output} is the world's own file; name another to write to"
            )));
        }
        Ok(())
    }

    pub fn format(&self) -> Format {
        self.file().map_or(Format::Interchange, Format::of_world)
    }

    /// The error is a whole message.
    pub fn bytes(&self) -> Result<Vec<u8>, String> {
        let read = match self {
            Self::BuiltIn(_, text) => Ok(text.as_bytes().to_vec()),
            Self::StandardInput => progress::aside(|| limit::read(io::stdin(), 0)),
            Self::File(path) if path.is_dir() => Err(io::Error::other("it is a folder")),
            Self::File(path) => File::open(path).and_then(|file| limit::read(&file, file.metadata()?.len())),
        };
        read.map_err(|error| {
            let likely = nearest(&self.name(), BUILT_IN.map(|(name, _)| (name, name)))
                .filter(|_| error.kind() == io::ErrorKind::NotFound);
            let advice =
                likely.map_or(String::new(), |name| format!("; did you mean the built-in world {name}?"));
            format!("cannot open {}: {}{advice}", self.name(), cause(&error))
        })
    }

    /// Reads a world that is to be used, and warns of anything doubtful in how it was read.
    pub fn load(&self, options: &Options) -> Result<Document, Failure> {
        self.parse(self.bytes().map_err(Failure::unusable)?, options)
    }

    /// The same, with the bytes that it was read from.
    pub fn load_with_bytes(&self, options: &Options) -> Result<(Document, Vec<u8>), Failure> {
        let bytes = self.bytes().map_err(Failure::unusable)?;
        Ok((self.parse(&bytes, options)?, bytes))
    }

    fn parse(&self, bytes: impl AsRef<[u8]>, options: &Options) -> Result<Document, Failure> {
        let (document, losses) =
            read_whole(bytes, self.format(), options.reading()).map_err(|why| self.fault(&why))?;
        self.voice_losses(&losses, options);
        self.voice_doubts(&document, options);
        Ok(document)
    }

    /// `None` for a file that the editor is to make.
    pub fn bytes_to_open(&self, mode: Mode) -> Result<Option<Vec<u8>>, Failure> {
        match self {
            Self::File(path) if mode == Mode::Edit && !path.exists() => Ok(None),
            _ => self.bytes().map(Some).map_err(Failure::unusable),
        }
    }

    /// Reads a world for a conversation.
    pub fn open(&self, bytes: Option<Vec<u8>>, mode: Mode, reading: ReadOptions) -> Result<Opened, Failure> {
        Opened::read(bytes, self.file().map(Path::to_owned), mode, reading).map_err(|why| self.fault(&why))
    }

    pub fn fault(&self, finding: &Finding) -> Failure {
        Failure(Status::Faulty, finding_lines(&self.name(), finding))
    }

    pub fn voice_losses(&self, losses: &Losses, options: &Options) {
        let mut lines = losses.lines();
        if !lines.is_empty() {
            lines.insert(0, Line::plain("In reading ").and(Role::Heading, self.name()).then(":"));
            Screen::complain(options, &lines);
        }
    }

    pub fn voice_doubts(&self, document: &Document, options: &Options) {
        for doubt in doubts(document) {
            Screen::complain(options, &finding_lines(&self.name(), &doubt));
        }
    }
}
