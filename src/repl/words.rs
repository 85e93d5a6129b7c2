//! Cuts a typed line into commands, one at a time, since a name may hold what looks like a break.

use nom::branch::alt;
use nom::bytes::complete::{take_while, take_while1};
use nom::character::complete::one_of;
use nom::combinator::{recognize, verify};
use nom::{IResult, Parser};

/// What is left of a line.
#[derive(Clone, Copy)]
pub(super) struct Words<'a>(&'a str);

fn ends_a_word(c: char) -> bool {
    c.is_whitespace() || ".,;".contains(c)
}

fn word(input: &str) -> IResult<&str, &str> {
    take_while1(|c| !ends_a_word(c)).parse(input)
}

fn separator(input: &str) -> IResult<&str, &str> {
    let joining_word =
        verify(word, |word: &str| ["and", "then"].iter().any(|other| word.eq_ignore_ascii_case(other)));
    let (input, _) = take_while(char::is_whitespace).parse(input)?;
    alt((recognize(one_of(".,;")), joining_word)).parse(input)
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line.trim())
    }

    pub fn rest(&self) -> &'a str {
        self.0
    }

    pub fn take_rest(&mut self) -> &'a str {
        std::mem::take(&mut self.0)
    }

    pub fn advance(&mut self, bytes: usize) {
        self.0 = self.0[bytes..].trim_start();
    }

    pub fn first(&self) -> &'a str {
        word(self.0).map_or("", |(_, word)| word)
    }

    /// Passes a phrase such as `pick up`, in any case, if it comes next.
    pub fn skip(&mut self, phrase: &str) -> bool {
        let mut ahead = *self;
        for expected in phrase.split(' ') {
            if !ahead.first().eq_ignore_ascii_case(expected) {
                return false;
            }
            ahead.advance(expected.len());
        }
        *self = ahead;
        true
    }

    /// Passes the first of the phrases that comes next, if any does.
    pub fn skip_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.skip(phrase))
    }

    /// What lies between here and a later point of the same line.
    pub fn up_to(&self, later: Self) -> &'a str {
        &self.0[..self.0.len() - later.0.len()]
    }

    pub fn is_at_break(&self) -> bool {
        self.0.is_empty() || separator(self.0).is_ok()
    }

    /// Passes any separators. Returns whether there were some, and all were such as join a list.
    pub fn skip_separators(&mut self) -> bool {
        let mut joins_a_list = None;
        while let Ok((rest, separator)) = separator(self.0) {
            joins_a_list = Some(
                joins_a_list != Some(false) && (separator == "," || separator.eq_ignore_ascii_case("and")),
            );
            self.0 = rest.trim_start();
        }
        joins_a_list == Some(true)
    }

    /// Each offset at which the command might end, in order. The last is the end of the line.
    pub fn breaks(&self) -> impl Iterator<Item = usize> + use<'a> {
        let text = self.0;
        let candidates = text.match_indices(ends_a_word).map(|(offset, _)| offset);
        let after_a_word = move |&offset: &usize| !text[..offset].ends_with(char::is_whitespace);
        candidates
            .filter(after_a_word)
            .filter(move |&offset| separator(&text[offset..]).is_ok())
            .chain([text.len()])
    }

    /// Takes the words up to the next break.
    pub fn phrase(&mut self) -> &'a str {
        let end = if self.is_at_break() { 0 } else { self.breaks().next().unwrap_or(0) };
        let phrase = &self.0[..end];
        self.advance(end);
        phrase
    }
}

#[test]
fn a_line_falls_into_phrases() {
    let mut words = Words::new(" N.e;  Pick  UP the sandy é then look, and then ");
    let mut phrases = Vec::new();
    while !words.rest().is_empty() {
        words.skip("pick up");
        phrases.push(words.phrase());
        words.skip_separators();
    }
    assert_eq!(phrases, ["N", "e", "the sandy é", "look"]);
}
