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
    Labels(HashMap<u32, RoomId>),
}

impl Numbering {
    /// Fails with the first two rooms that share a number.
    pub fn new(numbers: &[u32]) -> Result<Self, (RoomId, RoomId)> {
        if numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]) {
            let first = numbers.first().copied().unwrap_or(1);
            return Ok(Self::Consecutive { first, rooms: numbers.len() });
        }
        let mut labels = HashMap::with_capacity(numbers.len());
        for (index, &number) in numbers.iter().enumerate() {
            if let Some(earlier) = labels.insert(number, RoomId::new(index)) {
                return Err((earlier, RoomId::new(index)));
            }
        }
        Ok(Self::Labels(labels))
    }

    pub fn room(&self, number: i64) -> Option<RoomId> {
        let number = u32::try_from(number).ok()?;
        match self {
            Self::Consecutive { first, rooms } => {
                let index = number.checked_sub(*first)? as usize;
                (index < *rooms).then_some(RoomId::new(index))
            }
            Self::Labels(labels) => labels.get(&number).copied(),
        }
    }
}
