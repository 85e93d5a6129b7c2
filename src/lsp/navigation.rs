//! From a room, a thing, a flag or a counter to the other places where it stands.

use super::index::{Occurrence, Role};
use super::revision::Analysis;
use gen_lsp_types::{DocumentHighlight, Location};

pub(super) fn definitions(file: &Analysis, offset: usize) -> Vec<Location> {
    locations(file, offset, |role| role == Role::Definition)
}

pub(super) fn references(file: &Analysis, offset: usize, with_definitions: bool) -> Vec<Location> {
    locations(file, offset, |role| with_definitions || role != Role::Definition)
}

pub(super) fn highlights(file: &Analysis, offset: usize) -> Vec<DocumentHighlight> {
    let highlight = |Location { range, .. }| DocumentHighlight { range, kind: None };
    references(file, offset, true).into_iter().map(highlight).collect()
}

fn locations(file: &Analysis, offset: usize, is_wanted: impl Fn(Role) -> bool) -> Vec<Location> {
    let all = file.index.at(offset).into_iter().flat_map(|found| file.index.occurrences_of(&found.symbol));
    let location =
        |it: &Occurrence| Location { uri: file.revision.uri.clone(), range: file.text().range(&it.range) };
    all.filter(|it| is_wanted(it.role)).map(location).collect()
}
