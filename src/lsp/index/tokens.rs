//! Colours the TOML of an extension block, which no editor takes for TOML.

use super::{Colour, Index};
use toml_parser::Source;
use toml_parser::lexer::TokenKind::{
    Atom, BasicString, Comment, LiteralString, MlBasicString, MlLiteralString,
};

pub(super) fn add_colours(index: &mut Index, text: &str, start: usize) {
    for token in Source::new(&text[start..]).lex() {
        let range = start + token.span().start()..start + token.span().end();
        let colour = match (token.kind(), &text[range.clone()]) {
            (Comment, _) => Colour::Comment,
            (BasicString | LiteralString | MlBasicString | MlLiteralString, _) => Colour::Text,
            (Atom, "true" | "false") => Colour::Keyword,
            (Atom, word) if word.parse::<i64>().is_ok() => Colour::Number,
            (Atom, _) => Colour::Key,
            _ => continue,
        };
        index.colours.push((range, colour));
    }
}
