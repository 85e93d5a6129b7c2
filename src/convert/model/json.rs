//! The model as JSON.

use super::{Model, malformed, mismatched, settle};
use crate::convert::format::Format;
use crate::interchange::{Mismatch, Node, Problem, ReadError};

pub(in crate::convert) fn write(model: &Model) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(model).expect("the model is plain data");
    bytes.push(b'\n');
    bytes
}

pub(in crate::convert) fn read(text: &str) -> Result<Model<'static>, ReadError> {
    let read = serde_json::from_str(text).map_err(|error| match error.is_data() {
        true => misfit(text).unwrap_or_else(|| as_the_parser_says(text, &error)),
        false => as_the_parser_says(text, &error),
    });
    settle(text, Format::Json, read, || serde_json::from_str(text).ok())
}

/// Why the text does not fit the model.
fn misfit(text: &str) -> Option<ReadError> {
    let mismatch = Mismatch::find::<Model>(&Node::of_json(text)?)?;
    // A key is missed at the brace that closes its object.
    let is_missing = matches!(mismatch.problem, Problem::MissingKey(_));
    let offset = if is_missing { mismatch.span().end - 1 } else { mismatch.span().start };
    mismatch.explain().map(|_| mismatched(text, text.floor_char_boundary(offset), &mismatch))
}

fn as_the_parser_says(text: &str, error: &serde_json::Error) -> ReadError {
    // serde_json counts lines by their feeds alone, and columns in bytes.
    let line_start: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let complaint = error.to_string();
    let complaint = complaint.rsplit_once(" at line ").map_or(&*complaint, |(cause, _)| cause);
    let (complaint, help) = match error.is_eof() {
        true => ("the JSON ends before it is complete", "close every bracket and quotation mark"),
        false => (
            complaint,
            "JSON wants straight double quotes, a comma between entries but none after the last, and no comments",
        ),
    };
    malformed(text, line_start + error.column().saturating_sub(1), complaint, help)
}
