//! The page's files, built into the program.

use axum::http::{HeaderName, StatusCode, header};
use include_dir::{Dir, include_dir};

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
    "pizza"
];

pub(super) fn named(name: &str) -> (StatusCode, [(HeaderName, &'static str); 1], &'static [u8]) {
    match find(name) {
        Some((kind, bytes)) => (StatusCode::OK, [(header::CONTENT_TYPE, kind)], bytes),
        None => (StatusCode::NOT_FOUND, [(header::CONTENT_TYPE, "text/plain")], b"There is no such page."),
    }
}

/// The media type and the contents. Whatever else lies in the folder is not served.
fn find(name: &str) -> Option<(&'static str, &'static [u8])> {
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
