//! A file's text, and the way between its offsets and the protocol's positions, which count UTF-16 units.

use crate::text::{Hunk, hunks, whole_lines};
use gen_lsp_types::{Position, TextEdit};
use std::ops::Range;

pub(super) struct Text {
    /// Without a byte order mark, as the readers see it.
    string: String,
    has_byte_order_mark: bool,
    line_starts: Vec<usize>,
    /// The end of each character beyond ASCII, with how many more bytes than units the text has up to there.
    surplus: Vec<(usize, usize)>,
}

impl Text {
    pub fn new(mut string: String) -> Self {
        let has_byte_order_mark = string.starts_with('\u{feff}');
        if has_byte_order_mark {
            string.remove(0);
        }
        let (mut line_starts, mut surplus, mut so_far) = (vec![0], Vec::new(), 0);
        for (offset, character) in string.char_indices() {
            let end = offset + character.len_utf8();
            if character == '\n' || (character == '\r' && !string[end..].starts_with('\n')) {
                line_starts.push(end);
            } else if !character.is_ascii() {
                so_far += character.len_utf8() - character.len_utf16();
                surplus.push((end, so_far));
            }
        }
        Self { string, has_byte_order_mark, line_starts, surplus }
    }

    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// The text with one stretch of it replaced.
    pub fn with(&self, range: gen_lsp_types::Range, new: &str) -> Self {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        let mark = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        Self::new([mark, &self.string[..start], new, &self.string[end.max(start)..]].concat())
    }

    /// Without its line end. They count from 0, and any past the last is empty.
    pub fn line(&self, line: usize) -> Range<usize> {
        let start_of = |line: usize| self.line_starts.get(line).copied().unwrap_or(self.string.len());
        let start = start_of(line);
        start..start + self.string[start..start_of(line + 1)].trim_end_matches(['\n', '\r']).len()
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_of(offset);
        let units = self.units_before(offset) - self.units_before(self.line_starts[line]);
        Position { line: line as u32, character: (units + self.hidden_units(line)) as u32 }
    }

    pub fn range(&self, range: &Range<usize>) -> gen_lsp_types::Range {
        gen_lsp_types::Range { start: self.position(range.start), end: self.position(range.end) }
    }

    /// A position past the end of its line is at that end.
    pub fn offset(&self, Position { line, character }: Position) -> usize {
        let (range, mut units) = (self.line(line as usize), self.hidden_units(line as usize));
        let is_there = |(_, next): &(usize, char)| {
            units += next.len_utf16();
            units > character as usize
        };
        self.string[range.clone()].char_indices().find(is_there).map_or(range.end, |(at, _)| range.start + at)
    }

    /// For a line and a column as a finding has them.
    pub fn offset_of_column(&self, line: usize, column: usize) -> usize {
        let range = self.line(line - 1);
        self.string[range.clone()]
            .char_indices()
            .nth(column - 1)
            .map_or(range.end, |(at, _)| range.start + at)
    }

    /// The changes that turn this text into another.
    pub fn edits_to(&self, new: &str) -> Vec<TextEdit> {
        let (old, new) = (whole_lines(self.as_str()), whole_lines(new));
        let mut starts = vec![0];
        for line in &old {
            starts.push(starts[starts.len() - 1] + line.len());
        }
        let edit = |Hunk { before, after }| {
            self.edit(starts[before.start]..starts[before.end], &new[after].concat())
        };
        hunks(&old, &new).into_iter().map(edit).collect()
    }

    /// Leaves alone what is the same at either end, so that a cursor there stays put.
    fn edit(&self, range: Range<usize>, new: &str) -> TextEdit {
        // No position lies between a carriage return and its line feed.
        fn shared(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
            one.zip(other)
                .take_while(|&(one, other)| one == other && one != '\r')
                .map(|(it, _)| it.len_utf8())
                .sum()
        }
        let head = shared(self.string[range.clone()].chars(), new.chars());
        let (old, new) = (&self.string[range.start + head..range.end], &new[head..]);
        let mut tail = shared(old.chars().rev(), new.chars().rev());
        tail -= usize::from(tail > 0 && old[..old.len() - tail].ends_with('\r'));
        TextEdit {
            range: self.range(&(range.start + head..range.end - tail)),
            new_text: new[..new.len() - tail].into(),
        }
    }

    fn units_before(&self, offset: usize) -> usize {
        let wide = self.surplus.partition_point(|&(end, _)| end <= offset);
        offset - wide.checked_sub(1).map_or(0, |last| self.surplus[last].1)
    }

    fn hidden_units(&self, line: usize) -> usize {
        usize::from(line == 0 && self.has_byte_order_mark)
    }
}

#[test]
fn positions_count_utf16_units_on_lines_with_any_end() {
    let text = Text::new("\u{feff}é🥐a\r\nb\r🥐c\n".into());
    for (letter, line, character) in [('é', 0, 1), ('a', 0, 4), ('b', 1, 0), ('c', 2, 2)] {
        let (offset, position) = (text.as_str().find(letter).unwrap(), Position { line, character });
        assert_eq!((text.position(offset), text.offset(position)), (position, offset));
    }
    let offset = |line, character| text.offset(Position { line, character });
    assert_eq!([offset(0, 3), offset(0, 99), offset(99, 0)], [2, 7, text.as_str().len()]);
}
