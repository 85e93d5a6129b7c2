//! Random choices that come out the same on every machine.
//!
//! Only ChaCha's own stream is used. How `rand` turns it into ranges and shuffles may change
//! between versions, and that would change every world. The bell curve is `rand_distr`'s, and a test
//! freezes a few of its values.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use rand_distr::{Distribution, StandardNormal};

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// One of a seed's many independent streams, so that a game can keep a count in the place of dice.
    pub fn stream(seed: u64, number: u64) -> Self {
        let mut dice = Self::new(seed);
        dice.0.set_stream(number);
        dice
    }

    /// Gaussian noise with a deviation of 1. Round it: far out on the curve its last digit can be the
    /// system's own, since `rand_distr` leaves libm once another crate turns on `rand`'s `std`.
    pub fn noise(&mut self) -> f64 {
        StandardNormal.sample(&mut self.0)
    }

    /// Scales 64 random bits down, whatever the width of `usize`. The bias is too small to matter.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.below(last + 1));
        }
    }
}

#[test]
fn noise_is_as_in_the_first_release() {
    let mut dice = Dice::new(1);
    let thousandths = (0..100_000).map(|_| (dice.noise() * 1000.0).round() as i64);
    assert_eq!(thousandths.sum::<i64>(), 30_217);
}
