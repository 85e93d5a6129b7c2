//! What makes one published file differ from another.

use crate::interchange::Document;
use serde::{Deserialize, Serialize};

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Publication {
    /// A game's title, or the name of the file that the editor opens.
    pub name: String,
    /// The text of an interchange file.
    pub world: String,
    /// What its rooms count from, if that had to be said.
    pub base: Option<u32>,
    pub has_editor: bool,
    /// The steps that each search may take.
    pub budget: u64,
    /// For the small games. Without one, each sitting has its own.
    pub seed: Option<u64>,
}

impl Publication {
    /// A game with no title goes by the name of its file.
    pub fn of_game(document: &Document, file_stem: &str, base: Option<u32>, budget: u64) -> Self {
        let name = document.world.title().unwrap_or(file_stem).to_owned();
        Self { name, world: document.text().to_owned(), base, has_editor: false, budget, seed: None }
    }

    /// JSON with no `<`, so that nothing in it can end the script element that holds it.
    pub fn to_script(&self) -> String {
        serde_json::to_string(self).expect("it is plain data").replace('<', "\\u003c")
    }
}
