//! Reads the tables: whole numbers and quoted texts, parted by white space.

use super::database::{ActionLine, Database, Item, Place, Room};
use crate::interchange::ReadError;
use crate::text::clipped;
use nom::branch::alt;
use nom::bytes::complete::{is_not, tag};
use nom::character::complete::{char, i64 as integer, multispace0};
use nom::combinator::recognize;
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// The files hold 16-bit numbers.
const MOST: usize = 32_767;
const MISCOUNTED: &str = "a count in the header is wrong, or something is missing or added above this line";

/// No classroom world begins with so many numbers, unless its first texts are numbers too.
pub(in crate::convert) fn begins_like_a_database(text: &str) -> bool {
    let mut tokens = Tokens { text, offset: 0, latest: 0 };
    (0..5).all(|_| tokens.integer("").is_ok())
}

pub(super) fn read(text: &str) -> Result<Database, ReadError> {
    // DOS marked the end of a file so.
    let tokens = &mut Tokens { text: text.trim_end_matches(['\u{1a}', '\0']), offset: 0, latest: 0 };
    tokens.integer("the header")?;
    let items = tokens.count("items")?;
    let lines = tokens.count("action lines")?;
    let words = tokens.count("words")?;
    let rooms = tokens.within("the number of the last room", 1..=254)? + 1;
    // A limit of -1 is never reached.
    let capacity = tokens.integer("the carry limit")?.try_into().unwrap_or(MOST).min(MOST);
    let start = tokens.within("the start room", 1..=rooms - 1)?;
    let treasures = tokens.within("the number of treasures", 0..=items)?;
    let letters = tokens.within("the number of letters that count", 1..=9)?;
    let lamp_turns = tokens.integer("the lamp's turns")?.try_into().ok().map(|turns: usize| turns.min(MOST));
    let messages = tokens.count("messages")?;
    let treasure_room =
        tokens.within("the treasure room", 0..=if treasures > 0 { rooms - 1 } else { MOST })?;

    let mut lines = tokens.table(lines, action_line)?;
    let words = tokens.table(words, |tokens, index| {
        Ok((tokens.quoted(format_args!("verb {index}"))?, tokens.quoted(format_args!("noun {index}"))?))
    })?;
    let (verbs, nouns) = words.into_iter().unzip();
    let rooms = tokens.table(rooms, |tokens, index| room(tokens, index, rooms))?;
    let messages = tokens.table(messages, |tokens, index| tokens.quoted(format_args!("message {index}")))?;
    let items = tokens.table(items, |tokens, index| item(tokens, index, rooms.len()))?;
    for (index, line) in lines.iter_mut().enumerate() {
        line.comment = tokens.quoted(format_args!("the comment on action line {index}"))?;
    }
    tokens.integer("the version of the game")?;
    tokens.integer("the number of the game")?;
    Ok(Database {
        capacity,
        start,
        treasures,
        treasure_room,
        letters,
        lamp_turns,
        lines,
        verbs,
        nouns,
        rooms,
        messages,
        items,
    })
}

fn action_line(tokens: &mut Tokens, index: usize) -> Result<ActionLine, ReadError> {
    let offset = tokens.next_offset();
    let mut packed = |base: usize| {
        let number = tokens.within(format_args!("a number of action line {index}"), 0..=2 * MOST + 1)?;
        Ok::<_, ReadError>((number / base, number % base))
    };
    let (verb, noun) = packed(150)?;
    let mut tests = [(0, 0); 5];
    for test in &mut tests {
        let (value, code) = packed(20)?;
        *test = (code, value);
    }
    let (first, second) = (packed(150)?, packed(150)?);
    Ok(ActionLine {
        offset,
        verb,
        noun,
        tests,
        deeds: [first.0, first.1, second.0, second.1],
        comment: String::new(),
    })
}

