//! The one table of formats.

use super::scott::begins_like_a_database;
use crate::interchange::{Document, ReadOptions};
use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Interchange,
    Json,
    Toml,
    Trizbort,
    Scott,
    Dot,
    Mermaid,
    Svg,
    Twee,
    Inform,
    Pddl,
}

use Format::{Dot, Inform, Interchange, Json, Mermaid, Pddl, Scott, Svg, Toml, Trizbort, Twee};

/// Each format with its name and its endings, in the order of the enum.
const TABLE: [(Format, &str, &[&str]); 11] = [
    (Interchange, "interchange", &["txt"]),
    (Json, "JSON", &["json"]),
    (Toml, "TOML", &["toml"]),
    (Trizbort, "Trizbort", &["trizbort"]),
    (Scott, "Scott", &["dat"]),
    (Dot, "Graphviz", &["dot", "gv"]),
    (Mermaid, "Mermaid", &["mmd"]),
    (Svg, "SVG", &["svg"]),
    (Twee, "Twee", &["twee", "tw"]),
    (Inform, "Inform", &["inf"]),
    (Pddl, "PDDL", &["pddl"]),
];

impl Format {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    /// The format with this name or ending, in any case.
    pub fn named(word: &str) -> Option<Self> {
        let is_named = |name: &&str| word.eq_ignore_ascii_case(name);
        TABLE.iter().find(|row| is_named(&row.1) || row.2.iter().any(is_named)).map(|row| row.0)
    }

    /// `None` for an ending that is no format's.
    pub fn by_ending(path: &Path) -> Option<Self> {
        path.extension().map_or(Some(Interchange), |ending| {
            TABLE.iter().find(|row| row.2.iter().any(|own| ending.eq_ignore_ascii_case(own))).map(|row| row.0)
        })
    }

    /// How to read a file. Classes call their worlds all sorts of things, such as `game.dat`.
    pub fn of_world(path: &Path) -> Self {
        Self::by_ending(path).filter(|&format| format != Scott).unwrap_or(Interchange)
    }

    /// What was taken for an interchange file may turn out to be one of Scott Adams's, whatever it is called.
    pub fn by_content(self, bytes: &[u8], options: ReadOptions) -> Self {
        let opening = options.lossy_text(&bytes[..bytes.len().min(400)]);
        let is_scotts = self == Interchange
            && begins_like_a_database(&opening)
            && Document::read(bytes, options).is_err();
        if is_scotts { Scott } else { self }
    }

    pub fn ending(self) -> &'static str {
        TABLE[self as usize].2[0]
    }

    pub fn can_be_read(self) -> bool {
        matches!(self, Interchange | Json | Toml | Trizbort | Scott)
    }

    pub fn can_be_written(self) -> bool {
        self != Scott
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Dot | Mermaid | Svg)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(TABLE[*self as usize].1)
    }
}

#[test]
fn the_table_follows_the_enum() {
    for format in Format::all() {
        assert_eq!(Format::named(&format.to_string()), Some(format));
        assert_eq!(
            Format::by_ending(Path::new(&format!("a.{}", format.ending().to_uppercase()))),
            Some(format)
        );
    }
}
