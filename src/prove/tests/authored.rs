//! Worlds with an author's rules, against a plain search of the engine with any dropping and any luck.

use super::stashes;
use crate::game::{Action, Event, Game, moves_in};
use crate::lower::could_matter;
use crate::prove::symbolic::Grain;
use crate::prove::{Budget, Goal, Hint, Prover, Query, Winnable, hint, large, needs_luck};
use crate::testing::ruled::{Dialect, every_outcome, random_world_in};
use crate::testing::{Random, all_actions, scaled};
use crate::world::rules::{BookmarkId, Condition, Effect, Quantity};
use indexmap::IndexMap;
use rand::SeedableRng;
use std::collections::{BTreeMap, HashSet, VecDeque};

/// All of a state that bears on how play goes on.
fn position(game: &Game) -> Vec<usize> {
    let (world, state) = (&**game.world(), game.state());
    let name = |item| world.item(item).name.index();
    let mut lying: Vec<_> =
        state.items_lying(world).map(|(room, item)| 100 * name(item) + room.index()).collect();
    lying.sort_unstable();
    let waiting = world.rooms().map(|room| state.treasures_in(world, room).count());
    let spent = state.fired.iter().filter(|&&rule| world.rules()[rule].is_once);
    let parts = [
        vec![
            state.room.index(),
            state.clock as usize % 2,
            state.wounds as usize,
            game.is_won().into(),
            game.is_lost().into(),
        ],
        world.counters().map(|counter| state.amount(world, Quantity::Counter(counter)) as usize).collect(),
        waiting.chain([state.collected.len() * usize::from(!world.rules().can_win)]).collect(),
        (0..world.rules().bookmarks.len())
            .map(|index| state.bookmark(BookmarkId::new(index)).index())
            .collect(),
        lying,
        game.inventory().map(name).collect(),
        state.cleared.iter().map(|obstacle| obstacle.index()).collect(),
        state.flags.iter().map(|flag| flag.index()).collect(),
        spent.map(|rule| rule.index()).collect(),
    ];
    parts.join(&usize::MAX)
}

pub(super) struct Truth {
    pub games: IndexMap<Vec<usize>, Game>,
    starts: Vec<usize>,
    moves_to_win: Vec<Option<usize>>,
    /// By a player who drops only what could matter.
    is_natural: Vec<bool>,
    /// The rules that can fire and the endings that can come, and those of the seed's own start.
    pub events: Vec<Event>,
    pub opening: Vec<Event>,
    /// What can be achieved after the start.
    pub goals: HashSet<Goal>,
}

impl Truth {
    pub fn new(start: &Game) -> Self {
        let (world, matters) = (start.world(), could_matter(start.world()));
        let (mut games, mut events, mut steps) = (IndexMap::new(), Vec::new(), Vec::new());
        let mut note = |games: &mut IndexMap<_, _>, (game, happened): (Game, Vec<Event>)| {
            let strays = |event: &Event| matches!(*event, Event::Dropped(item) if !matters.contains(&world.item(item).name));
            let has_strayed = happened.iter().any(strays);
            for event in
                happened.into_iter().filter(|event| matches!(event, Event::Fired(_) | Event::Ended(_)))
            {
                events.extend((!events.contains(&event)).then_some(event));
            }
            let entry = games.entry(position(&game));
            let index = entry.index();
            entry.or_insert(game);
            (index, has_strayed)
        };
        let starts: Vec<_> =
            every_outcome(start, Action::Begin).into_iter().map(|first| note(&mut games, first).0).collect();
        let mut goals = HashSet::new();
        for from in 0.. {
            let Some(game) = games.get_index(from).map(|(_, game)| game.clone()) else { break };
            for action in all_actions(&game).into_iter().filter(|_| !game.is_over()) {
                for outcome in every_outcome(&game, action) {
                    goals.extend(outcome.1.iter().filter_map(|&event| Goal::of((game.room(), event))));
                    // In two words, a take or a drop that moves nothing is a phrase like any other.
                    let is_handling = |event: &Event| matches!(event, Event::Took(_) | Event::Dropped(_));
                    let is_a_phrase = world.rules().vocabulary.is_some()
                        && matches!(action, Action::Take(_) | Action::Drop(_))
                        && !outcome.1.iter().any(is_handling);
                    let (to, has_strayed) = note(&mut games, outcome);
                    steps.push((from, to, moves_in(&[action]) + usize::from(is_a_phrase), has_strayed));
                }
            }
        }

        let (mut ways_in, mut ways_on) = (vec![Vec::new(); games.len()], vec![Vec::new(); games.len()]);
        for (from, to, cost, has_strayed) in steps {
            ways_in[to].push((from, cost));
            ways_on[from].extend((!has_strayed).then_some((to, 0)));
        }
        let wins = games.values().enumerate().filter(|(_, game)| game.is_won()).map(|(index, _)| index);
        let moves_to_win = distances(&ways_in, wins);
        let is_natural = distances(&ways_on, starts.iter().copied()).iter().map(Option::is_some).collect();
        let opening = Game::begin(world.clone()).1;
        Self { games, starts, moves_to_win, is_natural, events, opening, goals }
    }

