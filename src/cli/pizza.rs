//! `wend pizza`.

use super::answers::Answers;
use super::failure::{Failure, Status};
use super::options::Options;
use super::screen::Screen;
use crate::arcade::pizza::{Delivery, ORDERS, ORDERS_ON_A_ROUTE, Pizza, Rules, SIZES, Town, USUAL_SIZE};
use crate::repl::arcade::pizza::{PRAISE, latest, map, order, rules, tally};
use crate::text::{Line, Role};
use clap::builder::RangedU64ValueParser;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The width of the town, from 2 to 15
    #[arg(long, value_name = "N", default_value_t = USUAL_SIZE as usize, value_parser = within(SIZES))]
    size: usize,
    /// The book's town: 4 by 4, with A to D along the bottom
    #[arg(long, conflicts_with = "size")]
    book: bool,
    /// How many orders
    #[arg(long, value_name = "N", default_value_t = Rules::default().orders, value_parser = within(ORDERS))]
    orders: usize,
    /// A pizza goes cold, and its order is lost, after two wrong tries
    #[arg(long)]
    cold: bool,
    /// Take N orders at once, from 3 to 9, and find the shortest route through them
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "3", value_parser = within(ORDERS_ON_A_ROUTE))]
    route: Option<usize>,
}

fn within(range: RangeInclusive<u32>) -> RangedU64ValueParser<usize> {
    (u64::from(*range.start())..=u64::from(*range.end())).into()
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let mut pizza = arguments.game(options.seed_or_fresh())?;
    let (mut screen, mut answers) = (Screen::output(options), Answers::open()?);
    let leaving = answers.are_typed().then(|| Line::advice(Role::Aside, "Ctrl-D ends the round early."));
    screen.show(&[map(&pizza.town), [rules(&pizza)].into_iter().chain(leaving).collect()].concat())?;
    while !pizza.is_over() {
        // In a terminal the map would scroll out of sight.
        if answers.are_typed() && pizza.latest.is_some() {
            screen.show(&map(&pizza.town))?;
        }
        screen.show(&[order(&pizza)])?;
        let Some(line) = answers.next(&mut screen)? else { break };
        pizza.answer(&line);
        screen.show(&latest(&pizza))?;
        if matches!(pizza.latest, Some(Delivery::Delivered { .. })) {
            praise(&mut screen)?;
        }
        screen.show(&[Line::default()])?;
    }
    screen.show(&[tally(&pizza)])?;
    Ok(Status::Fine)
}

impl Arguments {
    fn game(&self, seed: u64) -> Result<Pizza, Failure> {
        let town = if self.book { Town::of_the_book() } else { Town::shuffled(self.size as u32, seed) };
        let (at_once, houses) = (self.route.unwrap_or(1), town.names.len());
        if at_once > houses {
            let why = format!("a town of {houses} houses cannot fill a route of {at_once}; raise --size");
            return Err(Failure::unusable(why));
        }
        Ok(Pizza::new(town, Rules { orders: self.orders, goes_cold: self.cold, at_once }, seed))
    }
}

/// In a terminal, a glint runs along the words.
fn praise(screen: &mut Screen) -> io::Result<()> {
    const FRAME: Duration = Duration::from_millis(45);
    let frames = if screen.size().is_some() { PRAISE.len() } else { 0 };
    for glint in 0..frames {
        let frame = Line::row(Role::Good, &PRAISE[..glint]).and(Role::Treasure, "*");
        let frame = screen.painted(&frame);
        write!(screen.stream(), "{frame}\r")?;
        screen.flush()?;
        std::thread::sleep(FRAME);
    }
    screen.show(&[Line::new(Role::Good, PRAISE)])
}
