//! From the numbers that an author gives rooms to the rooms.

use super::RoomId;
use foldhash::{HashMap, HashMapExt};

#[derive(Debug)]
pub(crate) enum Numbering {
    /// Counting up by one, which needs no table.
    Consecutive {
        first: u32,
        rooms: usize,
    },
    /// Indexed by number, where the numbers are small enough.
    Table(Vec<Option<RoomId>>),
    Labels(HashMap<u32, RoomId>),
}

impl Numbering {
    /// Fails with the first two rooms that share a number.
    pub fn new(numbers: &[u32]) -> Result<Self, (RoomId, RoomId)> {
        if numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]) {
            let first = numbers.first().copied().unwrap_or(1);
            return Ok(Self::Consecutive { first, rooms: numbers.len() });
        }
        let highest = numbers.iter().copied().max().unwrap_or(0) as usize;
        let mut numbering = if highest <= 4 * numbers.len() {
            Self::Table(vec![None; highest + 1])
        } else {
            Self::Labels(HashMap::with_capacity(numbers.len()))
        };
        for (index, &number) in numbers.iter().enumerate() {
            let room = RoomId::new(index);
            let earlier = match &mut numbering {
                Self::Table(table) => table[number as usize].replace(room),
                Self::Labels(labels) => labels.insert(number, room),
                Self::Consecutive { .. } => None,
            };
            earlier.map_or(Ok(()), |earlier| Err((earlier, room)))?;
        }
        Ok(numbering)
    }

    #[inline(always)]
    pub fn room(&self, number: i64) -> Option<RoomId> {
        let number = u32::try_from(number).ok()?;
        match self {
            Self::Consecutive { first, rooms } => {
                let index = number.checked_sub(*first)? as usize;
                (index < *rooms).then_some(RoomId::new(index))
            }
            Self::Table(table) => *table.get(number as usize)?,
            Self::Labels(labels) => labels.get(&number).copied(),
        }
    }
}
