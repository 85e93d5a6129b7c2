//! A zip, read in memory. Its names are only ever text: none is used as a path.

use super::Quota;
use super::roster::Entry;
use std::io::{Read, Seek};
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

pub(crate) struct Archive<R>(ZipArchive<R>);

impl<R: Read + Seek> Archive<R> {
    pub fn open(reader: R) -> Result<Self, String> {
        ZipArchive::new(reader).map(Self).map_err(|error| cause(&error))
    }

    /// In the zip's own order, which is how [`Self::read`] counts them.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |index| {
            let name = self.0.name_for_index(index).and_then(Result::ok).unwrap_or_default();
            // Some of Windows' own tools write backslashes.
            let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
            Entry { parts: parts.map(str::to_owned).collect(), is_folder: name.ends_with(['/', '\\']) }
        };
        (0..self.0.len()).map(entry).collect()
    }

    pub fn read(&mut self, index: usize, quota: &mut Quota) -> Result<Vec<u8>, String> {
        let method = self.0.by_index_data(index).map_err(|error| cause(&error))?.compression();
        if ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&method) {
            return Err(
                "the zip has a password or an unusual packing; zip it again with plain Deflate".into()
            );
        }
        let file = self.0.by_index(index).map_err(|error| cause(&error))?;
        let size = file.size();
        quota.read(file, size).map_err(|error| match error.kind() {
            std::io::ErrorKind::FileTooLarge => error.to_string(),
            _ => cause(&error.into()),
        })
    }
}

fn cause(error: &ZipError) -> String {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "the zip has a password".into(),
        _ => "the zip is damaged or cut short".into(),
    }
}
