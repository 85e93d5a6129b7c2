//! Inlay hints: what each bare number and line is for, and which room a number means.

use super::index::{Label, Symbol};
use super::revision::Analysis;
use crate::text::{clipped, printable};
use gen_lsp_types::{InlayHint, Range};

const MOST_CHARACTERS: usize = 40;

pub(super) fn within(file: &Analysis, range: Range) -> Vec<InlayHint> {
    let offsets = file.text().offset(range.start)..=file.text().offset(range.end);
    let hint = |Label { offset, purpose, room }: &Label| {
        let name =
            room.map(|room| file.index.names.get(&Symbol::Room(room)).map_or("no such room", String::as_str));
        let name = name.map(|name| clipped(name, MOST_CHARACTERS));
        let words = Vec::from_iter(purpose.as_deref().into_iter().chain(name.as_deref())).join(": ");
        InlayHint {
            position: file.text().position(*offset),
            label: printable(&words).into_owned().into(),
            padding_left: Some(true),
            padding_right: None,
            kind: None,
            text_edits: None,
            tooltip: None,
            data: None,
        }
    };
    file.index.labels.iter().filter(|label| offsets.contains(&label.offset)).map(hint).collect()
}
