//! A small game that is played for its own sake, with the choices that it began from.

use crate::arcade::Point;
use crate::arcade::arena::{Arena, LineUp};
use crate::arcade::darts::{Darts, HOW_TO_AIM, USUAL_SPREAD, best_aim};
use crate::arcade::pizza::{ORDERS, ORDERS_ON_A_ROUTE, Pizza, Rules, SIZES, Town, USUAL_SIZE};
use crate::repl::Board;
use serde::{Deserialize, Serialize};

/// Each game reads only its own.
#[derive(Clone, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Choices {
    /// The text of an arena file.
    line_up: Option<String>,
    spread: f64,
    has_computer: bool,
    /// `None` for the book's town.
    size: Option<u32>,
    orders: u32,
    at_once: u32,
    goes_cold: bool,
}

impl Default for Choices {
    fn default() -> Self {
        let Rules { orders, goes_cold, at_once } = Rules::default();
        let (orders, at_once, size) = (orders as u32, at_once as u32, Some(USUAL_SIZE));
        Self { line_up: None, spread: USUAL_SPREAD, has_computer: false, size, orders, at_once, goes_cold }
    }
}

pub(super) enum Minigame {
    Arena(Arena),
    /// With the aim of the second player, if that is the computer.
    Darts(Darts, Option<Point>),
    Pizza(Pizza),
}

impl Minigame {
    pub fn arena(choices: &Choices) -> Result<Self, String> {
        let line_up = choices
            .line_up
            .as_deref()
            .map_or(Ok(LineUp::classic()), |text| LineUp::read(text.as_bytes(), None));
        line_up
            .map(Arena::new)
            .map(Self::Arena)
            .map_err(|error| format!("Line {}: {}.", error.line, error.why))
    }

    pub fn darts(&Choices { spread, has_computer, .. }: &Choices, seed: u64) -> Result<Self, String> {
        if !(0.0..=10.0).contains(&spread) {
            return Err("A spread is a number from 0 to 10.".into());
        }
        Ok(Self::Darts(Darts::new(spread.abs(), seed), has_computer.then(|| best_aim(spread.abs()))))
    }

    pub fn pizza(
        &Choices { size, orders, at_once, goes_cold, .. }: &Choices,
        seed: u64,
    ) -> Result<Self, String> {
        let limits =
            [("A town's side", size.unwrap_or(USUAL_SIZE), SIZES), ("The number of orders", orders, ORDERS)];
        let route = (at_once != 1).then_some(("The number of orders on a route", at_once, ORDERS_ON_A_ROUTE));
        if let Some((what, _, range)) =
            limits.into_iter().chain(route).find(|(_, value, range)| !range.contains(value))
        {
            return Err(format!("{what} is from {} to {}.", range.start(), range.end()));
        }
        let town = size.map_or_else(Town::of_the_book, |size| Town::shuffled(size, seed));
        if at_once as usize > town.names.len() {
            return Err(format!("A town of {} houses cannot fill a route of {at_once}.", town.names.len()));
        }
        Ok(Self::Pizza(Pizza::new(
            town,
            Rules { orders: orders as usize, goes_cold, at_once: at_once as usize },
            seed,
        )))
    }

    /// Any line plays a round of the arena, or a dart of the computer's.
    pub fn hear(&mut self, line: &str) -> Result<(), String> {
        match self {
            Self::Arena(arena) => _ = arena.advance(),
            Self::Darts(darts, computer) => {
                let aim = computer.filter(|_| darts.player == 1).or(Point::parse(line));
                darts.throw(aim.ok_or(HOW_TO_AIM)?);
            }
            Self::Pizza(pizza) => pizza.answer(line),
        }
        Ok(())
    }

    pub fn board(&self) -> Board {
        match self {
            Self::Arena(arena) => Board::of_arena(arena, None),
            Self::Darts(darts, computer) => Board::of_darts(darts, computer.is_some()),
            Self::Pizza(pizza) => Board::of_pizza(pizza, pizza.is_over()),
        }
    }
}
