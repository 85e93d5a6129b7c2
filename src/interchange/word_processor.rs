//! Knows a word processor's file by its content, whatever it is called.

use super::error::ReadError;
use memchr::memmem;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

/// How each kind begins, what tells it from others that begin so, and what to call it.
/// A zip has the names of its parts in the clear.
const KINDS: [(&[u8], &[u8], &str); 7] = [
    (ZIP, b"word/document", "a Word document (.docx)"),
    (ZIP, b"mimetypeapplication/vnd.oasis.opendocument.text", "an OpenDocument text (.odt)"),
    (ZIP, b"Index/Document.iwa", "a Pages document (.pages)"),
    (ZIP, b"buildVersionHistory.plist", "a Pages document (.pages)"),
    (COMPOUND_FILE, b"W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t\0", "a Word document (.doc)"),
    (b"{\\rtf", b"", "a rich text (RTF) file"),
    (b"%PDF-", b"", "a PDF document"),
];

/// The error for such a file. `None` for any other.
pub(crate) fn word_processor_error(bytes: &[u8]) -> Option<ReadError> {
    let (.., kind) = KINDS
        .iter()
        .find(|(start, mark, _)| bytes.starts_with(start) && memmem::find(bytes, mark).is_some())?;
    let help = "a world is plain text; in the word processor, save or export it as plain text (.txt)";
    Some(ReadError::new("", 0, format!("this is {kind} from a word processor, not plain text"), help))
}
