//! `wend solve`.

use super::ending;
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
    /// Print commands that get a player stuck, instead of a win
    #[arg(long, conflicts_with = "shortest")]
    dead_end: bool,
    /// Aim for a condition instead of the win, such as "a lamp is carried"; may be repeated
    #[arg(long, value_name = "CONDITION", conflicts_with_all = ["shortest", "dead_end"])]
    goal: Vec<String>,
    /// Aim for the ending whose name or text has these words. In a .dat file, it counts as the win
    #[arg(long, value_name = "WORDS")]
    ending: Option<String>,
    /// Keep this condition false all the way; may be repeated
    #[arg(long, value_name = "CONDITION", conflicts_with_all = ["shortest", "dead_end"])]
    avoid: Vec<String>,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Status, Failure> {
    let source = Source::named(&arguments.world);
    let mut document = source.load(options)?;
    // Where the file does not say what its endings are, the one that is named is the win.
    let ending = arguments.ending.as_deref().filter(|_| !document.world.rules().has_unmarked_endings());
    if ending.is_none() {
        document = ending::Arguments { ending: arguments.ending.clone() }.applied_to(document, &source)?;
    }
    let is_a_question = !arguments.goal.is_empty() || ending.is_some() || !arguments.avoid.is_empty();
    if is_a_question && (arguments.shortest || arguments.dead_end) {
        return Err(Failure::unusable(
            "this world marks its own wins, so --ending cannot go with --shortest or --dead-end",
        ));
    }
    let game = Game::new(document.world);
    let about_the_world =
        |text: String| vec![Line::new(Role::Heading, source.name()).then(": ").then(text).hanging(2)];
    let budget = &mut options.allowance().budget();
    let answer = if !is_a_question {
        answer(arguments, &game, budget)
    } else {
        let question = Question::new(game.world(), &arguments.goal, &arguments.avoid, ending);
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
    let rules = game.world().rules();
    if rules.is_win_unmarked() && game.world().treasures().len() == 0 {
        return Err(format!("nothing says which ending is the win; {}", words.choice_of_endings()));
    }
    let or_else = if rules.has_unmarked_endings() {
        format!("; or {}", words.choice_of_endings())
    } else {
        String::new()
    };
    let proof = match prover.winnable(budget) {
        Winnable::Yes(proof) => proof,
        Winnable::No(reason) => {
            return Err(format!("it cannot be won: {}{or_else}", words.reason(&reason).0));
        }
        Winnable::Unknown => {
            return Err(format!("whether it can be won is unknown; {}{or_else}", more_budget(budget)));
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
