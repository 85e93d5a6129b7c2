//! An author's rules, by the events that they give and the state that they leave.

use super::{DARTS, carried, lying, numbers, opening};
use crate::game::{Action, Event, Game, command_for};
use crate::testing::example::{commands, example, play};
use crate::world::rules::Varied;
use crate::world::{Direction, RuleId};

const TWO_ROOMS: &str = "Hall | e2\nYard | w1";

/// How often the first rule fires, in so many waits.
fn firings(game: &mut Game, waits: usize) -> usize {
    (0..waits).filter(|_| game.act(Action::Wait).contains(&Event::Fired(RuleId::new(0)))).count()
}

#[test]
fn a_game_begins_with_what_is_carried_and_with_its_automatic_rules() {
    let game =
        &example(TWO_ROOMS, "carried = ['coat']\nrules = [{ do = ['move player to 2'], once = true }]");
    assert_eq!(opening(game), "Entered 1, Fired 1, Entered 2");
    assert_eq!(carried(game), "coat");
}

#[test]
fn an_after_rule_waits_for_the_end_of_a_challenge() {
    let extras = format!("obstacle.imp.{DARTS}\nrules = [{{ on = 'east', after = true, say = 'Oh.' }}]");
    let game = &mut example("Hall | e2\nYard | w1 | !imp<x", &extras);
    assert_eq!(play(game, "e"), "Moved e, Entered 2, Challenged imp");
    assert_eq!(play(game, "give up"), "Stopped imp, TurnedBack 1, Fired 1");
}

#[test]
fn a_wait_is_a_move_and_so_is_a_phrase_but_a_caught_take_is_not() {
    let extras = "rules = [{ on = 'sing', say = 'La.' }, { on = 'take [bell]', say = 'No.' }]";
    let game = &mut example("Hall | | bell", extras);
    play(game, "wait, sing, take bell");
    assert_eq!(game.state().moves, 2);
}

#[test]
fn a_chance_comes_up_about_as_often_as_it_says_and_luck_settles_one_roll() {
    let with_chance =
        |chance| example(TWO_ROOMS, &format!("rules = [{{ chance = {chance}, say = 'Drip.' }}]"));
    assert!((220..280).contains(&firings(&mut with_chance(25), 1_000)));
    assert!((15..45).contains(&firings(&mut with_chance(1), 3_000)));
    let game = &mut with_chance(1);
    game.act(Action::Luck(RuleId::new(0), true));
    assert_eq!(firings(game, 3), 1);
    assert_eq!(play(&mut with_chance(100), "wait"), "Waited, Fired 1");
}

#[test]
fn a_treasure_is_collected_as_soon_as_a_turn_brings_light() {
    let extras =
        "carried = ['hood']\nroom.1.dark = ['hood is carried']\nrules = [{ on = 'sing', say = 'La.' }]";
    let game = &mut example("Hall | | $gold", extras);
    assert_eq!(play(game, "drop hood"), "Dropped hood, Collected gold, Won");
}

#[test]
fn a_rule_that_hands_over_the_last_treasure_wins_at_once() {
    let extras = "rules = [{ on = 'pray', do = ['move gold to player', 'lose'] }]";
    let game = &mut example("Hall\nVault | | $gold", extras);
    assert_eq!(play(game, "pray"), "Fired 1, Collected gold, Won");
}

#[test]
fn where_a_rule_gives_the_win_a_treasure_lies_until_it_is_taken() {
    let game = &mut example("Hall | | $gold", "rules = [{ on = 'pray', do = ['win'] }]");
    assert_eq!(lying(game), "gold");
    assert_eq!(game.state().items_lying(game.world()).count(), 1);
    let gold = game.items_here().next().unwrap();
    assert_eq!(game.act(Action::Take(gold)), [Event::Took(gold), Event::Collected(gold)]);
    assert_eq!(play(game, "pray"), "Fired 1, Ended, Won");
}

#[test]
fn a_thing_can_be_put_beside_a_treasure_that_has_been_moved() {
    let extras = "rules = [{ on = 'pray', do = ['move gold to 2', 'move bell beside gold'] }]";
    let game = &mut example("Hall | e2 | bell\nYard | w1\nVault | | $gold; $cup", extras);
    play(game, "pray, e");
    assert_eq!(lying(game), "bell");
}

