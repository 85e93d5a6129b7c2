//! Where a cursor stands in TOML or JSON that may be half typed. TOML's tokens do for JSON too.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// A string that is open at the cursor.
pub(super) struct OpenString<'a> {
    /// The key whose value it is, or whose list it is in.
    pub key: &'a str,
    pub quote: char,
    /// From the quotation mark to the cursor.
    pub typed: &'a str,
}

/// `before` is all of the TOML or JSON before the cursor.
pub(super) fn open_string(before: &str) -> Option<OpenString<'_>> {
    let (mut previous, mut key, mut open_lists) = ("", None, 0);
    for token in Source::new(before).lex() {
        let spelling = &before[token.span().start()..token.span().end()];
        match token.kind() {
            TokenKind::BasicString | TokenKind::LiteralString if token.span().end() == before.len() => {
                let (quote, typed) = (spelling.chars().next()?, &spelling[1..]);
                return string_length(spelling).is_none().then_some(OpenString { key: key?, quote, typed });
            }
            TokenKind::Equals => (key, open_lists) = (Some(previous), 0),
            TokenKind::Atom if spelling.starts_with(':') => (key, open_lists) = (Some(previous), 0),
            TokenKind::LeftSquareBracket => open_lists += 1,
            TokenKind::Comma | TokenKind::Newline if open_lists == 0 => key = None,
            TokenKind::RightSquareBracket | TokenKind::LeftCurlyBracket | TokenKind::RightCurlyBracket => {
                key = None
            }
            TokenKind::Whitespace => continue,
            _ => {}
        }
        previous = spelling.trim_matches(['"', '\'']);
    }
    None
}

/// The length of the string that a line begins with, quotation marks and all. `None` if there is no whole one.
pub(super) fn string_length(line: &str) -> Option<usize> {
    let mut characters = line.char_indices();
    let (_, quote) = characters.next().filter(|(_, first)| matches!(first, '"' | '\''))?;
    while let Some((offset, character)) = characters.next() {
        match character {
            '\\' if quote == '"' => _ = characters.next(),
            _ if character == quote => return Some(offset + 1),
            _ => {}
        }
    }
    None
}

#[test]
fn an_open_string_knows_its_key() {
    let open = |before| open_string(before).map(|OpenString { key, typed, .. }| (key, typed));
    assert_eq!(open("say = \"x\"\nif = [\n  \"a\", # or\n  \"a k"), Some(("if", "a k")));
    assert_eq!(open("locked.north = { key = '"), Some(("key", "")));
    assert_eq!(open("{\"n\":1,\"do\":[\"set \\\""), Some(("do", "set \\\"")));
    for elsewhere in ["if = [\"a\"", "{\"if\": [\"a\"], \"sa", "on = \"x\"\n[item.\"a", "# if = \"a"] {
        assert_eq!(open(elsewhere), None, "{elsewhere}");
    }
}
