//! How much of one hand-in is read. A small zip can hold any amount.

use std::io::{self, Read};

const MOST_BYTES_IN_A_FILE: u64 = 64 << 20;
const MOST_BYTES: u64 = 256 << 20;
const MOST_FILES: usize = 20_000;

#[derive(Default)]
pub(crate) struct Quota {
    bytes: u64,
    files: usize,
}

impl Quota {
    /// Charges for a file, whether or not it can be read. The error says why nothing more may be.
    pub(super) fn admit_a_file(&mut self) -> Result<(), String> {
        self.files += 1;
        if self.files > MOST_FILES {
            Err(format!("the hand-in has more than {MOST_FILES} files, the most that wend reads"))
        } else if self.bytes > MOST_BYTES {
            Err(format!("the hand-in holds more than {} MiB, the most that wend reads", MOST_BYTES >> 20))
        } else {
            Ok(())
        }
    }

    /// The size that is `declared` may be a lie.
    pub fn read(&mut self, file: impl Read, declared: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if declared <= MOST_BYTES_IN_A_FILE {
            let read = file.take(MOST_BYTES_IN_A_FILE + 1).read_to_end(&mut bytes);
            self.bytes += bytes.len() as u64;
            read?;
        }
        if declared.max(bytes.len() as u64) > MOST_BYTES_IN_A_FILE {
            let most = MOST_BYTES_IN_A_FILE >> 20;
            let why =
                format!("it is larger than {most} MiB, the most that wend reads of a file in a hand-in");
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, why));
        }
        Ok(bytes)
    }
}

#[test]
fn a_file_without_end_is_cut_off_and_charged_for() {
    let mut quota = Quota::default();
    for _ in 0..4 {
        quota.admit_a_file().unwrap();
        assert!(quota.read(io::repeat(0), 1).unwrap_err().to_string().contains("larger than 64 MiB"));
    }
    assert!(quota.admit_a_file().unwrap_err().contains("more than 256 MiB"));
}