#[test]
fn a_player_who_is_moved_meets_what_guards_the_room() {
    let rooms = "Hall | | bone\nYard | | !dog<bone; $cup\nVault | | $gold";
    let extras = "health = 2\nrules = [{ on = 'jump', do = ['move player to 2', 'move player to 1'] }]";
    let game = &mut example(rooms, extras);
    assert_eq!(play(game, "jump"), "Fired 1, Entered 2, Stopped dog, Hurt 1, TurnedBack 1, Entered 1");
    assert_eq!(numbers(game, &game.state().glimpsed), "2");
    assert_eq!(play(&mut game.clone(), "jump"), "Fired 1, Entered 2, Stopped dog, Hurt 1, Lost");
    assert_eq!(play(game, "take bone, jump"), "Fired 1, Entered 2, Overcame dog, Collected cup, Entered 1");
    assert_eq!(numbers(game, &game.state().glimpsed), "");
}

#[test]
fn a_rule_removes_one_guard_of_several() {
    let rooms = "Hall | e2 | bone; !dog<bone; !cat<fish\nYard | w1";
    let extras = "rules = [{ on = 'shoo', do = ['overcome cat'] }, { on = 'hiss', do = ['overcome dog'] }]";
    let game = &mut example(rooms, extras);
    assert_eq!(play(&mut game.clone(), "hiss, e"), "Stopped cat");
    assert_eq!(play(game, "shoo"), "Fired 1, Removed cat");
    assert_eq!(play(game, "e"), "Stopped dog");
    assert_eq!(play(game, "take bone"), "Took bone, Overcame dog");
}

#[test]
fn a_rule_heals_no_further_than_full_health() {
    let extras = "health = 5
        rules = [{ on = 'trip', do = ['subtract 3 from health'] }, { on = 'rest', do = ['add 2 to health'] }]";
    let game = &mut example(TWO_ROOMS, extras);
    assert_eq!(play(game, "trip, rest"), "Fired 2, Healed 2");
    assert_eq!(play(game, "rest"), "Fired 2, Healed 1");
    assert_eq!(play(game, "rest"), "Fired 2");
}

#[test]
fn a_lock_and_a_text_need_all_of_their_conditions() {
    let extras = "room.1.locked.east.if = ['pulled', 'pushed']
        room.1.also = [{ if = ['pulled', 'pushed'], say = 'It is open.' }]
        rules = [{ on = 'pull', do = ['set pulled'] }, { on = 'push', do = ['set pushed'] }]";
    let game = &mut example(TWO_ROOMS, extras);
    let texts =
        |game: &Game| game.state().texts(game.world(), game.room(), Varied::RoomAlso(game.room())).count();
    assert!(play(game, "pull, e").starts_with("Stopped"));
    assert_eq!(texts(game), 0);
    play(game, "push");
    assert_eq!(texts(game), 1);
    assert!(play(game, "e").ends_with("Entered 2"));
}

#[test]
fn a_phrase_needs_its_own_thing_in_sight() {
    let extras = "room.1.scenery.peg = 'Brass.'\npatrol.cop.route = [2]\npatrol.owl.route = [3]
        rules = [
            { on = 'pull [peg]', say = 'No.' },
            { on = 'greet [cop]', say = 'Evening.' },
            { on = 'greet [owl]', say = 'Who?' },
        ]";
    let game = &mut example("Hall | e2 n4\nYard | w1\nBarn\nLane | s1", extras);
    let answers = ["pull peg", "greet cop", "greet owl", "n, pull peg"].map(|command| play(game, command));
    assert_eq!(answers, ["Fired 1", "Fired 2", "Unanswered", "Unanswered"]);
}

#[test]
fn a_rule_for_anything_answers_another_rules_phrase_only_with_its_thing_in_sight() {
    let extras =
        "rules = [{ on = ['anything', 'sing'], say = 'Hush.' }, { on = 'ring [bell]', say = 'Ding.' }]";
    let [far, near] =
        ["Hall\nYard | | bell", "Hall | | bell"].map(|rooms| play(&mut example(rooms, extras), "ring bell"));
    assert_eq!([far, near], ["Unanswered", "Fired 1"]);
}

#[test]
fn a_command_that_stands_for_any_other_is_none_of_the_authors() {
    let game = &example(TWO_ROOMS, "rules = [{ on = ['fiddle', 'sing'], say = 'La.' }]");
    assert_eq!(command_for(game.world(), Action::Fiddle), "fiddle about");
}

#[test]
fn in_two_words_only_go_makes_a_direction_a_move() {
    let game = &example(TWO_ROOMS, "letters = 3\nrules = [{ on = 'rub', say = 'No.' }]");
    let action = |verb| game.state().action_in_two_words(game.world(), verb, "east").unwrap();
    assert_eq!(action("go"), Action::Go(Direction::East));
    assert_eq!(commands(game.world(), &[action("rub")]), "rub");
}
