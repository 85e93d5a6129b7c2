//! Looks through one student's files, and the zips among them, for the world that was handed in.

use super::recognition::{Content, is_named_game_data, marks_a_document, recognize};
use super::roster::is_clutter;
use super::{Archive, Quota};
use crate::convert::{Format, Imported};
use crate::interchange::{Document, ReadOptions};
use crate::text::english::{count, list};
use crate::world::World;
use indexmap::IndexMap;
use std::cmp::Reverse;
use std::collections::VecDeque;
use std::io::Cursor;
use std::sync::Arc;

/// Zips within zips, not counting the class's own.
const DEEPEST_ZIP: usize = 3;
const MOST_BYTES_IN_A_WORLD: usize = 8 << 20;
const MOST_NOTES_OF_A_KIND: usize = 5;
/// A build leaves copies here, which may be stale.
const BUILD_FOLDERS: [&str; 5] = ["bin", "build", "classes", "out", "target"];

pub(super) struct WorldFile {
    pub path: String,
    pub bytes: Vec<u8>,
    pub format: Format,
    /// `None` if it cannot be read.
    pub world: Option<Arc<World>>,
    rank: Rank,
}

/// Of several worlds the greatest is marked. Earlier fields count for more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_not_the_starter: bool,
    is_not_built: bool,
    is_named_game_data: bool,
    can_be_read: bool,
    rooms: usize,
    depth: Reverse<usize>,
}

/// What a search has come to.
pub(super) struct Found {
    /// The world, or why there is none.
    pub world: Result<WorldFile, String>,
    pub notes: Vec<String>,
}

pub(crate) struct Search {
    reading: ReadOptions,
    starters: Vec<u32>,
    quota: Quota,
    is_spent: bool,
    files: usize,
    /// With their depths. They wait, so that a large library cannot use up the quota before the world is seen.
    zips: VecDeque<(String, Vec<u8>, usize)>,
    best: Option<WorldFile>,
    /// The first path of each different world, by its checksum.
    worlds: IndexMap<u32, String>,
    documents: Vec<String>,
    troubles: Vec<String>,
}

