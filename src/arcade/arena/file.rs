//! Reads a line-up from TOML.

use super::creature::Creature;
use super::line_up::{InvalidLineUp, LineUp, Size};
use encoding_rs::{Encoding, UTF_8};
use serde::Deserialize;
use toml::de::DeTable;

const VERSION: u32 = 1;
const LONGEST_SIDE: i32 = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<u32>,
    #[serde(default)]
    size: Size,
    #[serde(default)]
    creature: Vec<Creature>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct FileError {
    /// From 1.
    pub line: usize,
    pub why: String,
}

impl LineUp {
    /// A byte order mark overrules the encoding, which is UTF-8 unless given.
    pub fn read(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<Self, FileError> {
        let (text, encoding, is_malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let error_at = |offset: Option<usize>, why: String| {
            let before = text.bytes().take(offset.unwrap_or(0));
            FileError { line: 1 + before.filter(|&byte| byte == b'\n').count(), why }
        };
        if is_malformed || text.contains('\0') {
            let why = format!(
                "this is not {}; save it as UTF-8, or name its encoding with --encoding",
                encoding.name()
            );
            return Err(error_at(text.find([char::REPLACEMENT_CHARACTER, '\0']), why));
        }
        let located = |fault: InvalidLineUp| error_at(offset_of(&fault, text), fault.why);
        let file: File = toml::from_str(text).map_err(|error| {
            let mut error = error_at(error.span().map(|span| span.start), error.message().to_owned());
            if text.lines().nth(error.line - 1).is_some_and(|line| line.contains(['\u{a0}', '“', '‘'])) {
                error.why += " (the line has a no-break space or a curly quote; retype it)";
            }
            error
        })?;
        if let Some(version) = file.version.filter(|&version| version != VERSION) {
            let why = format!("this file is of version {version}, and this wend reads version {VERSION}");
            return Err(located(InvalidLineUp { creature: None, key: "version", why }));
        }
        let line_up = Self { size: file.size, creatures: file.creature };
        line_up.check(LONGEST_SIDE, None).map_err(located)?;
        Ok(line_up)
    }
}

/// Where the faulty value stands; or its creature, if the key is missing.
fn offset_of(fault: &InvalidLineUp, text: &str) -> Option<usize> {
    let file = DeTable::parse(text).ok()?.into_inner();
    let Some(index) = fault.creature else { return file.get(fault.key).map(|value| value.span().start) };
    let creature = file.get("creature")?.get_ref().get(index)?;
    Some(creature.get_ref().get(fault.key).unwrap_or(creature).span().start)
}
