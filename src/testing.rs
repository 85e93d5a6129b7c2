//! Worlds for the unit tests.

pub(crate) mod example;
pub(crate) mod ruled;
#[expect(dead_code, reason = "the product's tests use the rest")]
#[path = "../tests/product/sketch.rs"]
mod sketch;

use crate::editor::entry_mut;
use crate::game::{Action, Game};
use crate::interchange::{Document, Outline, ReadOptions};
use crate::world::Direction;
use crate::world::extras::{Damage, Lock, PatrolExtras};
use crate::world::rules::{Trigger, Vocabulary};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use std::fmt::Write;

pub(crate) use crate::script::Memory;

pub(crate) type Random = rand::rngs::ChaCha8Rng;

pub(crate) fn document(text: &str) -> Document {
    Document::read(text, ReadOptions::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// `WEND_TEST_SCALE` multiplies the count. CI tries it whole, and a plain `cargo test` half, to be quick.
pub(crate) fn scaled(count: u64) -> u64 {
    let scale: f64 = std::env::var("WEND_TEST_SCALE").map_or(0.5, |scale| scale.parse().unwrap());
    (count as f64 * scale).ceil() as u64
}

/// A small world of no merit: one-way exits, shared remedies, several obstacles to a room,
/// obstacles at the start, and treasures that are remedies.
pub(crate) fn random_world(random: &mut Random) -> Document {
    let rooms: usize = random.random_range(1..=11);
    let one_way = [0.0, 0.15, 0.4, 0.9][random.random_range(0..4)];
    let mut exits = vec![Vec::new(); rooms];
    let mut links: Vec<_> =
        (1..rooms).map(|room| (random.random_range(room.saturating_sub(3)..room), room)).collect();
    links.extend(
        (0..random.random_range(0..=rooms))
            .map(|_| (random.random_range(0..rooms), random.random_range(0..rooms))),
    );
    for (from, to) in links {
        exits[from].push(to as i32 + 1);
        if !random.random_bool(one_way) {
            exits[to].push(from as i32 + 1);
        }
    }
    let names = random.random_range(1..=5);
    let mut items = vec![Vec::new(); rooms];
    for name in 0..names + random.random_range(0..2) {
        items[random.random_range(0..rooms).min(random.random_range(0..rooms))].push(name % names);
    }

    let mut text = format!("{rooms}\n");
    for room in 0..rooms {
        writeln!(text, "{}\nPlace {}.", room + 1, room + 1).unwrap();
        (0..4).for_each(|slot| writeln!(text, "{}", exits[room].get(slot).unwrap_or(&-1)).unwrap());
        writeln!(text, "{}", items[room].len()).unwrap();
        items[room].iter().for_each(|name| writeln!(text, "a key {name}").unwrap());
    }
    let obstacles = random.random_range(0..=rooms.min(6));
    writeln!(text, "{obstacles}").unwrap();
    for index in 0..obstacles {
        let room = random.random_range(1..=rooms).max(random.random_range(0..=rooms));
        let name = random.random_range(0..names + usize::from(index == 2));
        writeln!(text, "{room}\nA gate {index}.\na key {name}\nIt holds.\nIt opens.").unwrap();
    }
    for index in 0..[1, 1, 2, 3][random.random_range(0..4)] {
        let room = random.random_range(1..=rooms).max(random.random_range(1..=rooms));
        let name = if random.random_bool(0.3) {
            format!("key {}", random.random_range(0..=names))
        } else {
            format!("cup {index}")
        };
        writeln!(text, "{room}\nThe {name}.").unwrap();
    }
    document(&text)
}

/// What [`random_world_with`] may add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extra {
    Names,
    Directions,
    Barred,
    Locks,
    Darkness,
    UsedUp,
    Health,
    Patrols,
    Challenges,
}

impl Extra {
    pub const ALL: [Self; 9] = [
        Self::Names,
        Self::Directions,
        Self::Barred,
        Self::Locks,
        Self::Darkness,
        Self::UsedUp,
        Self::Health,
        Self::Patrols,
        Self::Challenges,
    ];
}

/// A [`random_world`] with extras strewn over it.
pub(crate) fn random_world_with(extras: &[Extra], random: &mut Random) -> Document {
    let plain = random_world(random);
    let old = plain.outline();
    let mut new = old.clone();
    let mut names: Vec<_> = old.rooms.iter().flat_map(|room| &room.items).map(|item| item.1).collect();
    names.push(old.treasures[0].text);
    // In this order, since exits must be there before their locks, and patrols before their damage.
    for extra in Extra::ALL.into_iter().filter(|&extra| extra != Extra::Health).chain([Extra::Health]) {
        let most = if matches!(extra, Extra::Patrols | Extra::Challenges) { 2 } else { 3 };
        for _ in (0..random.random_range(1..=most)).filter(|_| extras.contains(&extra)) {
            add_extra(&mut new, extra, names.choose(random).unwrap(), random);
        }
    }
    new.tidy_extras();
    plain.rewrite(&old, &new, false).expect("the extras can be written").document
}

fn add_extra(outline: &mut Outline, extra: Extra, name: &str, random: &mut Random) {
    let [room, other] = [(); 2].map(|()| outline.rooms.choose(random).unwrap().number);
    let direction = Direction::all().choose(random).unwrap();
    let guard = outline.obstacles.choose(random).map(|obstacle| obstacle.text.description);
    match extra {
        Extra::Names => {
            // Obstacles with one description share their extras.
            if let [first, second, ..] = &mut outline.obstacles[..] {
                second.text.description = first.text.description;
            }
            (outline.extras.title, outline.extras.ending) =
                (Some("A \"Title\"".into()), Some("The\n\nend.".into()));
            outline.room(room).extras_mut().name = Some(format!("Spot {room}"));
            outline.room(room).extras_mut().scenery.insert("wall, walls".into(), "Bare.".into());
            entry_mut(&mut outline.extras.items, name).words = vec!["thing".into()];
        }
        Extra::Directions => {
            outline.room(room).set_exit(direction, Some(other));
            if random.random_bool(0.6) {
                outline.room(other).set_exit(direction.opposite(), Some(room));
            }
        }
        Extra::Barred => _ = outline.room(room).extras_mut().barred.insert(direction, "No.".into()),
        Extra::Locks => {
            let direction = outline.room(room).all_exits().choose(random).map_or(direction, |exit| exit.0);
            outline
                .room(room)
                .extras_mut()
                .locked
                .insert(direction, Lock { key: Some(name.into()), ..Lock::default() });
        }
        Extra::Darkness => {
            let room =
                if random.random_bool(0.4) { outline.treasures.choose(random).unwrap().room } else { room };
            outline.room(room).extras_mut().light = Some(name.into());
        }
        Extra::UsedUp => entry_mut(&mut outline.extras.items, name).used_up = true,
        Extra::Health => {
            outline.extras.health = Some(random.random_range(1..=3));
            entry_mut(&mut outline.extras.items, name).heals =
                random.random_bool(0.5).then(|| random.random_range(1..=2));
            let mut damage = || {
                *[None, Some(Damage::Points(0)), Some(Damage::Points(2)), Some(Damage::ALL)]
                    .choose(random)
                    .unwrap()
            };
            guard
                .into_iter()
                .for_each(|guard| entry_mut(&mut outline.extras.obstacles, guard).damage = damage());
            outline.extras.patrols.values_mut().for_each(|patrol| patrol.damage = damage());
        }
        Extra::Patrols => {
            let mut patrol = PatrolExtras { route: vec![room], ..PatrolExtras::default() };
            for _ in 0..random.random_range(0..3) {
                let last = *patrol.route.last().unwrap();
                patrol.route.push(outline.room(last).all_exits().choose(random).map_or(last, |exit| exit.1));
            }
            patrol.route =
                outline.loop_through(&patrol).filter(|route| route.len() <= 4).unwrap_or(vec![room]);
            patrol.remedy = random.random_bool(0.5).then(|| name.into());
            outline.extras.patrols.insert(format!("A watchman {room}."), patrol);
        }
        Extra::Challenges => {
            let terms = [
                "darts = { score = 50, darts = 1 }",
                "pizza = { orders = 1 }",
                "arena = {}",
                UNMEETABLE_TERMS,
            ]
            .choose(random)
            .unwrap();
            let terms = toml::from_str(terms).unwrap();
            guard.into_iter().for_each(|guard| {
                entry_mut(&mut outline.extras.obstacles, guard).challenge = Some(Clone::clone(&terms))
            });
        }
    }
}

pub(crate) const UNMEETABLE_TERMS: &str = "darts = { score = 61, darts = 1 }";

/// The game after an action, for each way in which its challenges can end.
pub(crate) fn outcomes(game: &Game, action: Action) -> Vec<Game> {
    let mut next = game.clone();
    next.act(action);
    let Some((obstacle, _)) = next.challenge_state() else { return vec![next] };
    let mut ends = outcomes(&next, Action::GiveUp);
    let world = game.world();
    if let Some([answers @ .., last]) = world.obstacle(obstacle).challenge.as_ref().unwrap().solution() {
        answers.iter().for_each(|&answer| _ = next.act(Action::Answer(answer)));
        ends.extend(outcomes(&next, Action::Answer(*last)));
    }
    ends
}

/// Every action that could do something, but for the moves within a challenge.
pub(crate) fn all_actions(game: &Game) -> Vec<Action> {
    if let Some(vocabulary) = &game.world().rules().vocabulary {
        return actions_in_two_words(game, vocabulary);
    }
    let moves = game.world().exits(game.room()).map(|(direction, _)| Action::Go(direction));
    let handling = game.inventory().flat_map(|item| [Action::Drop(item), Action::Use(item)]);
    let mut actions: Vec<_> = moves.chain(game.items_here().map(Action::Take)).chain(handling).collect();
    actions.extend([Action::Wait, Action::Attempt]);
    let rules = game.world().rules();
    actions.extend(
        rules
            .triggers()
            .filter(|trigger| !matches!(trigger, Trigger::Anything | Trigger::Nowhere))
            .map(Action::of),
    );
    if !rules.naming(Trigger::Nowhere).is_empty() {
        actions.extend(Direction::all().map(Action::Go));
    }
    if !rules.naming(Trigger::Anything).is_empty() {
        // A name that fits a thing in hand and one on the floor means the one that can be moved.
        let name = |item| game.world().item(item).name;
        let is_held = |&item: &_| game.state().holds(game.world(), name(item));
        let lies_here = |&item: &_| game.items_here().any(|other| name(other) == name(item));
        actions.extend(game.inventory().filter(|item| !lies_here(item)).map(Action::Take));
        actions.extend(game.items_here().filter(|item| !is_held(item)).map(Action::Drop));
        actions.push(Action::Go(Direction::Up));
    }
    actions
}

/// What the rules' phrases mean just now, and `take` and `drop` with each item's noun.
fn actions_in_two_words(game: &Game, vocabulary: &Vocabulary) -> Vec<Action> {
    let world = &**game.world();
    let phrases = world.rules().iter().flat_map(|(_, rule)| &rule.phrases).map(|phrase| &*phrase.spelling);
    let mut commands = Vec::from_iter(phrases.map(|phrase| phrase.split_once(' ').unwrap_or((phrase, ""))));
    for noun in world.items_and_treasures().filter_map(|item| vocabulary.noun_of(item)) {
        commands.extend(["take", "drop"].map(|verb| (verb, vocabulary.nouns.spelling(noun))));
    }
    let mut actions = vec![Action::Attempt, Action::Fiddle, Action::Go(Direction::Up)];
    actions.extend(Direction::CLASSIC.map(Action::Go));
    for (verb, noun) in commands {
        let action = game.state().action_in_two_words(world, verb, noun);
        actions.extend(action.filter(|action| !actions.contains(action)));
    }
    actions
}