    pub fn can_hold(&self, conditions: &[Condition]) -> bool {
        self.games.values().any(|game| all_hold(game, conditions))
    }

    pub fn shortest(&self) -> Option<usize> {
        self.starts.iter().filter_map(|&start| self.moves_to_win[start]).min()
    }

    pub fn is_doomed(&self, index: usize) -> bool {
        self.is_natural[index] && !self.games[index].is_lost() && self.moves_to_win[index].is_none()
    }

    pub fn has_dead_ends(&self) -> bool {
        (0..self.games.len()).any(|index| self.is_doomed(index))
    }

    pub fn index_after(&self, start: &Game, play: &[Action]) -> usize {
        self.games.get_index_of(&position(&start.after(play))).unwrap()
    }
}

fn all_hold(game: &Game, conditions: &[Condition]) -> bool {
    conditions.iter().all(|&condition| game.state().satisfies(game.world(), condition))
}

/// Breadth first, over steps that cost 0 or 1.
fn distances(steps: &[Vec<(usize, usize)>], sources: impl Iterator<Item = usize>) -> Vec<Option<usize>> {
    let (mut distances, mut waiting) =
        (vec![None; steps.len()], VecDeque::from_iter(sources.map(|source| (source, 0))));
    while let Some((index, distance)) = waiting.pop_front() {
        if distances[index].is_none() {
            distances[index] = Some(distance);
            for &(next, cost) in &steps[index] {
                if cost == 0 {
                    waiting.push_front((next, distance))
                } else {
                    waiting.push_back((next, distance + 1))
                }
            }
        }
    }
    distances
}

/// Returns what kinds of thing it came upon.
pub(super) fn compare(game: &Game) -> Vec<&'static str> {
    let (world, truth) = (game.world(), Truth::new(game));
    let (prover, budget, mut kinds) = (Prover::from_the_start(game), &mut Budget::default(), Vec::new());
    let sightings = prover.sightings(budget).expect("unknown");
    let possible = world.rules().iter().map(|(rule, _)| Event::Fired(rule));
    for event in possible.chain(world.rules().endings().map(|(ending, _)| Event::Ended(ending))) {
        assert_eq!(sightings.events.contains(&event), truth.events.contains(&event), "{event:?}");
        kinds.extend((!truth.events.contains(&event)).then_some("never fires"));
    }
    for &(rule, rival) in &sightings.hidden {
        let is_hidden = |game: &Game| {
            let mut triggers = world.rules()[rule].phrases.iter().map(|phrase| Some(phrase.trigger));
            triggers.any(|trigger| {
                [rule, rival].iter().all(|&one| game.state().hitch(world, one, trigger).is_none())
            })
        };
        assert!(rival < rule && truth.games.values().any(is_hidden));
        kinds.push("hidden");
    }
    assert_eq!(sightings.can_lose, Some(truth.games.values().any(Game::is_lost)));
    for (conditions, &may_hold) in world.rules().claims.iter().zip(&sightings.watched) {
        let play = prover
            .answer(&Query { conditions: conditions.clone(), ..Query::default() }, budget)
            .unwrap()
            .ok();
        assert_eq!([may_hold, play.is_some()], [truth.can_hold(conditions); 2], "the claim");
        assert!(play.is_none_or(|play| all_hold(&game.after(&play), conditions)));
        kinds.push(if may_hold { "broken claim" } else { "true claim" });
    }

    let has_timers = world.rules().effects().any(|effect| matches!(effect, Effect::Add(..)));
    kinds.extend(stashes::compare(&prover, &truth, Grain::Coarse).then_some("stash"));
    if has_timers {
        stashes::compare(&prover, &truth, Grain::Fine);
    }
    // As in the middle of a game, with the luck that it has had.
    let can_still_win = truth.moves_to_win[truth.index_after(game, &[])].is_some();
    assert_eq!(matches!(Prover::new(game).winnable(budget), Winnable::Yes(_)), can_still_win);

    let proof = match prover.winnable(budget) {
        Winnable::Yes(proof) => proof,
        Winnable::No(_) => {
            assert_eq!(truth.shortest(), None);
            return [kinds, vec!["unwinnable"]].concat();
        }
        Winnable::Unknown => panic!("unknown"),
    };
    let (walkthrough, (shortest, is_proved)) =
        (prover.walkthrough(&proof, budget).unwrap(), prover.shortest(&proof, budget).unwrap());
    assert!(is_proved && game.after(&walkthrough).is_won() && game.after(&shortest).is_won());
    assert_eq!(Some(moves_in(&shortest)), truth.shortest(), "{shortest:?}");
    kinds.extend(needs_luck(&walkthrough).then_some("needs luck"));

    let dead_ends = prover.dead_ends(&proof, budget).expect("unknown");
    assert_eq!(!dead_ends.is_empty(), truth.has_dead_ends());
    for dead_end in &dead_ends {
        let way = prover.way_into(dead_end, budget).unwrap();
        assert!(truth.is_doomed(truth.index_after(game, &way)), "{way:?}");
    }
    kinds.push(if dead_ends.is_empty() { "sound" } else { "dead end" });
    kinds
}

