//! The map of Hyattsville, and its telephone calls.

use crate::arcade::Point;
use crate::arcade::pizza::{Delivery, HOW_TO_ANSWER, Mistake, Pizza, SHOP, Tally, Town};
use crate::text::english::count;
use crate::text::{Line, Role};

pub(crate) const PRAISE: &str = "Good Job!";

/// The houses, with rows numbered at the left and columns underneath.
pub(crate) fn map(town: &Town) -> Vec<Line> {
    let mut lines = vec![Line::new(Role::Heading, "Map of Hyattsville")];
    for (row, y) in Point::rows(town.side).zip((1..=town.side).rev()) {
        let names: String =
            row.filter_map(|house| town.resident(house)).map(|name| format!("{name:>4}")).collect();
        lines.push(Line::row(Role::Exit, format!("{y:>2} |")).then(names).on_board());
    }
    let columns: String = (1..=town.side).map(|x| format!("{x:>4}")).collect();
    lines.push(Line::row(Role::Exit, format!("   +{}", "-".repeat(columns.len()))).on_board());
    lines.push(Line::row(Role::Exit, format!("    {columns}")).on_board());
    lines
}

/// What a newcomer needs to know.
pub(crate) fn rules(pizza: &Pizza) -> Line {
    let mut rules = HOW_TO_ANSWER.to_owned();
    if pizza.rules.at_once > 1 {
        rules += " For a route, give the names or the addresses in order.";
    }
    if pizza.rules.goes_cold {
        rules += " A pizza goes cold after two wrong tries.";
    }
    Line::advice(Role::Aside, rules)
}

/// The standing order.
pub(crate) fn order(pizza: &Pizza) -> Line {
    let (names, first, all) = (pizza.waiting_names(), pizza.done() + 1, pizza.rules.orders);
    match names[..] {
        [name] => Line::plain(format!("Order {first} of {all}: "))
            .and(Role::Heading, name)
            .then(format!(" wants a pizza. Where does {name} live?")),
        _ => Line::plain(format!("Orders {first} to {} of {all}: ", pizza.done() + names.len()))
            .list(names.iter().map(|name| (Role::Heading, name)), "and")
            .then(format!(". Which route from the shop, at {SHOP}, is shortest?")),
    }
}

/// What came of the latest answer.
pub(crate) fn latest(pizza: &Pizza) -> Vec<Line> {
    let town = &pizza.town;
    match &pizza.latest {
        None => Vec::new(),
        Some(Delivery::Invalid) if pizza.waiting().len() == 1 => {
            vec![Line::advice(Role::Warning, format!("That is not an address. {HOW_TO_ANSWER}"))]
        }
        Some(Delivery::Invalid) => {
            let names = pizza.waiting_names().join(" ");
            let how = format!("Give each customer's name or address once, in order, as in `{names}`.");
            vec![Line::advice(Role::Warning, format!("That is not a route. {how}"))]
        }
        Some(Delivery::Delivered { stops, .. }) if stops.len() == 1 => {
            vec![callers(Line::plain("\"This is "), town, stops).then(". Thanks for the pizza!\"")]
        }
        Some(Delivery::Delivered { stops, blocks }) => {
            let line = Line::plain(format!("{}: no route is shorter. ", count(*blocks as usize, "block")));
            vec![callers(line, town, stops).then(" ring to say thanks.")]
        }
        Some(Delivery::Wrong { mistake, gone_cold }) => {
            let mut lines = vec![Line::new(Role::Warning, complaint(town, *mistake))];
            if !gone_cold.is_empty() {
                lines.push(callers(Line::plain("The order for "), town, gone_cold).then(" has gone cold."));
            }
            lines
        }
    }
}

fn callers(line: Line, town: &Town, houses: &[Point]) -> Line {
    line.list(houses.iter().filter_map(|&house| town.resident(house)).map(|name| (Role::Plain, name)), "and")
}

fn complaint(town: &Town, mistake: Mistake) -> String {
    match mistake {
        Mistake::Address(house) => match town.resident(house) {
            Some(name) => format!("\"This is {name}. I live at {house}, and I did not order a pizza.\""),
            None => format!("The driver rings from a field: {house} is off the map."),
        },
        Mistake::LeftOut(house) => {
            format!("That route leaves out {}.", town.resident(house).unwrap_or_default())
        }
        Mistake::Detour { blocks, fewest } => {
            format!("That route takes {blocks} blocks, and {fewest} would do.")
        }
    }
}

pub(crate) fn tally(pizza: &Pizza) -> Line {
    let Tally { correct, wrong, invalid, cold, .. } = pizza.tally;
    let line = Line::new(Role::Heading, format!("Correct: {correct}   Wrong: {wrong}   Invalid: {invalid}"));
    if pizza.rules.goes_cold { line.and(Role::Heading, format!("   Cold: {cold}")) } else { line }
}
