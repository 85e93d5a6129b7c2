//! Reads the rooms of a large file on two threads.
//!
//! The second thread has to guess where a room begins. How a room is read depends only on where the last one began and
//! whether it had a number. So once both threads agree on that for one room, they would agree on all that follow.

use super::line::SourceLine;
use super::reader::{Halt, Reader, Reading};
use super::threads::join;

/// Both threads read this much of the middle, which gives a wrong guess time to fall into step.
const OVERLAP: usize = 1 << 14;
const MOST_GUESSES: usize = 100;
const ROOMS_TO_TRUST_A_GUESS: usize = 3;

impl Reader<'_> {
    /// Reads as many of `count` rooms as it can, which is about half if the threads never agree.
    pub fn rooms_in_halves(&mut self, reading: &mut Reading, count: usize) -> Result<(), Halt> {
        let (text, expected) = (self.text, reading.rooms.capacity() / 2);
        let middle = text.floor_char_boundary(text.len() / 2);
        let (first_half, second_half) = join(
            true,
            || self.rooms_until(reading, count, middle + OVERLAP),
            || rooms_after(text, middle, count, expected),
        );
        first_half.map(|()| self.adopt(&second_half, reading, count))
    }

    /// The last room that it could adopt is left to be read again, since only its start is known, not its end.
    fn adopt(&mut self, ahead: &Reading, reading: &mut Reading, count: usize) {
        let Some(last) = reading.rooms.len().checked_sub(1) else { return };
        let layout = &mut reading.layout;
        let Ok(shared) = ahead.layout.room_starts.binary_search(&layout.room_starts[last]) else { return };
        let adopted = shared + 1..ahead.rooms.len().min(shared + count - last) - 1;
        if ahead.layout.numbered[shared] != layout.numbered[last] || adopted.is_empty() {
            return;
        }
        let items_before =
            |room: usize| ahead.rooms[..room].iter().map(|room| room.item_count as usize).sum();
        reading.items.extend(&ahead.items[items_before(adopted.start)..items_before(adopted.end)]);
        reading.rooms.extend(&ahead.rooms[adopted.clone()]);
        reading.exits.extend(&ahead.exits[adopted.clone()]);
        layout.room_starts.extend(&ahead.layout.room_starts[adopted.clone()]);
        layout.numbered.extend(&ahead.layout.numbered[adopted.clone()]);
        self.offset = ahead.layout.room_starts[adopted.end] as usize;
    }
}

/// What reads as rooms from some line soon after `middle`, as far as it does.
fn rooms_after(text: &str, middle: usize, count: usize, expected: usize) -> Reading {
    for line in SourceLine::all_from(text, middle).take(MOST_GUESSES) {
        let (mut reader, mut reading) = (Reader::new(text, false), Reading::default());
        reader.offset = line.start;
        reading.reserve(expected);
        // It may well run into the obstacles. A real fault is met again by the first thread.
        let _ = reader.rooms_until(&mut reading, count, usize::MAX);
        if reading.rooms.len() >= ROOMS_TO_TRUST_A_GUESS {
            return reading;
        }
    }
    Reading::default()
}

#[cfg(test)]
mod tests {
    use super::{Reader, Reading};
    use crate::testing::{Random, scaled};
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    const ROOMS: usize = 2_000;

    /// Many of its lines could be taken for another field, and now and then one is lost.
    fn tricky_rooms(random: &mut Random) -> String {
        let numbered = *[0.0, 0.5, 1.0].choose(random).unwrap();
        let mut lines = Vec::new();
        for room in 0..ROOMS {
            lines.extend(random.random_bool(0.1).then(|| "// a note".to_owned()));
            lines.extend(random.random_bool(numbered).then(|| format!("{room}")));
            lines.push(["A café.", "  3 steps.", "#9, Canal Street"].choose(random).unwrap().to_string());
            lines.extend((0..4).map(|_| random.random_range(-1..12).to_string()));
            let items = random.random_range(0..3);
            lines.push(items.to_string());
            lines.extend((0..items).map(|_| ["a key", "2 keys"].choose(random).unwrap().to_string()));
        }
        if random.random_bool(0.3) {
            lines.remove(random.random_range(0..lines.len()));
        }
        lines.join(["\n", "\r\n"].choose(random).unwrap())
    }

    #[test]
    fn two_threads_read_what_one_does() {
        let (files, mut shared) = (scaled(60), 0);
        for seed in 0..files {
            let random = &mut Random::seed_from_u64(seed);
            let (text, count) = (tricky_rooms(random), ROOMS - [0, 0, 1, 100, 1_500][seed as usize % 5]);
            let [alone, together] = [false, true].map(|in_halves| {
                let (mut reader, mut reading) = (Reader::new(&text, false), Reading::default());
                let begun = if in_halves { reader.rooms_in_halves(&mut reading, count) } else { Ok(()) };
                shared += u64::from(reading.rooms.len() == count - 1);
                let end = begun.and_then(|()| reader.rooms_until(&mut reading, count, usize::MAX));
                let rooms = reading.rooms.iter().map(|room| (room.number, room.description, room.item_count));
                let Reading { layout, exits, items, .. } = &reading;
                format!("{:?}", (end, reader.offset, Vec::from_iter(rooms), layout, exits, items))
            });
            assert!(alone == together, "seed {seed}");
        }
        assert!(shared >= files / 3, "the second thread was of use for only {shared} files");
    }
}
