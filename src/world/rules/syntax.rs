//! The grammar of conditions and effects. Names are left as they are written.
//!
//! A name may have `is` or `to` among its own words, as in `move a ticket to Rome to here`. So a text can have
//! several readings, and the one that counts is the first whose names exist.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{multispace0, multispace1, u32};
use nom::combinator::{all_consuming, eof, opt, rest, value, verify};
use nom::error::Error;
use nom::sequence::{delimited, preceded, terminated};
use std::fmt;

/// Every word that the grammar gives a meaning.
pub(crate) const KEYWORDS: [&str; 18] = [
    "player", "is", "not", "in", "carried", "here", "offstage", "near", "overcome", "move", "set", "clear",
    "add", "subtract", "win", "lose", "swap", "beside",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win,
    Loss,
    /// The game is over, and it is not said whether that is a win.
    Unmarked,
}

/// What a rule can show the player again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Room,
    Inventory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Location<Room> {
    Carried,
    /// Lying in the player's room.
    Here,
    In(Room),
    Offstage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Test<'a> {
    PlayerIn(&'a str),
    ItemAt(&'a str, Location<&'a str>),
    Near(&'a str),
    Overcome(&'a str),
    Flag(&'a str),
    Compare(&'a str, Comparison, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Condition<'a> {
    pub test: Test<'a>,
    pub is_negated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect<'a> {
    MoveItem(&'a str, Location<&'a str>),
    Take(&'a str),
    MoveBeside(&'a str, &'a str),
    MovePlayer(&'a str),
    /// Two items, or two counters.
    Swap(&'a str, &'a str),
    SwapRooms(&'a str),
    Show(View),
    Set(&'a str),
    Clear(&'a str),
    Assign(&'a str, u32),
    Add(&'a str, u32),
    Subtract(&'a str, u32),
    Overcome(&'a str),
    /// The ending's name may be empty.
    End(Outcome, &'a str),
}

trait Parse<'a, T>: Parser<&'a str, Output = T, Error = Error<&'a str>> {}
impl<'a, T, P: Parser<&'a str, Output = T, Error = Error<&'a str>>> Parse<'a, T> for P {}

/// Every way to read a condition; none if it is malformed.
pub(crate) fn conditions(text: &str) -> Vec<Condition<'_>> {
    let text = text.trim();
    let negation = || opt(word("not")).map(|not| not.is_some());
    let mut readings = Vec::new();
    let about_the_player = (word("player"), word("is"), negation(), word("in"), name());
    if let Some((_, _, is_negated, _, room)) = whole(about_the_player, text) {
        readings.push(Condition { test: Test::PlayerIn(room), is_negated });
    }
    for (subject, predicate) in splits(text) {
        let test = alt((
            location().map(|location| Test::ItemAt(subject, location)),
            value(Test::Near(subject), word("near")),
            value(Test::Overcome(subject), word("overcome")),
        ));
        if let Some((_, is_negated, test)) = whole((word("is"), negation(), test), predicate) {
            readings.push(Condition { test, is_negated });
        }
    }
    if let Some(start) = text.find(['=', '!', '<', '>']).filter(|&start| start > 0)
        && let Some((comparison, amount)) = whole((comparison(), number()), &text[start..])
    {
        readings.push(Condition {
            test: Test::Compare(text[..start].trim(), comparison, amount),
            is_negated: false,
        });
    }
    let about_a_flag = whole((negation(), flag()), text);
    readings.extend(about_a_flag.map(|(is_negated, flag)| Condition { test: Test::Flag(flag), is_negated }));
    readings
}

/// Every way to read an effect; none if it is malformed.
pub(crate) fn effects(text: &str) -> Vec<Effect<'_>> {
    let text = text.trim();
    let with_one_name = alt((
        preceded((word("move"), word("player"), word("to")), name()).map(Effect::MovePlayer),
        preceded(word("set"), flag()).map(Effect::Set),
        preceded(word("clear"), flag()).map(Effect::Clear),
        (word("add"), number(), word("to"), name())
            .map(|(_, amount, _, counter)| Effect::Add(counter, amount)),
        (word("subtract"), number(), word("from"), name())
            .map(|(_, amount, _, counter)| Effect::Subtract(counter, amount)),
        preceded(word("overcome"), name()).map(Effect::Overcome),
        preceded(word("take"), name()).map(Effect::Take),
        preceded((word("swap"), word("player"), word("with")), name()).map(Effect::SwapRooms),
        preceded(word("show"), view()).map(Effect::Show),
        (outcome(), rest).map(|(outcome, name)| Effect::End(outcome, name)),
    ));
    let mut readings = Vec::from_iter(whole(with_one_name, text));
    for (item, tail) in whole(preceded(word("move"), name()), text).into_iter().flat_map(splits) {
        readings.extend(whole(destination(), tail).map(|to| Effect::MoveItem(item, to)));
        readings.extend(
            whole(preceded(word("beside"), name()), tail).map(|other| Effect::MoveBeside(item, other)),
        );
    }
    for (one, tail) in whole(preceded(word("swap"), name()), text).into_iter().flat_map(splits) {
        readings.extend(whole(preceded(word("with"), name()), tail).map(|other| Effect::Swap(one, other)));
    }
    for (counter, tail) in whole(preceded(word("set"), name()), text).into_iter().flat_map(splits) {
        readings.extend(
            whole(preceded(word("to"), number()), tail).map(|amount| Effect::Assign(counter, amount)),
        );
    }
    readings
}

/// Whether some words can name a flag or a counter.
pub(crate) fn is_plain_name(text: &str) -> bool {
    let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
    text.split_whitespace().next().is_some_and(|first| !is(first, "not"))
        && !text.split_whitespace().any(|word| is(word, "is") || is(word, "to"))
        && !text.contains(['=', '<', '>'])
}

fn whole<'a, T>(parser: impl Parse<'a, T>, text: &'a str) -> Option<T> {
    all_consuming(parser).parse(text).ok().map(|(_, output)| output)
}

/// Each way to cut a text between two words.
fn splits(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let gaps = text
        .char_indices()
        .filter(|&(at, c)| c.is_whitespace() && !text[..at].ends_with(char::is_whitespace));
    gaps.map(|(at, _)| (&text[..at], text[at..].trim_start()))
}

fn word<'a>(keyword: &'static str) -> impl Parse<'a, &'a str> {
    terminated(tag_no_case(keyword), alt((multispace1, eof)))
}

fn name<'a>() -> impl Parse<'a, &'a str> {
    verify(rest, |name: &str| !name.is_empty())
}

fn flag<'a>() -> impl Parse<'a, &'a str> {
    verify(rest, is_plain_name)
}

fn number<'a>() -> impl Parse<'a, u32> {
    terminated(u32, alt((multispace1, eof)))
}

fn location<'a>() -> impl Parse<'a, Location<&'a str>> {
    alt((
        value(Location::Carried, word("carried")),
        value(Location::Here, word("here")),
        value(Location::Offstage, word("offstage")),
        preceded(word("in"), name()).map(Location::In),
    ))
}

fn destination<'a>() -> impl Parse<'a, Location<&'a str>> {
    alt((
        value(Location::Carried, (word("to"), word("player"), eof)),
        value(Location::Here, (word("to"), word("here"), eof)),
        value(Location::Offstage, (opt(word("to")), word("offstage"), eof)),
        preceded(word("to"), name()).map(Location::In),
    ))
}

fn view<'a>() -> impl Parse<'a, View> {
    alt((value(View::Room, word("room")), value(View::Inventory, word("inventory"))))
}

fn outcome<'a>() -> impl Parse<'a, Outcome> {
    alt([Outcome::Win, Outcome::Loss, Outcome::Unmarked]
        .map(|outcome| value(outcome, word(outcome.keyword()))))
}

fn comparison<'a>() -> impl Parse<'a, Comparison> {
    use Comparison::{AtLeast, AtMost, Equal, Less, More, Unequal};
    let sign = |comparison: Comparison| value(comparison, tag(comparison.sign()));
    delimited(multispace0, alt([AtMost, AtLeast, Unequal, Less, More, Equal].map(sign)), multispace0)
}

impl<Room> Location<Room> {
    pub fn map<Other>(self, change: impl FnOnce(Room) -> Other) -> Location<Other> {
        match self {
            Self::Carried => Location::Carried,
            Self::Here => Location::Here,
            Self::In(room) => Location::In(change(room)),
            Self::Offstage => Location::Offstage,
        }
    }
}

impl Location<String> {
    pub fn as_deref(&self) -> Location<&str> {
        match self {
            Self::Carried => Location::Carried,
            Self::Here => Location::Here,
            Self::In(room) => Location::In(room),
            Self::Offstage => Location::Offstage,
        }
    }
}

impl Outcome {
    fn keyword(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "lose",
            Self::Unmarked => "end",
        }
    }
}

impl Comparison {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::More => ">",
            Self::AtLeast => ">=",
        }
    }

    pub fn holds(self, left: u32, right: u32) -> bool {
        match self {
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::More => left > right,
            Self::AtLeast => left >= right,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::More,
            Self::More => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }
}

impl fmt::Display for Condition<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let not = if self.is_negated { "not " } else { "" };
        match self.test {
            Test::PlayerIn(room) => write!(f, "player is {not}in {room}"),
            Test::ItemAt(item, Location::Carried) => write!(f, "{item} is {not}carried"),
            Test::ItemAt(item, Location::Here) => write!(f, "{item} is {not}here"),
            Test::ItemAt(item, Location::In(room)) => write!(f, "{item} is {not}in {room}"),
            Test::ItemAt(item, Location::Offstage) => write!(f, "{item} is {not}offstage"),
            Test::Near(item) => write!(f, "{item} is {not}near"),
            Test::Overcome(obstacle) => write!(f, "{obstacle} is {not}overcome"),
            Test::Flag(flag) => write!(f, "{not}{flag}"),
            Test::Compare(counter, comparison, amount) => {
                let comparison = if self.is_negated { comparison.opposite() } else { comparison };
                write!(f, "{counter} {} {amount}", comparison.sign())
            }
        }
    }
}

impl fmt::Display for Effect<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MoveItem(item, Location::Carried) => write!(f, "move {item} to player"),
            Self::MoveItem(item, Location::Here) => write!(f, "move {item} to here"),
            Self::MoveItem(item, Location::In(room)) => write!(f, "move {item} to {room}"),
            Self::MoveItem(item, Location::Offstage) => write!(f, "move {item} offstage"),
            Self::MovePlayer(room) => write!(f, "move player to {room}"),
            Self::Set(flag) => write!(f, "set {flag}"),
            Self::Clear(flag) => write!(f, "clear {flag}"),
            Self::Assign(counter, amount) => write!(f, "set {counter} to {amount}"),
            Self::Add(counter, amount) => write!(f, "add {amount} to {counter}"),
            Self::Subtract(counter, amount) => write!(f, "subtract {amount} from {counter}"),
            Self::Overcome(obstacle) => write!(f, "overcome {obstacle}"),
            Self::Take(item) => write!(f, "take {item}"),
            Self::MoveBeside(item, other) => write!(f, "move {item} beside {other}"),
            Self::Swap(one, other) => write!(f, "swap {one} with {other}"),
            Self::SwapRooms(bookmark) => write!(f, "swap player with {bookmark}"),
            Self::Show(View::Room) => f.write_str("show room"),
            Self::Show(View::Inventory) => f.write_str("show inventory"),
            Self::End(outcome, name) => f.write_str(format!("{} {name}", outcome.keyword()).trim_end()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Effect, Location, conditions, effects};

    #[test]
    fn each_form_reads_and_is_written_back_alike() {
        let all = "player is in 3; player is not in The Porch; a coat is carried; a coat is not here; a coat is in 2; \
            a coat is offstage; a coat is not near; A troll. is overcome; gate open; not gate open; sneezes <= 3; n != 0";
        for text in all.split("; ") {
            assert_eq!(conditions(text)[0].to_string(), text);
        }
        let all = "move a coat to player; move a coat to here; move a coat to 2; move a coat offstage; move player to Porch; \
            set gate open; clear gate open; set n to 2; add 1 to n; subtract 2 from health; overcome A troll.; win; lose a cold; \
            end so be it; take a coat; move a coat beside a hat; swap a coat with a hat; swap player with the way back; show room";
        for text in all.split("; ") {
            assert_eq!(effects(text)[0].to_string(), text);
        }
    }

    #[test]
    fn a_name_may_hold_a_keyword() {
        let readings = effects("MOVE a ticket to Rome  to here");
        assert!(readings.contains(&Effect::MoveItem("a ticket to Rome", Location::Here)), "{readings:?}");
        assert_eq!(effects("set window open"), [Effect::Set("window open")]);
        assert_eq!(conditions("nothing said")[0].to_string(), "nothing said");
    }

    #[test]
    fn what_is_malformed_has_no_reading() {
        for text in
            ["", "not", "not not lit", "a coat is worn", "n = many", "n == 2", "= 2", "n = 99999999999"]
        {
            assert_eq!(conditions(text), [], "{text}");
        }
        for text in ["", "move a coat", "set", "set n to many", "add one to n", "winner", "drop a coat"] {
            assert_eq!(effects(text), [], "{text}");
        }
    }
}