pub(super) fn for_each_world(
    dialect: Dialect,
    is_mixed: bool,
    seeds: std::ops::Range<u64>,
    mut test: impl FnMut(&Game),
) {
    for seed in seeds.start..seeds.start + scaled(seeds.end - seeds.start) {
        let document = random_world_in(dialect, is_mixed, &mut Random::seed_from_u64(seed));
        let run = std::panic::AssertUnwindSafe(|| test(&Game::new(document.world.clone())));
        assert!(std::panic::catch_unwind(run).is_ok(), "seed {seed}:\n{}", document.text());
    }
}

fn compare_all(dialect: Dialect, is_mixed: bool, seeds: std::ops::Range<u64>) {
    let enough = scaled(seeds.end - seeds.start) / 50;
    let mut tally = BTreeMap::<_, u64>::new();
    for_each_world(dialect, is_mixed, seeds, |game| {
        compare(game).into_iter().for_each(|kind| *tally.entry(kind).or_default() += 1)
    });
    eprintln!("{tally:?}");
    let stash = (dialect == Dialect::Basic).then_some("stash");
    for kind in ["sound", "dead end", "unwinnable", "never fires", "hidden", "broken claim", "true claim"]
        .into_iter()
        .chain(stash)
    {
        assert!(tally.get(kind).copied().unwrap_or(0) >= enough, "too few of {kind}: {tally:?}");
    }
}

#[test]
fn every_verdict_and_finding_agrees_with_a_plain_search() {
    compare_all(Dialect::Basic, false, 200_000..201_000);
}

#[test]
fn so_it_does_with_the_older_extras() {
    compare_all(Dialect::Basic, true, 300_000..301_000);
}

#[test]
fn so_it_does_with_followers_and_swaps() {
    compare_all(Dialect::Full, false, 500_000..500_100);
    compare_all(Dialect::Full, true, 600_000..600_100);
}

#[test]
fn so_it_does_in_two_words() {
    compare_all(Dialect::TwoWords, false, 700_000..700_100);
    compare_all(Dialect::TwoWords, true, 800_000..800_100);
}

#[test]
fn following_the_hints_wins() {
    for_each_world(Dialect::Basic, true, 400_000..400_400, |start| {
        let (mut game, mut last) = (start.clone(), None);
        let has_chance = game.world().rules().iter().any(|(_, rule)| rule.is_left_to_chance());
        for _ in (0..50).filter(|_| !has_chance && !start.is_over()) {
            match hint(&game, &[], last.as_ref(), &mut Budget::default()) {
                Hint::Next(errand) => (game, last) = (game.after(&errand.actions), Some(errand)),
                Hint::Stuck { .. } => return assert!(last.is_none()),
                Hint::Unknown => panic!("unknown"),
            }
            if game.is_won() {
                return;
            }
        }
        assert!(has_chance || start.is_over(), "the hints lead round in circles");
    });
}

/// The methods for large games, tried on small ones. They may fail to tell, but must never be wrong.
fn compare_the_large_methods(game: &Game) -> &'static str {
    let (truth, prover) = (Truth::new(game), Prover::from_the_start(game));
    let win = match prover.large_play(&prover.scope, |task| task, &mut Budget::new(150_000)) {
        Ok(Ok(replay)) => replay.into_win().unwrap(),
        Ok(Err(_)) => {
            assert_eq!(truth.shortest(), None);
            return "proved lost";
        }
        Err(_) => return if truth.shortest().is_some() { "missed" } else { "unknown" },
    };
    assert!(game.after(&win).is_won());
    let budget = &mut Budget::default();
    let task = large::lower(game, &prover.scope_as_rolled(), budget).unwrap();
    let Ok(dead_ends) = large::dead_ends(game, &task, &win, budget) else { return "won" };
    for dead_end in &dead_ends {
        let way = prover.way_into(dead_end, budget).unwrap();
        let (stuck, mut before) = (game.after(&way), way.clone());
        before.truncate(way.iter().rposition(|&action| action == dead_end.action).unwrap());
        assert!(!stuck.is_over() && truth.moves_to_win[truth.index_after(game, &way)].is_none(), "{way:?}");
        assert!(truth.moves_to_win[truth.index_after(game, &before)].is_some(), "{way:?}");
    }
    "dead end"
}

#[test]
fn the_methods_for_large_games_are_never_wrong_and_seldom_miss_a_win() {
    let mut tally = BTreeMap::<_, u64>::new();
    for (dialect, is_mixed) in
        [(Dialect::Basic, false), (Dialect::Basic, true), (Dialect::Full, false), (Dialect::TwoWords, false)]
    {
        for_each_world(dialect, is_mixed, 500_000..500_200, |game| {
            *tally.entry(compare_the_large_methods(game)).or_default() += 1
        });
    }
    eprintln!("{tally:?}");
    let count = |kind| tally.get(kind).copied().unwrap_or(0);
    assert!(count("missed") * 10 <= count("won"), "{tally:?}");
    assert!(count("proved lost") >= scaled(50) && count("dead end") >= scaled(5), "{tally:?}");
}
