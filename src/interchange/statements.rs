//! Where each header and each `key = value` stands in a piece of TOML, so that one can be changed alone.

use std::ops::Range;
use toml_parser::Source;
use toml_parser::parser::{Event, EventKind, parse_document};

#[derive(Debug)]
pub(crate) struct Statement {
    /// From the root, so a pair's path begins with that of its header.
    pub path: Vec<String>,
    /// The end of `path` that the statement spells out itself.
    pub keys: Vec<Range<usize>>,
    /// `None` for a header.
    pub value: Option<Range<usize>>,
    /// The values directly inside an array.
    pub elements: Vec<Range<usize>>,
    /// Its whole lines, with the last one's comment and line end.
    pub lines: Range<usize>,
    /// The name by which it calls its room, where a block has put the number in `path` instead.
    pub room_name: Option<String>,
}

impl Statement {
    /// How much of the path comes from the header above.
    pub fn inherited(&self) -> usize {
        self.path.len() - self.keys.len()
    }
}

/// Past a fault in the syntax, they are only a guess.
pub(crate) fn statements(toml: &str) -> Vec<Statement> {
    let source = Source::new(toml);
    let mut events: Vec<Event> = Vec::new();
    parse_document(&source.lex().into_vec(), &mut events, &mut ());

    let blank = |header: &[String], start| Statement {
        path: header.to_vec(),
        keys: Vec::new(),
        value: None,
        elements: Vec::new(),
        lines: start..toml.len(),
        room_name: None,
    };
    let (mut all, mut header, mut depth, mut is_in_value) = (Vec::new(), Vec::new(), 0, false);
    let mut statement = blank(&header, 0);
    for event in events {
        let span = event.span().start()..event.span().end();
        match event.kind() {
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => statement.path.clear(),
            EventKind::StdTableClose | EventKind::ArrayTableClose => header.clone_from(&statement.path),
            EventKind::SimpleKey if !is_in_value => {
                let mut key = String::new();
                source.get(event).inspect(|raw| raw.decode_key(&mut key, &mut ()));
                statement.path.push(key);
                statement.keys.push(span);
            }
            EventKind::KeyValSep => is_in_value = true,
            EventKind::Newline if depth == 0 => {
                statement.lines.end = span.end;
                all.push(std::mem::replace(&mut statement, blank(&header, span.end)));
                is_in_value = false;
            }
            EventKind::Whitespace | EventKind::Comment | EventKind::Newline => {}
            kind if is_in_value => {
                let is_value =
                    matches!(kind, EventKind::Scalar | EventKind::ArrayOpen | EventKind::InlineTableOpen);
                if is_value && depth == 1 {
                    statement.elements.push(span.clone());
                } else if let Some(element) = statement.elements.last_mut().filter(|_| depth > 1) {
                    element.end = span.end;
                }
                match kind {
                    EventKind::ArrayOpen | EventKind::InlineTableOpen => depth += 1,
                    EventKind::ArrayClose | EventKind::InlineTableClose => depth -= 1,
                    _ => {}
                }
                statement.value.get_or_insert(span.clone()).end = span.end;
            }
            _ => {}
        }
    }
    all.push(statement);
    all.retain(|statement| !statement.keys.is_empty());
    all
}
