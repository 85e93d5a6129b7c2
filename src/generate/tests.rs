use super::blueprint::Blueprint;
use super::recipe::{BYTES_PER_LOCK, BYTES_PER_ROOM};
use super::scheme::MOST_ROOMS_WITH_A_PATROL;
use super::{Recipe, generate, themes};
use crate::check::{DeadEnds, Demands, Verdict, check_bytes};
use crate::dice::Dice;
use crate::game::Game;
use crate::interchange::ReadOptions;
use crate::prove::Budget;
use crate::testing::document;
use crate::world::{Direction, World};
use crate::{Solution, solve};
use std::collections::{HashMap, HashSet};

/// Every possible count of locks in tiny worlds, and a spread of them in larger ones.
fn recipes() -> impl Iterator<Item = Recipe> {
    let tiny = (2..=9).flat_map(|rooms| (0..rooms).map(move |locks| (rooms, locks)));
    let larger = [20, 61, 300].into_iter().flat_map(|rooms| {
        [0, 1, Recipe::usual_locks(rooms), rooms / 2, rooms - 1].map(|locks| (rooms, locks))
    });
    tiny.chain(larger)
        .flat_map(|(rooms, locks)| (0..12).map(move |seed| Recipe { rooms, locks, seed, extras: false }))
}

fn check(text: &str) -> crate::Report {
    let classic = ReadOptions { classic: true, ..ReadOptions::default() };
    check_bytes(text.into(), classic, Demands::default(), &mut Budget::default())
}

fn are_distinct<'a>(mut texts: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = HashSet::new();
    texts.all(|text| seen.insert(text))
}

#[test]
fn every_world_is_proved_portable_and_of_the_size_asked_for() {
    for recipe in recipes() {
        let text = generate(recipe).unwrap();
        let report = check(&text);
        assert_eq!((report.winnable(), report.dead_ends()), (Some(Verdict::Yes), Some(DeadEnds::None)));
        assert!(report.findings().iter().all(|finding| finding.code() == "one-way-exit"), "{recipe}");
        let [rooms, _, _, obstacles, treasures] = report.counts.unwrap();
        assert_eq!([rooms, obstacles, treasures], [recipe.rooms, recipe.locks, 1]);
        assert!(text.is_ascii(), "{recipe}");
    }
}

#[test]
fn the_engine_wins_every_world_and_only_by_passing_every_lock() {
    for recipe in recipes().filter(|recipe| recipe.rooms <= 61 && recipe.seed < 4) {
        let text = generate(recipe).unwrap();
        let world = document(&text).world;
        let mut game = Game::new(world.clone());
        let Solution::Walkthrough(actions) = solve(&game, &mut Budget::default()) else { panic!("{recipe}") };
        for action in actions {
            game.act(action);
        }
        assert!(game.is_won(), "{recipe}");
        for obstacle in world.obstacles() {
            // A remedy is first named in the room where it lies.
            let remedy = format!("\n{}\n", world.remedy(obstacle));
            let without_it = text.replacen(&remedy, "\na pebble\n", 1);
            assert_eq!(check(&without_it).winnable(), Some(Verdict::No), "{recipe}: {remedy}");
        }
    }
}

#[test]
fn descriptions_and_item_names_are_distinct() {
    for recipe in recipes() {
        let world = document(&generate(recipe).unwrap()).world;
        assert!(are_distinct(world.rooms().map(|room| world.description(room))), "{recipe}");
        assert!(are_distinct(world.items_and_treasures().map(|item| world.folded_name(item))), "{recipe}");
    }
}

#[test]
fn exits_agree_with_places_on_a_compact_grid() {
    for recipe in recipes() {
        let world = document(&generate(recipe).unwrap()).world;
        let mut places = HashMap::from([(World::START, (0_i32, 0_i32))]);
        // Each room is listed after one that leads to it.
        for room in world.rooms() {
            let (x, y) = places[&room];
            for (direction, next) in world.exits(room) {
                let place = match direction {
                    Direction::North => (x, y + 1),
                    Direction::East => (x + 1, y),
                    Direction::South => (x, y - 1),
                    _ => (x - 1, y),
                };
                assert_eq!(*places.entry(next).or_insert(place), place, "{recipe}");
            }
        }
        assert_eq!(places.values().collect::<HashSet<_>>().len(), recipe.rooms, "{recipe}");
        let reach = places.values().map(|&(x, y)| x.abs().max(y.abs())).max().unwrap();
        assert!(reach.pow(2) as usize <= 2 * recipe.rooms, "{recipe}");
    }
}

