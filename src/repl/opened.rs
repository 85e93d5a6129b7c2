//! The world that a conversation is about, as it was read from its file.

use super::files::fingerprint;
use crate::check::Finding;
use crate::convert::{Format, Imported, Losses, read_whole};
use crate::interchange::{Document, ReadOptions};
use std::path::PathBuf;

pub(crate) struct Opened {
    pub document: Document,
    pub options: ReadOptions,
    /// Where to save it. A built-in world has no such place.
    pub file: Option<PathBuf>,
    /// The [`fingerprint`] of the file as it was read; `None` if there is none yet.
    pub on_disk: Option<u64>,
    /// The foreign file that it came from, which is never written, and what did not come with it.
    pub foreign: Option<(PathBuf, Losses)>,
}

impl Opened {
    /// With no bytes, or blank ones, the editor gets a new world. It also takes one with a room missing.
    pub fn read(
        bytes: Option<impl AsRef<[u8]>>,
        file: Option<PathBuf>,
        mode: Mode,
        options: ReadOptions,
    ) -> Result<Self, Box<Finding>> {
        let format = file.as_deref().map_or(Format::Interchange, Format::of_world);
        let content = bytes.as_ref().map(AsRef::as_ref);
        let format = format.by_content(content.unwrap_or_default(), options);
        let (is_foreign, on_disk) = (format != Format::Interchange, content.map(fingerprint));
        let (document, losses) = match (mode, bytes) {
            (Mode::Play, Some(bytes)) => read_whole(bytes, format, options)?,
            (Mode::Play, None) => read_whole("", format, options)?,
            (Mode::Edit, Some(bytes)) if is_foreign => {
                Imported::read(bytes, format, options).map_err(Finding::from)?.into_parts()
            }
            (Mode::Edit, bytes) => {
                let document = match bytes.filter(|bytes| !bytes.as_ref().trim_ascii().is_empty()) {
                    Some(bytes) => Document::read_unfinished(bytes, options),
                    None => Document::read_unfinished("0\n0\n", options),
                };
                (document.map_err(Finding::from)?, Losses::default())
            }
        };
        Ok(match file {
            // The world is as good as a new one, whose interchange file is to lie beside the foreign one.
            Some(foreign) if is_foreign => Self {
                document,
                options: ReadOptions::default(),
                file: Some(foreign.with_extension(Format::Interchange.ending())),
                on_disk: None,
                foreign: Some((foreign, losses)),
            },
            file => Self { document, options, file, on_disk, foreign: None },
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    Edit,
}
