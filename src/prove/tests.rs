//! Holds the prover against a plain search of the engine's own states.

mod authored;
mod dropping;
mod explanations;
mod methods;
mod order;
mod questions;
mod rare_cases;
mod rare_rules;
mod stashes;

use super::explain::Witness;
use super::method::Method;
use super::{Budget, Cause, Hint, Prover, Winnable, hint};
use crate::game::{Action, Event, Game};
use crate::testing::{Extra, Random, outcomes, random_world_with, scaled};
use crate::world::{ItemId, NameId, ObstacleId, RoomId};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::{HashMap, VecDeque};

/// The room, the time and the wounds; what is carried, what lies about, what is overcome and collected.
type Position = ((RoomId, u64, u32), Vec<NameId>, Vec<ItemId>, Vec<ObstacleId>, Vec<ItemId>);

fn position(game: &Game) -> Position {
    let (world, state) = (game.world(), game.state());
    let carried = game.inventory().map(|item| world.item(item).name).collect();
    let mut lying: Vec<_> = state.items_lying(world).map(|(_, item)| item).collect();
    lying.sort();
    let is_round =
        |steps: &u64| state.patrols(world).all(|patrol| steps.is_multiple_of(patrol.route.len() as u64));
    let place = (game.room(), state.clock % (1..).find(is_round).unwrap(), state.wounds);
    (
        place,
        carried,
        lying,
        state.cleared.iter().copied().collect(),
        state.collected.iter().copied().collect(),
    )
}

fn moves_and_takes(game: &Game) -> Vec<Action> {
    let moves = game.world().exits(game.room()).map(|(direction, _)| Action::Go(direction));
    let mut actions: Vec<_> = moves.chain(game.items_here().map(Action::Take)).collect();
    actions.extend((!game.world().patrols().is_empty()).then_some(Action::Wait));
    actions.extend(game.state().obstacles_in(game.world(), game.room()).next().map(|_| Action::Attempt));
    actions.extend(game.inventory().filter(|_| game.state().wounds > 0).map(Action::Use));
    actions
}

fn moves_in(actions: &[Action]) -> usize {
    actions.iter().filter(|action| matches!(action, Action::Go(_) | Action::Wait)).count()
}

/// Every state that a player who drops nothing can reach alive, with the fewest moves from it to a win.
struct Truth(HashMap<Position, Option<usize>>);

impl Truth {
    fn new(start: &Game) -> Self {
        let mut index_of = HashMap::from([(position(start), 0)]);
        let mut games = vec![start.clone()];
        let mut ways_in: Vec<Vec<(usize, usize)>> = vec![Vec::new()];
        let mut done = 0;
        while let Some(game) = games.get(done).cloned() {
            let nexts = moves_and_takes(&game)
                .into_iter()
                .flat_map(|action| outcomes(&game, action).into_iter().map(move |next| (action, next)));
            for (action, mut next) in nexts.filter(|(_, next)| !next.is_lost()) {
                next.forget_history();
                let index = *index_of.entry(position(&next)).or_insert_with(|| {
                    games.push(next);
                    ways_in.push(Vec::new());
                    games.len() - 1
                });
                ways_in[index].push((done, moves_in(&[action])));
            }
            done += 1;
        }
        let mut to_win = vec![None; games.len()];
        let mut waiting: VecDeque<_> =
            (0..games.len()).filter(|&index| games[index].is_won()).map(|index| (index, 0)).collect();
        while let Some((index, moves)) = waiting.pop_front() {
            if to_win[index].is_none() {
                to_win[index] = Some(moves);
                for &(previous, cost) in &ways_in[index] {
                    if cost == 0 {
                        waiting.push_front((previous, moves))
                    } else {
                        waiting.push_back((previous, moves + 1))
                    }
                }
            }
        }
        Self(index_of.into_iter().map(|(position, index)| (position, to_win[index])).collect())
    }

    fn moves_to_win(&self, game: &Game) -> Option<usize> {
        if game.is_lost() { None } else { self.0[&position(game)] }
    }
}

