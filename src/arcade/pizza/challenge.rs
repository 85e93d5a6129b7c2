//! Pizza as a challenge: every order must arrive hot.

use super::{Pizza, Rules, SIZES, Town, USUAL_SIZE};
use crate::arcade::Point;
use crate::arcade::challenge::out_of_range;
use crate::text::english::count;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt;

const MOST_ORDERS: u32 = 50;

/// Deliver so many pizzas. One goes cold after two wrong tries, and that loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PizzaTerms {
    /// How many orders, up to 50.
    #[schemars(range(min = 1, max = MOST_ORDERS))]
    pub orders: u32,
    /// The side of the town, from 2 to 15.
    #[schemars(range(min = *SIZES.start(), max = *SIZES.end()))]
    pub size: u32,
}

impl Default for PizzaTerms {
    fn default() -> Self {
        Self { orders: 3, size: USUAL_SIZE }
    }
}

impl PizzaTerms {
    pub fn fault(&self) -> Option<String> {
        out_of_range("orders", self.orders, 1..=MOST_ORDERS)
            .or_else(|| out_of_range("size", self.size, SIZES))
    }
}

impl fmt::Display for PizzaTerms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "deliver {} in a town of {1} by {1}", count(self.orders as usize, "hot pizza"), self.size)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct PizzaChallenge {
    pub pizza: Pizza,
}

impl PizzaChallenge {
    pub fn new(terms: PizzaTerms, seed: u64) -> Self {
        let rules = Rules { orders: terms.orders as usize, goes_cold: true, at_once: 1 };
        Self { pizza: Pizza::new(Town::shuffled(terms.size, seed), rules, seed) }
    }

    pub fn deliver(&mut self, address: Point) {
        self.pizza.deliver(&[address]);
    }

    pub fn outcome(&self) -> Option<bool> {
        if self.pizza.tally.cold > 0 { Some(false) } else { self.pizza.is_over().then_some(true) }
    }

    pub fn winning_addresses(&self) -> Option<Vec<Point>> {
        (self.pizza.tally.cold == 0).then(|| self.pizza.customers[self.pizza.done()..].to_vec())
    }
}
