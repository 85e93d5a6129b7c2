//! Names an unfinished merge as the reason why a file cannot be read.

use super::error::{MOST_ERRORS, ReadError};
use super::line::SourceLine;

const HELP: &str =
    "keep the lines that you want of the two versions, and delete the lines of <<<<<<<, ======= and >>>>>>>";

impl ReadError {
    /// If the text has git's conflict markers, an error for each conflict, since whatever else is amiss may
    /// follow from those. Otherwise this error.
    pub(crate) fn unless_in_conflict(self, text: &str) -> Self {
        let mut errors: Vec<Self> = Vec::new();
        let mut is_open = false;
        for line in SourceLine::all_from(text, 0) {
            let opens = is_marker(line.content, "<<<<<<<");
            if !opens && !is_marker(line.content, ">>>>>>>") {
                continue;
            }
            if let Some(error) = errors.pop_if(|_| is_open && !opens) {
                errors.push(error.also(text, line.start, "the conflict ends here"));
            } else if errors.len() < MOST_ERRORS {
                let message = "this is a git conflict marker: a merge was left unfinished";
                errors.push(Self::new(text, line.start, message, HELP));
            }
            is_open = opens && errors.len() < MOST_ERRORS;
        }
        Self::gather(errors).err().unwrap_or(self)
    }
}

/// A longer row of signs is a decoration. So is a row of `=`, which may underline a title.
fn is_marker(line: &str, signs: &str) -> bool {
    line.strip_prefix(signs).is_some_and(|label| label.is_empty() || label.starts_with(' '))
}
