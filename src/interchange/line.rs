//! The grammar of one line: numbers, text and comments.

use crate::world::Span;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while};
use nom::character::complete::{char, digit1, satisfy};
use nom::combinator::{eof, opt, peek, value};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

/// The start of a number line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    /// Saturates, so that a huge number is still a number.
    pub value: i64,
    /// Bytes of sign and digits.
    pub length: usize,
    /// Nothing follows but a marked comment, so the line cannot be text.
    pub is_plain: bool,
}

/// A line that is not blank, without the white space round it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SourceLine<'a> {
    pub content: &'a str,
    pub start: usize,
    /// Where the following line begins.
    pub next: usize,
    pub number: Option<Number>,
}

impl<'a> SourceLine<'a> {
    /// The first line at or after `offset` that is not blank.
    #[inline(always)]
    pub fn at(text: &'a str, offset: usize) -> Option<Self> {
        // Most lines of most files are a bare number, and reading is much faster for trying that first.
        let Ok((rest, number)) = bare_number_line(&text.as_bytes()[offset..]) else {
            return Self::in_general(text, offset);
        };
        let content = &text[offset..offset + number.length];
        Some(Self { content, start: offset, next: text.len() - rest.len(), number: Some(number) })
    }

    /// The first line at or after `offset` that is neither blank nor a `//` comment.
    #[inline(always)]
    pub fn field_at(text: &'a str, offset: usize) -> Option<Self> {
        let mut line = Self::at(text, offset)?;
        while line.number.is_none() && line.is_comment() {
            line = Self::at(text, line.next)?;
        }
        Some(line)
    }

    fn in_general(text: &'a str, offset: usize) -> Option<Self> {
        let rest = text[offset..].trim_start();
        if rest.is_empty() {
            return None;
        }
        let start = text.len() - rest.len();
        let (content, next) = split_line(rest);
        let content = content.trim_end();
        let may_be_a_number = !content.as_bytes()[0].is_ascii_alphabetic();
        let number = if may_be_a_number { number_line(content).ok().map(|(_, number)| number) } else { None };
        Some(Self { content, start, next: start + next, number })
    }

    /// Every line from `offset` on that is neither blank nor a `//` comment.
    pub fn all_from(text: &'a str, offset: usize) -> impl Iterator<Item = Self> {
        let mut offset = offset;
        std::iter::from_fn(move || Self::field_at(text, offset).inspect(|line| offset = line.next))
    }

    pub fn is_comment(&self) -> bool {
        self.content.starts_with("//")
    }

    /// Whether this would be a comment where a number is due.
    pub fn is_marked(&self) -> bool {
        comment_mark(self.content).is_ok()
    }

    pub fn is_plain_number(&self) -> bool {
        self.number.is_some_and(|number| number.is_plain)
    }

    pub fn span(&self) -> Span {
        Span::new(self.start..self.start + self.content.len())
    }

    /// The line as text, without its comment.
    pub fn text(&self) -> Span {
        Span::new(self.start..self.start + without_comment(self.content).len())
    }
}

/// The first line of `text`, and the offset of the second. A line ends with LF, CRLF or CR.
pub(crate) fn split_line(text: &str) -> (&str, usize) {
    let bytes = text.as_bytes();
    match memchr::memchr2(b'\n', b'\r', bytes) {
        Some(end) if bytes[end..].starts_with(b"\r\n") => (&text[..end], end + 2),
        Some(end) => (&text[..end], end + 1),
        None => (text, text.len()),
    }
}

/// Where the line that holds an offset begins.
pub(super) fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind(['\n', '\r']).map_or(0, |end| end + 1)
}

/// A hyphen, or what a word processor makes of one.
pub(crate) fn is_minus(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn integer(input: &str) -> IResult<&str, i64> {
    let sign = opt(alt((value(-1, satisfy(is_minus)), value(1, char('+')))));
    let add_digit = |sum: i64, digit: u8| sum.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
    (sign, digit1)
        .map(|(sign, digits): (_, &str)| sign.unwrap_or(1) * digits.bytes().fold(0, add_digit))
        .parse(input)
}

/// Longer numbers, whose sums may have wrapped, are left to `number_line`. nom's own `i32` is slower.
#[inline(always)]
fn bare_number_line(input: &[u8]) -> IResult<&[u8], Number, ()> {
    let sign = usize::from(input.first() == Some(&b'-'));
    let (mut length, mut value) = (sign, 0);
    while let Some(digit @ 0..=9) = input.get(length).map(|byte| byte.wrapping_sub(b'0')) {
        (length, value) = (length + 1, i64::wrapping_mul(value, 10).wrapping_add(digit.into()));
    }
    match (length - sign, &input[length..]) {
        (1..=9, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) => {
            Ok((rest, Number { value: if sign == 1 { -value } else { value }, length, is_plain: true }))
        }
        _ => Err(nom::Err::Error(())),
    }
}

fn comment_mark(input: &str) -> IResult<&str, &str> {
    alt((tag("//"), tag("<"), tag("#"))).parse(input)
}

fn number_line(input: &str) -> IResult<&str, Number> {
    let (rest, number) = integer(input)?;
    let plain = alt((eof, preceded(take_while(char::is_whitespace), comment_mark)));
    let (_, is_plain) =
        peek(alt((value(true, plain), value(false, satisfy(char::is_whitespace))))).parse(rest)?;
    Ok((rest, Number { value: number, length: input.len() - rest.len(), is_plain }))
}

fn bracketed_to_the_end(input: &str) -> IResult<&str, &str> {
    terminated(delimited(char('<'), take_till(|c| c == '>'), char('>')), eof).parse(input)
}

/// Cuts off a final `// ...`, then a final `<...>`, each only after a tab or two spaces.
fn without_comment(text: &str) -> &str {
    if memchr::memchr2(b'/', b'<', text.as_bytes()).is_none() {
        return text;
    }
    let before_gap = |text: &'_ str, at: usize| {
        let kept = text[..at].trim_end();
        let gap = &text[kept.len()..at];
        (gap.contains('\t') || gap.chars().nth(1).is_some()).then_some(kept.len())
    };
    let text =
        text.match_indices("//").find_map(|(at, _)| before_gap(text, at)).map_or(text, |end| &text[..end]);
    let bracket = text.rfind('<').filter(|&at| bracketed_to_the_end(&text[at..]).is_ok());
    bracket.and_then(|at| before_gap(text, at)).map_or(text, |end| &text[..end])
}

#[cfg(test)]
mod tests {
    use super::{number_line, without_comment};

    #[test]
    fn number_lines() {
        let read = |line| number_line(line).ok().map(|(_, number)| (number.value, number.is_plain));
        for plain in ["8", "+8", "8  <west>", "8<west>", "8 // west", "8# west", "8\u{a0}<west>"] {
            assert_eq!(read(plain), Some((8, true)), "{plain}");
        }
        assert_eq!(read("8 west"), Some((8, false)));
        assert_eq!(read("–1"), Some((-1, true)));
        assert_eq!(read("99999999999999999999"), Some((i64::MAX, true)));
        for text in ["1O", "1.5", "-l", "8/2", "3rd floor", "-", "٣"] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn a_comment_after_text_needs_a_gap() {
        for commented in
            ["a key  <item>", "a key\t// item", "a key   <item>  // more", "a key \u{a0}// <item>"]
        {
            assert_eq!(without_comment(commented), "a key");
        }
        for text in ["a sign reading <KEEP OUT>", "see http://a.b // c", "a  <b> c", "a  # b"] {
            assert_eq!(without_comment(text), text);
        }
    }
}
