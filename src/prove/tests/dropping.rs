//! Against a plain search in which the player also drops things, anywhere.

use super::methods::verdicts;
use super::{for_each_world_with, mix, moves_in};
use crate::game::{Action, Event, Game};
use crate::lower::{Scope, Task};
use crate::prove::{Budget, Goal, Prover, Winnable, perform};
use crate::testing::{all_actions, scaled};
use crate::world::{ItemId, NameId, ObstacleId, RoomId};
use indexmap::IndexMap;
use std::collections::{BTreeSet, HashSet};

/// Larger worlds are passed over.
const MOST_STATES: usize = 1_500;

type Position =
    ((RoomId, u64, u32), Vec<(RoomId, NameId)>, Vec<NameId>, BTreeSet<ObstacleId>, BTreeSet<ItemId>);

fn position(game: &Game) -> Position {
    let (world, state) = (game.world(), game.state());
    let mut lying: Vec<_> =
        state.items_lying(world).map(|(room, item)| (room, world.item(item).name)).collect();
    lying.sort();
    let (place, carried, ..) = super::position(game);
    (place, lying, carried, state.cleared.clone(), state.collected.clone())
}

pub(super) struct Truth {
    /// For each living state, the start first.
    moves_to_win: Vec<Option<usize>>,
    goals: HashSet<Goal>,
}

pub(super) fn search(start: &Game) -> Option<Truth> {
    let (mut games, mut steps, mut goals) =
        (IndexMap::from([(position(start), start.clone())]), Vec::new(), HashSet::new());
    let challenges =
        start.world().obstacles().filter(|&guard| start.world().obstacle(guard).challenge.is_some());
    let losers: Vec<_> = challenges.map(Some).chain([None]).collect();
    for from in 0..MOST_STATES {
        let Some((_, game)) = games.get_index(from).map(|(position, game)| (position, game.clone())) else {
            let mut moves_to_win: Vec<_> = games.values().map(|game| game.is_won().then_some(0)).collect();
            while steps.iter().rev().fold(false, |has_changed, &(from, to, cost): &(usize, usize, usize)| {
                let through = moves_to_win[to].map(|moves| moves + cost);
                let is_better =
                    through.is_some() && moves_to_win[from].is_none_or(|moves| through < Some(moves));
                moves_to_win[from] = if is_better { through } else { moves_to_win[from] };
                has_changed || is_better
            }) {}
            return Some(Truth { moves_to_win, goals });
        };
        for (action, &loses_to) in
            all_actions(&game).into_iter().flat_map(|action| losers.iter().map(move |loser| (action, loser)))
        {
            let mut next = game.clone();
            let (_, events) = perform(&mut next, action, loses_to);
            goals.extend(events.into_iter().filter_map(|event| Goal::of((game.room(), event))));
            next.forget_history();
            if !next.is_lost() {
                let entry = games.entry(position(&next));
                steps.push((from, entry.index(), moves_in(&[action])));
                entry.or_insert(next);
            }
        }
    }
    None
}

fn for_each_small_world(seeds: std::ops::Range<u64>, mut test: impl FnMut(&Game, Truth)) {
    let (least, mut searched) = (scaled(seeds.end - seeds.start) / 3, 0);
    for_each_world_with(mix, seeds, |game, _| {
        if let Some(truth) = search(&game) {
            test(&game, truth);
            searched += 1;
        }
    });
    assert!(searched >= least, "only {searched} worlds were small enough");
}

#[test]
fn dropping_gives_no_new_win_and_no_shorter_one() {
    for_each_small_world(120_000..120_150, |game, truth| {
        let (prover, budget) = (Prover::new(game), &mut Budget::default());
        let shortest = match prover.winnable(budget) {
            Winnable::Yes(proof) => Some(moves_in(&prover.shortest(&proof, budget).unwrap().0)),
            Winnable::No(_) => None,
            Winnable::Unknown => panic!("unknown"),
        };
        assert_eq!(shortest, truth.moves_to_win[0]);

        // The general methods must not count on facts that only grow.
        let world = game.world();
        let droppable = world.items_and_treasures().map(|item| world.item(item).name).collect();
        let scope = Scope::for_verdicts(world, Scope::standing_in(world, game.state()));
        let scope = Scope { droppable, follows_health: true, ..scope };
        let task = Task::new(world, game.state(), &scope).without_events();
        let has_dead_ends = shortest.is_some() && truth.moves_to_win.contains(&None);
        assert_eq!(verdicts(game, &scope, &task), Ok((shortest.is_some(), has_dead_ends)));
    });
}

#[test]
fn a_goal_is_reached_just_if_some_play_reaches_it() {
    for_each_small_world(130_000..130_150, compare_goals);
}

pub(super) fn compare_goals(game: &Game, truth: Truth) {
    let (world, prover) = (game.world(), Prover::new(game));
    let is_unique = |&item: &ItemId| {
        world
            .items_and_treasures()
            .all(|other| other == item || world.item(other).name != world.item(item).name)
    };
    let mut goals: Vec<_> =
        world.rooms().map(Goal::See).chain(world.treasures().map(Goal::Collect)).collect();
    goals.extend(world.passages().map(|(from, passage, _)| Goal::Leave((from, passage.direction))));
    goals.extend(world.all_obstacles().flat_map(|obstacle| [Goal::Fail(obstacle), Goal::Pass(obstacle)]));
    goals.extend(world.items().filter(is_unique).flat_map(|item| [Goal::Take(item), Goal::UseUp(item)]));
    for goal in goals {
        let play = prover.reach(goal, &mut Budget::default()).unwrap();
        assert_eq!(play.is_some(), truth.goals.contains(&goal), "{goal:?}");
        let (mut game, mut last): (_, Vec<(RoomId, Event)>) = (game.clone(), Vec::new());
        for &action in play.iter().flatten() {
            let room = game.room();
            last.retain(|_| matches!(action, Action::Answer(_) | Action::GiveUp));
            last.extend(game.act(action).into_iter().map(|event| (room, event)));
        }
        assert!(
            play.is_none() || last.into_iter().any(|event| Goal::of(event) == Some(goal)),
            "{goal:?}: {play:?}"
        );
    }
}
