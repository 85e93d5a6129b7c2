//! Text in double quotes is never read as commands. The page sends what is typed into a field this way.

use crate::repl::words::Words;

/// A quotation mark within the text is written twice.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Takes a quoted text, if a whole one comes next.
pub(super) fn take_quoted(words: &mut Words) -> Option<String> {
    let mut rest = words.rest().strip_prefix('"')?;
    let mut text = String::new();
    loop {
        let (piece, after) = rest.split_once('"')?;
        text.push_str(piece);
        let Some(more) = after.strip_prefix('"') else {
            words.advance(words.rest().len() - after.len());
            return Some(text);
        };
        text.push('"');
        rest = more;
    }
}

#[test]
fn a_quoted_text_comes_back_whole() {
    for text in ["", "n. quit", "\"", "a\". north. \"b", "\"\"é"] {
        let line = format!("{}. look", quoted(text));
        let mut words = Words::new(&line);
        assert_eq!((take_quoted(&mut words).as_deref(), words.rest()), (Some(text), ". look"));
    }
    assert_eq!(take_quoted(&mut Words::new("\"no end")), None);
}
