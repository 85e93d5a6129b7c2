//! The arena's boards and scores.

use crate::arcade::arena::{Arena, ArenaChallenge, Creature, Tile};
use crate::text::{Line, Role};
use unicode_width::UnicodeWidthStr;

const EMPTY: &str = "\u{2b1c}\u{fe0f}";
const BATTLE: &str = "🤺";

/// The title, the grid, the scores, and who battled.
pub(crate) fn board(arena: &Arena) -> Vec<Line> {
    let creatures = &arena.line_up.creatures;
    let title = match arena.round {
        0 => "Initial Board".to_owned(),
        round => format!("Round {round}"),
    };
    let picture = |tile: Tile| match tile {
        Tile::Empty => EMPTY.to_owned(),
        Tile::Battle => BATTLE.to_owned(),
        Tile::Creature(index) => icon(&creatures[index]),
    };
    let mut lines = vec![Line::new(Role::Heading, title)];
    for row in arena.tiles() {
        lines.push(Line::row(Role::Plain, row.into_iter().map(picture).collect::<String>()).on_board());
    }
    lines.push(scores(arena));
    lines.extend(battles(arena));
    lines
}

/// Who ran into whom, in the latest round.
pub(crate) fn battles(arena: &Arena) -> impl Iterator<Item = Line> {
    arena.battles.iter().map(|battle| {
        let [attacker, defender] = battle.creatures.map(|index| &arena.line_up.creatures[index]);
        let powers = format!("{} against {}", attacker.power, defender.power);
        Line::new(Role::Aside, format!("{} runs into {}: {powers}.", attacker.name, defender.name))
    })
}

/// The final scores, and who came top.
pub(crate) fn result(arena: &Arena) -> Vec<Line> {
    vec![Line::new(Role::Heading, "Final Scores"), scores(arena), verdict(arena)]
}

pub(crate) fn verdict(arena: &Arena) -> Line {
    let verdict = match arena.leader() {
        Some(leader) => format!("{} wins.", arena.line_up.creatures[leader].name),
        None => "The top score is shared.".to_owned(),
    };
    Line::new(Role::Heading, verdict)
}

/// With what a player needs in order to plan: each creature's power and cell, and the moves to come.
pub(crate) fn board_with_plans(attempt: &ArenaChallenge) -> Vec<Line> {
    let arena = &attempt.arena;
    let plan = |(index, creature): (usize, &Creature)| {
        let [row, column] = arena.cells[index].map(|place| place + 1);
        let to_come = creature.moves.iter().take(arena.rounds).skip(arena.round).map(|step| step.name());
        let moves = if index == attempt.player {
            "you choose".to_owned()
        } else {
            to_come.collect::<Vec<_>>().join(", ")
        };
        let role = if index == attempt.player { Role::Heading } else { Role::Plain };
        let Creature { name, power, .. } = creature;
        Line::new(
            role,
            format!("{} {name}, power {power}, row {row}, column {column}: {moves}", icon(creature)),
        )
        .hanging(3)
    };
    board(arena).into_iter().chain(arena.line_up.creatures.iter().enumerate().map(plan)).collect()
}

fn scores(arena: &Arena) -> Line {
    let score =
        |(creature, score): (&Creature, i64)| format!("{} {}: {score}", icon(creature), creature.name);
    Line::plain(arena.standings().map(score).collect::<Vec<_>>().join("   "))
}

/// Two columns wide, as an emoji is.
fn icon(creature: &Creature) -> String {
    let icon = creature.icon.trim();
    format!("{icon}{}", if icon.width() < 2 { " " } else { "" })
}
