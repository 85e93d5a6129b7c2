//! Hyattsville: a square of houses, each known by its letters.

use crate::arcade::Point;
use crate::dice::Dice;
use std::ops::RangeInclusive;

pub(crate) const SIZES: RangeInclusive<u32> = 2..=15;
pub(crate) const USUAL_SIZE: u32 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Town {
    pub side: i32,
    /// Row by row from the bottom left.
    pub names: Vec<String>,
}

impl Town {
    /// The book's town: A to D along the bottom.
    pub fn of_the_book() -> Self {
        Self::in_order(USUAL_SIZE)
    }

    /// The size must be one of [`SIZES`].
    pub fn shuffled(size: u32, seed: u64) -> Self {
        let mut town = Self::in_order(size);
        Dice::new(seed).shuffle(&mut town.names);
        town
    }

    fn in_order(size: u32) -> Self {
        let houses = size * size;
        let letter = |number: u32| char::from(b'A' + (number % 26) as u8);
        let name = |house: u32| match houses {
            ..=26 => letter(house).to_string(),
            _ => [letter(house / 26), letter(house)].iter().collect(),
        };
        Self { side: size as i32, names: (0..houses).map(name).collect() }
    }

    /// Who lives there, unless it is off the map.
    pub fn resident(&self, address: Point) -> Option<&str> {
        address
            .is_within(self.side)
            .then(|| &*self.names[((address.y - 1) * self.side + address.x - 1) as usize])
    }

    pub fn address_of(&self, name: &str) -> Option<Point> {
        self.addresses()
            .find(|&address| self.resident(address).is_some_and(|it| it.eq_ignore_ascii_case(name)))
    }

    pub fn addresses(&self) -> impl Iterator<Item = Point> + use<> {
        Point::rows(self.side).flatten()
    }
}
