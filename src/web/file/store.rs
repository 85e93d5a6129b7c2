//! The browser's storage, as the engine sees it.
//!
//! A worker cannot reach that storage, so this is a copy. The page passes on the changes, both ways.
//! A key is `WORLD/PLACE`, and a value is the time of writing in milliseconds, a space, and base64.

use crate::repl::{Files, Place};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// `None` removes a key.
pub(super) type Changes = BTreeMap<String, Option<String>>;

#[derive(Clone, Default)]
pub(super) struct Store(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    values: BTreeMap<String, String>,
    untold: Changes,
    now: u64,
}

impl Store {
    pub fn catch_up(&self, changes: Changes, now: u64) {
        let mut contents = self.0.borrow_mut();
        contents.now = now;
        for (key, value) in changes {
            match value {
                Some(value) => contents.values.insert(key, value),
                None => contents.values.remove(&key),
            };
        }
    }

    pub fn take_changes(&self) -> Changes {
        std::mem::take(&mut self.0.borrow_mut().untold)
    }

    pub fn keys(&self) -> Vec<String> {
        self.0.borrow().values.keys().cloned().collect()
    }

    /// A value that is damaged counts as none.
    pub fn read(&self, key: &str) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(self.0.borrow().values.get(key)?.split_once(' ')?.1).ok()
    }

    pub fn write(&self, key: &str, bytes: &[u8]) {
        let mut contents = self.0.borrow_mut();
        let value = format!("{} {}", contents.now, BASE64_STANDARD.encode(bytes));
        contents.untold.insert(key.to_owned(), Some(value.clone()));
        contents.values.insert(key.to_owned(), value);
    }

    fn remove(&self, key: &str) {
        let mut contents = self.0.borrow_mut();
        if contents.values.remove(key).is_some() {
            contents.untold.insert(key.to_owned(), None);
        }
    }

    fn written_at(&self, key: &str) -> Option<SystemTime> {
        let milliseconds = self.0.borrow().values.get(key)?.split_once(' ')?.0.parse().ok()?;
        UNIX_EPOCH.checked_add(Duration::from_millis(milliseconds))
    }
}

/// One world's file, saved games and drafts.
pub(super) struct Folder {
    pub store: Store,
    pub world: String,
}

impl Folder {
    pub const FILE: &str = "/file";

    fn key(&self, place: &Place) -> String {
        let world = &self.world;
        match place {
            Place::SavedGame(name) => format!("{world}/save/{name}"),
            Place::LeftGame => format!("{world}/unfinished"),
            Place::EarlierGame(number) => format!("{world}/unfinished-{number}"),
            Place::Draft(number) => format!("{world}/draft-{number}"),
            Place::File(_) => format!("{world}{}", Self::FILE),
        }
    }
}

impl Files for Folder {
    fn read(&self, place: &Place) -> io::Result<Option<Vec<u8>>> {
        Ok(self.store.read(&self.key(place)))
    }

    fn write(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()> {
        self.store.write(&self.key(place), bytes);
        Ok(())
    }

    fn remove(&mut self, place: &Place) -> io::Result<()> {
        self.store.remove(&self.key(place));
        Ok(())
    }

    fn written_at(&self, place: &Place) -> Option<SystemTime> {
        self.store.written_at(&self.key(place))
    }

    fn saved_games(&self) -> Vec<String> {
        let prefix = self.key(&Place::SavedGame(String::new()));
        self.store.keys().iter().filter_map(|key| key.strip_prefix(&prefix)).map(str::to_owned).collect()
    }
}
