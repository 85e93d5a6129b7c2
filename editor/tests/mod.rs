//! Fixes, on random worlds broken in random ways.

mod proofs;
mod rules;

use super::Editor;
use crate::check::{Severity, Verdict, check_bytes};
use crate::generate::{Recipe, generate};
use crate::interchange::{Document, ReadOptions};
use crate::prove::Budget;
use crate::testing::{Extra, Random, document, random_world_with};
use crate::world::Direction;
use rand::{RngExt, SeedableRng};

/// A sound world with up to four slips of the kinds that authors make.
fn damaged(seed: u64, random: &mut Random) -> Document {
    let sound = document(&generate(Recipe { rooms: 14, locks: 3, seed, extras: false }).unwrap());
    let old = sound.outline();
    let mut new = old.clone();
    for _ in 0..random.random_range(1..=4) {
        let (room, direction) = (random.random_range(1..=14), Direction::CLASSIC[random.random_range(0..4)]);
        let things: Vec<_> = new.things().collect();
        let thing = things[random.random_range(0..things.len())];
        let obstacle = random.random_range(0..new.obstacles.len().max(1));
        match (random.random_range(0..7), new.obstacles.get_mut(obstacle)) {
            (0, Some(obstacle)) => {
                obstacle.text.remedy =
                    &obstacle.text.remedy[..obstacle.text.remedy.trim_end_matches(|c| c != ' ').len() + 1]
            }
            (1, _) => new.room(room).set_exit(direction, Some(99)),
            (2, _) => new.remove_thing(thing),
            (3 | 4, _) => new.move_thing(thing, room),
            _ => new.room(room).set_exit(direction, None),
        }
    }
    sound.rewrite(&old, &new, false).unwrap().document
}

#[test]
fn every_fix_mends_its_finding_and_the_first_ones_make_the_world_winnable() {
    let (mut broken, mut mended) = (0, 0);
    for seed in 0.. {
        let mut random = Random::seed_from_u64(seed);
        let extras: Vec<_> = Extra::ALL.into_iter().filter(|_| seed % 4 == 0 && random.random()).collect();
        let world =
            if seed % 2 == 0 { random_world_with(&extras, &mut random) } else { damaged(seed, &mut random) };
        let mut editor = Editor::new(world, ReadOptions::default(), Budget::DEFAULT_STEPS.into());
        if editor.report().winnable() == Some(Verdict::Yes) {
            continue;
        }
        for _ in 0..12 {
            let fixes = editor.fixes(|_| {});
            for fix in &fixes {
                let text = editor.propose_fix(fix).unwrap().0.document.text().to_owned();
                let after =
                    check_bytes(text.into(), ReadOptions::default(), super::DEMANDS, &mut Budget::default());
                let errors = |report: &crate::Report, code| {
                    report
                        .findings()
                        .iter()
                        .filter(|found| found.code == code && found.severity() == Severity::Error)
                        .count()
                };
                assert!(
                    after.findings().iter().all(|found| found.message() != fix.finding.message()),
                    "seed {seed}: {}",
                    fix.words()
                );
                assert!(
                    after
                        .findings()
                        .iter()
                        .all(|found| errors(&after, found.code) <= errors(editor.report(), found.code)),
                    "seed {seed}: {}",
                    fix.words()
                );
            }
            let Some(first) = fixes.first().filter(|_| editor.report().winnable() != Some(Verdict::Yes))
            else {
                break;
            };
            editor.commit(editor.propose_fix(first).unwrap(), editor.here, "fix");
        }
        broken += 1;
        mended += usize::from(editor.report().winnable() == Some(Verdict::Yes));
        if broken == 600 {
            break;
        }
    }
    println!("{mended} of {broken} became winnable");
    assert!(mended * 10 >= broken * 9, "only {mended} of {broken}");
}