fn room(tokens: &mut Tokens, index: usize, rooms: usize) -> Result<Room, ReadError> {
    let (offset, mut exits) = (tokens.next_offset(), [0; 6]);
    for exit in &mut exits {
        // Nobody is ever in room 0, so some files keep other things there.
        *exit = tokens
            .within(format_args!("an exit of room {index}"), 0..=if index == 0 { MOST } else { rooms - 1 })?;
    }
    let text = tokens.quoted(format_args!("the text of room {index}"))?;
    Ok(Room { offset, exits: if index == 0 { [0; 6] } else { exits }, text })
}

fn item(tokens: &mut Tokens, index: usize, rooms: usize) -> Result<Item, ReadError> {
    let whole = tokens.quoted(format_args!("the text of item {index}"))?;
    let (text, noun) = match whole.split_once('/') {
        Some((text, rest)) if !["/", "*"].contains(&rest) => (text, rest.split('/').next()),
        _ => (&*whole, None),
    };
    let number = tokens.integer(format_args!("the place of item {index}"))?;
    let place = Place::numbered(number, rooms).ok_or_else(|| {
        let help = format!("give a room up to {}, 0 for nowhere, or -1 if it is carried", rooms - 1);
        tokens.fault(
            tokens.latest,
            format!("item {index} starts in room {number}, and there is no such room"),
            &help,
        )
    })?;
    Ok(Item { text: text.into(), noun: noun.map(str::to_owned), place })
}

struct Tokens<'a> {
    text: &'a str,
    offset: usize,
    /// Where the latest token began.
    latest: usize,
}

impl<'a> Tokens<'a> {
    fn next_offset(&self) -> usize {
        self.text.len() - self.text[self.offset..].trim_start().len()
    }

    fn table<T>(
        &mut self,
        length: usize,
        entry: impl Fn(&mut Self, usize) -> Result<T, ReadError>,
    ) -> Result<Vec<T>, ReadError> {
        (0..length).map(|index| entry(self, index)).collect()
    }

    /// The header gives the last index, which is one less.
    fn count(&mut self, things: &str) -> Result<usize, ReadError> {
        Ok(self.within(format_args!("the count of {things}"), 0..=MOST)? + 1)
    }

    fn within(&mut self, what: impl Display, range: RangeInclusive<usize>) -> Result<usize, ReadError> {
        let number = self.integer(&what)?;
        usize::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let message =
                format!("{what} is {number}, and must be from {} to {}", range.start(), range.end());
            self.fault(self.latest, message, "correct it, or the count in the header")
        })
    }

    fn integer(&mut self, what: impl Display) -> Result<i64, ReadError> {
        self.take(what, "a number", integer)
    }

    /// A backtick stands for a quotation mark, and so do two of those.
    fn quoted(&mut self, what: impl Display) -> Result<String, ReadError> {
        let inside = recognize(many0_count(alt((is_not("\""), tag("\"\"")))));
        let text = self.take(what, "a text in quotation marks", delimited(char('"'), inside, char('"')))?;
        Ok(text.replace("\"\"", "\"").replace('`', "\""))
    }

    fn take<T>(
        &mut self,
        what: impl Display,
        kind: &str,
        token: impl Parser<&'a str, Output = T, Error = ()>,
    ) -> Result<T, ReadError> {
        self.latest = self.next_offset();
        let parsed: IResult<_, _, ()> = preceded(multispace0, token).parse(&self.text[self.offset..]);
        if let Ok((rest, token)) = parsed {
            self.offset = self.text.len() - rest.len();
            return Ok(token);
        }
        let found = &self.text[self.latest..];
        let cut_short = "it has been cut short, or a count in the header is too high";
        Err(match found.lines().next() {
            None => self.fault(self.latest, format!("the file ends before {what}"), cut_short),
            Some(_) if found.starts_with('"') && !found[1..].contains('"') => {
                self.fault(self.latest, format!("the file ends within a text, at {what}"), cut_short)
            }
            Some(line) => {
                let message = format!("{what} should be {kind}, but here is {}", clipped(line.trim(), 30));
                self.fault(self.latest, message, MISCOUNTED)
            }
        })
    }

    fn fault(&self, offset: usize, message: String, help: &str) -> ReadError {
        ReadError::new(self.text, offset, message, help)
    }
}
