//! What is asked for, and whether it can be made.

use crate::interchange::{MOST_BYTES, MOST_ROOMS};
use crate::text::english::count;
use std::fmt;

/// In a single room the treasure would lie at the player's feet.
const FEWEST_ROOMS: usize = 2;
/// Writing the extras takes half as much memory again as the rest.
const MOST_ROOMS_WITH_EXTRAS: usize = 1_000_000;

// Generous allowances, so that a file too large to read is refused before any work is done.
pub(super) const BYTES_PER_ROOM: usize = 256;
pub(super) const BYTES_PER_LOCK: usize = 512;

/// All that a world depends on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub rooms: usize,
    pub locks: usize,
    pub seed: u64,
    pub extras: bool,
}

impl Recipe {
    /// Enough locks to make a puzzle, and few enough to leave room for loops between them.
    pub fn usual_locks(rooms: usize) -> usize {
        const ROOMS_PER_LOCK: usize = 6;
        (rooms / ROOMS_PER_LOCK).max(1).min(locks_that_fit_the_file(rooms))
    }

    pub(super) fn check(self) -> Result<(), String> {
        let Self { rooms, locks, .. } = self;
        let most_rooms = MOST_ROOMS.min(MOST_BYTES / BYTES_PER_ROOM);
        let too_large = format!("could pass {} MiB, the most that wend reads", MOST_BYTES >> 20);
        let most_locks = count(rooms.saturating_sub(1).min(locks_that_fit_the_file(rooms)), "lock");
        if rooms < FEWEST_ROOMS {
            Err(format!("a world needs at least {FEWEST_ROOMS} rooms: the start and the treasure's"))
        } else if rooms > most_rooms {
            Err(format!("a file of {rooms} rooms {too_large}; ask for at most {most_rooms} rooms"))
        } else if self.extras && rooms > MOST_ROOMS_WITH_EXTRAS {
            Err(format!("with --extras, ask for at most {MOST_ROOMS_WITH_EXTRAS} rooms"))
        } else if locks >= rooms {
            Err(format!(
                "each lock needs a room besides the start, so {rooms} rooms hold at most {most_locks}"
            ))
        } else if locks > locks_that_fit_the_file(rooms) {
            Err(format!("the file {too_large}; with {rooms} rooms, ask for at most {most_locks}"))
        } else {
            Ok(())
        }
    }
}

fn locks_that_fit_the_file(rooms: usize) -> usize {
    MOST_BYTES.saturating_sub(rooms.saturating_mul(BYTES_PER_ROOM)) / BYTES_PER_LOCK
}

/// The options of `wend new` that make this world.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--rooms {} --locks {} --seed {}", self.rooms, self.locks, self.seed)?;
        f.write_str(if self.extras { " --extras" } else { "" })
    }
}
