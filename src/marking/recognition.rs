//! What a file is, told from its content. Students call their worlds all sorts of things.

use crate::convert::{Format, resembles_a_world};
use crate::interchange::ReadOptions;

/// Enough to tell a file by.
const OPENING_BYTES: usize = 64 << 10;
const OPENING_LINES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Zip,
    /// A 7z, RAR or gzip file.
    OtherArchive,
    /// A word processor's file, or a PDF.
    Document,
    /// It was meant as a world, whether or not it can be read.
    World(Format),
    /// It is a world only if it can be read as one.
    PossibleWorld(Format),
    Other,
}

pub(super) fn recognize(path: &str, bytes: &[u8], reading: ReadOptions) -> Content {
    let starts_with_any = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    if starts_with_any(&[b"PK\x03\x04", b"PK\x05\x06"]) {
        return Content::Zip;
    }
    if starts_with_any(&[b"7z\xbc\xaf", b"Rar!", b"\x1f\x8b"]) {
        return Content::OtherArchive;
    }
    if starts_with_any(&[b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF-"]) {
        return Content::Document;
    }
    let opening = &bytes[..bytes.len().min(OPENING_BYTES)];
    // UTF-16 without its mark is then still known for a world, and the reader says how to read it.
    let text = reading.lossy_text(opening).replace('\0', "");
    let resembles = |format| resembles_a_world(opening, format, reading);
    match text.trim_start().chars().next() {
        Some('{') if resembles(Format::Json) => Content::World(Format::Json),
        Some('<') if text.contains("<trizbort") => Content::World(Format::Trizbort),
        _ if has_rooms(&text) => Content::World(Format::Interchange),
        _ if resembles(Format::Toml) && path.to_lowercase().ends_with(".toml") => {
            Content::World(Format::Toml)
        }
        _ if resembles(Format::Toml) => Content::PossibleWorld(Format::Toml),
        _ if !resembles(Format::Interchange) => Content::Other,
        _ if is_named_as_a_world(path) && !opening.contains(&0) => Content::World(Format::Interchange),
        _ => Content::PossibleWorld(Format::Interchange),
    }
}

/// Office's, OpenDocument's and Pages' files are zips, each with a part by which it is known.
pub(super) fn marks_a_document(path_in_zip: &str) -> bool {
    ["[Content_Types].xml", "META-INF/manifest.xml", "content.xml", "word/document.xml", "Index/Document.iwa"]
        .contains(&path_in_zip)
}

/// Whether it has the name that the assignment uses. Canvas and Moodle put their own words before it.
pub(super) fn is_named_game_data(path: &str) -> bool {
    stem(path).ends_with("gamedata")
}

fn is_named_as_a_world(path: &str) -> bool {
    is_named_game_data(path) || stem(path).ends_with("world")
}

/// Any other ending stays, since `World.java` is not a world.
fn stem(path: &str) -> String {
    path.to_lowercase().trim_end_matches(".txt").trim_end_matches(".dat").to_owned()
}

/// In a file that may not be readable, each line of text that is followed by what could be a room's four exits.
pub(super) fn likely_descriptions(text: &str) -> Vec<&str> {
    let (mut descriptions, mut latest, mut numbers) = (Vec::new(), None, 0);
    for line in lines(text) {
        match leading_numbers(line).count() {
            0 => (latest, numbers) = (Some(line), 0),
            more => numbers += more,
        }
        descriptions.extend(latest.take_if(|_| numbers >= 4));
    }
    descriptions
}

/// Notes, scores and source code hold numbers too, but not so many, or not in this pattern.
fn has_rooms(text: &str) -> bool {
    let opening = Vec::from_iter(lines(text).take(OPENING_LINES));
    let is_number = |line: &&str| leading_numbers(line).next().is_some();
    let is_mostly_numbers = opening.iter().copied().filter(is_number).count() * 3 >= opening.len();
    let has_no_exit = opening.iter().any(|line| leading_numbers(line).any(|number| number == -1));
    let has_count = opening.first().is_some_and(|line| line.parse::<u32>().is_ok());
    let rooms = likely_descriptions(&opening.join("\n")).len();
    is_mostly_numbers && (has_no_exit && rooms > 0 || has_count && rooms > 1)
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"))
}

fn leading_numbers(line: &str) -> impl Iterator<Item = i64> {
    let words = line.split(|c: char| c.is_whitespace() || "</#".contains(c)).filter(|word| !word.is_empty());
    words.map_while(|word| word.trim_end_matches(',').replace(['–', '—', '−'], "-").parse().ok())
}

#[cfg(test)]
mod tests {
    use super::{Content, Format, ReadOptions, recognize};

    fn is_world(path: &str, text: &str) -> bool {
        recognize(path, text.as_bytes(), ReadOptions::default()) == Content::World(Format::Interchange)
    }

    #[test]
    fn a_broken_world_is_known_under_any_name() {
        for text in ["9\n1\nA hall.\n2\n-1\n-1\n-1\n0\n", "My cave\n2\n1\nA hall.\n2 -1 -1 -1\n0\n"] {
            assert!(is_world("notes.md", text), "{text}");
        }
        assert!(is_world("a/gameData", "") && is_world("a/world.txt", "4\n1\nA hall."));
    }

    #[test]
    fn stray_files_are_not_taken_for_broken_worlds() {
        let code =
            "class World {\nint[] exits = {\n2,\n-1,\n-1,\n3\n};\n".to_owned() + &"void f() {}\n".repeat(9);
        for (path, text) in [
            ("empty.txt", ""),
            ("best.txt", "42\n"),
            ("scores.txt", "Scores\n10\n20\n30\n40\n"),
            ("plan.txt", "Test plan\n1 go north\n2 take it\n3 go south\n4 win\n"),
            ("notes.txt", "No exit is\n-1\nin the file.\n"),
            ("World.java", &code),
        ] {
            assert!(!is_world(path, text), "{path}");
        }
    }
}
