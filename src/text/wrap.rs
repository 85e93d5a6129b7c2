//! Where a paragraph may break into rows.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator};

/// For `textwrap::wrap`. That crate's own Unicode breaking needs ICU, which is slow to build.
pub(crate) fn wrapping<'a>(columns: usize) -> Options<'a> {
    Options::new(columns).word_separator(WordSeparator::Custom(words))
}

fn words(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    // Unicode would also break up a path or a `--flag`, which should be copied whole.
    let is_within_ascii = |offset: usize| {
        text.as_bytes().get(offset - 1..=offset).is_some_and(|pair| pair.iter().all(u8::is_ascii_graphic))
    };
    let breaks = unicode_linebreak::linebreaks(text).map(|(offset, _)| offset);
    let mut start = 0;
    Box::new(breaks.filter(move |&end| end > 0 && !is_within_ascii(end)).map(move |end| {
        let word = Word::from(&text[start..end]);
        start = end;
        word
    }))
}

#[test]
fn rows_break_where_unicode_allows() {
    let rows = |text, columns| textwrap::wrap(text, wrapping(columns));
    assert_eq!(rows("あああ。さらに", 6), ["ああ", "あ。さ", "らに"]);
    assert_eq!(rows("ああ「い」", 6), ["ああ", "「い」"]);
    assert_eq!(rows("Oh, la clé !", 10), ["Oh, la", "clé !"]);
    assert_eq!(rows("see my/a.txt or --force", 10), ["see", "my/a.txt", "or --force"]);
    assert_eq!(rows("", 6), [""]);
}
