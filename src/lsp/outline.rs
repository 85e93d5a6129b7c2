//! The outline of a file: its rooms with their things, its obstacles, its treasures and its rules.

use super::index::{Part, Symbol};
use super::revision::Analysis;
use crate::text::{clipped, printable};
use gen_lsp_types::DocumentSymbol;

pub(super) fn of(file: &Analysis) -> Vec<DocumentSymbol> {
    file.index.parts.iter().map(|part| symbol(file, part)).collect()
}

fn symbol(file: &Analysis, Part { title, room, detail, kind, range, within }: &Part) -> DocumentSymbol {
    let title = room.and_then(|room| file.index.names.get(&Symbol::Room(room))).unwrap_or(title);
    // An editor refuses a blank name.
    let title = if title.trim().is_empty() { detail } else { title };
    let first_line = file.text().line(file.text().line_of(range.start));
    #[expect(deprecated, reason = "the type has no default, so each field must be given")]
    DocumentSymbol {
        name: printable(&clipped(title, 60)).into_owned(),
        detail: Some(detail.clone()),
        kind: *kind,
        range: file.text().range(range),
        selection_range: file.text().range(&(range.start..first_line.end.clamp(range.start, range.end))),
        children: Some(within.iter().map(|part| symbol(file, part)).collect()),
        tags: None,
        deprecated: None,
    }
}
