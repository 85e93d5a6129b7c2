//! What a file holds beside its world. A conversion leaves that behind without a report, which matters only
//! when it replaces the file.

use super::format::Format;
use crate::interchange::Document;
use encoding_rs::UTF_8;
use foldhash::HashSet;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Says what they are, if the file that gave this document has any.
pub(crate) fn asides(file: &[u8], format: Format, document: &Document) -> Option<&'static str> {
    match format {
        Format::Interchange => has_lines_of_its_own(document).then_some("its comments or its layout"),
        Format::Toml => has_toml_comments(&UTF_8.decode(file).0).then_some("its comments"),
        Format::Trizbort => Some("the places and colours of its rooms"),
        _ => None,
    }
}

/// Whether some line would not be there if the world were written afresh.
fn has_lines_of_its_own(document: &Document) -> bool {
    let Ok(afresh) = Document::from_outline(&document.outline()) else { return true };
    let known: HashSet<_> = afresh.text().lines().chain(document.world.title()).chain([""]).collect();
    document.text().split(['\n', '\r']).any(|line| !known.contains(line.trim()))
}

fn has_toml_comments(text: &str) -> bool {
    Source::new(text).lex().any(|token| token.kind() == TokenKind::Comment)
}
