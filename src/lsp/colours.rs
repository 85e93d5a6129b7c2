//! Semantic colours.

use super::index::{Colour, Role, Symbol};
use super::revision::Analysis;
use gen_lsp_types::{SemanticToken, SemanticTokens, SemanticTokensLegend};

/// The protocol's name for each [`Colour`], in the order of that enum.
const TYPES: [&str; 9] =
    ["comment", "string", "number", "keyword", "property", "namespace", "variable", "type", "enumMember"];

pub(super) fn legend() -> SemanticTokensLegend {
    SemanticTokensLegend {
        token_types: TYPES.map(String::from).to_vec(),
        token_modifiers: vec!["definition".into()],
    }
}

pub(super) fn of(file: &Analysis) -> SemanticTokens {
    let (text, index) = (file.text(), &file.index);
    // Tokens may neither overlap nor span lines, so each byte is painted, and then the runs are read off.
    let mut paints = vec![None; text.as_str().len()];
    for (range, colour) in &index.colours {
        paints[range.clone()].fill(Some((*colour, false)));
    }
    for occurrence in index.occurrences.iter().filter(|it| it.role != Role::Description) {
        let paint = (colour_of(&occurrence.symbol), occurrence.role == Role::Definition);
        paints[occurrence.range.clone()].fill(Some(paint));
    }
    text.as_str().match_indices(['\n', '\r']).for_each(|(offset, _)| paints[offset] = None);

    let (mut data, mut end, mut previous) = (Vec::new(), 0, gen_lsp_types::Position::default());
    for run in paints.chunk_by(|one, next| one == next) {
        end += run.len();
        let Some((colour, is_definition)) = run[0] else { continue };
        let range = text.range(&(end - run.len()..end));
        let from = if range.start.line == previous.line { previous.character } else { 0 };
        data.push(SemanticToken {
            delta_line: range.start.line - previous.line,
            delta_start: range.start.character - from,
            length: range.end.character - range.start.character,
            token_type: colour as u32,
            token_modifiers_bitset: is_definition.into(),
        });
        previous = range.start;
    }
    SemanticTokens { result_id: None, data }
}

fn colour_of(symbol: &Symbol) -> Colour {
    match symbol {
        Symbol::Room(_) => Colour::Room,
        Symbol::Item(_) | Symbol::Scenery(..) => Colour::Thing,
        Symbol::Obstacle(_) => Colour::Obstacle,
        Symbol::Flag(_) | Symbol::Counter(_) => Colour::Variable,
    }
}
