//! What a player's map keeps to itself.

use super::rows;
use crate::draw::Chart;
use crate::draw::mark::Mark;
use crate::draw::viewer::Viewer;
use crate::game::{Action, Event, Game};
use crate::interchange::Document;
use crate::testing::{Extra, Random, document, random_world, random_world_with};
use crate::world::extras::Lock;
use crate::world::{Direction, RoomId, World};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;

fn text(game: &Game) -> String {
    Chart::of_game(game).text(None).iter().map(|line| format!("{line}\n")).collect()
}

/// A world that agrees with the game's only in what the player has been told. The rest leads to a new room.
fn twin(game: &Game, stood_in: &BTreeSet<RoomId>) -> String {
    let (world, state) = (game.world(), game.state());
    let number = |room: RoomId| 100 + room.index();
    let if_seen = |room| if state.seen.contains(&room) { number(room) } else { 999 };
    let mut text = format!("{}\n", world.rooms().len() + 1);
    for room in world.rooms() {
        let description = if state.seen.contains(&room) { world.description(room) } else { "Secret." };
        text += &format!("{}\n{description}\n", number(room));
        let is_known = stood_in.contains(&room);
        for direction in Direction::CLASSIC {
            let exit = world.exit(room, direction).map_or("-1".into(), |to| if_seen(to).to_string());
            text += &format!("{}\n", if is_known { &exit } else { "100" });
        }
        text += &format!("{}\n", world.room(room).items.len());
        for &item in &world.room(room).items {
            text += &format!("{}\n", if is_known { world.item_name(item) } else { "a secret" });
        }
    }
    text += &format!("999\nSecret.\n100\n-1\n-1\n-1\n0\n{}\n", world.obstacles().len());
    for obstacle in world.obstacles().map(|obstacle| world.obstacle(obstacle)) {
        let [description, remedy] = [obstacle.description, obstacle.remedy_text].map(|span| world.text(span));
        text += &format!("{}\n{description}\n{remedy}\nNo.\nYes.\n", if_seen(obstacle.room));
    }
    for treasure in world.treasures() {
        let room = if state.collected.contains(&treasure) { number(world.item(treasure).room) } else { 999 };
        text += &format!("{room}\n{}\n", world.item_name(treasure));
    }
    text
}

#[test]
fn the_map_is_the_same_whatever_the_player_has_not_seen() {
    for seed in 0..400 {
        let random = &mut Random::seed_from_u64(seed);
        let mut game = Game::new(random_world(random).world);
        let mut stood_in = BTreeSet::from([World::START]);
        for _ in 0..random.random_range(0..40) {
            let item = game.items_here().next().filter(|_| random.random_bool(0.5));
            game.act(item.map_or(Action::Go(Direction::CLASSIC[random.random_range(0..4)]), Action::Take));
            stood_in.insert(game.room());
        }
        let mut other = Game::new(document(&twin(&game, &stood_in)).world);
        game.actions().for_each(|action| _ = other.act(action));
        assert_eq!(text(&game), text(&other), "seed {seed}");
        assert_eq!(Chart::of_game(&game).svg(), Chart::of_game(&other).svg(), "seed {seed}");
    }
}

/// The same world, but for all that a player who has stood in these rooms, and seen those, cannot know.
fn with_other_secrets(document: &Document, stood_in: &BTreeSet<RoomId>, lit: &BTreeSet<RoomId>) -> Document {
    let (world, old) = (&document.world, document.outline());
    let mut new = old.clone();
    for (room, outline) in world.rooms().zip(&mut new.rooms) {
        if world.darkness(room).is_some() && !lit.contains(&room) {
            outline.description = "Secret.";
            outline.items.iter_mut().for_each(|item| item.1 = "a secret");
        }
        if !stood_in.contains(&room) {
            outline.extras_mut().locked.clear();
            outline.set_exit(Direction::Up, Some(1));
            outline
                .extras_mut()
                .locked
                .insert(Direction::Up, Lock { key: Some("a secret".into()), ..Lock::default() });
        }
    }
    new.extras.patrols.clear();
    new.tidy_extras();
    document.rewrite(&old, &new, false).unwrap().document
}

#[test]
fn darkness_patrols_and_locks_keep_their_secrets() {
    for seed in 0..400 {
        let random = &mut Random::seed_from_u64(seed);
        let document = random_world_with(&Extra::ALL, random);
        let (world, mut game) = (&document.world, Game::new(document.world.clone()));
        // Where the player stood after each action, and whether they could see.
        let mut stays = vec![(World::START, !game.state().is_dark(world, World::START))];
        for _ in 0..random.random_range(0..40) {
            let item = game.items_here().next().filter(|_| random.random_bool(0.5));
            let direction = world.exits(game.room()).choose(random).map_or(Direction::Up, |exit| exit.0);
            let action = item.map_or(Action::Go(direction), Action::Take);
            game.act(if game.challenge_state().is_some() { Action::GiveUp } else { action });
            stays.resize(1 + game.actions().len(), (game.room(), !game.state().is_dark(world, game.room())));
            if random.random_bool(0.1) && game.undo().is_some() {
                stays.pop();
            }
        }
        let stood_in = stays.iter().map(|stay| stay.0).collect();
        let lit = stays.iter().filter(|stay| stay.1).map(|stay| stay.0).collect();
        let other = with_other_secrets(&document, &stood_in, &lit);
        let [chart, twin] =
            [world, &other.world].map(|world| Chart::new(world, Viewer::Player(game.state())));
        assert_eq!(rows(&chart, None), rows(&twin, None), "seed {seed}");
        assert_eq!(chart.svg(), twin.svg(), "seed {seed}");
        for place in &chart.scene.places {
            let room = world.room_numbered(place.key.into()).unwrap();
            assert_eq!(place.exits.is_some(), stood_in.contains(&room), "seed {seed}");
            let can_see = !game.state().is_dark(world, room) && lit.contains(&room);
            assert_eq!(place.has(Mark::Dark), world.darkness(room).is_some() && !can_see, "seed {seed}");
        }
    }
}

#[test]
fn the_map_follows_the_play() {
    let mut game = Game::new(document(include_str!("../../../worlds/starter.txt")).world);
    assert!(game.act(Action::Go(Direction::North)).contains(&Event::TurnedBack(World::START)));
    let expected = "\
┌────────────────┐
│Coats and boots │
│ crowd the hall │
└───────┬───────!┘
        │
╔═══════╧══════@⌂╗
║ Cottage garden ╟?
║                ║
╚════════════════╝

@ you are here  ⌂ start  ! obstacle  ? unexplored
";
    assert_eq!(text(&game), expected);

    game.act(Action::Go(Direction::East));
    let ball = game.items_here().next().unwrap();
    let [west, north] = [Direction::West, Direction::North].map(Action::Go);
    for action in [Action::Take(ball), west, north, Action::Drop(ball)] {
        game.act(action);
    }
    let places = Chart::of_game(&game).scene.places;
    let things = Vec::from_iter(
        places.iter().map(|place| Vec::from_iter(place.contents.iter().map(|thing| &*thing.1))),
    );
    assert_eq!(things, [vec![], vec!["a bent trowel"], vec!["a rubber ball"]]);
}
