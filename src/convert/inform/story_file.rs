//! Chooses the smallest kind of story file that holds a world. The sizes are estimates that err high.

use crate::convert::loss::Losses;
use crate::convert::program::{Field, Program, Record};

/// In bytes, with our own routines.
const LIBRARY_TABLES: usize = 13_000;
const LIBRARY_CODE: usize = 100_000;
const KIB: usize = 1024;
/// A branch in Z-code reaches 8 KiB.
const LONGEST_BRANCH: usize = 800;

pub(super) const GLULX: &str = "-G";

/// The compiler's switch for it. `source` is the program as it is written.
pub(super) fn switch(program: &Program, source: &str, losses: &mut Losses) -> &'static str {
    let tables =
        LIBRARY_TABLES + 10 * program.variables.len() + program.records.iter().map(table).sum::<usize>();
    let cost = |c: char| if matches!(c, 'a'..='z' | ' ') { 1 } else { 3 };
    // Every other stretch between quotation marks is a string.
    let size = |(index, stretch): (usize, &str)| match index % 2 {
        0 => stretch.len() / 2,
        _ => 8 + stretch.chars().map(cost).sum::<usize>(),
    };
    let whole = LIBRARY_CODE + tables + source.split('"').enumerate().map(size).sum::<usize>();
    let is_in_range = program.greatest <= i16::MAX as u64 && program.longest_branch <= LONGEST_BRANCH;
    match whole {
        _ if is_in_range && tables < 63 * KIB && whole < 256 * KIB => "-v5",
        _ if is_in_range && tables < 63 * KIB && whole < 512 * KIB => "-v8",
        _ => {
            losses.note(
                "the world is too large for Z-code, so the source asks for Glulx, which needs infglk.h",
            );
            GLULX
        }
    }
}

fn table(record: &Record) -> usize {
    let size = |(_, field): &(_, Field)| match field {
        Field::Exit(..) => 3,
        Field::Pattern(slots) => 3 + 2 * slots.len(),
        _ => 5,
    };
    32 + record.fields.iter().map(size).sum::<usize>()
}
