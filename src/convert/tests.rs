//! Random worlds, with extras and awkward text, out and back in.

use super::connection::connections;
use super::{Format, Imported, Losses, write, write_puzzles};
use crate::game::{Action, Game};
use crate::interchange::{Document, Origin, ReadOptions};
use crate::prove::{Milestone, PuzzleOrder, Standing};
use crate::testing::{Extra, Random, random_world_with};
use crate::world::{Direction, World};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;

/// Each can stand on a line of an interchange file.
const AWKWARD: [&str; 14] = [
    "\"double\" and 'single' and '''triple''' quotes",
    "a back\\slash, \\n and \\",
    "@@64 ^ ~ $room ${x} `y`",
    "<b>&amp;</b> ]]> <!-- ? -->",
    ":: StoryData",
    "café, naïve, 古い図書館 and 👩‍👩‍👧",
    "3 doors",
    "#1",
    "true",
    "a|bar \\| and {braces}",
    "[square] brackets",
    "a sham (treasure)",
    "bell \u{7} and escape \u{1b}[2J",
    "== wend extras 1 == in the middle",
];
/// Only the extras can hold these.
const MORE_AWKWARD: [&str; 4] = ["42", "two\nlines", "// no comment", "a tab\tand  a\r\nreturn"];

fn awkward_worlds(count: u64) -> impl Iterator<Item = Document> {
    (0..count).map(|seed| {
        let random = &mut Random::seed_from_u64(seed);
        let extras: Vec<_> = Extra::ALL.into_iter().filter(|_| random.random_bool(0.6)).collect();
        let plain = random_world_with(&extras, random);
        let mut outline = plain.outline();
        outline.renumber([0, 1, 1, 70][seed as usize % 4]);
        let any: Vec<_> = AWKWARD.into_iter().chain(MORE_AWKWARD).collect();
        let mut text = |texts: &[&'static str]| *texts.choose(random).unwrap();
        for room in &mut outline.rooms {
            let name = text(&AWKWARD);
            room.description = text(&AWKWARD);
            room.items.push((Origin::default(), name));
            room.extras_mut().name = Some(text(&any).into());
            room.extras_mut().scenery.insert(text(&any).into(), text(&any).into());
            if !outline.extras.items.contains_key(name) {
                outline.extras.items.entry(name.into()).or_default().examine = Some(text(&any).into());
            }
        }
        for obstacle in &mut outline.obstacles {
            (obstacle.text.without, obstacle.text.with) = (text(&AWKWARD), text(&AWKWARD));
        }
        outline.extras.author = Some(text(&any).into());
        plain.rewrite(&plain.outline(), &outline, true).unwrap_or_else(|| panic!("seed {seed}")).document
    })
}

fn through(document: &Document, format: Format) -> (Document, Losses) {
    let mut losses = Losses::default();
    let bytes = write(document, format, &mut losses);
    let imported = Imported::read(&bytes, format, ReadOptions::default());
    (
        imported
            .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(&bytes)))
            .into_document(),
        losses,
    )
}

#[test]
fn json_and_toml_give_back_the_same_world() {
    for document in awkward_worlds(200) {
        for format in [Format::Json, Format::Toml] {
            let (back, losses) = through(&document, format);
            assert_eq!(back.outline(), document.outline(), "{format}");
            assert!(losses.is_empty());
        }
    }
}

fn exits(world: &World) -> BTreeSet<(usize, Direction, usize)> {
    world.passages().map(|(from, passage, to)| (from.index(), passage.direction, to.index())).collect()
}

