//! Each rule of play, by the events that it gives and the state that it leaves.

mod authored;

use super::{Action, Game, moves_in};
use crate::testing::example::{commands, example, label, list, play, tell};
use crate::world::{Direction, RoomId};
use std::collections::BTreeSet;

const DARTS: &str = "challenge.darts = { score = 50, darts = 1 }";

fn carried(game: &Game) -> String {
    list(game.inventory(), |item| game.world().item_name(item).into())
}

fn lying(game: &Game) -> String {
    list(game.items_here(), |item| game.world().item_name(item).into())
}

fn numbers(game: &Game, rooms: &BTreeSet<RoomId>) -> String {
    list(rooms, |&room| game.world().number(room).to_string())
}

fn opening(game: &Game) -> String {
    list(Game::begin(game.world().clone()).1, |event| tell(game.world(), event))
}

fn room(number: usize) -> RoomId {
    RoomId::new(number - 1)
}

#[test]
fn only_what_changes_something_is_history() {
    let game = &mut example("Hall | e2 | key\nYard | w1\nAway | | $gold", "");
    assert_eq!(opening(game), "Entered 1");
    assert_eq!(play(game, "n"), "NoExit n");
    assert_eq!(play(game, "wait"), "Waited");
    assert_eq!(play(game, "drop key"), "OutOfReach key");
    assert_eq!(play(game, "give up"), "");
    assert_eq!(play(game, "attempt"), "");
    assert_eq!(game.undo(), None);
    assert_eq!(play(game, "e"), "Moved e, Entered 2");
    assert_eq!(play(game, "take key"), "OutOfReach key");
    let state = game.state();
    assert_eq!((state.room, state.came_from, state.moves, state.clock), (room(2), Some(room(1)), 1, 0));
    assert_eq!(game.undo(), Some(Action::Go(Direction::East)));
}

#[test]
fn a_game_is_copied_rewound_and_forgotten() {
    let game = &mut example("Hall | e2 | key\nYard | w1\nAway | | $gold", "");
    play(game, "take key, e, drop key, w");
    let undone = game.rewind(1);
    assert_eq!(commands(game.world(), &undone), "e, drop key, w");
    assert_eq!(moves_in(&undone), 2);
    assert_eq!((carried(game), carried(&game.after(&undone))), ("key".into(), "".into()));
    game.forget_history();
    assert_eq!((game.undo(), carried(game)), (None, "key".into()));
}

#[test]
fn items_keep_their_places_on_the_floor_and_are_carried_in_order() {
    let game = &mut example("Hall | | the pear; fig; an apple; fig\nAway | | $gold", "");
    assert_eq!(play(game, "take the pear"), "Took the pear");
    play(game, "take fig, take an apple, take fig");
    assert_eq!(carried(game), "an apple, fig, fig, the pear");
    assert_eq!(play(game, "take fig"), "OutOfReach fig");
    assert_eq!(play(game, "drop fig"), "Dropped fig");
    play(game, "drop the pear, drop an apple, drop fig");
    assert_eq!(lying(game), "fig, the pear, an apple, fig");
    assert_eq!(game.state().inventory.groups().count(), 0);
    game.rewind(2);
    assert_eq!(lying(game), "an apple, fig");
    game.rewind(0);
    assert_eq!(lying(game), "the pear, fig, an apple, fig");
}

#[test]
fn any_one_of_many_equal_items_can_be_dropped() {
    let game = &mut example("Hall | | fig; fig; fig; fig; fig\nAway | | $gold", "");
    let figs: Vec<_> = game.items_here().collect();
    play(game, "take fig, take fig, take fig, take fig, take fig");
    for &fig in &figs {
        let after = game.after(&[Action::Drop(fig)]);
        assert!(after.items_here().eq([fig]));
        assert!(after.inventory().eq(figs.iter().copied().filter(|&other| other != fig)));
    }
}

