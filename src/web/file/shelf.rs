//! The worlds that a published editor keeps in the browser, each under the name of its file.

use super::publication::Publication;
use super::store::{Folder, Store};
use std::path::Path;

const OPEN: &str = "open";
const GIVEN: &str = "given";

pub(super) struct Shelf(pub Store);

impl Shelf {
    pub fn names(&self) -> Vec<String> {
        let keys = self.0.keys();
        let names = keys.iter().filter_map(|key| key.strip_suffix(Folder::FILE));
        names.filter(|name| !name.contains('/')).map(str::to_owned).collect()
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.0.read(&format!("{name}{}", Folder::FILE))
    }

    /// Returns the name that it got. No other world is written over, and none is kept twice.
    pub fn add(&self, file: &str, bytes: &[u8]) -> String {
        let stem = Path::new(file).file_stem().map_or("world".into(), |stem| stem.to_string_lossy());
        let mut name = format!("{stem}.txt");
        let mut copies = 1;
        // A blank one may have edits that are not saved yet.
        while self.read(&name).is_some_and(|kept| kept != bytes || bytes.is_empty()) {
            copies += 1;
            name = format!("{stem}-{copies}.txt");
        }
        self.0.write(&format!("{name}{}", Folder::FILE), bytes);
        name
    }

    pub fn note_open(&self, name: &str) {
        self.0.write(OPEN, name.as_bytes());
    }

    /// The world that was open last, unless the file has come with one that is new to this browser.
    pub fn first_to_open(&self, publication: &Publication) -> String {
        let given = crc32fast::hash(publication.world.as_bytes()).to_le_bytes();
        let last = self.0.read(OPEN).and_then(|name| String::from_utf8(name).ok());
        if let Some(last) = last.filter(|_| self.0.read(GIVEN).is_some_and(|earlier| earlier == given)) {
            return last;
        }
        self.0.write(GIVEN, &given);
        self.add(&publication.name, publication.world.as_bytes())
    }
}