impl Search {
    /// `starters` are the files that the whole class was given.
    pub fn new<'a>(reading: ReadOptions, starters: impl IntoIterator<Item = &'a [u8]>) -> Self {
        Self {
            reading,
            starters: starters.into_iter().map(checksum).collect(),
            quota: Quota::default(),
            is_spent: false,
            files: 0,
            zips: VecDeque::new(),
            best: None,
            worlds: IndexMap::new(),
            documents: Vec::new(),
            troubles: Vec::new(),
        }
    }

    pub fn look_at(&mut self, path: String, read: impl FnOnce(&mut Quota) -> Result<Vec<u8>, String>) {
        self.look_within(0, path, read);
    }

    pub(super) fn finish(mut self) -> Found {
        while let Some((path, bytes, depth)) = self.zips.pop_front() {
            self.look_in_zip(&path, &bytes, depth);
        }
        let mut notes = abridged(self.troubles);
        let Some(best) = self.best else {
            notes.splice(0..0, abridged(self.documents));
            let why = match self.files {
                _ if !notes.is_empty() => notes.remove(0),
                0 => "no files were handed in".into(),
                files => format!("no world was found in {}", count(files, "file")),
            };
            return Found { world: Err(why), notes };
        };
        if !best.rank.is_not_the_starter {
            notes.push("the world is the starter, unchanged".into());
        }
        let own = checksum(&best.bytes);
        self.worlds.retain(|other, _| *other != own && !self.starters.contains(other));
        if !self.worlds.is_empty() {
            notes.push(format!("other worlds were not marked: {}", list(self.worlds.into_values(), "and")));
        }
        Found { world: Ok(best), notes }
    }

    fn look_within(
        &mut self,
        depth: usize,
        path: String,
        read: impl FnOnce(&mut Quota) -> Result<Vec<u8>, String>,
    ) {
        if self.is_spent {
            return;
        }
        if let Err(why) = self.quota.admit_a_file() {
            self.is_spent = true;
            return self.troubles.insert(0, format!("the search stopped at {path}: {why}"));
        }
        self.files += 1;
        let bytes = match read(&mut self.quota) {
            Ok(bytes) => bytes,
            Err(why) => return self.note_unread(&path, &why),
        };
        match recognize(&path, &bytes, self.reading) {
            Content::Zip => self.zips.push_back((path, bytes, depth + 1)),
            Content::OtherArchive => self.note_unread(&path, "it is an archive, but not a zip"),
            Content::Document => self.note_document(&path, &bytes),
            Content::World(_) if bytes.len() > MOST_BYTES_IN_A_WORLD => {
                let most = MOST_BYTES_IN_A_WORLD >> 20;
                self.note_unread(
                    &path,
                    &format!("it is larger than {most} MiB, the most for a world in a hand-in"),
                );
            }
            Content::World(format) => {
                let world = self.read_world(&bytes, format);
                self.consider(path, bytes, format, world);
            }
            Content::PossibleWorld(format) if bytes.len() <= MOST_BYTES_IN_A_WORLD => {
                if let Some(world) = self.read_world(&bytes, format) {
                    self.consider(path, bytes, format, Some(world));
                }
            }
            Content::PossibleWorld(_) | Content::Other => {}
        }
    }

    fn look_in_zip(&mut self, path: &str, bytes: &[u8], depth: usize) {
        let mut archive = match Archive::open(Cursor::new(bytes)) {
            Ok(archive) => archive,
            Err(why) => return self.note_unread(path, &why),
        };
        let mut entries = Vec::from_iter(archive.entries().into_iter().enumerate());
        if entries.iter().any(|(_, entry)| marks_a_document(&entry.path())) {
            return self.note_document(path, bytes);
        }
        if depth > DEEPEST_ZIP {
            return self.note_unread(path, &format!("wend opens zips within zips only {DEEPEST_ZIP} deep"));
        }
        entries.retain(|(_, entry)| !entry.is_folder && !entry.parts.iter().any(|part| is_clutter(part)));
        entries.sort_by(|(_, one), (_, other)| one.parts.cmp(&other.parts));
        for (index, entry) in entries {
            self.look_within(depth, format!("{path}/{}", entry.path()), |quota| archive.read(index, quota));
        }
    }

    fn read_world(&self, bytes: &[u8], format: Format) -> Option<Arc<World>> {
        let read = |classic| Imported::read(bytes, format, ReadOptions { classic, ..self.reading }).ok();
        let document = read(false).or_else(|| self.reading.classic.then(|| read(true))?)?.into_document();
        Some(document.world).filter(|world| world.rooms().len() > 0)
    }

    fn consider(&mut self, path: String, bytes: Vec<u8>, format: Format, world: Option<Arc<World>>) {
        let checksum = checksum(&bytes);
        self.worlds.entry(checksum).or_insert_with(|| path.clone());
        let rank = Rank {
            is_not_the_starter: !self.starters.contains(&checksum),
            is_not_built: !path.split('/').any(|part| BUILD_FOLDERS.contains(&part)),
            is_named_game_data: is_named_game_data(&path),
            can_be_read: world.is_some(),
            rooms: world.as_ref().map_or(0, |world| world.rooms().len()),
            depth: Reverse(path.split('/').count()),
        };
        if self.best.as_ref().is_none_or(|best| rank > best.rank) {
            self.best = Some(WorldFile { path, bytes, format, world, rank });
        }
    }

    /// In the reader's words, so that `check` says the same of it.
    fn note_document(&mut self, path: &str, bytes: &[u8]) {
        if let Err(error) = Document::read(bytes, self.reading) {
            self.documents.push(format!("{path}: {}; {}", error.message, error.help()));
        }
    }

    fn note_unread(&mut self, path: &str, why: &str) {
        self.troubles.push(format!("{path} was not read: {why}"));
    }
}

/// The same for two copies that differ only in their line ends or spacing.
fn checksum(bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    bytes.split(u8::is_ascii_whitespace).for_each(|word| hasher.update(word));
    hasher.finalize()
}

fn abridged(mut notes: Vec<String>) -> Vec<String> {
    if let Some(more @ 1..) = notes.len().checked_sub(MOST_NOTES_OF_A_KIND) {
        notes.truncate(MOST_NOTES_OF_A_KIND);
        notes.push(format!("and {} could not be read", count(more, "other file")));
    }
    notes
}
