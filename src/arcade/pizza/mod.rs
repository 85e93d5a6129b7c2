//! Pizza: customers order by name, and the driver must be told where they live.

mod challenge;
mod route;
#[cfg(test)]
mod tests;
mod town;

pub(crate) use challenge::{PizzaChallenge, PizzaTerms};
pub(crate) use route::SHOP;
pub(crate) use town::{SIZES, Town, USUAL_SIZE};

use super::Point;
use super::point::words;
use crate::dice::Dice;
use serde::Serialize;
use std::ops::RangeInclusive;

pub(crate) const HOW_TO_ANSWER: &str =
    "An address is x,y: column, then row, from 1 at the bottom left, as in `2,1`.";
pub(crate) const ORDERS: RangeInclusive<u32> = 1..=10_000;
pub(crate) const ORDERS_ON_A_ROUTE: RangeInclusive<u32> = 3..=9;
const TRIES_WHILE_HOT: u32 = 2;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Rules {
    pub orders: usize,
    /// Whether an order is lost after two wrong tries.
    pub goes_cold: bool,
    /// How many orders come together, to be put in the shortest route. At most the number of houses.
    pub at_once: usize,
}

impl Default for Rules {
    fn default() -> Self {
        Self { orders: 10, goes_cold: false, at_once: 1 }
    }
}

/// The first three count answers, and the last two pizzas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tally {
    pub correct: usize,
    pub wrong: usize,
    pub invalid: usize,
    pub delivered: usize,
    pub cold: usize,
}

/// What came of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    Delivered {
        stops: Vec<Point>,
        blocks: u32,
    },
    /// `gone_cold` has the orders that this mistake lost, if it lost any.
    Wrong {
        mistake: Mistake,
        gone_cold: Vec<Point>,
    },
    Invalid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    /// Nobody there ordered, or it is off the map.
    Address(Point),
    /// This customer is not on the route.
    LeftOut(Point),
    Detour {
        blocks: u32,
        fewest: u32,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Pizza {
    pub town: Town,
    pub rules: Rules,
    pub tally: Tally,
    /// Of the latest answer.
    pub latest: Option<Delivery>,
    /// Wrong tries at the standing order.
    pub tries: u32,
    customers: Vec<Point>,
}

impl Pizza {
    pub fn new(town: Town, rules: Rules, seed: u64) -> Self {
        let mut dice = Dice::stream(seed, 1);
        let mut customers = Vec::new();
        while customers.len() < rules.orders {
            let mut everyone: Vec<_> = town.addresses().collect();
            dice.shuffle(&mut everyone);
            // Whoever has only just ordered goes last, so that nobody is twice on one route.
            let recent = &customers[customers.len().saturating_sub(rules.at_once)..];
            everyone.sort_by_key(|house| recent.iter().position(|other| other == house));
            customers.append(&mut everyone);
        }
        customers.truncate(rules.orders);
        Self { town, rules, tally: Tally::default(), latest: None, tries: 0, customers }
    }

    /// How many orders are behind us, delivered or cold.
    pub fn done(&self) -> usize {
        self.tally.delivered + self.tally.cold
    }

    /// The addresses of the standing orders. None, once the game is over.
    pub fn waiting(&self) -> &[Point] {
        let rest = &self.customers[self.done()..];
        &rest[..self.rules.at_once.min(rest.len())]
    }

    /// Who is waiting. This is all that a player is told.
    pub fn waiting_names(&self) -> Vec<&str> {
        self.waiting().iter().filter_map(|&address| self.town.resident(address)).collect()
    }

    pub fn is_over(&self) -> bool {
        self.waiting().is_empty()
    }

    /// Takes a typed line: an address, or for several orders their addresses or names, in order of delivery.
    pub fn answer(&mut self, line: &str) {
        let line = &without_joining_words(line);
        let by_name = || words(line).map(|name| self.town.address_of(name)).collect::<Option<Vec<_>>>();
        let stops = Point::parse_all(line).or_else(|| by_name().filter(|stops| stops.len() > 1));
        self.deliver(&stops.unwrap_or_default());
    }

    /// Anything but one stop for each standing order is invalid. Does nothing once the game is over.
    pub fn deliver(&mut self, stops: &[Point]) {
        if self.is_over() {
            return;
        }
        self.latest = Some(if stops.len() != self.waiting().len() {
            self.tally.invalid += 1;
            Delivery::Invalid
        } else if let Some(mistake) = self.mistake(stops) {
            self.tally.wrong += 1;
            self.tries += 1;
            Delivery::Wrong { mistake, gone_cold: self.cool() }
        } else {
            self.tally.correct += 1;
            self.tally.delivered += stops.len();
            self.tries = 0;
            Delivery::Delivered { stops: stops.to_vec(), blocks: route::blocks(stops) }
        });
    }

    fn mistake(&self, stops: &[Point]) -> Option<Mistake> {
        let stranger =
            |among: &[Point], known: &[Point]| among.iter().copied().find(|it| !known.contains(it));
        let detour = || {
            let (blocks, fewest) = (route::blocks(stops), route::fewest_blocks(stops));
            (blocks > fewest).then_some(Mistake::Detour { blocks, fewest })
        };
        let wrong_house = stranger(stops, self.waiting()).map(Mistake::Address);
        wrong_house.or_else(|| stranger(self.waiting(), stops).map(Mistake::LeftOut)).or_else(detour)
    }

    /// Gives up the standing orders if they have gone cold, and returns them.
    fn cool(&mut self) -> Vec<Point> {
        if !self.rules.goes_cold || self.tries < TRIES_WHILE_HOT {
            return Vec::new();
        }
        let lost = self.waiting().to_vec();
        self.tally.cold += lost.len();
        self.tries = 0;
        lost
    }
}

/// A route may be written as a sentence, as the question writes its customers: `HH, AO and AT.`
fn without_joining_words(line: &str) -> String {
    let line = line.trim().trim_end_matches('.').replace([';', '&'], " ");
    let is_joining = |word: &str| ["and", "then"].iter().any(|other| word.eq_ignore_ascii_case(other));
    words(&line).filter(|word| !is_joining(word)).collect::<Vec<_>>().join(" ")
}