#[test]
fn usual_worlds_have_loops_forks_and_chained_locks() {
    let mut with_side_branches = 0;
    for (rooms, seed) in [20, 60].into_iter().flat_map(|rooms| (0..50).map(move |seed| (rooms, seed))) {
        let recipe = Recipe { rooms, locks: Recipe::usual_locks(rooms), seed, extras: false };
        let blueprint = Blueprint::draw(recipe, &mut Dice::new(seed));
        let exits = || (0..rooms).map(|room| blueprint.maze.exit_count(room) as usize);
        assert!(exits().sum::<usize>() - blueprint.shortcuts.len() > 2 * (rooms - 1), "{recipe}");
        assert!(exits().any(|count| count > 2), "{recipe}");
        assert_eq!(blueprint.shortcuts.is_empty(), rooms == 20, "{recipe}");
        assert!(
            blueprint.locks[1..].iter().all(|lock| !blueprint.regions[0].rooms.contains(&lock.remedy_room))
        );
        with_side_branches +=
            usize::from((1..).zip(&blueprint.regions[1..]).any(|(at, it)| it.parent != at - 1));
    }
    assert!(with_side_branches > 50);
}

#[test]
fn every_theme_keeps_within_the_allowances_of_bytes() {
    // A room has five numbers, which the largest worlds write with three more digits than these.
    const MORE_DIGITS: usize = 5 * 3;
    let mut unseen = themes::ALL.map(|theme| theme.treasure).to_vec();
    for seed in 0..16 {
        let [open, locked] =
            [0, 999].map(|locks| generate(Recipe { rooms: 1000, locks, seed, extras: false }).unwrap());
        assert!(open.len() / 1000 + MORE_DIGITS < BYTES_PER_ROOM);
        assert!((locked.len() - open.len()) / 999 + MORE_DIGITS < BYTES_PER_LOCK);
        unseen.retain(|treasure| !open.contains(treasure));
    }
    assert_eq!(unseen, [""; 0]);
}

/// If this fails, every seed that anyone has noted down now makes another world.
#[test]
fn a_seed_always_makes_the_same_file() {
    assert_eq!(
        generate(Recipe { rooms: 8, locks: 2, seed: 1, extras: false }).unwrap(),
        include_str!("frozen.txt").replace('\r', "")
    );
}

fn with_extras(rooms: usize, locks: usize, seed: u64) -> String {
    generate(Recipe { rooms, locks, seed, extras: true }).unwrap()
}

fn check_extras(text: &str) -> crate::Report {
    check_bytes(text.into(), ReadOptions::default(), Demands::default(), &mut Budget::default())
}

#[test]
fn every_world_with_extras_is_proved_and_of_the_size_asked_for() {
    for recipe @ Recipe { rooms, locks, seed, .. } in recipes().filter(|recipe| recipe.seed < 5) {
        let text = with_extras(rooms, locks, seed);
        let report = check_extras(&text);
        let verdicts = (report.winnable(), report.dead_ends());
        assert_eq!(verdicts, (Some(Verdict::Yes), Some(DeadEnds::None)), "{recipe}");
        let mut codes = report.findings().iter().map(|finding| finding.code());
        assert_eq!(codes.find(|&code| code != "one-way-exit"), None, "{recipe}");
        let [has_rooms, _, _, obstacles, treasures] = report.counts.unwrap();
        assert_eq!([has_rooms, obstacles, treasures], [rooms, locks, 1], "{recipe}");
        assert!(text.is_ascii(), "{recipe}");
    }
}

#[test]
fn a_usual_world_has_every_extra_and_needs_its_key_light_and_bribe() {
    let mut unseen = themes::ALL.map(|theme| theme.trimmings.title).to_vec();
    for seed in 0..16 {
        let text = with_extras(20, Recipe::usual_locks(20), seed);
        for key in ["title", "introduction", "ending", "health", "name", "examine", "words", "up", "down"]
            .into_iter()
            .chain(["in", "out", "light", "used_up", "heals", "route", "damage"])
        {
            assert!(text.contains(&format!("\n{key} = ")), "{key} with seed {seed}");
        }
        assert!(["challenge", "barred", "locked", "scenery"].iter().all(|key| text.contains(key)));
        let theme = themes::ALL.into_iter().find(|theme| text.contains(theme.trimmings.title)).unwrap();
        unseen.retain(|&title| title != theme.trimmings.title);
        for prop in [&theme.trimmings.key, &theme.trimmings.light, &theme.trimmings.bribe] {
            let without_it = text.replacen(&format!("\n{}\n", prop.name), "\na pebble\n", 1);
            assert_eq!(
                check_extras(&without_it).winnable(),
                Some(Verdict::No),
                "{} with seed {seed}",
                prop.name
            );
        }
    }
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn only_a_small_world_has_a_patrol() {
    let patrols = |rooms| document(&with_extras(rooms, 20, 1)).world.patrols().len();
    assert_eq!([MOST_ROOMS_WITH_A_PATROL, MOST_ROOMS_WITH_A_PATROL + 1].map(patrols), [1, 0]);
}
