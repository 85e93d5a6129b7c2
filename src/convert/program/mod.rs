//! A world as a program that plays it, made from the lowered form. Inform and Twee each print it in their own
//! language, beside a library that reads commands, takes turns and shows rooms.

mod code;
mod commands;
mod record;
mod rooms;
mod things;

pub(super) use code::room_id;
pub(super) use record::{Field, Language, Piece, Program, Record, Routine, Slot};

use crate::interchange::Document;
use crate::lower::{Meaning, Playable, Variable};
use crate::world::World;
use crate::world::rules::{Quantity, Trigger};
use code::Coder;
use std::sync::Arc;

/// An obstacle that set a challenge needs its classic remedy instead.
pub(super) fn without_challenges(document: &Document) -> Arc<World> {
    let world = &document.world;
    if world.obstacles().all(|guard| world.obstacle(guard).challenge.is_none()) {
        return Arc::clone(world);
    }
    let mut outline = document.outline();
    outline.extras.obstacles.values_mut().for_each(|extras| extras.challenge = None);
    outline.extras.title = world.title().map(str::to_owned);
    outline.world().expect("it was read before, and nothing turns on a challenge")
}

impl Program {
    /// The world has no challenges.
    pub fn of(world: &World, language: &impl Language) -> Self {
        Playable::with(world, |game| {
            let coder = Coder::new(world, game, language);
            let mut records = coder.rooms();
            records.extend(coder.things());
            records.extend(coder.commands());
            let routines = routines(&coder);
            let constants = constants(world);
            let greatest = constants.iter().map(|(_, value)| value.unsigned_abs()).chain(bounds(world, game));
            Self {
                greatest: greatest.max().unwrap_or(0),
                constants,
                variables: coder.variables.take().into_iter().collect(),
                routines,
                records,
                longest_branch: coder.longest_branch.get(),
            }
        })
    }
}

fn routines(coder: &Coder<impl Language>) -> Vec<(&'static str, Routine)> {
    let game = coder.game;
    let (is_held_up, trying) = game.held_up();
    let plain = [
        ("FirstRoom", vec![format!("return {};", coder.room(World::START))]),
        ("IsWon", coder.returning(&game.won())),
        ("IsLost", coder.returning(&game.lost())),
        ("HasFreeHand", coder.returning(&game.has_a_free_hand())),
        ("IsHeldUp", coder.returning(&is_held_up)),
        ("TryToLeave", coder.statements(&trying)),
        ("LetTimePass", coder.waiting()),
        ("Settle", coder.routine(&game.settling())),
        ("Epilogue", coder.statements(&game.epilogue())),
        ("RuleForWaiting", coder.choice_or_none(Trigger::Wait)),
        ("RuleForAnything", coder.choice_or_none(Trigger::Anything)),
    ];
    let mut routines = Vec::from_iter(plain.map(|(name, lines)| (name, Routine { parameter: "", lines })));
    routines.push(("RuleForGoing", Routine { parameter: "way", lines: coder.choice_for_going() }));
    routines
}

fn constants(world: &World) -> Vec<(&'static str, i64)> {
    let extras = world.extras();
    let points: i64 = extras.rules.iter().filter_map(|rule| rule.points).map(i64::from).sum();
    vec![
        ("FULL_HEALTH", extras.health.unwrap_or(0).into()),
        // No word is longer than a line.
        ("LETTERS_THAT_COUNT", extras.letters.unwrap_or(0).min(1_000).into()),
        // Where no rule gives points, the score counts the treasures.
        ("POINTS_FOR_A_TREASURE", (points == 0).into()),
        ("MAX_SCORE", if points == 0 { world.treasures().len() as i64 } else { points }),
    ]
}

/// How far from 0 each variable can be, as it is stored and as it is shown.
fn bounds(world: &World, game: &Playable) -> Vec<u64> {
    let bound = |(_, variable): (_, Variable)| match variable.meaning {
        Meaning::Counter(counter) => {
            u64::from(variable.max) + world.unshifted(Quantity::Counter(counter), 0).unsigned_abs()
        }
        _ => u64::from(variable.max) + 1,
    };
    game.variables.iter().map(bound).collect()
}
