//! Loads a world, checks it, and plays it from a menu, with the solver as a guide.
//!
//! `cargo run --example menu [FILE]`

use std::error::Error;
use std::io::{self, BufRead, Write};
use wend::{Action, Budget, Game, ReadOptions, Solution};

const STARTER: &[u8] = include_bytes!("../../worlds/starter.txt");

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).map_or(Ok(STARTER.to_vec()), std::fs::read)?;
    run(&file, io::stdin().lock(), &mut io::stdout())
}

fn run(file: &[u8], input: impl BufRead, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    // Check. Even a file that cannot be read gets a report.
    let report = wend::check(file, ReadOptions::default(), &mut Budget::default());
    for finding in report.findings() {
        writeln!(out, "line {}: {}: {}", finding.line(), finding.severity(), finding.message())?;
    }
    if let Some(verdict) = report.winnable() {
        writeln!(out, "Can it be won? {verdict}")?;
    }

    // Load. Many games can share one world.
    let world = wend::load(file, ReadOptions::default()).map_err(|error| error.to_string())?;
    let mut game = Game::new(world);

    // Play.
    writeln!(out, "\n{}", wend::look(&game))?;
    let mut lines = input.lines();
    while !game.is_won() && !game.is_lost() {
        let menu = choices(&game);
        for (number, &action) in (1..).zip(&menu) {
            writeln!(out, "  {number}. {}", wend::command_for(game.world(), action))?;
        }
        writeln!(out, "Type a number, or nothing to follow the solver.")?;
        let Some(line) = lines.next().transpose()? else { break };
        let picked = line.trim().parse::<usize>().ok().and_then(|number| menu.get(number.checked_sub(1)?));
        let action = match picked {
            Some(&action) => Ok(action),
            None if line.trim().is_empty() => next_step(&game),
            None => game.answer(&line).map(Action::Answer).ok_or("That is not on the menu.".into()),
        };
        match action {
            Ok(action) => act(&mut game, action, out)?,
            Err(why) => writeln!(out, "{why}")?,
        }
    }
    Ok(())
}

fn choices(game: &Game) -> Vec<Action> {
    if game.challenge().is_some() {
        return vec![Action::GiveUp];
    }
    let moves = game.world().exits(game.room()).map(|(direction, _)| Action::Go(direction));
    moves.chain(game.items_here().map(Action::Take)).chain(game.inventory().map(Action::Drop)).collect()
}

/// Solve, from wherever the player has got to.
fn next_step(game: &Game) -> Result<Action, String> {
    match wend::solve(game, &mut Budget::default()) {
        Solution::Walkthrough(actions) => actions.first().copied().ok_or("It is won.".into()),
        Solution::Unwinnable(reason) => Err(format!("It cannot be won from here: {reason}.")),
        _ => Err("The solver cannot tell.".into()),
    }
}

fn act(game: &mut Game, action: Action, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n> {}", wend::command_for(game.world(), action))?;
    let events = game.act(action);
    write!(out, "{}", wend::tell(game, &events))?;
    if matches!(action, Action::Answer(_)) && game.challenge().is_some() {
        write!(out, "{}", wend::look(game))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    fn played(file: &[u8], input: &str) -> String {
        let mut out = Vec::new();
        super::run(file, input.as_bytes(), &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn the_menu_and_the_solver_between_them_win() {
        let out = played(super::STARTER, "1\n9\n2\n2\n\n\n\n");
        let mut rest = out.as_str();
        for expected in [
            "Can it be won? yes\n\nYou stand in a cottage garden",
            "Exits: north and east.\n\n  1. north\n  2. east\n",
            "herds you out of the door",
            "That is not on the menu.",
            "> take a rubber ball\nYou take a rubber ball.\n",
            "  3. drop a rubber ball\n",
            "You win! It took you 4 moves.\n",
        ] {
            rest = rest.split_once(expected).unwrap_or_else(|| panic!("no {expected:?} in:\n{rest}")).1;
        }
        assert_eq!(rest, "");
    }

    #[test]
    fn the_small_games_take_typed_answers() {
        let fair = include_bytes!("../../worlds/fair.txt");
        let followed = played(fair, &"\n".repeat(200));
        assert!(followed.contains("You win!"), "{followed}");
        let commands = followed.lines().filter_map(|line| line.strip_prefix("> "));
        let is_aim = |command: &str| command.starts_with(|c: char| c.is_ascii_digit());
        let typed: Vec<_> = commands.map(|command| if is_aim(command) { command } else { "" }).collect();
        assert!(typed.iter().any(|line| !line.is_empty()));
        assert_eq!(played(fair, &(typed.join("\n") + "\n")), followed);
    }
}
