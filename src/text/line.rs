//! A line of output, in spans that say what they are. A front end chooses how each looks.

use super::printable;
use std::fmt;

/// What a span of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    Heading,
    Item,
    Treasure,
    Obstacle,
    Exit,
    /// Something to type.
    Command,
    /// Said by the program, beside the story.
    Aside,
    Good,
    Warning,
    Error,
    /// The zones of the dartboard, and what is stuck in it or aimed at.
    WhiteZone,
    RedZone,
    GreenZone,
    BlueZone,
    Dart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub role: Role,
    pub text: String,
}

/// A paragraph or a row. Its text is made printable on the way in, so no front end can forget to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Line {
    spans: Vec<Span>,
    form: Form,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Form {
    /// It may be wrapped, and its later rows are then indented by `hang` columns.
    Paragraph { hang: usize },
    /// It is never wrapped.
    #[default]
    Row,
    /// A row of a minigame's board, which a front end may leave out and draw for itself.
    BoardRow,
}

impl Line {
    /// A paragraph, which may be wrapped.
    pub fn new(role: Role, text: impl AsRef<str>) -> Self {
        Self::row(role, text).hanging(0)
    }

    pub fn plain(text: impl AsRef<str>) -> Self {
        Self::new(Role::Plain, text)
    }

    /// A row of a table or a drawing, which is never wrapped.
    pub fn row(role: Role, text: impl AsRef<str>) -> Self {
        Self::default().and(role, text)
    }

    /// A paragraph of our own words, in which `backticks` mark what to type.
    pub fn advice(role: Role, text: impl AsRef<str>) -> Self {
        let parts = text.as_ref().split('`').enumerate();
        parts.fold(Self::plain(""), |line, (index, part)| match index % 2 {
            0 => line.and(role, part),
            _ => line.and(Role::Command, format!("`{part}`")),
        })
    }

    pub fn and(mut self, role: Role, text: impl AsRef<str>) -> Self {
        let text = printable(text.as_ref());
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.role == role => last.text.push_str(&text),
            _ => self.spans.push(Span { role, text: text.into_owned() }),
        }
        self
    }

    pub fn then(self, text: impl AsRef<str>) -> Self {
        self.and(Role::Plain, text)
    }

    /// Appends "a, b and c", with `last` in the place of "and".
    pub fn list<T: AsRef<str>>(mut self, parts: impl IntoIterator<Item = (Role, T)>, last: &str) -> Self {
        let mut parts = parts.into_iter().enumerate().peekable();
        while let Some((index, (role, text))) = parts.next() {
            self = match (index, parts.peek()) {
                (0, _) => self,
                (_, Some(_)) => self.then(", "),
                (_, None) => self.then(format!(" {last} ")),
            };
            self = self.and(role, text);
        }
        self
    }

    pub fn hanging(mut self, columns: usize) -> Self {
        self.form = Form::Paragraph { hang: columns };
        self
    }

    /// `None` for a row.
    pub fn hang(&self) -> Option<usize> {
        match self.form {
            Form::Paragraph { hang } => Some(hang),
            Form::Row | Form::BoardRow => None,
        }
    }

    pub fn on_board(self) -> Self {
        Self { form: Form::BoardRow, ..self }
    }

    pub fn is_on_board(&self) -> bool {
        self.form == Form::BoardRow
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans.iter().try_for_each(|span| f.write_str(&span.text))
    }
}
