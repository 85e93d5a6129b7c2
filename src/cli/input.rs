//! The lines of standard input, where it is a pipe or a file.

use super::limit;
use super::screen::Screen;
use encoding_rs::{Decoder, UTF_8};
use std::collections::VecDeque;
use std::io::{self, BufRead};

pub(super) struct Input {
    /// It heeds a byte order mark, as in the UTF-16 that Windows PowerShell saves. `None` after the end.
    decoder: Option<Decoder>,
    lines: VecDeque<String>,
    unfinished: String,
    has_bad_bytes: bool,
}

impl Input {
    pub fn new() -> Self {
        let decoder = Some(UTF_8.new_decoder());
        Self { decoder, lines: VecDeque::new(), unfinished: String::new(), has_bad_bytes: false }
    }

    /// The screen is flushed only before a wait, since whoever writes may want the replies first.
    pub fn next(&mut self, screen: &mut Screen) -> io::Result<Option<String>> {
        while self.lines.is_empty() && self.decoder.is_some() {
            screen.flush()?;
            self.read_more()?;
        }
        Ok(self.lines.pop_front())
    }

    /// Whether something in this line stands for bytes that were not text.
    pub fn has_altered(&self, line: &str) -> bool {
        self.has_bad_bytes && line.contains(char::REPLACEMENT_CHARACTER)
    }

    fn read_more(&mut self) -> io::Result<()> {
        let Some(decoder) = &mut self.decoder else { return Ok(()) };
        let mut stdin = io::stdin().lock();
        let bytes = stdin.fill_buf()?;
        let is_the_end = bytes.is_empty();
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let (_, used, has_bad_bytes) = decoder.decode_to_string(bytes, &mut text, is_the_end);
        stdin.consume(used);
        self.has_bad_bytes |= has_bad_bytes;
        for piece in text.split_inclusive('\n') {
            self.unfinished += piece;
            limit::allow_line(&self.unfinished)?;
            if piece.ends_with('\n') {
                self.finish_line();
            }
        }
        if is_the_end {
            self.finish_line();
            self.decoder = None;
        }
        Ok(())
    }

    /// A lone carriage return ends a line too.
    fn finish_line(&mut self) {
        let text = std::mem::take(&mut self.unfinished);
        let lines = text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
        // Files that were joined bring a byte order mark each.
        self.lines.extend(lines.map(|line| line.trim_start_matches('\u{feff}').trim().to_owned()));
    }
}
