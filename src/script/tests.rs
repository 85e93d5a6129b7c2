//! Test plans, on tangled random worlds.

use super::scout::Scout;
use super::target;
use super::{Coverage, Header, Transcript, plan, run};
use crate::game::{Action, Game};
use crate::generate::{Recipe, generate};
use crate::interchange::Placed;
use crate::prove::Goal;
use crate::prove::{Budget, perform};
use crate::repl::Mode;
use crate::testing::{Extra, Random, all_actions, document, random_world_with};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

#[test]
fn plans_for_tangled_worlds_reach_all_that_random_play_can() {
    for seed in 0..600 {
        let mut random = Random::seed_from_u64(seed);
        let has_extras = seed >= 400;
        let extras: Vec<_> = Extra::ALL.into_iter().filter(|_| has_extras && random.random()).collect();
        let document = random_world_with(&extras, &mut random);
        let (start, bytes) = (Game::new(document.world.clone()), document.to_bytes());
        let Ok(super::TestPlan { files, .. }) =
            plan(&Header::new("w".into(), Mode::Play), &bytes, &document.world, &mut Budget::default())
        else {
            assert!(start.is_won(), "seed {seed}");
            continue;
        };
        let mut coverage = Coverage::new(document.world.clone());
        for (name, script) in &files[..files.len() - 1] {
            let run = run(&Transcript::read(script.as_bytes()).unwrap(), Some(bytes.clone())).unwrap();
            assert!(
                run.fault.is_none() && run.difference.is_none(),
                "seed {seed}: {name}\n{script}\n{}",
                document.text()
            );
            coverage.add(run.events);
        }
        let lines = coverage.lines("w", &mut Budget::default());
        assert!(
            lines[0].to_string().starts_with("Full"),
            "seed {seed}: {} {}\n{}",
            lines[0],
            lines[1],
            document.text()
        );

        let mut reached = foldhash::HashSet::default();
        for _ in 0..30 {
            let mut game = start.clone();
            for _ in 0..40 {
                let mut actions = all_actions(&game);
                actions.retain(|&action| is_for_the_first_of_its_name(&game, action));
                let (room, action) = (game.room(), *actions.choose(&mut random).unwrap());
                let loses_to = game.world().obstacles().choose(&mut random);
                let (_, events) = perform(&mut game, action, loses_to);
                reached.extend(events.into_iter().filter_map(|event| Goal::of((room, event))));
            }
        }
        let targets: Vec<_> =
            target::all(&document.world).into_iter().flat_map(|(_, targets)| targets).collect();
        let at_first = Game::begin(document.world.clone()).1;
        reached.retain(|target| {
            targets.contains(target)
                && !at_first.iter().any(|&event| Goal::of((start.room(), event)) == Some(*target))
        });
        let mut budget = Budget::default();
        let mut scout = Scout::new(&start, &mut budget);
        for target in reached {
            assert!(scout.way_to(target).unwrap().is_some(), "seed {seed}: {target:?}\n{}", document.text());
        }
    }
}

#[test]
fn a_scout_that_remembers_finds_the_very_same_plays() {
    for seed in 0..4 {
        let recipe = Recipe { rooms: 70, locks: 24, seed, extras: seed == 0 };
        let sound = document(&generate(recipe).unwrap());
        // Remedies and treasures all over the map make plays that differ early, and not in their route.
        let (old, mut new, mut random) = (sound.outline(), sound.outline(), Random::seed_from_u64(seed));
        for _ in 0..3 * seed {
            let remedy = new.obstacles.choose(&mut random).unwrap().text.remedy;
            new.rooms[random.random_range(0..70)].items.push((Default::default(), remedy));
        }
        for name in ["A ruby.", "A pearl."].into_iter().take(seed as usize) {
            new.treasures.push(Placed::new(random.random_range(2..70), name));
        }
        let game = Game::new(sound.rewrite(&old, &new, false).unwrap().document.world);
        let [mut budget, mut other_budget] = [(); 2].map(|()| Budget::default());
        let mut plain = Scout::new(&game, &mut budget);
        let mut remembering = Scout::new(&game, &mut other_budget).remembering_plays();
        let mut longest = 0;
        for target in target::all(game.world()).into_iter().flat_map(|(_, targets)| targets) {
            let way = plain.way_to(target);
            assert_eq!(remembering.way_to(target), way, "seed {seed}: {target:?}");
            longest = longest.max(way.unwrap().map_or(0, |way| way.len()));
        }
        assert!(longest > 64, "seed {seed}: no play is long enough to share much, at {longest}");
    }
}

/// The prompt has no way to name any other.
fn is_for_the_first_of_its_name(game: &Game, action: Action) -> bool {
    let (item, mut near) = match action {
        Action::Take(item) => (item, Vec::from_iter(game.items_here()).into_iter()),
        Action::Drop(item) | Action::Use(item) => (item, Vec::from_iter(game.inventory()).into_iter()),
        _ => return true,
    };
    near.find(|&other| game.world().item(other).name == game.world().item(item).name) == Some(item)
}
