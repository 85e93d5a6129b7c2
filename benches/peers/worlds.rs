//! The worlds on which the programs are compared, each written for wend and as facts for clingo.
//! Descriptions are two words long, which is the worst case for wend's time and memory beside the file's size.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use std::io::{self, Write};

const NORTH: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 2;

/// Rooms and keys count from 0. The treasure is in the last room.
pub struct Plan {
    exits: Vec<[Option<usize>; 4]>,
    key_in: Vec<Option<usize>>,
    /// Each locked room with its key.
    locks: Vec<(usize, usize)>,
    /// The order of the rooms in the file.
    order: Vec<usize>,
    /// What each description says after the room's number.
    prose: &'static str,
}

impl Plan {
    fn new(rooms: usize) -> Self {
        let order = (0..rooms).collect();
        Self { exits: vec![[None; 4]; rooms], key_in: vec![None; rooms], locks: Vec::new(), order, prose: "" }
    }

    fn join(&mut self, from: usize, direction: usize, to: usize) {
        self.exits[from][direction] = Some(to);
        self.exits[to][(direction + 2) % 4] = Some(from);
    }

    fn lock(&mut self, room: usize, key_room: usize) {
        self.key_in[key_room] = Some(self.locks.len());
        self.locks.push((room, self.locks.len()));
    }

    /// A lock for every 20 rooms, with its key seven rooms before it.
    pub fn corridor(rooms: usize) -> Self {
        let mut plan = Self::new(rooms);
        (1..rooms).for_each(|room| plan.join(room - 1, EAST, room));
        (14..rooms).step_by(20).for_each(|room| plan.lock(room, room - 7));
        plan
    }

    /// A square grid, listed in random order. Every tenth row is a wall with one locked door, whose
    /// key lies anywhere in the rows above it.
    pub fn grid(rooms: usize) -> Self {
        const ROWS_TO_A_WALL: usize = 10;
        let (mut plan, width) = (Self::new(rooms), rooms.isqrt());
        let mut dice = rand::rngs::ChaCha8Rng::seed_from_u64(1);
        let is_wall = |room: usize| room / width % ROWS_TO_A_WALL == ROWS_TO_A_WALL - 1;
        for room in 1..rooms {
            if room % width > 0 {
                plan.join(room - 1, EAST, room);
            }
            if room >= width && !is_wall(room - width) {
                plan.join(room - width, SOUTH, room);
            }
        }
        for band in (0..rooms).step_by(ROWS_TO_A_WALL * width).skip(1) {
            let mut above = Vec::from_iter(band - ROWS_TO_A_WALL * width..band);
            above.shuffle(&mut dice);
            plan.join(band - width, SOUTH, band);
            plan.lock(band, above[0]);
        }
        plan.order[1..].shuffle(&mut dice);
        plan
    }

    /// In every 20 rooms the way forks for good. Each branch has its key, and where they have met
    /// again a gate opens to either key.
    pub fn forks(rooms: usize) -> Self {
        let mut plan = Self::new(rooms);
        for first in (0..rooms).step_by(20) {
            let [fork, left, right, meeting, left_door, right_door, beyond] =
                std::array::from_fn(|index| first + index);
            for (side, branch, door) in [(NORTH, left, left_door), (SOUTH, right, right_door)] {
                plan.exits[fork][side] = Some(branch);
                plan.exits[branch][EAST] = Some(meeting);
                plan.exits[meeting][side] = Some(door);
                plan.exits[door][EAST] = Some(beyond);
                plan.lock(door, branch);
            }
            (beyond + 1..rooms.min(first + 21)).for_each(|room| plan.join(room - 1, EAST, room));
        }
        plan
    }

    pub fn with_a_sentence_to_a_room(self) -> Self {
        Self { prose: " Dust lies on the flagstones, and a draught comes from somewhere ahead.", ..self }
    }

    /// Moves the last key into the treasure's room.
    pub fn with_the_last_key_locked_in(mut self) -> Self {
        let last = self.locks.last().map(|&(_, key)| key);
        self.key_in.iter_mut().filter(|key| **key == last).for_each(|key| *key = None);
        self.key_in[self.order.len() - 1] = last;
        self
    }

    /// Locks the last two rooms with both keys of the first fork. Each key can be had, but not in one play.
    pub fn with_both_keys_wanted(mut self) -> Self {
        let rooms = self.order.len();
        self.locks.extend([(rooms - 2, 0), (rooms - 1, 1)]);
        self
    }

    pub fn write_world(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.order.len())?;
        for &room in &self.order {
            writeln!(out, "{0}\nRoom {0}.{1}", room + 1, self.prose)?;
            for exit in self.exits[room] {
                writeln!(out, "{}", exit.map_or(-1, |to| to as i64 + 1))?;
            }
            match self.key_in[room] {
                Some(key) => writeln!(out, "1\nkey {key}")?,
                None => writeln!(out, "0")?,
            }
        }
        writeln!(out, "{}", self.locks.len())?;
        for &(room, key) in &self.locks {
            writeln!(out, "{}\nDoor {key}.\nkey {key}\nShut.\nOpen.", room + 1)?;
        }
        writeln!(out, "{}\nThe prize.", self.order.len())?;
        out.flush()
    }

    pub fn write_facts(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "start(0). treasure({}).", self.order.len() - 1)?;
        for &room in &self.order {
            self.exits[room].iter().flatten().try_for_each(|to| writeln!(out, "exit({room},{to})."))?;
            self.key_in[room].iter().try_for_each(|key| writeln!(out, "lies({key},{room})."))?;
        }
        self.locks.iter().try_for_each(|(room, key)| writeln!(out, "needs({room},{key})."))?;
        out.flush()
    }
}
