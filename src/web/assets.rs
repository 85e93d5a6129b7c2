//! The page's files, built into the program.

use axum::http::{HeaderName, StatusCode, header};

/// The style sheets go as one, in this order, which saves the page a request for each.
macro_rules! joined {
    ($($name:literal),* $(,)?) => { concat!($(include_str!(concat!("page/style/", $name, ".css"))),*) };
}

macro_rules! embed {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embed![
    "clicks.js",
    "controls.js",
    "dom.js",
    "edit/banners.js",
    "edit/exits.js",
    "edit/fields.js",
    "edit/findings.js",
    "edit/linking.js",
    "edit/pointer.js",
    "edit/room.js",
    "edit/shortcuts.js",
    "edit/site.js",
    "edit/toolbar.js",
    "edit/tour.js",
    "edit/unsent.js",
    "edit/view.js",
    "games/arena.js",
    "games/minigame.js",
    "games/challenge.js",
    "games/darts.js",
    "games/pizza.js",
    "icon.svg",
    "index.html",
    "main.js",
    "map/camera.js",
    "map/chart.js",
    "map/floors.js",
    "map/geometry.js",
    "map/ways.js",
    "notices.js",
    "numbers.js",
    "offers.js",
    "play/choices.js",
    "play/compass.js",
    "play/pack.js",
    "play/saves.js",
    "play/stage.js",
    "play/view.js",
    "prompt.js",
    "quoting.js",
    "sound.js",
    "story.js",
    "style/contours.svg",
    "table.js"
];

const STYLE: (&str, &str) = (
    "style/all.css",
    joined![
        "base",
        "controls",
        "story",
        "map",
        "compass",
        "play",
        "inspector",
        "edit",
        "games",
        "arena",
        "darts",
        "pizza"
    ],
);

pub(super) fn named(name: &str) -> (StatusCode, [(HeaderName, &'static str); 1], &'static str) {
    let Some(&(name, text)) = FILES.iter().chain([&STYLE]).find(|file| file.0 == name) else {
        return (StatusCode::NOT_FOUND, [(header::CONTENT_TYPE, "text/plain")], "There is no such page.");
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    (StatusCode::OK, [(header::CONTENT_TYPE, kind)], text)
}