#[test]
fn the_obstacles_of_a_room_go_together_and_for_good() {
    let game = &mut example("Hall | e2 | bone; fish\nYard | w1 | !dog<bone; !cat<fish\nAway | | $gold", "");
    assert_eq!(play(game, "e"), "Moved e, Entered 2, Stopped dog, Stopped cat, TurnedBack 1");
    assert_eq!(play(game, "take bone, e"), "Moved e, Entered 2, Stopped cat, TurnedBack 1");
    assert_eq!((game.state().moves, game.health()), (0, None));
    assert_eq!(play(game, "take fish, e"), "Moved e, Entered 2, Overcame dog, Overcame cat");
    assert_eq!(play(game, "drop bone, w, e"), "Moved e, Entered 2");
}

#[test]
fn obstacles_at_the_start_bar_the_exits_until_their_remedies_are_taken() {
    let game = &mut example("Hall | e2 | bone; fish; !dog<bone; !cat<fish; $cup\nYard | w1 | $gold", "");
    assert_eq!(opening(game), "Entered 1");
    assert_eq!(play(game, "e"), "Stopped dog, Stopped cat");
    assert_eq!(play(game, "take bone"), "Took bone");
    assert_eq!(play(game, "drop bone, take fish"), "Took fish");
    assert_eq!(play(game, "take bone"), "Took bone, Overcame dog, Overcame cat, Collected cup");
}

#[test]
fn the_last_treasure_ends_the_game() {
    let game = &mut example("Hall | e2 | $cup\nYard | w1 | $gold; $ring", "");
    assert_eq!(opening(game), "Entered 1, Collected cup");
    assert!(!game.is_over());
    assert_eq!(play(game, "e"), "Moved e, Entered 2, Collected gold, Collected ring, Won");
    assert!(game.is_won() && game.is_over() && !game.is_lost());
    assert_eq!((play(game, "w"), carried(game)), ("".into(), "cup, gold, ring".into()));
    assert!(!example("Hall", "").is_won(), "a world without a treasure is a walk");
}

#[test]
fn a_locked_exit_needs_its_key_each_time_and_takes_no_health() {
    let extras = "health = 1\nroom.1.locked.east.key = 'key'";
    let game = &mut example("Hall | e2 | key\nYard | w1\nAway | | $gold", extras);
    let is_locked = |game: &Game| game.state().is_locked(game.world(), room(1), Direction::East);
    assert!(is_locked(game));
    assert_eq!(play(game, "e"), "Stopped <key");
    assert_eq!(play(game, "take key, e"), "Unlocked <key, Moved e, Entered 2");
    assert!(!is_locked(game));
    assert_eq!(play(game, "drop key, w, e"), "Stopped <key");
}

#[test]
fn the_dark_hides_items_and_treasure_but_no_obstacle() {
    let rooms = "Hall | e2 | bone; lamp\nCave | w1 | rope; !dog<bone; $cup\nAway | | $gold";
    let game = &mut example(rooms, "room.2.light = 'lamp'");
    assert_eq!(play(game, "take bone, e"), "Moved e, Entered 2, Dark <lamp, Overcame dog");
    assert!(game.is_dark());
    assert_eq!((play(game, "take rope"), lying(game)), ("OutOfReach rope".into(), "".into()));
    assert_eq!(play(game, "w, take lamp, e"), "Moved e, Entered 2, Collected cup");
    assert!(!game.is_dark());
    assert_eq!(lying(game), "rope");
    assert_eq!(play(game, "drop lamp, take lamp"), "OutOfReach lamp");
}

