//! Files that exist only while a script runs.

use crate::repl::{Files, Place};
use std::collections::BTreeMap;
use std::io;

#[derive(Default)]
pub(crate) struct Memory(pub BTreeMap<Place, Vec<u8>>);

impl Files for Memory {
    fn read(&self, place: &Place) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(place).cloned())
    }

    fn write(&mut self, place: &Place, bytes: &[u8]) -> io::Result<()> {
        self.0.insert(place.clone(), bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, place: &Place) -> io::Result<()> {
        self.0.remove(place);
        Ok(())
    }

    fn saved_games(&self) -> Vec<String> {
        self.0
            .keys()
            .filter_map(|place| if let Place::SavedGame(name) = place { Some(name.clone()) } else { None })
            .collect()
    }
}
