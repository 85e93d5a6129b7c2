//! `wend solve`.

use super::failure::{Failure, Status};
use super::options::Options;
use super::screen::Screen;
use super::source::Source;
use crate::check::{Question, Reply, Wording, more_budget, moves_unknown};
use crate::game::{Action, Game};
use crate::prove::{Budget, BudgetExhausted, Prover, Winnable, needs_luck};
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
    /// Get instead to where this holds, such as "a lamp is carried". Repeat it for several
    #[arg(long, value_name = "CONDITION", conflicts_with_all = ["shortest", "dead_end"])]
    goal: Vec<String>,
    /// Get instead to the ending that has these words in its name or text
    #[arg(long, value_name = "WORDS", conflicts_with_all = ["shortest", "dead_end"])]
    ending: Option<String>,
    /// Never let this hold on the way. Repeat it for several
    #[arg(long, value_name = "CONDITION", conflicts_with_all = ["shortest", "dead_end"])]
    avoid: Vec<String>,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let source = Source::named(&arguments.world);
    let game = Game::new(source.load(options)?.world);
    let about_the_world =
        |text: String| vec![Line::new(Role::Heading, source.name()).then(": ").then(text).hanging(2)];
    let budget = &mut options.allowance().budget();
    let answer = if arguments.goal.is_empty() && arguments.ending.is_none() && arguments.avoid.is_empty() {
        answer(arguments, &game, budget)
    } else {
        let question =
            Question::new(game.world(), &arguments.goal, &arguments.avoid, arguments.ending.as_deref());
        reply(&question.map_err(|why| Failure(Status::Unusable, about_the_world(why)))?, &game, budget)
    };
    let (actions, remark) = answer.map_err(|why| Failure(Status::Faulty, about_the_world(why)))?;
    let luck = "this play needs other luck than the seed gives, as its comments say";
    let remarks = remark.into_iter().chain(needs_luck(&actions).then(|| luck.into()));
    let remarks: Vec<_> = remarks.flat_map(about_the_world).collect();
    let mut screen = Screen::output(options);
    for action in actions {
        writeln!(screen.stream(), "{}", command_for(game.world(), action))?;
    }
    screen.flush()?;
    Screen::complain(options, &remarks);
    Ok(Status::Fine)
}

fn reply(
    question: &Question,
    game: &Game,
    budget: &mut Budget,
) -> Result<(Vec<Action>, Option<String>), String> {
    match question.answer(game, budget) {
        Reply::Play(play) if play.is_empty() => {
            Ok((play, Some("that is so at the start, so there is nothing to type".into())))
        }
        Reply::Play(play) => Ok((play, None)),
        Reply::Never(why) => Err(format!("no play gets there: {why}")),
        Reply::Unknown => Err(format!("whether a play gets there is unknown; {}", more_budget(budget))),
    }
}

/// The actions and a remark on them, or why there are none.
fn answer(
    arguments: &Arguments,
    game: &Game,
    budget: &mut Budget,
) -> Result<(Vec<Action>, Option<String>), String> {
    let (prover, words) = (Prover::from_the_start(game), Wording(game.world()));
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