#[test]
fn the_map_learns_what_was_seen_glimpsed_and_lit_and_undo_unlearns_it() {
    let rooms = "Hall | e2 | bone; lamp\nCave | w1 | !dog<bone\nAway | | $gold";
    let game = &mut example(rooms, "room.2.light = 'lamp'");
    let known = |game: &Game| {
        [&game.state().seen, &game.state().glimpsed, &game.state().lit].map(|rooms| numbers(game, rooms))
    };
    let stages = [
        ("e", ["1, 2", "2", ""]),
        ("take bone, e", ["1, 2", "", ""]),
        ("w, take lamp, e", ["1, 2", "", "2"]),
        ("w, e", ["1, 2", "", "2"]),
    ];
    let mut earlier = Vec::new();
    for (commands, expected) in stages {
        earlier.push((game.actions().len(), known(game)));
        play(game, commands);
        assert_eq!(known(game), expected, "{commands}");
    }
    for (length, expected) in earlier.into_iter().rev() {
        game.rewind(length);
        assert_eq!(known(game), expected);
    }
    let lit_by_a_treasure = example("Cave | | $lamp\nAway | | $gold", "room.1.light = 'lamp'");
    assert_eq!(opening(&lit_by_a_treasure), "Entered 1, Dark <lamp");
}

#[test]
fn a_room_that_was_stood_in_is_no_glimpse_when_a_patrol_bars_it() {
    let game =
        &mut example("Hall | e2\nYard | w1 e3\nLane | w2\nAway | | $gold", "patrol.cop.route = [3, 3, 3, 2]");
    assert_eq!(play(game, "e, w, e"), "Moved e, Entered 2, Stopped cop, TurnedBack 1");
    assert!(game.state().glimpsed.is_empty());
}

#[test]
fn each_obstacle_that_uses_up_a_remedy_needs_its_own() {
    let game = &mut example(
        "Hall | e2 | bun; bun\nYard | w1 | !rat<bun; !hen<bun; $gold",
        "item.bun.used_up = true",
    );
    assert_eq!(play(game, "take bun, e"), "Moved e, Entered 2, Stopped hen, TurnedBack 1");
    assert_eq!(
        play(game, "take bun, e"),
        "Moved e, Entered 2, Overcame rat, UsedUp bun, Overcame hen, UsedUp bun, Collected gold, Won"
    );
    game.undo();
    assert_eq!(carried(game), "bun, bun");

    let game = &mut example("Hall | | bun; bun; !rat<bun; !hen<bun; $gold", "item.bun.used_up = true");
    assert_eq!(play(game, "take bun"), "Took bun");
}

#[test]
fn damage_adds_up_healing_stops_at_full_health_and_the_last_point_loses() {
    let rooms = "Hall | e2 n3 | herb; rock\nYard | w1 | !dog<x; !cat<x; $gold\nPen | s1 | !hen<x";
    let extras = "health = 5\nitem.herb.heals = 9\nobstacle.dog.damage = 2\nobstacle.hen.damage = 0";
    let game = &mut example(rooms, extras);
    assert_eq!(play(game, "use herb"), "OutOfReach herb");
    assert_eq!(play(game, "take herb, use herb"), "Useless herb");
    assert_eq!(play(game, "n"), "Moved n, Entered 3, Stopped hen, TurnedBack 1");
    assert_eq!(play(game, "e"), "Moved e, Entered 2, Stopped dog, Stopped cat, Hurt 3, TurnedBack 1");
    assert_eq!(play(game, "take rock, use rock"), "Useless rock");
    assert_eq!(play(game, "use herb"), "UsedUp herb, Healed 3");
    assert_eq!((game.health(), carried(game)), (Some(5), "rock".into()));
    game.undo();
    assert_eq!(play(game, "e"), "Moved e, Entered 2, Stopped dog, Stopped cat, Hurt 2, Lost");
    assert!(game.is_lost() && game.is_over() && !game.is_won());
    assert_eq!(play(game, "use herb"), "");
    game.undo();
    assert_eq!(game.health(), Some(2));
}

const STREET: &str = "Hall | e2 | badge\nYard | w1 e3\nLane | w2\nAway | | $gold";

