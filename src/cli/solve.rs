//! `wend solve`.

use super::failure::{Failure, Status};
use super::options::Options;
use super::screen::Screen;
use super::source::Source;
use crate::check::{Wording, more_budget, moves_unknown};
use crate::game::{Action, Game};
use crate::prove::{Budget, BudgetExhausted, Prover, Winnable};
use crate::repl::command_for;
use crate::text::{Line, Role};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A world's file, or the name of a built-in world
    world: PathBuf,
    /// Win in the fewest moves
    #[arg(long)]
    shortest: bool,
    /// Print instead the commands that get a player stuck for good
    #[arg(long, conflicts_with = "shortest")]
    dead_end: bool,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let source = Source::named(&arguments.world);
    let game = Game::new(source.load(options)?.world);
    let about_the_world =
        |text: String| vec![Line::new(Role::Heading, source.name()).then(": ").then(text).hanging(2)];
    let (actions, remark) = answer(arguments, &game, &mut options.allowance().budget())
        .map_err(|why| Failure(Status::Faulty, about_the_world(why)))?;
    let mut screen = Screen::output(options);
    for action in actions {
        writeln!(screen.stream(), "{}", command_for(game.world(), action))?;
    }
    screen.flush()?;
    Screen::complain(options, &remark.map(about_the_world).unwrap_or_default());
    Ok(Status::Fine)
}

/// The actions and a remark on them, or why there are none.
fn answer(
    arguments: &Arguments,
    game: &Game,
    budget: &mut Budget,
) -> Result<(Vec<Action>, Option<String>), String> {
    let (prover, words) = (Prover::new(game), Wording(game.world()));
    let proof = match prover.winnable(budget) {
        Winnable::Yes(proof) => proof,
        Winnable::No(reason) => return Err(format!("it cannot be won: {}", words.reason(&reason).0)),
        Winnable::Unknown => {
            return Err(format!("whether it can be won is unknown; {}", more_budget(budget)));
        }
    };

    if arguments.dead_end {
        let dead_ends = prover.dead_ends(&proof, budget).map_err(|BudgetExhausted| {
            format!("whether it has a dead end is unknown; {}", more_budget(budget))
        })?;
        let first = dead_ends.first().ok_or("it has no dead end: a player can always still win")?;
        Ok((
            prover.way_into(first, budget).map_err(|BudgetExhausted| moves_unknown(budget))?,
            Some(words.dead_end(first).0),
        ))
    } else if game.is_won() {
        Ok((Vec::new(), Some("it is won at the start, so there is nothing to type".into())))
    } else if arguments.shortest {
        let (actions, is_proved) =
            prover.shortest(&proof, budget).map_err(|BudgetExhausted| moves_unknown(budget))?;
        Ok((
            actions,
            (!is_proved).then(|| format!("this wins, but is not proved shortest; {}", more_budget(budget))),
        ))
    } else {
        Ok((prover.walkthrough(&proof, budget).map_err(|BudgetExhausted| moves_unknown(budget))?, None))
    }
}
