//! `wend darts`.

mod takeover;
mod window;

use super::answers::Answers;
use super::failure::{Failure, Status};
use super::options::Options;
use super::screen::Screen;
use super::terminal;
use crate::arcade::Point;
use crate::arcade::darts::{Darts, HOW_TO_AIM, USUAL_SPREAD, best_aim};
use crate::repl::arcade::darts::{board, latest, legend, scores, title};
use crate::text::{Line, Role};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// How far darts stray: the deviation on each axis, in cells, from 0 to 10
    #[arg(long, value_name = "CELLS", default_value_t = USUAL_SPREAD, value_parser = spread, allow_negative_numbers = true)]
    spread: f64,
    /// Which player is the computer [default if none is named: 2]
    #[arg(long, value_name = "PLAYER", num_args = 0..=1, default_missing_value = "2")]
    computer: Vec<Player>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Player {
    #[value(name = "1")]
    First,
    #[value(name = "2")]
    Second,
    Both,
}

fn spread(text: &str) -> Result<f64, &'static str> {
    let spread = text.parse().ok().filter(|spread| (0.0..=10.0).contains(spread));
    spread.map(f64::abs).ok_or("a spread is a number from 0 to 10, such as 0.75")
}

/// A match, and who plays it.
struct Match {
    darts: Darts,
    /// The aim of each player who is the computer.
    computers: [Option<Point>; 2],
}

impl Match {
    /// `None` if a person throws next, or nobody does.
    fn computer_aim(&self) -> Option<Point> {
        self.computers[self.darts.player].filter(|_| self.darts.winner.is_none())
    }
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let aim_of = |player| {
        arguments
            .computer
            .iter()
            .any(|&it| it == player || it == Player::Both)
            .then(|| best_aim(arguments.spread))
    };
    let mut game = Match {
        darts: Darts::new(arguments.spread, options.seed_or_fresh()),
        computers: [Player::First, Player::Second].map(aim_of),
    };
    let mut screen = Screen::output(options);
    if terminal::is_interactive() && terminal::can_be_redrawn(&std::io::stdout()) && window::fits(&screen) {
        window::play(&mut game, &mut screen)?;
    } else {
        play_by_lines(&mut game, &mut screen)?;
    }
    let left = || Line::plain(format!("The match is unfinished.   {}", scores(&game.darts)));
    screen.show(&[game.darts.winner.map_or_else(left, |_| title(&game.darts))])?;
    Ok(Status::Fine)
}

/// For a pipe, or a terminal that cannot hold the board.
fn play_by_lines(game: &mut Match, screen: &mut Screen) -> Result<(), Failure> {
    let mut answers = Answers::open()?;
    screen.show(&board(&[], None, &legend()))?;
    screen.show(&[Line::advice(Role::Aside, HOW_TO_AIM)])?;
    while game.darts.winner.is_none() {
        if game.darts.is_between_turns() {
            screen.show(&[Line::default(), title(&game.darts)])?;
        }
        let aim = match game.computer_aim() {
            None => typed_aim(&mut answers, screen)?,
            aim => aim,
        };
        let Some(aim) = aim else { break };
        game.darts.throw(aim);
        screen.show(latest(&game.darts.marks).as_slice())?;
    }
    Ok(screen.show(&[Line::default()])?)
}

fn typed_aim(answers: &mut Answers, screen: &mut Screen) -> Result<Option<Point>, Failure> {
    while let Some(line) = answers.next(screen)? {
        match Point::parse(&line) {
            None => screen.show(&[not_an_aim()])?,
            aim => return Ok(aim),
        }
    }
    Ok(None)
}

fn not_an_aim() -> Line {
    Line::advice(Role::Warning, format!("No dart thrown. {HOW_TO_AIM}"))
}