#[test]
fn a_patrol_steps_with_each_move_or_wait_and_is_met_in_a_room_or_in_passing() {
    let game = &mut example(STREET, "patrol.cop.route = [3, 2]");
    let time = |game: &Game| (game.state().moves, game.state().clock);
    assert_eq!(play(game, "take badge, e"), "Moved e, Entered 2, Stopped cop, TurnedBack 1");
    assert_eq!(time(game), (0, 1));
    assert_eq!(play(game, "e"), "Moved e, Entered 2");
    assert_eq!(play(game, "e"), "Moved e, Entered 3, Stopped cop, TurnedBack 2");
    assert_eq!(play(game, "wait"), "Waited");
    assert_eq!(play(game, "wait"), "Waited, Stopped cop");
    assert_eq!(time(game), (3, 5));
    game.undo();
    assert_eq!(time(game), (2, 4));
}

#[test]
fn a_patrol_goes_for_good_wherever_it_meets_its_remedy() {
    let extras = "patrol.cop = { route = [3, 2], remedy = 'badge' }";
    let game = &mut example(STREET, extras);
    assert_eq!(play(game, "take badge, e"), "Moved e, Entered 2, Overcame cop");
    assert_eq!(play(game, "drop badge, wait, wait"), "Waited");
    assert_eq!(play(&mut example(STREET, extras), "take badge, wait, e, wait"), "Waited, Overcame cop");
}

#[test]
fn a_patrol_can_find_a_player_who_is_turned_back() {
    let rooms = "Hall | e2 n3 | badge\nYard | w1\nPen | s1 | !dog<x; $gold";
    let game = &mut example(rooms, "health = 9\npatrol.cop = { route = [2, 1], remedy = 'badge' }");
    assert_eq!(play(game, "n"), "Moved n, Entered 3, Stopped dog, Stopped cop, Hurt 2, TurnedBack 1");
    game.undo();
    assert_eq!(play(game, "e"), "Moved e, Entered 2, Stopped cop, Hurt 1, TurnedBack 1");
    game.undo();
    assert_eq!(
        play(game, "take badge, n"),
        "Moved n, Entered 3, Stopped dog, Hurt 1, TurnedBack 1, Overcame cop"
    );
}

#[test]
fn a_challenge_holds_the_player_until_it_is_won_or_lost() {
    let extras = "health = 3\nobstacle.imp.challenge.darts = { score = 100, darts = 2 }";
    let game = &mut example("Hall | e2 | coin\nYard | w1 | !imp<coin; $gold", extras);
    assert_eq!(game.answer("bull"), None);
    assert_eq!(play(game, "take coin, e"), "Moved e, Entered 2, Challenged imp");
    assert_eq!(game.challenge().map(|imp| label(game.world(), imp)), Some("imp".into()));
    assert_eq!((play(game, "drop coin"), game.room()), ("Challenged imp".into(), room(1)));
    assert_eq!(play(game, "give up"), "Stopped imp, Hurt 1, TurnedBack 1");
    assert_eq!(play(game, "e, answer 1,1, answer 1,1"), "Answered, Stopped imp, Hurt 1, TurnedBack 1");
    assert_eq!(play(game, "e, answer"), "Answered");
    assert_eq!(play(game, "answer"), "Answered, Overcame imp, Collected gold, Won");
    assert_eq!((game.challenge(), game.room()), (None, room(2)));
    game.undo();
    assert!(game.challenge().is_some());
}

#[test]
fn a_room_wants_its_remedies_first_and_then_all_its_challenges_in_one_go() {
    let rooms = "Hall | e2 | bone\nYard | w1 | !imp<x; !dog<bone; !elf<x\nAway | | $gold";
    let game = &mut example(rooms, &format!("obstacle.imp.{DARTS}\nobstacle.elf.{DARTS}"));
    assert_eq!(play(game, "e"), "Moved e, Entered 2, Stopped dog, TurnedBack 1");
    assert_eq!(play(game, "take bone, e, answer"), "Answered, Challenged elf");
    assert_eq!(play(game, "give up, e"), "Moved e, Entered 2, Challenged imp");
    assert_eq!(play(game, "answer, answer"), "Answered, Overcame imp, Overcame dog, Overcame elf");
}

