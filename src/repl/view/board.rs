//! The three small games as data, the same whether played for their own sake or as a challenge.

use crate::arcade::arena::{Arena, Cell};
use crate::arcade::darts::{self, Darts, DartsChallenge, Throw, Zone};
use crate::arcade::pizza::{Delivery, Mistake, Pizza, Rules, Tally};
use crate::arcade::{ChallengeState, Point};
use crate::repl::arcade as words;
use crate::text::{Line, printable};
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Board {
    Darts {
        /// Row by row from the top.
        zones: Vec<Vec<Zone>>,
        marks: Vec<Throw>,
        darts_left: usize,
        players: Vec<Player>,
        goal: u32,
        said: Option<Line>,
        is_over: bool,
    },
    Pizza {
        /// From the top.
        rows: Vec<Vec<String>>,
        /// The standing order. Where its customers live is for the player to find.
        order: Option<Line>,
        done: usize,
        rules: Rules,
        tally: Tally,
        said: Vec<Line>,
        delivered_to: Vec<Point>,
        knocked_at: Option<Point>,
        is_over: bool,
    },
    Arena {
        size: [i32; 2],
        creatures: Vec<Fighter>,
        battles: Vec<Cell>,
        round: usize,
        rounds: usize,
        /// The creature that the player moves.
        player: Option<usize>,
        said: Vec<Line>,
        is_over: bool,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Player {
    name: &'static str,
    score: u32,
    /// Throws next, or has won.
    is_up: bool,
    is_computer: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fighter {
    name: String,
    icon: String,
    power: u32,
    cell: Cell,
    moves: Vec<&'static str>,
    score: i64,
}

impl Board {
    pub fn of_challenge(attempt: &ChallengeState) -> Self {
        match attempt {
            ChallengeState::Darts(attempt) => Self::of_darts_challenge(attempt),
            ChallengeState::Pizza(attempt) => Self::of_pizza(&attempt.pizza, attempt.outcome().is_some()),
            ChallengeState::Arena(attempt) => Self::of_arena(&attempt.arena, Some(attempt.player)),
        }
    }

    pub fn of_darts(darts: &Darts, has_computer: bool) -> Self {
        let names = if has_computer { ["Player 1", "The computer"] } else { ["Player 1", "Player 2"] };
        let player = |seat: usize| Player {
            name: names[seat],
            score: darts.scores[seat],
            is_up: darts.winner.unwrap_or(darts.player) == seat,
            is_computer: has_computer && seat == 1,
        };
        Self::Darts {
            zones: zones(),
            marks: darts.marks.clone(),
            darts_left: darts.darts_left,
            players: vec![player(0), player(1)],
            goal: darts::WINNING_SCORE,
            said: words::darts::latest(&darts.marks),
            is_over: darts.winner.is_some(),
        }
    }

    fn of_darts_challenge(attempt: &DartsChallenge) -> Self {
        Self::Darts {
            zones: zones(),
            marks: attempt.marks.clone(),
            darts_left: attempt.darts_left(),
            players: vec![Player { name: "You", score: attempt.score(), is_up: true, is_computer: false }],
            goal: attempt.terms.score,
            said: words::darts::latest(&attempt.marks),
            is_over: attempt.outcome().is_some(),
        }
    }

    pub fn of_pizza(pizza: &Pizza, is_over: bool) -> Self {
        let town = &pizza.town;
        let name = |house| town.resident(house).map(str::to_owned);
        let (delivered_to, knocked_at) = match &pizza.latest {
            Some(Delivery::Delivered { stops, .. }) => (stops.clone(), None),
            Some(Delivery::Wrong { mistake: Mistake::Address(house), .. }) => (Vec::new(), Some(*house)),
            _ => (Vec::new(), None),
        };
        Self::Pizza {
            rows: Point::rows(town.side).map(|row| row.filter_map(name).collect()).collect(),
            order: (!is_over).then(|| words::pizza::order(pizza)),
            done: pizza.done(),
            rules: pizza.rules,
            tally: pizza.tally,
            said: if pizza.latest.is_some() {
                words::pizza::latest(pizza)
            } else {
                vec![words::pizza::rules(pizza)]
            },
            delivered_to,
            knocked_at,
            is_over,
        }
    }

    pub fn of_arena(arena: &Arena, player: Option<usize>) -> Self {
        let fighters = arena.standings().zip(&arena.cells).map(|((creature, score), &cell)| Fighter {
            name: printable(&creature.name).into_owned(),
            icon: creature.icon.trim().to_owned(),
            power: creature.power,
            cell,
            moves: creature.moves.iter().take(arena.rounds).map(|step| step.name()).collect(),
            score,
        });
        let verdict = arena.is_over().then(|| words::arena::verdict(arena));
        Self::Arena {
            size: arena.line_up.size.sides(),
            creatures: fighters.collect(),
            battles: arena.battles.iter().flat_map(|battle| battle.cells).collect(),
            round: arena.round,
            rounds: arena.rounds,
            player,
            said: words::arena::battles(arena).chain(verdict).collect(),
            is_over: arena.is_over(),
        }
    }
}

fn zones() -> Vec<Vec<Zone>> {
    Point::rows(darts::SIDE).map(|row| row.filter_map(darts::zone).collect()).collect()
}
