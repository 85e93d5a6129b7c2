//! The bytes that a world is saved as: UTF-8, unless the author named its file's encoding.

use crate::interchange::Document;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The error is the first character that the encoding cannot hold.
pub(super) fn encode(document: &Document, encoding: &'static Encoding) -> Result<Vec<u8>, char> {
    let text = document.text();
    if encoding == UTF_8 {
        return Ok(document.to_bytes());
    }
    // encoding_rs reads UTF-16, but does not write it.
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let units = document.has_byte_order_mark.then_some(0xfeff).into_iter().chain(text.encode_utf16());
        let to_bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Ok(units.flat_map(to_bytes).collect());
    }
    encode_exactly(text, encoding).ok_or_else(|| {
        let is_lost = |c: &char| encode_exactly(&c.to_string(), encoding).is_none();
        text.chars().find(is_lost).unwrap_or(char::REPLACEMENT_CHARACTER)
    })
}

/// Reads the bytes back, since some encoders swap a character for one like it and report nothing.
fn encode_exactly(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    let (bytes, ..) = encoding.encode(text);
    let is_exact = encoding.decode_without_bom_handling(&bytes).0 == text;
    is_exact.then(|| bytes.into_owned())
}