#[test]
fn a_room_is_open_only_if_its_challenge_can_be_won() {
    let is_open = |terms: &str| {
        let game = example("Hall | e2\nYard | w1 | !imp<x; $gold", &format!("obstacle.imp.{terms}"));
        game.state().is_open(game.world(), room(2))
    };
    assert!(is_open(DARTS) && !is_open(&format!("challenge.{}", crate::testing::UNMEETABLE_TERMS)));
}

#[test]
fn a_challenge_at_the_start_is_taken_on_without_moving() {
    let rooms = "Hall | e2 | bone; !imp<bone; !dog<bone\nYard | w1 | $gold";
    let game = &mut example(rooms, &format!("health = 3\nobstacle.imp.{DARTS}"));
    assert_eq!(play(game, "attempt"), "Stopped dog, Hurt 1");
    assert_eq!(play(game, "take bone"), "Took bone");
    assert_eq!(play(game, "e"), "Challenged imp");
    assert_eq!(play(game, "give up"), "Stopped imp, Hurt 1");
    assert_eq!(play(game, "attempt, answer"), "Answered, Overcame imp, Overcame dog");
    assert_eq!((game.room(), game.state().moves), (room(1), 0));
}

#[test]
fn an_answer_from_another_game_does_nothing() {
    let rooms = "Hall | e2 n3\nYard | w1 | !imp<x\nPit | s1 | !ogre<x; $gold";
    let game = &mut example(rooms, &format!("obstacle.imp.{DARTS}\nobstacle.ogre.challenge.arena = {{}}"));
    play(game, "e");
    let aim = game.answer("bull").unwrap();
    play(game, "give up, n");
    assert_eq!(game.act(Action::Answer(aim)), []);
}

#[test]
fn undo_takes_back_whatever_rules_did() {
    use crate::testing::ruled::{Dialect, random_world_in};
    use crate::testing::{Random, all_actions, scaled};
    use crate::world::rules::{BookmarkId, Quantity};
    use rand::{SeedableRng, seq::IndexedRandom};

    let snapshot = |game: &Game| {
        let (world, state) = (&**game.world(), game.state());
        let lying = Vec::from_iter(world.rooms().map(|room| Vec::from_iter(state.items_in(world, room))));
        let counts = Vec::from_iter(world.counters().map(|id| state.amount(world, Quantity::Counter(id))));
        let player =
            (state.room, state.came_from, state.moves, state.wounds, Vec::from_iter(game.inventory()));
        let map = (&state.seen, &state.glimpsed, &state.lit, state.bookmark(BookmarkId::new(0)), state.clock);
        let story = (&state.flags, &state.fired, &state.cleared, &state.collected, state.ending);
        let luck = Vec::from_iter(world.rules().iter().map(|(rule, _)| state.is_lucky(world, rule)));
        format!("{:?}", (lying, counts, player, map, story, luck))
    };
    for seed in 0..scaled(600) {
        let random = &mut Random::seed_from_u64(seed);
        let dialect = [Dialect::Full, Dialect::TwoWords][seed as usize % 2];
        let document = random_world_in(dialect, seed % 4 < 2, random);
        let (mut game, mut earlier) = (Game::new(document.world.clone()), Vec::new());
        for _ in 0..25 {
            earlier.push((game.actions().len(), snapshot(&game)));
            game.act(*all_actions(&game).choose(random).unwrap());
        }
        for (length, expected) in earlier.into_iter().rev() {
            game.rewind(length);
            assert_eq!(snapshot(&game), expected, "seed {seed}:\n{}", document.text());
        }
    }
}