/// Every action must do something. Only where a patrol or the health is at stake may one be stopped.
fn replay(start: &Game, actions: &[Action]) -> Game {
    let mut game = start.clone();
    let may_be_stopped = !start.world().patrols().is_empty() || start.health().is_some();
    for &action in actions {
        let events = game.act(action);
        let fails = |event: &Event| match event {
            Event::Stopped(_) => !may_be_stopped,
            _ => matches!(event, Event::NoExit(_) | Event::OutOfReach(_) | Event::Useless(_) | Event::Lost),
        };
        assert!(!events.is_empty() && !events.iter().any(fails), "{action:?}: {events:?}");
    }
    game
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
enum Kind {
    Unwinnable,
    UnwinnableOnlyBySearch,
    Sound,
    SoundWithOneWays,
    HasDeadEnd,
}

fn compare(game: &Game) -> Kind {
    let (truth, prover, budget) = (Truth::new(game), Prover::new(game), &mut Budget::default());
    let proof = match prover.winnable(budget) {
        Winnable::Yes(proof) => proof,
        Winnable::No(reason) => {
            assert_eq!(truth.moves_to_win(game), None);
            let has_one_ways = prover.monotone.as_ref().unwrap().has_one_way_exits();
            assert!(
                has_one_ways || !matches!(reason, super::Reason::Dilemma(_)),
                "a one-way exit is blamed, and there is none"
            );
            return if matches!(reason, super::Reason::Dilemma(_) | super::Reason::Hindered(_)) {
                Kind::UnwinnableOnlyBySearch
            } else {
                Kind::Unwinnable
            };
        }
        Winnable::Unknown => panic!("unknown"),
    };
    let planned = prover.walkthrough(&proof, &mut Budget::new(0)).unwrap();
    assert!(replay(game, &planned).is_won());
    let (shortest, is_proved) = prover.shortest(&proof, budget).unwrap();
    assert!(is_proved && replay(game, &shortest).is_won());
    assert_eq!(Some(moves_in(&shortest)), truth.moves_to_win(game));

    let dead_ends = prover.dead_ends(&proof, budget).expect("unknown");
    assert_eq!(!dead_ends.is_empty(), truth.0.values().any(Option::is_none));
    for dead_end in &dead_ends {
        let way = prover.way_into(dead_end, budget).unwrap();
        let last =
            way.iter().rposition(|action| !matches!(action, Action::Answer(_) | Action::GiveUp)).unwrap();
        let brink = replay(game, &way[..last]);
        assert_eq!(brink.room(), dead_end.room);
        assert!(way[last] == dead_end.action || matches!(way[last], Action::Use(_)));
        assert!(truth.moves_to_win(&brink).is_some(), "the blamed move is the first that loses");
        assert_eq!(truth.moves_to_win(&replay(&brink, &way[last..])), None);
        if let (Cause::Missed(missed), Witness::Plan(_), false) =
            (&dead_end.cause, &dead_end.witness, prover.monotone.as_ref().unwrap().has_treasure_in_the_dark())
        {
            assert!(missed.iter().all(|missed| brink.inventory().all(|held| held != missed.item)));
        }
    }
    match dead_ends.len() {
        0 if !prover.monotone.as_ref().unwrap().has_one_way_exits() => Kind::Sound,
        0 => Kind::SoundWithOneWays,
        _ => Kind::HasDeadEnd,
    }
}

/// Half are classic, and half have a mix of extras.
fn for_each_world(seeds: std::ops::Range<u64>, test: impl FnMut(Game, &mut Random)) {
    for_each_world_with(|random| if random.random() { mix(random) } else { Vec::new() }, seeds, test);
}

fn mix(random: &mut Random) -> Vec<Extra> {
    Extra::ALL.into_iter().filter(|_| random.random()).collect()
}

/// Runs a test on seeded worlds, and shows the world on which it fails.
fn for_each_world_with(
    extras: impl Fn(&mut Random) -> Vec<Extra>,
    seeds: std::ops::Range<u64>,
    mut test: impl FnMut(Game, &mut Random),
) {
    for seed in seeds.start..seeds.start + scaled(seeds.end - seeds.start) {
        let mut random = Random::seed_from_u64(seed);
        let document = random_world_with(&extras(&mut random), &mut random);
        let run = std::panic::AssertUnwindSafe(|| test(Game::new(document.world.clone()), &mut random));
        assert!(std::panic::catch_unwind(run).is_ok(), "seed {seed}:\n{}", document.text());
    }
}

fn wander(game: &mut Game, random: &mut Random) {
    let or_a_drop = |game: &Game| {
        moves_and_takes(game).into_iter().chain(game.inventory().take(1).map(Action::Drop)).collect()
    };
    wander_with(or_a_drop, game, random);
}

fn wander_with(choices: fn(&Game) -> Vec<Action>, game: &mut Game, random: &mut Random) {
    for _ in 0..random.random_range(1..25) {
        let actions = choices(game);
        let ends = actions.choose(random).map_or(Vec::new(), |&action| outcomes(game, action));
        ends.choose(random).filter(|end| !end.is_lost()).into_iter().for_each(|end| game.clone_from(end));
    }
}

fn compare_all(extras: impl Fn(&mut Random) -> Vec<Extra>, worlds: u64) {
    let mut kinds = HashMap::new();
    for_each_world_with(extras, 0..worlds, |game, _| *kinds.entry(compare(&game)).or_insert(0) += 1);
    println!("{kinds:?}");
    let is_varied = kinds.len() == 5 && kinds.values().all(|&count| count >= scaled(worlds) / 300);
    // A fraction of the worlds may well lack the rarest kind.
    assert!(is_varied || scaled(worlds) < worlds, "the worlds are too alike: {kinds:?}");
}

#[test]
fn every_verdict_agrees_with_a_plain_search() {
    compare_all(|_| Vec::new(), 6000);
}

#[test]
fn so_it_does_with_each_extra_alone() {
    for extra in Extra::ALL {
        compare_all(|_| vec![extra], 400);
    }
}

#[test]
fn so_it_does_with_extras_mixed() {
    compare_all(mix, 2000);
}

#[test]
fn verdicts_hold_in_the_middle_of_a_game_with_things_dropped() {
    for_each_world(10_000..12_000, |mut game, random| {
        wander(&mut game, random);
        compare(&game);
    });
}

#[test]
fn hints_lead_to_the_win_or_back_to_the_last_chance() {
    for_each_world(20_000..21_000, |mut game, random| {
        wander(&mut game, random);
        for _ in 0..30 {
            if game.is_won() {
                return;
            }
            match hint(&game, game.world().obstacles().last().as_slice(), None, &mut Budget::default()) {
                Hint::Next(errand) => game = replay(&game, &errand.actions),
                Hint::Stuck { winnable_after } => {
                    let undone = game.rewind(winnable_after.unwrap_or(0));
                    let before = game.clone();
                    for action in undone.into_iter().filter(|_| winnable_after.is_some()) {
                        game.act(action);
                        if game.challenge_state().is_none() {
                            break;
                        }
                    }
                    assert_eq!(Truth::new(&game).moves_to_win(&game), None);
                    if winnable_after.is_none() {
                        return;
                    }
                    game = before;
                    assert!(Truth::new(&game).moves_to_win(&game).is_some());
                }
                Hint::Unknown => panic!("unknown"),
            }
        }
        panic!("the hints go round in circles");
    });
}

#[test]
fn a_small_budget_gives_unknown_but_never_a_wrong_answer() {
    let mut unknowns = 0;
    for_each_world(30_000..31_000, |game, random| {
        let (truth, prover) = (Truth::new(&game), Prover::new(&game));
        let budget = &mut Budget::new(
            random.random_range(0..150) * if prover.method == Method::General { 100 } else { 1 },
        );
        match prover.winnable(budget) {
            Winnable::Yes(proof) => match prover.dead_ends(&proof, budget) {
                Ok(dead_ends) => {
                    assert_eq!(!dead_ends.is_empty(), truth.0.values().any(Option::is_none));
                    assert!(dead_ends.iter().all(|dead_end| {
                        truth
                            .moves_to_win(&replay(&game, &prover.way_into(dead_end, budget).unwrap()))
                            .is_none()
                    }));
                }
                Err(_) => unknowns += 1,
            },
            Winnable::No(_) => assert_eq!(truth.moves_to_win(&game), None),
            Winnable::Unknown => unknowns += 1,
        }
    });
    assert!(unknowns > scaled(50));
}

#[test]
fn a_way_to_a_room_is_found_exactly_when_there_is_one() {
    for_each_world(50_000..51_000, |game, _| {
        let (truth, prover) = (Truth::new(&game), Prover::new(&game));
        for room in game.world().rooms() {
            let reached = match prover.way_to(room, false, &mut Budget::default()).unwrap() {
                super::Way::Open(actions) => Some(replay(&game, &actions).room()),
                _ => None,
            };
            assert_eq!(reached, truth.0.keys().map(|position| position.0.0).find(|&other| other == room));
        }
    });
}

#[test]
fn undo_puts_everything_back() {
    for_each_world(40_000..40_500, |mut game, random| {
        let view = |game: &Game| {
            let (world, state) = (game.world(), game.state());
            let floors: Vec<Vec<_>> =
                world.rooms().map(|room| state.items_in(world, room).collect()).collect();
            (position(game), floors, state.seen.clone(), state.came_from, state.moves)
        };
        wander(&mut game, random);
        let (before, length) = (view(&game), game.actions().len());
        wander(&mut game, random);
        game.rewind(length);
        assert_eq!(view(&game), before);
    });
}

#[test]
fn hints_alone_win_the_default_world_from_the_start_and_from_random_states() {
    let start = Game::new(crate::testing::document(include_str!("../../worlds/sixpence.txt")).world);
    let prover = Prover::new(&start);
    let Winnable::Yes(proof) = prover.winnable(&mut Budget::default()) else { panic!("it can be won") };
    let walkthrough = prover.walkthrough(&proof, &mut Budget::default()).unwrap();
    for seed in 0..=scaled(100) {
        // Wandering alone would seldom get past the first puzzles.
        let (mut game, random) = (start.clone(), &mut Random::seed_from_u64(seed));
        if seed > 0 {
            game = replay(&game, &walkthrough[..random.random_range(0..walkthrough.len())]);
            while game.challenge_state().is_some() {
                game.undo();
            }
            (0..3).for_each(|_| wander_with(moves_and_takes, &mut game, random));
        }
        let mut errands = 0..200;
        while !game.is_won() && errands.next().is_some() {
            let Hint::Next(errand) = hint(&game, &[], None, &mut Budget::default()) else {
                panic!("seed {seed}: no hint")
            };
            game = replay(&game, &errand.actions);
        }
        assert!(game.is_won(), "seed {seed}");
    }
}
