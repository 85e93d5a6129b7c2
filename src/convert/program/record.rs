//! The parts of a program, and what a language must say for itself.

use crate::world::Direction;

/// Inform and JavaScript write calls, tests, `if` and `return` alike, so little is left to tell them apart.
pub(in crate::convert) trait Language {
    const UNEQUAL: &str;
    /// Whether a player is offered the phrases, as well as being able to type them.
    const HAS_LINKS: bool;

    /// How code refers to a record or a variable.
    fn reference(&self, id: &str) -> String;
    fn direction(&self, direction: Direction) -> String;
    /// A statement that shows a paragraph.
    fn say(&self, pieces: &[Piece]) -> String;
    /// A statement that adds a note to a thing's name.
    fn note(&self, text: &str) -> String;
}

pub(in crate::convert) enum Piece<'a> {
    Text(&'a str),
    /// An expression.
    Number(String),
    /// The one that was typed, in a two-word game.
    Noun,
}

pub(in crate::convert) struct Program {
    pub constants: Vec<(&'static str, i64)>,
    /// Each with its first value, as an expression.
    pub variables: Vec<(String, String)>,
    pub routines: Vec<(&'static str, Routine)>,
    pub records: Vec<Record>,
    /// The greatest number that it can come upon.
    pub greatest: u64,
    /// How many tests and effects the largest `if` has.
    pub longest_branch: usize,
}

pub(in crate::convert) struct Routine {
    /// Empty if it has none.
    pub parameter: &'static str,
    pub lines: Vec<String>,
}

/// A room, a thing, a rule or something to type.
pub(in crate::convert) struct Record {
    pub class: &'static str,
    pub id: String,
    /// Where it is at first, as an expression. It comes after that room's record.
    pub place: Option<String>,
    pub fields: Vec<(&'static str, Field)>,
}

pub(in crate::convert) enum Field {
    Expression(String),
    Exit(Direction, String),
    Name(String),
    Paragraph(String),
    Routine(Routine),
    /// Any of their words can stand for the thing.
    Names(Vec<String>),
    /// To type just this is to mean this record and no other.
    Spelling(String),
    /// The beginnings of words that count, in a two-word game.
    Stems(Vec<String>),
    Pattern(Vec<Slot>),
    /// The usual word for a standard verb.
    Verb(&'static str),
}

pub(in crate::convert) enum Slot {
    /// Any one of these, the longest first. Each may be several words.
    Words(Vec<String>),
    Thing(String),
}

impl Record {
    pub fn new(class: &'static str, id: String, place: Option<String>) -> Self {
        Self { class, id, place, fields: Vec::new() }
    }

    pub fn add(&mut self, name: &'static str, field: Field) {
        self.fields.push((name, field));
    }

    /// Each `add_` leaves out a field that would say nothing.
    pub fn add_flag(&mut self, name: &'static str, is_set: bool) {
        self.fields.extend(is_set.then(|| (name, Field::Expression("true".into()))));
    }

    pub fn add_routine(&mut self, name: &'static str, parameter: &'static str, lines: Vec<String>) {
        if !lines.is_empty() {
            self.add(name, Field::Routine(Routine { parameter, lines }));
        }
    }

    pub fn add_paragraph(&mut self, name: &'static str, text: &str) {
        if !text.is_empty() {
            self.add(name, Field::Paragraph(text.into()));
        }
    }
}

impl Routine {
    /// What stands between its brackets: on their line if it is short.
    pub fn body(&self, margin: &str) -> String {
        match &self.lines[..] {
            [] => " ".into(),
            [line] => format!(" {line} "),
            lines => {
                String::from_iter(lines.iter().map(|line| format!("\n{margin}    {line}"))) + "\n" + margin
            }
        }
    }
}
