//! The page's files, built into the program.

use include_dir::{Dir, include_dir};
use std::path::Path;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/page");

/// The style sheets go as one, which saves the page a request for each. A later one overrules an earlier.
macro_rules! joined {
    ($($name:literal),* $(,)?) => { concat!($(include_str!(concat!("page/style/", $name, ".css"))),*) };
}

const STYLE: &str = joined![
    "base",
    "controls",
    "story",
    "map",
    "compass",
    "play",
    "inspector",
    "rules",
    "edit",
    "games",
    "arena",
    "darts",
    "pizza",
    "file"
];

/// The media type and the contents. Whatever else lies in the folder is not served.
pub(super) fn find(name: &str) -> Option<(&'static str, &'static [u8])> {
    if name == "style/all.css" {
        return Some(("text/css; charset=utf-8", STYLE.as_bytes()));
    }
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some((kind, PAGE.get_file(name)?.contents()))
}

pub(super) fn text(name: &str) -> &'static str {
    find(name).and_then(|(_, bytes)| str::from_utf8(bytes).ok()).expect("it is one of the page's files")
}

/// Each script, with its path.
pub(super) fn modules() -> Vec<(&'static Path, &'static str)> {
    let (mut modules, mut folders) = (Vec::new(), vec![&PAGE]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let scripts = folder.files().filter(|file| file.path().extension().is_some_and(|it| it == "js"));
        modules.extend(scripts.filter_map(|file| Some((file.path(), file.contents_utf8()?))));
    }
    modules
}
