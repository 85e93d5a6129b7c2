//! Unsaved edits, kept after every change so that they outlast the process.
//!
//! A draft is one line, `wend draft VERSION FINGERPRINT`, and then the world's whole text. The
//! fingerprint is that of the file which the edits began from, or 0 if there was none.

use crate::repl::files::{Files, Place, fingerprint};
use std::io;

const HEADER: &str = "wend draft 1 ";
const MOST_DRAFTS: u32 = 16;

#[derive(PartialEq)]
pub(super) struct Draft {
    pub began_from: u64,
    pub text: String,
}

impl Draft {
    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (began_from, text) = str::from_utf8(bytes).ok()?.strip_prefix(HEADER)?.split_once('\n')?;
        Some(Self { began_from: u64::from_str_radix(began_from, 16).ok()?, text: text.to_owned() })
    }
}

/// Where one draft is kept. Every sitting sees the same places, so this touches only what it put there.
#[derive(Default)]
pub(super) struct Slot {
    /// The place, and the fingerprint of what was last written to it.
    held: Option<(Place, u64)>,
}

impl Slot {
    pub fn is_empty(&self) -> bool {
        self.held.is_none()
    }

    pub fn is_at(&self, other: &Self) -> bool {
        self.held.is_some() && self.held == other.held
    }

    pub fn write(&mut self, files: &mut dyn Files, began_from: u64, text: &str) -> io::Result<()> {
        let place = self.place_if_untouched(files).map_or_else(|| free_place(files), Ok)?;
        let draft = format!("{HEADER}{began_from:x}\n{text}");
        files.write(&place, draft.as_bytes())?;
        self.held = Some((place, fingerprint(draft.as_bytes())));
        Ok(())
    }

    pub fn clear(&mut self, files: &mut dyn Files) -> io::Result<()> {
        if let Some(place) = self.place_if_untouched(files) {
            files.remove(&place)?;
        }
        self.held = None;
        Ok(())
    }

    fn place_if_untouched(&self, files: &dyn Files) -> Option<Place> {
        let (place, written) = self.held.as_ref()?;
        (fingerprint(&files.read(place).ok()??) == *written).then(|| place.clone())
    }
}

/// Every draft of this world, from the one written last to the one written first.
pub(super) fn newest_first(files: &dyn Files) -> impl Iterator<Item = (Slot, Draft)> {
    let mut places: Vec<_> = places().collect();
    places.sort_by_cached_key(|place| files.written_at(place));
    places.into_iter().rev().filter_map(|place| {
        let bytes = files.read(&place).ok()??;
        Some((Slot { held: Some((place, fingerprint(&bytes))) }, Draft::from_bytes(&bytes)?))
    })
}

fn places() -> impl Iterator<Item = Place> {
    (0..MOST_DRAFTS).map(Place::Draft)
}

fn free_place(files: &dyn Files) -> io::Result<Place> {
    let free = places().find(|place| !matches!(files.read(place), Ok(Some(_))));
    free.ok_or_else(|| io::Error::other(format!("{MOST_DRAFTS} older ones are waiting for an answer")))
}
