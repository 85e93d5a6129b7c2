//! The limits on what is read, since a device or a pipe may have no end.

use crate::interchange::MOST_BYTES;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MOST_BYTES_IN_A_LINE: usize = 16 << 20;
/// Past this, room is made for the limit at once. Doubling all the way there would take three times as much.
const MOST_BYTES_TO_GROW_TO: usize = 16 << 20;

/// Reads one byte past the limit at most, which is enough for the file to be refused.
pub(super) fn read(stream: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let limit = MOST_BYTES + 1;
    let mut stream = stream.take(limit as u64);
    let mut bytes = Vec::with_capacity(expected.min(limit as u64) as usize);
    let likely = bytes.capacity().max(MOST_BYTES_TO_GROW_TO) as u64;
    if stream.by_ref().take(likely + 1).read_to_end(&mut bytes)? as u64 > likely {
        bytes.try_reserve_exact(limit - bytes.len())?;
        stream.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

pub(super) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    whole(read(&file, file.metadata()?.len())?)
}

/// Refuses what [`read`] cut short.
pub(super) fn whole(bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    at_most(MOST_BYTES, bytes.len(), "the file").map(|()| bytes)
}

pub(super) fn allow_line(line: &str) -> io::Result<()> {
    at_most(MOST_BYTES_IN_A_LINE, line.len(), "a line of standard input")
}

fn at_most(most: usize, bytes: usize, what: &str) -> io::Result<()> {
    let why = || format!("{what} is larger than {} MiB, the most that wend reads", most >> 20);
    if bytes > most { Err(io::Error::new(io::ErrorKind::FileTooLarge, why())) } else { Ok(()) }
}