#[test]
fn trizbort_gives_back_the_same_map() {
    let is_unholdable = |text: &str| text.contains(['\u{7}', '[', ']']);
    let spaced = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    for document in awkward_worlds(200) {
        let (back, losses) = through(&document, Format::Trizbort);
        let (world, back) = (&*document.world, &*back.world);
        assert_eq!(exits(back), exits(world));
        assert_eq!(
            [back.rooms().len(), back.items().len(), back.obstacles().len(), back.treasures().len()],
            [world.rooms().len(), world.items().len(), world.obstacles().len(), world.treasures().len()]
        );
        let report = Vec::from_iter(losses.lines().iter().map(ToString::to_string)).join("\n");
        let compare = |before: &str, after: &str| {
            let is_reported = report.contains("control characters") || report.contains("square brackets");
            assert!(
                spaced(before) == after || (is_unholdable(before) && is_reported),
                "{before} became {after}"
            );
        };
        for room in world.rooms() {
            compare(world.description(room), back.description(room));
            compare(world.room_name(room).unwrap(), back.room_name(room).unwrap());
            assert_eq!(back.room_extras(room).light, world.room_extras(room).light);
        }
        world.items().for_each(|item| compare(world.item_name(item), back.item_name(item)));
    }
}

#[test]
fn every_exit_is_in_one_connection() {
    for document in awkward_worlds(100) {
        let world = &*document.world;
        let mut drawn = Vec::new();
        for line in connections(world) {
            drawn.push((line.from.index(), line.way, line.to.index()));
            drawn.extend(line.back.map(|back| (line.to.index(), back, line.from.index())));
        }
        drawn.sort();
        assert_eq!(drawn, Vec::from_iter(exits(world)));
    }
}

#[test]
fn pictures_of_awkward_worlds_are_well_formed() {
    for document in awkward_worlds(40) {
        let losses = &mut Losses::default();
        let puzzles = write_puzzles(&document.world, Format::Svg, losses).unwrap();
        for picture in [puzzles, write(&document, Format::Svg, losses)] {
            let picture = String::from_utf8(picture).unwrap();
            assert!(
                !roxmltree::Document::parse(&picture)
                    .unwrap()
                    .descendants()
                    .any(|node| node.has_tag_name("b"))
            );
        }
    }
}

/// The engine plays at random, and no milestone may come before one that it is drawn after.
#[test]
fn real_plays_keep_to_the_order_of_the_puzzles() {
    let mut arrows = 0;
    for seed in 0..300 {
        let random = &mut Random::seed_from_u64(seed);
        let world = random_world_with(
            &[Extra::Directions, Extra::Locks, Extra::Darkness][..seed as usize % 4],
            random,
        )
        .world;
        let (order, mut game) = (PuzzleOrder::of(&world).unwrap(), Game::new(world.clone()));
        let milestones = |game: &Game| -> Vec<Milestone> {
            let state = game.state();
            let names = world.items_and_treasures().map(|item| world.item(item).name);
            let fetched = names.filter(|&name| state.holds(&world, name)).map(Milestone::Fetch);
            let passed = state.cleared.iter().map(|&obstacle| Milestone::Pass(world.obstacle(obstacle).room));
            let collected = state.collected.iter().map(|&treasure| Milestone::Collect(treasure));
            fetched.chain(passed).chain(collected).chain(game.is_won().then_some(Milestone::Win)).collect()
        };
        for _ in 0..60 {
            let moves = world.exits(game.room()).map(|(way, _)| Action::Go(way));
            let takes = game.state().items_in(&world, game.room()).map(Action::Take);
            let Some(action) = moves.chain(takes).choose(random) else { break };
            game.act(action);
            let done = milestones(&game);
            for step in order.steps.iter().filter(|step| done.contains(&step.milestone)) {
                assert_ne!(step.standing, Standing::Impossible, "seed {seed}");
                // A lock or a dark room leaves no trace in the state, so what it needs stands in for it.
                let mut earlier = step.after.clone();
                while let Some(step) = earlier.pop().map(|index| &order.steps[index]) {
                    assert!(
                        matches!(step.milestone, Milestone::Open(_)) || done.contains(&step.milestone),
                        "seed {seed}: {:?}",
                        step.milestone
                    );
                    earlier.extend(&step.after);
                    arrows += 1;
                }
            }
        }
    }
    assert!(arrows > 1000, "only {arrows} arrows were tried");
}
