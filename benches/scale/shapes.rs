//! Huge worlds with known verdicts. Each has a lock for every 20 rooms and a one-way drop for
//! every 10,000. Descriptions are short, which makes memory look its worst beside the file's size.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use std::io::{self, Write};

const ROOMS_PER_LOCK: usize = 20;
const ROOMS_PER_DROP: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    None,
    /// The last key lies before the first drop, where it can be walked past.
    DeadEnd,
    /// The last key lies behind its own lock.
    Unwinnable,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Corridor,
    /// The corridor folded into rows, with loops between each two locks, and listed in random order.
    ShuffledLoops,
}

pub fn write(out: &mut impl Write, shape: Shape, flaw: Flaw, rooms: usize) -> io::Result<()> {
    let locks = rooms / ROOMS_PER_LOCK;
    let lock_room = |lock: usize| lock * ROOMS_PER_LOCK + 15;
    let last_key_room = match flaw {
        Flaw::None => lock_room(locks - 1) - 7,
        Flaw::DeadEnd => lock_room(0) + 1,
        Flaw::Unwinnable => lock_room(locks - 1) + 1,
    };
    let mut order: Vec<usize> = (1..=rooms).collect();
    if shape == Shape::ShuffledLoops {
        order[1..].shuffle(&mut rand::rngs::ChaCha8Rng::seed_from_u64(1));
    }

    writeln!(out, "{rooms}")?;
    for room in order {
        let (lock, step) = ((room - 1) / ROOMS_PER_LOCK, (room - 1) % ROOMS_PER_LOCK + 1);
        let exit = |is_there: bool, offset: i64| if is_there { room as i64 + offset } else { -1 };
        let has_loops = shape == Shape::ShuffledLoops;
        let is_below_a_drop = room % ROOMS_PER_DROP == ROOMS_PER_DROP / 2 + 1;
        let [north, east] = [exit(has_loops && step <= 10, 4), exit(room < rooms, 1)];
        let [south, west] =
            [exit(has_loops && (5..=14).contains(&step), -4), exit(room > 1 && !is_below_a_drop, -1)];
        writeln!(out, "{room}\nRoom {room}.\n{north}\n{east}\n{south}\n{west}")?;
        match room {
            _ if room == last_key_room => writeln!(out, "1\nkey {}", locks - 1)?,
            _ if room == lock_room(lock) - 7 && lock < locks - 1 => writeln!(out, "1\nkey {lock}")?,
            _ => writeln!(out, "0")?,
        }
    }
    writeln!(out, "{locks}")?;
    for lock in 0..locks {
        writeln!(out, "{}\nDoor {lock}.\nkey {lock}\nShut.\nOpen.", lock_room(lock))?;
    }
    writeln!(out, "{rooms}\nThe prize.")?;
    out.flush()
}
